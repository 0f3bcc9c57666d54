"""How the daily puzzle's screens show a day, its card, a result and a day's times."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_skeleton

from bot.games.sanmarco.daily.goes import RECENT_DAYS, Go
from bot.games.sanmarco.daily.puzzles import Puzzle
from bot.store import Store
from bot.tables.people import nicknames
from bot.ui.people import name_among
from bot.ui.routes import custom_id
from engine.language import current, locale, mark, tr, tr_n
from engine.sanmarco.cards import Card, with_panel
from engine.sanmarco.deduction.alone import DEDUCTIONS
from engine.sanmarco.deduction.board import PANEL, Deduction

# The route of a day's first screen.
OPEN = "daily"

_LEVELS = {"easy": mark("Easy"), "normal": mark("Normal"), "hard": mark("Hard")}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_LISTED = 15


def link(day: date | None = None) -> str:
    """Without a day, it leads to the puzzle of the day on which it is pressed."""
    return custom_id(OPEN, "", day)


def day_name(day: date) -> str:
    return format_skeleton("MMMMEEEEd", day, locale=locale())


def title(puzzle: Puzzle) -> str:
    return tr(DEDUCTIONS[puzzle.kind].name)


def card(puzzle: Puzzle, marked: Deduction) -> Card:
    blank = Card(kind="shield", title=title(puzzle), language=current(), theme="acqua")
    return with_panel(blank, marked, PANEL, current())


def heading(day: date, puzzle: Puzzle) -> str:
    top = tr("Daily puzzle · {day}", day=day_name(day))
    return f"### 🧩 {top}\n**{title(puzzle)}** · {tr(_LEVELS[puzzle.level])}"


def result(go: Go) -> str:
    """The total, and the penalties that are in it."""
    hours, rest = divmod(go.total, 3600)
    minutes, seconds = divmod(rest, 60)
    total = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return " · ".join([f"**{total}**", *penalties(go)])


def why_unranked(go: Go) -> str:
    if not go.in_doubt:
        return tr("This day is over, so your time is not ranked.")
    return tr(
        "Your time is not ranked: a go at this puzzle was deleted with its player’s data, and I "
        "cannot tell whose. So it ranks only those with a ranked go in the {days} days before.",
        days=RECENT_DAYS,
    )


def penalties(go: Go) -> list[str]:
    clues = tr_n("{count} clue", "{count} clues", len(go.clues))
    wrong = tr_n("{count} wrong answer", "{count} wrong answers", len(go.wrong))
    return [clues] * bool(go.clues) + [wrong] * bool(go.wrong)


async def times(
    store: Store, guild: int, ranking: Sequence[tuple[int, Go]], reader: int | None = None
) -> list[str]:
    """A line for each of the fastest, and for the reader. Equal times share a place."""
    people, lines = await nicknames.in_server(store, guild), []
    totals = [go.total for _, go in ranking]
    for index, (user, go) in enumerate(ranking):
        if index < _MOST_LISTED or user == reader:
            place = totals.index(go.total) + 1
            sign = _MEDALS.get(place, f"{place}\\.")
            lines.append(f"{sign} {name_among(people, user)} · {result(go)}")
    return [*lines, *_more(len(ranking) - len(lines))]


async def solvers(store: Store, guild: int, ranking: Sequence[tuple[int, Go]]) -> str:
    people = await nicknames.in_server(store, guild)
    names = [name_among(people, user) for user, _ in ranking[:_MOST_LISTED]]
    return " · ".join([*names, *_more(len(ranking) - len(names))])


def _more(count: int) -> list[str]:
    return [tr("and {count} more", count=count)] if count else []
