"""Whom a Venedig table's next message pings, and what for."""

from dataclasses import dataclass

from bot.games.venedig import absence
from bot.games.venedig.seats import VenedigNotice
from bot.games.venedig.shown import SeatCall, Shown
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.tables import motions
from bot.tables.people import preferences
from bot.tables.table import HOUR
from bot.tables.tables import Tables


@dataclass(frozen=True)
class Calls:
    awaited: list[int]
    invited: list[int]
    voters: list[int]
    lapsed: list[int]
    replaced: list[int]
    # Whether there is a reason for a new message: a ping, or something that happened to a seat.
    news: bool
    # The seats that then know of the open votes.
    asked: tuple[int, ...]
    # The pings that must wait, and when to look again whether these or the voters' can go.
    held: tuple[SeatCall, ...]
    again_at: float | None


async def calls_due(
    tables: Tables, table: VenedigTable, shown: Shown, now: float, *, reminded: bool
) -> Calls:
    """With `reminded`, the awaited player is among them."""

    async def free_at(user: int) -> float:
        if table.pace == "live":
            return now
        return (await preferences.load(tables.store, user)).next_free(now)

    entries = await tables.log(table, VenedigEntry, shown.revision)
    notices = [notice for entry in entries for notice in entry.notices]
    happened = (*shown.held, *((notice.what, notice.seat) for notice in notices))
    owed = {call: user for call in happened if (user := _concerned(table, call))}
    silent = {
        user: table.voters[user]
        for motion in table.motions
        for user in absence.asked(table, motion)
    }
    asked = _already_asked(table, shown, notices)
    unasked = [user for user in silent if silent[user] not in asked]
    free = {user: await free_at(user) for user in (*unasked, *owed.values())}
    busy = {user: at for user, at in free.items() if at > now}
    voters = [user for user in unasked if user not in busy]
    told = {call: user for call, user in owed.items() if user not in busy}
    return Calls(
        awaited=[table.awaited_user] if reminded and table.awaited_user else [],
        invited=[user for (what, _), user in told.items() if what == "offered"],
        voters=voters,
        lapsed=[user for (what, _), user in told.items() if what == "lapsed"],
        replaced=[user for (what, _), user in told.items() if what == "took over"],
        news=bool(reminded or notices or voters or told),
        asked=tuple(sorted(asked | {silent[user] for user in voters})),
        held=tuple(call for call in owed if call not in told),
        # Someone who is away may come back early.
        again_at=min(*busy.values(), now + HOUR) if busy else None,
    )


def _already_asked(table: VenedigTable, shown: Shown, notices: list[VenedigNotice]) -> set[int]:
    """The seats that know of the open votes: those pinged before, and whoever has voted."""
    if not table.motions:
        return set()
    voted = (user for motion in table.motions for user in motions.backers(table, motion))
    asked = {*shown.asked, *(table.voters[user] for user in voted)}
    just_voted = {notice.seat for notice in notices if notice.what == "backed"}
    latest = table.motions[-1]
    if just_voted.issuperset(map(table.voters.get, latest.backers)):  # this vote is new
        asked -= {table.voters[user] for user in absence.asked(table, latest)}
    return asked


def _concerned(table: VenedigTable, call: SeatCall) -> int | None:
    """Whom to ping about an offer, a lost seat or a missed deadline, as long as it still stands."""
    what, seat = call[0], table.seats[call[1]]
    if what == "lapsed" and seat.lapsed and seat.person:
        return seat.person.id
    if what == "took over" and seat.former:
        return seat.former[-1]
    return seat.offered_to if what == "offered" else None
