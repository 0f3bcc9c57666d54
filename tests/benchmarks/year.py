"""A year of heavy play on one server, made by copying a few tables that were really played."""

import random
import re
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import cycle

from bot.games.sanmarco import drafts, imported_cases
from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.daily import goes, puzzles
from bot.store import keys
from bot.tables import summaries
from bot.tables.clock_jumps import moved
from bot.tables.people import nicknames
from bot.tables.table import DAY, Person, Table, table_id_for
from engine.sanmarco.questions import Question, Quiz
from tests.bot.games.sanmarco.casefile.making import many_puzzles, read, toml
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.league.running import Season, take_turn
from tests.bot.games.venedig.playing import Game

MEMBERS, DAYS, GOES_A_DAY, ROOM_MIB = 60, 365, 20, 1000
COPIES = {
    "game": 2400,
    "night": 594,
    "season": 6,
    "open game": 160,
    "open night": 30,
    "lobby": 10,
}


@dataclass
class Sample:
    table: Table
    log: list[bytes]
    side_records: dict[bytes, bytes]


async def play_on(server, table_id, *, turns=1000, leaving=None):
    """Commit whole turns, unannounced. With `leaving`, stop before the move that ends the game."""
    with server.env.time_context():
        table = await server.table(table_id)
        for _ in range(turns):
            after = take_turn(table, server.now)
            if leaving and after.finished:
                return
            table = await server.services.tables.change(
                table_id, Table, f"turn {table.moved}", lambda *_, after=after: after
            )
            if table.finished:
                return


async def take_samples(server, redis):
    samples = {}

    async def keep(name, table_id):
        await server.skip(20)
        stored = keys.table(table_id)
        log, side_records = redis.lrange(stored.log, 0, -1), redis.hgetall(stored.notes)
        samples[name] = Sample(await server.table(table_id), log, side_records)

    game = await Game.start(server, 4, pace="async", thread=True)
    await play_on(server, game.id, turns=30)
    await keep("open game", game.id)
    await play_on(server, game.id)
    await keep("game", game.id)
    night = await Night.lobby(server, 4, case="full", thread=None)
    await keep("lobby", night.id)
    await night.start()
    await keep("open night", night.id)
    await night.solve()
    await keep("night", night.id)
    season = await Season.start(server, 4, rounds=1)
    await play_on(server, (await season.tables())[0].id)
    await server.skip(20)
    await keep("season", season.id)
    assert [name for name, one in samples.items() if one.table.finished] == list(COPIES)[:3]
    return samples


def largest_quiz(title):
    question = Question(text="Who wrote this? " * 60, answer="Marco", clues=("Look. " * 50,) * 3)
    return Quiz(title=title, questions=(question,) * limits.PUZZLES)


def largest_case(title):
    case = many_puzzles(limits.PUZZLES) | {"title": title}
    for puzzle in case["puzzles"]:
        puzzle["clues"] = ["Look at the lion again. " * 40] * limits.CLUES
    return toml(case)


async def fill(server, redis, samples):
    """Give the server its year. It leaves room for one more case, and a few more drafts."""
    rng, services, guild = random.Random(1), server.services, server.guild.id
    writes = redis.pipeline(transaction=False)
    users = [person.id for person in server.people]
    names = [name for name, copies in COPIES.items() for _ in range(copies)]
    rng.shuffle(names)
    still_open = []
    for number, name in enumerate(names):
        sample = samples[name]
        at = server.now - (0 if sample.table.is_open else (1 - number / len(names)) * DAYS * DAY)
        table = _copy(sample.table, server, rng.sample(users, 5), number, at)
        stored = keys.table(table.id)
        head = {"revision": table.revision, "snapshot": zlib.compress(table.dump(), 1)}
        writes.hset(stored.head, mapping=head).rpush(stored.log, *sample.log)
        writes.hset(stored.notes, mapping=_here(sample, server))
        if table.is_open:
            still_open.append(table.id)
        elif result := services.tables.logic_of(table).result(table):
            writes.hset(keys.index_hash(f"{result.INDEX}:{guild}"), table.id, result.dump())
    with server.env.time_context():
        await _add_daily_puzzles(server, writes, rng)
        writes.execute()
        for table_id in still_open:
            await services.directory.file(table_id, summarise=False)
        for logic in services.tables.logic:
            if logic.summary_type:
                await summaries.refresh(services.store, guild, logic.summary_type)
        await _add_cases(server)
        for one in server.people:
            person = Person(id=one.id, name=one.name, username=one.name)
            await nicknames.save(services.store, guild, person)


def _copy(table, server, users, number, at):
    swaps = dict(zip(map(str, table.guests), map(str, users), strict=False))
    text = re.sub("|".join(swaps), lambda found: swaps[found[0]], table.dump().decode())
    place = {"guild": server.guild.id, "channel": server.channel.id, "name": f"Copy {number}"}
    copy = type(table).parse(text.encode())
    if copy.game == "sanmarco" and copy.started:
        clock = moved(copy.clock, at - copy.waiting_since)
        copy = copy.but(state=copy.position.but(clock=clock))
    return copy.but(id=table_id_for(f"copy {number}"), waiting_since=at, **place)


def _here(sample, server):
    old, new = b"%d" % sample.table.channel, b"%d" % server.channel.id
    return {name: record.replace(old, new) for name, record in sample.side_records.items()}


async def _add_daily_puzzles(server, writes, rng):
    store, guild = server.services.store, server.guild.id
    today = datetime.fromtimestamp(server.now, UTC).date()
    puzzle = (await puzzles.of_day(store, guild, today - timedelta(DAYS))).dump()
    for day in (today - timedelta(back) for back in range(1, DAYS + 1)):
        writes.hset(keys.index_hash(f"{puzzles.PREFIX}{guild}"), str(day), puzzle)
        for fact in ("played", "solved"):
            writes.sadd(keys.index_set(f"daily {fact}:{guild}"), str(day))
        done = {
            person.id: goes.Go(ranked=True).shown(0).ended("solved", rng.randrange(60, 600)).dump()
            for person in rng.sample(server.people, GOES_A_DAY)
        }
        writes.hset(keys.index_hash(f"{goes.PREFIX}{guild}:{day}"), mapping=done)
        writes.sadd(keys.index_set(f"daily tally:{guild}:{day}"), *range(GOES_A_DAY))


async def _add_cases(server):
    store, guild, checked = server.services.store, server.guild.id, read(largest_case("Case"))
    for number in range(limits.CASES_A_SERVER - 2):
        named = checked.but(case=checked.case.but(title=f"Case {number}"))
        await imported_cases.put(store, guild, named, server.now, ROOM_MIB)
    for number, author in zip(range(limits.DRAFTS_A_SERVER - 5), cycle(server.people)):
        draft = drafts.CaseDraft.of(f"d{number}", largest_quiz(f"Draft {number}"))
        await drafts.Drafts(store, guild, author.id, ROOM_MIB).add(draft, {})
