"""Going on without a player who has gone quiet: first a ping, and then their cards pass on.

The bot cannot see the chat, so a player who makes no move may well be there, and talking.
"""

from bot.games.sanmarco import team
from bot.games.sanmarco.table import SanMarcoTable, play
from bot.tables.table import MINUTE, Refusal
from engine.language import tr
from engine.sanmarco import actions, hands

# A player whom a puzzle waits for can be called after this much play without a move.
SILENT_MINUTES = 3
# The seconds of play that they have to answer.
ANSWER_SECONDS = 60


def silent(table: SanMarcoTable, now: float, besides: int | None = None) -> list[int]:
    """The seats that a puzzle waits for and that have long done nothing, but for one user's."""
    if not table.clock.running or len(table.position.present) == 1:
        return []
    since = table.clock.played(now) - SILENT_MINUTES * MINUTE
    return [
        seat
        for seat in sorted(hands.awaited(table.position))
        if table.last_heard.get(seat, 0) <= since and table.seats[seat].player != besides
    ]


def call(table: SanMarcoTable, user: int, seat: int, now: float) -> SanMarcoTable:
    """Ask a silent player whether they are there. While that call stands, it is not repeated."""
    table = _asked_by(table, user, seat, now)
    if seat in table.open_calls(now):
        return table
    return table.but(
        called=table.called | {seat: table.clock.played(now)},
        pending_entry=table.pending_entry.but(called=seat),
        waiting_since=now,
    )


def go_on_without(
    table: SanMarcoTable, user: int, seat: int, clues: int, now: float
) -> SanMarcoTable:
    """Pass on the cards of a player who did not answer. `clues` is the price that was shown."""
    table = _asked_by(table, user, seat, now)
    called = table.open_calls(now).get(seat)
    if called is None:
        raise Refusal(tr("That call is over. This press cost you nothing."))
    if table.clock.played(now) < called + ANSWER_SECONDS:
        raise Refusal(tr("They still have a moment to answer. This press cost you nothing."))
    if clues != len(hands.held_up(table.position, seat)):
        raise Refusal(tr("The price has just changed. This press cost you nothing."))
    return play(table, actions.NOBODY, actions.Away(seat=seat), now)


def here(table: SanMarcoTable, user: int, now: float) -> SanMarcoTable:
    team.require_player(table, user)
    return team.heard_from(table, user, now)


def _asked_by(table: SanMarcoTable, user: int, seat: int, now: float) -> SanMarcoTable:
    team.require_in_play(table, user)
    if seat == table.seat_of(user):
        raise Refusal(tr("That is for your teammates. Press “I am here” to keep your cards."))
    table = team.heard_from(table, user, now)
    if seat not in silent(table, now):
        raise Refusal(tr("Nobody is waiting for that player now. This press cost you nothing."))
    return table
