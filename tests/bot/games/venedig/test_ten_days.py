"""An async game through the change to summer time, with everything that can get in its way."""

import random
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.tables.table import DAY, HOUR
from engine.venedig.phases import Placing
from tests.bot.games.venedig.arranging import CAMPO, position
from tests.bot.games.venedig.playing import Game

ROME = ZoneInfo("Europe/Rome")
# Rome's clocks go forward on 29 March.
START = datetime(2026, 3, 24, 12, tzinfo=UTC).timestamp()


class Watcher:
    """Accounts for every ping: it goes to whoever is awaited, once, and never at night."""

    def __init__(self, server, game):
        self.server, self.game = server, game
        self.seen, self.pings, self.sleeper = 0, [], None

    async def look(self):
        table = await self.game.table()
        pinged = self.server.pings(self.seen)
        self.seen = len(self.server.env.http_requests)
        assert pinged in ([], [table.awaited_user])
        self.pings += [(table.hand_overs, user, self.server.now) for user in pinged]
        if table.is_open and not (table.awaited_user == self.sleeper and self.is_night()):
            assert table.hand_overs == self.pings[-1][0], "whoever is awake has been told"

    def is_night(self, instant=None):
        return not 8 <= datetime.fromtimestamp(instant or self.server.now, ROME).hour < 22

    async def pass_hours(self, hours):
        for _ in range(hours):
            if (self.server.now + HOUR) % DAY == 3 * HOUR:
                await self.server.restart(down_for=HOUR)
            else:
                await self.server.skip(HOUR)
            await self.look()

    async def sleep_until_pinged(self):
        while self.is_night():
            await self.pass_hours(1)


async def test_a_ten_day_game_reaches_its_result(server):
    await server.skip(START - server.now)
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    game = await Game.start(server, 4, pace="async", deadline=0, thread=True)
    first, sleeper, _, vanisher = await game.seated()
    await server.slash(sleeper, "settings", time_zone="rome", quiet_hours="22-8", dm_copy=True)
    watcher, rng = Watcher(server, game), random.Random(1)
    watcher.sleeper = sleeper.id
    await watcher.look()

    # The first player completes the sleeper's Campo at midnight.
    await watcher.pass_hours(11)
    await game.arrange(position(hand=[CAMPO], laid={CAMPO: (1, 1)}))
    await watcher.look()
    await game.tap(await game.open_panel(), "Campo", "Lay 1 card")
    await watcher.look()
    assert isinstance((await game.table()).state.phase, Placing)
    assert (game.awaited, watcher.pings[-1][1]) == (sleeper, first.id)

    while not game.over:
        day = (server.now - START) / DAY
        if game.awaited == sleeper:
            await watcher.sleep_until_pinged()
        if game.awaited == vanisher and day > 1:
            # Left alone this long, the thread is archived, and its messages cannot be edited.
            for method in ("PATCH", "DELETE"):
                path = f"/channels/{game.channel.id}/messages/*"
                server.env.inject_error(method, path, status=400, code=50083, times=2)
            await watcher.pass_hours(37)
            for other in await game.seated():
                if other != vanisher and game.awaited == vanisher:
                    await game.tap(game.message, "More", "Let the computer stand in", who=other)
                    if game.awaited == vanisher:
                        # The others are pinged for their votes.
                        watcher.seen = len(server.env.http_requests)
        else:
            if game.awaited == first and day < 10:
                # Hand over to the sleeper at dead of night, every night, until the tenth day.
                while datetime.fromtimestamp(server.now, UTC).hour != 0:
                    await watcher.pass_hours(1)
            await game.lively_turn(rng)
        await watcher.look()

    assert "## 🏆" in game.message.text
    assert server.now - START >= 10 * DAY
    assert vanisher.id not in (await game.table()).players
    mornings = [at for _, user, at in watcher.pings if user == sleeper.id]
    assert not any(map(watcher.is_night, mornings))
    utc_hours = {datetime.fromtimestamp(at, UTC).hour for at in mornings}
    assert {7, 6} <= utc_hours, "eight in Rome, in winter and in summer time"
    for wait in {wait for wait, _, _ in watcher.pings}:
        times = [at for each, _, at in watcher.pings if each == wait]
        assert [later - times[0] for later in times[1:]] in (
            [],
            [12 * HOUR],
            [12 * HOUR, 36 * HOUR],
        )
    assert sum(user == vanisher.id for _, user, _ in watcher.pings) >= 3
