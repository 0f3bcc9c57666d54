"""A turn that is put together while others play, and what is left of it when its time comes.

A plan is a side record, so that making one changes nothing that others see. It is tried out on its
owner's view, so that it can reveal nothing to them either.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from bot.games.venedig.drafts import Draft
from bot.games.venedig.table import VenedigTable
from bot.store import Store
from bot.tables.records import StoredRecord
from engine.game import Frozen, IllegalAction
from engine.venedig import rules
from engine.venedig.actions import Action, Drain, EndTurn, Lay, Place, Spend, StopDraining
from engine.venedig.computer import best_site
from engine.venedig.events import Event, Lost, Scored, Spent
from engine.venedig.forecast import forecast, may_end, spoilt, with_blank_secrets
from engine.venedig.phases import Laying, Ordering, Placing
from engine.venedig.pieces import KLAUS_JUERGEN, MIN_PLAYERS, Kind, Project, Site
from engine.venedig.sites import fits, points
from engine.venedig.state import Position, State
from engine.venedig.view import View

RECORD = "plan"

# The phases of a turn in their order, each with its actions. Gold can be spent in most of them.
_ORDER = {
    "laying": ("lay",),
    "ordering": ("next",),
    "placing": ("place",),
    "discarding": ("discard",),
    "draining": ("drain", "stop"),
    "drawing": ("draw", "exchange"),
}


class PlannedAction(Frozen):
    """An action, and what it brings its player."""

    action: Action
    # The building that a site is meant for.
    kind: Kind | None = None
    points: int = 0
    treasures: int = 0
    # How far gold takes the gondola, jumps included.
    rowed: int = 0
    # The buildings that it loses, at once or later in the turn. None until it is tried out.
    dooms: tuple[Kind, ...] | None = None

    def is_as_good_as(self, other: "PlannedAction") -> bool:
        return (
            self.points >= other.points
            and self.treasures >= other.treasures
            and self.rowed >= other.rowed
        )


class NamedSite(Frozen):
    """Where a master builder wants a building that is completed on another's turn."""

    kind: Kind
    site: Site
    points: int


class Kept(Frozen):
    """A planned turn as its owner kept it."""

    draft: Draft
    actions: tuple[PlannedAction, ...]
    by_itself: bool


class Plan(StoredRecord):
    """It is valid only for this `user`. Only its `sites` outlast `turn`."""

    user: int
    turn: int
    # The panel's state, and the table's `moved` when it was last shown.
    draft: Draft
    seen: int = 0
    # The page: the whole plan, a site to name for this type, or else the draft's step.
    overview: bool = False
    naming: Kind | None = None
    # The draft's staged actions, with what they brought when the plan was last changed.
    actions: tuple[PlannedAction, ...] = ()
    by_itself: bool = False
    # The first choice comes first.
    sites: tuple[NamedSite, ...] = ()
    # Once a turn has been kept, changes to it count only when they are kept too.
    kept: Kept | None = None

    def keeping(self) -> "Plan":
        kept = Kept(draft=self.draft, actions=self.actions, by_itself=self.by_itself)
        return self.but(kept=kept if self.actions else None)

    def in_force(self) -> "Plan":
        return self.but(**dict(self.kept)) if self.kept else self

    @property
    def is_changed(self) -> bool:
        kept = self.in_force()
        return (self.actions, self.by_itself) != (kept.actions, kept.by_itself)


@dataclass(frozen=True)
class Trial:
    """As many of some actions as fit: they are legal, and lose no building that they did not."""

    played: tuple[PlannedAction, ...]
    # What can be committed now: all that comes before another seat must act.
    at_once: tuple[Action, ...]
    # The position afterwards. Its rivals hold nothing, and its draws and finds are blanks.
    state: State
    # Whether it supposes a site for another master builder.
    supposes: bool = False
    may_end: bool = False
    loses: bool = False
    # Whether it stops before an action that is legal, but would now lose a building.
    averts_loss: bool = False

    def keeps(self, planned: Sequence[PlannedAction]) -> bool:
        """Whether all of these fit, and each brings at least what it did."""
        return len(self.played) == len(planned) and all(
            now.is_as_good_as(then) for now, then in zip(self.played, planned, strict=True)
        )


