"""A Venedig table's message, which pings whoever the table waits for.

A hand-over, a reminder and the result are new messages, as an edit notifies nobody. The message
before shrinks to the moves that it told of, so that a live game reads as a log. An async table
deletes it: whoever comes back has their panel's recap, and the Log. Moves in the middle of
a turn are edited in when their player pauses.
"""

import logging
from contextlib import suppress
from functools import partial

from bot.games.venedig import deadlines, reminders
from bot.games.venedig.shown import Shown
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.games.venedig.ui.messages import story, table_message
from bot.games.venedig.ui.messages.calls import Calls, calls_due
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn.sitting import Sitting
from bot.store import DamagedRecord
from bot.tables.channel_state import MAIN, Retired
from bot.tables.people import preferences
from bot.tables.people.preferences import Preferences
from bot.tables.table import HOUR
from bot.ui.click import DISCORD_FAILURES
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Message, Messages
from bot.ui.posting.pings import Call
from bot.ui.screen import Screen
from engine.language import speaking, tr

log = logging.getLogger(__name__)

# Seconds. The next move of a turn mostly comes sooner, and its board would replace this move's.
PAUSE = 30
_RECAP_LIMIT = 1800


async def messages(channel: TableChannel[VenedigTable]) -> Messages:
    tables, table = channel.tables, channel.table
    stored = shown = await channel.announced(Shown())
    posted = channel.state.messages.get(MAIN)
    handed_over = shown.hand_over != table.hand_overs
    # Within one wait, a new message repeats the old one's recap, so the old one is deleted.
    since = posted.since if posted else 0
    if posted and posted.revision < table.revision and (handed_over or not table.is_open):
        since = posted.revision
    if not table.is_open:
        draw = partial(_result, channel, since)
        yield Message(MAIN, draw, version="result", news="result", since=since)
        return
    user = table.awaited_user
    if user is None and not table.deserted:
        return

    settings = await preferences.load(tables.store, user) if user else Preferences()
    now = tables.now()
    if handed_over:
        shown = shown.but(hand_over=table.hand_overs, pings=0)
    timed = _timed(table, shown, settings, now)
    if timed is not table and timed.is_due(now):
        # A site is to be placed at once, so nobody is pinged. That move announces the table.
        await _record_wait(channel, shown, settings)
        return
    due = _next_ping(timed, shown, settings, now)
    calls = await calls_due(tables, table, shown, now, reminded=due is not None and due <= now)
    if calls.awaited:
        shown = shown.but(pings=shown.pings + 1, last_ping=now)
        timed = _timed(table, shown, settings, now)
    shown = shown.but(revision=table.revision, asked=calls.asked, held=calls.held)
    version, paused_until = (table.revision, timed.lapses_at), None
    if handed_over or calls.news or not posted or posted.reposts != table.reposts:
        news = " ".join(map(str, (table.revision, shown.pings, *shown.asked, *shown.held)))
        wanted, reminder = _wanted(timed, calls), bool(calls.awaited) and shown.pings > 1
        draw = partial(_running, channel, timed, since, wanted, reminder=reminder)
        yield Message(MAIN, draw, version, news, wanted, since)
    elif _is_moving(table, shown, now):
        shown, paused_until = shown.but(revision=stored.revision), table.waiting_since + PAUSE
    elif stored.revision != table.revision or timed.lapses_at != table.lapses_at:
        wanted = [([user], table_message.task(timed))] if user and shown.pings else []
        draw = partial(_running, channel, timed, since, wanted, reminder=False)
        yield Message(MAIN, draw, version, calls=wanted, since=since)
    if shown != stored:
        await channel.save(shown)
    for called in channel.ping(*_wanted(timed, calls)).users:
        await _send_copy(channel, timed, called, calls)
    if timed is not table:
        await _record_wait(channel, shown, settings)
    due = _next_ping(timed, shown, settings, now)
    # Someone who is away may come back early, and say so in another server.
    if due and (settings.away_until or 0) > now:
        due = min(due, now + HOUR)
    channel.announce_again(due, calls.again_at, paused_until)
    if user and calls.awaited:
        # Discord tells the language of someone's app only when they click, so this is a guess.
        with speaking(settings.language or table.language), suppress(DamagedRecord):
            await Sitting(tables, table, user).draw_ahead()


