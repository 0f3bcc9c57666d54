"""What the Carnival case promises beyond the checks that every case gets."""

import re
from dataclasses import replace
from itertools import chain, combinations, pairwise, product
from operator import ne

import pytest

from engine.sanmarco import rules
from engine.sanmarco.actions import Answer, Work
from engine.sanmarco.cards import cards_on_table
from engine.sanmarco.cases import carnival
from engine.sanmarco.dealing import deal
from engine.sanmarco.kind import ALPHABET
from engine.sanmarco.letters import spine
from engine.sanmarco.puzzles.arcade import Staged
from engine.sanmarco.puzzles.doors import Door, Street
from engine.sanmarco.puzzles.fireworks import View
from engine.sanmarco.puzzles.furlana import Fan, MusicBox
from engine.sanmarco.puzzles.garland import Barriers, Lanterns, Theatre
from engine.sanmarco.puzzles.marionette import Cross, Glimpse, Rack, Scenes
from engine.sanmarco.puzzles.palace import Drawing, House
from engine.sanmarco.puzzles.streamers import Floor
from engine.sanmarco.puzzles.twins import Shop
from engine.sanmarco.puzzles.wheel import Slip
from engine.sanmarco.state import Setup
from render.picture import ALT_LIMIT
from tests.engine.sanmarco.playing import play_through, positions, table_of
from tests.engine.sanmarco.solvers import crowd, garland, marionette, palace, twins, wheel
from tests.engine.sanmarco.solving import fitting_answers
from tests.engine.sanmarco.test_dealing import SEEDS


@pytest.fixture(scope="module")
def cases():
    return [deal("carnival", str(seed)) for seed in range(max(16, SEEDS))]


@pytest.fixture(scope="module")
def turns(cases):
    """By kind: the puzzle of each deal, with the table when its turn comes."""
    found = {}
    for case in cases[: SEEDS or 6]:
        for puzzle, state in play_through(case):
            found.setdefault(puzzle.kind, []).append((puzzle, table_of(state)))
    return found


def with_figure(table, old, new):
    cards = (card.but(figure=new) if card.figure is old else card for card in table.cards)
    return replace(table, cards=tuple(cards))


def test_it_has_the_cards_of_a_box_and_kinds_of_its_own(cases):
    case = cases[0]
    assert (len(case.books), len(case.shields), len(case.beats), case.minutes) == (20, 29, 3, 75)
    assert [len(puzzle.clues) for puzzle in case.puzzles] == [3] * 11
    assert sum(card.stray for card in case.shields) == 2
    assert sum(card.machine is not None for card in case.shields) == 1
    assert sum(puzzle.device is not None for puzzle in case.puzzles) == 3
    others = {puzzle.kind for name in ("full", "short") for puzzle in deal(name, "1").puzzles}
    assert len({puzzle.kind for puzzle in case.puzzles} - others) == 11


def test_every_private_puzzle_has_four_parts_and_none_can_be_spared(cases):
    for case in cases[:3]:
        shared = 0
        for puzzle, state in play_through(case):
            hands = {i: c.hand for i, c in enumerate(case.shields) if c.puzzle == puzzle.name}
            private = {index: hand for index, hand in hands.items() if hand}
            assert sorted(private.values()) in ([], [1, 2, 3, 4])
            shared += bool(private)
            for index in private:
                assert len(fitting_answers(puzzle, table_of(state, [("shield", index)]))) > 1
        assert shared == 4


def facts(figure):
    """How many words it takes to read a private card out."""
    match figure:
        case Door():
            return sum(bool(value) for caller in figure.callers for _, value in caller)
        case Lanterns():
            return sum(map(bool, (*figure.lanterns, *figure.letters)))
        case Barriers():
            return 2 * len(figure.barred)
        case View():
            return 1 + len(figure.rockets)
        case Scenes():
            return sum(map(sum, figure.poses))
        case Glimpse():
            return len(figure.pose)
    return len(figure.pulled)


def test_a_private_card_can_be_told_in_a_dozen_words(turns):
    for _, table in turns["unmasking"]:
        assert max(facts(card.figure) for card in table.cards if card.private) <= 12


def test_the_fog_leaves_many_answers_without_its_private_cards_or_its_garland(turns):
    for _, table in turns["garland"]:
        public = replace(table, cards=tuple(card for card in table.cards if not card.private))
        assert next(garland.solve(public)) == "???"
        unlit = changed(table, Theatre, lambda _: None)
        assert len(set(map(spine, garland.solve(unlit)))) >= 8


def test_one_player_pulls_a_peg_and_only_the_watchers_see_what_it_does(cases):
    case = cases[0]
    state, _ = rules.start(Setup(case=case, players=4), 0)
    doors = next(puzzle for puzzle in case.puzzles if puzzle.kind == "doors")
    solving = Answer(puzzle=state.opened.index(case.puzzles.index(doors)), text=doors.answer)
    state, _ = rules.apply(state, 0, solving, 0)

    def seen(model):
        views = ((seat, cards_on_table(state, seat)) for seat in range(4))
        return {seat: c for seat, cards in views for c in cards if isinstance(c.figure, model)}

    [(worker, cross)] = seen(Cross).items()
    assert len({worker, *seen(Glimpse), *seen(Scenes)}) == 4
    for button in cross.buttons:
        before = [card.figure for card in seen(Glimpse).values()]
        state, _ = rules.apply(state, worker, Work(card=cross.id, key=button.key), 0)
        assert [card.figure for card in seen(Glimpse).values()] != before


