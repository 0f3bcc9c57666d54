"""One player works a puppet blind, two each watch half of it, and one knows its three poses.

The catch is in what nobody thinks to say: one of the watchers stands behind it.
"""

from itertools import product
from random import Random
from typing import Literal, Self

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged

BARS = 10
LIMBS = (
    mark("the arm on the left"),
    mark("the leg on the left"),
    mark("the hat"),
    mark("the leg on the right"),
    mark("the arm on the right"),
)
_HALVES = {"above": (0, 2, 4), "below": (1, 3)}
RULES = {
    "above": mark("Whoever watches his arms stands behind him, and must swap left and right."),
    "below": mark("Whoever watches his legs stands behind him, and must swap left and right."),
}

Flags = tuple[bool, ...]
"""One for each peg, or for each of `LIMBS`, from left to right as the picture has them."""


class Bar(Frozen):
    letter: str
    pulled: Flags


class Rack(Staged):
    kind: Literal["marionette"] = "marionette"
    bars: tuple[Bar, ...]


class Cross(Figure):
    kind: Literal["marionette.cross"] = "marionette.cross"
    pulled: Flags


class Glimpse(Figure):
    kind: Literal["marionette.glimpse"] = "marionette.glimpse"
    back: bool
    pose: tuple[bool | None, ...]
    """None for a limb that the curtain hides."""


class Rigging(Figure):
    """Only nights of the first edition have it."""

    kind: Literal["marionette.rigging"] = "marionette.rigging"
    strings: tuple[int, ...]
    """The limb that each peg is tied to."""
    rest: Flags


class Scenes(Figure):
    kind: Literal["marionette.scenes"] = "marionette.scenes"
    seen: str = "front"
    """In nights of the first edition also "back" or "water"."""
    poses: tuple[Flags, ...]


class Puppet(Device):
    kind: Literal["marionette"] = "marionette"
    strings: tuple[tuple[int, ...], ...]
    """The limbs that each peg moves: what is down goes up, and what is up goes down."""
    behind: str
    """The panel that sees his back."""
    pulled: Flags = (False,) * len(LIMBS)

    def pose(self, pulled: Flags) -> Flags:
        """What these pegs make of him, as seen from the front."""
        moved = [limb for tied, up in zip(self.strings, pulled, strict=True) if up for limb in tied]
        return tuple(moved.count(limb) % 2 == 1 for limb in range(len(LIMBS)))

    def face(self, panel: str) -> Face:
        if panel == "cross":
            alt = tr("A cross with five pegs. Pulled: {pegs}.", pegs=_pegs(self.pulled))
            return Face(figure=Cross(pulled=self.pulled), alt=alt)
        back, front = panel == self.behind, self.pose(self.pulled)
        whole = front[::-1] if back else front
        pose = tuple(up if limb in _HALVES[panel] else None for limb, up in enumerate(whole))
        alt = (
            tr("Half a puppet, with the audience beyond him. Lifted: {limbs}.", limbs=_lifted(pose))
            if back
            else tr("Half a puppet, on his stage. Lifted: {limbs}.", limbs=_lifted(pose))
        )
        return Face(figure=Glimpse(back=back, pose=pose), alt=alt)

    def buttons(self, panel: str) -> tuple[Button, ...]:
        pegs = enumerate(self.pulled if panel == "cross" else (), 1)
        return tuple(Button(key=str(peg), label=str(peg), on=up) for peg, up in pegs)

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        pegs = enumerate(self.pulled, 1)
        return self.but(pulled=tuple(up != (str(peg) == key) for peg, up in pegs))


