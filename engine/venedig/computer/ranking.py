"""The sites for a building, in the order in which they serve the player who picks one."""

from collections import defaultdict

from engine.venedig.actions import Place
from engine.venedig.building import shares
from engine.venedig.computer.risk import effect, risk
from engine.venedig.forecast import spoilt, standing_with
from engine.venedig.phases import Placing
from engine.venedig.pieces import Site
from engine.venedig.sites import free_sites
from engine.venedig.view import View

# In points. No site's own points make up for a lost building.
_TREASURE, _LOST_BUILDING = 0.9, 40


def ranked_sites(view: View) -> list[Site]:
    """The least risk first, then the most for the player, then the least for the rivals."""
    assert isinstance(view.phase, Placing)
    effects = {site: effect(view, site) for site in free_sites(view, view.phase.queue[0].kind)}
    examples = {each: site for site, each in effects.items()}
    risks = {each: risk(view, Place(site=site)) for each, site in examples.items()}

    def rank(site: Site) -> tuple[int, float, float]:
        gains = _gains(view, site)
        own = gains.pop(view.seat, 0)
        return risks[effects[site]], -own, sum(gains.values())

    return sorted(effects, key=rank)


def _gains(view: View, site: Site) -> dict[int | None, float]:
    """By seat, what the round's buildings bring once this site is taken."""
    gains: dict[int | None, float] = defaultdict(float)
    for built in standing_with(view, site):
        for seat, share in shares(built.project, built.points):
            gains[seat] += share + _TREASURE * (seat in built.finders)
    for project in spoilt(view, site):
        gains[view.seat] -= sum(
            share for seat, share in shares(project, _LOST_BUILDING) if seat == view.seat
        )
    return gains
