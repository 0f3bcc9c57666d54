import re

from bot.games.venedig import computer_moves
from bot.games.venedig.ui import pictures
from engine.venedig.tuples import replaced
from tests.bot.games.venedig.arranging import CAMPO, position
from tests.bot.games.venedig.playing import Game


async def against_hard(server):
    lobby = await server.slash(server.ana, "venedig new")
    game = Game(server, lobby.table_id)
    await server.press(server.ana, lobby, "Add computer")
    await game.tap(lobby, "Options", "Hard", who=server.ana)
    await server.press(server.ana, lobby, "Start")
    await game.quiet_turn()
    return game


def watch_levels(monkeypatch, *, hard_fails):
    levels, decide = [], computer_moves.decide

    def watched(view, level, seed):
        levels.append(level)
        if hard_fails and level == "hard":
            raise MemoryError
        return decide(view, level, seed)

    monkeypatch.setattr(computer_moves, "decide", watched)
    return levels


async def test_consecutive_computer_turns_arrive_as_one_message(server, monkeypatch):
    game = await Game.start(server, 1, 3)
    before, outlined, board = (await game.table()).state, [], pictures.board

    def watched(view, names, since):
        outlined.append(since)
        return board(view, names, since)

    monkeypatch.setattr(pictures, "board", watched)
    seen = len(server.env.http_requests)
    await game.quiet_turn()
    assert server.pings(seen) == [server.ana.id]
    movers = set(re.findall(r"-# \S+ \*\*(\w+)\*\* [a-z]", game.message.text))
    assert movers == {seat.name for seat in (await game.table()).seats}
    assert (outlined[-1].swamp, outlined[-1].buildings) == (before.swamp, before.buildings)


async def help_a_computer_build(server, **arranged):
    game = await Game.start(server, 1, 2)
    seat = (await game.table()).awaited

    def edit(state):
        state = position(laid={CAMPO: ((seat + 1) % 3,) * 2}, drained=True, **arranged)(state)
        own = state.holdings[seat].but(hand=(CAMPO,))
        return state.but(holdings=replaced(state.holdings, seat, own))

    await game.arrange(edit)
    return game, await game.tap(await game.open_panel(), "Campo")


async def test_a_turn_goes_straight_on_after_a_computer_has_picked_a_site(server):
    game, panel = await help_a_computer_build(server)
    seen = len(server.env.http_requests)
    await game.tap(panel, "Lay 1 card")
    assert "Drain the swamp" in panel.text
    assert "you helped and rowed" in panel.text
    await server.skip(60)
    assert server.pings(seen) == []
    assert "drain the swamp" in game.message.text


async def test_the_panel_says_when_a_computers_site_has_ended_the_game(server):
    game, panel = await help_a_computer_build(server, pieces=(10, 3, 1, 3, 3))
    await game.tap(panel, "Lay 1 card", "Confirm")
    assert "The game is over" in panel.text
    assert "you helped and rowed" in panel.text


async def test_a_hard_computer_thinks_hard(server, monkeypatch):
    levels = watch_levels(monkeypatch, hard_fails=False)
    await against_hard(server)
    assert set(levels) == {"hard"}


async def test_if_hard_fails_normal_moves_instead(server, monkeypatch):
    levels = watch_levels(monkeypatch, hard_fails=True)
    game = await against_hard(server)
    assert levels[:2] == ["hard", "normal"]
    assert (await game.table()).state.turn >= 3
