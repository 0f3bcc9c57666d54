"""A solve and the cards that it turns are parts of one message, as far as Discord allows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from discord import ButtonStyle

from bot.games.sanmarco.folders import BOOKS
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.cards import browser, faces, private_cards
from bot.games.sanmarco.ui.messages.spreads import onward_button
from bot.store import Store
from bot.ui import render_thread
from bot.ui.posting.pings import NO_CALL, Call
from bot.ui.screen import Button, Screen, button
from bot.ui.text import length, mention
from engine.language import tr, tr_n
from engine.sanmarco.cards import Card
from engine.sanmarco.control_bar import Check
from engine.sanmarco.view import PuzzleView
from render.sanmarco.control_bar import draw_strip
from render.sanmarco.parchment import compact

# Of Discord's 40 components and 4000 characters. The rest is for the frame, the buttons at the
# foot, the table's name, and cards that cannot be drawn.
_COMPONENTS, _CHARACTERS = 33, 2600
# The most characters for a heading with its names, and for the line of a holder of private cards.
HEADING, _HOLDER = 250, 60
_CAPTION = 120
_MOST_HOLDERS = 20


@dataclass(frozen=True)
class Part:
    """Some text, perhaps with a button, and then perhaps a picture."""

    text: str = ""
    # The most characters that the text can have. It must not depend on names or on the language,
    # so that an entry is always packed in the same way.
    room: int = 0
    beside: Button | None = None
    # For a button whose label would squeeze the text on a phone.
    below: Button | None = None
    card: Card | None = None
    solve: bool = False
    check: Check | None = None
    call: Call = NO_CALL
    # The puzzle that it leads to.
    puzzle: int | None = None

    @property
    def pictures(self) -> int:
        return bool(self.card) + bool(self.check)

    @property
    def components(self) -> int:
        return (3 if self.beside or self.below else bool(self.text)) + self.pictures


def small_book(table_id: str, book: Card) -> Part:
    """All of its words in small print, with a button for the card."""
    prose = (f"-# {line}" for line in words.lines(book.text) if line)
    text = "\n".join([words.caption(book), *prose])
    link = browser.read(table_id, f"{BOOKS}.{book.id}")
    return Part(text, length(text), button(tr("Open the book"), link))


def captioned(first: Part, puzzle: PuzzleView, count: int) -> Part:
    """The first of a puzzle's pictures, under a line that names the puzzle."""
    which = tr_n("the next picture", "the next {count} pictures", count)
    text = f"{words.puzzle_emoji(puzzle)} **{words.title(puzzle.name)}** · {which}"
    return replace(first, text=text, room=_CAPTION)


def dealt(table: SanMarcoTable, cards: Sequence[Card], *, passed_on: bool) -> Part:
    """Who has been given how many of one puzzle's face-down cards."""
    name, puzzle = words.title(cards[0].title), cards[0].puzzle
    if passed_on:
        heading = tr("Private cards pass on: {puzzle}", puzzle=name)
    else:
        heading = tr("Private cards: {puzzle}", puzzle=name)
    lines = [f"### 🤫 {heading}"]
    for seat, count in Counter(card.holder for card in cards if card.holder is not None).items():
        who = mention(user) if (user := table.seats[seat].player) else words.player(table, seat)
        lines.append(
            tr_n("{player} gets {count} card.", "{player} gets {count} cards.", count, player=who)
        )
    if len(table.players) > 1:
        lines.append("-# " + tr("Only you can read yours. Tell the others what you see."))
    link = private_cards.my_cards(table.id, puzzle or 0, 0)
    return Part(
        "\n".join(lines),
        HEADING + _HOLDER * min(len(cards), _MOST_HOLDERS),
        below=button(
            tr("Read my cards: {puzzle}", puzzle=cards[0].title), link, ButtonStyle.primary
        ),
        call=private_cards.call(table, cards),
        puzzle=puzzle,
    )


def packed(parts: Iterable[Part]) -> list[list[Part]]:
    """The parts of each message."""
    messages: list[list[Part]] = []
    for part in parts:
        if messages and _fit([*messages[-1], part]):
            messages[-1].append(part)
        else:
            messages.append([part])
    return messages


def _fit(parts: Sequence[Part]) -> bool:
    links = [one.custom_id for part in parts if (one := part.beside or part.below)]
    return (
        sum(part.pictures for part in parts) <= faces.MOST_PICTURES
        and sum(part.components for part in parts) <= _COMPONENTS
        and sum(part.room for part in parts) <= _CHARACTERS
        and len(set(links)) == len(links)
    )


async def screen(store: Store, table: SanMarcoTable, parts: Sequence[Part]) -> Screen:
    drawn = Screen(colour=words.RIGHT if parts[0].solve else words.COLOUR)
    cards = [part.card for part in parts if part.card]
    for part in parts:
        if part.beside:
            drawn.text_beside(part.text, part.beside)
        else:
            drawn.text(part.text).buttons(part.below)
        if part.check:
            drawn.picture(await render_thread.draw(draw_strip, part.check, compact))
        if part.card:
            await faces.add_faces(drawn, store, [part.card], of=len(cards))
    return drawn.buttons(
        faces.text_button(table.id, cards) if cards else None,
        onward_button(table, (part.puzzle for part in parts)),
    )
