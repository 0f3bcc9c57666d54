"""Every command, and each state of a table that has buttons of its own, for the crawler."""

from dataclasses import dataclass

from discord import Permissions

from bot.games.sanmarco import imported_cases
from bot.games.sanmarco.event.edits import COUNTDOWN
from bot.tables.table import DAY, Person, Table
from tests.benchmarks import year
from tests.benchmarks.crawler import TIMES, Crawler
from tests.bot.games.sanmarco import daily
from tests.bot.games.sanmarco.casefile.making import read
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game

OWN_CASE = "Our Own"
_GROUP = 6


@dataclass
class Sizes:
    team: int
    league: int
    event: int
    own_case: bytes


class Tour:
    def __init__(self, server, meter, sizes):
        self.server, self.meter, self.sizes = server, meter, sizes
        self.crawler = Crawler(server, meter, seed=1, never={"my data"})

    @staticmethod
    def people_of(server):
        """The first of each group may do everything."""
        role = server.guild.create_role("Staff", permissions=Permissions(administrator=True))
        return [
            server.member(f"Guest{number}", roles=[] if number % _GROUP else [role])
            for number in range(year.MEMBERS)
        ]

    async def run(self):
        server = self.server
        for part in (
            self.venedig,
            self.league,
            self.lobbies,
            self.nights,
            self.endings,
            self.event,
            self.daily_puzzle,
            self.personal_data,
            self.without_a_table,
        ):
            # Each part has other people, or they would reach their limit of tables.
            server.people = server.people[_GROUP:] + server.people[:_GROUP]
            self.host, self.guest = server.people[:2]
            self.crawler.begin_scene()
            await part()

    async def venedig(self):
        server = self.server
        await self._press(self.host, await self._slash("venedig new"), "Add computer")
        await self._crawl()
        game = await Game.start(server, 3, pace="async")
        for option in ("spaces", "table"):
            await self._complete(game.awaited, "venedig drain", option, game.id)
        await self._complete(game.awaited, "venedig place", "site", game.id)
        await self._slash("venedig place", game.awaited, site="C12", table=game.id)
        await self._slash("venedig drain", game.awaited, spaces="none", table=game.id)
        await year.play_on(server, game.id, turns=20)
        await server.skip(20)
        await server.skip(2.5 * DAY)
        await self._crawl(*await game.seated())
        for _ in range(TIMES):
            self.crawler.begin_scene()
            game = await Game.start(server, 4)
            await year.play_on(server, game.id, leaving=True)
            await server.skip(20)
            await year.play_on(server, game.id)
            with self.meter("the end of a game"), server.env.time_context():
                await server.services.worker.catch_up(game.id)
            assert "rating" in game.message.text
        await self._crawl()

    async def league(self):
        await self._seat(await self._slash("venedig league", repeat=True), self.sizes.league - 1)
        await self._crawl()
        signup = await self._slash("venedig league", repeat=True, rounds=6)
        await self._seat(signup, self.sizes.league)
        await self._press(self.host, signup, "Start", "a league's start")
        await self._complete(self.host, "stats", "season")
        await self._slash("stats", season=signup.table_id)
        await self._crawl()

    async def lobbies(self):
        server = self.server
        with server.env.time_context():
            case = read(self.sizes.own_case)
            store, guild = server.services.store, server.guild.id
            await imported_cases.put(store, guild, case, server.now, year.ROOM_MIB)
        await self._slash("sanmarco import", file=("case.toml", self.sizes.own_case))
        await self._complete(self.host, "sanmarco new", "case")
        for _ in range(TIMES):
            await self._slash(
                "sanmarco new", self.server.people[2], "a lobby of an own case", case=OWN_CASE
            )
        self.crawler.begin_scene()
        for case in ("full", "acqua"):
            await self._seat(await self._slash("sanmarco new", case=case), self.sizes.team - 1)
            await self._crawl()

    async def nights(self):
        for case in ("arsenale", "acqua", OWN_CASE):
            night = await self._night(case)
            puzzle = (await night.first()).name
            for option in ("puzzle", "table"):
                await self._complete(self.host, "sanmarco answer", option, night.id)
            await self._slash("sanmarco answer", puzzle=puzzle, answer="QXZ", table=night.id)
            await self._slash("sanmarco clue", puzzle=puzzle, table=night.id)
            await self._slash("sanmarco cards", table=night.id)
            await self._slash("sanmarco status", table=night.id)
            await night.type_answer(self.host, await night.first(), table=night.id)
            await self._crawl()

    async def endings(self):
        for _ in range(TIMES):
            self.crawler.begin_scene()
            night = await self._night("short")
            while len(puzzles := await night.open_puzzles()) > 1 or not puzzles[0].final:
                with self.meter("a right answer"):
                    await night.type_answer(self.host, puzzles[0], table=night.id)
            with self.meter("the end of a night"):
                await night.type_answer(self.host, puzzles[0], table=night.id)
            assert night.result
        await self._crawl()
        await self._press(self.host, await self._slash("sanmarco timer"), "Start")
        await self._crawl()

    async def event(self):
        await self._slash("settings", time_zone="Rome")
        self.crawler.begin_scene()
        signup = await self._slash("sanmarco event", case=OWN_CASE, start="in 3h", repeat="weekly")
        await self._seat(signup, self.sizes.event - 1)
        await self._crawl()
        signup = await self._slash("sanmarco event", case="short")
        await self._seat(signup, self.sizes.event)
        await self._press(self.host, signup, "Start", "an event's start")
        await self.server.wait(COUNTDOWN + 20)
        await self._crawl(self.host)

    async def daily_puzzle(self):
        await self._press(self.host, await daily.solve(self.server, self.host), "Earlier days")
        await daily.solve(self.server, self.server.people[2])
        await self._slash("sanmarco daily", self.guest)
        await self._crawl(*self.server.people[:3])

    async def without_a_table(self):
        await self.server.slash(self.server.people[2], "venedig new")
        self.crawler.begin_scene()
        shared = ("games", "stats", "help", "setup", "settings")
        for command in ("venedig learn", "sanmarco write", "sanmarco cases", *shared):
            for _ in range(TIMES):
                await self._slash(command)
            await self._crawl(self.host)

    async def personal_data(self):
        for _ in range(TIMES):
            with self.meter("the bot's start"):
                await self.server.restart()
        who = self.server.people[3]
        shown = await self._press(who, await self._slash("settings", who), "My data")
        question = await self._press(who, shown, "Delete my data")
        with self.meter("delete my data!"):
            done = await self.server.press(who, question, "Delete my data")
            await self.server.skip(20)  # for the jobs of the tables that it has changed
        assert "is deleted" in done.text

    async def _night(self, case):
        lobby = await self._slash("sanmarco new", case=case, thread=False)
        await self._press(self.guest, lobby, "Join", "join")
        await self._seat(lobby, self.sizes.team)
        await self._press(self.host, lobby, "Start", "a night's start")
        return Night(self.server, lobby.table_id, self.server.people[:2], self.server.channel)

    async def _seat(self, lobby, count):
        """Fill a lobby in one commit. The host is seated only if they were, or must be."""

        def seated(table, _):
            free = (one for one in self.server.people[::-1] if one.id not in table.players)
            people = [Person(id=one.id, name=one.name, username=one.name) for one in free]
            seats = (*table.seats, *map(table.SEAT.of, people))
            return table.but(seats=seats[:count])

        with self.server.env.time_context():
            await self.server.services.tables.change(lobby.table_id, Table, "seat", seated)
            await self.server.services.worker.catch_up(lobby.table_id)

    async def _crawl(self, *people):
        await self.crawler.crawl(*people or (self.host, self.guest))

    async def _slash(self, command, who=None, name=None, **options):
        with self.meter(name or f"/{command}"):
            return await self.server.slash(who or self.host, command, **options)

    async def _press(self, who, message, label, name=None):
        with self.meter(name or message.button(label)["custom_id"].partition(":")[0]):
            return await self.server.press(who, message, label)

    async def _complete(self, who, command, option, table=None):
        filled = {"table": table} if table and option != "table" else {}
        for _ in range(TIMES):
            with self.meter(f"/{command} {option}:"):
                await self.server.complete(who, command, option, **filled)
