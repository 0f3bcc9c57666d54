"""The panel's menus, and what it tells and shows around a move."""

import re

import pytest

from engine.venedig.board import load_board
from tests.bot.games.venedig.arranging import BASILICA, CAMPO, CASA, PONTE, position
from tests.bot.games.venedig.playing import Game


def entries(panel, prompt):
    return {each["label"]: each.get("description") for each in panel.menu(prompt)["options"]}


@pytest.mark.pseudo
async def test_cards_a_site_two_islands_and_a_swap_are_five_taps(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA, PONTE, PONTE], gondolas=(5, 0, 0)))
    who, panel = game.awaited, await game.open_panel()
    plays = entries(panel, "Lay cards")
    play = next(label for label in plays if label.endswith("Casa and Ponte"))
    assert plays[play] == "you build Casa for 1 · Ponte 1/3 👑"
    await server.pick(who, panel, "Lay cards", play)
    await server.pick(who, panel, "Place it on", "💰")
    first, *_, last = entries(panel, "Spaces that open")
    board = panel.files
    await server.pick(who, panel, "Spaces that open", first, last)
    assert panel.files != board, "the picks are outlined"
    assert f"**{first}** · opens a site" in panel.text or f"**{first}** · with one" in panel.text
    await server.pick(who, panel, f"Drain {first} and {last}", "Swap Ponte")
    state = (await game.table()).state
    labels, own = load_board(state.map_id).labels, state.holdings[0]
    assert all(state.dry >> labels.index(label) & 1 for label in (first, last))
    assert (state.turn, len(own.hand), len(own.treasures)) == (2, 3, 1)


async def test_cards_and_their_site_are_one_choice(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA, PONTE]))
    await server.pick(game.awaited, panel := await game.open_panel(), "Lay and b", "⬜ Casa → A17")
    assert "Casa** on A17" in panel.text
    assert "Drain the swamp" in panel.text


async def test_a_space_says_what_it_opens_with_the_one_that_is_picked(server):
    game = await Game.start(server, 3)
    who = game.awaited
    panel = await game.tap(await game.open_panel(), "Lay nothing")
    assert "opens a site: Ponte" not in entries(panel, "Spaces on Arsenale")["A2"]
    await server.pick(who, panel, "Spaces on Burano", "B4")
    assert "opens a site: Ponte" in entries(panel, "Spaces on Arsenale")["A2"]
    assert "Opens a Ponte site: A2" in (await game.tap(panel, "Arsenale")).text


async def test_a_menu_asks_before_the_game_ends(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA], treasures=(5,), gondolas=(59, 3, 4)))
    who, panel = game.awaited, await game.open_panel()
    await server.pick(who, panel, "💰 Row to", "🏁 To 60")
    assert "This ends the game" in panel.text
    await game.tap(panel, "Back", "Casa", "Lay 1 card")
    await server.pick(who, panel, "Place it on", "🏁")
    assert panel.leading == ["Confirm"]


async def test_my_hand_follows_an_open_draft(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CAMPO, PONTE]))
    panel = await game.tap(await game.open_panel(), "Campo")
    assert "Chosen: " in (await game.tap(game.message, "My hand")).alts[0]
    await game.tap(panel, "Lay 1 card")
    assert "Hand: Ponte" in (await game.tap(game.message, "My hand")).text


async def test_a_master_builder_is_told_the_points_on_anothers_turn(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[BASILICA], laid={BASILICA: (1, 1, 1)}, drained=True))
    await game.tap(await game.open_panel(), "Basilica", "Lay 1 card")
    panel = await game.tap(await game.open_panel(), "1 · ", "Confirm")
    assert "7 points; you rowed 7" in panel.text


async def test_klaus_juergens_card_is_pictured_and_named_for_what_it_completes(server):
    game = await Game.start(server, 2)
    await game.arrange(position(laid={CAMPO: (1, 1)}, deck=(CAMPO,) * 9))
    panel = await game.tap(await game.open_panel(), "Card for Klaus-Jürgen")
    assert panel.alts == ["Card for Klaus-Jürgen. Campo."]
    assert "Klaus-Jürgen’s card completed it" in (await game.open_panel()).text


async def test_each_island_has_its_menu_and_the_short_list_is_best_first(server):
    game = await Game.start(server, 3)
    panel = await game.tap(await game.open_panel(), "Lay nothing")
    for island in ("Arsenale", "Burano", "Castello", "Dorsoduro", "Erasmo"):
        assert {label[0] for label in entries(panel, f"Spaces on {island}")} == {island[0]}
    details = entries(panel, "Spaces that open").values()
    assert all(detail.startswith("opens a site") for detail in details)
    best = [max(map(int, re.findall(r"\d+", detail))) for detail in details]
    assert best == sorted(best, reverse=True)


async def test_an_option_says_once_what_is_built_and_no_up_to_for_a_fixed_site(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA, CASA, CAMPO], laid={CAMPO: (0, 0)}))
    panel = await game.open_panel()
    for detail in entries(panel, "Lay cards").values():
        assert detail.count("Casa") <= 1
        assert "Casa for up to" not in detail
    assert not [each for each in entries(panel, "Lay and build").values() if "up to" in each]
