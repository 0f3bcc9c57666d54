"""A server that plays for weeks or months after its organiser's one day of work."""

from collections import Counter
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

from bot.games.sanmarco import team
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.venedig.league.table import League
from bot.games.venedig.table import VenedigTable
from bot.tables import integrity
from bot.tables.table import HOUR, MINUTE, Table
from tests.bot.games.sanmarco import daily
from tests.bot.games.sanmarco.test_event import rooms_of
from tests.bot.games.venedig.league.running import organiser, take_turn

ZONE = ZoneInfo("Europe/Rome")
FRIDAY = 4


class Months:
    """A third of the members join nothing. Days begin at noon, and nights on Fridays at 20:00."""

    def __init__(self, server, members, *, turns_a_day):
        self.server, self.turns_a_day, self.chance = server, turns_a_day, Random(1)
        server.people += [server.member(f"Guest{n}") for n in range(len(server.people), members)]
        self.active = server.people[: members * 2 // 3]
        # The ids of the sign-ups that each member has joined.
        self.joined = {person.id: set() for person in server.people}
        self.seen = set()

    async def run(self, first_day, days, *, rounds, restarts, down_from):
        """The bot is down for three days from the noon of day `down_from`."""
        server = self.server
        self.noon = datetime.fromisoformat(f"{first_day} 12:00").replace(tzinfo=ZONE)
        await server.restart(down_for=self.noon.timestamp() - server.now)
        self.olga = organiser(server)
        await server.slash(self.olga, "settings", time_zone="Rome")
        await server.slash(
            self.olga, "sanmarco event", case="short", start="fri 8pm", repeat="weekly"
        )
        await server.slash(self.olga, "venedig league", rounds=rounds, repeat=True)
        await daily.switch_on(server, daily.manager_of(server), zone="Rome")
        self.days = days
        await self._sign_up()
        await server.press(self.olga, server.latest("Start"), "Start")  # the league
        for day in range(days):
            if down_from < day < down_from + 3:
                continue
            if day == down_from + 3:
                await self._come_back(day)
            elif day in restarts:
                await server.restart(down_for=MINUTE)
            await self._until(day, 12)
            await self._sign_up()
            await self._move()
            if day % 4 == 0:  # often enough for its message to go on
                await self._daily()
            if day != down_from and (self.noon.weekday() + day) % 7 == FRIDAY:
                await self._night(day)

    def _at(self, day, hour):
        date = self.noon.date().fromordinal(self.noon.toordinal() + day)
        return datetime(date.year, date.month, date.day, hour, tzinfo=ZONE).timestamp()

    async def _until(self, day, hour):
        await self.server.skip(max(self._at(day, hour) - self.server.now, 0) + 1)

    async def _come_back(self, day):
        before = {message.id for message in self.server.messages()}
        await self.server.restart(down_for=self._at(day, 12) - self.server.now)
        await self.server.skip(15)
        self.after_downtime = [m for m in self.server.messages() if m.id not in before]

    async def _open(self, kind):
        with self.server.env.time_context():
            return await self.server.services.directory.all_open(self.server.guild.id, kind)

    async def _sign_up(self):
        signups = [message for message in self.server.messages() if "Start" in message.labels]
        assert len(signups) == len({m.text.split("\n")[0] for m in signups})
        for signup in (one for one in signups if one.table_id not in self.seen):
            self.seen.add(signup.table_id)
            is_league = "Venedig" in signup.text
            count = (
                len(self.active) if is_league else self.chance.randint(3, len(self.active) // 2 + 1)
            )
            for person in self.chance.sample(self.active, count):
                await self.server.press(person, signup, "Join")
                self.joined[person.id].add(signup.table_id)

    async def _move(self):
        """The engine plays a day's turns in one commit, so each table pings once a day."""
        for table in await self._open(VenedigTable):
            turns = Random(table.name).randint(*self.turns_a_day)

            def play(table, now, turns=turns):
                for _ in range(turns):
                    table = take_turn(table, now) if table.is_open else table
                return table

            await self._change(table, play)
        await self.server.skip(15)

    async def _daily(self):
        person = self.chance.choice(self.active)
        await daily.solve(self.server, person, await daily.begin(self.server, person))

    async def _night(self, day):
        server = self.server
        await self._until(day, 19)
        await self._until(day, 20)
        (event,) = await self._open(Event)
        for room in await rooms_of(server, event.id):
            for person in room.team:
                await server.press(person, room.status, "Ready")
        await server.wait(45)
        for room in await self._open(SanMarcoTable):
            await self._change(room, _solved)
        await server.skip(HOUR)

    async def _change(self, table, edit):
        with self.server.env.time_context():
            await self.server.services.tables.change(table.id, Table, f"sim {table.revision}", edit)

    async def check(self):
        """What must hold after any run. It returns the events and the seasons, oldest first."""
        server, tables = self.server, self.server.services.tables
        with server.env.time_context():
            stored = await tables.read_many(await tables.store.tables.ids(), Table)
            assert await integrity.flaws(tables) == []
        events, seasons = (
            sorted((one for one in stored if isinstance(one, kind)), key=lambda one: one.opened_at)
            for kind in (Event, League)
        )
        starts = [datetime.fromtimestamp(one.starts_at, ZONE) for one in events]
        assert {f"{start:%a %H:%M}" for start in starts} == {"Fri 20:00"}
        assert len({start.utcoffset() for start in starts}) == 2, "the clocks have changed"
        assert len(set(starts)) == len(starts)
        assert [one.called_off for one in events if one.called_off] == ["missed"]
        assert (
            sum("Start" in one.labels and "San Marco" in one.text for one in self.after_downtime)
            == 1
        )
        assert [one.number for one in seasons] == list(range(1, len(seasons) + 1))
        fixtures = sum(len(one.fixtures) for one in (*events, *seasons))
        assert len(stored) - len(events) - len(seasons) == len(server.channel.threads) == fixtures
        puzzles = [one.buttons[0]["custom_id"] for one in server.messages() if _is_daily(one)]
        assert len(set(puzzles)) == len(puzzles) == self.days - 2, "two whole days were missed"
        assert sum(map(_is_daily, self.after_downtime)) == 1
        left = len(server.messages()) - len(puzzles)
        assert left == len(events) + len(seasons), "one message is left of each"
        nonces = Counter(post.json["nonce"] for post in self._posts())
        assert max(nonces.values()) == 1
        self._check_pings(stored)
        for index, event in enumerate(events):
            earlier = [one for one in events[:index] if one.finished]
            knowing = {user for one in earlier if one.case == event.case for user in one.players}
            everyone = {user for one in earlier for user in one.players}
            assert event.case == "acqua" or 2 * len(knowing) <= len(everyone), "it is new to most"
        return events, seasons

    def _check_pings(self, stored):
        """In a thread only its players are pinged, and in the channel only those who joined."""
        by_id = {one.id: one for one in stored}
        players = {
            fixture.place: {one.seats[entrant].person.id for entrant in fixture.entrants}
            for one in stored
            for fixture in getattr(one, "fixtures", ())
        }
        for post in self._posts():
            if pinged := {*map(int, post.json["allowed_mentions"].get("users", []))}:
                place = int(post.path.split("/")[-2])
                if place in players:
                    assert pinged <= players[place]
                else:
                    groups = ({u for u in self.joined if one in self.joined[u]} for one in by_id)
                    assert any(pinged <= group for group in groups), post.json["content"]

    def _posts(self):
        requests = self.server.env.http_requests
        return [r for r in requests if r.method == "POST" and r.path.endswith("/messages")]

    def report(self):
        weeks, channel = self.days / 7, f"/{self.server.channel.id}/"
        posts, pings = (
            self._posts(),
            {"San Marco": Counter(), "league": Counter(), "turns": Counter()},
        )
        seen = Counter()
        for post in posts:
            text = post.json.get("content") or ""
            kind = (
                "league"
                if "Venedig league" in text
                else "turns"
                if "Venedig" in text
                else "San Marco"
            )
            pings[kind].update(map(int, post.json["allowed_mentions"].get("users", [])))
            seen[channel in post.path] += 1
        lines = [
            f"Messages after the downtime: {len(self.after_downtime)}",
            f"Messages a week in the channel: {seen[True] / weeks:.1f}",
            f"Messages a week in all threads: {seen[False] / weeks:.1f}",
        ]
        for kind, counts in pings.items():
            each = [counts[person.id] / weeks for person in self.active]
            others = counts.total() - sum(counts[person.id] for person in self.active)
            lines.append(
                f"Pings a week, {kind}: mean {sum(each) / len(each):.1f}, "
                f"most {max(each):.1f}; to others {others}"
            )
        return "\n".join(lines)


def _is_daily(message):
    return "Daily puzzle" in message.text


def _solved(room, now):
    while room.is_open:
        state = room.position
        waiting = [state.puzzle(n) for n in range(len(state.opened)) if not state.is_solved(n)]
        puzzle = min(waiting, key=state.case.puzzles.index)
        number = next(n for n in range(len(state.opened)) if state.puzzle(n) == puzzle)
        room = team.answer(room, room.players[0], number, puzzle.answer, now)
    return room
