import re

import pytest

from bot.games.venedig.ui.turn import hints
from engine.venedig.board import load_board, spaces_in
from engine.venedig.setup import FAIR_STARTS
from tests.bot.games.venedig.arranging import BASILICA, CAMPO, CASA, PALAZZO, PONTE, position
from tests.bot.games.venedig.playing import Game, is_deciding


def spaces_of(panel):
    return [label for label in panel.labels if re.fullmatch(r"[A-E]\d+", label)]


def island_of(table):
    return load_board(table.state.map_id).islands[0].name


async def taps_for(game, *labels):
    """Take a whole turn with these taps after Take turn, and count all that it cost."""
    server, who, turn = game.server, game.awaited, (await game.table()).state.turn
    panel = await game.open_panel()
    for label in labels:
        label = label(panel) if callable(label) else label
        assert await server.press(who, panel, label) == panel, "the panel updates in place"
    assert (await game.table()).state.turn == turn + 1
    return 1 + len(labels)


def two_tiles(table):
    return (island_of(table), lambda p: spaces_of(p)[0], lambda p: spaces_of(p)[1], "Drain A")


@pytest.mark.parametrize("people", [2, 3])
async def test_a_quiet_turn_is_four_taps(server, people):
    game = await Game.start(server, people)
    assert await taps_for(game, "Lay nothing", "Drain nothing", "Draw from deck") == 4


@pytest.mark.parametrize("people", [2, 3])
async def test_a_card_two_tiles_and_a_draw_are_eight_taps(server, people):
    game = await Game.start(server, people)
    await game.arrange(position(hand=[CAMPO, PONTE]))
    drain = two_tiles(await game.table())
    assert await taps_for(game, "Campo", "Lay 1 card", *drain, "Draw from deck") == 8
    state = (await game.table()).state
    assert (state.laid[CAMPO], len(state.holdings[0].tiles)) == ((0,), 2)


async def test_a_building_with_a_treasure_makes_it_ten_taps(server):
    game = await Game.start(server, 2)
    await game.arrange(position(hand=[CASA, PONTE], gondolas=(5, 0), drained=True))
    drain = two_tiles(await game.table())
    taps = await taps_for(game, "Casa", "Lay 1 card", "1 · ", "Confirm", *drain, "Draw from deck")
    assert taps == 10
    assert len((await game.table()).state.holdings[0].treasures) == 1


async def test_a_full_hand_finishes(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CAMPO] * 2 + [PONTE] * 2 + [BASILICA], treasures=(5,)))
    panel = await game.tap(await game.open_panel(), "Lay nothing", "Drain nothing")
    assert panel.labels == ["Finish", "Spend gold (5)", "Back"]


async def test_laying_says_what_will_follow(server):
    game = await Game.start(server, 3)
    second = (await game.table()).seats[1].name
    laid = {CAMPO: (1, 1), BASILICA: (1, 2, 2)}
    await game.arrange(position(hand=[CAMPO, PONTE, BASILICA], laid=laid))
    panel = await game.tap(await game.open_panel(), "Campo", "Ponte")
    assert f"Campo is built by {second}, for " in panel.text
    assert "You help, for " in panel.text
    assert "Ponte: 1 of 3 cards out, and you become master builder" in panel.text

    await game.arrange(position(hand=[BASILICA], dry=0))
    panel = await game.tap(await game.open_panel(), "Basilica")
    assert "⚠️ There is no dry site for a Basilica" in panel.text


async def test_alone_or_together_is_asked_only_when_they_differ(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CAMPO] * 3))
    three = ("Campo", "2nd Campo", "3rd Campo")
    assert (await game.tap(await game.open_panel(), *three)).leading == ["Lay 3 cards"]
    await game.arrange(position(laid={CAMPO: (1, 1)}))
    panel = await game.tap(await game.open_panel(), *three)
    assert {"Build alone", "Build together"} <= set(panel.labels)