def test_the_wheels_last_clue_leads_on_from_wherever_it_stands(turns):
    for puzzle, _ in turns["wheel"]:
        device = puzzle.device.press("wheel", "1 1", 0, (0,), 0)
        keys = {button.label: button.key for button in device.buttons("wheel")}
        for times, label in re.findall(r"(\d) × (Hold \w+ .)", device.clue(3)):
            for _ in range(int(times)):
                device = device.press("wheel", keys[label], 0, (0,), 0)
        assert device.face("wheel").figure.prize == puzzle.answer


@pytest.mark.parametrize("kind", ["twins", "doors", "marionette", "palace"])
def test_the_seed_picks_among_three_methods_or_more(cases, kind):
    assert len({p.clues[1] for case in cases for p in case.puzzles if p.kind == kind}) >= 3


def changed(table, model, change):
    for figure in table.figures(model):
        table = with_figure(table, figure, change(figure))
    return table


def misread(model, change):
    """The rule of a team that reads every such figure as `change` makes it."""
    return lambda puzzle, table: fitting_answers(puzzle, changed(table, model, change))


def pairs_differ_otherwise(puzzle, table):
    """What can be left over, whichever features are taken to stay, to change or not to matter."""
    wall = table.figure(Shop).wall
    for rule in product([True], *[(True, False, None)] * 3):
        pairs = {
            (a.letter, b.letter)
            for a, b in combinations(wall, 2)
            if all(r in (None, same) for r, same in zip(rule, twins.likeness(a, b), strict=True))
        }
        left = {frozenset(mask.letter for mask in wall)}
        yield set.difference({mask.letter for mask in wall}, *pairs)
        while more := {rest - {*pair} for rest in left for pair in pairs if rest >= {*pair}}:
            left = more
        yield from left


def one_view_backwards(puzzle, table):
    for view in table.figures(View):
        yield from fitting_answers(puzzle, with_figure(table, view, backwards(view)))


def backwards(view):
    return view.but(rockets=tuple(-line for line in view.rockets))


def each_peg_moves_the_limb_below(puzzle, table):
    bars, poses = table.figure(Rack).bars, table.figure(Scenes).poses
    return product(*([bar.letter for bar in bars if bar.pulled == pose] for pose in poses))


def system_misread(puzzle, table):
    """Any try that she lost, the last moved on alike, signs not yet tried, or hers out of place."""
    sights, tries = list(wheel.sights(table)), table.figure(Slip).tries
    signs = tuple(wheel.next_try(sights[0].rings, tries))
    for sight in sights:
        pointed, lines = wheel.pointed_at(sight), list(zip(*sight.rings, strict=True))
        untried = all(map(ne, pointed * len(tries), chain(*tries)))
        moved_on = tries[-1] in (lines[1], lines[-1])
        if pointed in tries or moved_on or untried or signs in lines or {*signs} == {*pointed}:
            yield sight.prize


def drawing_not_turned(puzzle, table):
    rooms = palace.explore(table)
    ringed = (
        (rooms[complex(*at) - 1.5 - 1.5j], inlay) for at, inlay in table.figure(Drawing).marks
    )
    yield [room.letter for room, inlay in ringed if room.inlay == inlay]


def fan_shows_a_bar_that_is_played(puzzle, table):
    [box] = [m for m in table.machines if isinstance(m.positions[0].figure, MusicBox)]
    for position in box.positions:
        pairs = list(zip(table.figure(Fan).dancers, position.figure.dancers, strict=True))
        if all(painted in ("", "?", dancer) for painted, dancer in pairs):
            yield [dancer for painted, dancer in pairs if painted == "?"]


RULES_TO_TRY = {
    "twins: partners differ in other things": pairs_differ_otherwise,
    "doors: the arrows lead the other way": misread(
        Street, lambda street: street.but(signs=street.signs[::-1], litter=street.litter[::-1])
    ),
    "crowd: the caps mean nothing": lambda _, table: crowd.rings(table, 3, lambda _: False),
    "crowd: all but the fools are backwards": lambda _, t: crowd.rings(t, 3, lambda s: not s.fool),
    "streamers: the lowest came last": misread(Floor, lambda f: f.but(streamers=f.streamers[::-1])),
    "marionette: both watchers face him": lambda _, table: marionette.solve(table, as_seen=True),
    "marionette: the book shows his back": misread(
        Scenes, lambda scenes: scenes.but(poses=tuple(pose[::-1] for pose in scenes.poses))
    ),
    "marionette: each peg moves the limb below it": each_peg_moves_the_limb_below,
    "wheel: her system is another": system_misread,
    "garland: it is read from the right": misread(
        Theatre, lambda t: t.but(garland=t.garland[::-1])
    ),
    "garland: it begins after the gondola's island": misread(
        Theatre, lambda theatre: theatre.but(garland=theatre.garland[-1:] + theatre.garland[:-1])
    ),
    "palace: the drawing needs no turning": drawing_not_turned,
    "furlana: the fan shows a bar that the box plays": fan_shows_a_bar_that_is_played,
    "fireworks: one view is read from the right": one_view_backwards,
    "fireworks: every view is read from the right": misread(View, backwards),
}


