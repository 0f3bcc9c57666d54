"""The ratings that are stored always equal those worked out afresh."""

import random
from types import SimpleNamespace

from bot.games.venedig import leaderboard
from bot.games.venedig.logic import VenedigLogic
from bot.games.venedig.results import Race, Ratings, standings
from bot.store.index import REMEMBERED_CHANGES
from bot.tables import results, summaries
from bot.tables.integrity import offline_tables, rebuild_indexes
from bot.tables.people import forgetting


async def test_kept_ratings_follow_every_kind_of_change(store):
    rng = random.Random(1)

    def table(number):
        return SimpleNamespace(id=f"t{number}", guild=7)

    def race(at):
        return Race(
            at=at, ranks=dict(zip(rng.sample(range(1001, 1009), 3), (1, 2, 3), strict=True))
        )

    async def flood(step):
        for extra in range(REMEMBERED_CHANGES + 1):
            await results.record(store, table(f"{step} {extra}"), race(step + extra / 100))

    changes = [
        lambda step: results.record(store, table(step), race(step)),
        lambda step: results.record(store, table(step), race(step - 20)),
        lambda step: results.record(store, table(rng.randrange(step)), race(step)),
        lambda step: results.withdraw(store, table(rng.randrange(step)), Race),
        lambda step: results.forget(store, [Race], rng.randrange(1001, 1009)),
        # As an earlier version writes a result.
        lambda step: store.index.put("races:7", f"t{step}", race(step).dump()),
    ]
    for step in range(1, 90):
        await (flood if step == 80 else rng.choices(changes, [5, 1, 1, 1, 1, 1])[0])(step)
        if rng.random() < 0.7:
            afresh = standings((await results.in_server(store, 7, Race)).values())
            board = await leaderboard.Leaderboard.of(store, 7)
            assert board.ratings.standings() == afresh
            races = await results.in_server(store, 7, Race)
            for table_id in list(board.changes)[:1]:
                earlier = list(races.values())[: list(races).index(table_id)]
                assert board.changes[table_id] == Ratings().after(earlier).changes(races[table_id])


async def test_stored_ratings_lose_whoever_is_forgotten_and_are_rebuilt_after_a_restore(store):
    tables, gone, stays = offline_tables(store, [VenedigLogic()]), 10**17 + 1, 10**17 + 2
    race = Race(at=1, ranks={gone: 1, stays: 2})
    await results.record(store, SimpleNamespace(id="t", guild=7), race)
    await summaries.refresh(store, 7, leaderboard.Leaderboard)
    await forgetting.forget(tables, gone)
    stored = await store.index.get("summaries:races", "7")
    board = leaderboard.Leaderboard.parse(stored)
    assert (list(board.tallies), list(board.latest)) == ([stays], [stays])

    await store.index.put("summaries:races", "7", board.but(tallies={}).dump())
    await rebuild_indexes(tables)
    assert await store.index.get("summaries:races", "7") == stored