async def test_back_is_free_until_something_is_revealed(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA, CAMPO], treasures=(6,), drained=True))
    before = await game.table()
    panel = await game.open_panel()
    await game.tap(panel, "Casa", "Lay 1 card", "1 · ", "Spend gold", "To 2 · 6 gold")
    assert "Gondola on 2" in panel.text
    await game.tap(panel, "Back", "Back", "Back")
    assert "Lay cards" in panel.text
    assert "Back" not in panel.labels
    assert await game.table() == before

    await game.tap(panel, "Casa", "Lay nothing", island_of(before))
    await game.tap(panel, spaces_of(panel)[0], "Drain A")
    assert "gold in the swamp" in panel.text
    assert "Back" not in panel.labels


async def test_the_master_builder_places_on_anothers_turn(server):
    game = await Game.start(server, 3)
    first, second, _ = await game.seated()
    await game.arrange(position(hand=[PONTE], laid={PONTE: (1, 1)}, drained=True))
    seen = len(server.env.http_requests)
    await game.tap(await game.open_panel(), "Ponte", "Lay 1 card")
    assert game.message.text.startswith(f"### {second.mention}, place the Ponte as its master")

    panel = await game.open_panel()
    assert re.search(r"\d points? on \w+ \(\d on \w+\)", panel.text), "both banks are shown"
    await game.tap(panel, "1 · ", "Confirm")
    assert game.message.text.startswith(f"### {first.mention}, drain the swamp")
    assert re.search(
        rf"Ponte\*\* on .*; {second.name} rowed .*; {first.name} helped", game.message.text
    )
    assert server.pings(seen) == [second.id, first.id]


async def test_klaus_juergen_may_come_after_drawing(server):
    game = await Game.start(server, 2, asks_klaus=True)
    who = game.awaited
    await game.arrange(lambda state: state.but(deck=(CAMPO, PONTE, *state.deck[2:])))
    panel = await game.open_panel()
    await game.tap(panel, "Lay nothing", "Drain nothing", "Draw from deck")
    assert "lays the deck’s top card in front of the dummy" in panel.text
    assert "You drew Campo" in panel.text
    await game.tap(panel, "Card for Klaus-Jürgen", who=who)
    assert re.search(r"Klaus-Jürgen’s card: \*\*. Ponte", panel.text)
    assert "**Klaus-Jürgen** got a Ponte" in game.message.text
    assert game.awaited != who


async def test_the_question_about_klaus_juergen_can_be_switched_off_for_good(server):
    game = await Game.start(server, 2, asks_klaus=True)
    quiet = ("Lay nothing", "Drain nothing", "Draw from deck")
    await game.tap(await game.open_panel(), *quiet, "Stop asking", "Finish")
    assert "Finish" in (await game.tap(await game.open_panel(), *quiet)).labels, "the other player"
    await game.quiet_turn()
    await server.restart()
    assert not is_deciding(await game.tap(await game.open_panel(), *quiet))


async def test_ticks_outlast_a_card_for_klaus_juergen(server):
    game = await Game.start(server, 2)
    await game.arrange(lambda state: position(hand=[CAMPO, PONTE])(state).but(deck=(BASILICA,) * 9))
    panel = await game.tap(await game.open_panel(), "Ponte", "Card for Klaus-Jürgen")
    assert panel.leading == ["Lay 1 card"]
    await game.tap(panel, "Lay 1 card")
    await game.quiet_turn()
    await game.quiet_turn()
    assert "Lay nothing" in (await game.open_panel()).labels, "a new turn has no ticks"


@pytest.mark.pseudo
async def test_a_helper_learns_what_is_still_to_come_and_what_their_treasure_is_worth(server):
    game = await Game.start(server, 3)
    first = game.awaited
    laid, stock = {CAMPO: (1, 1)}, (6, 3, 3)
    await game.arrange(position(hand=[CAMPO], laid=laid, gondolas=(5, 0, 0), treasure_stock=stock))
    panel = await game.tap(await game.open_panel(), "Campo", "Lay 1 card")
    assert "you still drain and draw" in panel.text
    assert "Done" not in panel.text
    await game.tap(await game.open_panel(), "Other site", "Arsenale", "A16", "Confirm")
    await server.press(first, panel, "Go on")
    assert "is worth 6 gold" in panel.text
    assert "lies beside the building’s island finds a treasure" in panel.text
    await game.tap(panel, "Drain nothing", "Draw from deck", who=first)
    assert "is worth" not in (await server.press(first, game.message, "My hand")).text


