"""What a solver is shown. Each file in `solvers/` has `solve(table)`, which yields every
answer that fits the cards that are there; two different ones are enough. A letter that no card
on the table shows is `UNSEEN`.
"""

from dataclasses import dataclass
from importlib import import_module

from engine.sanmarco.cards import Card
from engine.sanmarco.device import Device
from engine.sanmarco.letters import in_any_order, plain
from engine.sanmarco.machine import Machine

UNSEEN = "?"


@dataclass(frozen=True)
class Table:
    cards: tuple[Card, ...]
    """Every turned card of every puzzle, the story and all the private ones included."""
    notebook: dict[str, str]
    """The answers so far, by the puzzle's name."""
    machines: tuple[Machine, ...] = ()
    """Those of the turned cards that are worked by buttons."""
    devices: tuple[Device, ...] = ()
    """Those of the open and the solved puzzles, as they were dealt."""

    def figures(self, model):
        return [card.figure for card in self.cards if isinstance(card.figure, model)]

    def figure(self, model):
        """The one figure of this type, or None while its card is unturned."""
        found = self.figures(model)
        assert len(found) <= 1
        return found[0] if found else None

    @property
    def prose(self):
        return "\n".join(card.text for card in self.cards)


def reading(puzzle, letters):
    return (plain if puzzle.takes_word else in_any_order)("".join(letters))


def fitting_answers(puzzle, table):
    """The answers that the puzzle's solver finds, stopping at two."""
    found = set()
    for letters in import_module(f"tests.engine.sanmarco.solvers.{puzzle.kind}").solve(table):
        letters = "".join(letters)
        found |= {reading(puzzle, letters.replace(UNSEEN, guess)) for guess in "AB"}
        if len(found) > 1:
            break
    return found
