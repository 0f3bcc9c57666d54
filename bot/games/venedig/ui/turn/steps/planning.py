"""The panel off turn: its usual steps on the present position, and a page for the whole plan."""

from collections import Counter
from dataclasses import replace

from bot.games.venedig import plans
from bot.games.venedig.plans import NamedSite, Plan, PlannedAction
from bot.games.venedig.ui import words
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn.steps import planned, step_of
from bot.games.venedig.ui.turn.steps.step import Option, PictureSpec, Step, Turn, back, key_of
from engine.language import tr
from engine.venedig.actions import Action, Drain, EndTurn, Place
from engine.venedig.pieces import KINDS, Kind
from engine.venedig.sites import free_sites, points
from engine.venedig.state import Holdings, Position
from engine.venedig.view import View
from render.venedig.marks import Mark

_SITES_PER_TYPE = 3


class Planning:
    """A plan, as its owner sees it while the table's `moved` is this."""

    def __init__(self, plan: Plan, view: View, moved: int, names: Names, asks_klaus: bool) -> None:
        self._present, self._start = view, plans.as_if_next(view)
        self._planned = plans.swamp_first(plan.actions, view)
        self._trial = plans.try_out(self._start, self._planned)
        self.plan = plan.but(seen=moved)
        if plan.seen != moved:
            self.plan = self._caught_up()
        draft, naming = self.plan.draft, self.plan.naming
        shown = self._after_plan() if naming is None else plans.as_if_completed(view, naming)
        self.turn = Turn(shown, draft, names, asks_klaus=asks_klaus)
        self.step = self._overview() if self.on_overview else self._step()

    @property
    def on_overview(self) -> bool:
        return self.plan.naming is None and (self.plan.overview or not self._goes_on)

    def opened(self) -> Plan:
        """Someone who has a plan sees the whole first."""
        overview = bool(self.plan.actions or self.plan.sites)
        return self._turned(overview=overview)

    def after(self, option: Option) -> Plan:
        plan, draft = self.plan, self.plan.draft
        word, _, number = option.key.partition(" ")
        match word:
            case "overview" | "onward":
                return self._turned(overview=word == "overview")
            case "itself":
                plan = plan.but(by_itself=number == "1")
                return plan.keeping() if plan.kept else plan
            case "keep":
                return plan.keeping()
            case "revert":
                return plan.in_force().but(overview=True)
            case "name":
                return self._turned(overview=True).but(naming=Kind(int(number)))
            case "unname":
                return plan.but(sites=())
        if plan.naming is not None and option.actions:
            return self._with_site(plan.naming, option.actions[0])
        draft = option.next_draft or draft.staging(option.actions)
        if draft.staged == plan.draft.staged:
            return plan.but(draft=draft)
        wanted = (*plan.actions, *(PlannedAction(action=action) for action in option.actions))
        played = plans.try_out(self._start, wanted).played
        # Back also takes away whatever no longer fits.
        while sum(map(len, draft.staged)) > len(played):
            draft = draft.undone()
        played = played[: sum(map(len, draft.staged))]
        if not self._fits and len(self._trial.played) > len(played):
            # A space that is still swamp stays picked, though the other one is gone.
            undone = (each.action for each in self._trial.played[len(played) :])
            spaces = tuple(each.space for each in undone if isinstance(each, Drain))
            draft = draft.but(picks=spaces) if draft.staged else draft
        # Leave to play is given for one plan, and not for whatever becomes of it.
        return plan.but(draft=draft, actions=played, by_itself=False, overview=False)

    @property
    def _fits(self) -> bool:
        return len(self._trial.played) == len(self.plan.actions)

    @property
    def _open(self) -> bool:
        """Whether more can follow the planned actions."""
        state = self._trial.state
        return self._fits and state.turn == self._start.turn and state.awaited is not None

    @property
    def _goes_on(self) -> bool:
        return self._open and self._trial.state.phase.step != "closing"

    def _turned(self, *, overview: bool) -> Plan:
        return self.plan.but(
            draft=self.plan.draft.turned_to("main"), overview=overview, naming=None
        )

    def _caught_up(self) -> Plan:
        """Others have moved, so the open page may offer what is no longer there."""
        plan, draft, view = self.plan, self.plan.draft, self._present
        naming = plan.naming if plan.naming in self._led() else None
        draining = plan.naming is None and self._trial.state.phase.step == "draining"
        if draining and draft.page in ("main", "island"):
            draft = draft.but(picks=tuple(s for s in draft.picks if view.swamp >> s & 1))
        else:
            draft = draft.turned_to("main")
        return plan.but(draft=draft, naming=naming)

    def _led(self) -> list[Kind]:
        view = self._present
        return [k for k in KINDS if view.masters[k] == view.seat and free_sites(view, k)]

    def _after_plan(self) -> View:
        """The view after the plan so far. Gold that is yet to be found is left out."""
        state, start = self._trial.state, self._start
        assert start.seat is not None
        assert start.own is not None
        if not self._goes_on:
            return start
        held = state.holdings[start.seat]
        own = Holdings(
            hand=held.hand,
            tiles=tuple((Counter(held.tiles) & Counter(start.own.tiles)).elements()),
            treasures=tuple(value for value in held.treasures if value),
        )
        return start.but(own=own, **{name: getattr(state, name) for name in Position.model_fields})

    def _with_site(self, kind: Kind, action: Action) -> Plan:
        assert isinstance(action, Place)
        site = action.site
        named = NamedSite(kind=kind, site=site, points=points(self._present, kind, site))
        others = [each for each in self.plan.sites if (each.kind, each.site) != (kind, site)]
        return self._turned(overview=True).but(sites=(*others, named))

    def _step(self) -> Step:
        """The usual step, without what cannot be planned: a card that nobody has seen."""
        turn, naming = self.turn, self.plan.naming
        if naming is not None:  # nobody has completed it yet
            turn = replace(turn, view=turn.view.but(active=turn.seat))
        elif turn.view.phase.step == "laying":
            turn = replace(turn, view=turn.view.but(klaus_may_draw=False))
        step = step_of(turn)
        dropped = ("ask", "back") if naming is not None and turn.draft.page == "main" else ("ask",)
        groups = [[o for o in group if not o.key.startswith(dropped)] for group in step.groups]
        if turn.draft.page == "main":
            leads = not any(option.primary for option in step.options)
            last = Option("overview", tr("Whole plan"), turn.draft, primary=leads, emoji="📝")
            groups[-1].append(last)
            if naming is None and not turn.draft.staged:
                groups.append(self._naming())
        return replace(step, title=tr("Plan · {step}", step=step.title), groups=groups)

    def _overview(self) -> Step:
        plan, draft, turn = self.plan, self.plan.draft, self.turn
        lines = planned.lines(turn, self._planned, self._trial) or [tr("Nothing is planned yet.")]
        editing, rest = [], []
        if self._goes_on:
            editing.append(Option("onward", tr("Plan on"), draft, primary=True))
        elif self._open and not plan.by_itself:
            editing.append(Option("finish", tr("Then finish my turn"), actions=(EndTurn(),)))
        if draft.staged:
            editing.append(back(draft.undone()))
            editing.append(
                Option("again", tr("Start again"), draft.turned_to("main", staged=(), cards=()))
            )
            label = tr("Ask me first") if plan.by_itself else tr("Let it play by itself")
            rest.append(Option(key_of("itself", not plan.by_itself), label, draft))
            lines.append(_promise(plan))
            if plan.by_itself and self._open and not self._goes_on:
                lines.append(
                    tr("It then finishes your turn, with no card for Klaus-Jürgen.")
                    if self._trial.state.klaus_may_draw
                    else tr("It then finishes your turn.")
                )
        rest += self._naming()
        if plan.sites:
            rest.append(Option("unname", tr("Forget my sites"), draft))
            lines += self._named_sites()
        marks = planned.marks(turn, self._trial.played)
        marks += tuple(Mark(named.site.spaces) for named in plan.sites)
        last = [Option("keep", tr("Keep this plan"), draft, primary=not self._goes_on)]
        if plan.is_changed:
            last.append(Option("revert", tr("Undo my changes"), draft))
        return Step("📝 " + tr("Your plan"), lines, [editing, rest, last], PictureSpec(marks=marks))

    def _naming(self) -> list[Option]:
        return [
            Option(
                key_of("name", kind),
                tr("Name a {building} site", building=kind.label),
                self.plan.draft,
                emoji="👑",
            )
            for kind in self._led()
            if sum(named.kind == kind for named in self.plan.sites) < _SITES_PER_TYPE
        ]

    def _named_sites(self) -> list[str]:
        lines = []
        for each in sorted(self.plan.sites, key=lambda named: named.kind):
            where = words.spaces(self._present, each.site.spaces)
            lines.append(
                f"👑 {words.building(each.kind)}: **{where}** ({words.points(each.points)})"
            )
        promise = tr(
            "Whenever another player completes it, I take the first of these sites that is "
            "free and scores at least that. If it could end the game or lose a building, I ask you."
        )
        return [*lines, f"-# {promise}"]


def _promise(plan: Plan) -> str:
    if not plan.by_itself:
        return tr("When your turn comes, you are pinged, and one tap plays what still fits.")
    return "▶️ " + tr(
        "**It plays by itself** if all of it is still legal and brings at least as much. "
        "If not, or if it could end the game or lose a building, you are pinged."
    )
