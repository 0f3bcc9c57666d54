"""Whole deals of Acqua Alta, at each level. SANMARCO_SEEDS=1000 takes a larger sample."""

import os
from dataclasses import replace
from itertools import islice

import pytest

from engine.sanmarco import hands, rules
from engine.sanmarco.actions import NOBODY, Answer, Away, Work
from engine.sanmarco.cases.acqua import WORDS
from engine.sanmarco.dealing import deal, outline
from engine.sanmarco.kind import ALPHABET
from engine.sanmarco.level import LEVELS
from engine.sanmarco.state import Setup, State
from tests.engine.sanmarco import deduction_solvers, machine_solvers
from tests.engine.sanmarco.acqua_night import cards_of, presses
from tests.engine.sanmarco.playing import play_through, table_of
from tests.engine.sanmarco.solvers import floodgate
from tests.engine.sanmarco.solving import fitting_answers
from tests.engine.sanmarco.test_dealing import (  # noqa: F401  (they run on this file's cases)
    test_a_case_survives_json,
    test_every_order_of_play_can_be_finished_with_two_to_four_puzzles_open_until_late,
    test_every_picture_is_described_within_the_limit,
    test_no_two_books_share_initials,
    test_only_the_last_clue_gives_the_answer,
    test_the_seed_changes_every_answer,
)

SEEDS = int(os.environ.get("SANMARCO_SEEDS", "0")) or 4


@pytest.fixture(scope="module", params=LEVELS)
def cases(request):
    return [deal("acqua", str(seed), level=request.param) for seed in range(SEEDS)]


def answered(state, puzzle):
    puzzle_id = state.opened.index(state.case.puzzles.index(puzzle))
    return rules.apply(state, 0, Answer(puzzle=puzzle_id, text=puzzle.answer), 0)[0]


def test_each_device_has_one_answer(cases):
    for case in cases:
        for puzzle in case.puzzles[:-1]:
            if puzzle.kind in machine_solvers.SOLVERS:
                bench = machine_solvers.Bench(cards_of(case, puzzle), puzzle.device)
                found = machine_solvers.answers(puzzle.kind, bench)
            else:
                found = deduction_solvers.answers(puzzle.device)
            assert list(found) == [puzzle.answer], (case.seed, puzzle.kind)


def test_the_finale_has_one_word_and_needs_every_answer_and_every_hand(cases):
    for case in cases:
        *_, (finale, state) = play_through(case)
        table = table_of(state)
        assert fitting_answers(finale, table) == {finale.answer}, case.seed
        assert len(finale.uses) == len(case.puzzles) - 1
        for name in table.notebook:
            notebook = {other: answer for other, answer in table.notebook.items() if other != name}
            assert len(fitting_answers(finale, replace(table, notebook=notebook))) > 1, case.seed
        hands = [card for card in table.cards if card.private and card.title == finale.name]
        assert len(hands) == 3
        for hand in hands:
            # Neither the order nor the letters, so there is no anagram to solve.
            rest = replace(table, cards=tuple(card for card in table.cards if card is not hand))
            rows = list(islice(floodgate.rows(rest), 4))
            assert len(rows) == 4, case.seed
            assert all(number is None for row in rows for _, number in row), case.seed


@pytest.mark.parametrize("players", range(1, 9))
def test_machines_go_round_and_nobody_is_left_without_cards(cases, players):
    """The first deal at every size of team, and each other deal at one size."""
    for case in (cases[0], *cases[players::8]):
        state = rules.start(Setup(case=case, players=players), 0)[0]
        for puzzle in case.puzzles[:-1]:
            state = answered(state, puzzle)
        private = [card for card in rules.view(state).cards if card.private]
        assert {card.holder for card in private} == set(state.players), case.seed
        workers = {state.puzzle(c.puzzle).kind: c.holder for c in private if c.number == 1}
        assert len(set(workers.values())) == min(players, 4), case.seed
        foreseen = outline("acqua", case.seed, case.level)
        assert all(f"works {k}" in foreseen.traits(s, players) for k, s in workers.items())
        for puzzle in {card.puzzle for card in private} if players > 1 else ():
            holders = [card.holder for card in private if card.puzzle == puzzle]
            assert len(set(holders)) == min(players, len(holders))
            assert holders[0] not in holders[1:] or not state.device(puzzle), case.seed


