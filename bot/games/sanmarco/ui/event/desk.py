"""The organiser's private desk. Only a game master, who is on no team, sees its secrets."""

from collections.abc import Callable
from functools import partial

from discord import ButtonStyle, ui

from bot.games.sanmarco.event import edits
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.team import remove
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.event import scoreboard
from bot.tables.table import Refusal
from bot.tables.tables import Gone
from bot.ui.click import Click
from bot.ui.confirming import confirmed
from bot.ui.pager import Pager
from bot.ui.people import name_of
from bot.ui.routes import route
from bot.ui.screen import Screen, button, danger
from bot.ui.text import pages
from engine.language import tr

_LONGEST_HINT = 500
_GUESSES = 300


@route(scoreboard.DESK)
async def desk(click: Click) -> None:
    await click.check_organiser()
    await _show_desk(click, await click.load(Event))


async def _show_desk(click: Click, event: Event) -> None:
    event.require_host(click.caller)
    screen = Screen(colour=words.COLOUR).text(
        "### " + tr("The organiser’s desk"),
        *(
            f"**{scoreboard.team_name(t)}** · {scoreboard.progress(event, t)}"
            for t in event.fixtures
        ),
    )
    if event.team_of(click.user) is None:
        note = tr("As game master, open a team or the answers. After that you cannot join a team.")
        screen.text(f"-# {note}").buttons(
            *(button(scoreboard.team_name(t), room(event.id, t.number, 0)) for t in event.fixtures),
            button(tr("Answers"), answers(event.id, 0)),
        )
    screen.user_select(take_out(event.id), tr("Take an absent player out…"))
    playing = [t for t in event.fixtures if not (t.over or t.stopped)]
    if choices := [(str(t.number), scoreboard.team_name(t)) for t in playing]:
        screen.select(ask_to_stop(event.id), tr("Stop one team…"), choices)
    label = tr("Resume every room") if event.paused else tr("Pause every room")
    await click.show(
        screen.buttons(
            button(tr("Refresh"), desk(event.id), ButtonStyle.primary),
            button(label, pause(event.id, not event.paused)),
            danger(tr("End the event"), end(event.id)),
        )
    )


@route("event pause")
async def pause(click: Click, paused: bool) -> None:
    await _change(click, lambda event, now: edits.set_paused(event, click.caller, paused, now))


@route("event take out")
async def take_out(click: Click) -> None:
    """Their private cards and the host's role pass on. It asks nothing, as they can join again."""
    await click.check_organiser()
    event, user = await click.load(Event), int(click.chosen)
    event.require_host(click.caller)
    own = event.team_of(user)
    if own is None:
        raise Refusal(tr("That person has not joined the event."))
    if own.place is None:
        raise Refusal(tr("That room is not open yet."))
    click.table_id = event.table_id(own)
    await click.change(SanMarcoTable, lambda one, now: remove(one, click.caller, user, now))
    done = tr(
        "{player} is out of their room, and can come back with Join on the scoreboard.",
        player=name_of(event, user),
    )
    await click.show(Screen(done).buttons(button(tr("Back"), desk(event.id), ButtonStyle.primary)))


@route("event ask stop")
async def ask_to_stop(click: Click) -> None:
    await click.check_organiser()
    event, number = await click.load(Event), int(click.chosen)
    edits.stop_team(event, click.caller, number)  # refuse before asking
    question = tr(
        "Stop team {letter}? Its night ends where it is, and cannot go on.",
        letter=event.fixtures[number].letter,
    )
    await click.show(
        Screen(question).buttons(
            danger(tr("Stop it"), stop(event.id, number)),
            button(tr("Never mind"), desk(event.id), ButtonStyle.primary),
        )
    )


@route("event stop")
async def stop(click: Click, number: int) -> None:
    await _change(click, lambda event, _: edits.stop_team(event, click.caller, number))


@route("event end")
async def end(click: Click) -> None:
    def close(event: Event, now: float) -> Event:
        event.require_host(click.caller)
        return event.but(closed="ended", waiting_since=now)

    await click.check_organiser()
    close(await click.load(Event), click.services.now())  # refuse before asking
    question = tr("End the event? Every team that is still playing stops where it is.")
    if await confirmed(click, question, tr("End it")):
        await click.change(Event, close)
        await click.show(Screen(tr("The event has ended. The podium follows in the channel.")))


@route("event room")
async def room(click: Click, number: int, page: int) -> None:
    event = await _as_game_master(click)
    team = event.fixtures[number]
    try:
        table = await click.services.tables.load(event.table_id(team), SanMarcoTable)
    except Gone:
        raise Refusal(tr("That room is not open yet.")) from None
    played = words.minutes(table.clock.played(click.services.now()))
    lines = [
        f"### {scoreboard.team_name(team)}",
        scoreboard.progress(event, team) + " · " + tr("{minutes} min played", minutes=played),
    ]
    for puzzle in table.view.open_puzzles:
        answer = words.title(table.position.puzzle(puzzle.id).answer)
        lines.append(
            f"🛡️ {words.title(puzzle.name)}: ||{answer}||"
            + f" · 💡 {len(puzzle.clues)}" * bool(puzzle.clues)
        )
        if puzzle.wrong_guesses:
            lines.append(f"-# ❌ {words.excerpt(', '.join(puzzle.wrong_guesses[::-1]), _GUESSES)}")
    lines += [f"✅ {words.title(puzzle.name)}" for puzzle in table.view.notebook]
    pager = Pager(pages(lines, words.PAGE), page, partial(room, event.id, number))
    send = button(tr("Send a free hint"), ask_hint(event.id, number), ButtonStyle.primary)
    await click.show(
        Screen(pager.items[0], colour=words.COLOUR).buttons(
            None if team.over else send,
            pager.previous(),
            pager.next(),
            button(tr("Back"), desk(event.id)),
        )
    )


@route("event answers")
async def answers(click: Click, page: int) -> None:
    event = await _as_game_master(click)
    assert event.deal is not None
    lines = []
    for puzzle in event.deal.puzzles:
        lines.append(f"### {words.title(puzzle.name)}: {words.title(puzzle.answer)}")
        lines += (line for clue in puzzle.clues for line in words.lines(f"💡 {clue}"))
    pager = Pager(pages(lines, words.PAGE), page, partial(answers, event.id))
    back = button(tr("Back"), desk(event.id))
    await click.show(
        Screen(pager.items[0], colour=words.CLUE).buttons(pager.previous(), pager.next(), back)
    )


@route("event ask hint")
async def ask_hint(click: Click, number: int) -> None:
    team = (await _as_game_master(click)).fixtures[number]
    form = ui.Modal(title=scoreboard.team_name(team), custom_id=hint(click.table_id, team.number))
    box = ui.TextInput[ui.Modal](custom_id="hint", max_length=_LONGEST_HINT)
    note = tr("It costs no time, and is counted on the scoreboard.")
    await click.ask(form.add_item(ui.Label(text=tr("Your hint"), description=note, component=box)))


@route("event hint")
async def hint(click: Click, number: int) -> None:
    await _change(click, lambda one, _: edits.hint(one, click.caller, number, click.field("hint")))


async def _change(click: Click, edit: Callable[[Event, float], Event]) -> None:
    await click.check_organiser()
    await _show_desk(click, await click.change(Event, edit))


async def _as_game_master(click: Click) -> Event:
    await click.check_organiser()
    return await click.change(Event, lambda event, _: edits.as_game_master(event, click.caller))
