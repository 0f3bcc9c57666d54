"""What a tap that changes a picture of San Marco costs: drawing, encoding and uploading it.

Drawing is CPU time, and the upload is worked out from the bytes that the message did not hold yet.
Each is compared with the card drawn whole and afresh, as it is posted when it does not move.
"""

import time
from collections import defaultdict
from contextlib import suppress
from functools import cache, partial
from random import Random
from statistics import median

from bot.games.sanmarco.ui.cards import pictures
from engine.game import IllegalAction
from engine.sanmarco.cards import in_case, shield_card, with_panel
from engine.sanmarco.dealing import CASES, REPLAYABLE, deal
from render.sanmarco.card import sheet_of
from render.sanmarco.parchment import compact
from render.sanmarco.tools import lining_up
from render.sanmarco.tools.drawing import draw_stack
from render.sanmarco.tools.plates import plate_of
from render.sanmarco.tools.stack import Layer, Sign, Stack

BYTES_A_MS = 1250
PRESSES, DEALS = 6, 8


@cache
def cases():
    seeds = {name: DEALS if name in REPLAYABLE else 1 for name in CASES}
    return [deal(name, str(seed)) for name, count in seeds.items() for seed in range(count)]


def cost(draw, held=()):
    """CPU and upload in milliseconds, and the pictures."""
    began = time.process_time()
    drawn = draw()
    spent = 1000 * (time.process_time() - began)
    return spent, sum(len(one.data) for one in drawn if one not in held) / BYTES_A_MS, drawn


def report(costs):
    """Prints the medians, the worst first, and returns their sums."""
    medians = {
        what: [median(one) for one in zip(*taken, strict=True)] for what, taken in costs.items()
    }
    print()
    for what, (cpu, upload) in sorted(medians.items(), key=lambda one: -sum(one[1])):
        print(f"{what:22} {cpu + upload:4.0f} ms: {cpu:3.0f} of CPU, {upload:3.0f} of upload")
    return {what: sum(both) for what, both in medians.items()}


def faces(case, shield):
    """The card after each of some random presses on its puzzle's cards."""
    rng, card = Random(0), in_case(case, shield_card(shield, 1))
    for position in range(len(shield.machine.positions)) if shield.machine else ():
        yield in_case(case, shield_card(shield, 1, position))
    if shield.panel:
        device = case.puzzles[case.puzzle_of(shield)].device
        panels = [one.panel for one in case.shields if one.puzzle == shield.puzzle and one.panel]
        for turn in range(10 * PRESSES):
            yield with_panel(card, device, shield.panel, case.language)
            keys = [(panel, key.key) for panel in panels for key in device.buttons(panel)]
            with suppress(IllegalAction):
                device = device.press(*rng.choice(keys), 0, (0,), turn) if keys else device


def test_a_press_on_every_machine_and_deduction():
    costs, whole = defaultdict(list), {}
    for case in cases():
        for shield in case.shields:
            first, *later = [*dict.fromkeys(faces(case, shield))][: PRESSES + 1] or [None]
            if not (later and first.figure) or first.figure.kind in costs:
                continue
            held = pictures.drawn(first, apart=True)
            for card in later:
                cpu, upload, drawn = cost(partial(pictures.drawn, card, apart=True), held)
                costs[first.figure.kind] += [(cpu, upload)] * (drawn != held)
                held = drawn
            whole[first.figure.kind] = sum(cost(lambda c=first: [compact(sheet_of(c), "")])[:2])
    totals = report({kind: taken for kind, taken in costs.items() if taken})
    ratio = median(totals[kind] / whole[kind] for kind in totals)
    print(f"The median is {median(totals.values()):.0f} ms, {ratio:.2f} of a whole card's")
    assert ratio < 0.6


def uses(top, under):
    """What each tool works out, as the stack to draw."""
    marks = tuple(Sign("ring", (n / 6, n / 6), 40, n, "A") for n in range(1, 6))

    def laid(shift):
        return Stack((Layer(1, under), Layer(0, top, shift=shift)))

    return {
        "Take a picture": lambda: Stack((Layer(0, top),)),
        "Turn": lambda: Stack((Layer(0, top.posed(1, False)),)),
        "Mirror": lambda: Stack((Layer(0, top.posed(0, True)),)),
        "Enlarge": lambda: Stack((Layer(0, top),), part=12),
        "A fifth mark": lambda: Stack((Layer(0, top, marks),)),
        "Lay over": lambda: laid(lining_up.squared(top, under)),
        "Slide": lambda: laid(lining_up.slid(top, under, (0, 0), 1, 0)),
    }


def test_every_tool_on_every_pair_of_pictures():
    costs, whole = defaultdict(list), []
    for case in (case for case in cases() if case.level is None):
        for puzzle in case.puzzles:
            cards = (shield_card(one, 1) for one in case.shields if one.puzzle == puzzle.name)
            pair = [in_case(case, card) for card in cards if card.figure][:2]
            if len(pair) == 2:
                for tool, stack in uses(*map(plate_of, pair)).items():
                    costs[tool].append(cost(lambda s=stack: [draw_stack.__wrapped__(s(), "")])[:2])
                whole.append(sum(cost(lambda c=pair[0]: [compact(sheet_of(c), "")])[:2]))
    totals = report(costs)
    print(f"A whole card takes {median(whole):.0f} ms")
    assert median(totals.values()) < median(whole)
