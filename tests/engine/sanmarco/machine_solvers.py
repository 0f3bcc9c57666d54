"""Solvers for the machines, which share no logic with them.

They read only the cards' English text and alt text, and press buttons by their labels. Each yields
the machine in every setting that the pages at hand allow.
"""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, permutations, product

from engine.sanmarco.device import Device

MACHINE, PAGES, ROPE = 0, (1, 2, 3), 4


@dataclass(frozen=True)
class Bench:
    cards: tuple
    """The puzzle's cards as dealt, the machine first."""
    device: Device
    swapped: tuple[tuple[int, str], ...] = ()
    """Pages that are replaced by other text, or by none."""

    def read(self, index):
        card = self.cards[index]
        face = self.device.face(card.panel) if card.panel else card
        own = "\n".join((card.text, face.text if card.panel else "", face.alt))
        return dict(self.swapped).get(index, own)

    @property
    def pages(self):
        return [self.read(index) for index in PAGES]

    def press(self, index, *labels, seat=0, players=(0,), now=0):
        device, panel = self.device, self.cards[index].panel
        buttons = device.buttons(panel)
        for label in labels:
            (key,) = (b.key for b in buttons if b.label.startswith(label))
            device = device.press(panel, key, seat, players, now)
        return replace(self, device=device)

    def look(self, index):
        """The alt text of tonight's panel, even if the page's words are another night's."""
        return self.device.face(self.cards[index].panel).alt

    @property
    def plate(self):
        """Its letters and its seal, or None while it is blank."""
        if self.device.kind == "basins":
            shown = re.search(r"The answer is (\w+)", "".join(self.pages))
            return shown and (shown[1], None)
        text = self.read(ROPE if len(self.cards) > ROPE else MACHINE)
        shown = re.search(r"plate shows (\w \w \w)(?: and the seal “(\w+)”)?", text)
        return shown and (shown[1].replace(" ", ""), shown[2])


def plates(family, bench):
    return {worked.plate for worked in SOLVERS[family](bench)}


def answers(family, bench):
    """The letters of every setting that fits the pages, and the seal if a page names one."""
    return set(each_answer(family, bench))


def each_answer(family, bench):
    seal = re.search(r"beside the letters shows “(\w+)”", "".join(bench.pages))
    for worked in SOLVERS[family](bench):
        letters, shown = worked.plate or (None, None)
        if not seal or shown == seal[1]:
            yield letters


def sluices(bench):
    machine, steps = bench.read(MACHINE), ["shut", "half", "open"]
    gates = re.findall(r"\d: (\w+), depth (\d), \w+ (\w+)", machine)
    depth = int(re.search(r"must add up to (\d+)", machine)[1])

    def meaning(line, own):
        """A test of the heights that the warden sees, by number, or None for no order."""
        by_depth = sorted(own, key=lambda gate: gates[gate][1])
        names = {f"gate {gate + 1}": gate for gate in own}
        names |= {"deepest gate": by_depth[-1], "shallowest gate": by_depth[0]}
        for gate in own:
            names |= {f"gate of {gates[gate][0]}": gate, f"{gates[gate][2]}’s gate": gate}
        found = re.findall(r"gate of \w+|\w+(?:est|’s) gate|gate \d", line.lower())
        a, b, *_ = [names.get(name, own[0]) for name in found] + own
        height = next((n for n, step in enumerate(steps) if step in line), None)
        number = int("0" + "".join(re.findall(r"\d", line)))
        tests = {
            "higher than": lambda h: h[a] > h[b],
            "equally high": lambda h: h[a] == h[b],
            "one step apart": lambda h: h[a] in (h[b] - 1, h[b] + 1),
            "two steps apart": lambda h: {h[a], h[b]} == {0, 2},
            "or both are": lambda h: h[a] == height or h[b] == height,
            "is not": lambda h: h[a] != height,
            "Exactly": lambda h: [*h.values()].count(height) == number,
            "add up to": lambda h: sum(h.values()) == number,
        }
        return next((test for words, test in tests.items() if words in line), None)

    settings = [
        one
        for one in product(range(3), repeat=6)
        if depth == sum(int(gate[1]) for gate, lift in zip(gates, one, strict=True) if lift == 2)
    ]
    for page in filter(bench.read, PAGES):
        own = [int(gate) - 1 for gate in re.findall(r"\d", bench.look(page))]
        seen = list(product(range(3), repeat=len(own)))
        for test in filter(None, (meaning(line, own) for line in bench.read(page).splitlines())):
            seen = [heights for heights in seen if test(dict(zip(own, heights, strict=True)))]
        if "under the lion" in machine:
            seen = [tuple(2 - height for height in heights) for heights in seen]
        settings = [one for one in settings if tuple(one[gate] for gate in own) in seen]
    for setting in settings:
        yield bench.press(MACHINE, *"".join(str(n) * lift for n, lift in enumerate(setting, 1)))


def peal(bench):
    machine = bench.read(MACHINE)
    bells = {mark: number for number, mark in re.findall(r"(\d): ([a-z, ]+)\.", machine)}
    pairs = re.findall(r"(\w[a-z, ]+) → ([a-z, ]+)\.", "".join(bench.pages))
    way = -1 if "under the dolphin" in machine else 1
    allowed = {(bells.get(one), bells.get(other))[::way] for one, other in pairs}
    unknown = 2 * bench.pages.count("")  # every page has two true pairs or more
    for order in permutations("123456"):
        if len(set(pairwise(order)) - allowed) <= unknown:
            yield bench.press(MACHINE, *(f"Bell {bell}" for bell in order))


