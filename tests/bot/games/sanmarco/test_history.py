import json

import pytest

from bot.games.sanmarco import cases, history, imported_cases, played
from bot.games.sanmarco.results import Night as Result
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui.cards import pictures
from bot.tables import integrity, results
from bot.tables.people import forgetting
from engine.sanmarco import dealing
from render.picture import Picture
from tests.bot.games.sanmarco.casefile.making import document, read, toml
from tests.bot.games.sanmarco.night import Night
from tests.engine.sanmarco.night import CASE


@pytest.fixture
def _tiny(monkeypatch):
    async def deal(store, table, *_):
        return CASE.but(minutes=table.minutes)

    monkeypatch.setattr(cases, "deal", deal)
    monkeypatch.setattr(pictures, "_drawn", lambda card, _: Picture(b"card", "webp", card.title))


async def cases_played(server):
    users = [user.id for user in server.people]
    known = await history.played_by(server.services.store, server.guild.id, users)
    return {user: set(entry.goes) for user, entry in known.items()}


async def given_up(server, team):
    night = await Night.begin(server, team)
    await night.press(night.host, "More", "Give up", "Give up")
    return night


@pytest.mark.pseudo
@pytest.mark.usefixtures("_tiny")
async def test_a_lobby_names_who_has_played_and_switches_to_a_new_case_in_one_tap(server):
    await given_up(server, [server.ben])
    night = await Night.lobby(server, [server.ana])
    lobby = night.lobby_message
    assert "played this case" not in lobby.text
    await server.press(server.ben, lobby, "Join")
    assert "Ben has played this case" in lobby.text
    await server.press(server.ana, lobby, "Switch to it")
    assert (await night.table()).case != "short"
    assert "played this case" not in lobby.text


@pytest.mark.usefixtures("_tiny")
async def test_next_case_seats_the_team_at_another_case_and_forgetting_wipes_the_memory(server):
    night = await given_up(server, 2)
    lobby = await server.press(server.ben, night.result, "Next case")
    table = await server.table(lobby.table_id)
    assert (table.case, set(table.players)) == ("full", {server.ana.id, server.ben.id})
    with server.env.time_context():
        await forgetting.forget(server.services.tables, server.ana.id)
    assert await cases_played(server) == {server.ben.id: {"short"}}


@pytest.mark.pseudo
@pytest.mark.usefixtures("_tiny")
async def test_only_a_first_go_with_no_pause_is_ranked(server):
    await given_up(server, [server.ana])
    for who in (server.ana, server.ben, server.cat):
        night = await Night.begin(server, [who])
        if who is server.ben:
            await night.press(who, "Pause")
            await server.wait(5)
            await night.press(who, "Resume")
        await night.solve()
    lines = (await server.slash(server.dan, "stats")).text.splitlines()
    (gold,) = [line for line in lines if "min**" in line and "Not ranked" not in line]
    assert gold.startswith("🥇 **0 min** · Cat")
    apart = sorted(line.split(" · ", 1)[1] for line in lines if "Not ranked" in line)
    assert apart == ["Ana · *replay, chosen seed*", "Ben · *paused, chosen seed*"]


def test_a_peek_at_another_table_spoils_a_first_go_and_old_nights_count():
    def night(team, at, began=None):
        marks = {"paused": False, "gentle": False, "chosen_seed": False}
        old = {"format": 1, "at": at, "began": began, "case": "full", "total": 9, "team": team}
        return Result.parse(json.dumps(old | marks).encode())

    nights = {
        "old": night((1,), 10),
        "again": night((1, 2), 30, 20),
        "long": night((3,), 90, 40),
        "peek": night((3,), 60, 50),
        "fair": night((4,), 70, 65),
    }
    known = played.by_player(nights)
    replays = {key for key in nights if played.is_replay(key, nights[key], known)}
    assert replays == {"again", "long", "peek"}


