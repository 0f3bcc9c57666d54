"""Every built-in case in every language, over a sample of seeds.

SANMARCO_SEEDS=1000 takes a larger sample, and SANMARCO_LANGUAGE=de only that language.
"""

import os
import re
import subprocess
import sys
from functools import partial
from hashlib import sha256
from itertools import product

import pytest

from engine.language import ENGLISH, catalogues
from engine.sanmarco.case import Case
from engine.sanmarco.dealing import CASES, REPLAYABLE, deal, practice
from engine.sanmarco.letters import spine
from render.picture import ALT_LIMIT
from tests.engine.sanmarco.playing import layout, omissions, play_through, positions, table_of
from tests.engine.sanmarco.solving import fitting_answers, reading

SEEDS = int(os.environ.get("SANMARCO_SEEDS", "0"))
LANGUAGES = os.environ.get("SANMARCO_LANGUAGE", "").split() or sorted(catalogues())
STORIES = [name for name in CASES if name not in REPLAYABLE]  # the others have their own files


@pytest.fixture(scope="module", params=[*product([*STORIES, "practice"], LANGUAGES)], ids="-".join)
def cases(request):
    name, language = request.param
    dealer = practice if name == "practice" else partial(deal, name)
    count = SEEDS or (8 if language == ENGLISH else 3)
    return [dealer(str(seed), language) for seed in range(count)]


def test_each_puzzle_has_one_answer_when_its_turn_comes(cases):
    for case in cases:
        for puzzle, state in play_through(case):
            expected = {reading(puzzle, puzzle.answer)}
            assert fitting_answers(puzzle, table_of(state)) == expected, (case.seed, puzzle.name)


def test_without_a_needed_card_more_than_one_answer_fits(cases):
    for case in cases:
        for puzzle, state in play_through(case):
            for missing in omissions(case, puzzle):
                fitting = fitting_answers(puzzle, table_of(state, without=missing))
                assert len(fitting) > 1, (case.seed, puzzle.name, missing)


def test_every_order_of_play_can_be_finished_with_two_to_four_puzzles_open_until_late(cases):
    for case in {layout(case): case for case in cases}.values():
        for solved, (opened, solvable) in positions(case).items():
            where = case.seed, sorted(puzzle.name for puzzle in solved)
            assert solvable, where
            late = len(case.puzzles) - len(solved) <= 3
            assert (1 if late else 2) <= len(opened) <= 4, where


def test_no_two_books_share_initials(cases):
    for case in cases:
        assert len({spine(book.initials) for book in case.books}) == len(case.books), case.seed


def test_every_picture_is_described_within_the_limit(cases):
    for case in cases:
        faces = (face for c in case.shields if c.machine for face in c.machine.positions)
        for card in (case.story, *case.beats, *case.books, *case.shields, *faces):
            assert bool(card.alt) == bool(card.figure), (case.seed, card.text)
            assert len(card.alt) <= ALT_LIMIT, (case.seed, card.text)


def test_only_the_last_clue_gives_the_answer(cases):
    for case in cases:
        cards = (case.story, *case.beats, *case.books, *case.shields)
        prose = " ".join(f"{card.text} {card.alt}" for card in cards)
        for puzzle in case.puzzles:
            where, method, worked = puzzle.clues
            capitals = re.findall(r"\b[A-Z]{3,}\b", f"{prose} {where} {method}")
            given = {reading(puzzle, word) for word in capitals}
            assert reading(puzzle, puzzle.answer) not in given, (case.seed, puzzle.name)
            assert puzzle.answer in worked, (case.seed, puzzle.name)


def test_the_seed_changes_every_answer(cases):
    for puzzles in zip(*(case.puzzles for case in cases), strict=True):
        assert len({spine(puzzle.answer) for puzzle in puzzles}) > 1


def test_a_case_survives_json(cases):
    for case in cases:
        assert Case.model_validate_json(case.model_dump_json()) == case


def test_a_seed_deals_the_same_case_in_another_process():
    script = (
        "from hashlib import sha256; from engine.sanmarco.dealing import CASES, deal\n"
        "for name in CASES: print(sha256(deal(name, 'é').model_dump_json().encode()).hexdigest())"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True
    )
    here = [sha256(deal(name, "é").model_dump_json().encode()).hexdigest() for name in CASES]
    assert printed.split() == here


def test_an_unknown_case_is_refused_by_name():
    with pytest.raises(ValueError, match="no built-in case called 'long'"):
        deal("long", "1")