def basins(bench):
    """One course for each way in which the barges can end, with those of the pages moored."""
    machine = bench.read(MACHINE)
    winds = ["north", "east", "south", "west"]
    sluice = {wind: re.search(rf"{wind}: (\w+)", machine)[1].title() for wind in winds}
    if "under the crescent" in machine:
        sluice = {wind: sluice[winds[n - 2]] for n, wind in enumerate(winds)}

    def chart(page):
        *piles, _, ring, barge = (
            complex("ABCDE".index(x), int(y) - 1) for x, y in re.findall(r"([A-E])(\d)", page)
        )
        water = {complex(x, y) for x in range(5) for y in range(5)} - set(piles)
        top = winds.index(re.search(r"top is (\w+)", page)[1])
        stops = {}
        for start, wind in product(water, winds):
            cell, step = start, -1j * 1j ** ((winds.index(wind) - top) % 4)
            while start != ring and cell + step in water:
                cell += step
            stops[start, wind] = cell
        return barge, ring, stops

    barges, rings, stops = zip(*(chart(bench.read(n) or bench.look(n)) for n in PAGES), strict=True)
    ways, found = {barges: []}, set()
    piloted = [n for n, page in enumerate(bench.pages) if page]
    for _ in range(int(re.search(r"at most (\d+)", machine)[1])):
        ways = {
            (stops[0][a, wind], stops[1][b, wind], stops[2][c, wind]): [*way, wind]
            for (a, b, c), way in ways.items()
            for wind in winds
        }
        for ends, way in ways.items():
            if ends not in found and all(ends[n] == rings[n] for n in piloted):
                found.add(ends)
                yield bench.press(MACHINE, *map(sluice.get, way))


def cisterns(bench):
    machine = bench.read(MACHINE)
    valves = re.findall(r"(\w+): shut", machine)
    way = -1 if "under the crescent" in machine else 1
    rivals = re.findall(r"(\w+) and (\w+) cannot both", machine)

    def level(bench, page):
        return int(re.search(r"stands at (\d+)", bench.read(page))[1])

    def need(page):
        flows = {}
        for name, flow in re.findall(r"(\w+) (\?|\W\d)", bench.read(page).partition("Pipes")[2]):
            if name.title() in valves:
                tried = level(bench.press(MACHINE, name.title()), page) - level(bench, page)
                written = flow.replace("\N{MINUS SIGN}", "-")
                flows[name.title()] = tried if flow == "?" else way * int(written)
        return flows, int(re.search(r"mark at (\d+)", bench.read(page))[1]) - level(bench, page)

    needs = [need(page) for page in PAGES if bench.read(page)]
    for choice in product((False, True), repeat=len(valves)):
        opened = [valve for valve, on in zip(valves, choice, strict=True) if on]
        if any(set(pair) <= set(opened) for pair in rivals):
            continue
        if all(sum(flows.get(valve, 0) for valve in opened) == rise for flows, rise in needs):
            yield bench.press(MACHINE, *opened)


def conduits(bench):
    """Of a missing page, the pipes can be found out by trying them. Its wheel cannot."""
    pumps = "".join(re.search(r"need: Sea (\d), Rain (\d)", bench.read(MACHINE)).groups())
    ways = [("".join(inlets),) * 2 + ("",) for inlets in permutations("12345", 2)]

    def through(streams, valve, met):
        for one, other, sign, stream, pipe in met:
            if stream and streams[stream == "Rain"] != pipe:
                return None
            if sign in ("", valve):
                streams = streams.translate(str.maketrans(one + other, other + one))
        return streams

    for page in PAGES:
        text = bench.read(page) or bench.look(page).replace("wheel", "")
        met = re.findall(r"(\d)–(\d)(?: \((\w)\))?|wheel for (\w+) on pipe (\d)", text)
        ways = [
            (inlets, out, opened + valve)
            for inlets, streams, opened in ways
            for valve in re.findall(r"\((\w)\)", text)
            if (out := through(streams, valve, met))
        ]
    for (sea, rain), streams, opened in ways:
        if streams == pumps:
            worked = bench.press(MACHINE, f"Sea {sea}", f"Rain {rain}")
            for page, valve in zip(PAGES, opened, strict=True):
                worked = worked.press(page, f"Valve {valve}")
            yield worked


def piledriver(bench):
    machine = bench.read(MACHINE)
    labels = [button.label for button in bench.device.buttons("machine")]
    trial = re.search(r"bottom: (.*)\.", bench.press(MACHINE, *labels).look(PAGES[0]))[1]
    signs = dict(zip(trial.split(", "), map(str.lower, labels), strict=True))
    stacks = list(permutations(signs.values()))
    top = len(signs) - 1
    meanings = {
        "directly on": lambda one, other: one == other + 1,
        "somewhere above": lambda one, other: one > other,
        "does not touch": lambda one, other: other not in (one - 1, one + 1),
        "Exactly one": lambda one, other: other in (one - 2, one + 2),
        "lies at the very": lambda one: one in (0, top),
        "lies neither": lambda one: 0 < one < top,
    }
    for line, (words, holds) in product("\n".join(bench.pages).splitlines(), meanings.items()):
        named = [signs.get(name, name) for name in re.findall(r"“(\w+)”", line)]
        if words in line and set(named) <= set(signs.values()):
            stacks = [stack for stack in stacks if holds(*map(stack.index, named))]
    for stack in stacks:
        loaded = stack[::-1] if "under the lion" in machine else stack
        yield bench.press(MACHINE, *map(str.title, loaded)).press(ROPE, "Heave")


SOLVERS = {
    solver.__name__: solver for solver in (sluices, peal, basins, cisterns, conduits, piledriver)
}
