"""Venedig's pictures as the bot sends them: how large each is, and keeping the latest.

These draw, so call them through `render_thread`.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache

from engine.language import current
from engine.venedig import rules
from engine.venedig.pieces import KINDS, Kind
from engine.venedig.review.progress import Progress, Source
from engine.venedig.state import Holdings, Position
from engine.venedig.view import View
from render.picture import Picture
from render.venedig import describe, dummy_card, race, snapshot, zoom
from render.venedig.encoding import Encoder, compact
from render.venedig.hand import hand as draw_hand
from render.venedig.marks import Mark
from render.venedig.scene import Scene

# The panel's pictures change often, so they are smaller than the table's board.
_CHART = Encoder(scale=2 / 3, quality=22)
_ISLAND = Encoder(scale=7 / 8, quality=24)
_HAND = Encoder(scale=2 / 3, quality=30)
_CARD = Encoder(scale=1 / 2, quality=36)


def warm_up() -> None:
    """Draw what all pictures share, which would hold up a process's first one."""
    view, names = rules.view(rules.start(rules.Setup(players=4, seed="warm"))[0], None), ("",) * 4
    board(view, names, view)
    chart(view, names, view, ())
    hand(Holdings(hand=KINDS), ())


def board(view: View, names: tuple[str, ...], since: Position) -> Picture:
    return _kept(current(), snapshot.snapshot, view, names, Scene.of(since), compact)


def chart(view: View, names: tuple[str, ...], since: Position, marks: tuple[Mark, ...]) -> Picture:
    drawn = _kept(current(), snapshot.chart, Scene.of(view), Scene.of(since), marks, _CHART)
    return replace(drawn, alt=describe.summary(view, names))


def island(view: View, index: int, marks: tuple[Mark, ...]) -> Picture:
    return _kept(current(), zoom.zoom, Scene.of(view), index, marks, _ISLAND)


def hand(own: Holdings, raised: tuple[Kind, ...]) -> Picture:
    return _kept(current(), draw_hand, own, raised, _HAND)


def turned_up(kind: Kind, *, kept: bool) -> Picture:
    return _kept(current(), dummy_card.dummy_card, kind, kept, _CARD)


def whole_race(went: Progress, names: tuple[str, ...], order: tuple[int, ...]) -> Picture:
    sources = tuple(tuple(counted.items()) for counted in went.sources)
    return _kept(current(), _race, tuple(went.race), sources, names, order)


def _race(
    turns: tuple[tuple[int, ...], ...],
    sources: tuple[tuple[tuple[Source, int], ...], ...],
    names: tuple[str, ...],
    order: tuple[int, ...],
) -> Picture:
    return race.race(Progress(list(turns), [Counter(dict(one)) for one in sources]), names, order)


# About 5 MB when it is full.
@lru_cache(maxsize=128)
def _kept(language: str, painter: Callable[..., Picture], *arguments: Hashable) -> Picture:
    """The key is all that the painter knows, so a kept picture is the one that it would draw."""
    return painter(*arguments)
