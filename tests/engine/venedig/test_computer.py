import json
import random
from collections import Counter
from itertools import islice
from math import exp
from pathlib import Path

import pytest

from engine.venedig import rules
from engine.venedig.actions import Drain, Lay, Spend, TurnUp
from engine.venedig.board import mask_of, spaces_in
from engine.venedig.computer import LEVELS, best_site, decide, network, suggest
from engine.venedig.computer.features import features
from engine.venedig.computer.imagining import after
from engine.venedig.computer.match import play
from engine.venedig.computer.network import LEAD_UNIT, PARTS, Network
from engine.venedig.computer.race import LONG_GAME
from engine.venedig.events import Lost, TurnedUp
from engine.venedig.phases import Draining
from engine.venedig.pieces import KLAUS_JUERGEN
from engine.venedig.sites import free_sites, is_beside, points
from tests.engine.venedig.positions import (
    ANA,
    BASILICA,
    BEN,
    CASA,
    PALAZZO,
    PONTE,
    Table,
    canal_beside,
    random_game,
    with_other_secrets,
)

thinking_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def view_of(table):
    return rules.view(table.state, table.awaited)


def positions(players, seed):
    return [state for state, *_ in random_game(players, seed)]


@pytest.mark.parametrize(
    "levels", [("hard", "normal"), ("normal", "easy", "random", "hard", "easy")]
)
def test_every_level_plays_a_whole_game(levels):
    assert play(levels, "whole game").outcome.turns < 2 * LONG_GAME


def test_players_who_would_all_lose_by_ending_the_game_do_not_wait_for_ever():
    table = Table(turn=3 * LONG_GAME, gondolas=(20, 40, 29), pieces=(18, 5, 5, 5, 1))
    table.give(ANA, hand=(BASILICA,) * 4)
    moves = {decide(view_of(table), "hard", str(seed)) for seed in range(40)}
    assert Lay(cards=(BASILICA,) * 4) in moves


def test_normal_beats_easy_and_easy_beats_random():
    def wins(level, rival):
        games = (play((rival, rival, rival, level), f"ladder {game}") for game in range(8))
        return sum(game.outcome.winners == (3,) for game in games)

    assert wins("normal", "easy") >= 4
    assert wins("easy", "random") >= 4


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 4])
def test_hidden_cards_and_tiles_never_change_a_seeded_move(level, players):
    chance = random.Random(0)
    for state in islice(positions(players, "hidden"), 0, None, 19 if level == "hard" else 2):
        seat = state.awaited
        other = with_other_secrets(state, seat, chance)
        move = decide(rules.view(state, seat), level, "seed")
        assert move == decide(rules.view(other, seat), level, "seed")
        assert move in rules.legal_actions(state)


@pytest.mark.parametrize("players", [2, 5])
def test_an_imagined_move_shows_what_the_real_one_does_but_for_new_secrets(players):
    for state, action, events, real in random_game(players, "imagine"):
        seat = state.awaited
        turned_up = [event.kind for event in events if isinstance(event, TurnedUp)]
        imagined = after(rules.view(state, seat), action, *turned_up)
        if real.awaited is None:
            assert imagined.phase == real.phase
            continue
        seen = rules.view(real, seat)
        assert imagined.but(own=seen.own, discards=tuple(sorted(imagined.discards))) == seen
        for part in ("hand", "tiles", "treasures"):
            assert Counter(getattr(imagined.own, part)) <= Counter(getattr(seen.own, part))


def test_the_network_adds_up_negative_and_positive_weights():
    def parts(*rows):
        return [[weight * PARTS for weight in row] for row in rows]

    first = dict(zip("ab", parts([-2, 3, 1], [1, -1, -4]), strict=True))
    small = Network(
        first, parts([9, 9], [2, -1], [1, 1], [-1, 0]), parts([1, -2], [9, 9], [-15, 1])
    )
    # The first layer gives (-4, 5.5, 5.5), and the second (15.5, 0).
    chance, lead = small.foretell([("a", 1.5), ("b", -1), ("unknown", 7)])
    assert (chance, lead) == pytest.approx((1 / (1 + exp(-0.5)), -30 * LEAD_UNIT))


def test_the_network_was_fitted_on_the_features_of_today():
    weights = json.loads(Path(network.__file__).with_suffix(".json").read_text())
    states = [state for state in positions(4, "features") if state.phase.step == "drawing"]
    names = {name for state in states for name, _ in features(rules.view(state, state.active))}
    assert names <= weights["first"].keys()


