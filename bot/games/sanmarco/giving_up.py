"""Ending a night unsolved: by the host, by a majority, or by a wish that nobody opposes."""

import math

from bot.games.sanmarco import team
from bot.games.sanmarco.table import SanMarcoTable
from bot.tables import motions
from bot.tables.table import MINUTE, Caller
from engine.sanmarco.actions import GiveUp

# If the others do nothing for this much play, a player who would give up may end the night alone.
UNOPPOSED_MINUTES = 10


def give_up(table: SanMarcoTable, caller: Caller, now: float) -> SanMarcoTable:
    """End the night if the caller may. If not, cast their vote."""
    table.require_open()
    if not table.is_run_by(caller) and not _has_waited(table, caller.id, now):
        table = _backed(table, caller, now)
        if not motions.has_majority(table, motions.END, table.players):
            return table
    # A moderator need not be on the team, and then acts in the host's seat.
    return team.act(table, caller.id if caller.id in table.players else table.host, GiveUp(), now)


def play_on(table: SanMarcoTable, user: int, now: float) -> SanMarcoTable:
    """Take back one's own vote, or else oppose the others'."""
    team.require_player(table, user)
    if user in motions.backers(table, motions.END):
        return motions.withdraw(table, user, motions.END)
    return team.heard_from(table, user, now)


def minutes_to_wait(table: SanMarcoTable, now: float) -> int | None:
    """Until a backer may end the night alone, rounded up; None if the wish has been opposed."""
    if table.unopposed_since is None or not motions.backers(table, motions.END):
        return None
    waited = table.clock.played(now) - table.unopposed_since
    return max(0, math.ceil(UNOPPOSED_MINUTES - waited / MINUTE))


def _has_waited(table: SanMarcoTable, user: int, now: float) -> bool:
    return user in motions.backers(table, motions.END) and minutes_to_wait(table, now) == 0


def _backed(table: SanMarcoTable, caller: Caller, now: float) -> SanMarcoTable:
    if minutes_to_wait(table, now) is None:
        # The wait starts again. Casting the vote again posts a new notice for the team.
        if caller.id in motions.backers(table, motions.END):
            table = motions.withdraw(table, caller.id, motions.END)
        table = table.but(unopposed_since=table.clock.played(now))
    return motions.back(table, caller, motions.END)
