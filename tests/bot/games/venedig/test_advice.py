"""Advice is never against the player. ADVICE_GAMES sets the games at each player count."""

import os
import random

import pytest

from bot.games.venedig import absence
from bot.games.venedig.table import VenedigTable
from engine.game import apply_all
from engine.venedig import rules
from engine.venedig.actions import TurnUp
from engine.venedig.computer import suggest
from engine.venedig.phases import Closing, Placing
from engine.venedig.pieces import KLAUS_JUERGEN as KLAUS
from engine.venedig.pieces import Project
from engine.venedig.sites import free_sites, points
from engine.venedig.state import Holdings
from tests.bot.games.venedig.arranging import BASILICA, CASA, PALAZZO, PONTE, position
from tests.bot.games.venedig.playing import Game, is_deciding
from tests.bot.games.venedig.tapping import Tapping

GAMES = int(os.environ.get("ADVICE_GAMES", "6"))


def waiting(kind, master, *helpers, **fields):
    project = Project(kind=kind, master=master, helpers=helpers)
    phase = Placing(queue=(project,), placed=(), then="drain")
    return position(phase=phase, drained=True, **fields)


def with_rich_rival(edit):
    """The second seat has four treasures, which buy four spaces."""

    def richer(state):
        own, rival, *others = (state := edit(state)).holdings
        return state.but(holdings=(own, rival.but(treasures=(4, 5, 5, 6)), *others))

    return richer


async def follow_green(game):
    who, panel = game.awaited, await game.open_panel()
    while is_deciding(panel):
        panel = await game.tap(panel, panel.leading[0], who=who)
    return (await game.table()).state


@pytest.mark.parametrize("gondolas", [(55, 57), (5, 7)])
async def test_green_gives_a_rival_the_least_from_klaus_juergens_building(server, gondolas):
    game = await Game.start(server, 2)
    await game.arrange(waiting(PALAZZO, KLAUS, 1, gondolas=gondolas))
    before = (await game.table()).state
    least = min(points(before, PALAZZO, site) for site in free_sites(before, PALAZZO))
    first, *_ = await server.complete(game.awaited, "venedig place", "site")
    assert first.replace(", ", "+") in (await game.open_panel()).leading[0]
    after = await follow_green(game)
    assert after.gondolas[1] == gondolas[1] + least // 2
    assert not game.over


async def test_with_a_full_hand_green_does_not_end_a_lost_game(server):
    game = await Game.start(server, 2)
    await game.arrange(
        position(hand=[CASA] * 5, gondolas=(30, 52), pieces=(1, 3, 3, 3, 3), drained=True)
    )
    assert "Keep your cards. Laying could end the game" in (await game.open_panel()).text
    await follow_green(game)
    assert not game.over


async def test_a_site_placed_for_a_player_does_not_end_a_lost_game(server):
    game = await Game.start(server, 2)
    who = (await game.seated())[0]
    with server.env.time_context():
        await server.services.tables.change(
            game.id, VenedigTable, "at once", lambda t, _: absence.set_auto_place(t, who.id, 0)
        )
    await game.arrange(with_rich_rival(waiting(PALAZZO, 0, 1, gondolas=(53, 57), active=1)))
    state = (await game.table()).state
    assert state.gondolas[0] > 53
    assert state.awaited == 1


async def test_suggest_does_not_end_a_lost_game(server):
    game = await Game.start(server, 2)
    with server.env.time_context():
        await server.services.tables.change(
            game.id, VenedigTable, "suggest", lambda table, _: table.but(suggestions=True)
        )
    await game.arrange(with_rich_rival(waiting(PALAZZO, 0, gondolas=(53, 58), treasure_stock=())))
    panel = await game.tap(await game.open_panel(), "Suggest")
    assert "🏁" not in panel.text
    assert "a richer site could end the game" in panel.text


