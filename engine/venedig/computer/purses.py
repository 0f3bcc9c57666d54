"""How much gold each player should have, and how a game should end once it is turned in."""

from functools import lru_cache
from math import sqrt
from statistics import NormalDist, fmean, pvariance
from typing import NamedTuple

from engine.venedig.canal import row
from engine.venedig.chance import shuffled
from engine.venedig.pieces import (
    DRAINS_PER_TURN,
    GOLD_PER_SPACE,
    MAX_PLAYERS,
    SWAMP_TILES,
    TREASURES,
)
from engine.venedig.view import View

_TILE, _TREASURE = fmean(SWAMP_TILES), fmean(TREASURES)
_TILE_VARIANCE, _TREASURE_VARIANCE = pvariance(SWAMP_TILES), pvariance(TREASURES)
# About one tile in three is blank, and the others hold this much.
_BLANK, _NOT_BLANK = 1 / 3, 1.5

_GUESSES = 16
_SPREAD = [NormalDist().inv_cdf((guess + 0.5) / _GUESSES) for guess in range(_GUESSES)]
# By seat and guess: how lucky its hidden gold is, in standard deviations.
_LUCK = [shuffled(_SPREAD, "luck", str(seat)) for seat in range(MAX_PLAYERS)]


class Purse(NamedTuple):
    gold: float
    deviation: float


def purses(view: View) -> tuple[Purse, ...]:
    """By seat, the gold that the viewer expects."""
    assert view.own is not None
    players, found = view.players, []
    for seat, counts in enumerate(view.counts):
        tiles, treasures = counts.tiles, counts.treasures
        if seat == view.seat:
            tiles, treasures = tiles - len(view.own.tiles), treasures - len(view.own.treasures)
            gold = view.own.gold + tiles * _TILE
        else:
            # Nobody hands in blank tiles, so a player who has spent gold holds more of them.
            turns = (view.turn + players - 2 - seat) // players
            drained = max(tiles, min(DRAINS_PER_TURN * turns, len(SWAMP_TILES) // players))
            gold = _NOT_BLANK * max(tiles - _BLANK * drained, 0)
        deviation = sqrt(tiles * _TILE_VARIANCE + treasures * _TREASURE_VARIANCE)
        found.append(Purse(gold + treasures * _TREASURE, deviation))
    return tuple(found)


def final_leads(view: View) -> tuple[int, ...]:
    """The viewer's lead over the best rival after all gold is turned in, under each guess at it."""
    assert view.seat is not None
    return _final_leads(view.gondolas, purses(view), view.active, view.seat)


@lru_cache(maxsize=256)
def _final_leads(
    start: tuple[int, ...], held: tuple[Purse, ...], active: int, viewer: int
) -> tuple[int, ...]:
    leads = []
    for guess in range(_GUESSES):
        gondolas = start
        for offset in range(1, len(start) + 1):
            seat = (active + offset) % len(start)
            gold = round(held[seat].gold + held[seat].deviation * _LUCK[seat][guess])
            gondolas, _ = row(gondolas, seat, gold // GOLD_PER_SPACE)
        leads.append(gondolas[viewer] - max(gondolas[:viewer] + gondolas[viewer + 1 :]))
    return tuple(leads)
