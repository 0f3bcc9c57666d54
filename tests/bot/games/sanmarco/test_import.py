import asyncio
import threading

import pytest
from discord import Permissions

from bot.games.sanmarco import imported_cases
from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.reading import read_upload
from bot.games.sanmarco.casefile.sandbox import read_sandboxed
from bot.tables.table import Refusal
from engine.sanmarco.dealing import deal
from render.sanmarco.export import case_files
from tests.bot.games.sanmarco.casefile.making import (
    TEMPLATE,
    document,
    many_puzzles,
    picture,
    toml,
    zipped,
)
from tests.bot.games.sanmarco.night import Night

TITLE = "The Ferryman’s Letter"


@pytest.fixture
def author(server, monkeypatch):
    """May manage events. To save a second an upload, the checks run in a thread."""
    monkeypatch.setattr(imported_cases, "read_sandboxed", read_upload)
    role = server.guild.create_role("Events", permissions=Permissions(manage_events=True))
    return server.member("Ida", roles=[role])


async def upload(server, who, data, name="case.zip"):
    reply = await server.slash(who, "sanmarco import", file=(name, data))
    assert reply.private
    return reply


async def upload_titled(server, who, title):
    return await upload(server, who, toml(many_puzzles(1) | {"title": title}), "case.toml")


async def remove(server, who, title):
    listing = await server.slash(who, "sanmarco cases")
    return await server.press(who, await server.pick(who, listing, "Remove", title), "Remove")


def illustrated(colour):
    """The template, with a picture on the book that its first answer turns."""
    doc = document()
    doc["books"][1] |= {"image": "a.png", "alt": "A patch of colour."}
    return zipped({"case.toml": toml(doc), "a.png": picture(colour)})


def shelved(shared_redis):
    return sorted(shared_redis.client.keys("*{cases}*"))


async def test_a_dealt_case_imported_plays_as_the_built_in_one(server, author, monkeypatch):
    monkeypatch.setattr(imported_cases, "read_sandboxed", read_sandboxed)
    dealt = deal("short", "test")
    assert "Imported" in (await upload(server, author, zipped(case_files(dealt)))).text

    async def play(case):
        channel = server.guild.create_text_channel(case)
        night = await Night.begin(server, channel=channel, case=case)
        puzzle = await night.first()
        await night.type_answer(night.host, puzzle, next(await night.bookless_guesses()))
        await night.ask_clue(night.host, puzzle)
        await night.solve()
        cards = [data for m in night.messages if m != night.result for data in m.files.values()]
        return night.result.text.rpartition("-#")[0], cards

    (built_in, drawn), (imported, redrawn) = await play("short"), await play("imported")
    assert "Total: 6 min" in built_in
    assert imported == built_in
    assert redrawn == drawn
    stats = (await server.slash(server.ana, "stats")).text
    assert f"**{dealt.title}**" in stats
    assert "**short**" in stats


