"""How the race stands, as one seat can judge it."""

from collections.abc import Sequence
from math import exp, sqrt
from statistics import fmean

from engine.venedig.computer.weights import Weights
from engine.venedig.pieces import (
    FINISH,
    GOLD_PER_SPACE,
    KLAUS_JUERGEN,
    SWAMP_TILES,
    TREASURES,
    Kind,
)
from engine.venedig.state import Holdings
from engine.venedig.view import View

_TILE, _TREASURE = fmean(SWAMP_TILES), fmean(TREASURES)

# Few games last more turns than this.
LONG_GAME = 80
# The usual pace of a game.
_SPACES_PER_ROUND = 4
_TURNS_PER_CASA = 3
_TURNS_PER_OTHER_BUILDING = 10
# The uncertainty of a lead, in spaces: at the end, and for the rounds still to play.
_DOUBT_AT_THE_END = 0.7
_DOUBT_PER_ROUND = 1.5
# What it is worth to finish a game that was as good as won.
_SURE_WIN = 2.0


class Race:
    """One seat's reading of the standings.

    `care`: by player, what a space that they gain is worth to this seat (1 for itself).
    `future`: from 0 to 1, how much of its value a card keeps with the rounds that are left.
    `doubt`: by how many spaces the estimate of a lead may be wrong.
    """

    def __init__(self, view: View, seat: int, own: Holdings, weights: Weights) -> None:
        self._seat, self._weights = seat, weights
        gold = [held.tiles * _TILE + held.treasures * _TREASURE for held in view.counts]
        gold[seat] = own.gold
        self.standings = [
            gondola + purse / GOLD_PER_SPACE
            for gondola, purse in zip(view.gondolas, gold, strict=True)
        ]
        pieces = view.pieces
        turns = min(pieces[Kind.CASA] * _TURNS_PER_CASA, min(pieces) * _TURNS_PER_OTHER_BUILDING)
        turns = min(turns, max(LONG_GAME - view.turn, 0))
        rounds = min(turns / len(gold), max(FINISH - max(view.gondolas), 0) / _SPACES_PER_ROUND)
        self.future = min(1.0, rounds / weights.horizon)
        self.doubt = _DOUBT_AT_THE_END + _DOUBT_PER_ROUND * sqrt(rounds)

        threats = _odds(self.standings, 2 * self.doubt)
        threats[seat] = 0
        scale = -weights.rivalry / sum(threats)
        self.care = [threat * scale for threat in threats] + [0.0] * (KLAUS_JUERGEN + 1 - len(gold))
        self.care[seat] = 1.0

    def worth(self, gains: Sequence[float]) -> float:
        """The worth to this seat if each player gains so many spaces."""
        return sum([care * gain for care, gain in zip(self.care, gains, strict=False)])

    def worth_of_ending(self, gains: Sequence[float]) -> float:
        """The worth of ending the game with these gains, compared with playing on without them."""
        final = [standing + gain for standing, gain in zip(self.standings, gains, strict=True)]
        before, after = _odds(self.standings, self.doubt), _odds(final, _DOUBT_AT_THE_END)
        chance = after[self._seat] / sum(after)
        change = chance - before[self._seat] / sum(before)
        # Points count only as far as this seat is likely to win, and a win is never worth less
        # than `_SURE_WIN`, whatever the rivals score.
        return self._weights.victory * change + chance * max(self.worth(gains), _SURE_WIN)


def _odds(standings: Sequence[float], doubt: float) -> list[float]:
    lead = max(standings)
    return [exp((standing - lead) / doubt) for standing in standings]
