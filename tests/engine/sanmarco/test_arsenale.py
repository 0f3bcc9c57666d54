"""What the shipyard case promises beyond the tests of every case."""

import os
from collections import defaultdict
from importlib import import_module

import pytest

from engine.sanmarco import rules
from engine.sanmarco.actions import Answer
from engine.sanmarco.cases import arsenale
from engine.sanmarco.dealing import CASES, deal
from engine.sanmarco.puzzles.flags import Code, Signal
from engine.sanmarco.puzzles.lanterns import Store
from engine.sanmarco.puzzles.lookouts import Caught, Glimpse
from engine.sanmarco.puzzles.muster import Yard
from engine.sanmarco.puzzles.rats import Rigging
from engine.sanmarco.state import Setup
from tests.engine.sanmarco.playing import play_through, positions, table_of
from tests.engine.sanmarco.solvers import lanterns, rats
from tests.engine.sanmarco.solving import fitting_answers

SEEDS = max(16, int(os.environ.get("SANMARCO_SEEDS", "0")))  # fewer may miss a rule
VARIED = ("flags", "muster", "lookouts", "lanterns", "rats")


@pytest.fixture(scope="module")
def cases():
    return [deal("arsenale", str(seed)) for seed in range(SEEDS)]


def figure(case, model):
    return next(
        card.figure for card in (*case.shields, *case.books) if isinstance(card.figure, model)
    )


def puzzle(case, kind):
    return next(puzzle for puzzle in case.puzzles if puzzle.kind == kind)


def test_it_has_the_cards_of_a_box_and_kinds_of_its_own(cases):
    case = cases[0]
    assert (len(case.books), len(case.shields), len(case.beats)) == (20, 27, 3)
    assert sum(card.stray for card in case.shields) == 2
    others = {p.kind for name in CASES if name != "arsenale" for p in deal(name, "1").puzzles}
    assert len({puzzle.kind for puzzle in case.puzzles} - others) == 11


def test_the_seed_picks_every_rule_of_five_kinds(cases):
    seen = defaultdict(set)
    for case in cases:
        for kind in VARIED:
            seen[kind].add(" ".join(puzzle(case, kind).clues))
    for kind in VARIED:
        ways = import_module(f"engine.sanmarco.puzzles.{kind}").RULES.values()
        assert len(ways) >= 3
        for rule in ways:
            sentence = rule if isinstance(rule, str) else rule[1]
            assert any(sentence in clues for clues in seen[kind]), sentence


def test_every_language_has_as_many_names_of_ten_plain_letters():
    assert {len(words) for words in arsenale.WORDS.values()} == {8}
    for word in (word for words in arsenale.WORDS.values() for word in words):
        assert (len(word), word.isascii(), word.isupper()) == (10, True, True), word


def test_every_escape_hails_the_ship_by_her_name(cases):
    for case in cases:
        endings = case.endings.model_dump(exclude={"gave_up"})
        assert all(case.puzzles[-1].answer in text for text in endings.values())


def test_each_rat_of_the_answer_gets_its_own_supper(cases):
    for case in cases:
        rigging = figure(case, Rigging)
        suppers = [rigging.foods[rigging.letters.index(c)] for c in puzzle(case, "rats").answer]
        assert suppers == [0, 1, 2]
        # A rat that crosses nothing must not be fed as well.
        straight = [rats.descend(rigging.rungs, rat, rats.HABITS[1])[0] for rat in rigging.rats]
        assert [rigging.foods[rope] for rope in straight] != suppers


def test_only_one_kind_of_lantern_leaves_three_trapdoors_dark(cases):
    beam = range(1, 9)
    guessed = ((beam, (), False), ((1,), (1,), False))
    lights = (*guessed, ((), beam, False), ((2,), (2,), False), ((), (), True))
    for case in cases:
        floor = lanterns.squares(figure(case, Store))
        doors = [at for at in floor if floor[at].isalpha()]
        dark = [
            sum(not lanterns.is_lit(floor, *at, *reaches) for at in doors) for reaches in lights
        ]
        assert dark.count(3) == 1
        assert 3 not in dark[: len(guessed)]


def test_no_spy_is_a_lookout_or_a_carver(cases):
    for case in cases:
        yard = next(book.figure for book in case.books if isinstance(book.figure, Yard))
        spies = {w.outfit for w in yard.workers if w.letter in puzzle(case, "muster").answer}
        sketches = figure(case, Caught).sketches
        scraps = (card.figure for card in case.shields if isinstance(card.figure, Glimpse))
        cast = {lookout.outfit for scrap in scraps for lookout in scrap.lookouts}
        cast |= {outfit for s in sketches for outfit in (s.watch.first, s.watch.second)}
        assert not spies & {*cast, *(sketch.outfit for sketch in sketches)}


def test_the_ship_is_not_seen_whole_before_her_parts_are_found(cases):
    opened = [
        {puzzle.kind for puzzle in solved}
        for solved, (puzzles, _) in positions(cases[0]).items()
        if any(puzzle.final for puzzle in puzzles)
    ]
    assert opened
    assert all("reflection" in kinds for kinds in opened)


def test_two_puzzles_are_open_at_first_and_the_twist_waits_for_nine(cases):
    for solved, (opened, _) in positions(cases[0]).items():
        assert len(opened) <= (2 if len(solved) < 5 else 3)
        assert ("reflection" in {one.kind for one in opened}) == (len(solved) == 9)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nobody_holds_both_lookouts_of_a_pair(cases, players):
    case = cases[0]
    state, _ = rules.start(Setup(case=case, players=players), 0)
    for index, one in enumerate(case.puzzles[:-1]):
        answer = Answer(puzzle=state.opened.index(index), text=one.answer)
        state, _ = rules.apply(state, 0, answer, 0)
    held = {
        (card.holder, lookout.carver)
        for card in state.table
        if card.kind == "shield" and isinstance(scrap := case.shields[card.index].figure, Glimpse)
        for lookout in scrap.lookouts
    }
    assert len(held) == 6


def test_reading_the_flags_as_they_hang_is_wrong(cases):
    for case in cases:
        code = {flag.but(letter=""): flag.letter for flag in figure(case, Code).flags}
        as_they_hang = {code[flag] for flag in figure(case, Signal).flags[1:-1]}
        assert as_they_hang != set(puzzle(case, "flags").answer)


def test_three_puzzles_need_each_of_four_hands_and_three_are_handled(cases):
    for case in cases[:3]:
        assert len({card.puzzle for card in case.shields if card.machine}) == 3
        private = []
        for one, state in play_through(case):
            hands = {c.hand: i for i, c in enumerate(case.shields) if c.puzzle == one.name}
            private += [sorted(hands)] * any(hands)
            for hand in set(hands) - {0}:
                table = table_of(state, without=[("shield", hands[hand])])
                assert len(fitting_answers(one, table)) > 1
        assert private == [[0, 1, 2, 3, 4]] * 3


def test_sending_each_rat_to_the_nearest_sack_of_its_food_finds_one_letter_at_most(cases):
    for case in cases:
        rigging, guessed = figure(case, Rigging), 0
        for food, start in enumerate(rigging.rats):
            sacks = [rope for rope, held in enumerate(rigging.foods) if held == food]
            nearest = min(sacks, key=lambda rope, start=start: abs(rope - start))
            guessed += rigging.letters[nearest] in puzzle(case, "rats").answer
        assert guessed <= 1
