"""What the panel and the story tell a newcomer, so that nothing comes as a surprise."""

from bot.games.venedig.lesson import SCENES
from bot.games.venedig.ui import words
from bot.games.venedig.ui.messages import story
from bot.games.venedig.ui.names import Names
from engine.venedig.board import spaces_in
from engine.venedig.computer import advice
from engine.venedig.phases import Draining, Drawing
from tests.bot.games.venedig.arranging import BASILICA, CAMPO, CASA, PONTE, position
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.tapping import TABLE, Tapping


def panel_at(**fields):
    return Tapping.new(3, edit=position(**fields))


def last_basilica(**fields):
    """Ben is far ahead, and one card short of the last Basilica."""
    return panel_at(
        hand=[BASILICA],
        laid={BASILICA: (1, 1, 1)},
        pieces=(9, 2, 3, 3, 1),
        gondolas=(10, 40, 20),
        drained=True,
        **fields,
    )


def told(panel):
    events = [*panel.events, *(panel.preview.events if panel.state.awaited is not None else ())]
    return "\n".join(story.lines(events, panel.state, Names(TABLE)))


def test_the_last_two_pieces_of_a_type_are_counted():
    text = last_basilica().text
    assert "led by Ben · ⏳ One piece is left, and building it ends the game." in text
    assert "Palazzo: 2 pieces are left." in text
    assert "Campo" not in text


def test_green_says_why_it_keeps_a_card():
    assert "Keep your cards. Laying could end the game" in last_basilica().text


def test_green_hands_no_rival_the_card_that_ends_the_game():
    view = last_basilica(phase=Drawing()).turn.view
    assert advice.way_to_draw(view).do == "draw"
    assert advice.way_to_draw(view.but(pieces=(9, 2, 3, 3, 3))).do == "exchange"


def test_master_builder_and_helper_each_have_their_points_stated():
    text = last_basilica().tap("Basilica").text
    assert "built by Ben, for 7 points. You help, for 3 points." in text


def test_gold_is_told_in_spaces_and_waste_only_where_there_is_some():
    panel = panel_at(tiles=(0, 1), treasures=(5, 6))
    assert "Gold: 12 (buys 2 spaces)" in words.holdings(panel.turn.view)
    near, far = panel.tap("Spend gold").step.groups[0]
    assert (near.label, far.label) == ("To 1 · 5 gold", "To 2 · 11 gold")
    assert "wastes" not in near.detail
    assert far.detail.endswith("wastes 1 gold")
    assert [mark.landing for mark in panel.step.pictures.marks] == [1, 2]


def test_rowing_for_gold_says_when_it_jumps():
    lines = panel_at(treasures=(5,), gondolas=(3, 4, 5)).tap("Spend gold").step.lines
    assert lines[-1].startswith("-# **To 6 · 5 gold** · beside ")
    assert lines[-1].endswith("jumps 2 gondolas")


def test_the_best_sites_name_each_crossing_once():
    panel = panel_at(hand=[PONTE] * 3).tap("Ponte", "2nd", "3rd", "Lay 3")
    sites = [option.actions[0].site.spaces for option in panel.step.groups[0]]
    assert len(sites) == len(set(sites))


def test_spare_cards_are_told_after_the_building_that_left_them_over():
    panel = panel_at(hand=[PONTE] * 3, laid={PONTE: (1,)}, drained=True).tap("Ponte", "2nd", "3rd")
    assert "Spare cards carry over to the next Ponte." in panel.text
    text = told(panel.tap("Build together", "1 · "))
    if panel.draft.page == "confirm":
        text = told(panel.tap("Confirm"))
    assert text.index("Ponte** on") < text.index("next Ponte with the cards left over")


def test_the_swap_that_green_offers_has_no_twin():
    panel = panel_at(hand=[BASILICA], phase=Drawing())
    swaps = [option.label for option in panel.step.options if "swap" in option.label.lower()]
    assert swaps == ["Swap Basilica for 3 cards"]


def test_the_end_shows_gold_that_bought_nothing():
    panel = panel_at(hand=[CASA], tiles=(1, 2), gondolas=(59, 5, 9))
    panel.tap("Casa", "Lay 1")
    while panel.state.awaited is not None:
        panel.press(panel.green)
    (line,) = [line for line in told(panel).splitlines() if "Final gold" in line]
    amounts = [int(part.split()[-1]) for part in line.split(" · ")]
    assert amounts[0] >= 3
    assert amounts[1:] == [0, 0]


def test_every_drain_of_the_lesson_finds_gold():
    state = SCENES[0].start()
    assert all(state.tile_values[space] for space in spaces_in(state.swamp))


async def test_no_rest_of_the_turn_is_promised_when_anothers_building_ends_the_game(server):
    game = await Game.start(server, 3)
    pieces = (10, 3, 1, 3, 3)
    await game.arrange(position(hand=[CAMPO], laid={CAMPO: (1, 1)}, drained=True, pieces=pieces))
    panel = await game.tap(await game.open_panel(), "Campo", "Lay 1", "Confirm")
    assert "not over" not in panel.text
    assert "Go on" not in panel.labels


async def test_no_site_is_marked_with_a_treasure_that_an_earlier_building_takes(server):
    game = await Game.start(server, 3)
    await game.arrange(
        position(hand=[CASA, CASA], gondolas=(3, 0, 0), drained=True, treasure_stock=(4,))
    )
    panel = await game.tap(await game.open_panel(), "Casa", "2nd", "Lay 2")
    assert "💰" in str(panel.buttons)
    await game.tap(panel, "1 · ")
    assert "💰" not in str(panel.buttons)
    assert any(label.startswith("1 · ") for label in panel.labels)


def test_the_last_space_to_drain_is_spoken_of_as_one():
    assert "close. It becomes building ground" in panel_at(phase=Draining(taken=1)).text
