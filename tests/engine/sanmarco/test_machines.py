"""What every machine promises, at every level. SANMARCO_SEEDS=1000 takes a larger sample."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from random import Random

import pytest
from pydantic import TypeAdapter

from engine.game import IllegalAction
from engine.language import speaking
from engine.sanmarco.device import ROWS, AnyDevice
from engine.sanmarco.emblems import EMBLEMS
from engine.sanmarco.kind import Brief
from engine.sanmarco.level import LEVELS
from render.picture import ALT_LIMIT
from render.sanmarco.figures import draw_figure
from render.sanmarco.style import FIGURE_WIDTH
from tests.engine.sanmarco.machine_solvers import (
    MACHINE,
    PAGES,
    ROPE,
    SOLVERS,
    Bench,
    answers,
    each_answer,
    plates,
)

SEEDS = range(int(os.environ.get("SANMARCO_SEEDS", "0")) or 6)
SETTINGS = {
    "sluices": 729,
    "peal": 720,
    "basins": 64,
    "cisterns": 32,
    "conduits": 8,
    "piledriver": 24,
}
"""The fewest settings that a guess has to choose from. A sensible course turns at each current."""

each_kind = pytest.mark.parametrize("family", SOLVERS)
each_level = pytest.mark.parametrize("level", LEVELS)


def drafted(family, seed, level="normal", answer="FRM"):
    brief = Brief(answer, Random(seed), level=level, emblem=EMBLEMS[seed % len(EMBLEMS)])
    return import_module(f"engine.sanmarco.puzzles.{family}").KIND.make(brief)


@cache
def dealt(family, seed, level="normal", answer="FRM"):
    draft = drafted(family, seed, level, answer)
    return Bench(draft.cards, draft.device)


@each_kind
@each_level
def test_the_pages_lead_to_one_setting_which_shows_the_answer_and_the_true_seal(family, level):
    for seed in SEEDS:
        bench = dealt(family, seed, level)
        assert len(plates(family, bench)) == 1, seed
        assert answers(family, bench) == {"FRM"}, seed
        assert not bench.plate or bench.plate[0] != "FRM", seed


@each_kind
@each_level
def test_the_machine_needs_every_page_even_with_the_seal_to_go_by(family, level):
    for seed in SEEDS:
        bench = dealt(family, seed, level)
        assert [card.hand for card in bench.cards[:4]] == [1, 2, 3, 4]
        for page in PAGES:
            found = each_answer(family, replace(bench, swapped=((page, ""),)))
            first = next(found)
            assert any(other != first for other in found), (seed, page)


@each_kind
@each_level
def test_the_pages_say_nothing_of_the_letters(family, level):
    for seed in SEEDS:
        assert dealt(family, seed, level).pages == dealt(family, seed, level, "BUZ").pages


@each_kind
@each_level
def test_another_nights_manual_is_no_better_than_a_guess(family, level):
    hits = 0
    for seed in SEEDS:
        old = zip(PAGES, dealt(family, seed + len(EMBLEMS), level).pages, strict=True)
        bench = replace(dealt(family, seed, level), swapped=tuple(old))
        found = {replace(worked, swapped=()).plate for worked in SOLVERS[family](bench)}
        hits += sum(plate[0] == "FRM" for plate in found if plate) / max(len(found), 1)
    guessed = len(SEEDS) / SETTINGS[family]
    assert hits <= guessed + 3 * guessed**0.5 + 1


@each_kind
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_machine_that_is_worked_at_random_can_be_shown_and_stored(family, language):
    rng = Random(0)
    with speaking(language):
        draft = drafted(family, 1, "hard")
        device = draft.device
        for _ in range(30):
            key = rng.choice(device.buttons("machine")).key
            with suppress(IllegalAction):
                device = device.press("machine", key, 0, (0,), 0)
        for card in draft.cards:
            face = device.face(card.panel) if card.panel else card
            rows = [button.row for button in device.buttons(card.panel)] if card.panel else []
            assert all(rows.count(row) <= ROWS for row in rows)
            if face.figure:
                assert 0 < len(face.alt) <= ALT_LIMIT
                assert draw_figure(face.figure).width <= FIGURE_WIDTH
    assert ["FRM" in clue for clue in draft.clues] == [False, False, True]
    stored = TypeAdapter(AnyDevice)
    assert stored.validate_json(stored.dump_json(device)) == device


def test_one_slip_never_shows_the_true_seal():
    for seed in SEEDS:
        (right,) = SOLVERS["sluices"](dealt("sluices", seed))
        for gate in "123456":
            for slip in (right.press(MACHINE, gate), right.press(MACHINE, gate, gate)):
                assert slip.plate[1] != right.plate[1]


def test_the_barges_show_letters_only_when_one_course_within_the_tide_moors_them_all():
    bench = dealt("basins", 0)
    (home,) = SOLVERS["basins"](bench)
    assert not home.press(MACHINE, "Take one back").plate
    assert home.press(MACHINE, "Tow back") == bench
    sluice = bench.device.buttons("machine")[0].label
    assert home.press(MACHINE, sluice).plate == ("FRM", None)
    with pytest.raises(IllegalAction, match="No current is left"):
        home.press(MACHINE, sluice, sluice)


def test_the_ram_falls_only_when_everyone_has_pulled_within_the_window():
    def heave(bench, *pulls):
        for seat, now in pulls:
            bench = bench.press(ROPE, "Heave", seat=seat, players=(0, 1, 5), now=now)
        return bench

    bench = dealt("piledriver", 0)
    with pytest.raises(IllegalAction, match="not fully loaded"):
        heave(bench, (0, 0))
    labels = [button.label for button in bench.device.buttons("machine")]
    bench = bench.press(MACHINE, *labels)
    assert not heave(bench, (0, 0), (0, 1), (1, 2)).plate
    late = heave(bench, (0, 0), (1, 30), (5, 46))
    assert not late.plate
    assert "1 of you was still missing" in late.read(ROPE)
    fallen = heave(late, (0, 75))
    assert fallen.plate
    assert heave(fallen, (1, 500)).plate == fallen.plate
    assert not fallen.press(MACHINE, labels[0], labels[0]).plate
