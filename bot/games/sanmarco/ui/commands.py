"""/sanmarco: a new lobby, and the typed way to do what the buttons do."""

from typing import cast

from discord import Attachment, app_commands

from bot import times
from bot.games.sanmarco import cases
from bot.games.sanmarco.event.event import FEWEST_TEAMS, MOST_TEAMS, Event
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.timer import TimerTable
from bot.games.sanmarco.ui import presenter, words
from bot.games.sanmarco.ui.cards import browser
from bot.games.sanmarco.ui.daily import playing
from bot.games.sanmarco.ui.event import repeating
from bot.games.sanmarco.ui.lobby import case_list, reserving, start_times
from bot.games.sanmarco.ui.messages import status
from bot.games.sanmarco.ui.solving import answering, clues
from bot.games.sanmarco.ui.solving.puzzle_choice import table_in_play
from bot.games.sanmarco.ui.writing import editing
from bot.tables.competitions.repeats import Every
from bot.ui import languages, lobby
from bot.ui.click import Choices, Click, Typed
from bot.ui.competitions import signup
from bot.ui.dispatch import served
from bot.ui.finding import TABLE_HINT, find_table, suggesting, table_choices, value_of
from bot.ui.text import clipped
from engine.language import mark
from engine.sanmarco.letters import folded
from engine.sanmarco.view import PuzzleView

_CHOICE_LIMIT = 100
_PUZZLE_HINT = mark("An open puzzle's name")

sanmarco = app_commands.Group(name="sanmarco", description=mark("An escape room for a team"))


@sanmarco.command(description=mark("Open a lobby in this channel"))
@app_commands.describe(
    case=mark("Built in: full, short, arsenale, carnival or acqua. Or one of this server's own"),
    seed=mark("Any text. The same seed, case and language give teams the same puzzles to race"),
    thread=mark("Play in a private thread, as nights usually do. False plays in the open"),
    start=mark("When it starts by itself, such as 20:30, fri 8pm or in 2h"),
    language=languages.HINT,
)
@app_commands.choices(language=languages.choices())
@served
async def new(
    click: Click,
    case: Typed = cases.DEFAULT,
    seed: Typed | None = None,
    thread: bool | None = None,
    start: Typed | None = None,
    language: str | None = None,
) -> None:
    found = await _typed_case(click, case)
    if seed and not found.imported:
        # Anyone can read a command's options off its public answer.
        click.promise_answer()
    await lobby.open_lobby(
        click,
        SanMarcoTable,
        case=found.name,
        minutes=found.minutes,
        chosen_seed=None if found.imported else (seed or "").strip() or None,
        thread=thread,
        language=language,
        starts_at=await start_times.read(click, start) if start else None,
    )
    await start_times.name_borrowed_zone(click, start)


@sanmarco.command(description=mark("For organisers: rival teams race through the same case"))
@app_commands.describe(
    case=mark("The case that every team plays"),
    teams=mark("How many teams. Otherwise about four people make one"),
    start=mark("When it begins, such as fri 8pm. Everyone is reminded an hour before"),
    language=languages.HINT,
    repeat=mark("The next sign-up opens by itself, for the same weekday and time of day"),
)
@app_commands.choices(
    repeat=[
        app_commands.Choice(name=mark("weekly"), value="weekly"),
        app_commands.Choice(name=mark("monthly"), value="monthly"),
    ]
)
@app_commands.choices(language=languages.choices())
@served
async def event(
    click: Click,
    case: Typed = cases.DEFAULT,
    teams: app_commands.Range[int, FEWEST_TEAMS, MOST_TEAMS] | None = None,
    start: Typed | None = None,
    language: str | None = None,
    repeat: str | None = None,
) -> None:
    await signup.require_organiser(click)
    found = await _typed_case(click, case)
    if start and times.first_of_weekly(start):
        repeat = repeat or "weekly"
    weekly = repeat == "weekly"
    starts_at = await start_times.read(click, start, may_be_weekly=weekly) if start else None
    await signup.open_signup(
        click,
        Event,
        case=found.name,
        minutes=found.minutes,
        team_count=teams,
        language=language,
        starts_at=starts_at,
        repeat=await repeating.typed(click, cast("Every", repeat), starts_at) if repeat else None,
    )
    await reserving.clear_the_way(click)
    await start_times.name_borrowed_zone(click, start, repeats=bool(repeat))


async def _typed_case(click: Click, typed: str) -> cases.PlayableCase:
    playable = await cases.playable(click.services.store, click.guild)
    # A built-in case's translated name counts too, unless another case is really called so.
    names = {words.case_name(case.name).casefold(): case.key for case in playable}
    names |= {case.name.casefold(): case.key for case in playable}
    typed = names.get(typed.strip().casefold()) or value_of(typed, _case_choices(playable))
    with times.typed_in("case"):
        found = await cases.find(click.services.store, click.guild, typed)
    await reserving.require_free(click, found.name)
    return found


