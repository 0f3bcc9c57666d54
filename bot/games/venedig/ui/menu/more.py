"""The More menu: the board as text, and seats that change hands."""

from discord import ButtonStyle

from bot.games.venedig import absence
from bot.games.venedig.seats import END
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.games.venedig.ui import ids, words
from bot.games.venedig.ui.menu import auto_place
from bot.games.venedig.ui.messages import story
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.review.turns import look_back
from bot.games.venedig.ui.turn import next_game
from bot.games.venedig.ui.turn.panel import Panel
from bot.tables import motions
from bot.tables.people import preferences
from bot.tables.table import Person, Refusal
from bot.ui.click import Click
from bot.ui.confirming import confirmed
from bot.ui.pager import Pager
from bot.ui.routes import route
from bot.ui.screen import Screen, button, danger
from bot.ui.shared_commands import help
from bot.ui.text import pages, plain, when
from engine.language import tr
from engine.venedig import rules
from render.venedig.describe import describe

_PAGE = 1800
_COMPUTER = 0


@route(ids.MORE)
async def more(click: Click) -> None:
    await _show_menu(click, await click.load(VenedigTable))


async def _show_menu(click: Click, table: VenedigTable) -> None:
    table.require_open()
    screen = Screen("### " + tr("The {table} table", table=table.name), colour=words.COLOUR)
    screen.buttons(
        button(tr("Board as text"), board_as_text(table.id)),
        button(tr("Earlier boards"), look_back(table.id)),
        button(tr("Rules"), help.topic("", "venedig")),
    )
    seat = table.seat_of(click.user)
    if (own := absence.stood_in_for(table, click.user)) is not None:
        screen.buttons(
            button(tr("Take my seat back"), reclaim(table.id), ButtonStyle.success),
            button(tr("Withdraw my offer"), withdraw_offer(table.id))
            if table.seats[own].offered_to
            else None,
            danger(tr("Resign"), resign(table.id)),
        )
    if absence.claimant(table) == click.user:
        claim = button(tr("Claim the win"), claim_win(table.id))
        screen.text_beside(tr("All your rivals are out of the game."), claim)
    if seat is not None:
        screen.buttons(button(tr("Place it for me"), auto_place.menu(table.id)))
    if click.user in table.voters or click.caller.moderator:
        await _add_absentee(click, screen, table)
        _add_exits(click, screen.rule(), table, seat)
    await click.show(screen)


async def _add_absentee(click: Click, screen: Screen, table: VenedigTable) -> None:
    seat, user = table.awaited, table.awaited_user
    if seat is None or user is None or user == click.user:
        return
    if not absence.may_hand_on(table, click.caller):
        return
    names, now = Names(table), click.services.now()
    away = (await preferences.load(click.services.store, user)).away_until
    note = tr("They are away until {date}.", date=when(away, "f")) if away and away > now else ""
    player = names.name(seat)
    if absence.absent_seat(table, now) is None:
        # Translators: {when} is like "in 3 hours".
        waiting = tr(
            "Unless {player} moves, the seat can pass on {when}.",
            player=player,
            when=when(absence.passes_at(table, now)),
        )
        screen.rule().text(words.sentences(waiting, note))
        return
    overdue = tr("**{player} is overdue.**", player=player)
    who = tr("The host, a moderator or most of the other players can hand the seat on.")
    effect = tr("If it passes on, the game is unrated. It can be taken back from the computer.")
    screen.rule().text(words.sentences(overdue, note, "" if table.deadline else who, effect))
    screen.buttons(button(tr("Let the computer stand in"), hand_over(table.id, seat, _COMPUTER)))
    if not table.must_finish:
        screen.user_select(offer(table.id, seat), tr("Offer their seat to…"))
    for motion in table.motions:
        if motion.seat == seat and motion.to is not None:
            agree = button(tr("Agree"), hand_over(table.id, seat, motion.to))
            proposal = tr(
                "Others would hand the seat of {player} to {newcomer}.",
                player=player,
                newcomer=names.user(motion.to),
            )
            screen.text_beside(proposal, agree)


def _add_exits(click: Click, screen: Screen, table: VenedigTable, seat: int | None) -> None:
    backing = click.user in motions.backers(table, END)
    ending = (
        danger(tr("End the game"), end(table.id))
        if click.caller.moderator or not table.must_finish
        else None,
        button(tr("Play on after all"), play_on(table.id)) if backing else None,
    )
    if seat is None:
        screen.buttons(*ending)
        return
    screen.text(tr("**Have to go?** Your seat can carry on without you."))
    if table.seats[seat].offered_to:
        screen.buttons(button(tr("Withdraw my offer"), withdraw_offer(table.id)))
    elif not table.must_finish:
        screen.user_select(offer(table.id, seat), tr("Offer my seat to…"))
    screen.buttons(
        danger(tr("Hand to computer"), step_out(table.id)),
        danger(tr("Resign"), resign(table.id)),
        *ending,
    )


@route("board text")
async def board_as_text(click: Click) -> None:
    table = await click.load(VenedigTable)
    names = [seat.shown_name for seat in table.seats]
    described = plain(describe(rules.view(table.position, None), names))
    for sheet in pages(described.splitlines(), 2 * _PAGE):
        await click.tell(Screen(sheet))


@route(ids.LOG)
async def log(click: Click, page: int | None = None) -> None:
    table = await click.load(VenedigTable)
    entries = await click.services.tables.log(table, VenedigEntry)
    sheets = pages(story.tell(entries, table.position, Names(table)), _PAGE)
    if not sheets:
        raise Refusal(tr("Nothing has happened yet."))
    pager = Pager(sheets, page or len(sheets), lambda number: log(table.id, number), counted_from=1)
    title = tr("Log · page {page} of {pages}", page=pager.number, pages=pager.count)
    screen = Screen(f"### {title}").text(*pager.items)
    screen.buttons(pager.previous(tr("Earlier")), pager.next(tr("Later")))
    await click.show(screen.buttons(button(tr("Earlier boards"), look_back(table.id))))


