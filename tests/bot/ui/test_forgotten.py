"""What the others see when someone is forgotten in the middle of their games."""

import pytest

from bot.tables.people.forgetting import forget
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game
from tests.bot.store.contents import keys_holding


async def forget_ana(server, redis):
    traces = server.ana.id, '"Ana"', "*Ana*"
    assert keys_holding(redis.client, *traces)
    with server.env.time_context():
        await forget(server.services.tables, server.ana.id)
    await server.wait(15)
    assert keys_holding(redis.client, *traces) == []
    assert keys_holding(redis.client, "Former player") == []


@pytest.mark.pseudo
async def test_the_computer_plays_her_seat_on(server, shared_redis):
    game = await Game.start(server, 2)
    for _ in range(2):
        await game.quiet_turn()
        await game.open_panel()
    await forget_ana(server, shared_redis)
    assert "Resigned: Former player" in game.message.text
    turn = (await game.table()).position.turn
    for _ in range(2):
        assert game.awaited == server.ben
        await game.quiet_turn()
    assert (await game.table()).position.turn > turn + 2


@pytest.mark.pseudo
async def test_the_team_finishes_without_her(server, shared_redis):
    night = await Night.begin(server, 2)
    await night.answer(server.ana, await night.first())
    await forget_ana(server, shared_redis)
    assert night.saying("**Former player** is no longer on the team")
    assert night.saying("**Ben** is the host now")
    night.team = [server.ben]
    await night.solve()
    assert "Total:" in night.result.text


async def test_a_finished_game_stays_quiet_and_can_be_played_again(server, shared_redis):
    night = await Night.begin(server, 2)
    await night.solve()
    result, before = night.result, server.messages()
    await forget_ana(server, shared_redis)
    assert server.messages() == before
    assert "min** · Ben" in (await server.slash(server.ben, "stats")).text
    rematch = await server.press(server.ben, result, "Rematch")
    assert (await server.table(rematch.table_id)).players == (server.ben.id,)


@pytest.mark.parametrize("others", [0, 1])
async def test_a_timer_runs_on_for_the_others_or_else_ends(server, shared_redis, others):
    lobby = await server.slash(server.ana, "sanmarco timer")
    if others:
        await server.press(server.ben, lobby, "Join")
    await server.press(server.ana, lobby, "Start")
    await forget_ana(server, shared_redis)
    assert ("Pause" if others else "Rematch") in server.latest().labels
    assert "Ana" not in server.latest().text
