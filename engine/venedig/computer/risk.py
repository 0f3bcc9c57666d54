"""Whether a move lets the game end with its player beaten. All advice asks this first.

The rules are run to the end of the building round, with the player picking the best sites and the
rivals the worst. Their gold is hidden, so each ending is tried with several guesses at it.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from math import sqrt
from statistics import fmean, pvariance
from typing import TypeVar

from engine.venedig import rules
from engine.venedig.actions import Action, BuildNext, Exchange, Lay, Place, Spend, TurnUp
from engine.venedig.building import treasure_seekers
from engine.venedig.forecast import may_end, with_blank_secrets
from engine.venedig.phases import Ordering, Placing
from engine.venedig.pieces import KINDS, SWAMP_TILES, TREASURES, Building, Site
from engine.venedig.sites import free_sites, is_beside, points, with_building
from engine.venedig.state import Holdings, Position, State
from engine.venedig.tuples import replaced
from engine.venedig.turn import LAYING, end_game
from engine.venedig.view import View

T = TypeVar("T")
A = TypeVar("A", bound=Action)

_TILE, _TREASURE = fmean(SWAMP_TILES), fmean(TREASURES)
_TILE_VARIANCE, _TREASURE_VARIANCE = pvariance(SWAMP_TILES), pvariance(TREASURES)
# Each guess is how lucky the rivals' gold is, in standard deviations.
_GUESSES = (3, 1, 0, -2)


def risk(view: View, action: Action) -> int:
    """Under how many guesses the awaited seat loses. 0 if the game goes on, or is safely won."""
    assert view.own is not None
    # The rules get no gold but what is paid now, so that each guess can add it at the end.
    paid = action if isinstance(action, Spend) else Spend()
    purse = view.own.but(tiles=paid.tiles, treasures=paid.treasures)
    ahead = _after(view.but(own=purse), action)
    return max(_of_round(state, view, view.own.gold - paid.gold) for state in ahead)


def safest(view: View, best_first: Iterable[A]) -> A:
    """The first of the actions with the least risk."""
    return _least(best_first, lambda action: risk(view, action))[1]


def _least(items: Iterable[T], risk_of: Callable[[T], int]) -> tuple[int, T]:
    found = []
    for item in items:
        found.append((risk_of(item), item))
        if not found[-1][0]:
            break
    return min(found, key=lambda each: each[0])


def _after(view: View, action: Action) -> Iterator[State]:
    """Klaus-Jürgen may get any card, and any rival may take and lay one that is given away."""
    if isinstance(action, Exchange):
        state, hand = with_blank_secrets(view), Holdings(hand=(action.put_down,))
        for rival in set(range(view.players)) - {view.seat}:
            holdings = replaced(state.holdings, rival, hand)
            theirs = state.but(active=rival, phase=LAYING, holdings=holdings)
            yield _do(theirs, Lay(cards=hand.hand))
    else:
        for top_card in KINDS if isinstance(action, TurnUp) else KINDS[:1]:
            yield _do(with_blank_secrets(view, top_card), action)


def _do(state: State, action: Action) -> State:
    assert state.awaited is not None
    return rules.apply(state, state.awaited, action)[0]


def _of_round(state: State, view: View, gold: int) -> int:
    phase = state.phase
    if phase.step == "over":
        return _of_ending(state, view, gold)
    if not isinstance(phase, Ordering | Placing) or not may_end(state):
        return 0
    if isinstance(phase, Ordering):
        # The order is the player's to pick. Trying only one can only overrate the risk.
        return _of_round(_do(state, BuildNext(project=phase.unordered[0])), view, gold)
    risks = (_of_round(_do(state, Place(site=site)), view, gold) for site in _to_try(state, phase))
    return _least(risks, int)[0] if state.awaited == view.seat else max(risks)


def _to_try(state: State, phase: Placing) -> Iterable[Site]:
    """All that the last building can do, but only the extremes before it, to bound the search."""
    project, picker = phase.queue[0], state.awaited
    assert picker is not None
    sites = free_sites(state, project.kind)
    if len(phase.queue) == 1:
        return {effect(state, site): site for site in sites}.values()

    def richness(site: Site) -> tuple[int, bool]:
        return points(state, project.kind, site), is_beside(state, picker, site)

    return dict.fromkeys((max(sites, key=richness), min(sites, key=richness)))


def effect(position: Position, site: Site) -> Hashable:
    """What a site does to the round's points and treasure. Sites that agree share their risk."""
    phase = position.phase
    assert isinstance(phase, Placing)
    if len(phase.queue) > 1:
        return site
    project = phase.queue[0]
    after = with_building(position, Building(kind=project.kind, site=site))
    return (
        points(position, project.kind, site),
        *treasure_seekers(position, project, site),
        *(points(after, each.kind, where) for each, where in phase.placed),
    )


def _of_ending(state: State, view: View, gold: int) -> int:
    assert view.seat is not None
    rivals = set(range(view.players)) - {view.seat, *view.resigned}
    lost = 0
    # More gold can also help the player, as a rival's gondola that rows on may be jumped.
    for luck in _GUESSES:
        purses = []
        for seat, (counts, found) in enumerate(zip(view.counts, state.holdings, strict=True)):
            if seat == view.seat:
                purse = gold + _gold(0, len(found.treasures), -luck)
            else:
                purse = _gold(counts.tiles, counts.treasures + len(found.treasures), luck)
            purses.append(Holdings(hand=(), tiles=(purse,)))
        final = end_game(state.but(holdings=tuple(purses)), []).gondolas
        lost += any(final[rival] > final[view.seat] for rival in rivals)
    return lost


def _gold(tiles: int, treasures: int, luck: int) -> int:
    """What so many hidden tiles and treasures hold, `luck` standard deviations above the mean."""
    deviation = sqrt(tiles * _TILE_VARIANCE + treasures * _TREASURE_VARIANCE)
    guess = round(tiles * _TILE + treasures * _TREASURE + luck * deviation)
    most = tiles * max(SWAMP_TILES) + treasures * max(TREASURES)
    return min(max(guess, treasures * min(TREASURES)), most)