@route(ids.NEXT_GAME)
async def open_next_game(click: Click) -> None:
    if not (waiting := await next_game.waiting(click)):
        raise Refusal(tr("No game in this server waits for you."))
    table = waiting[0]
    click.table_id = table.id
    await Panel(click, table).show(news="🛶 " + tr("The {table} table", table=table.name))


@route("hand over")
async def hand_over(click: Click, seat: int, to: int) -> None:
    await _hand_over(click, seat, to or None)


@route("offer seat")
async def offer(click: Click, seat: int) -> None:
    if (invitee := click.chosen_person) is None:
        raise Refusal(tr("That is a bot. Pick a person, or hand the seat to my computer player."))
    await _hand_over(click, seat, invitee.id, invitee)


async def _hand_over(click: Click, seat: int, to: int | None, *named: Person) -> None:
    def edit(table: VenedigTable, now: float) -> VenedigTable:
        return absence.hand_over(table.with_bystanders(*named), click.caller, seat, to, now)

    table = await click.change(VenedigTable, edit)
    if not table.is_open:
        news = tr("All who still play had voted to end the game, so it has ended.")
    elif to is not None and table.seats[seat].offered_to == to:
        news = tr("The seat is on offer to {player}.", player=Names(table).user(to))
    elif table.seats[seat].level:
        news = tr("The computer stands in.")
    else:
        news = tr("Your voice is counted. It takes most of the other players.")
    await click.show(Screen(news))


@route("withdraw offer")
async def withdraw_offer(click: Click) -> None:
    table = await click.change(
        VenedigTable, lambda table, _: absence.withdraw_offer(table, click.user)
    )
    await _show_menu(click, table)


@route(ids.ACCEPT_SEAT)
async def accept_seat(click: Click) -> None:
    table = await click.change(
        VenedigTable, lambda table, now: absence.accept(table, click.caller.person, now)
    )
    await Panel(click, table).show_hand("🪑 " + tr("The seat is yours."))


@route(ids.DECLINE_SEAT)
async def decline_seat(click: Click) -> None:
    await click.change(VenedigTable, lambda table, _: absence.decline(table, click.caller.person))
    await click.show(Screen(tr("You have declined the seat.")))


@route(ids.CLAIM_WIN)
async def claim_win(click: Click) -> None:
    def edit(table: VenedigTable, now: float) -> VenedigTable:
        return absence.claim_win(table, click.user, now)

    edit(await click.load(VenedigTable), click.services.now())  # refuse before asking
    if await confirmed(click, tr("End the game now, as its winner?"), tr("Claim the win")):
        await click.change(VenedigTable, edit)
        await click.show(Screen(tr("You have won.")))


@route(ids.RECLAIM)
async def reclaim(click: Click) -> None:
    table = await click.change(
        VenedigTable, lambda table, now: absence.reclaim(table, click.user, now)
    )
    await Panel(click, table).show_hand("🪑 " + tr("Welcome back."))


@route("step out")
async def step_out(click: Click) -> None:
    table = await click.load(VenedigTable)
    seat = table.require_seat(click.user)
    question = tr("Let the computer play for you? You can take your seat back under More.")
    if invitee := table.seats[seat].offered_to:
        question += " " + tr(
            "If {player} accepts your offer first, the seat is theirs.",
            player=Names(table).user(invitee),
        )
    if table.must_finish:
        question += " " + tr("If it plays more than half of your game, you earn no points.")
    if not absence.hand_over(table, click.caller, seat, None, click.services.now()).is_open:
        question = tr("The others have voted to end the game. If you step out, it ends at once.")
    if await confirmed(click, question, tr("Hand it over")):
        await _hand_over(click, seat, None)


@route("resign")
async def resign(click: Click) -> None:
    question = _resigning(await click.load(VenedigTable), click.user, click.services.now())
    if await confirmed(click, question, tr("Resign")):
        await click.change(VenedigTable, lambda table, now: absence.resign(table, click.user, now))
        await click.show(Screen(tr("You have resigned.")))


def _resigning(table: VenedigTable, user: int, now: float) -> str:
    """The question, which says what resigning would do."""
    after = absence.resign(table, user, now)
    if absence.claimant(table) == user:
        return tr(
            "Resign for good? All your rivals are out of the game, "
            "so you can claim the win instead."
        )
    if not after.is_open:
        return tr("Resign for good? The game then ends without a result.")
    if after.deserted:
        return tr("Resign for good? You come last, and the game waits for someone to come back.")
    return tr("Resign for good? You come last, and the computer plays your seat on.")


@route("end")
async def end(click: Click) -> None:
    def edit(table: VenedigTable, now: float) -> VenedigTable:
        return absence.end(table, click.caller, now)

    after = edit(await click.load(VenedigTable), click.services.now())
    if not after.is_open:
        question = tr("End this game without a result? It ends at once.")
    elif after.deadline:
        question = tr("End this game without a result? It ends when the others agree.")
    else:
        question = tr(
            "End this game without a result? It ends when the others agree. If the last one to "
            "answer becomes overdue, press **End the game** again to end it without them."
        )
    if await confirmed(click, question, tr("End it")):
        table = await click.change(VenedigTable, edit)
        asked = tr("The others have been asked.")
        await click.show(Screen(asked if table.is_open else tr("The game has ended.")))


@route("play on")
async def play_on(click: Click) -> None:
    table = await click.change(
        VenedigTable, lambda table, _: motions.withdraw(table, click.user, END)
    )
    await _show_menu(click, table)