async def shrunk(channel: TableChannel[VenedigTable], old: Retired) -> Screen | None:
    if channel.table.pace == "async":
        return None
    recap = await _recap(channel, old.after, old.until) if old.after < old.until else ""
    return Screen(recap) if recap else None


async def _result(channel: TableChannel[VenedigTable], since: int) -> Screen:
    recap = await _recap(channel, since)
    return await table_message.result(channel.tables, channel.table, recap, since)


async def _running(
    channel: TableChannel[VenedigTable],
    table: VenedigTable,
    since: int,
    calls: list[Call],
    *,
    reminder: bool,
) -> Screen:
    recap, pinged = await _recap(channel, since), channel.ping(*calls).users
    return await table_message.running(
        channel.tables, table, recap, since, reminder=reminder, pinged=pinged
    )


def _is_moving(table: VenedigTable, shown: Shown, now: float) -> bool:
    """Whether the awaited player has just moved. A reminder or a warning is taken down at once."""
    return table.moved == table.revision and now < table.waiting_since + PAUSE and shown.pings <= 1


def _next_ping(
    table: VenedigTable, shown: Shown, settings: Preferences, now: float
) -> float | None:
    if table.awaited_user is None:
        return None
    return reminders.next_ping(table, shown.pings, shown.last_ping, settings, now)


def _timed(table: VenedigTable, shown: Shown, settings: Preferences, now: float) -> VenedigTable:
    """The table with the pings in `shown` and the awaited player's settings added to its wait."""
    if table.awaited_user is None:
        return table
    table = deadlines.heeding(table, settings, now)
    if shown.pings > 1 and table.deadline is None:
        return table
    if shown.pings:
        return deadlines.pinged(table, shown.last_ping)
    first = _next_ping(table, shown, settings, now)
    return deadlines.ping_held(table, first) if first and first > now else table


async def _record_wait(
    channel: TableChannel[VenedigTable], shown: Shown, settings: Preferences
) -> None:
    """Tell the table that its ping has arrived. After a crash, the next run does so."""
    seen = channel.table

    def edit(table: VenedigTable, now: float) -> VenedigTable:
        same_wait = table.hand_overs == seen.hand_overs
        return _timed(table, shown, settings, now) if same_wait else table

    table = await channel.tables.change(seen.id, VenedigTable, f"wait {seen.revision}", edit)
    if shown.revision == seen.revision == table.revision - 1 and table.wait != seen.wait:
        # The message shows this commit already.
        await channel.save(shown.but(revision=table.revision))


def _wanted(table: VenedigTable, calls: Calls) -> list[Call]:
    warning = tr("last warning: move, or the computer will stand in")
    return [
        (calls.awaited, warning if table.warned else table_message.task(table)),
        (calls.invited, tr("will you take over a seat?")),
        (calls.voters, tr("your vote is asked for")),
        (calls.lapsed, tr("the computer stands in until you take your seat back")),
        (calls.replaced, tr("your seat has passed to another player")),
    ]


async def _recap(channel: TableChannel[VenedigTable], after: int, until: int | None = None) -> str:
    table = channel.table
    entries = await channel.tables.log(table, VenedigEntry, after)
    count = len(entries) if until is None else until - after
    told = story.tell(entries[:count], table.position, Names(table), entries[count:])
    return story.latest(told, _RECAP_LIMIT)


async def _send_copy(
    channel: TableChannel[VenedigTable], table: VenedigTable, user: int, calls: Calls
) -> None:
    """Copy the ping as a DM. A failure is only logged, as the channel already has the ping."""
    latest, settings = channel.state.latest, await preferences.load(channel.tables.store, user)
    if not (settings.dm_copy and latest):
        return
    # Discord tells the language of someone's app only when they click.
    try:
        with speaking(settings.language or table.language):
            theirs = [call for call in _wanted(table, calls) if user in call[0]]
            await channel.send_direct(user, theirs, latest.link(table.guild))
    except DISCORD_FAILURES as error:
        log.info("Table %s: a DM copy was not delivered: %s", table.id, error)
