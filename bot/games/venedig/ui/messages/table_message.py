"""The public table message, and the result that takes its place."""

import logging
from collections.abc import Container, Mapping
from contextlib import suppress

from discord import ButtonStyle

from bot.games.venedig import absence, careers
from bot.games.venedig.seats import VenedigMotion
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.games.venedig.ui import ids, pictures
from bot.games.venedig.ui.messages import story
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn import layout
from bot.store import DamagedRecord
from bot.tables import motions
from bot.tables.people import hidden
from bot.tables.tables import Tables
from bot.ui import render_thread
from bot.ui.lobby import rematch_button
from bot.ui.routes import custom_id
from bot.ui.screen import Button, Screen, button
from bot.ui.text import when
from engine.game import IllegalAction
from engine.language import listed, mark, tr, tr_n
from engine.venedig import rules
from engine.venedig.phases import Over, Placing
from engine.venedig.record import Record
from render.picture import Picture
from render.venedig.replay import replay

log = logging.getLogger(__name__)

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_TASKS = {
    # Translators: each task follows a name and a comma, or the title of a ping and a colon.
    "laying": mark("it is your turn"),
    "ordering": mark("pick which building comes first"),
    "discarding": mark("discard down to two types"),
    "draining": mark("drain the swamp"),
    "drawing": mark("draw a card"),
    "closing": mark("finish your turn"),
}


async def running(
    tables: Tables,
    table: VenedigTable,
    recap: str,
    since: int,
    *,
    reminder: bool,
    pinged: Container[int],
) -> Screen:
    """The `recap` tells what happened after revision `since`."""
    names, position = Names(table), table.position
    scores = " · ".join(names.standing(seat, position.gondolas[seat]) for seat in _by_rank(table))
    # Translators: {when} is like "3 hours ago".
    overdue = "-# ⏳ " + tr(
        "Waiting since {when}. If they are away, the host, a moderator "
        "or most of the table can hand the seat on: see More.",
        when=when(table.waiting_since),
    )
    footer = tr("{table} table · turn {turn}", table=table.name, turn=position.turn)
    return (
        Screen()
        .text(
            f"### {_headline(table, names, pinged)}",
            overdue if reminder and table.deadline is None else "",
            _deadline(table),
            recap,
        )
        .picture(await _board(tables, table, since))
        .text(
            f"-# {footer} · {scores}",
            *_proposals(table, names, pinged),
            _to_move(table, names),
        )
        .buttons(
            button(tr("Take turn"), custom_id(ids.TAKE_TURN, table.id), ButtonStyle.success),
            button(tr("My hand"), custom_id(ids.MY_HAND, table.id)),
            _log_button(table),
            button(tr("More"), custom_id(ids.MORE, table.id)),
            layout.legend_button(table.id),
        )
        .buttons(*_seat_buttons(table))
    )


async def result(tables: Tables, table: VenedigTable, recap: str, since: int) -> Screen:
    names, position = Names(table), table.position
    screen = Screen()
    if not table.finished:
        title = tr("The {table} table has ended without a result", table=table.name)
        if table.competition:  # whose organiser may have given points all the same
            title = tr("The {table} table was closed early", table=table.name)
            recap += "\n" + tr("The standings show whether it is counted in the league.")
        screen.text(f"### {title}", recap)
        return screen.buttons(rematch_button(table), _log_button(table))
    title = tr("Nobody wins, as the computer played for everyone")
    if winners := [names.name(seat) for seat in table.winners]:
        won = tr_n("{players} wins!", "{players} win!", len(winners), players=listed(winners))
        title = f"🏆 {won}"
    footer = tr_n(
        "{table} table · {count} turn",
        "{table} table · {count} turns",
        position.turn,
        table=table.name,
    )
    # A phone opens a message at its end, so the winner comes last.
    if animation := await render_thread.draw_long(
        _replay, table.id, await record_of(tables, table)
    ):
        screen.text("### 🎞️ " + tr("Replay: the game from its first turn")).picture(animation)
    screen.text("### " + tr("How it ended"), recap).picture(await _board(tables, table, since))
    if not table.rated:
        footer += " · " + tr("unrated, as others gave a seat away")
    elif sum(seat.person is not None for seat in table.seats) == 1:
        footer += " · " + tr("unrated, as a rating takes two people")
    screen.text(f"-# {footer}", f"## {title}", *final_places(table, await _ratings(tables, table)))
    record = button(tr("Record"), custom_id(ids.RECORD, table.id))
    review = button(tr("Review"), custom_id(ids.REVIEW, table.id))
    return screen.buttons(rematch_button(table), review, _log_button(table), record)


