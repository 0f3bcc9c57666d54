"""For each kind of the shipyard, the wrong rules that a player might try. The cards refute them."""

import os
from collections import Counter
from itertools import combinations, product

import pytest

from engine.sanmarco.dealing import deal
from engine.sanmarco.puzzles.cats import Basin, Shadows
from engine.sanmarco.puzzles.flags import Code, Signal
from engine.sanmarco.puzzles.keel import Gap, Pile
from engine.sanmarco.puzzles.knots import Pulled, Ropes, Spare
from engine.sanmarco.puzzles.lanterns import AWAKE, BALE, GLEAMING
from engine.sanmarco.puzzles.lookouts import Caught
from engine.sanmarco.puzzles.muster import Yard
from engine.sanmarco.puzzles.net import Net
from engine.sanmarco.puzzles.rats import Rigging, Tracks
from tests.engine.sanmarco.playing import play_through, table_of
from tests.engine.sanmarco.solvers import keel, knots, lanterns, lookouts, net, rats, sail

SEEDS = ["heron-4471", *map(str, range(int(os.environ.get("SANMARCO_SEEDS", "8"))))]


@pytest.fixture(scope="module", params=SEEDS)
def table(request):
    """Every card, as the finale is reached."""
    *_, (_, state) = play_through(deal("arsenale", request.param))
    return table_of(state)


def test_flags_were_not_hung_in_reverse_order_however_each_was_turned(table):
    first, *_, last = table.figure(Signal).flags
    code = {flag.letter: flag for flag in table.figure(Code).flags}
    assert first.cross != code[last.letter].cross


def test_flags_are_not_some_steps_along_the_cloth_or_the_alphabet(table):
    first, *_, last = table.figure(Signal).flags
    code = {flag.but(letter=""): flag.letter for flag in table.figure(Code).flags}
    for place, size in ((list(code.values()).index, 16), (ord, 26)):
        steps = {(place(code[f.but(letter="")]) - place(f.letter)) % size for f in (first, last)}
        assert len(steps) == 2


def test_cats_are_not_found_by_pose_or_tail_alone_nor_by_the_way_they_face(table):
    cats = [shed.cat for shed in table.figure(Basin).sheds]
    for shadow in table.figure(Shadows).cats:
        assert sum(cat.pose == shadow.pose for cat in cats) > 1
        assert sum(cat.tail == shadow.tail for cat in cats) > 1
        assert shadow not in cats


def test_no_one_feature_of_the_reflections_gives_three_sheds(table):
    for feature in ("window", "vane", "lit"):
        sheds = table.figure(Basin).sheds
        assert sum(getattr(s.front, feature) != getattr(s.reflected, feature) for s in sheds) == 1


def test_the_spare_rope_refutes_that_one_crossing_or_their_count_makes_a_knot(table):
    [faces] = [m.positions for m in table.machines if isinstance(m.positions[0].figure, Spare)]
    holds = {
        face.figure: faces[face.controls[-1].to].figure == Pulled(knotted=True)
        for face in faces
        if isinstance(face.figure, Spare)
    }
    assert len(holds) == 8
    assert [knots.is_knotted(spare) for spare, held in holds.items() if held] == [True]
    # Without the spare rope, the knot and its mirror image are equally likely.
    knotted = Counter(rope.over for rope in table.figure(Ropes).ropes if knots.is_knotted(rope))
    assert list(knotted.values()) == [3, 3]
    for guess in (all, any, sum, lambda o: o[0], lambda o: o[1], lambda o: o[2]):
        verdicts = {(guess(spare.over), held) for spare, held in holds.items()}
        assert len(verdicts) > len(dict(verdicts))
    assert all(rope.angle for rope in table.figure(Ropes).ropes)


def test_every_folding_of_the_sail_gives_three_letters_and_halving_it_is_wrong(table):
    found = {cloth.folds: frozenset(sail.letters(cloth)) for cloth in sail.pierced(table)}
    assert len(set(found.values())) == 9
    assert {len(letters) for letters in found.values()} == {3}
    assert [frozenset(letters) for letters in sail.solve(table)] != [found[3, 3]]


def test_the_timbers_as_they_lie_close_the_gap_only_with_one_too_many(table):
    gap, timbers = table.figure(Gap), [t for pile in table.figures(Pile) for t in pile.timbers]
    ends, lengths = [gap.stern], []
    for length in range(1, len(timbers) + 1):
        ends = [t.right for end in ends for t in timbers if keel.fits(end, t.left)]
        lengths += [length for end in ends if keel.fits(end, gap.bow)]
    assert lengths == [gap.blocks + 1]


def test_only_one_pair_of_things_leaves_three_workers_without_a_trade(table):
    outfits = [worker.outfit for worker in table.figure(Yard).workers]
    pairs = (Counter((o[a], o[b]) for o in outfits) for a, b in combinations(range(3), 2))
    assert [list(worn.values()).count(1) for worn in pairs].count(3) == 1


def test_the_caught_carvers_fit_one_way_of_standing(table):
    assert len(lookouts.fitting(table.figure(Yard).workers, table.figure(Caught))) == 1


def test_the_cats_refute_every_other_reach_of_light_and_that_it_passes_bales(table):
    floors = lanterns.lofts(table)
    guesses = product(lanterns.REACHES, lanterns.REACHES, (False, True))
    [reaches] = [one for one in guesses if lanterns.wakes_the_right_cats(floors, one)]
    cleared = [{at: mark.replace(BALE, ".") for at, mark in floor.items()} for floor in floors]
    assert cleared == floors or not lanterns.wakes_the_right_cats(cleared, reaches)
    # The pan wakes cats on every side, so it cannot be taken for a mirror.
    sides = {
        side
        for floor in floors
        for (px, py), (x, y) in product(floor, repeat=2)
        if (floor[px, py], floor[x, y]) == (GLEAMING, AWAKE)
        and not lanterns.is_lit(floor | {(px, py): "."}, x, y, *reaches)
        for side, holds in enumerate((x < px, x > px, y < py, y > py))
        if holds
    }
    assert len(sides) == 4


def test_the_tracks_fit_one_habit(table):
    tracks = table.figure(Tracks)
    ways = [rats.descend(tracks.rungs, tracks.start, habit)[1] for habit in rats.HABITS]
    assert ways.count(tracks.crossed) == 1


def test_no_answer_surrounds_a_second_mesh_of_the_net(table):
    threes = [three for piece in table.figures(Net) for three, _ in net.caught(piece)]
    assert {threes.count(sorted(answer)) for answer in table.notebook.values()} == {1}


def test_rats_that_gnaw_nothing_go_hungry_but_for_the_first(table):
    tracks, rigging = table.figure(Tracks), table.figure(Rigging)
    for habit in rats.HABITS:
        if rats.descend(tracks.rungs, tracks.start, habit)[1] == tracks.crossed:
            ends = [rats.descend(rigging.rungs, rat, habit)[0] for rat in rigging.rats]
            assert sum(rigging.foods[end] == food for food, end in enumerate(ends)) == 1
