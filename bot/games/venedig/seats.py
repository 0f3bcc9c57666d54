"""Venedig's seats, and the votes and notices that come of their changing hands."""

from typing import Literal, Self

from pydantic import ConfigDict

from bot.tables.table import Motion, Notice, Seat, others
from engine.language import mark, tr
from engine.venedig.computer import Level

_COMPUTERS = {
    "random": mark("random computer"),
    "easy": mark("easy computer"),
    "normal": mark("normal computer"),
    "hard": mark("hard computer"),
}


class VenedigSeat(Seat):
    """With a `level` the computer plays it: as its own, or standing in for the `person`."""

    # The shared code opens a table with plain seats, which this turns into Venedig's.
    model_config = ConfigDict(from_attributes=True)

    level: Level | None = None
    # The users who had this seat before.
    former: tuple[int, ...] = ()
    offered_to: int | None = None
    # The others offered the seat while its player was away. The offer ends if that player moves.
    offered_in_absence: bool = False
    # Seconds until a site is picked for this player; None for never.
    auto_place: int | None = None
    # Whether `auto_place` applies. If not, the player's preferences do.
    auto_place_chosen: bool = False
    # The computer stands in because its person missed the deadline.
    lapsed: bool = False
    # How often a deadline has been missed in this seat.
    lapses: int = 0
    # The decisions made in this seat, and how many of them the computer made.
    decisions: int = 0
    computer_decisions: int = 0

    @property
    def player(self) -> int | None:
        return None if self.level else super().player

    @property
    def description(self) -> str:
        return tr(_COMPUTERS[self.level]) if self.level else ""

    @property
    def computer_share(self) -> float:
        """The part of this seat's decisions that the computer made, from 0 to 1."""
        return self.computer_decisions / self.decisions if self.decisions else 0.0

    def without(self, user: int) -> Self:
        offered_to = None if self.offered_to == user else self.offered_to
        return super().without(user).but(former=others(self.former, user), offered_to=offered_to)


class VenedigMotion(Motion):
    what: Literal["end", "hand over"]
    # For a hand-over: the seat, and the user to offer it to, or None for the computer.
    seat: int | None = None
    to: int | None = None

    def without(self, user: int) -> Self:
        return self.but(backers=()) if self.to == user else super().without(user)


END = VenedigMotion(what="end")


class VenedigNotice(Notice):
    what: Literal[
        "resigned", "resigned last", "stood in", "lapsed", "offered", "declined", "took over",
        "reclaimed", "backed", "hosts", "claimed", "removed",
    ]  # fmt: skip
    # The user who did it, if not the seat's own.
    by: int | None = None
    # For "took over": the user who had the seat until then, if that is known.
    previous: int | None = None

    def without(self, user: int) -> Self:
        return self.but(
            by=None if self.by == user else self.by,
            previous=None if self.previous == user else self.previous,
        )