_PATTERNS = [pulled for pulled in product((False, True), repeat=len(LIMBS)) if any(pulled)]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    puppet, patterns = _rig(rng)
    letters = [*brief.answer, *brief.other_letters(BARS - INITIALS)]
    bars = [Bar(letter=c, pulled=pulled) for c, pulled in zip(letters, patterns, strict=True)]
    worked = "; ".join(map(_described, bars[:INITIALS]))
    poses = tuple(puppet.pose(bar.pulled) for bar in bars[:INITIALS])
    rng.shuffle(bars)

    rack = Face(
        text=tr(
            "The puppeteer has fled, and left Zanetta’s message to Pulcinella: three poses, each "
            "played with one of these crosses. Which three? There is a ladder to the strings, a "
            "prompt book, and two places from which to watch him."
        ),
        figure=Rack(bars=tuple(bars)),
        alt=tr(
            "Ten lettered crosses of five pegs, counted from the left. The pegs pulled up: {bars}.",
            bars="; ".join(map(_described, bars)),
        ),
    )
    cross = Part(
        hand=1,
        panel="cross",
        text=tr(
            "Up the ladder, his strings run down through the boards. Pull a peg, and find out "
            "what moved below. They are in a tangle, so one peg can undo another’s work."
        ),
    )
    backstage = tr("You squeeze in among the scenery. Past his curtain you can see the audience.")
    stalls = tr("You find a seat in the second row. The curtain has stuck halfway.")
    watchers = (
        Part(hand=hand, panel=half, text=backstage if half == puppet.behind else stalls)
        for hand, half in enumerate(_HALVES, 2)
    )
    book = Part(
        hand=4,
        text=tr("The prompt book shows the three poses, as the audience should see them."),
        figure=Scenes(poses=poses),
        alt=tr(
            "Three scenes of a puppet, who faces you. Lifted in each: {poses}.",
            poses="; ".join(map(_lifted, poses)),
        ),
    )
    ties = "; ".join(
        f"{peg}: {listed(tr(LIMBS[limb]) for limb in tied)}"
        for peg, tied in enumerate(puppet.strings, 1)
    )
    return Draft(
        cards=(rack, cross, *watchers, book),
        device=puppet,
        clues=(
            tr(
                "Pull one peg at a time, and note what moves in both views. Then build each pose, "
                "and find its pegs on the rack. If a pose has no cross, ask where you watch from."
            ),
            f"{tr(RULES[puppet.behind])} "
            + tr("As the audience sees it, the pegs move these: {ties}.", ties=ties),
            tr(
                "Counted from the left, the pegs are these: {bars}. The answer is {answer}.",
                bars=worked,
                answer=brief.answer,
            ),
        ),
    )


def _rig(rng: Random) -> tuple[Puppet, list[Flags]]:
    """The puppet, and the patterns of the rack, with the three of the poses first."""
    behind = rng.choice(list(RULES))
    left, *_, right = _HALVES[behind]
    for _ in tries("no poses punish a hasty reading"):
        # Two pegs also move a limb of the other half, so that both watchers call out at once.
        arm, hat, other_arm = rng.sample(_HALVES["above"], 3)
        leg, other_leg = rng.sample(_HALVES["below"], 2)
        strings = [(arm, leg), (other_leg, hat), (hat,), (other_arm,), (leg,)]
        rng.shuffle(strings)
        puppet = Puppet(strings=tuple(strings), behind=behind)
        pegs = {puppet.pose(pulled): pulled for pulled in _PATTERNS}
        poses = rng.sample([pose for pose in pegs if 2 <= sum(pose) <= 3], INITIALS)
        lopsided = [pose for pose in poses if pose[left] != pose[right]]
        # Hasty teams find no cross, and so know to look again: those who forget that a watcher
        # stands behind, who turn the wrong watcher round, or who take each peg for the limb below.
        hasty = [pegs[_flipped(pose, (left, right))] for pose in lopsided]
        hasty += [pegs[pose[::-1]] for pose in lopsided[:1]] + poses[:1]
        right_ones = [pegs[pose] for pose in poses]
        # For each watcher, a cross that only the other watcher can tell from a right one.
        twins = [pegs.get(_flipped(rng.choice(poses), (rng.choice(h),))) for h in _HALVES.values()]
        chosen = [*right_ones, *(twin for twin in twins if twin)]
        if len(lopsided) >= 2 and len({*chosen} - {*hasty}) == INITIALS + len(_HALVES):
            break
    spare = [pulled for pulled in _PATTERNS if pulled not in (*chosen, *hasty)]
    return puppet, chosen + rng.sample(spare, BARS - len(chosen))


def _flipped(pose: Flags, limbs: tuple[int, ...]) -> Flags:
    return tuple(up != (limb in limbs) for limb, up in enumerate(pose))


def _lifted(pose: tuple[bool | None, ...]) -> str:
    return ", ".join(tr(limb) for limb, up in zip(LIMBS, pose, strict=True) if up) or "–"


def _pegs(pulled: Flags) -> str:
    return ", ".join(str(peg) for peg, up in enumerate(pulled, 1) if up) or "–"


def _described(bar: Bar) -> str:
    return f"{bar.letter}: {_pegs(bar.pulled)}"


KIND = Kind(
    mark("Pulcinella Speaks"),
    make,
    intro=mark("Pull the pegs on one card, and the puppet moves on two others."),
)
