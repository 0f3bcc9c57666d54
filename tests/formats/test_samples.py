"""What any release stored opens, whole, in this one. The samples are never edited."""

import gzip
import json
from io import BytesIO
from pathlib import Path

import pytest

from bot.games.registry import GAMES
from bot.games.sanmarco.casefile.reading import read_upload
from bot.games.venedig.seats import VenedigMotion, VenedigNotice, VenedigSeat
from bot.store import archive, keys
from bot.tables.downtime import blackouts
from bot.tables.table import HOUR, Table
from bot.ui.commands import all_routes
from engine.sanmarco import cards
from engine.venedig import rules
from engine.venedig.record import Record
from render.sanmarco.card import draw_card
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.conftest import server  # noqa: F401
from tests.bot.ui.server import Server

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

SAMPLES = sorted(Path(__file__).parent.glob("format-*"))


@pytest.fixture(params=SAMPLES, ids=lambda folder: folder.name)
def sample(request):
    return request.param


@pytest.fixture
def facts(sample):
    return json.loads((sample / "facts.json").read_text())


@pytest.fixture
def sample_ids(monkeypatch):
    """SimCord numbers commands and servers alike, so each new command would shift every id."""
    build, taken_in_sample = Server.__init__, 8

    def build_with_the_samples_ids(server, env, settings):
        backend = env.backend
        backend._sequences = dict.fromkeys(backend._sequences, taken_in_sample)
        backend._reserved_ids = {i for i in backend._reserved_ids if i % 2**22 < taken_in_sample}
        build(server, env, settings)

    monkeypatch.setattr(Server, "__init__", build_with_the_samples_ids)


@pytest.fixture
async def restored(sample_ids, server, sample, facts, shared_redis):
    """SimCord repeats its ids, so this is the server, and these the people, of the sample."""
    await server.skip(facts["taken_at"] - server.now)
    shared_redis.client.flushall()
    backup = BytesIO(gzip.decompress((sample / "store.backup.gz").read_bytes()))
    await server.services.store.dump.write(archive.read(backup))
    return server


# Every game once stored these. The others never set them, and have dropped them.
VENEDIGS_OWN = {
    name
    for kind in (VenedigSeat, VenedigMotion, VenedigNotice)
    for name in kind.model_fields.keys() - kind.__base__.model_fields.keys()
}


def holds(new, old):
    """Whether nothing of the old value is missing from the new."""
    if isinstance(old, dict):
        dropped = {key for key in VENEDIGS_OWN - new.keys() if old.get(key) in (None, 0, [])}
        kept = old.keys() - {"format"} - dropped
        return all(key in new and holds(new[key], old[key]) for key in kept)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_every_route_remains(facts):
    assert set(facts["routes"]) <= set(all_routes(GAMES))


def test_a_game_record_plays_to_its_end(sample):
    record = Record.model_validate_json((sample / "record.json").read_bytes())
    assert rules.outcome(record.turns()[-1]).winners


def test_a_case_passes_its_checks(sample):
    assert read_upload("case.zip", (sample / "case.zip").read_bytes()).case.puzzles


async def test_every_table_and_log_opens_whole(restored, shared_redis, facts):
    store, heads = restored.services.store, shared_redis.client.keys(f"{keys.PREFIX}:*:head:*")
    assert len(heads) == facts.get("tables", 8)
    for table_id in (head.decode().rpartition(":")[2] for head in heads):
        table = await restored.services.tables.read(table_id, Table)
        assert holds(
            json.loads(table.dump()), json.loads((await store.tables.load(table_id)).snapshot)
        )
        entries = await restored.services.tables.log(table, type(table.pending_entry))
        for entry, raw in zip(entries, await store.tables.log(table_id), strict=True):
            assert holds(json.loads(entry.dump()), json.loads(raw))


async def answers_to(server, buttons):
    anywhere, answers = await server.slash(server.ana, "help"), {}
    for name, (who, custom_id) in buttons.items():
        person = next(person for person in server.people if person.name == who)
        (answer,) = await server.at_once((person, anywhere, custom_id))
        answers[name] = answer.text
    return answers


@pytest.mark.parametrize("sample", SAMPLES[2:], ids=lambda folder: folder.name)
async def test_daily_goes_drafts_marks_and_plans_are_kept(restored, facts):
    answers = await answers_to(restored, facts["kept"])
    assert "1 clue" in answers["daily"]
    assert "Birthday" in answers["draft"]
    assert "look at the corner" in answers["tools"]
    assert "📍" in answers["tools"]
    assert "You have a plan" in answers["plan"]
    assert "Solved in" in (await restored.slash(restored.cat, "sanmarco daily")).text


async def test_old_buttons_work_and_every_game_goes_on(restored, facts):
    server = restored
    assert await blackouts.current(server.services.tables, await server.table(facts["nights"][1]))
    await server.restart(down_for=HOUR)
    answers = await answers_to(server, facts["buttons"])
    assert "3 of 3" in answers["draft"]
    assert "Log · page" in answers["log"]
    assert "Seed" in answers["solutions"]
    assert "2 of 5 seats" in server.latest("Add computer").text
    assert "**6 of 75 min**" in server.latest("Solved it").text

    game = Game(server, facts["game"])
    await server.skip(12 * HOUR)
    turn = (await game.table()).state.turn
    await game.quiet_turn()
    assert (await game.table()).state.turn > turn

    for table_id in facts["nights"]:
        night = Night(server, table_id, [server.ana], server.channel)
        case = (await night.state()).case
        dealt = [cards.shield_card(card, 1) for card in case.shields]
        dealt += [cards.book_card(case, book) for book in case.books]
        assert all(draw_card(card).data for card in dealt if card.figure)
        await night.solve()
        assert "Total: 5 min" in night.result.text

    stats = (await server.slash(server.ana, "stats")).text
    assert "1 game" in stats
    assert "**0 min**" in stats
    assert "22:00 to 08:00" in (await server.slash(server.ben, "settings")).text
    assert "Ferryman" in str(await server.complete(server.ana, "sanmarco new", "case"))
