"""What people do to an event: forming teams, starting, joining late, and running it."""

from math import inf
from random import Random

from bot.games.sanmarco.briefing import PATIENCE
from bot.games.sanmarco.clocked import TEAM_LIMIT
from bot.games.sanmarco.event.event import FEWEST_TEAMS, MOST_TEAMS, Event, Team
from bot.tables import lobby
from bot.tables.table import Caller, Person, Refusal, Seat
from engine.language import tr
from engine.sanmarco.case import Case

COUNTDOWN = 30
_USUAL_SIZE = 4


def team_count(event: Event) -> int:
    """As many as the organiser asked for, or else teams of about four."""
    usual = min(max(round(len(event.seats) / _USUAL_SIZE), FEWEST_TEAMS), MOST_TEAMS)
    return event.team_count or usual


def pick(event: Event, caller: Caller, user: int, number: int) -> Event:
    """Put a player into a team. That fixes the number of teams."""
    if user not in event.players:
        raise Refusal(tr("That person has not joined the event."))
    picks = dict(event.picks) | {user: number}
    return lobby.configure(event, caller, picks=tuple(picks.items()), team_count=team_count(event))


def draw_teams(event: Event, seed: str) -> list[list[int]]:
    """Each team's seats. Those who were not picked go to the smallest team, in a random order."""
    teams: list[list[int]] = [[] for _ in range(team_count(event))]
    picks = dict(event.picks)
    others: list[int] = []
    for seat, user in enumerate(event.players):
        (teams[picks[user]] if picks.get(user, MOST_TEAMS) < len(teams) else others).append(seat)
    Random(seed).shuffle(others)
    for seat in others:
        min(teams, key=len).append(seat)
    return teams


def start(event: Event, caller: Caller, deal: Case, seed: str, now: float) -> Event:
    event.require_startable(caller)
    teams = draw_teams(event, seed)
    if not all(teams):
        raise Refusal(tr("A team would have nobody in it. Choose fewer teams under Options."))
    if max(map(len, teams)) > TEAM_LIMIT:
        raise Refusal(tr("A team holds {most} at most. See Options.", most=TEAM_LIMIT))
    return _begin(event, deal, teams, now)


def start_itself(event: Event, deal: Case, seed: str, now: float) -> Event:
    """With no more teams than can have two players each. Picks that make no race are dropped."""
    fitting = event.but(team_count=min(team_count(event), len(event.seats) // 2))
    teams = draw_teams(fitting, seed)
    if not all(teams) or max(map(len, teams)) > TEAM_LIMIT:
        teams = draw_teams(fitting.but(picks=()), seed)
    return _begin(event.but(started_itself=True), deal, teams, now)


def countdown_end(event: Event, now: float) -> float | None:
    """When the clocks start, going by what is known now. It can only come sooner."""
    teams = [team for team in event.fixtures if not team.over]
    if event.running or not all(team.place for team in teams):
        return event.clocks_start_at
    if not event.started_itself or all(t.ready + t.absent >= len(t.entrants) for t in teams):
        wait = COUNTDOWN
    elif any(team.ready for team in teams):
        wait = PATIENCE
    else:
        return event.clocks_start_at
    return min(now + wait, event.clocks_start_at or inf)


def _begin(event: Event, deal: Case, teams: list[list[int]], now: float) -> Event:
    event = event.but(deal=deal, minutes=deal.minutes, picks=(), waiting_since=now)
    return event.with_fixtures(Team(number=n, entrants=tuple(one)) for n, one in enumerate(teams))


def join_late(event: Event, person: Person) -> Event:
    """Add a latecomer to the smallest team that is still playing."""
    event.require_open()
    if event.team_of(person.id):
        return event
    if person.id in event.game_masters:
        raise Refusal(tr("You have seen the answers as game master, so you cannot join a team."))
    lobby.require_room(event, person)
    # Those who have left keep their places, as they may come back.
    teams = [one for one in event.fixtures if not one.over and len(one.entrants) < TEAM_LIMIT]
    if not teams:
        raise Refusal(tr("Every team that is still playing is full."))
    team = min(teams, key=lambda one: len(one.entrants) - one.absent)
    team = team.but(entrants=(*team.entrants, len(event.seats)))
    return event.but(seats=(*event.seats, Seat.of(person))).with_fixtures([team])


def set_paused(event: Event, caller: Caller, paused: bool, now: float) -> Event:
    event.require_host(caller)
    if event.paused == paused:
        return event
    if event.clocks_start_at is not None and not event.running:
        event = event.but(clocks_start_at=now + COUNTDOWN)
    return event.but(paused=paused)


def stop_team(event: Event, caller: Caller, number: int) -> Event:
    event.require_host(caller)
    return event.with_fixtures([_still_playing(event, number).but(stopped=True)])


def as_game_master(event: Event, caller: Caller) -> Event:
    """Note that the caller sees secrets from now on. That takes an organiser who is on no team."""
    event.require_host(caller)
    if event.team_of(caller.id):
        raise Refusal(tr("You play in this event, so you cannot be its game master."))
    if caller.id in event.game_masters:
        return event
    return event.but(game_masters=(*event.game_masters, caller.id))


def hint(event: Event, caller: Caller, number: int, text: str) -> Event:
    event, team = as_game_master(event, caller), _still_playing(event, number)
    if not text.strip():
        raise Refusal(tr("The hint was empty, so nothing was sent."))
    return event.with_fixtures([team.but(hints=(*team.hints, text.strip()))])


def _still_playing(event: Event, number: int) -> Team:
    if event.fixtures[number].over:
        raise Refusal(tr("That team’s night is over."))
    return event.fixtures[number]