@pytest.mark.parametrize(("rival", "green"), [(58, "Keep my gold"), (20, "To 60 · 5 gold")])
def test_green_rows_to_the_finish_only_to_win(rival, green):
    edit = with_rich_rival(position(treasures=(5,), gondolas=(59, rival)))
    panel = Tapping.new(2, edit=edit).tap("Spend gold")
    assert panel.green.label == green
    assert panel.option("To ").emoji == "🏁"


def test_green_turns_up_no_card_that_could_lose_the_game():
    laid = {BASILICA: (0, 0, 0), PALAZZO: (0, 0)}
    fields = {"hand": [], "laid": laid, "phase": Closing(), "drained": True, "gondolas": (20, 50)}
    assert Tapping.new(2, edit=position(**fields)).green.actions == (TurnUp(),)
    last_casa = position(**fields, pieces=(1, 3, 3, 3, 3))
    assert Tapping.new(2, edit=last_casa).green.label == "Finish"


async def test_a_rival_who_has_resigned_is_no_reason_to_hold_back(server):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA], gondolas=(40, 9, 55), pieces=(1, 3, 3, 3, 3)))
    assert (await game.open_panel()).leading == ["Lay nothing"]
    who = (await game.seated())[2]
    await game.tap(await server.press(who, game.message, "More"), "Resign", "Resign", who=who)
    assert (await game.open_panel()).leading == ["Lay Casa and build"]


def can_lose(state, seat):
    """With every secret known: whether the others can end this round with `seat` beaten."""
    if state.phase.step not in ("ordering", "placing"):
        return state.awaited is None and seat not in rules.outcome(state).winners
    ahead = (rules.apply(state, state.awaited, each)[0] for each in rules.legal_actions(state))
    return (all if state.awaited == seat else any)(can_lose(each, seat) for each in ahead)


def check(state, seat, actions):
    """The advice loses the game only if every other choice does."""
    after, _ = apply_all(rules, state, seat, actions, 0.0)
    if (max(after.gondolas) > 45 or min(after.pieces) < 3) and can_lose(after, seat):
        others = (rules.apply(state, seat, each)[0] for each in rules.legal_actions(state))
        assert all(can_lose(other, seat) for other in others), (state.gondolas, actions)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_no_advice_loses_a_game_that_another_choice_would_not(players):
    for number in range(GAMES):
        panel, rng = Tapping.new(players, f"advice {number}"), random.Random(number)
        while (seat := panel.state.awaited) is not None:
            assert panel.state.turn <= 120
            option = panel.green
            if panel.draft.page == "main":
                state, _ = apply_all(rules, panel.state, seat, panel.preview.actions, 0.0)
                check(state, seat, option.actions)
                if max(state.gondolas) > 45 or min(state.pieces) < 3:
                    check(state, seat, suggest(panel.turn.view)[:1])
                # Now and then a card for Klaus-Jürgen, so that he leads buildings too.
                if state.klaus_may_draw and state.phase.step == "laying" and rng.random() < 0.5:
                    option = panel.option("Card for Klaus")
            panel.press(option)


async def test_green_does_not_count_on_jumping_a_lucky_rivals_gondola(server):
    """With more gold, the third seat would row further and be jumped. With its own, it wins."""
    game = await Game.start(server, 3)
    hands = (
        Holdings(hand=(CASA, PALAZZO, PALAZZO, PONTE), tiles=(1, 1)),
        Holdings(hand=(), tiles=(0, 2)),
        Holdings(hand=(), tiles=(1, 2), treasures=(4,)),
    )
    ahead = position(laid={PALAZZO: (1,)}, gondolas=(49, 56, 58), pieces=(1, 1, 4, 3, 1))
    board = {"swamp": 1266408428889774668766255152895, "dry": 2417855098000369826988032}
    await game.arrange(lambda state: ahead(state).but(holdings=hands, **board))
    state = await follow_green(game)
    assert state.awaited is not None or state.gondolas[0] == max(state.gondolas)
