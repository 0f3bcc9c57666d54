"""The four deductions. SANMARCO_SEEDS=100 takes a larger sample."""

import os
from functools import cache
from itertools import combinations, permutations
from random import Random

import pytest
from pydantic import TypeAdapter

from engine.game import IllegalAction
from engine.language import speaking
from engine.sanmarco.cards import Card, with_panel
from engine.sanmarco.deduction.alone import DEDUCTIONS, deal_alone
from engine.sanmarco.deduction.board import PANEL
from engine.sanmarco.device import AnyDevice
from engine.sanmarco.emblems import EMBLEMS
from engine.sanmarco.level import LEVELS
from render.picture import ALT_LIMIT
from render.sanmarco.card import draw_card
from tests.engine.sanmarco.deduction_solvers import answers, cells, marked, solutions

SEEDS = int(os.environ.get("SANMARCO_SEEDS", "0")) or 8
each_kind = pytest.mark.parametrize("kind", DEDUCTIONS)
each_level = pytest.mark.parametrize("level", LEVELS)


@cache
def dealt(kind, level, seed):
    emblems = (None, *EMBLEMS)
    return deal_alone(kind, str(seed), level, emblems[seed % len(emblems)])


def deals(kind, level, count=SEEDS):
    return (dealt(kind, level, seed) for seed in range(count))


def tap(device, cell, times=1):
    for _ in range(times):
        device = device.press(PANEL, device.buttons(PANEL)[cell].key, 0, (0,), 0)
    return device


def figure(device):
    return device.face(PANEL).figure


def finishes(problem, grade):
    """Whether the techniques up to this grade settle every cell. It is not told the solution."""
    everything = range(problem.cells.bit_length())

    def members(bits):
        return frozenset(cell for cell in everything if bits >> cell & 1)

    rules = [(members(rule.scope), list(map(members, rule.ways))) for rule in problem.rules]
    excluded = {cell: members(others) for cell, others in problem.excludes.items()}

    def adding(yes, no):
        return yes, no.union(*(excluded.get(cell, ()) for cell in yes))

    def applying(rule, yes, no):
        scope, ways = rule
        if left := [way for way in ways if yes & scope <= way and not way & no]:
            return adding(yes | frozenset.intersection(*left), no | scope.difference(*left))
        return None

    def breaks(state, count):
        after = {applying(rule, *state) for rule in rules} - {state}
        return None in after or (count > 1 and any(breaks(one, count - 1) for one in after))

    def progress(yes, no):
        yield from {applying(rule, yes, no) for rule in rules} - {(yes, no)}
        for cell in set(everything) - yes - no if grade > 1 else ():
            either = adding(yes | {cell}, no), (yes, no | {cell})
            for supposed, otherwise in permutations(either):
                if breaks(supposed, grade - bool(excluded)):
                    yield otherwise

    state = adding(*map(members, problem.given))
    while further := next(progress(*state), None):
        state = further
    return len(state[0] | state[1]) == len(everything)


@each_kind
@each_level
def test_brute_force_finds_one_solution_whose_seal_reads_the_answer(kind, level):
    for device in deals(kind, level):
        assert list(answers(device)) == [device.answer]


@each_kind
@each_level
def test_a_deal_needs_exactly_its_grade(kind, level):
    grade = LEVELS.index(level) + 1
    for device in deals(kind, level):
        problem = device.problem()
        assert finishes(problem, grade)
        assert grade == 1 or not finishes(problem, grade - 1)
        grades = [step.grade for step in problem.steps()]
        assert max(grades) == grade
        if grade > 1 and kind != "hearing":
            assert len(grades) - grades.count(1) >= 3
            at_once = device.solution & ~problem.left_open(1)
            assert at_once.bit_count() <= device.solution.bit_count() / 3


@each_kind
@each_level
def test_deals_are_hardly_ever_alike(kind, level):
    figures = [figure(device) for device in deals(kind, level)]
    assert len(set(figures)) >= 0.98 * len(figures)  # a grid of five by five has only so many


