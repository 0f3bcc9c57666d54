"""The board, boiled down to what can be built on it."""

from functools import lru_cache
from typing import NamedTuple

from engine.venedig.computer.outlook import offers_on
from engine.venedig.pieces import DRAINS_PER_TURN, KINDS, Kind
from engine.venedig.sites import casa_islands, shore
from engine.venedig.view import View

# Dry sites and spaces are counted up to this.
ENOUGH = 3


class Sites(NamedTuple):
    """The most points that a type can score: now, after draining, and with a treasure."""

    dry: int
    one_drain: int
    two_drains: int
    own_shore: int
    masters_shore: int
    dry_sites: int

    @property
    def likely(self) -> float:
        """The points to expect from a building that is not yet complete."""
        return (self.dry + self.one_drain) / 2


class Land(NamedTuple):
    """`sites` is by type, and leaves out the Casa."""

    sites: tuple[Sites, ...]
    dry_on_own_shore: int
    rivals_with_dry_shore: int


def land(view: View) -> Land:
    shores = {seat: shore(view.map_id, at) for seat, at in enumerate(view.gondolas)}
    assert view.seat is not None
    own = shores.pop(view.seat)
    sites = []
    for kind in KINDS[1:]:
        master = view.masters[kind]
        masters = 0 if master is None else shores.get(master, 0)
        casas = casa_islands(view) if kind is Kind.PONTE else ()
        sites.append(_sites(view.map_id, kind, view.swamp, view.dry, casas, own, masters))
    return Land(
        tuple(sites),
        min((own & view.dry).bit_count(), ENOUGH),
        sum([bool(each & view.dry) for each in shores.values()]),
    )


@lru_cache(maxsize=256)
def _sites(
    map_id: str, kind: Kind, swamp: int, dry: int, casas: tuple[int, ...], own: int, masters: int
) -> Sites:
    offers = offers_on(map_id, kind, swamp | dry, casas)
    free = [(points, site.mask) for points, site in offers if not site.mask & swamp]
    one_drain, two_drains = (
        next((points for points, site in offers if (site.mask & swamp).bit_count() <= drains), 0)
        for drains in (1, DRAINS_PER_TURN)
    )
    anywhere, on_own, on_masters = (
        next((points for points, mask in free if mask & where), 0) for where in (dry, own, masters)
    )
    return Sites(anywhere, one_drain, two_drains, on_own, on_masters, min(len(free), ENOUGH))
