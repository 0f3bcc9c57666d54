"""The clock's buttons, joining late, and the More menu with the host's controls."""

from typing import Literal

from discord import ButtonStyle

from bot.games.sanmarco import access, team
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, next_buttons, words
from bot.games.sanmarco.ui.lobby import reserving
from bot.games.sanmarco.ui.messages import status
from bot.games.sanmarco.ui.team import missing
from bot.tables import lobby, motions
from bot.tables.channel_state import ChannelState
from bot.ui.click import Click
from bot.ui.confirming import confirmed, never_mind
from bot.ui.lobby import add_bars
from bot.ui.people import name_of
from bot.ui.routes import custom_id, route
from bot.ui.screen import Screen, button, danger
from bot.ui.shared_commands import my_tables
from engine.language import mark, tr, tr_n
from engine.sanmarco.clock import CLUE_MINUTES

# By whether the caller may bar, and whether the room is locked.
_REMOVING = {
    (True, False): mark("Remove {player}? They can join again, unless you bar them."),
    (True, True): mark(
        "Remove {player}? They can join again if you unlock the room, unless you bar them."
    ),
    (False, False): mark("Remove {player}? They can join again."),
}


@route(ids.PAUSE)
async def pause(click: Click) -> None:
    table = await click.change(SanMarcoTable, lambda table, now: team.pause(table, click.user, now))
    await _refresh_private_status(click, table)


@route(ids.RESUME)
async def resume(click: Click) -> None:
    await reserving.require_playable(click)
    table = await click.change(
        SanMarcoTable, lambda table, now: team.resume(table, click.user, now)
    )
    await _refresh_private_status(click, table)


@route(ids.STATUS)
async def private_status(click: Click) -> None:
    table = await click.load(SanMarcoTable)
    access.require_status(table, click.user)
    await click.show(status.screen(table, click.services.now()))


async def _refresh_private_status(click: Click, table: SanMarcoTable) -> None:
    if click.on_private_message:
        await click.show(status.screen(table, click.services.now()))


@route(ids.JOIN_LATE)
async def join_late(click: Click) -> None:
    await reserving.require_playable(click)
    table = await click.change(
        SanMarcoTable, lambda table, now: team.join(table, click.caller.person, now)
    )
    thread = (await ChannelState.of(click.services.tables, table)).thread
    welcome = Screen(tr("You are on the team."))
    if thread and thread != click.interaction.channel_id:
        link = f"<#{thread}>"
        welcome.text(tr("The others are in {thread}.", thread=link))
    await click.tell(welcome.buttons(*next_buttons.buttons(table, click.user)))


@route(ids.MORE)
async def more(click: Click) -> None:
    await _show_menu(click, await click.load(SanMarcoTable))


async def _show_menu(click: Click, table: SanMarcoTable) -> None:
    table.require_open()
    playing, in_charge = click.user in table.players, table.is_run_by(click.caller)
    screen = Screen(colour=words.COLOUR)
    screen.text(
        "### " + tr("The {name} table", name=table.name),
        "👑 " + tr("{player} is the host.", player=name_of(table, table.host)),
    )
    screen.buttons(
        next_buttons.rules_button(table),
        button(tr("Post the status again"), my_tables.repost(table.id))
        if playing or in_charge
        else None,
        missing.offer_button(table, click.services.now(), click.user) if playing else None,
    )
    if in_charge:
        _add_host_controls(click, screen.rule(), table)
    if playing or in_charge:
        backing = click.user in motions.backers(table, motions.END)
        screen.rule().buttons(
            button(tr("Play on after all"), custom_id(ids.PLAY_ON, table.id)) if backing else None,
            danger(tr("Leave"), leave(table.id)) if playing and len(table.players) > 1 else None,
            danger(tr("Give up"), custom_id(ids.GIVE_UP, table.id)),
        )
    await click.show(screen)


def _add_host_controls(click: Click, screen: Screen, table: SanMarcoTable) -> None:
    locked, confirming = table.locked, table.position.confirming
    if not table.fixed_team:
        screen.text_beside(
            "🔒 " + tr("Nobody else can join.") if locked else "🔓 " + tr("Latecomers can join."),
            button(tr("Unlock") if locked else tr("Lock"), lock(table.id, not locked)),
        )
    screen.text_beside(
        confirming_line(confirming),
        button(tr("Turn off") if confirming else tr("Turn on"), confirm(table.id, not confirming)),
    )
    mates = [(str(s.player), s.name) for s in table.seats if s.player not in (None, click.user)]
    if mates:
        screen.select(pick_to_remove(table.id), tr("Remove a player…"), mates)
    add_bars(screen, table, lift_bars(table.id))


def confirming_line(on: bool) -> str:
    if on:
        return "💡 " + tr("A second player confirms each clue.")
    return "💡 " + tr("Anyone can turn a clue alone.")


@route("lock")
async def lock(click: Click, locked: bool) -> None:
    table = await click.change(
        SanMarcoTable, lambda table, _: team.lock(table, click.caller, locked)
    )
    await _show_menu(click, table)


@route("confirm clues")
async def confirm(click: Click, on: bool) -> None:
    table = await click.change(
        SanMarcoTable, lambda table, now: team.set_confirming(table, click.caller, on, now)
    )
    await _show_menu(click, table)


@route("pick teammate")
async def pick_to_remove(click: Click) -> None:
    table, user = await click.load(SanMarcoTable), int(click.chosen)
    team.remove(table, click.caller, user, click.services.now())  # refuse before asking
    may_bar, locked = team.may_bar(table, click.caller), table.locked and not table.fixed_team
    question = tr(_REMOVING[may_bar, locked], player=name_of(table, user))
    await click.show(
        Screen(question).buttons(
            button(tr("Remove"), remove(table.id, user, "no bar")),
            button(tr("Remove and bar"), remove(table.id, user)) if may_bar else None,
            button(tr("Never mind"), never_mind(table.id), ButtonStyle.primary),
        )
    )


@route("remove teammate")
async def remove(click: Click, user: int, mercy: Literal["no bar"] | None = None) -> None:
    bar = mercy is None
    table = await click.change(
        SanMarcoTable, lambda table, now: team.remove(table, click.caller, user, now, bar=bar)
    )
    await _show_menu(click, table)


@route("lift team bars")
async def lift_bars(click: Click) -> None:
    table = await click.change(SanMarcoTable, lambda table, _: lobby.lift_bars(table, click.caller))
    await _show_menu(click, table)


@route("leave team")
async def leave(click: Click) -> None:
    table = await click.load(SanMarcoTable)
    team.leave(table, click.user, click.services.now())  # refuse before asking
    question = tr("Leave the team? The others play on.")
    if any(shield.hand for shield in table.position.case.shields):
        question += " " + tr_n(
            "If you come back, private cards that went to them instead cost **{count} minute** "
            "for each puzzle.",
            "If you come back, private cards that went to them instead cost **{count} minutes** "
            "for each puzzle.",
            CLUE_MINUTES,
        )
    if await confirmed(click, question, tr("Leave")):
        table = await click.change(
            SanMarcoTable, lambda table, now: team.leave(table, click.user, now)
        )
        gone = Screen(tr("You have left the team."))
        await click.show(gone.buttons(*next_buttons.buttons(table, click.user)))
