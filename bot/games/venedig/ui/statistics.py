"""Venedig's part of /stats."""

from bot.games.venedig.leaderboard import Leaderboard
from bot.games.venedig.results import Standing
from bot.tables.people import hidden, nicknames
from bot.tables.table import Person
from bot.tables.tables import Tables
from bot.ui.people import name_among
from engine.language import tr, tr_n


async def lines(tables: Tables, guild: int) -> list[str]:
    board = await Leaderboard.of(tables.store, guild)
    unlisted = await hidden.in_server(tables.store, guild)
    ranked = [one for one in board.ratings.standings() if one.user not in unlisted]
    people = await board.people(tables, await nicknames.in_server(tables.store, guild))
    rows = [_standing(place, one, people) for place, one in enumerate(ranked, 1)]
    return ["### 🛶 " + tr("Venedig"), *(rows or [tr("No finished game yet.")])]


def _standing(place: int, one: Standing, people: list[Person]) -> str:
    rating = tr("unrated") if one.rating is None else tr("rating **{rating}**", rating=one.rating)
    games = tr_n("{count} game", "{count} games", one.games)
    wins = tr_n("{count} win", "{count} wins", one.wins)
    return f"{place}. {name_among(people, one.user)} · {rating} · {games}, {wins}"
