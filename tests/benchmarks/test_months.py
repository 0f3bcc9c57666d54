"""A server of 30 for 90 days, with puzzles, nights and a league, and no organiser after day one."""

from tests.bot.games.months import Months
from tests.bot.games.sanmarco.test_daily import awake  # noqa: F401
from tests.bot.games.venedig.league.conftest import _no_boards, no_pictures  # noqa: F401
from tests.bot.ui.conftest import server  # noqa: F401
from tests.bot.ui.thumbnails import _cheap_webp  # noqa: F401


async def test_ninety_days(server, no_pictures, awake):  # noqa: F811
    months = Months(server, 30, turns_a_day=(3, 5))
    await months.run("2030-02-04", 90, rounds=3, restarts={4, 7, 18, 40, 55, 74}, down_from=31)
    events, seasons = await months.check()
    days = [
        round((one.waiting_since - seasons[0].opened_at) / 86400) for one in seasons if one.finished
    ]
    print(f"\nNights: {[one.case for one in events if one.finished]}. Podiums on days {days}")
    print(months.report())
    assert sum(event.finished for event in events) == 12
    assert len(days) >= 2
    assert seasons[1].divisions
