"""A server's fastest nights of each case and level. All editions of a case share one list."""

from collections.abc import Mapping
from itertools import groupby, islice
from typing import ClassVar, Self

from pydantic import Field

from bot.games.sanmarco import played
from bot.games.sanmarco.results import Night
from bot.store import Store
from bot.tables import results
from bot.tables.records import Upgrade
from bot.tables.summaries import Summary

_PER_CASE = 3


class BestNights(Summary):
    RESULTS: ClassVar[type[Night]] = Night
    # Format 1 came without the index of players. An empty summary is made again, and that too.
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: lambda _: {}}

    format: int = 2
    # By table, fastest first within a case. `apart` has the best times that are not ranked.
    ranked: dict[str, Night] = Field(default_factory=dict)
    apart: dict[str, Night] = Field(default_factory=dict)
    # The tables in `apart` that were replays.
    replays: tuple[str, ...] = ()

    async def updated(self, store: Store, guild: int, added: list[str] | None) -> Self:
        """All nights are ranked again, as a new one can turn an old one into a replay."""
        nights = await results.in_server(store, guild, Night)
        known = played.by_player(nights)
        await played.write(store, guild, known)
        replays = {key for key, night in nights.items() if played.is_replay(key, night, known)}
        solved = {table_id: night for table_id, night in nights.items() if night.solved}
        apart = {
            key: night
            for key, night in solved.items()
            if night.paused
            or night.free_hints
            or key in replays
            or (night.level and night.chosen_seed)
        }
        ranked = _best({key: night for key, night in solved.items() if key not in apart})
        apart = _best(apart)
        return self.but(
            ranked=ranked, apart=apart, replays=tuple(key for key in apart if key in replays)
        )


def _best(nights: dict[str, Night]) -> dict[str, Night]:
    by_case = sorted(nights.items(), key=lambda item: (item[1].ranking, item[1].total))
    cases = groupby(by_case, key=lambda item: item[1].ranking)
    return dict(run for _, runs in cases for run in islice(runs, _PER_CASE))
