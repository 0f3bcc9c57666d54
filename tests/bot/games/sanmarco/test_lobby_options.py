import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.sanmarco import dealing
from tests.bot.games.sanmarco.night import Night


async def test_the_case_is_full_unless_another_is_named(server):
    assert "**full**, 75 minutes" in (await server.slash(server.ana, "sanmarco new")).text
    named = await server.slash(server.ana, "sanmarco new", case=" Short ")
    assert "**short**, 20 minutes" in named.text
    assert await server.complete(server.ana, "sanmarco new", "case", "sh") == ["short"]

    refusal = await server.slash(server.ana, "sanmarco new", case="long")
    assert refusal.private
    assert "full, short" in refusal.text


async def test_the_options_shape_the_night(server):
    night = await Night.lobby(server, 2)
    options = await server.press(server.ana, night.lobby_message, "Options")
    for label in ("Change case", "full", "Turn gentle mode on", "Turn confirming off"):
        await server.press(server.ana, options, label)
    assert "**full**, 75 minutes" in night.lobby_message.text
    await night.start()

    assert (await night.state()).case == dealing.deal("full", "test")
    assert "lacks a card" in night.status.text
    await night.ask_clue(server.ben, await night.first())
    assert (await night.state()).clues == 1
    assert "already started" in (await server.press(server.ana, options, "Turn gentle")).text


@pytest.mark.parametrize("typed", ["20:30", "8 o’clock"])
async def test_a_wall_clock_time_needs_the_hosts_zone(server, typed):
    refusal = await server.slash(server.ana, "sanmarco new", start=typed)
    assert refusal.private
    assert "time zone" in refusal.text
    assert server.messages() == []

    await server.slash(server.ana, "settings", time_zone="Tokyo")
    night = await Night.lobby(server, start="20:30")
    starts = datetime.fromtimestamp((await night.table()).starts_at, ZoneInfo("Asia/Tokyo"))
    assert f"{starts:%H:%M}" == "20:30"


async def test_the_start_time_form_asks_for_the_zone_and_can_clear_the_time(server):
    night = await Night.lobby(server)
    options = await server.press(server.ana, night.lobby_message, "Options")

    async def fill(when, zone):
        form = await server.press(server.ana, options, "Start time")
        return await server.submit(server.ana, form, {"when": when, "zone": zone})

    assert "In “When?”: I need your time zone" in (await fill("8pm", "")).text
    assert "In “Your time zone”" in (await fill("8pm", "Nowhereton")).text
    assert "could not read" in (await fill("soonish", "Rome")).text
    await fill("8pm", "Rome")
    shown = int(re.search(r"Starts <t:(\d+)", night.lobby_message.text)[1])
    assert datetime.fromtimestamp(shown, ZoneInfo("Europe/Rome")).hour == 20
    await fill("", "Rome")
    assert "Starts" not in night.lobby_message.text


@pytest.mark.pseudo
async def test_practice_is_private_free_and_survives_a_restart(server):
    night = await Night.lobby(server)
    before = await night.table()
    page = await server.press(server.fay, night.lobby_message, "Practice")
    for label in ("Next", "Next", "Clue 1", "Clue 2", "Clue 3", "The puzzle"):
        await server.press(server.fay, page, label)
        assert page.private
        assert page.files

    async def answer(text):
        form = await server.press(server.fay, page, "Answer")
        await server.restart()
        return await server.submit(server.fay, form, {"answer": text})

    assert "would cost **5 minutes**" in (await answer("qqq")).text
    await server.press(server.fay, page, "Try again")
    await answer(dealing.practice(f"{night.id}/{server.fay.id}").puzzles[0].answer)
    assert "That is right" in page.text
    assert "The ornament points at" in page.alts[0]
    assert await night.table() == before
    assert night.messages == [night.lobby_message]


async def test_a_case_can_be_typed_by_the_name_that_its_player_reads(server):
    await server.slash(server.ana, "settings", language="de")
    await server.slash(server.ana, "sanmarco new", case="Kurz")
    assert (await server.table(server.latest("Start").table_id)).case == "short"