async def _ratings(tables: Tables, table: VenedigTable) -> dict[int, str]:
    """By user, for those whom /stats lists. Another game's damaged result holds nothing up."""
    changes = {}
    with suppress(DamagedRecord):
        changes = await careers.rating_changes(tables.store, table)
    unlisted = await hidden.in_server(tables.store, table.guild)
    return {user: _rating(*change) for user, change in changes.items() if user not in unlisted}


def _rating(old: int, new: int) -> str:
    change = f"{new - old:+}".replace("-", "−")
    return tr("rating {rating} ({change})", rating=new, change=change)


async def record_of(tables: Tables, table: VenedigTable) -> Record:
    assert table.setup is not None, "a started game has a setup"
    entries = await tables.log(table, VenedigEntry)
    return Record(
        setup=table.setup,
        names=Names(table).drawn(),
        actions=tuple(action for entry in entries for action in entry.actions),
        resigned=_out_of_the_race(table),
    )


def final_places(table: VenedigTable, ratings: Mapping[int, str] | None = None) -> list[str]:
    names, lines = Names(table), []
    for seat in _by_rank(table):
        line = names.standing(seat, table.position.gondolas[seat])
        if seat in table.forfeited:
            line += f" · {_why_forfeited(table, seat)}"
        else:
            line = f"{_place(table.ranks[seat])} {line}"
        if ratings and (person := table.seats[seat].person) and person.id in ratings:
            line += f" · {ratings[person.id]}"
        lines.append(line)
    return lines


def _why_forfeited(table: VenedigTable, seat: int) -> str:
    if seat in table.removed:
        return tr("removed")
    return tr("resigned") if table.seats[seat].left else tr("mostly played by the computer")


def task(table: VenedigTable) -> str:
    """What the awaited player is to do."""
    position = table.position
    phase = position.phase
    if not isinstance(phase, Placing):
        return tr(_TASKS[phase.step])
    building = phase.queue[0].kind.label
    if table.awaited == position.active:
        return tr("place the {building}", building=building)
    return tr("place the {building} as its master builder", building=building)


def offer_buttons(table: VenedigTable) -> list[Button]:
    return [
        button(tr("Accept seat"), custom_id(ids.ACCEPT_SEAT, table.id), ButtonStyle.primary),
        button(tr("Decline seat"), custom_id(ids.DECLINE_SEAT, table.id)),
    ]


def _seat_buttons(table: VenedigTable) -> list[Button]:
    buttons = offer_buttons(table) if table.invitees else []
    if table.members != table.players:
        buttons.append(button(tr("Take my seat back"), custom_id(ids.RECLAIM, table.id)))
    if absence.claimant(table) is not None:
        buttons.append(button(tr("Claim the win"), custom_id(ids.CLAIM_WIN, table.id)))
    return buttons


def _deadline(table: VenedigTable) -> str:
    if table.lapses_at is None:
        return ""
    if table.warned:
        # Translators: {when} is like "in 12 hours".
        warning = tr(
            "**Last warning:** without a move, the computer stands in {when}.",
            when=when(table.lapses_at),
        )
        return f"⚠️ {warning}"
    # Translators: {date} is like "3 January 20:00".
    return "-# ⏰ " + tr(
        "Move by {date}, or the computer stands in.", date=when(table.lapses_at, "f")
    )


