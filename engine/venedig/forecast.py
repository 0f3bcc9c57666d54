"""What a move will bring about, as far as the player who makes it can know.

The rules themselves are run on the player's view, so a forecast cannot disagree with them. What
depends on a site that is yet to be picked is bounded: "maybe" errs towards a warning.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.venedig import rules
from engine.venedig.actions import Action, Place
from engine.venedig.board import load_board, mask_of
from engine.venedig.building import shares, treasure_seekers
from engine.venedig.events import Lost, Scored
from engine.venedig.phases import Ordering, Placing
from engine.venedig.pieces import FINISH, KINDS, Building, Kind, Project, Site
from engine.venedig.sites import free_sites, points, rim, with_building
from engine.venedig.state import Holdings, Position, State
from engine.venedig.view import View

Answer = Literal["no", "maybe", "yes"]


@dataclass(frozen=True)
class Built:
    """A building of this round that has its site. `finders` get a treasure."""

    project: Project
    site: Site
    points: int
    finders: tuple[int, ...]
    # The types that are still to be placed, and whose sites can change its points.
    swayed_by: tuple[Kind, ...] = ()


@dataclass(frozen=True)
class Waiting:
    """A building of this round that has no site yet."""

    project: Project
    lost: Answer


@dataclass(frozen=True)
class Forecast:
    built: tuple[Built, ...]
    lost: tuple[Lost, ...]
    waiting: tuple[Waiting, ...]
    ends: Answer

    @property
    def doomed(self) -> list[Project]:
        """The buildings that are certain to be lost."""
        later = [each.project for each in self.waiting if each.lost == "yes"]
        return [each.project for each in self.lost] + later


def forecast(view: View, actions: Iterable[Action], top_card: Kind = Kind.CASA) -> Forecast:
    """What follows from the awaited seat's actions, if `top_card` is on top of the deck."""
    return _after(with_blank_secrets(view, top_card), actions)


def view_after(view: View, actions: Iterable[Action]) -> View:
    """The view after actions that reveal nothing."""
    state = with_blank_secrets(view)
    for action in actions:
        assert state.awaited is not None
        state, _ = rules.apply(state, state.awaited, action)
    own = None if view.seat is None else state.holdings[view.seat]
    return view.but(own=own, **{name: getattr(state, name) for name in Position.model_fields})


def _after(state: State, actions: Iterable[Action]) -> Forecast:
    built: list[Built] = []
    lost: list[Lost] = []
    for action in actions:
        assert state.awaited is not None
        state, events = rules.apply(state, state.awaited, action)
        scores = [event for event in events if isinstance(event, Scored)]
        built += [Built(each.project, each.site, each.points, each.finders) for each in scores]
        lost += [event for event in events if isinstance(event, Lost)]
    phase = state.phase
    if not isinstance(phase, Placing | Ordering):
        return Forecast(tuple(built), tuple(lost), (), "yes" if phase.step == "over" else "no")
    if isinstance(phase, Placing):
        queue, settled = phase.queue, len(phase.queue)
    else:
        queue, settled = phase.ordered + phase.unordered, len(phase.ordered)
    waiting = []
    for index, project in enumerate(queue):
        rivals = queue[:index] + (queue[index + 1 :] if index >= settled else ())
        earlier = queue[: min(index, settled)]
        waiting.append(Waiting(project, _is_lost(state, project, earlier, rivals)))
    standing = unscored(state, len(state.treasure_stock))
    ends = _ends(state, standing, waiting)
    return Forecast((*built, *standing), tuple(lost), tuple(waiting), ends)


def unscored(position: Position, treasures_left: int) -> list[Built]:
    """The buildings of the round under way that stand already, as they would score now."""
    if not isinstance(phase := position.phase, Placing):
        return []
    later = sorted({project.kind for project in phase.queue})
    found = []
    for project, site in phase.placed:
        finders = tuple(treasure_seekers(position, project, site)[:treasures_left])
        treasures_left -= len(finders)
        swayed_by = tuple(kind for kind in later if _sways(position, kind, project.kind, site))
        worth = points(position, project.kind, site)
        found.append(Built(project, site, worth, finders, swayed_by))
    return found


def standing_with(view: View, site: Site) -> list[Built]:
    """Like `unscored`, once the waiting building stands on this site too."""
    phase = view.phase
    assert isinstance(phase, Placing)
    project = phase.queue[0]
    placed = phase.but(queue=(), placed=(*phase.placed, (project, site)))
    after = with_building(view, Building(kind=project.kind, site=site))
    return unscored(after.but(phase=placed), view.treasures_left)