async def test_a_treasure_found_in_anothers_turn_is_told_once(server):
    game = await Game.start(server, 3)
    laid, stock = {CAMPO: (1, 1)}, (6, 3, 3)
    await game.arrange(position(hand=[CAMPO], laid=laid, gondolas=(0, 5, 0), treasure_stock=stock))
    await game.tap(await game.open_panel(), "Campo", "Lay 1 card")
    master = game.awaited
    panel = await game.tap(await game.open_panel(), "Other site", "Arsenale", "A16", "Confirm")
    assert "You found treasure worth 6" in panel.text
    assert "meanwhile" not in (await server.press(master, game.message, "My hand")).text


async def test_a_hint_stays_for_its_step_and_is_never_given_again(server):
    game = await Game.start(server, 2)
    await game.arrange(position(hand=[CAMPO, PONTE]))
    panel, hint = await game.open_panel(), "🎓 Each point rows your gondola"
    assert hint in panel.text
    assert hint in (await game.tap(panel, "Ponte", "Ponte")).text
    await game.quiet_turn()
    await game.quiet_turn()
    assert hint not in (await game.open_panel()).text


@pytest.mark.pseudo
async def test_the_legend_is_one_tap_from_the_board_and_leaves_the_panel_alone(server):
    game = await Game.start(server, 2)
    panel = await game.open_panel()
    for who, message in ((game.awaited, panel), (server.fay, game.message)):
        legend = await server.press(who, message, "Legend")
        assert legend.private
        assert "Crown: master builder" in legend.alts[0]
    assert "Lay cards" in panel.text


async def test_the_lobby_offers_a_fair_start_and_a_green_button_without_help(server):
    lobby = await server.slash(server.ana, "venedig new")
    game = Game(server, lobby.table_id)
    assert "Published start" in lobby.text
    await game.tap(lobby, "Options", "Fair start", "No help", who=server.ana)
    assert "**Fair start**" in lobby.text
    await server.press(server.ben, lobby, "Join")
    await server.press(server.ana, lobby, "Start")
    table = await game.table()
    assert (table.setup.fair_start, table.state.gondolas) == (True, FAIR_STARTS[2])
    assert not (await game.open_panel()).leading
    assert game.message.text.endswith(f"**{game.awaited.name}**."), "whose move, by the buttons"


async def test_the_panel_opens_with_what_happened_since_your_last_turn(server):
    game = await Game.start(server, 3)
    _, second, third = await game.seated()
    for _ in range(3):
        await game.quiet_turn()
    recap = (await game.open_panel()).text.partition("###")[0]
    assert recap.startswith("**Since your last turn**")
    assert re.findall(r"\*\*(\w+)\*\* drew", recap) == [second.name, third.name]


async def test_a_suggestion_can_be_played_where_the_lobby_allows_it(server):
    plain = await Game.start(server, 2)
    assert "Suggest" not in (await plain.open_panel()).labels

    lobby = await server.slash(server.ana, "venedig new")
    game = Game(server, lobby.table_id)
    await game.tap(lobby, "Options", "Offer and explain", who=server.ana)
    await server.press(server.ben, lobby, "Join")
    await server.press(server.ana, lobby, "Start")
    who, panel = game.awaited, await game.open_panel()
    while is_deciding(panel):
        assert "💡" in (await game.tap(panel, "Suggest", who=who)).text
        await game.tap(panel, "Do it", who=who)
    assert (await game.table()).state.turn == 2


async def test_others_are_turned_away_in_private_and_nothing_changes(server):
    game = await Game.start(server, 2)
    first, second = await game.seated()
    before, message = await game.table(), game.message
    for who, label, explanation in [
        (server.fay, "Take turn", "not playing at this table"),
        (server.fay, "My hand", "not playing at this table"),
        (second, "Take turn", f"the table waits for {first.name}"),
    ]:
        answer = await server.press(who, message, label)
        assert answer.private
        assert explanation in answer.text
        assert not answer.files
    assert await game.table() == before


async def test_a_stale_button_shows_the_present_position(server):
    game = await Game.start(server, 2)
    who = game.awaited
    old = await game.tap(await game.open_panel(), "Lay nothing", "Drain nothing")
    await game.quiet_turn()
    await game.quiet_turn()
    before = await game.table()
    await server.press(who, old, "Draw from deck")
    assert "moved on" in old.text
    assert "Lay cards" in old.text
    assert await game.table() == before


