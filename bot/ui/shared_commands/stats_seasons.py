"""Which season /stats is limited to."""

from datetime import UTC, datetime

from babel.dates import format_date
from discord import app_commands

from bot.tables import results
from bot.tables.competitions.competition import Competition
from bot.tables.competitions.seasons import Season
from bot.tables.people import hidden, nicknames
from bot.tables.table import Person, Refusal
from bot.ui.click import Choices, Click
from bot.ui.competitions.presenter import CompetitionPresenter
from bot.ui.finding import suggesting
from bot.ui.game import presenter_of
from engine.language import locale, tr, tr_n


@suggesting
async def choices(click: Click, typed: str) -> Choices:
    return [one for one in await _all(click) if typed.casefold() in one.name.casefold()]


async def find(click: Click, typed: str) -> str:
    """The id of the one season that was picked, or whose name holds what was typed."""
    wanted, offered = typed.strip().casefold(), await _all(click)
    found = [one for one in offered if wanted in _names(one)]
    found = found or [one for one in offered if wanted in one.name.casefold()]
    if not found:
        raise Refusal(tr("This server has no such season. Each league that has started is one."))
    if len(found) > 1:
        raise Refusal(tr("Several seasons fit that. Please pick one from the list."))
    return found[0].value


def _names(choice: app_commands.Choice[str]) -> tuple[str, ...]:
    """Its id, its label, and such as "season 2" and "2"."""
    label = choice.name.casefold()
    numbered = label.partition(" · ")[0]
    return choice.value, label, numbered, numbered.split()[-1]


async def lines(click: Click) -> list[str]:
    """The standings of the season that is the click's table."""
    competition = await nicknames.applied(click.services.store, await click.load(Competition))
    unlisted = await hidden.in_server(click.services.store, click.guild)
    nameless = (Person(id=user, name=tr("Hidden player"), username="") for user in unlisted)
    competition = nicknames.renamed(competition, *nameless)
    presenter = presenter_of(click.client, competition)
    assert isinstance(presenter, CompetitionPresenter)
    return presenter.season_lines(competition)


async def pointer(click: Click) -> str:
    """The line of plain /stats that leads to the seasons, if there are any."""
    if not (count := (await results.version(click.services.store, click.guild, Season)).size):
        return ""
    return "-# 🏆 " + tr_n(
        "This server has had {count} league season. For its standings, add `season` to /stats.",
        "This server has had {count} league seasons. For their standings, add `season` to /stats.",
        count,
    )


async def _all(click: Click) -> Choices:
    """Newest first."""
    seasons = await results.in_server(click.services.store, click.guild, Season)
    return [
        app_commands.Choice(name=_label(season, position), value=table_id)
        for position, (table_id, season) in enumerate(seasons.items(), 1)
    ][::-1]


def _label(season: Season, position: int) -> str:
    number = tr("Season {number}", number=season.number or position)
    return f"{number} · {season.name} · {_day(season.at)}"


def _day(instant: float) -> str:
    return format_date(datetime.fromtimestamp(instant, UTC), "short", locale())
