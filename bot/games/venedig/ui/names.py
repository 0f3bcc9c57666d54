"""The players' names, as messages and pictures show them."""

from collections.abc import Container, Sequence
from copy import copy
from typing import Self

from bot.games.venedig.seats import VenedigSeat
from bot.games.venedig.table import VenedigTable
from bot.ui.people import name_among
from bot.ui.text import mention, name, unbroken
from engine.language import listed, tr
from engine.venedig.pieces import KLAUS_JUERGEN
from engine.venedig.tuples import replaced
from render.names import drawable
from render.venedig.colours import SEAT_EMOJI


class Names:
    """Who sits where. A private message has a `viewer`, and speaks of that seat as "you".

    "You" is never returned as a name: it needs a message of its own, as the grammar may differ.
    """

    def __init__(self, table: VenedigTable, viewer: int | None = None) -> None:
        self.viewer = viewer
        self._seats = table.seats
        self._people = (*(seat.person for seat in table.seats if seat.person), *table.bystanders)

    def before_hand_over(self, seat: int, previous: int | None) -> Self:
        """The names as they were while the user `previous` had this seat."""
        person = next((one for one in self._people if one.id == previous), None)
        earlier = copy(self)
        earlier._seats = replaced(
            self._seats, seat, VenedigSeat.of(person) if person else VenedigSeat(name="", left=True)
        )
        earlier.viewer = None if self.viewer == seat else self.viewer
        return earlier

    def user(self, user: int, pinged: Container[int] = ()) -> str:
        """A mention only if the message pings them: Discord may show other mentions as numbers."""
        return mention(user) if user in pinged else name_among(self._people, user)

    def label(self, seat: int) -> str:
        """The name without escapes, for a button or a refusal."""
        # Translators: the name of the dummy player in a game of two.
        return tr("Klaus-Jürgen") if seat == KLAUS_JUERGEN else self._seats[seat].shown_name

    def name(self, seat: int) -> str:
        return name(self.label(seat))

    def emblem(self, seat: int) -> str:
        return "🎭" if seat == KLAUS_JUERGEN else SEAT_EMOJI[seat]

    def tag(self, seat: int) -> str:
        """The emblem of the seat's gondola, then the name in bold."""
        return f"{self.emblem(seat)} **{self.name(seat)}**"

    def standing(self, seat: int, score: int) -> str:
        return unbroken(f"{self.tag(seat)}{' 🤖' if self._seats[seat].level else ''} {score}")

    def about(
        self, seats: Sequence[int], /, *, you: str, both: str, others: str, **values: object
    ) -> str:
        """One of three marked messages: for the viewer alone, with `{players}`, or for them alone.

        In `both`, the players are joined by commas, and the message adds "and you".
        """
        players = [self.name(seat) for seat in seats if seat != self.viewer]
        if self.viewer not in seats:
            return tr(others, players=listed(players), **values)
        return tr(both, players=", ".join(players), **values) if players else tr(you, **values)

    def drawn(self) -> tuple[str, ...]:
        """The names as the pictures can draw them."""
        return tuple(
            drawable(seat.shown_name, seat.person.username if seat.person else "", index)
            for index, seat in enumerate(self._seats)
        )
