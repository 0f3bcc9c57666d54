"""A move is made only in the position that its player saw."""

from bot.games.venedig import moves
from bot.games.venedig.table import VenedigTable
from engine.venedig.actions import Draw, Lay, StopDraining
from tests.bot.games.venedig.playing import Game


def quiet_turn(table, now):
    return moves.play(table, table.awaited, table.moved, (Lay(), StopDraining(), Draw()), now)


async def test_a_tap_that_is_overtaken_does_not_play_the_next_turn(server, monkeypatch):
    """The button is fresh when it is read, and its move would be legal a round later too."""
    game = await Game.start(server, 3)
    who = game.awaited
    panel = await game.tap(await game.open_panel(), "Lay nothing", "Drain nothing")
    tables = server.services.tables
    change = tables.change

    async def after_a_round(*commit):
        monkeypatch.setattr(tables, "change", change)
        for turn in range(3):
            await change(game.id, VenedigTable, f"meanwhile {turn}", quiet_turn)
        return await change(*commit)

    monkeypatch.setattr(tables, "change", after_a_round)
    await server.press(who, panel, "Draw from deck")
    assert (await game.table()).state.turn == 4
    assert "moved on" in panel.text
    assert "Lay cards" in panel.text