@pytest.mark.usefixtures("_tiny")
async def test_a_chosen_seed_is_in_nothing_public_nor_is_the_command_that_named_it(server):
    answer = await server.slash(server.ana, "sanmarco new", case="short", seed="pelican")
    assert answer.private
    await server.press(server.ana, server.latest("Start"), "Start")
    assert "pelican" not in repr([request.json for request in server.env.http_requests])


async def test_a_servers_own_case_keeps_a_name_that_a_later_built_in_one_took(server, monkeypatch):
    store, guild = server.services.store, server.guild.id
    await imported_cases.put(store, guild, read(toml(document() | {"title": "regatta"})), 0, 9)
    monkeypatch.setitem(dealing.CASES, "regatta", dealing.CASES["short"])
    monkeypatch.setattr(cases, "_built_in", cases._built_in.__wrapped__)
    dealt = []
    for typed in ("regatta", "regatta (built-in)"):
        lobby = await server.slash(server.ana, "sanmarco new", case=typed)
        table = await server.services.tables.read(lobby.table_id, SanMarcoTable)
        dealt.append((await cases.deal(store, table, table.case)).title)
    assert dealt == ["regatta", dealing.deal("short", "").title]


@pytest.mark.parametrize("reads_first", [False, True])
async def test_a_first_go_counts_although_it_is_left_unfinished(server, reads_first):
    first = await Night.lobby(server, thread=True)
    if reads_first:
        options = await server.press(first.host, first.lobby_message, "Options")
        await server.press(first.host, options, "Read the story first")
    await first.start()
    if reads_first:
        await first.press(first.host, "Ready")
    second = await Night.lobby(server)
    assert "Ana has played this case" in second.lobby_message.text
    await second.start()
    await second.solve()
    assert "Not ranked" in (await server.slash(server.ben, "stats")).text


@pytest.mark.usefixtures("sketches")
async def test_next_case_and_rematch_do_not_block_each_other(server):
    night = await Night.begin(server, 2)
    await night.solve()
    result = night.result
    assert "**short**" in (await server.press(server.ana, result, "Rematch")).text
    assert "**full**" in (await server.press(server.ben, result, "Next case")).text
    await server.press(server.ben, server.latest("Start"), "Start")
    assert "already been opened" in (await server.press(server.ana, result, "Next case")).text


@pytest.mark.usefixtures("sketches")
async def test_helping_another_team_afterwards_costs_a_first_go_nothing(server):
    first = await Night.begin(server, thread=True)
    other = await Night.begin(server, [server.cat])
    await first.solve()
    await server.wait(60)
    await other.press(server.ana, "Join")
    await other.solve()
    ranked, apart = (await server.slash(server.ben, "stats")).text.split("Not ranked")
    assert ("🥇 **0 min** · Ana" in ranked, "Cat and Ana" in apart) == (True, True)
    with server.env.time_context():
        await forgetting.forget(server.services.tables, server.ana.id)
    (night,) = (await results.in_server(server.services.store, server.guild.id, Result)).values()
    assert night.joined == {}


@pytest.mark.usefixtures("_tiny")
@pytest.mark.parametrize("rebuilt", [False, True])
async def test_a_replay_stays_one_when_the_player_who_knew_the_case_is_forgotten(server, rebuilt):
    await given_up(server, [server.ana])
    await (await Night.begin(server, [server.ben, server.ana])).solve()
    await (await Night.begin(server, [server.cat, server.dan])).solve()
    tables = server.services.tables
    with server.env.time_context():
        for person in (server.ana, server.dan):
            await forgetting.forget(tables, person.id)
        if rebuilt:
            await integrity.rebuild_indexes(tables)
    await server.wait(60)
    ranked, apart = (await server.slash(server.ben, "stats")).text.split("Not ranked")
    assert ("Ben" in ranked, "Cat" in ranked, "Ben · *replay" in apart) == (False, True, True)
