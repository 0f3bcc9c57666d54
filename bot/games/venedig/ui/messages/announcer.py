"""Keeping a Venedig table's message up to date, and pinging whoever it waits for.

A hand-over, a reminder and the result are new messages, as an edit notifies nobody. The message
before shrinks to the moves that it told of, so the channel reads as a log.
"""

import logging

import discord

from bot.games.venedig import deadlines, reminders
from bot.games.venedig.shown import LogRange, Shown
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.games.venedig.ui.messages import story, table_message
from bot.games.venedig.ui.messages.calls import Calls, calls_due
from bot.games.venedig.ui.names import Names
from bot.tables.channel_state import Post
from bot.tables.people import preferences
from bot.tables.people.preferences import Preferences
from bot.tables.table import HOUR
from bot.ui.click import DISCORD_FAILURES
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.pings import Call
from bot.ui.screen import Screen
from engine.language import speaking, tr

log = logging.getLogger(__name__)

_RECORD = "shown"
_RECAP_LIMIT = 1800


async def announce(channel: TableChannel[VenedigTable]) -> float | None:
    tables, table = channel.tables, channel.table
    shown = await tables.side_record(table.id, _RECORD, Shown) or Shown()
    shown = await _shrink_outdated(channel, shown)
    if shown.final:
        return None
    if not table.is_open:
        screen = await table_message.result(tables, table, await _recap(channel, shown.recap_to))
        post = await channel.send(screen, "result")
        await _replace(channel, shown.but(final=True), post, shown.recap_to)
        return None
    user = table.awaited_user
    if user is None and not table.deserted:
        return None

    settings = await preferences.load(tables.store, user) if user else Preferences()
    now = tables.now()
    handed_over = shown.hand_over != table.hand_overs
    if handed_over:
        shown = shown.but(hand_over=table.hand_overs, pings=0)
    timed = _timed(table, shown, settings, now)
    if timed is not table and timed.is_due(now):
        # A site is to be placed at once, so nobody is pinged. That move announces the table.
        await _record_wait(channel, shown, settings)
        return None
    due = _next_ping(timed, shown, settings, now)
    calls = await calls_due(tables, table, shown, now, reminded=due is not None and due <= now)
    if calls.awaited:
        shown = shown.but(pings=shown.pings + 1, last_ping=now)
        timed = _timed(table, shown, settings, now)
    pinged = {"asked": calls.asked, "held": calls.held}
    anew = handed_over or calls.news or shown.reposts != table.reposts
    if anew or not await _update(channel, timed, shown):
        shown = await _post(channel, timed, shown.but(**pinged), handed_over, calls)
        for called in channel.ping(*_wanted(timed, calls)).users:
            await _send_copy(channel, timed, called, calls)
    else:
        shown = await _save(channel, shown, revision=table.revision, **pinged)
    if timed is not table:
        await _record_wait(channel, shown, settings)
    due = _next_ping(timed, shown, settings, now)
    # Someone who is away may come back early, and say so in another server.
    if due and (settings.away_until or 0) > now:
        due = min(due, now + HOUR)
    return min((at for at in (due, calls.again_at) if at is not None), default=None)


def _next_ping(
    table: VenedigTable, shown: Shown, settings: Preferences, now: float
) -> float | None:
    if table.awaited_user is None:
        return None
    return reminders.next_ping(table, shown.pings, shown.last_ping, settings, now)


def _timed(table: VenedigTable, shown: Shown, settings: Preferences, now: float) -> VenedigTable:
    """The table with the pings that the note tells of, and the awaited player's settings."""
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
    """Commit what `_timed` adds. After a crash, the next run finds the same in the note."""
    seen = channel.table

    def edit(table: VenedigTable, now: float) -> VenedigTable:
        same_wait = table.hand_overs == seen.hand_overs
        return _timed(table, shown, settings, now) if same_wait else table

    table = await channel.tables.change(seen.id, VenedigTable, f"wait {seen.revision}", edit)
    if shown.revision == seen.revision == table.revision - 1 and table.wait != seen.wait:
        # The message shows this commit already.
        await _save(channel, shown, revision=table.revision)