async def test_forty_puzzles_of_the_longest_names_play_within_discords_limits(server, author):
    """All lie open at once, and every character of their text needs escaping."""
    doc = many_puzzles(limits.PUZZLES, "{:02} @everyone " + "*" * (limits.PUZZLE_NAME - 13))
    doc["title"] = "<@1> " + "_" * (limits.TITLE - 5)
    doc["story"]["text"] = "||" * (limits.CARD_TEXT // 2)
    doc["endings"] = {"triumph": "`" * limits.ENDING}
    doc["puzzles"][0]["clues"] = ["|" * limits.CLUE_TEXT] * limits.CLUES
    assert "40 puzzles" in (await upload(server, author, toml(doc), "case.toml")).text
    night = await Night.begin(server, case=doc["title"])
    ana = night.host
    for label in ("Cards", "Answer", "Clue"):
        await night.press(ana, label)
    assert len(await server.complete(ana, "sanmarco answer", "puzzle")) == 25
    await night.ask_clue(ana, await night.first())
    *others, final = await night.open_puzzles()
    for puzzle in others:
        await night.type_answer(ana, puzzle)
    await night.press(ana, "Notebook")
    await night.type_answer(ana, final)
    assert "Total: 1 min" in night.result.text
    await server.press(ana, night.result, "Solutions")
    await server.slash(ana, "stats")
    assert not any("@everyone" in m.text or "<@1>" in m.text for m in night.messages)


async def test_only_those_who_manage_the_server_or_its_events_import_or_remove(server, author):
    assert "Manage Events" in (await upload_titled(server, server.moderator(), "Mine")).text
    role = server.guild.create_role("Staff", permissions=Permissions(manage_guild=True))
    assert "Imported" in (await upload_titled(server, server.member("Ugo", roles=[role]), "A")).text
    assert not (await server.slash(server.ana, "sanmarco cases")).parts(3)
    asked = await server.pick(author, await server.slash(author, "sanmarco cases"), "Remove", "A")
    (refused,) = await server.at_once((server.ana, asked, asked.button("Remove")["custom_id"]))
    assert "Manage Events" in refused.text
    assert "1 of 20" in (await server.slash(author, "sanmarco cases")).text


async def test_faults_come_back_as_plain_text_and_nothing_is_stored(server, author, shared_redis):
    one = await upload(server, author, TEMPLATE.replace("minutes =", '"@here" =').encode(), "c.txt")
    assert "1 fault to mend" in one.text
    assert "@here" not in one.text
    many = await upload(server, author, toml(document() | {"*" * n: 1 for n in range(1, 61)}), "c")
    assert many.files["report.txt"].count(b"is not a key") == 60
    assert "larger than 25 MiB" in (await upload(server, author, bytes(limits.ZIPPED + 1))).text
    assert "Change the title" in (await upload_titled(server, author, "Short")).text
    assert not shelved(shared_redis)


async def test_a_case_is_found_by_name_as_the_latest_and_only_in_its_server(server, author):
    ana = server.ana
    assert "no imported case yet" in (await server.slash(ana, "sanmarco new", case="imported")).text
    await upload(server, author, TEMPLATE.encode(), "case.toml")
    await server.wait(1)
    reply = await upload_titled(server, author, "Later: a sequel")
    assert "Later: a sequel" in (await server.press(author, reply, "Open a lobby")).text
    assert await server.complete(ana, "sanmarco new", "case", "ferry") == [TITLE]
    assert "Later" in (await server.slash(ana, "sanmarco new", case="Imported")).text
    lobby = await server.slash(ana, "sanmarco new", case="the ferryman's letter", seed="1")
    assert f"**{TITLE}**, 15 minutes" in lobby.text
    assert "Seed" not in lobby.text
    cases = await server.press(ana, await server.press(ana, lobby, "Options"), "Change case")
    await server.press(ana, cases, "Later")
    assert "Later" in lobby.text

    elsewhere = server.env.create_guild("Padua")
    stranger = elsewhere.add_member(server.env.create_user("Zeno"))
    channel = elsewhere.create_text_channel("games")
    reply = await server.slash(stranger, "sanmarco new", channel, case=TITLE)
    assert "no case of that name" in reply.text


async def test_a_night_keeps_its_case_and_pictures_until_a_day_after(server, author, shared_redis):
    await upload(server, author, illustrated("teal"))
    undisturbed = await Night.begin(
        server, channel=server.guild.create_text_channel("a"), case=TITLE
    )
    await undisturbed.solve()
    night, waiting = await Night.begin(server, case=TITLE), await Night.lobby(server, case=TITLE)
    assert "Replaced" in (await upload(server, author, illustrated("red"))).text
    assert "0 of 20" in (await remove(server, author, TITLE)).text
    assert "no longer" in (await server.press(waiting.host, waiting.lobby_message, "Start")).text

    await server.skip(2 * imported_cases.RETENTION)
    await server.restart()
    await night.solve()
    (mine,), (theirs,) = (
        [m for m in each.messages if "A patch of colour." in "".join(m.alts)]
        for each in (night, undisturbed)
    )
    assert mine.files == theirs.files
    assert shelved(shared_redis)
    await server.skip(imported_cases.RETENTION)
    assert not shelved(shared_redis)
    assert await server.press(night.host, night.result, "Cards")


async def test_twenty_cases_and_the_hosts_cap(server, author, shared_redis):
    for number in range(limits.CASES_A_SERVER):
        await upload_titled(server, author, f"{number:02}" + "*" * (limits.TITLE - 2))
    before = shelved(shared_redis)
    assert "has 20 cases" in (await upload_titled(server, author, "One more")).text
    bot = server.env.bot
    bot.settings = bot.settings.model_copy(update={"cases_mib": 0})
    larger = toml(many_puzzles(9) | {"title": "00"})
    assert "no room" in (await upload(server, author, larger, "case.toml")).text
    assert shelved(shared_redis) == before

    listing, seen = await server.slash(author, "sanmarco cases"), 0
    while "Next" in listing.labels:
        seen += listing.labels.count("Play")
        listing = await server.press(author, listing, "Next")
    assert seen + listing.labels.count("Play") == 20
    lobby = await server.slash(author, "sanmarco new", case="short")
    cases = await server.press(author, await server.press(author, lobby, "Options"), "Change case")
    assert len(cases.menu("Cases")["options"]) == 25


async def test_the_loop_runs_on_during_a_check_and_a_long_queue_is_turned_away(monkeypatch):
    reader, let_go = imported_cases.UploadChecker(), threading.Event()
    monkeypatch.setattr(imported_cases, "read_sandboxed", lambda name, data: let_go.wait(20))

    def read():
        return asyncio.create_task(reader.read("case", lambda: asyncio.sleep(0)))

    queue = [read() for _ in range(imported_cases.LONGEST_QUEUE)]
    with pytest.raises(Refusal, match="several other cases"):
        await read()
    let_go.set()
    assert all(await asyncio.gather(*queue))
    assert await read()


async def test_no_lobby_states_the_limit_of_a_case_that_has_been_replaced(server, author, sketches):
    async def import_with(minutes):
        await upload(server, author, toml(document() | {"minutes": minutes}), "case.toml")

    await import_with(30)
    played, waiting = [await Night.lobby(server, case=TITLE, seed=None) for _ in range(2)]
    await played.start()
    await import_with(10)
    assert "10 minutes" in waiting.lobby_message.text
    await played.press(server.ana, "More", "Give up", "Give up")
    assert "30 minutes" not in (await server.press(server.ana, played.result, "Rematch")).text
    await remove(server, author, TITLE)
    assert "10 minutes" not in waiting.lobby_message.text