@pytest.mark.parametrize("rule", RULES_TO_TRY)
def test_a_rule_that_a_team_might_try_fits_no_wrong_answer(turns, rule):
    for puzzle, table in turns[rule.partition(":")[0]]:
        found = {spine("".join(letters)) for letters in RULES_TO_TRY[rule](puzzle, table)}
        assert {letters for letters in found if len(letters) == 3} <= {spine(puzzle.answer)}


def faces(case, model):
    machines = (card.machine for card in case.shields if card.machine)
    return [p.figure for m in machines for p in m.positions if isinstance(p.figure, model)]


def test_the_palace_walk_starts_in_a_room_unlike_any_that_is_ringed(cases):
    for case in cases:
        [drawing] = [card.figure for card in case.shields if isinstance(card.figure, Drawing)]
        [house] = [puzzle.device for puzzle in case.puzzles if isinstance(puzzle.device, House)]
        assert house.face("house").figure.inlay not in {inlay for _, inlay in drawing.marks}


def test_the_chalk_map_holds_the_rooms_walked_and_does_not_tell_where_they_lie(turns):
    for puzzle, _ in turns["palace"]:
        house, walked = puzzle.device, set()
        for key in "0123" * 3:
            room = house.face("house").figure
            walked.add(room.letter)
            assert {seen.letter for seen in room.trail} == walked
            assert [min(axis) for axis in zip(*(s.cell for s in room.trail), strict=True)] == [0, 0]
            house = house.press("house", key, 0, (0,), 0)
        whole = house.but(walked=tuple(room.cell for room in house.rooms))
        assert len(whole.face("house").alt) <= ALT_LIMIT


def test_the_musicians_ring_closes_only_for_a_team_that_has_understood_the_fools(turns):
    for _, table in turns["crowd"]:
        assert not crowd.rings(table, 3, lambda _: False)


def test_in_every_order_two_puzzles_can_be_worked_at_until_the_last_two(cases):
    *puzzles, finale = cases[0].puzzles
    for solved, (opened, solvable) in positions(cases[0]).items():
        assert len(solvable) >= 2 or len(puzzles) - len(solved) <= 2
        assert opened - solvable <= {finale} or len(solved) < 2


@pytest.mark.parametrize("players", [2, 3])
def test_nobody_in_a_team_keeps_both_doors_of_an_arrow(cases, players):
    for case in cases[:16]:
        state, _ = rules.start(Setup(case=case, players=players), 0)
        for seat in range(players):
            figures = [card.figure for card in cards_on_table(state, seat)]
            [street] = [figure for figure in figures if isinstance(figure, Street)]
            held = {figure.sign for figure in figures if isinstance(figure, Door)}
            assert not any(held >= {*arrow} for arrow in pairwise(street.signs))


def test_the_music_box_keeps_the_bar_before_in_sight(cases):
    first, second, third = faces(cases[0], MusicBox)
    assert (first.before, second.before, third.before) == ((), first.dancers, second.dancers)


def test_the_finale_comes_with_the_unmasking_and_needs_every_answer(cases):
    case = cases[0]
    *puzzles, finale = case.puzzles
    earliest = min(len(done) for done, (opened, _) in positions(case).items() if finale in opened)
    assert earliest == case.beats[-1].after_solves == len(puzzles) - 1
    assert set(finale.needs) == {puzzle.answer for puzzle in puzzles}


def test_the_doctor_is_on_public_cards_only_and_on_every_face_of_them(turns):
    _, table = turns["unmasking"][0]
    staged = [card for card in table.cards if isinstance(card.figure, Staged)]
    assert not any(card.private for card in staged)
    assert sorted(card.figure.doctor.arch for card in staged) == list(range(10))
    for machine in table.machines:
        assert len({position.figure.doctor for position in machine.positions}) == 1


def test_the_answers_in_the_order_of_their_puzzles_do_not_spell_the_word(cases):
    for case in cases:
        *puzzles, finale = case.puzzles
        assert sum(c in p.answer for c, p in zip(finale.answer, puzzles, strict=True)) <= 2


def test_no_letter_of_a_final_word_stands_out_among_initials():
    words = [word for words in carnival.WORDS.values() for word in words]
    assert all(len(word) == 10 and set(word) <= set(ALPHABET) for word in words)


def test_every_ending_that_finds_the_word_says_it(cases):
    word, endings = cases[0].puzzles[-1].answer, cases[0].endings
    assert all(word in text for name, text in endings if name != "gave_up")
    assert word not in endings.gave_up