def try_out(view: View, planned: Sequence[PlannedAction]) -> Trial:
    """Another master builder is supposed to pick the site that is best for them."""
    seat = view.seat
    assert seat is not None
    trial = Trial((), (), with_blank_secrets(view))
    accepted = Counter[Kind]()
    for each in planned:
        accepted |= Counter(each.dooms)
        state, action = trial.state, each.action
        kind = _waiting(state) if isinstance(action, Place) else None
        if state.awaited != seat or state.turn != view.turn or each.kind not in (None, kind):
            break
        # With no swamp left, the panel skips draining.
        skipped = (StopDraining(),) if _is_drained_out(state) and action.do != "stop" else ()
        try:
            if skipped:
                state, _ = rules.apply(state, seat, *skipped)
            state, events = rules.apply(state, seat, action)
        except IllegalAction:
            break
        dooms = _doomed(rules.view(state, seat), events)
        if each.dooms is not None and Counter(dooms) - accepted:
            trial = replace(trial, averts_loss=True)
            break
        if not trial.supposes:
            trial = replace(trial, at_once=(*trial.at_once, *skipped, action))
        while isinstance(state.phase, Placing) and (rival := state.awaited) not in (seat, None):
            assert rival is not None
            trial = replace(trial, supposes=True, may_end=trial.may_end or may_end(state))
            state, more = rules.apply(state, rival, best_site(rules.view(state, rival)))
            events += more
        trial = replace(
            trial,
            played=(*trial.played, _with_gains(action, kind, seat, events).but(dooms=dooms)),
            state=state,
            may_end=trial.may_end or state.awaited is None,
            loses=trial.loses or any(isinstance(event, Lost) for event in events),
        )
    if isinstance(trial.state.phase, Placing | Ordering) and may_end(trial.state):
        return replace(trial, may_end=True)
    return trial


def _doomed(after: View, events: Sequence[Event]) -> tuple[Kind, ...]:
    lost = [event.project for event in events if isinstance(event, Lost)]
    return tuple(project.kind for project in lost + forecast(after, ()).doomed)


def _waiting(position: Position) -> Kind | None:
    return position.phase.queue[0].kind if isinstance(position.phase, Placing) else None


def _is_drained_out(position: Position) -> bool:
    return position.phase.step == "draining" and not position.swamp


def _with_gains(action: Action, kind: Kind | None, seat: int, events: list[Event]) -> PlannedAction:
    scores = [event for event in events if isinstance(event, Scored)]
    paid = [event.move for event in events if isinstance(event, Spent) and action.do == "spend"]
    return PlannedAction(
        action=action,
        kind=kind,
        points=sum(move.steps for each in scores for move in each.moves if move.seat == seat),
        treasures=sum(seat in each.finders for each in scores),
        rowed=sum(move.end - move.start for move in paid[:1]),
    )


def as_if_next(view: View) -> View:
    """The present position, as if the viewer's turn began in it."""
    return view.but(active=view.seat, phase=Laying(), klaus_may_draw=view.players == MIN_PLAYERS)


def as_if_completed(view: View, kind: Kind) -> View:
    """The present position, as if the viewer had to place this building on another's turn."""
    assert view.seat is not None
    project = Project(kind=kind, master=view.seat, helpers=())
    return view.but(phase=Placing(queue=(project,), placed=(), then="drain"))