@sanmarco.command(
    name="answer", description=mark("Answer a puzzle. A wrong answer costs 5 minutes")
)
@app_commands.describe(
    puzzle=_PUZZLE_HINT,
    answer=mark("Three letters in any order, or the last puzzle's word"),
    table=TABLE_HINT,
)
@served
async def answer_command(
    click: Click, puzzle: Typed, answer: Typed, table: Typed | None = None
) -> None:
    found = await find_table(click, SanMarcoTable, table)
    await answering.submit(click, _typed_puzzle(found, puzzle).id, answer)


@sanmarco.command(description=mark("Ask for a puzzle's next clue, which costs 1 minute"))
@app_commands.describe(puzzle=_PUZZLE_HINT, table=TABLE_HINT)
@served
async def clue(click: Click, puzzle: Typed, table: Typed | None = None) -> None:
    found = await find_table(click, SanMarcoTable, table)
    await clues.show_offer(click, await table_in_play(click), _typed_puzzle(found, puzzle).id)


@sanmarco.command(description=mark("Read the turned cards, in private"))
@app_commands.describe(table=TABLE_HINT)
@served
async def cards(click: Click, table: Typed | None = None) -> None:
    await find_table(click, SanMarcoTable, table)
    await browser.cards.handler(click)


@sanmarco.command(name="status", description=mark("The clock, the open puzzles and the buttons"))
@app_commands.describe(table=TABLE_HINT)
@served
async def status_command(click: Click, table: Typed | None = None) -> None:
    found = await find_table(click, SanMarcoTable, table)
    await click.show(status.screen(found, click.services.now()))


@sanmarco.command(description=mark("Today’s puzzle, in private: a few minutes of logic"))
@served
async def daily(click: Click) -> None:
    await playing.open_day.handler(click, None)


@sanmarco.command(description=mark("Write an escape room of your own, in private"))
@served
async def write(click: Click) -> None:
    await editing.write.handler(click)


@sanmarco.command(
    name="import", description=mark("Add your own case to this server, or replace one")
)
@app_commands.describe(file=mark("A zip of case.toml and its pictures, or case.toml alone"))
@served
async def import_command(click: Click, file: Attachment) -> None:
    await case_list.import_case(click, file)


@sanmarco.command(
    name="cases", description=mark("List, play or remove this server's imported cases")
)
@served
async def cases_command(click: Click) -> None:
    await case_list.page.handler(click, 0)


@sanmarco.command(description=mark("The clock, penalties and notebook for the boxed game"))
@served
async def timer(click: Click) -> None:
    await lobby.open_lobby(click, TimerTable)


@new.autocomplete("case")
@event.autocomplete("case")
@suggesting
async def _cases(click: Click, text: str) -> Choices:
    known = await cases.playable(click.services.store, click.guild)
    return [one for one in _case_choices(known) if folded(text) in folded(one.value)]


def _case_choices(known: list[cases.PlayableCase]) -> Choices:
    labels = (clipped(presenter.case_label(case), _CHOICE_LIMIT) for case in known)
    return [
        app_commands.Choice(name=label, value=case.name)
        for label, case in zip(labels, known, strict=True)
    ]


@answer_command.autocomplete("puzzle")
@clue.autocomplete("puzzle")
@suggesting
async def _puzzles(click: Click, text: str) -> Choices:
    table = await find_table(click, SanMarcoTable, click.interaction.namespace.table)
    fitting = (p for p in table.view.open_puzzles if folded(text) in folded(p.name))
    return [app_commands.Choice(name=_choice_text(p), value=_choice_text(p)) for p in fitting]


@answer_command.autocomplete("table")
@clue.autocomplete("table")
@cards.autocomplete("table")
@status_command.autocomplete("table")
@suggesting
async def _tables(click: Click, text: str) -> Choices:
    return await table_choices(click, SanMarcoTable, text)


def _choice_text(puzzle: PuzzleView) -> str:
    """The puzzle's name as autocomplete gives it. A shortened name gets a number, to be unique."""
    if clipped(puzzle.name, _CHOICE_LIMIT) == puzzle.name:
        return puzzle.name
    return clipped(f"{puzzle.id + 1}. {puzzle.name}", _CHOICE_LIMIT)


def _typed_puzzle(table: SanMarcoTable, typed: str) -> PuzzleView:
    view = table.view
    return next((p for p in view.puzzles if _choice_text(p) == typed), None) or view.puzzle_named(
        typed
    )
