"""A small neural network that foretells a game's result from `features`."""

import json
import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp
from operator import mul
from typing import NamedTuple

from engine.venedig.computer.features import Feature

# The network gives a lead in units of this many spaces.
LEAD_UNIT = 10
# Weights and features are whole numbers of these parts, so every machine adds them up alike.
PARTS = 10_000


class Prospect(NamedTuple):
    """The chance to win, and the final lead over the best rival, in spaces."""

    chance: float
    lead: float


class _Layer:
    """A matrix with a row for each input.

    Each row is packed into one long integer, 64 bits to a weight, so that one multiplication
    scales a whole row. That is several times faster than a loop over the weights.
    """

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        width = len(rows[0])
        self._format = struct.Struct(f"<{width}q")
        self._signs = self._packed([1 << 63] * width)
        self.rows = [self._packed(row) for row in rows]

    @staticmethod
    def _packed(row: Sequence[int]) -> int:
        return sum([weight << 64 * column for column, weight in enumerate(row)])

    def unpacked(self, total: int) -> tuple[int, ...]:
        # Adding the sign bits pays back what a negative column has borrowed from the next.
        columns = (total + self._signs) ^ self._signs
        return self._format.unpack(columns.to_bytes(self._format.size, "little"))

    def fed(self, inputs: Iterable[int], one: int) -> tuple[int, ...]:
        """Negative inputs count as 0. The last row is the bias, and its input is `one`."""
        rectified = [each if each > 0 else 0 for each in inputs]
        return self.unpacked(sum(map(mul, self.rows, [*rectified, one])))


class Network:
    def __init__(
        self,
        first: Mapping[str, Sequence[int]],
        second: Sequence[Sequence[int]],
        last: Sequence[Sequence[int]],
    ) -> None:
        self._first, self._second, self._last = map(_Layer, ([*first.values()], second, last))
        self._rows = dict(zip(first, self._first.rows, strict=True))

    def foretell(self, features: Iterable[Feature]) -> Prospect:
        """A feature that never came up in fitting has no row, and counts for nothing."""
        rows = self._rows
        total = sum([rows.get(name, 0) * round(amount * PARTS) for name, amount in features])
        hidden = self._second.fed(self._first.unpacked(total), PARTS**2)
        log_odds, lead = (each / PARTS**4 for each in self._last.fed(hidden, PARTS**3))
        return Prospect(1 / (1 + exp(-log_odds)), lead * LEAD_UNIT)


@cache
def fitted() -> Network:
    """The network that `hard` plays with."""
    weights = files("engine.venedig.computer") / "network.json"
    return Network(**json.loads(weights.read_text(encoding="utf-8")))