def test_a_team_works_every_device_by_the_rules_and_its_state_survives_json(cases):
    case = cases[0]
    state = rules.start(Setup(case=case, players=4), 0)[0]
    for index, puzzle in enumerate(case.puzzles[:-1]):
        puzzle_id = state.opened.index(index)
        cards = rules.view(state).puzzles[puzzle_id].cards
        for place, key in presses(case, puzzle):
            card = cards[place]
            for seat in state.players if key == "heave" else [card.holder or 0]:
                state = rules.apply(state, seat, Work(card=card.id, key=key), 0)[0]
        state = State.model_validate_json(state.model_dump_json())
        seen = (rules.view(state, seat).cards[c.id] for c in cards for seat in state.players)
        shown = " ".join(f"{card.text} {card.alt}" for card in seen)
        assert puzzle.answer in shown.replace(" ", ""), puzzle.kind
        state = answered(state, puzzle)


def test_the_heave_waits_only_for_those_who_hold_its_cards(cases):
    case, puzzle = next((c, p) for c in cases for p in c.puzzles if p.kind == "piledriver")
    state = rules.start(Setup(case=case, players=8), 0)[0]
    index = case.puzzles.index(puzzle)
    for earlier in case.puzzles[:index]:
        state = answered(state, earlier)
    cards = rules.view(state).puzzles[state.opened.index(index)].cards
    for place, key in presses(case, puzzle):
        for card in cards[:4] if key == "heave" else cards[:1]:
            assert "falls" not in rules.view(state).cards[cards[4].id].text
            state = rules.apply(state, card.holder, Work(card=cards[place].id, key=key), 0)[0]
    assert "The ram falls!" in rules.view(state).cards[cards[4].id].text


def test_the_rope_does_not_wait_for_a_player_who_is_away():
    nights = (deal("acqua", str(seed), level="easy") for seed in range(12))
    case, ram = next((c, p) for c in nights for p in c.puzzles if p.kind == "piledriver")
    state = rules.start(Setup(case=case, players=3), 0)[0]
    for puzzle in case.puzzles[: case.puzzles.index(ram)]:
        state = answered(state, puzzle)
    state = rules.apply(state, NOBODY, Away(seat=1), 0)[0]
    puzzle_id = state.opened.index(case.puzzles.index(ram))
    cards = rules.view(state).puzzles[puzzle_id].cards
    for place, key in presses(case, ram):
        for seat in state.present if key == "heave" else [cards[place].holder]:
            state = rules.apply(state, seat, Work(card=cards[place].id, key=key), 0)[0]
    assert state.device(puzzle_id).rope.heaved
    assert hands.awaited(state) == {0, 2}


def test_nights_differ_in_kinds_emblem_and_finale():
    nights = [deal("acqua", str(seed), level="easy") for seed in range(12)]
    assert len({puzzle.kind for case in nights for puzzle in case.puzzles}) == 11
    for night in (outline("acqua", str(seed), "easy") for seed in range(50)):
        assert not {"pipes", "conduits"} <= night.traits(0, 1)
    assert len({case.story.figure.emblem for case in nights}) == 3
    assert len({cards_of(case, case.puzzles[-1])[0].figure.kind for case in nights}) == 3


def test_one_level_does_not_tell_the_answers_of_another():
    assert len({deal("acqua", "1", level=level).puzzles[0].answer for level in LEVELS}) == 3


def test_every_final_word_takes_one_letter_from_each_puzzle():
    assert len({len(set(words)) for words in WORDS.values()}) == 1
    assert all(len(w) == 7 and set(w) <= set(ALPHABET) for words in WORDS.values() for w in words)
