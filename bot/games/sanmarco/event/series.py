"""An event that repeats: when the next sign-up opens, with which case, and when they stop."""

from bot.games.sanmarco import cases, history, played
from bot.games.sanmarco.event.event import Event
from bot.store import Store
from bot.tables import lobby
from bot.tables.competitions.competition import REMINDER_LEAD
from bot.tables.table import HOUR, Caller

# They stop after this many in a row that nobody joined.
MOST_UNJOINED = 3
# A team that never ends its night holds up the next sign-up for no longer than this.
_LONGEST_WAIT = 12 * HOUR


def unjoined(event: Event) -> int:
    """The count for a sign-up that has closed. One that was missed or skipped proves nothing."""
    return 0 if event.seats else event.unjoined + (event.called_off == "too few")


def goes_on(event: Event) -> bool:
    """Whether another sign-up follows this one, which has started or closed."""
    return bool(event.repeat) and event.closed != "cancelled" and unjoined(event) < MOST_UNJOINED


def skip(event: Event, caller: Caller) -> Event:
    lobby.require_lobby(event)
    event.require_host(caller)
    return event.off("skipped")


async def following(store: Store, event: Event, now: float) -> dict[str, object] | None:
    """The fields of the next sign-up, once it is to open. Dates that have passed are left out."""
    if not (event.repeat and goes_on(event)):
        return None
    began = event.starts_at or event.repeat.at
    if event.is_open and now < began + _LONGEST_WAIT:
        return None
    repeat = event.repeat.after(max(now, began) + REMINDER_LEAD)
    case = cases.PlayableCase(event.case, event.minutes)
    if event.running or event.called_off == "unavailable":
        case = await _new_to_most(store, event)
    return {
        "repeat": repeat,
        "starts_at": repeat.at,
        "unjoined": unjoined(event),
        "case": case.name,
        "minutes": case.minutes,
        "level": event.level,
        "team_count": event.team_count,
    }


async def _new_to_most(store: Store, event: Event) -> cases.PlayableCase:
    """Built in, as an event would keep an imported case from every other table until its podium."""
    # One night's players alone are too few to say who will come next time.
    everyone = {*event.players, *await played.users(store, event.guild)}
    known = await history.played_by(store, event.guild, everyone)

    def is_new(case: str, group: set[int]) -> bool:
        return 2 * len(group.intersection(history.veterans(known, case))) < max(len(group), 1)

    fresh = [
        case
        for case in await cases.playable(store, event.guild)
        if not case.imported and is_new(case.name, everyone) and is_new(case.name, {*event.players})
    ]
    stories = [
        case
        for case in fresh
        if not cases.is_replayable(case.name)
        and cases.identity(case.name) != cases.identity(event.case)
    ]
    return history.freshest(stories or fresh, known, event.case)
