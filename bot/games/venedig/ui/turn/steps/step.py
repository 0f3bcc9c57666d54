"""One screen of the private panel, as data: what it says, what it shows, and where each tap leads.

A step is worked out from a view and a draft alone, so it can neither leak nor change anything.
"""

from dataclasses import dataclass, field
from typing import Literal

from bot.games.venedig.drafts import Draft
from bot.games.venedig.ui.names import Names
from engine.language import tr
from engine.venedig.actions import Action
from engine.venedig.pieces import Kind
from engine.venedig.state import Holdings
from engine.venedig.view import View
from render.venedig.marks import Mark

TICK = "✅"


@dataclass(frozen=True)
class Turn:
    """The position as the draft leaves it, seen from the awaited seat."""

    view: View
    draft: Draft
    names: Names
    # Whether the green button offers a move to a player who has not chosen one.
    helped: bool = False
    # Whether the turn stays open after the draw, if Klaus-Jürgen has had no card.
    asks_klaus: bool = True

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def own(self) -> Holdings:
        assert self.view.own is not None
        return self.view.own

    @property
    def ticked(self) -> tuple[Kind, ...]:
        """The cards that are chosen, but not laid yet."""
        laying = self.view.phase.step == "laying"
        return tuple(self.own.hand[index] for index in self.draft.cards) if laying else ()


@dataclass(frozen=True)
class Option:
    """A button. It either changes the draft to `next_draft`, or plays `actions`.

    The `key` says all that the button means, so that a double tap cannot mean something else.
    """

    key: str
    label: str
    next_draft: Draft | None = None
    actions: tuple[Action, ...] = ()
    # The green button. A step has at most one.
    primary: bool = False
    # Ask before playing the actions, if they cannot be taken back.
    confirm_first: bool = False
    emoji: str | None = None
    # With a `next_draft`: the player's new answer to whether Klaus-Jürgen is to be offered.
    asks_klaus: bool | None = None
    # The small print under its label, in a menu.
    detail: str = ""


@dataclass(frozen=True)
class PictureSpec:
    """The pictures above the text: the board's chart, the hand, both, or one island.

    Each new picture is an upload to wait for, so a step shows only what its decision needs.
    """

    of: Literal["board", "hand", "both"] | int = "board"
    marks: tuple[Mark, ...] = ()
    raised: tuple[Kind, ...] = ()


@dataclass(frozen=True)
class Step:
    title: str
    lines: list[str]
    # Each group of options begins a new row.
    groups: list[list[Option]]
    pictures: PictureSpec = field(default_factory=PictureSpec)

    @property
    def options(self) -> list[Option]:
        return [option for group in self.groups for option in group]


def toggle(draft: Draft, pick: int, label: str, emoji: str | None = None) -> Option:
    """Tick or untick one thing on the page."""
    if pick in draft.picks:
        rest = tuple(other for other in draft.picks if other != pick)
        return Option(key_of("untick", pick), label, next_draft=draft.but(picks=rest), emoji=TICK)
    return Option(
        key_of("tick", pick), label, next_draft=draft.but(picks=(*draft.picks, pick)), emoji=emoji
    )


def back(to: Draft) -> Option:
    return Option("back", tr("Back"), next_draft=to)


def key_of(word: str, *numbers: int) -> str:
    return " ".join((word, *(str(int(number)) for number in numbers)))
