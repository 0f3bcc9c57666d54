"""The buttons under a league's standings: for its players, and for its organisers."""

from functools import partial

from discord import ButtonStyle

from bot.games.venedig.league import season
from bot.games.venedig.league.table import Closing, League, LeagueFixture
from bot.games.venedig.ui.league import words
from bot.games.venedig.ui.words import COLOUR
from bot.tables.table import Refusal, Table
from bot.ui.click import Click
from bot.ui.confirming import conclude, confirmed
from bot.ui.pager import Pager
from bot.ui.people import name_of
from bot.ui.routes import route
from bot.ui.screen import SELECT_LIMIT, Button, Screen, button, danger
from bot.ui.text import name, names_within, pages
from engine.language import listed, tr, tr_n

_PAGE_LENGTH = 1500


@route("league text")
async def as_text(click: Click, page: int) -> None:
    league = await click.load(League)
    text = pages(words.lines(league), _PAGE_LENGTH)
    pager = Pager(text, page, partial(as_text, league.id))
    screen = Screen(f"### 🏆 {words.progress(league)}", colour=COLOUR)
    await click.show(screen.text(*pager.items).buttons(*pager.buttons()))


@route("league table")
async def my_table(click: Click) -> None:
    """Whoever sits out after a missed deadline is told to press this, so it brings them back."""
    league = await click.load(League)
    if _sits_out(league, click.user):
        await come_back.handler(click)
    else:
        await click.show(await _my_screen(click, league))


def _sits_out(league: League, user: int) -> bool:
    has_rounds_left = league.is_open and league.round < league.rounds
    return has_rounds_left and league.seat_of(user) in league.missing


@route("league withdraw")
async def withdraw(click: Click) -> None:
    league = await click.load(League)
    if click.user not in league.players:
        await click.show(await _my_screen(click, league))
        return
    season.withdraw(league, click.user)  # refuse before asking
    question = tr(
        "Withdraw from this league? You give up your running game and your place in the "
        "standings, and you are not seated again."
    )
    if await confirmed(click, question, tr("Withdraw")):
        league = await click.change(League, lambda league, _: season.withdraw(league, click.user))
        await click.show(await _my_screen(click, league))


@route("league return")
async def come_back(click: Click) -> None:
    league = await click.change(League, lambda league, _: season.come_back(league, click.user))
    back = "✅ " + tr("You are back with your points, and are seated in any later round.")
    await click.show(Screen(back).text(*await _my_games(click, league)))


@route("league join")
async def join_late(click: Click) -> None:
    def join(league: League, _: float) -> League:
        joined = season.join_late(league, click.caller.person)
        return league if joined == league else joined

    if _sits_out(await click.load(League), click.user):
        await come_back.handler(click)
    else:
        await click.show(await _my_screen(click, await click.change(League, join)))


async def _my_screen(click: Click, league: League) -> Screen:
    user = click.user
    entrant = league.entrant_of(user)
    if not league.is_open:
        return Screen(tr("This league is over."))
    if entrant is None:
        return Screen(tr("You are not playing in this league, but you can watch any table."))
    if user in league.barred:
        return Screen(tr("An organiser has removed you from this league."))
    if league.seats[entrant].left:
        back = button(tr("Come back"), come_back(league.id))
        return Screen(tr("You have withdrawn from this league.")).buttons(back)
    games = await _my_games(click, league)
    screen = Screen().text(*games)
    if league.round == league.rounds:
        return screen if games else screen.text(tr("You have no more games in this season."))
    return screen if games else screen.text(tr("You are seated when the next round begins."))


async def _my_games(click: Click, league: League) -> list[str]:
    entrant = league.entrant_of(click.user)
    return [await _my_game(click, league, one) for one in league.running if entrant in one.entrants]


async def _my_game(click: Click, league: League, fixture: LeagueFixture) -> str:
    user, entrant = click.user, league.entrant_of(click.user)
    if fixture.place is None:
        return tr("Your table is being set up. I ping you when it is your turn.")
    table = await click.services.tables.read(league.table_id(fixture), Table)
    if user not in table.members:
        return tr("You have given up this round’s game, and are seated in any later round.")
    others = (name(league.seats[one].shown_name) for one in fixture.entrants if one != entrant)
    thread = f"<#{fixture.place}>"
    return tr("You play in {thread}, against {names}.", thread=thread, names=listed(others))


@route("league organise")
async def organise(click: Click) -> None:
    await _show_desk(click, await _as_organiser(click))


async def _as_organiser(click: Click) -> League:
    league = await click.load(League)
    if not league.is_open:
        raise Refusal(tr("This league is over."))
    await click.check_organiser()
    league.require_host(click.caller)
    return league