@pytest.mark.parametrize("kind", ["hearing", "regatta"])
def test_trying_every_marking_leaves_several_whole_seals_and_a_slip_cracks_it(kind):
    for device in deals(kind, "easy", 3):
        (right,) = solutions(figure(device))
        if kind == "hearing":
            everyone = range(len(device.names))
            markings = [set(some) for n in range(9) for some in combinations(everyone, n)]
        else:
            markings = [cells(enumerate(order)) for order in permutations(range(5))]
        seals = [(yes, marked(device, yes).seal()) for yes in markings if yes != right]
        assert sum(seal.state == "whole" for _, seal in seals) >= 10
        assert all(set(seal.letters) != set(device.answer) for _, seal in seals)
        assert {seal.state for yes, seal in seals if len(yes ^ right) <= device.SLIP} == {"cracked"}


@each_kind
def test_a_button_goes_from_blank_to_yes_to_no_and_the_picture_follows(kind):
    device = deal_alone(kind, "1", "normal")
    cell = min(solutions(figure(device))[0])
    states = [tap(device, cell, times) for times in range(3)]
    assert [(figure(s).yes, figure(s).no) for s in states] == [
        ((), ()),
        ((cell,), ()),
        ((), (cell,)),
    ]
    assert len({state.buttons(PANEL)[cell].label for state in states}) == 3
    assert len({state.face(PANEL).alt for state in states}) == 3
    assert tap(device, cell, 3) == device
    stored = TypeAdapter(AnyDevice)
    assert stored.validate_json(stored.dump_json(states[1])) == states[1]


def test_a_card_speaks_of_wells_only_if_it_has_one():
    squares = [device for level in LEVELS for device in deals("walkways", level, 8)]
    assert {bool(device.crossing.blocked) for device in squares} == {True, False}
    for device in squares:
        face = device.face(PANEL)
        assert ("well" in f"{face.text} {face.alt}".lower()) == bool(device.crossing.blocked)


def test_a_house_takes_no_mark():
    device = deal_alone("alleys", "1", "easy")
    with pytest.raises(IllegalAction, match="takes no mark"):
        tap(device, device.lighting.walls[0])


@each_kind
def test_clues_point_out_a_wrong_mark_first_and_go_on_from_the_right_ones(kind):
    device = deal_alone(kind, "2", "hard")
    (right,) = solutions(figure(device))
    assert device.clue(1).startswith(device.reasoning()[0])
    assert [device.answer in device.clue(number) for number in (1, 2, 3)] == [False, False, True]
    for number in (1, 2, 3):
        assert tap(device, min(right), 2).clue(number).startswith("Take this back: ")

    first = next(device.problem().steps()).found
    further = device.but(yes=first.yes, no=first.no)
    assert device.reasoning()[0] not in further.clue(2)
    assert device.reasoning()[1] in further.clue(2) or "at once" in further.clue(2)
    assert marked(device, right).clue(1) == "Every mark is right. Read the seal."


@pytest.mark.parametrize("kind", ["walkways", "alleys"])
def test_a_team_that_never_crosses_out_is_told_its_last_mark(kind):
    for device in deals(kind, "easy", 4):
        *_, last = (step.found.yes for step in device.problem().steps() if step.found.yes)
        cell = last.bit_length() - 1
        clue = marked(device, solutions(figure(device))[0] - {cell}).clue(2)
        assert f"So: a {'plank' if kind == 'walkways' else 'lamp'} on {device.name(cell)}" in clue


@pytest.mark.parametrize("emblem", EMBLEMS)
def test_each_emblem_bends_two_kinds_and_their_cards_say_so(emblem):
    faces = [deal_alone(kind, "3", "normal", emblem).face(PANEL) for kind in DEDUCTIONS]
    plain = [deal_alone(kind, "3", "normal").face(PANEL) for kind in DEDUCTIONS]
    bent = [face.figure != other.figure for face, other in zip(faces, plain, strict=True)]
    assert bent == [emblem in face.text for face in faces]
    assert sum(bent) == 2


@each_kind
@pytest.mark.parametrize("language", ["en", "de"])
def test_any_marks_can_be_drawn_described_and_given_a_clue(kind, language):
    rng = Random(0)
    with speaking(language):
        for device in deals(kind, "hard"):
            for cell in range(len(device.buttons(PANEL))):
                device = device if device.fixed(cell) else tap(device, cell, rng.randrange(3))
            assert len(device.face(PANEL).alt) <= ALT_LIMIT
            assert all(0 < len(device.clue(number)) < 1500 for number in (1, 2, 3))
        card = with_panel(
            Card(kind="shield", title="A", language=language), device, PANEL, language
        )
        assert device.face(PANEL).alt in draw_card(card).alt
