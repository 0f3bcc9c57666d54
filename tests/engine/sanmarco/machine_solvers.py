"""Solvers for the machines, which share no logic with them.

They read only the cards' English text and alt text, and press buttons by their labels. Each yields
the machine in every setting that the pages at hand allow.
"""

import re
from dataclasses import dataclass, replace
from itertools import permutations, product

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
        for label in labels:
            (key,) = (b.key for b in device.buttons(panel) if b.label.startswith(label))
            device = device.press(panel, key, seat, players, now)
        return replace(self, device=device)

    @property
    def plate(self):
        """Its letters and its seal, or None while it is blank."""
        text = self.read(ROPE if len(self.cards) > ROPE else MACHINE)
        shown = re.search(r"plate shows (\w \w \w)(?: and the seal “(\w+)”)?", text)
        return shown and (shown[1].replace(" ", ""), shown[2])


def plates(family, bench):
    return {worked.plate for worked in SOLVERS[family](bench)}


def answers(family, bench):
    """The letters of every setting that fits the pages, and the seal if a page names one."""
    seal = re.search(r"the seal shows “(\w+)”", "".join(bench.pages))
    return {letters for letters, shown in plates(family, bench) if not seal or shown == seal[1]}


def sluices(bench):
    machine, pages = bench.read(MACHINE), bench.pages
    gates = [(b, int(d), v) for b, d, v in re.findall(r"\d: (\w+), depth (\d), \w+ (\w+)", machine)]
    if "Under the lion" in machine:
        opposite = {"open": "shut", "shut": "open"}
        pages = [re.sub("open|shut", lambda word: opposite[word[0]], page) for page in pages]

    def yes(question, place, setting):
        build, depth, visitor = gates[place]
        beside = [gates[n] for n in (place - 1, place + 1) if 0 <= n < 6]
        animal = "gull" if "gull" in question else "crab"
        replies = {
            "odd": depth % 2,
            "even": not depth % 2,
            "6 or more": depth >= 6,
            "4 or less": depth <= 4,
            "sit on it": visitor == animal,
            "sit on a gate": animal in [other[2] for other in beside],
            "first or the last": place in (0, 5),
            "same build": build in [other[0] for other in beside],
            "gate directly to its left?": place > 0 and gates[place - 1][1] < depth,
            "gate directly to its right?": place < 5 and gates[place + 1][1] < depth,
            "left be": place > 0 and f"be {setting[place - 1]}?" in question,
        }
        (reply,) = (reply for words, reply in replies.items() if words in question)
        return reply

    def heights(place, setting):
        for page in pages:
            if f"each gate of {gates[place][0]}" in page:
                rules = re.findall(r"(.+\?) Then: (\w+)", page)
                fitting = [height for question, height in rules if yes(question, place, setting)]
                return (fitting + re.findall(r"Otherwise: (\w+)", page))[:1]
        return ["shut", "half", "open"]

    settings = [()]
    for place in range(6):
        settings = [(*one, height) for one in settings for height in heights(place, one)]
    for setting in settings:
        lifts = (("shut", "half", "open").index(height) for height in setting)
        yield bench.press(MACHINE, *"".join(str(n) * lift for n, lift in enumerate(lifts, 1)))


def peal(bench):
    machine = bench.read(MACHINE)
    bells = {mark: number for number, mark in re.findall(r"(\d): ([a-z, ]+)\.", machine)}
    parts = [list(permutations("123456", 2))] * 3
    for page in filter(None, bench.pages):
        rung = [bells[mark] for mark in re.findall(r"\d: ([a-z, ]+)\.", page) if mark in bells]
        rung = rung[::-1] if "Under the dolphin" in machine else rung
        parts[int(re.search(r"Strokes (\d)", page)[1]) // 2] = [rung] if len(rung) == 2 else []
    for pairs in product(*parts):
        yield bench.press(MACHINE, *(f"Bell {bell}" for pair in pairs for bell in pair))


def basins(bench):
    machine = bench.read(MACHINE)
    winds = ["north", "east", "south", "west"]
    sluice = {wind: re.search(rf"{wind}: (\w+)", machine)[1].title() for wind in winds}
    if "Under the crescent" in machine:
        sluice = {wind: sluice[winds[n - 2]] for n, wind in enumerate(winds)}

    def courses(page):
        if not page:
            return [list(course) for course in product(winds, repeat=3)][::5]
        *piles, ring, barge = (
            complex("ABCDE".index(x), int(y) - 1) for x, y in re.findall(r"([A-E])(\d)", page)
        )
        water = {complex(x, y) for x in range(5) for y in range(5)} - set(piles)
        top = winds.index(re.search(r"top is (\w+)", page)[1])
        ways = {barge: []}
        for _ in water:
            for (cell, way), wind in product(list(ways.items()), winds):
                step = -1j * 1j ** ((winds.index(wind) - top) % 4)
                while cell + step in water:
                    cell += step
                ways.setdefault(cell, [*way, wind])
        return [ways[ring]]

    for plan in product(*map(courses, bench.pages)):
        worked = bench
        for page in PAGES:
            worked = worked.press(page, "Drop")
        for page, course in zip(PAGES, plan, strict=True):
            worked = worked.press(page, "Weigh").press(MACHINE, *map(sluice.get, course))
            worked = worked.press(page, "Drop")
        yield worked


def cisterns(bench):
    machine = bench.read(MACHINE)
    valves = re.findall(r"(\w+): shut", machine)
    way = -1 if "Under the crescent" in machine else 1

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
        if all(sum(flows.get(valve, 0) for valve in opened) == rise for flows, rise in needs):
            yield bench.press(MACHINE, *opened)


def conduits(bench):
    machine = bench.read(MACHINE)
    opened = "".join(re.findall(r"Open valves: (.*?)\.", machine)).split(", ")
    ways = [tuple(re.findall(r"\d", re.search(r"these pipes: (.*?)\.", machine)[1]))]
    for floor in re.search(r"the floors (.*), in this", machine)[1].split(", "):
        page = next((page for page in bench.pages if f"floor “{floor}”" in page), None)
        if page is None:
            ways = list(permutations("12345", 3))
            continue
        crossings = re.findall(r"(\d)–(\d)(?: \((\w+)\))?", page)
        for one, other, valve in crossings[:: -1 if "Under the dolphin" in machine else 1]:
            if valve in ("", *opened):
                ways = ["".join(w).translate(str.maketrans(one + other, other + one)) for w in ways]
    for sea, rain, mud in ways:
        yield bench.press(MACHINE, f"Sea {sea}", f"Rain {rain}", f"Mud {mud}")


def piledriver(bench):
    machine = bench.read(MACHINE)
    signs = dict(re.findall(r"(\w+) \((\w+)\)", machine))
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
        loaded = stack[::-1] if "Under the lion" in machine else stack
        yield bench.press(MACHINE, *map(str.title, loaded)).press(ROPE, "Heave")


SOLVERS = {
    solver.__name__: solver for solver in (sluices, peal, basins, cisterns, conduits, piledriver)
}