@pytest.mark.parametrize("seat", [None, BEN])
def test_only_the_awaited_seat_decides(seat):
    with pytest.raises(ValueError, match="awaited seat"):
        decide(rules.view(Table().state, seat), "normal", "seed")


@thinking_levels
@pytest.mark.parametrize(("gondolas", "ends"), [((40, 30, 29), True), ((20, 40, 29), False)])
def test_the_last_piece_is_built_only_to_win(level, gondolas, ends):
    table = Table(gondolas=gondolas, pieces=(18, 5, 5, 5, 1))
    table.give(ANA, hand=(BASILICA,) * 4)
    assert (decide(view_of(table), level, "seed") == Lay(cards=(BASILICA,) * 4)) == ends


def test_hard_does_not_end_a_hopeless_game_to_lose_by_less():
    table = Table(gondolas=(5, 45, 44), pieces=(18, 5, 5, 5, 1))
    table.give(ANA, hand=(BASILICA,) * 4)
    assert decide(view_of(table), "hard", "seed") != Lay(cards=(BASILICA,) * 4)


def test_hard_does_not_complete_a_building_of_its_own_that_has_no_site():
    table = Table(players=2, swampy=True, dry=0, klaus_may_draw=False)
    table.out(PONTE, ANA, ANA)
    table.give(ANA, hand=(PONTE,) * 5)
    table.do(ANA, decide(view_of(table), "hard", "seed"))
    assert not table.seen(Lost)


@thinking_levels
def test_gold_is_spent_to_jump_a_row_of_gondolas(level):
    table = Table(players=5, gondolas=(10, 11, 12, 13, 14), phase=Draining())
    table.give(ANA, treasures=(5,))
    assert decide(view_of(table), level, "seed") == Spend(treasures=(5,))


@pytest.mark.parametrize(("master", "opens"), [(ANA, True), (BEN, False)])
def test_draining_opens_a_site_for_oneself_and_not_for_a_rival(master, opens):
    drained = Table()
    last, *others = drained.site(BASILICA).spaces
    table = Table(
        swamp=drained.dry & ~mask_of(others), dry=mask_of(others), phase=Draining(taken=1)
    )
    table.out(BASILICA, master, master, master)
    table.give(ANA, hand=())
    assert last in spaces_in(table.swamp)
    move = decide(view_of(table), "hard", "seed")
    assert isinstance(move, Drain)
    table.do(ANA, move)
    assert bool(free_sites(table, BASILICA)) == opens


@pytest.mark.parametrize(("master", "called"), [(ANA, True), (BEN, False)])
def test_klaus_juergen_is_called_to_finish_ones_own_buildings(master, called):
    table = Table(players=2)
    table.out(PALAZZO, master, master)
    table.out(BASILICA, master, master, KLAUS_JUERGEN)
    table.give(ANA, hand=())
    assert (suggest(view_of(table))[0] == TurnUp()) == called


def test_the_best_site_has_the_most_points_and_then_a_treasure():
    table = Table()
    table.lay(ANA, *[PALAZZO] * 3)
    most = max(points(table, PALAZZO, site) for site in free_sites(table, PALAZZO))
    assert points(table, PALAZZO, best_site(view_of(table)).site) == most

    table = Table(gondolas=(canal_beside(4)[-1], 0, 0))
    table.lay(ANA, CASA)
    assert is_beside(table, ANA, best_site(rules.view(table.state, None)).site)
    with pytest.raises(ValueError, match="No building"):
        best_site(view_of(Table()))


@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_suggestion_is_legal_and_has_a_one_line_reason(players):
    for state in positions(players, "suggest"):
        action, why = suggest(rules.view(state, state.awaited))
        assert action in rules.legal_actions(state)
        assert why.endswith(".")
        assert len(why.splitlines()) == 1
        assert len(why) <= 110


def test_a_reason_gives_the_points_at_stake():
    table = Table()
    table.out(BASILICA, BEN, BEN, BEN)
    table.set(gondolas=(50, 0, 0), pieces=(18, 5, 5, 5, 1))
    table.give(ANA, hand=(BASILICA,))
    _, why = suggest(view_of(table))
    assert why.startswith(
        "This completes a Basilica, for up to 3 points as a helper, and it should end"
    )
