"""A league in the simulated server."""

from discord import Permissions

from bot.games.venedig import moves
from bot.games.venedig.league.table import League
from bot.games.venedig.table import VenedigTable
from bot.tables.table import Person, Seat
from engine.venedig import rules
from engine.venedig.computer import decide


def organiser(server):
    role = server.guild.create_role("Events", permissions=Permissions(manage_events=True))
    return server.member("Olga", roles=[role])


class Season:
    def __init__(self, server, olga, signup, players):
        self.server, self.olga, self.signup, self.players = server, olga, signup, players
        self.id = signup.table_id

    @classmethod
    async def sign_up(cls, server, count, *, nick=lambda n: None, **options):
        olga = organiser(server)
        signup = await server.slash(olga, "venedig league", **options)
        more = range(len(server.people), count)
        server.people += [server.member(f"Gast{n}") for n in more]
        for person in server.people[: min(count, 6)]:
            await server.press(person, signup, "Join")
        # The rest sit down in one commit, which is quicker.
        guests = (
            Person(id=one.id, name=nick(n) or one.name, username=one.name)
            for n, one in enumerate(server.people[6:count], 6)
        )
        seats = tuple(map(Seat.of, guests))
        with server.env.time_context():
            await server.services.tables.change(
                signup.table_id, League, "guests", lambda t, _: t.but(seats=t.seats + seats)
            )
        await server.skip(15)
        return cls(server, olga, signup, server.people[:count])

    @classmethod
    async def start(cls, server, count, **options):
        season = await cls.sign_up(server, count, **options)
        await server.press(season.olga, season.signup, "Start")
        return season

    @property
    def message(self):
        """The standings. There is never more than one such message."""
        (message,) = (m for m in self.server.messages() if "As text" in m.labels)
        return message

    async def league(self):
        return await self.server.table(self.id)

    async def tables(self, *, every_round=False):
        league = await self.league()
        fixtures = league.fixtures if every_round else league.current
        return [await self.server.table(league.table_id(fixture)) for fixture in fixtures]

    async def confirm(self, who, label, *then):
        answer = self.message
        for one in (label, *then):
            answer = await self.server.press(who, answer, one)
        return answer

    async def play(self, table, *, turns, absent=()):
        """Those who are present take up to this many turns, as an easy computer would."""
        tables = self.server.services.tables
        with self.server.env.time_context():
            for _ in range(turns):
                if table.awaited_user is None or table.awaited_user in absent:
                    return
                table = await tables.change(table.id, VenedigTable, f"{table.moved}", take_turn)


def take_turn(table, now):
    state, seat, actions = table.position, table.awaited, []
    while state.awaited == seat and state.turn == table.position.turn:
        actions.append(decide(rules.view(state, seat), "easy", f"{table.moved}/{len(actions)}"))
        state, _ = rules.apply(state, seat, actions[-1])
    return moves.play(table, seat, table.moved, actions, now)
