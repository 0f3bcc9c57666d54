"""A game's lines of /stats, worked out again only when the server's results or names change."""

from bot.tables import results
from bot.tables.people import nicknames
from bot.tables.recent import Recent
from bot.tables.tables import Tables
from bot.ui.game import Game
from engine import language

_LINES = Recent[tuple[list[results.Version], list[str]]](256)


async def of(game: Game, tables: Tables, guild: int) -> list[str]:
    kinds = {kind: None for one in game.presenters if (kind := one.logic.result_type)}
    versions = [await results.version(tables.store, guild, kind) for kind in kinds]
    versions.append(await nicknames.version(tables.store, guild))
    key = game.help.topic, guild, language.current()
    known = _LINES.get(tables.store, key)
    if known and kinds and known[0] == versions:
        return known[1]
    lines = await game.statistics(tables, guild)
    _LINES.put(tables.store, key, (versions, lines))
    return lines
