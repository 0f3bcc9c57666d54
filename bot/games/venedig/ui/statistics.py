"""Venedig's part of /stats."""

from bot.games.venedig.careers import head_to_heads
from bot.games.venedig.leaderboard import Leaderboard
from bot.games.venedig.results import Race, Standing
from bot.tables import results
from bot.tables.people import hidden, nicknames
from bot.tables.table import Person
from bot.tables.tables import Tables
from bot.ui.people import name_among
from engine.language import tr, tr_n

_LATEST = 10


async def lines(tables: Tables, guild: int) -> list[str]:
    board = await Leaderboard.of(tables.store, guild)
    unlisted = await hidden.in_server(tables.store, guild)
    ranked = [one for one in board.ratings.standings() if one.user not in unlisted]
    people = await board.people(tables, await nicknames.in_server(tables.store, guild))
    rows = [_standing(place, one, people) for place, one in enumerate(ranked, 1)]
    return [
        "### 🛶 " + tr("Venedig"),
        *(rows or [tr("No results to show.") if unlisted else tr("No finished game yet.")]),
    ]


async def of_player(tables: Tables, guild: int, user: int) -> list[str]:
    """Someone who is hidden has no page, and is on nobody else's."""
    board = await Leaderboard.of(tables.store, guild)
    unlisted = await hidden.in_server(tables.store, guild)
    ranked = (one for one in board.ratings.standings() if one.user not in unlisted)
    listed = {one.user: (place, one) for place, one in enumerate(ranked, 1)}
    title = "### 🛶 " + tr("Venedig")
    if user not in listed:
        return [title, tr("/stats lists no game of Venedig for this person.")]
    people = await board.people(tables, await nicknames.in_server(tables.store, guild))
    races = (await results.in_server(tables.store, guild, Race, naming=user)).values()
    places = [str(race.ranks[user]) for race in reversed(races) if user in race.ranks]
    rivals = [
        f"{name_among(people, rival)} · {_games(met.games)} · "
        + tr("ahead {ahead}, behind {behind}", ahead=met.ahead, behind=met.behind)
        for rival, met in head_to_heads(races, user).items()
        if rival in listed
    ]
    why = tr("A rating and a record take a game with another person. Computers do not count.")
    return [
        title,
        _standing(*listed[user], people),
        "-# " + tr("Places, latest first: {places}", places=", ".join(places[:_LATEST])),
        *(["### " + tr("Against each rival"), *rivals] if rivals else []),
        *([] if any(user in race.ranks and len(race.ranks) > 1 for race in races) else [why]),
    ]


def _standing(place: int, one: Standing, people: list[Person]) -> str:
    rating = tr("unrated") if one.rating is None else tr("rating **{rating}**", rating=one.rating)
    wins = tr_n("{count} win", "{count} wins", one.wins)
    return f"{place}. {name_among(people, one.user)} · {rating} · {_games(one.games)}, {wins}"


def _games(count: int) -> str:
    return tr_n("{count} game", "{count} games", count)