async def test_two_clicks_at_once_make_one_move(server):
    game = await Game.start(server, 3)
    who = game.awaited
    panel = await game.tap(await game.open_panel(), "Lay nothing", "Drain nothing")
    seen, click = len(server.env.http_requests), (who, panel, panel.button("Draw")["custom_id"])
    await server.at_once(click, click)
    state = (await game.table()).state
    assert (state.turn, [len(held.hand) for held in state.holdings]) == (2, [4, 3, 3])
    assert server.pings(seen) == [game.awaited.id]


async def test_a_second_tap_counts_although_the_panel_has_not_caught_up(server):
    game = await Game.start(server, 3)
    who = game.awaited
    panel = await game.tap(await game.open_panel(), "Lay nothing", island_of(await game.table()))
    labels = spaces_of(panel)[:2]
    for custom_id in [panel.button(label)["custom_id"] for label in (labels[0], *labels)]:
        await server.at_once((who, panel, custom_id))
    assert panel.leading == [f"Drain {labels[0]} and {labels[1]}"]


async def test_old_buttons_and_drafts_outlive_a_restart_in_every_phase(server):
    game = await Game.start(server, 2)
    hand = [CASA, PALAZZO, CAMPO, PONTE, BASILICA]
    await game.arrange(position(hand=hand, laid={CAMPO: (0, 0)}, treasures=(5,), drained=True))
    who, panel = game.awaited, await game.open_panel()
    taps = [
        *("Casa", "Palazzo", "Campo", "Ponte", "Basilica", "Lay 5 cards"),
        *("Casa by you", "Other site", None, None, "1 · ", "Discard 1 Ponte"),
        *("Spend gold", "Choose tiles", "+5", "To ", "Drain nothing"),
        *("Ask about Klaus-Jürgen", "Draw from deck", "Finish"),
    ]
    titles = set()
    for label in taps:
        await server.restart()
        titles.add(re.search(r"### (?:\d of 3 · )?(\w+)", panel.text)[1])
        await server.press(who, panel, label or panel.leading[0])
        assert "⚠️ The game has moved on" not in panel.text
    assert titles == {"Lay", "Which", "Place", "Too", "Spend", "Drain", "Draw", "Finish"}
    state = (await game.table()).state
    assert (state.turn, [b.kind for b in state.buildings[-2:]]) == (2, [CASA, CAMPO])


async def test_a_draft_survives_a_dismissed_panel(server):
    game = await Game.start(server, 2)
    await game.arrange(position(hand=[CAMPO, PONTE]))
    await game.tap(await game.open_panel(), "Ponte")
    await server.restart()
    assert (await game.open_panel()).leading == ["Lay 1 card"]


async def test_what_a_player_cannot_see_changes_nothing_on_their_panel(server, monkeypatch):
    game = await Game.start(server, 3)
    who, shown = game.awaited, []
    monkeypatch.setattr(hints, "lines", lambda habits: [])  # each is shown only once
    for hand in ([CASA] * 3, [PONTE] * 3):
        await game.arrange(
            lambda state, hand=hand: state.but(
                holdings=(state.holdings[0], *[state.holdings[1].but(hand=tuple(hand))] * 2),
                deck=state.deck[::-1],
                tile_values=state.tile_values[::-1],
                treasure_stock=state.treasure_stock[::-1],
            )
        )
        seen = [
            game.message,
            await game.open_panel(),
            await game.tap(game.message, "My hand", who=who),
        ]
        shown.append([(m.text, m.labels, m.alts, m.files) for m in seen])
    assert shown[0] == shown[1]


async def test_the_log_and_the_text_view_are_open_to_spectators(server):
    game = await Game.start(server, 2)
    first = game.awaited
    await game.quiet_turn()
    assert (
        f"**{first.name}** drew 1 card"
        in (await server.press(server.fay, game.message, "Log")).text
    )
    described = await game.tap(game.message, "More", "Board as text", who=server.fay)
    state = (await game.table()).state
    labels = load_board(state.map_id).labels
    assert all(labels[space] in described.text for space in spaces_in(state.swamp | state.dry))
