"""What every machine promises, at every level. SANMARCO_SEEDS=1000 takes a larger sample."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from itertools import product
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
    "sluices": 128,
    "peal": 720,
    "basins": 128,
    "cisterns": 18,
    "conduits": 160,
    "piledriver": 24,
}
"""The fewest settings that a guess has to choose from. A sensible course turns at each current."""
BADGE = "anchor"

each_kind = pytest.mark.parametrize("family", SOLVERS)


def drafted(family, seed, level="normal", answer="FRM"):
    emblem = EMBLEMS[seed % len(EMBLEMS)]
    brief = Brief(answer, Random(seed), level=level, emblem=emblem, shield=BADGE)
    return import_module(f"engine.sanmarco.puzzles.{family}").KIND.make(brief)


def dealt(*args, **options):
    draft = drafted(*args, **options)
    return Bench(draft.cards, draft.device)


@pytest.fixture(scope="module", params=list(product(SOLVERS, LEVELS)), ids="-".join)
def sample(request):
    """A kind, a level, and its deals by seed, with one more for each emblem."""
    family, level = request.param
    return family, level, [dealt(family, seed, level) for seed in range(len(SEEDS) + len(EMBLEMS))]


def test_the_pages_lead_to_one_setting_which_shows_the_answer_and_the_true_seal(sample):
    family, _, benches = sample
    for seed in SEEDS:
        bench = benches[seed]
        assert len(plates(family, bench)) == 1, seed
        assert answers(family, bench) == {"FRM"}, seed
        assert not bench.plate or bench.plate[0] != "FRM", seed
        labels = (button.label.lower() for button in bench.device.buttons("machine"))
        assert not any(f"shows “{label}”" in bench.pages[-1] for label in labels), seed
        assert BADGE not in "".join(map(bench.read, PAGES)), seed
        assert all(button.key != BADGE for button in bench.device.buttons("machine")), seed


def test_the_machine_needs_every_page_even_with_the_seal_to_go_by(sample):
    family, _, benches = sample
    for seed in SEEDS:
        assert [card.hand for card in benches[seed].cards[:4]] == [1, 2, 3, 4]
        for page in PAGES:
            found = each_answer(family, replace(benches[seed], swapped=((page, ""),)))
            first = next(found)
            assert any(other != first for other in found), (seed, page)


def test_the_pages_say_nothing_of_the_letters(sample):
    family, level, benches = sample
    for seed in SEEDS:
        assert benches[seed].pages == dealt(family, seed, level, "BUZ").pages


def test_another_nights_manual_is_no_better_than_a_guess(sample):
    family, _, benches = sample
    hits = 0
    for seed in SEEDS:
        old = zip(PAGES, benches[seed + len(EMBLEMS)].pages, strict=True)
        bench = replace(benches[seed], swapped=tuple(old))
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


def test_untouched_gates_never_show_the_true_seal():
    for seed in range(max(len(SEEDS), 40)):
        bench = dealt("sluices", seed, "easy")
        assert f"shows “{bench.plate[1]}”" not in bench.pages[-1], seed


def test_the_wardens_need_the_lifters_depth():
    for seed in SEEDS:
        bench = dealt("sluices", seed)
        others = (
            re.sub(r"add up to \d+", f"add up to {n}", bench.read(MACHINE)) for n in range(40)
        )
        found = (plates("sluices", replace(bench, swapped=((MACHINE, text),))) for text in others)
        assert any(letters != "FRM" for some in found for letters, _ in some)


def test_the_keepers_would_try_two_valves_that_cannot_both_be_open():
    for seed in SEEDS:
        bench = dealt("cisterns", seed)
        untold = bench.read(MACHINE).replace("cannot both", "")
        with pytest.raises(IllegalAction, match="cannot both be open"):
            list(SOLVERS["cisterns"](replace(bench, swapped=((MACHINE, untold),))))


def test_water_passes_from_floor_to_floor_and_each_valve_sends_it_another_way():
    for seed in SEEDS:
        (right,) = SOLVERS["conduits"](dealt("conduits", seed))
        assert "Both pumps run" in right.read(MACHINE)
        for page, onward in zip(PAGES, (*PAGES[1:], MACHINE), strict=True):
            assert "Your wheel turns" in right.read(page)
            assert ("climbs" in right.read(page)) != ("down" in right.read(page))
            tried = [right.press(page, f"Valve {valve}") for valve in "ABC"]
            sent = [one.look(page).partition("Going out")[2] for one in tried]
            assert len(set(sent)) == len(tried)
            assert all(water in one.look(onward) for water, one in zip(sent, tried, strict=True))


def test_the_barges_show_letters_only_when_one_course_within_the_tide_moors_them_all():
    bench = dealt("basins", 0)
    (home,) = SOLVERS["basins"](bench)
    assert ["FRM" in home.read(card) for card in (MACHINE, *PAGES)] == [False, True, True, True]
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
