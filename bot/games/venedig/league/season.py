"""Edits to a league: starting it, seating its rounds, withdrawing, and closing tables."""

from collections.abc import Collection
from itertools import chain

from bot.games.venedig.league import divisions, pairing
from bot.games.venedig.league.table import LONGEST_ROUND, Closing, League, LeagueFixture
from bot.tables import lobby
from bot.tables.table import Caller, Person, Refusal, Seat, others
from engine.language import tr

Plan = tuple[pairing.Round, ...]


def plan_of(league: League) -> Plan:
    """The rounds to come, for those who are in the league now. Drawing them may take a moment."""
    if not league.has_next_round:
        return ()
    if _fits(league.plan, league):
        return league.plan
    played = [fixture.entrants for fixture in league.fixtures]
    rounds, pools = league.rounds - league.round, divisions.pools(divisions.drawn(league))
    plans = [pairing.plan(pool, played, rounds, league.id) for pool in pools]
    return tuple(tuple(chain(*tables)) for tables in zip(*plans, strict=True))


def start(league: League, caller: Caller, plan: Plan, now: float) -> League:
    league.require_startable(caller)
    return advance(league, plan, now)


def advance(league: League, plan: Plan, now: float) -> League:
    """Seat the next round, or conclude the season. A `plan` that is out of date is drawn again."""
    league = divisions.drawn(league).but(plan=plan, waiting_since=now, seeding=())
    if not (plan := plan_of(league)):
        return league.but(plan=(), concluded=True)
    return league.but(plan=plan[1:], next_round_at=now + LONGEST_ROUND).with_fixtures(
        LeagueFixture(round=league.round + 1, number=number, entrants=group)
        for number, group in enumerate(plan[0])
    )


def join_late(league: League, person: Person) -> League:
    """A latecomer is seated from the next round on."""
    _require_running(league)
    if league.entrant_of(person.id) is not None:
        return come_back(league, person.id)
    if league.round == league.rounds:
        raise Refusal(tr("The last round has begun, so this season takes no more players."))
    if len(league.seats) >= league.capacity:
        raise Refusal(tr("This league is full."))
    lobby.require_room(league, person)
    return league.but(seats=(*league.seats, Seat.of(person)))


def stop_repeating(league: League, caller: Caller) -> League:
    league.require_host(caller)
    return league.but(repeats=False)


def withdraw(league: League, user: int) -> League:
    """The sync job then resigns their running game."""
    _require_running(league)
    if (entrant := league.seat_of(user)) is None:
        raise Refusal(tr("You are not playing in this league."))
    return league.with_seat(entrant, left=True)


def come_back(league: League, user: int) -> League:
    """Be seated again, after withdrawing or going missing. A game that was given up stays so."""
    _require_running(league)
    if user in league.barred:
        raise Refusal(tr("An organiser has removed you from this league."))
    if (entrant := league.entrant_of(user)) is None:
        raise Refusal(tr("You are not playing in this league."))
    return league.with_seat(entrant, left=False).but(missing=others(league.missing, entrant))


def remove(league: League, caller: Caller, user: int) -> League:
    _require_referee(league, caller)
    if (entrant := league.entrant_of(user)) is None or user in league.barred:
        raise Refusal(tr("That person is not playing in this league."))
    return league.with_seat(entrant, left=True).but(barred=(*league.barred, user))


def close(league: League, caller: Caller, labels: Collection[str], how: Closing) -> League:
    """Have these tables ended. They go by label, so an old button cannot close a later round."""
    _require_referee(league, caller)
    chosen = [one for one in league.fixtures if one.label in labels and not one.over]
    if not chosen:
        raise Refusal(tr("That is over already, so nothing was changed."))
    return league.with_fixtures(one.but(closing=one.closing or how) for one in chosen)


def end(league: League, caller: Caller) -> League:
    _require_referee(league, caller)
    return league.but(closed="ended")


def _require_referee(league: League, caller: Caller) -> None:
    """An organiser who plays is a rival, and has no power over the others' games."""
    _require_running(league)
    league.require_host(caller)
    if league.entrant_of(caller.id) is not None and not caller.moderator:
        raise Refusal(
            tr("You play in this league, so that takes another organiser or a moderator.")
        )


def _require_running(league: League) -> None:
    if not (league.started and league.is_open):
        raise Refusal(tr("This league is over."))


def _fits(plan: Plan, league: League) -> bool:
    seated = sorted(entrant for group in plan[0] for entrant in group) if plan else []
    return len(plan) == league.rounds - league.round and tuple(seated) == league.field