def _place(rank: int) -> str:
    # Translators: 4th or 5th place. The first three get medals.
    return _MEDALS.get(rank) or tr("{rank}th", rank=rank)


def _headline(table: VenedigTable, names: Names, pinged: Container[int]) -> str:
    """Who is awaited, and for what."""
    seat, user = table.awaited, table.awaited_user
    assert seat is not None
    if table.deserted:
        return tr("No person is playing, so the game waits until someone takes their seat back")
    if user is None:
        return tr("{player} is thinking", player=names.name(seat))
    return f"{names.user(user, pinged)}, {task(table)}"


def _to_move(table: VenedigTable, names: Names) -> str:
    """Whose move it is, once more beside the buttons: on a phone the headline scrolls away."""
    if table.awaited is None or table.deserted:
        return ""
    return tr("Next to move: {player}.", player=names.tag(table.awaited))


def _proposals(table: VenedigTable, names: Names, pinged: Container[int]) -> list[str]:
    lines = [
        "🪑 "
        + tr(
            "{newcomer}, will you take over from {player}?",
            newcomer=names.user(seat.offered_to, pinged),
            player=names.name(index),
        )
        for index, seat in enumerate(table.seats)
        if seat.offered_to
    ]
    for motion in table.motions:
        if backers := motions.backers(table, motion):
            voters = [names.name(table.voters[user]) for user in backers]
            lines.append(f"🗳️ {_motion(motion, voters, names)} " + tr("To agree, see More."))
            if asked := [names.user(user, pinged) for user in absence.asked(table, motion)]:
                lines.append("-# " + tr("Yet to answer: {players}", players=listed(asked)))
    return lines


def _motion(motion: VenedigMotion, voters: list[str], names: Names) -> str:
    count, who = len(voters), listed(voters)
    if motion.seat is None:
        return tr_n(
            "{voters} would end this game without a result.",
            "{voters} would end this game without a result.",
            count,
            voters=who,
        )
    player = names.name(motion.seat)
    if motion.to is None:
        return tr_n(
            "{voters} would hand the seat of {player} to the computer.",
            "{voters} would hand the seat of {player} to the computer.",
            count,
            voters=who,
            player=player,
        )
    return tr_n(
        "{voters} would hand the seat of {player} to {newcomer}.",
        "{voters} would hand the seat of {player} to {newcomer}.",
        count,
        voters=who,
        player=player,
        newcomer=names.user(motion.to),
    )


async def _board(tables: Tables, table: VenedigTable, since: int) -> Picture:
    """It outlines what changed after revision `since`: at least a turn, and at most a round."""
    view = rules.view(table.position, None).but(resigned=_out_of_the_race(table))
    if table.claimed:
        view = view.but(phase=Over(exhausted=None))
    previous = view.turn if table.finished else view.turn - 1
    since = min(max(since, table.turn_began(view.turn - view.players)), table.turn_began(previous))
    before = story.before(view, await tables.log(table, VenedigEntry, since))
    return await render_thread.draw(pictures.board, view, Names(table).drawn(), before)


def _replay(table_id: str, record: Record) -> Picture | None:
    try:
        return replay(record.turns(), record.names)
    except IllegalAction:
        log.info("Table %s: no replay, as a rule was corrected during the game", table_id)
        return None


def _by_rank(table: VenedigTable) -> list[int]:
    out, gondolas = _out_of_the_race(table), table.position.gondolas
    return sorted(range(len(gondolas)), key=lambda seat: (seat in out, -gondolas[seat]))


def _out_of_the_race(table: VenedigTable) -> tuple[int, ...]:
    """Until the end, a player can still make up for what the computer has played."""
    return tuple(seat for seat in table.forfeited if table.finished or table.seats[seat].left)


def _log_button(table: VenedigTable) -> Button:
    return button(tr("Log"), custom_id(ids.LOG, table.id))