async def _show_desk(click: Click, league: League) -> None:
    running = [fixture for fixture in league.running if not fixture.closing]
    count = tr_n(
        "{count} table is still playing.", "{count} tables are still playing.", len(running)
    )
    screen = Screen(f"### 🏆 {words.progress(league)}", colour=COLOUR)
    screen.text(count, _missed_deadlines(league))
    if running:
        choices = [(fixture.label, _label(league, fixture)) for fixture in running[:SELECT_LIMIT]]
        screen.select(ask_to_close(league.id), tr("Close a table…"), choices)
    screen.user_select(ask_to_remove(league.id), tr("Remove a player…"))
    oldest = running[0].round if running else league.round
    whole_round = danger(tr("Close the round"), ask_to_close(league.id, str(oldest)))
    await click.show(
        screen.buttons(
            whole_round if running else None, danger(tr("End the league"), end(league.id))
        ).buttons(last_season_button(league))
    )


def last_season_button(league: League) -> Button | None:
    return danger(tr("Stop repeating"), last_season(league.id)) if league.repeats else None


@route("league last")
async def last_season(click: Click) -> None:
    await _as_organiser(click)
    question = tr("Stop repeating? This one still takes place, and no other follows.")
    if await confirmed(click, question, tr("Stop repeating")):
        await click.change(League, lambda league, _: season.stop_repeating(league, click.caller))
        await conclude(click, tr("No other season follows by itself."))


def _missed_deadlines(league: League) -> str:
    missed = [0] * len(league.seats)
    for fixture in league.fixtures:
        for entrant, count in zip(fixture.entrants, fixture.lapses, strict=False):
            missed[entrant] += count
    names = [f"{n}× {seat.shown_name}" for seat, n in zip(league.seats, missed, strict=True) if n]
    if not names:
        return tr("Nobody has missed a deadline.")
    return "⏰ " + tr("Missed deadlines this season: {names}", names=names_within(names, 2500))


def _label(league: League, fixture: LeagueFixture) -> str:
    names = (league.seats[entrant].shown_name for entrant in fixture.entrants)
    return f"{fixture.label} · {', '.join(names)}"


@route("league ask close")
async def ask_to_close(click: Click, target: str = "") -> None:
    """The target is a round's number. Without one, a table was picked from the menu."""
    league = await _as_organiser(click)
    target = target or click.chosen
    season.close(league, click.caller, _labels(league, target), "void")  # refuse before asking
    if target.isdecimal():
        question = tr("Close every game of round {number} that is still running?", number=target)
    else:
        table = f"{league.name} {target}"
        question = tr("Close the {table} table?", table=table)
    how = tr(
        "Give points as the gondolas stand now, or give none. A game in which someone has not "
        "moved yet gives none either way. This cannot be undone."
    )
    await click.show(
        Screen(f"{question} {how}")
        .buttons(
            danger(tr("Close with points"), close(league.id, target, "scored")),
            danger(tr("Close without points"), close(league.id, target, "void")),
        )
        .buttons(_never_mind(league))
    )


@route("league close")
async def close(click: Click, target: str, how: Closing) -> None:
    await click.check_organiser()
    await click.change(
        League, lambda league, _: season.close(league, click.caller, _labels(league, target), how)
    )
    await _done(click, tr("It is closed. The standings follow in a moment."))


def _labels(league: League, target: str) -> list[str]:
    return [one.label for one in league.fixtures if target in (one.label, str(one.round))]


@route("league ask remove")
async def ask_to_remove(click: Click) -> None:
    league, user = await _as_organiser(click), int(click.chosen)
    season.remove(league, click.caller, user)  # refuse before asking
    question = tr(
        "Remove {player} from the league? They lose their running game, and cannot come back.",
        player=name_of(league, user),
    )
    yes = danger(tr("Remove"), remove(league.id, user))
    await click.show(Screen(question).buttons(yes, _never_mind(league)))


@route("league remove")
async def remove(click: Click, user: int) -> None:
    await click.check_organiser()
    league = await click.change(League, lambda league, _: season.remove(league, click.caller, user))
    await _done(click, tr("{player} is no longer in the league.", player=name_of(league, user)))


@route("league end")
async def end(click: Click) -> None:
    league = await _as_organiser(click)
    season.end(league, click.caller)  # refuse before asking
    question = tr("End this league and all its running games, with no podium?")
    if league.repeats:
        question += " " + tr("No other season follows by itself.")
    if await confirmed(click, question, tr("End the league")):
        await click.change(League, lambda league, _: season.end(league, click.caller))
        await click.show(Screen(tr("This league is over.")))


async def _done(click: Click, news: str) -> None:
    back = button(tr("Organise"), organise(click.table_id), ButtonStyle.primary)
    await click.show(Screen(news).buttons(back))


def _never_mind(league: League) -> Button:
    return button(tr("Never mind"), organise(league.id), ButtonStyle.primary)
