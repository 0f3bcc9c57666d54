import pytest

from bot.games.sanmarco.ui.messages import clock_announcer
from tests.bot.games.sanmarco.night import Night


@pytest.mark.pseudo
async def test_the_short_case_with_a_wrong_answer_and_a_clue(server):
    night = await Night.begin(server, 2, seed=None)
    puzzle = await night.first()
    await server.wait(3 * 60 + 30)

    await night.answer(server.ben, puzzle, next(await night.bookless_guesses()))
    await night.press(server.ana, "Clue", puzzle.name, "Ask the team")
    await server.press(server.ben, night.request, "Agree")
    assert "3 min played + 6 min in penalties" in night.status.text
    await night.solve()

    assert "Total: 9 min" in night.result.text
    assert night.result.text.startswith("## ☕ A triumph")
    assert night.result == night.messages[-1]
    assert not night.statuses
    assert "**9 min**" in (await server.slash(server.cat, "stats")).text


@pytest.mark.parametrize(
    ("total", "ending"),
    [
        (65, "A triumph"),
        (66, "Well done"),
        (70, "Well done"),
        (71, "By a whisker"),
        (75, "By a whisker"),
        pytest.param(76, "Caught by the watchman", marks=pytest.mark.pseudo),
    ],
)
async def test_three_play_the_full_case_to_each_ending(server, total, ending):
    night = await Night.begin(server, 3, case=None)
    puzzle, guesses = await night.first(), await night.bookless_guesses()
    wrong_answers, minutes = divmod(total - 1, 5)
    for _ in range(wrong_answers):
        await night.type_answer(server.cat, puzzle, next(guesses))
    await night.ask_clue(server.ana, puzzle)
    await server.press(server.ben, night.request, "Agree")
    await night.press(server.ben, "Pause")
    await server.restart(down_for=3600)
    await night.press(server.cat, "Resume")
    await server.wait(minutes * 60 + 59)
    await night.solve()

    assert f"Total: {total} min" in night.result.text
    assert ending in night.result.text.splitlines()[0]
    assert "Paused for 1 h" in night.result.text
    assert len(night.saying("✅ Solved")) == 11


async def test_the_status_keeps_time_for_76_minutes_and_the_team_is_warned(server):
    night = await Night.begin(server, 3, case=None)
    first = night.status
    await server.wait(16 * 60 + 1)
    assert night.status == first
    assert "**16 of 75 min**" in first.text

    for minutes, warning in (
        (44, "15 minutes left"),
        (10, "5 minutes left"),
        (5, "The last minute\n"),
    ):
        await server.wait(minutes * 60 - 2)
        assert not night.saying(f"🏮 {warning}")
        await server.wait(2)
        assert night.saying(f"🏮 {warning}") == [night.messages[-2]]

    await server.wait(60)
    assert night.saying("🏮 Time is up\n") == [night.messages[-2]]
    too_old = night.status
    server.env.inject_error("PATCH", f"/channels/*/messages/{too_old.id}", status=400, code=30046)
    await server.wait(60)
    assert not too_old.exists
    assert "**77 of 75 min**" in night.status.text


async def test_a_penalty_brings_the_warnings_forward(server):
    night = await Night.begin(server)
    await night.answer(server.ana, await night.first(), next(await night.bookless_guesses()))
    assert night.saying("15 minutes left")
    assert f"the limit <t:{int(server.now + 15 * 60)}:R>" in night.status.text


async def test_a_rematch_keeps_the_team_and_the_options_but_not_the_seed(server):
    night = await Night.lobby(server, 2)
    options = await server.press(server.ana, night.lobby_message, "Options")
    await server.press(server.ana, options, "Turn gentle mode on")
    await night.start()
    await night.press(server.ana, "More", "Give up", "Give up")

    lobby = await server.press(server.ben, night.result, "Rematch")
    again = await server.table(lobby.table_id)
    assert again.players == (server.ana.id, server.ben.id)
    assert (again.case, again.minutes, again.gentle, again.chosen_seed) == ("short", 20, True, None)


async def test_a_deserted_room_stops_editing_its_status(server, monkeypatch):
    monkeypatch.setattr(clock_announcer, "_DESERTED", 90)
    night = await Night.begin(server)
    await server.wait(4 * 60 + 1)
    assert "**2 of 20 min**" in night.status.text
    assert "These were the minutes on" in night.status.text
    await night.answer(server.ana, await night.first())
    assert "**4 of 20 min**" in night.status.text