async def _save(channel: TableChannel[VenedigTable], shown: Shown, **changes: object) -> Shown:
    changed = shown.but(**changes)
    if changed != shown:
        await channel.tables.set_side_record(channel.table.id, _RECORD, changed)
    return changed


async def _update(channel: TableChannel[VenedigTable], table: VenedigTable, shown: Shown) -> bool:
    """Edit the message in place, if it is behind. False if it cannot be edited any more."""
    if shown.revision == table.revision and table.lapses_at == channel.table.lapses_at:
        return True
    recap = await _recap(channel, shown.recap_from)
    pinged = [table.awaited_user] if table.awaited_user and shown.pings else []
    screen = await table_message.running(
        channel.tables, table, recap, reminder=False, pinged=pinged
    )
    return shown.post is not None and await channel.edit(shown.post, screen, pinged)


async def _post(
    channel: TableChannel[VenedigTable],
    table: VenedigTable,
    shown: Shown,
    handed_over: bool,
    calls: Calls,
) -> Shown:
    # Within one wait, the new message repeats the old one's recap and so replaces it outright.
    recap_from = shown.recap_to if handed_over else shown.recap_from
    reminder = bool(calls.awaited) and shown.pings > 1
    recap = await _recap(channel, recap_from)
    ping = channel.ping(*_wanted(table, calls))
    screen = await table_message.running(
        channel.tables, table, recap, reminder=reminder, pinged=ping.users
    )
    label = " ".join(map(str, ("table", table.revision, shown.pings, *shown.asked, *shown.held)))
    return await _replace(channel, shown, await channel.send(screen, label, ping), recap_from)


def _wanted(table: VenedigTable, calls: Calls) -> list[Call]:
    warning = tr("last warning: move, or the computer will stand in")
    return [
        (calls.awaited, warning if table.warned else table_message.task(table)),
        (calls.invited, tr("will you take over a seat?")),
        (calls.voters, tr("your vote is asked for")),
        (calls.lapsed, tr("the computer stands in until you take your seat back")),
        (calls.replaced, tr("your seat has passed to another player")),
    ]


async def _replace(
    channel: TableChannel[VenedigTable], shown: Shown, post: Post, recap_from: int
) -> Shown:
    """Store the new message, then shrink the old one. A crash in between repeats no post."""
    table = channel.table
    left_behind = LogRange(after=shown.recap_from, until=recap_from)
    shown = shown.but(
        post=post,
        revision=table.revision,
        recap_from=recap_from,
        recap_to=table.revision,
        reposts=table.reposts,
        outdated=(shown.post, left_behind) if shown.post and shown.post != post else None,
    )
    await channel.tables.set_side_record(table.id, _RECORD, shown)
    return await _shrink_outdated(channel, shown)


async def _shrink_outdated(channel: TableChannel[VenedigTable], shown: Shown) -> Shown:
    await channel.remember(latest=shown.post or channel.state.latest)
    if shown.outdated is None:
        return shown
    post, recap = shown.outdated
    if isinstance(recap, LogRange):
        recap = await _recap(channel, recap.after, recap.until)
    await channel.retire(post, Screen(recap) if recap else None)
    shown = shown.but(outdated=None)
    await channel.tables.set_side_record(channel.table.id, _RECORD, shown)
    return shown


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
    with speaking(settings.language or table.language):
        ping = channel.ping(*(call for call in _wanted(table, calls) if user in call[0]))
    try:
        direct = await channel.client.create_dm(discord.Object(user))
        await direct.send(**ping.to_copy(latest.link(table.guild)))
    except DISCORD_FAILURES as error:
        log.info("Table %s: a DM copy was not delivered: %s", table.id, error)