def spoilt(view: View, site: Site) -> list[Project]:
    """The later buildings that could be built now, but not once this site is taken."""
    assert isinstance(view.phase, Placing)
    if len(view.phase.queue) == 1:
        return []
    doomed = forecast(view, [Place(site=site)]).doomed
    return [project for project in doomed if free_sites(view, project.kind)]


def may_end(state: State) -> bool:
    """Whether the round under way can end the game. It errs towards yes."""
    phase = state.phase
    assert isinstance(phase, Placing | Ordering)
    queue = phase.queue if isinstance(phase, Placing) else phase.ordered + phase.unordered
    possible = [project for project in queue if free_sites(state, project.kind)]
    kinds = [project.kind for project in possible]
    last_piece = any(
        kinds.count(kind) >= left for kind, left in zip(KINDS, state.pieces, strict=True)
    )
    return last_piece or _may_reach_the_finish(state, unscored(state, 0), possible)


def with_blank_secrets(view: View, top_card: Kind = Kind.CASA) -> State:
    """A state for the rules to run on. The rivals hold nothing, and no find is worth gold."""
    assert view.own is not None
    return State(
        **{name: getattr(view, name) for name in Position.model_fields},
        holdings=tuple(
            view.own if seat == view.seat else Holdings(hand=()) for seat in range(view.players)
        ),
        deck=(top_card,) * 4,
        discards=(),
        tile_values=(0,) * len(load_board(view.map_id).labels),
        treasure_stock=(0,) * view.treasures_left,
        seed="",
        shuffles=0,
    )


def _sways(position: Position, later: Kind, kind: Kind, site: Site) -> bool:
    """Whether some site of the `later` type changes what a building on this site scores."""
    sites = free_sites(position, later) if position.pieces[later] else ()
    if kind is Kind.PONTE:
        return later is Kind.CASA and any(other.island == site.island for other in sites)
    if kind in (Kind.PALAZZO, Kind.CAMPO):
        around = rim(position.map_id, site.spaces)
        return any(mask_of(other.spaces) & around for other in sites)
    return False


def _is_lost(
    position: Position, project: Project, earlier: Sequence[Project], rivals: Sequence[Project]
) -> Answer:
    """The `earlier` buildings do come first. The `rivals` are all that may."""
    kind = project.kind
    masks = [mask_of(site.spaces) for site in free_sites(position, kind)]
    # An earlier building of its type uses a piece, or else found no site, and then nor will this.
    if not masks or sum(other.kind == kind for other in earlier) >= position.pieces[kind]:
        return "yes"
    if sum(other.kind == kind for other in rivals) >= position.pieces[kind]:
        return "maybe"
    if len(rivals) == 1:
        taken = [mask_of(site.spaces) for site in free_sites(position, rivals[0].kind)]
        return "maybe" if any(all(one & mask for mask in masks) for one in taken) else "no"
    # One space spoils at most one of several sites that do not overlap.
    apart = covered = 0
    for mask in masks:
        if not mask & covered:
            apart, covered = apart + 1, covered | mask
    return "maybe" if apart <= sum(_size(position, other.kind) for other in rivals) else "no"


def _size(position: Position, kind: Kind) -> int:
    """How many spaces a building of this type would take; none if it has no site."""
    return next((len(site.spaces) for site in free_sites(position, kind)), 0)


def _ends(state: State, standing: Sequence[Built], waiting: Sequence[Waiting]) -> Answer:
    sure = [each.project.kind for each in waiting if each.lost == "no"]
    if 0 in state.pieces or any(sure.count(kind) >= state.pieces[kind] for kind in sure):
        return "yes"
    possible = [each.project for each in waiting if each.lost != "yes"]
    kinds = [project.kind for project in possible]
    if any(kinds.count(kind) >= state.pieces[kind] for kind in kinds):
        return "maybe"
    if not _may_reach_the_finish(state, standing, possible):
        return "no"
    if len(waiting) > 1:
        return "maybe"
    answers = {_after(state, [Place(site=site)]).ends for site in free_sites(state, kinds[0])}
    return answers.pop() if len(answers) == 1 else "maybe"


def _may_reach_the_finish(
    position: Position, standing: Sequence[Built], possible: Sequence[Project]
) -> bool:
    """With the most points that each building can get, and a jump wherever one is thinkable."""
    spaces = sum(_size(position, project.kind) for project in possible)
    bonus = {Kind.CAMPO: spaces, Kind.PONTE: sum(each.kind is Kind.CASA for each in possible)}
    worths = [(each.project, each.points) for each in standing]
    for project in possible:
        sites = free_sites(position, project.kind)
        worths.append((project, max(points(position, project.kind, site) for site in sites)))
    reach = list(position.gondolas)
    for project, worth in worths:
        for seat, share in shares(project, worth + bonus.get(project.kind, 0)):
            reach[seat] += share + position.players - 1
    return max(reach) >= FINISH