def still_to_play(plan: Plan, done: Sequence[Action], view: View) -> tuple[PlannedAction, ...]:
    """What is still ahead after the turn's actions so far, be they the plan's or others."""
    rest = list(plan.actions)
    for action in done:
        if same := [each for each in rest if each.action == action]:
            rest.remove(same[0])
        elif isinstance(action, Spend):
            rest = [each for each in rest if not isinstance(each.action, Spend)]
        elif isinstance(action, Lay):  # other cards make other buildings
            rest = _from_phase(rest, "draining")
    phase = view.phase
    if isinstance(phase, Placing | Ordering) and phase.then == "lay":
        return tuple(rest)  # Klaus-Jürgen's card came before the plan
    planned = [each.action for each in plan.actions]
    for project, site in phase.placed if isinstance(phase, Placing) else ():
        if project.master in (view.seat, KLAUS_JUERGEN) and Place(site=site) not in planned:
            # This site has taken the place of a planned one.
            for replaced in [each for each in rest if each.kind == project.kind][:1]:
                rest.remove(replaced)
    return tuple(_from_phase(rest, phase.step))


def _from_phase(planned: list[PlannedAction], step: str) -> list[PlannedAction]:
    """Without the actions of earlier phases, and any gold that was to be spent before them."""
    over = [do for name in takewhile(lambda name: name != step, _ORDER) for do in _ORDER[name]]
    passed = (count for count, each in enumerate(planned, 1) if each.action.do in over)
    return planned[max(passed, default=0) :]


def swamp_first(planned: Sequence[PlannedAction], position: Position) -> list[PlannedAction]:
    """Of two spaces to drain, one that a rival has drained must not hold up the other."""
    ordered = list(planned)
    for index, (one, other) in enumerate(pairwise(planned)):
        match one.action, other.action:
            case Drain(space=space), Drain() if not position.swamp >> space & 1:
                ordered[index : index + 2] = other, one
    return ordered


def unasked(plan: Plan, view: View, done: Sequence[Action]) -> tuple[Action, ...]:
    """What the plan plays by itself, now that the table waits for its owner.

    It leaves it to them to end the game or to lose a building.
    """
    if view.active != view.seat:
        return named_site(plan, view)
    if not plan.by_itself:
        return ()
    rest = still_to_play(plan, done, view)
    if any(each not in rest and each.action not in done for each in plan.actions):
        return ()  # the turn has gone another way
    trial = try_out(view, rest)
    if not trial.keeps(rest) or trial.may_end or trial.loses:
        return ()
    finishes = trial.state.phase.step == "closing" and not trial.supposes
    return (*trial.at_once, EndTurn()) if finishes else trial.at_once


def named_site(plan: Plan, view: View) -> tuple[Action, ...]:
    for named in plan.sites:
        kind, site = named.kind, named.site
        if (
            kind == _waiting(view)
            and fits(view, kind, site)
            and points(view, kind, site) >= named.points
            and not spoilt(view, site)
            and forecast(view, [Place(site=site)]).ends == "no"
        ):
            return (Place(site=site),)
    return ()


def blank(position: Position, seat: int, user: int) -> Plan:
    """For the seat's turn that is under way, or else for its next."""
    turn = position.turn + (seat - position.active) % position.players
    return Plan(user=user, turn=turn, draft=Draft(moved=-turn, user=user, turn=turn))


async def load_as_edited(store: Store, table: VenedigTable, seat: int, user: int) -> Plan:
    raw = await store.tables.side_record(table.id, f"{RECORD} {seat}")
    new = blank(table.position, seat, user)
    plan = new if raw is None else Plan.parse(raw)
    if plan.user != user:
        return new
    free = tuple(each for each in plan.sites if fits(table.position, each.kind, each.site))
    return (plan if plan.turn == new.turn else new).but(sites=free)


async def load(store: Store, table: VenedigTable, seat: int, user: int) -> Plan:
    return (await load_as_edited(store, table, seat, user)).in_force()


async def save(store: Store, table: VenedigTable, seat: int, plan: Plan) -> None:
    await store.tables.set_side_record(table.id, f"{RECORD} {seat}", plan.dump())
