"""Reading the story before the clock starts."""

import pytest

from bot.games.sanmarco import briefing, cases
from bot.games.sanmarco.table import SanMarcoTable
from tests.bot.games.sanmarco.night import Night


async def reading(server, players, **options):
    night = await Night.lobby(server, players, **options)
    assert "paper" not in night.lobby_message.text
    options = await server.press(server.ana, night.lobby_message, "Options")
    await server.press(server.ana, options, "Read the story first")
    await night.start()
    return night


def pictures(night):
    return [alt for message in night.messages for alt in message.alts]


@pytest.mark.pseudo
async def test_only_the_story_is_shown_and_nothing_counts_until_all_are_ready(server):
    night = await reading(server, 2)
    case = (await night.state()).case
    assert len(pictures(night)) == 1
    assert (
        case.story.text[:40] in (await server.press(server.ben, server.latest("Text"), "Text")).text
    )
    assert await server.complete(server.ana, "sanmarco answer", "puzzle") == []
    assert "when the clock starts" in (await server.slash(server.ana, "sanmarco cards")).text
    assert "Ana to press Ready" in (await server.slash(server.ana, "games")).text
    (resumed,) = await server.at_once((server.ana, night.status, f"resume:{night.id}"))
    assert "has not started" in resumed.text

    await night.press(server.ana, "Ready", "Not ready after all")
    await night.press(server.ben, "Ready")
    assert "Still reading: Ana\n" in night.status.text
    await server.wait(120)
    await server.restart(down_for=600)
    await night.press(server.ana, "Ready")
    small = [label for m in night.messages for label in m.labels if label == "Open the book"]
    assert len(pictures(night)) + len(small) == len((await night.table()).view.cards) > 1
    await server.wait(61)
    await night.solve()
    assert "Total: 1 min" in night.result.text
    assert "Paused" not in night.result.text
    rematch = await server.press(server.ana, night.result, "Rematch")
    assert (await server.table(rematch.table_id)).reads_first


@pytest.mark.parametrize("way", ["host", "patience", "leaving"])
async def test_one_who_is_never_ready_holds_nobody_up(server, sketches, way):
    night = await reading(server, 2)
    await night.press(server.cat, "Join")
    await night.press(server.ben, "Ready")
    await night.press(server.cat, "Ready")
    assert "only the host" in (await night.press(server.ben, "Start the clock")).text
    if way == "leaving":
        await night.press(server.ana, "More", "Leave", "Leave")
    elif way == "patience":
        await server.skip(briefing.PATIENCE)
        await night.press(server.ben, "Start the clock")
    else:
        await night.press(server.ana, "Start the clock")
    assert "**0 of 20 min**" in night.status.text
    assert (await night.state()).players == ((1, 2) if way == "leaving" else (0, 1, 2))
    await night.answer(server.cat, await night.first())
    assert night.saying("✅ Solved")


async def test_a_team_may_give_up_over_the_story(server, sketches):
    night = await reading(server, 1)
    await server.wait(90)
    await night.press(server.ana, "More", "Give up", "Give up")
    assert "Total: 0 min" in night.result.text
    assert "Paused" not in night.result.text


async def test_tables_with_a_shared_clock_wait_for_one_start(server, sketches):
    nights = [await Night.lobby(server, [who]) for who in (server.ana, server.ben)]

    async def everywhere(key, edit):
        for night in nights:
            with server.env.time_context():
                await server.services.tables.change(night.id, SanMarcoTable, key, edit)
                await server.services.worker.catch_up(night.id)
        await server.wait(5)

    case = await cases.deal(server.services.store, await nights[0].table(), "short", "test")
    await everywhere(
        "begin", lambda table, now: briefing.begin(table.but(shared_clock=True), case, now)
    )
    await nights[0].press(server.ana, "Ready")
    assert "Everyone is ready" in nights[0].status.text
    assert "Start the clock" not in nights[0].status.labels
    await everywhere("go", briefing.go)
    played = {(await night.table()).clock.played(server.now) for night in nights}
    assert len(played) == 1
    assert played.pop() > 0


@pytest.mark.usefixtures("sketches")
@pytest.mark.parametrize("comes_back", [False, True])
async def test_whoever_leaves_before_the_cards_has_not_played_unless_they_return(
    server, comes_back
):
    night = await reading(server, 2)
    assert "stays new to you" in (await night.press(server.ana, "More", "Give up")).text
    gone = await night.press(server.ben, "More", "Leave", "Leave")
    await night.press(server.ana, "Ready")
    if comes_back:
        await server.press(server.ben, gone, "Join")
    night.team = [server.ana]
    await night.solve()
    solutions = await server.press(server.ben, night.result, "Solutions")
    lobby = (await Night.lobby(server, [server.ben])).lobby_message
    assert ("Seed" in solutions.text, "has played" in lobby.text) == (comes_back, comes_back)
