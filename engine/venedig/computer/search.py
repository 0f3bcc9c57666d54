"""The hard level: imagine each move, and let the network judge the position that it leads to."""

from collections import defaultdict
from operator import itemgetter
from random import Random
from statistics import fmean

from engine.venedig.actions import (
    Action,
    BuildNext,
    Discard,
    Drain,
    Lay,
    Place,
    Spend,
    StopDraining,
    TurnUp,
)
from engine.venedig.cards import put_on_table, types_out
from engine.venedig.choices import choices
from engine.venedig.computer.features import features
from engine.venedig.computer.ground import weigh_going_next
from engine.venedig.computer.imagining import after
from engine.venedig.computer.land import Land, land
from engine.venedig.computer.network import Network
from engine.venedig.computer.outlook import Outlook, Weighed
from engine.venedig.computer.purses import final_leads
from engine.venedig.computer.weights import SEASONED
from engine.venedig.phases import Ordering, Placing
from engine.venedig.pieces import KINDS, KLAUS_JUERGEN, Project
from engine.venedig.sites import free_sites, is_beside, points
from engine.venedig.view import View

# Worths are chances to win. Each space of final lead adds this, so that `hard` still plays for
# points when the game is as good as won or lost.
_PER_SPACE = 0.01
# An ending that is surely lost counts this much less, so no game is ended just to lose by less.
_GIVING_UP = 0.2
# What an action must gain over doing without it, so that the network's errors do not choose it.
_RELUCTANCE: dict[type[Action], float] = {Spend: 0.006, TurnUp: 0.006, StopDraining: 0.01}

# These cap the work of a decision: the sites, the sums of gold, and the plays tried after each sum.
_SITES, _SUMS, _PLAYS_AFTER_GOLD = 24, 4, 3


def search(outlook: Outlook, network: Network, chance: Random) -> Action:
    """The best move for the awaited seat."""
    return max(weigh_by_network(outlook, network, chance), key=itemgetter(0))[1]


def weigh_by_network(outlook: Outlook, network: Network, chance: Random) -> Weighed:
    """The moves that are worth trying, each with its worth."""
    view, actions = outlook.view, choices(outlook.view, outlook.own)
    weighed = [
        (_worth(after(view, action), network), action)
        for action in _candidates(outlook, actions, chance)
    ]
    weighed.sort(key=itemgetter(0), reverse=True)
    spends = [action for action in actions if isinstance(action, Spend)]
    extras = _spending(view, spends, weighed, network)
    if TurnUp() in actions:
        extras.append((_turning_up(outlook, weighed[0][0], network), TurnUp()))
    return [(worth - _RELUCTANCE.get(type(each), 0), each) for worth, each in weighed + extras]


def _candidates(outlook: Outlook, actions: list[Action], chance: Random) -> list[Action]:
    """The moves of this step, without gold and Klaus-Jürgen."""
    view = outlook.view
    if view.phase.step == "laying":
        return [each for each in actions if each.do == "lay" and not _squanders(outlook, each)]
    if isinstance(view.phase, Ordering):
        return [_next_building(view, view.phase)]
    if isinstance(view.phase, Placing):
        return [*_likely_sites(view, view.phase, _SITES)]
    # Spaces that leave the same `land` cannot be told apart, so any one of them stands for all.
    alike: dict[Land, list[Action]] = defaultdict(list)
    for action in actions:
        if isinstance(action, Drain):
            space = 1 << action.space
            alike[land(view.but(swamp=view.swamp ^ space, dry=view.dry | space))].append(action)
    others = [action for action in actions if not isinstance(action, Drain | Spend | TurnUp)]
    return others + [chance.choice(drains) for drains in alike.values()]


def _spending(view: View, spends: list[Spend], best_first: Weighed, network: Network) -> Weighed:
    """Gold is spent to end the game, to get somewhere before building, or for the move itself."""
    if not spends or view.phase.step == "discarding":
        return []
    plays = [each for _, each in best_first if each.do == "lay" and _completed(view, each)]
    rest_of_step = best_first[0][0] - _worth(view, network)
    weighed: Weighed = []
    for index, spend in enumerate(spends):
        there = after(view, spend)
        if there.phase.step == "over":
            return [*weighed, (_worth(there, network), spend)]
        if index >= _SUMS:
            continue
        if there.phase.step != "laying":
            weighed.append((_worth(there, network) + rest_of_step, spend))
        elif plays:
            worths = (_worth(after(there, play), network) for play in plays[:_PLAYS_AFTER_GOLD])
            weighed.append((max(worths), spend))
    return weighed


def _completed(view: View, play: Lay) -> tuple[Project, ...]:
    return put_on_table(view, view.active, play.cards, play.alone).completed


def _squanders(outlook: Outlook, play: Lay) -> bool:
    """Losing one's own building can clear a hand, but it looks like a blunder."""
    projects = _completed(outlook.view, play)
    return any(each.master == outlook.seat and not outlook.free(each.kind) for each in projects)


def _turning_up(outlook: Outlook, best: float, network: Network) -> float:
    view = outlook.view
    worth = sum(
        odds * _worth(after(view, TurnUp(), kind), network)
        for kind, odds in zip(KINDS, outlook.unseen_odds(), strict=True)
        if odds
    )
    # Before laying, the best play can still be made afterwards.
    return worth + best - _worth(view, network) if view.phase.step == "laying" else worth


def _worth(view: View, network: Network) -> float:
    """What a position is worth to its viewer, once the building round is played out."""
    match view.phase:
        case Ordering():
            return _worth(after(view, _next_building(view, view.phase)), network)
        case Placing():
            return _worth(after(view, _likely_sites(view, view.phase, 1)[0]), network)
    if view.phase.step == "discarding" and view.seat == view.active:
        kinds = types_out(view, view.active)
        return max(_worth(after(view, Discard(kind=kind)), network) for kind in kinds)
    if view.phase.step == "over":
        leads = final_leads(view)
        chance, lead = fmean(each > 0 for each in leads) or -_GIVING_UP, fmean(leads)
    else:
        chance, lead = network.foretell(features(view))
    return chance + _PER_SPACE * lead


def _next_building(view: View, phase: Ordering) -> BuildNext:
    outlook = Outlook(view, SEASONED)
    return BuildNext(project=max(phase.unordered, key=lambda each: weigh_going_next(outlook, each)))


def _likely_sites(view: View, phase: Placing, most: int) -> list[Place]:
    """The sites that bring their picker most, or least if only others score from them."""
    project, picker = phase.queue[0], view.awaited
    assert picker is not None
    sites = sorted(
        free_sites(view, project.kind),
        key=lambda site: (points(view, project.kind, site), is_beside(view, picker, site)),
        reverse=project.master != KLAUS_JUERGEN or picker in project.helpers,
    )
    return [Place(site=site) for site in sites[:most]]
