"""What every machine promises, at every level. SANMARCO_SEEDS=1000 takes a larger sample."""

import os
import re
from dataclasses import replace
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
    plates,
)

SEEDS = range(int(os.environ.get("SANMARCO_SEEDS", "0")) or 6)
SETTINGS = {
    "sluices": 729,
    "peal": 27_000,
    "basins": 729,
    "cisterns": 32,
    "conduits": 60,
    "piledriver": 24,
}
"""The fewest settings that a guess has to choose from."""

each_kind = pytest.mark.parametrize("family", SOLVERS)
each_level = pytest.mark.parametrize("level", LEVELS)


def drafted(family, seed, level="normal", answer="FRM"):
    brief = Brief(answer, Random(seed), level=level, emblem=EMBLEMS[seed % len(EMBLEMS)])
    return import_module(f"engine.sanmarco.puzzles.{family}").KIND.make(brief)


def dealt(*args, **options):
    draft = drafted(*args, **options)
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
            assert len(answers(family, replace(bench, swapped=((page, ""),)))) > 1, (seed, page)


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
        found = plates(family, replace(dealt(family, seed, level), swapped=tuple(old)))
        hits += sum(letters == "FRM" for letters, _ in found) / max(len(found), 1)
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


def test_the_second_clue_brings_a_barge_home_from_wherever_it_has_drifted():
    for seed in SEEDS:
        bench, rng = dealt("basins", seed), Random(seed)
        labels = [button.label for button in bench.device.buttons("machine")]
        bench = bench.press(MACHINE, *rng.choices(labels, k=5))
        clue = bench.device.clue(2)
        page = int(re.search(r"barge (\d)", clue)[1])
        bench = bench.press(page, "Tow") if clue.startswith("Tow ") else bench
        bench = bench.press(MACHINE, *clue.rstrip(".").partition(" by ")[2].split(", "))
        assert re.search(r"Ring: (\w\d)\. Barge: \1", bench.read(page))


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
