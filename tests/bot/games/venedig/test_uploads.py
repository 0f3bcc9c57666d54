"""Which pictures the private panel shows, and what they cost to upload."""

import pytest

from bot.games.venedig.ui.messages.announcer import PAUSE
from tests.bot.games.venedig.arranging import CAMPO, CASA, PONTE, position
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.test_panel import island_of, spaces_of
from tests.bot.ui.uploads import record_uploads


def shown(panel):
    kinds = {"Venedig": "board", "Your cards": "hand"}
    return [
        next((kind for start, kind in kinds.items() if alt.startswith(start)), "island")
        for alt in panel.alts
    ]


async def test_each_step_shows_only_what_its_decision_needs(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA, PONTE], laid={CAMPO: (1,)}, drained=True))
    panel = await game.open_panel()
    assert shown(panel) == ["board", "hand"]
    chart = next(iter(panel.files))
    assert "Campo: 1 of 3 cards out" in (await game.tap(panel, "Casa")).text
    assert chart in panel.files, "ticking a card leaves the offer's outline"
    assert "Outlined: where you could build with Casa" in panel.text
    assert shown(await game.tap(panel, "Lay 1 card")) == ["board"]
    assert shown(await game.tap(panel, "1 · ")) == ["board"]
    assert shown(await game.tap(panel, island_of(await game.table()))) == ["island"]
    assert shown(await game.tap(panel, "Drain nothing")) == ["hand"]
    assert "Campo: 1 of 3 cards out" in panel.text, "it decides which card is worth taking"
    assert shown(await game.tap(game.message, "My hand")) == ["hand"]


async def test_a_swap_names_the_supply(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA, PONTE], supply=(CAMPO,)))
    panel = await game.tap(await game.open_panel(), "Lay nothing", "Drain nothing", "Another swap")
    assert "In the supply: Campo." in panel.text


async def test_a_tap_uploads_only_the_pictures_that_it_changes(server, real_webp, monkeypatch):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CAMPO, PONTE]))
    panel, uploads = await game.open_panel(), record_uploads(monkeypatch)

    async def sent(*labels):
        uploads.clear()
        await game.tap(panel, *labels)
        return len(uploads), shown(panel)

    assert await sent("Ponte") == (1, ["board", "hand"])
    assert await sent("Lay 1 card") == (1, ["board"]), "it outlines the spaces on offer"
    assert await sent(island_of(await game.table())) == (1, ["island"])
    assert await sent(*spaces_of(panel)[:2]) == (2, ["island"]), "each pick is outlined"


@pytest.mark.parametrize("pauses", [False, True])
async def test_a_move_in_mid_turn_costs_the_channel_a_board_only_if_its_player_pauses(
    server, monkeypatch, pauses
):
    game = await Game.start(server, 3)
    uploads, first = record_uploads(monkeypatch), game.message.files
    panel = await game.tap(await game.open_panel(), "Lay nothing", island_of(await game.table()))
    await game.tap(panel, spaces_of(panel)[0], "Drain")
    if pauses:
        await server.skip(PAUSE + 15)
        assert "drained" in game.message.text
    assert (game.message.files != first) == pauses
    await game.quiet_turn()
    await server.skip(PAUSE + 15)
    assert "drained" in game.message.text
    assert sum(not upload.private for upload in uploads) == 1 + pauses


async def test_a_finished_panel_says_what_was_drawn_and_has_no_picture(server):
    game = await Game.start(server, 3)
    await game.arrange(lambda state: position(hand=[CASA])(state).but(deck=(PONTE, *state.deck)))
    panel = await game.quiet_turn()
    assert "You drew Ponte" in panel.text
    assert "Hand: Casa, Ponte" in panel.text
    assert not panel.files


async def test_a_stale_panel_gives_up_its_pictures(server):
    game = await Game.start(server, 2)
    who, old = game.awaited, await game.open_panel()
    await game.quiet_turn()
    await server.press(who, old, "Lay nothing")
    assert "moved on" in old.text
    assert not old.files


@pytest.mark.parametrize(("resigning", "reason"), [(1, "not playing"), (2, "game is over")])
async def test_a_panel_whose_seat_or_game_is_gone_gives_way_to_the_reason(
    server, resigning, reason
):
    game = await Game.start(server, 2)
    who, old = game.awaited, await game.open_panel()
    for leaver in (await game.seated())[:resigning]:
        await game.tap(game.message, "More", "Resign", "Resign", who=leaver)
    assert await server.press(who, old, "Lay nothing") == old
    assert reason in old.text
    assert not old.files
    assert not old.buttons
