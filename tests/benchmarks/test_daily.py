"""A year of one server's daily puzzles, and what opening one and tapping on it cost."""

import time
from datetime import date, timedelta
from statistics import median

from bot.games.sanmarco.daily import goes, puzzles
from bot.store import keys
from bot.tables.table import DAY
from engine.sanmarco.deduction.alone import DEDUCTIONS
from engine.sanmarco.level import LEVELS
from tests.benchmarks.test_deductions import DAYS, DRESSING
from tests.bot.games.sanmarco.daily import begin, board_of, manager_of, solve, switch_on, tap
from tests.bot.ui.conftest import server  # noqa: F401
from tests.engine.sanmarco.deduction_solvers import answers
from tests.engine.sanmarco.test_deductions import finishes

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

REPEATS = 25


async def test_a_year_passes_the_independent_solvers_with_no_two_alike(store):
    shapes = set()
    for count in range(DAYS):
        puzzle = await puzzles.of_day(store, 7, date(2027, 1, 1) + timedelta(count))
        board, grade = puzzle.board, LEVELS.index(puzzle.level) + 1
        assert list(answers(board)) == [board.answer]
        assert finishes(board.problem(), grade)
        assert grade == 1 or not finishes(board.problem(), grade - 1)
        shapes.add(board.model_dump_json(exclude=DRESSING))
    assert len(shapes) == DAYS


async def test_opening_costs_the_same_after_ten_thousand_results_as_after_ten(server):
    store, guild = server.services.store, server.guild.id
    await switch_on(server, manager_of(server))
    day = (await solve(server, server.ana)).buttons[0]["custom_id"].split(":")[2]
    name = f"{goes.PREFIX}{guild}:{day}"
    result = await store.index.get(name, str(server.ana.id))

    async def cost(results):
        """They are all of today, which is the worst case."""
        fields = (part for user in range(1, results) for part in (user, result))
        await store._connection.batch([("HSET", keys.index_hash(name), *fields)])
        spent = []
        for count in range(REPEATS):
            newcomer = server.member(f"P{results}x{count}")
            began = time.process_time()
            assert (await begin(server, newcomer)).alts
            spent.append(time.process_time() - began)
        print(f"\nopening after {results} results: {median(spent) * 1000:.1f} ms")
        return median(spent)

    assert await cost(10) * 1.5 > await cost(10_000)


async def test_a_tap_is_quick_and_its_picture_small(server):
    for _ in DEDUCTIONS:
        card, spent, sizes = await begin(server, server.ana), [], []
        board = await board_of(server, card)
        for cell in [cell for cell in range(8) if not board.fixed(cell)] * 2:
            began = time.process_time()
            await tap(server, server.ana, card, cell)
            spent.append(time.process_time() - began)
            sizes += map(len, card.files.values())
        print(f"\n{board.kind}: {median(spent) * 1000:.0f} ms, {max(sizes) // 1000} KB at most")
        assert median(spent) < 0.25
        assert max(sizes) < 80_000
        await server.skip(DAY)
