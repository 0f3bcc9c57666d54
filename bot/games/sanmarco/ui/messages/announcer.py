"""A night's messages: the log's bulletins, those that follow the game, and the status."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial

from bot.games.sanmarco import open_forms
from bot.games.sanmarco.progress import Progress
from bot.games.sanmarco.table import SanMarcoEntry, SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.cards import machines
from bot.games.sanmarco.ui.messages import ahead, result, status, tide
from bot.games.sanmarco.ui.messages.bulletins import BulletinWriter, give_up_call
from bot.games.sanmarco.ui.messages.clock_announcer import signed, status_or_result
from bot.games.sanmarco.ui.solving import clues
from bot.games.sanmarco.ui.team import give_up, missing
from bot.tables.channel_state import LOBBY, MAIN, Retired
from bot.tables.jobs.job_limits import WaitingLine
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Message, Messages, drawn
from bot.ui.screen import Screen
from engine.language import tr
from engine.sanmarco import hands
from engine.sanmarco.events import Joined, Left

# A night's opening cards take megabytes. Posting only a few openings at once keeps the bot quick.
_OPENINGS = WaitingLine(at_once=3)

Channel = TableChannel[SanMarcoTable]


async def messages(channel: Channel) -> Messages:
    table, tables = channel.table, channel.tables
    progress = await channel.announced(Progress(revision=table.began - 1))
    writer = BulletinWriter(tables.store, table)
    at_opening = progress.revision < max(table.began, table.cards_came)
    async with _OPENINGS.turn() if at_opening else nullcontext():
        for entry in await tables.log(table, SanMarcoEntry, progress.revision):
            revision = progress.revision + 1
            await ahead.turned(tables.store, table, entry)
            for bulletin in writer.bulletins(entry, progress.bulletins)[progress.joined :]:
                yield Message(
                    f"{bulletin.subject} {revision} {progress.bulletins + progress.joined}",
                    signed(channel, bulletin.draw),
                    version=bulletin.version,
                    calls=bulletin.calls,
                )
                buried = progress.buried + bulletin.buries_status
                progress = progress.but(joined=progress.joined + 1, buried=buried)
                await channel.save(progress)
            for message in _farewells(channel, entry, revision):
                yield message
            # After the messages, as nobody can be added to an archived thread until one reopens it.
            await _update_thread_members(channel, entry)
            progress = progress.but(revision=revision, bulletins=0, joined=0)
            await channel.save(progress)
        for key, card in _posted(channel, "machine").items() if table.is_open else ():
            yield _machine(channel, key, card)
        for message in (*_proposals(channel), *_requests(channel), *_calls(channel)):
            yield message
        water = await tide.picture(table, tables.time.now_at(table))
        draw = partial(status.screen, tide=water)
        yield status_or_result(channel, progress, draw, partial(result.screen, tables))


async def shrunk(channel: Channel, old: Retired) -> Screen | None:
    """A card and a wish to give up stay, without their buttons. So does a status with a form."""
    table = channel.table
    if old.key == MAIN and table.started and table.is_open:
        kept = await open_forms.any_from(channel.tables, table, old.post.message)
        return Screen("-# ⬇️ " + tr("The status has moved down.")) if kept else None
    match old.key.split():
        case ["machine", card, *_] if not table.is_open:
            return await _machine(channel, old.key, int(card)).draw()
        case ["proposal", seat, *_]:
            return await signed(channel, drawn(give_up.notice(table, int(seat), None)))()
    return None


def _posted(channel: Channel, kind: str) -> dict[str, int]:
    """The keys of the bulletins that follow a card or a seat, each with that card or seat."""
    return {key: int(key.split()[1]) for key in channel.state.messages if key.startswith(kind)}


def _machine(channel: Channel, key: str, card_id: int) -> Message:
    """A card with buttons, at its present face."""
    card = channel.table.view.cards[card_id]
    draw = partial(machines.public_screen, channel.tables.store, channel.table, card)
    return Message(key, signed(channel, draw), version=machines.version(channel.table, card))


def _proposals(channel: Channel) -> Iterator[Message]:
    """Each wish to give up keeps its latest notice, for as long as it stands."""
    table = channel.table
    latest = {seat: key for key, seat in _posted(channel, "proposal").items()}
    for seat, key in latest.items():
        if says := give_up.standing(table, seat):
            draw = signed(channel, drawn(give_up.notice(table, seat, says)))
            yield Message(key, draw, version=says, calls=[give_up_call(table, seat)])


def _requests(channel: Channel) -> Iterator[Message]:
    """Each open request for a clue. A pause or an outage moves the moment at which it passes."""
    table = channel.table
    for puzzle in table.view.puzzles:
        if request := puzzle.request:
            yield Message(
                f"request {puzzle.id} {request.number} {request.seat}",
                signed(channel, drawn(clues.request(table, puzzle, request, pings=True))),
                version=request,
                calls=[clues.call(table, request)],
            )


def _calls(channel: Channel) -> Iterator[Message]:
    """Each call for a silent player. A pause moves the moment at which their time is up."""
    now = channel.tables.time.now_at(channel.table)
    table = channel.table.held_until(now)
    for seat, called in table.open_calls(now).items() if table.is_open else ():
        if user := table.seats[seat].player:
            yield Message(
                f"call {seat} {called}",
                signed(channel, drawn(missing.notice(table, seat, user, called))),
                version=(hands.held_up(table.position, seat), table.clock.pauses),
                # Translators: a ping. It follows the table's name and a colon.
                calls=[((user,), tr("are you there? A puzzle is waiting for you"))],
            )


def _farewells(channel: Channel, entry: SanMarcoEntry, revision: int) -> Iterator[Message]:
    """A leaver loses the thread and every answer in it, so the lobby's channel says it is done."""
    table = channel.table
    if not (channel.state.thread and LOBBY in channel.state.messages):
        return
    for seat in (event.seat for event in entry.events if isinstance(event, Left)):
        if seat not in table.removed and table.seats[seat].person:
            who = words.player(table, seat)
            text = tr("**{player}** has left the {name} table.", player=who, name=table.name)
            yield Message(f"farewell {revision}", drawn(Screen(f"🚪 {text}")), outside=True)


async def _update_thread_members(channel: Channel, entry: SanMarcoEntry) -> None:
    """Add latecomers to the table's thread, and take those who have left out of it."""
    table = channel.table
    moved = (table.seats[e.seat].person for e in entry.events if isinstance(e, Joined | Left))
    users = [person.id for person in moved if person]
    await channel.admit([user for user in users if user in table.players])
    await channel.dismiss(user for user in users if user not in table.players)
