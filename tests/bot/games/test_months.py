"""A short run of the server that `tests/benchmarks/test_months.py` runs for 90 days."""

from tests.bot.games.months import Months
from tests.bot.games.sanmarco.test_daily import awake  # noqa: F401
from tests.bot.games.venedig.league.conftest import _no_boards, no_pictures  # noqa: F401


async def test_a_server_plays_on_by_itself(server, no_pictures, awake):  # noqa: F811
    months = Months(server, 6, turns_a_day=(60, 60))
    await months.run("2030-03-20", 18, rounds=1, restarts={2, 7}, down_from=8)
    events, seasons = await months.check()
    assert [event.finished for event in events] == [True, False, True, False]
    assert seasons[0].finished
    assert len(seasons) > 1
