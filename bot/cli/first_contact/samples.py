"""The pictures and screens that the check posts: the bot's own, from a game that nobody played."""

from dataclasses import dataclass
from typing import Self

from discord import ButtonStyle

from bot.ui.confirming import never_mind
from bot.ui.screen import Screen, button
from engine.sanmarco.cards import story_card
from engine.sanmarco.dealing import deal
from engine.venedig.computer.match import play
from engine.venedig.record import Record
from render.picture import Picture
from render.sanmarco.card import draw_card
from render.venedig.encoding import compact
from render.venedig.replay import replay
from render.venedig.snapshot import snapshot

NOTICE = "Gondolier's host is running a check. This message will be deleted."
_SEED = "first contact"
_NAMES = ("Player 1", "Player 2", "Player 3", "Player 4")
_COLOUR = 0x1F6F8B


@dataclass(frozen=True)
class Samples:
    board: Picture
    card: Picture
    film: Picture
    record: bytes

    @classmethod
    def draw(cls) -> Self:
        played = play(["normal"] * len(_NAMES), _SEED)
        record = Record(setup=played.setup, names=_NAMES, actions=played.actions)
        views = record.turns()
        return cls(
            board=snapshot(views[len(views) // 2], _NAMES, encode=compact),
            card=draw_card(story_card(deal("short", _SEED))),
            film=replay(views, _NAMES),
            record=record.model_dump_json().encode(),
        )


def showing(*pictures: Picture) -> Screen:
    screen = Screen(NOTICE, colour=_COLOUR)
    for picture in pictures:
        screen.picture(picture)
    return screen


def controls() -> Screen:
    """If someone presses one, a running bot answers that nothing was changed."""
    styles = (ButtonStyle.primary, ButtonStyle.secondary, ButtonStyle.success, ButtonStyle.danger)
    return (
        showing()
        .text_beside("A section", button("Beside", never_mind("", "beside")))
        .rule()
        .buttons(*(button("Button", never_mind("", style.name), style, "🎭") for style in styles))
        .select(never_mind("", "menu"), "A menu", [("1", "One"), ("2", "Two")])
        .user_select(never_mind("", "people"), "A menu of people")
    )
