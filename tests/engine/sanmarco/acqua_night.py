"""The presses that solve a device of Acqua Alta, as the independent solvers find them."""

from dataclasses import dataclass, replace

from tests.engine.sanmarco import deduction_solvers
from tests.engine.sanmarco.machine_solvers import SOLVERS, Bench


@dataclass(frozen=True)
class _Recording(Bench):
    log: tuple = ()

    def press(self, index, *labels, **who):
        bench, panel = self, self.cards[index].panel
        for label in labels:
            (key,) = (b.key for b in bench.device.buttons(panel) if b.label.startswith(label))
            bench = replace(Bench.press(bench, index, label, **who), log=(*bench.log, (index, key)))
        return bench


def cards_of(case, puzzle):
    return tuple(card for card in case.shields if card.puzzle == puzzle.name)


def presses(case, puzzle):
    """Pairs of a card's place among the puzzle's, and a key. The case must be in English."""
    if puzzle.kind in SOLVERS:
        return next(
            iter(SOLVERS[puzzle.kind](_Recording(cards_of(case, puzzle), puzzle.device)))
        ).log
    if puzzle.device is None:
        return ()
    (yes,) = deduction_solvers.solutions(puzzle.device.face("board").figure)
    liars = [one for one in range(len(getattr(puzzle.device, "names", ()))) if one not in yes]
    return (
        *((0, f"{cell}-yes") for cell in (*yes, *liars)),
        *((0, f"{cell}-no") for cell in liars),
    )
