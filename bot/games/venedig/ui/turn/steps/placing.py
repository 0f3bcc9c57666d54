"""Picking a site: one of the best few, or any other by island."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import outcomes
from bot.games.venedig.ui.turn.steps.step import (
    Option,
    PictureSpec,
    Step,
    Turn,
    back,
    key_of,
    toggle,
)
from engine.language import tr, tr_n
from engine.venedig.actions import Place
from engine.venedig.building import treasure_seekers
from engine.venedig.computer.ranking import ranked_sites
from engine.venedig.forecast import Built, Forecast, forecast, spoilt, standing_with, unscored
from engine.venedig.phases import Placing
from engine.venedig.pieces import (
    BASILICA_POINTS,
    CASA_POINTS,
    FINISH,
    KLAUS_JUERGEN,
    Kind,
    Project,
    Site,
)
from engine.venedig.sites import free_sites, points
from engine.venedig.view import View
from render.venedig.marks import Mark

BEST_FEW = 3


def place(turn: Turn, phase: Placing) -> Step:
    project = phase.queue[0]
    sites = ranked_sites(turn.view)
    if turn.draft.page == "main":
        return _best_few(turn, project, sites)
    islands = sorted({site.island for site in sites})
    island = islands[0] if len(islands) == 1 else turn.draft.island
    if island is None:
        return _islands(turn, project, sites, islands)
    above = turn.draft.turned_to("main" if len(islands) == 1 else "islands")
    here = [site for site in sites if site.island == island]
    return _on_island(turn, project, here, back(above))


def consequences(turn: Turn, project: Project, site: Site) -> str:
    """What a building on this site would bring, to whom, and what it does to the others."""
    view = turn.view
    worth = points(view, project.kind, site)
    seekers = _finders(view, project, site)
    line = words.points(worth)
    if project.kind is Kind.PONTE:
        other = next(
            s for s in free_sites(view, Kind.PONTE) if s.spaces == site.spaces and s != site
        )
        # Translators: what a Ponte scores on one bank, and in brackets on the other.
        line = tr_n(
            "{count} point on {island} ({other_points} on {other_island})",
            "{count} points on {island} ({other_points} on {other_island})",
            worth,
            island=words.island(view, site.island),
            other_points=points(view, Kind.PONTE, other),
            other_island=words.island(view, other.island),
        )
    line += outcomes.shares(turn, Built(project, site, worth, tuple(seekers)))
    return line + side_effects(view, site)


def side_effects(view: View, site: Site) -> str:
    """Each effect follows a dot, to be added to a line. The gravest is first, in case of a cut."""
    ahead = _ahead(view, site)
    effects = []
    if ahead.ends != "no":
        ends = tr("ends the game") if ahead.ends == "yes" else tr("can end the game")
        effects.append(f"🏁 {ends}")
    effects += [
        "⚠️ " + tr("the {building} is lost", building=project.kind.label)
        for project in spoilt(view, site)
    ]
    effects += [
        tr(
            "the {building} then scores {points}, not {before}",
            building=built.project.kind.label,
            points=worth,
            before=built.points,
        )
        for built, worth in _changes(view, site)
    ]
    return "".join(f" · {effect}" for effect in effects)


def _still_open(turn: Turn) -> list[str]:
    """A note that the points shown are not final, if a later building can change them."""
    phase = turn.view.phase
    assert isinstance(phase, Placing)
    if len(phase.queue) == 1 or phase.queue[0].kind in (Kind.CASA, Kind.BASILICA):
        return []
    note = tr(
        "Points are counted once all stand. Still to come: {buildings}.",
        buildings=words.cards(project.kind for project in phase.queue[1:]),
    )
    return [f"-# {note}"]


def _scoring(kind: Kind) -> str:
    match kind:
        case Kind.PALAZZO:
            return tr("It scores 1 for each neighbour not built on.")
        case Kind.CAMPO:
            return tr("It scores 1 for each neighbour built on.")
        case Kind.PONTE:
            return tr("It joins two islands, and scores 1 for each Casa anywhere on one of them.")
        case Kind.CASA | Kind.BASILICA:
            worth = CASA_POINTS if kind is Kind.CASA else BASILICA_POINTS
            return tr("It scores {points} anywhere.", points=worth)


def _best_few(turn: Turn, project: Project, sites: list[Site]) -> Step:
    view, draft = turn.view, turn.draft
    # A crossing is listed once, for its better island.
    by_spaces: dict[tuple[int, ...], Site] = {}
    for site in sites:
        by_spaces.setdefault(site.spaces, site)
    best = list(by_spaces.values())[:BEST_FEW]
    lines = [_role(turn, project), words.sentences(_scoring(project.kind), tr("The best sites:"))]
    options = []
    for number, site in enumerate(best, 1):
        where = words.spaces(view, site.spaces)
        lines.append(f"**{number}** · {where}: {consequences(turn, project, site)}")
        options.append(_option(turn, project, site, f"{number} · {where}", primary=number == 1))
    lines += _still_open(turn)
    other = Option("other", tr("Other site"), next_draft=draft.turned_to("islands"))
    spec = PictureSpec(marks=tuple(Mark(site.spaces, str(n)) for n, site in enumerate(best, 1)))
    return Step(_title(project), lines, [options, [other] * (len(sites) > len(best))], spec)


def _islands(turn: Turn, project: Project, sites: list[Site], islands: list[int]) -> Step:
    view, draft = turn.view, turn.draft
    options = []
    for island in islands:
        here = [site for site in sites if site.island == island]
        options.append(
            Option(
                key_of("island", island),
                tr(
                    "{island} · up to {points}",
                    island=words.island(view, island),
                    points=max(points(view, project.kind, site) for site in here),
                ),
                next_draft=draft.turned_to("island", island=island),
                primary=here[0] == sites[0],
                emoji="💰" if _finds_treasure(view, here[0]) else None,
            )
        )
    question = (
        tr("Which island’s Casas should it count?") if project.kind is Kind.PONTE else tr("Where?")
    )
    return Step(_title(project), [question], [options, [back(draft.turned_to("main"))]])


def _on_island(turn: Turn, project: Project, sites: list[Site], way_back: Option) -> Step:
    """Single spaces and crossings get a button each. Larger sites are picked space by space."""
    view, draft, island = turn.view, turn.draft, sites[0].island
    title = tr(
        "Place the {building} on {island}",
        building=words.building(project.kind),
        island=words.island(view, island),
    )
    if project.kind not in (Kind.PALAZZO, Kind.BASILICA):
        options = [
            _option(turn, project, site, words.spaces(view, site.spaces), primary=site == sites[0])
            for site in sorted(sites, key=lambda site: site.spaces)
        ]
        spec = PictureSpec(island, tuple(Mark(site.spaces, offered=True) for site in sites))
        # One point on a button says too little where the site also affects another building.
        effects = (
            f"-# {words.spaces(view, site.spaces)}{effect}"
            for site in sites
            if (effect := side_effects(view, site))
        )
        return Step(title, [tr("Tap a site."), *effects], [options, [way_back]], spec)
    fitting = [site for site in sites if set(draft.picks) <= set(site.spaces)]
    open_spaces = sorted({space for site in fitting for space in site.spaces})
    toggles = [toggle(draft, space, words.spaces(view, [space])) for space in open_spaces]
    best = fitting[0]
    lines = [
        tr("Tap its spaces, and the best site that covers them is outlined."),
        f"**{words.spaces(view, best.spaces)}**: {consequences(turn, project, best)}",
        *_still_open(turn),
    ]
    label = tr("Build on {site}", site=words.spaces(view, best.spaces))
    build = _option(turn, project, best, label, primary=True)
    return Step(
        title, lines, [toggles, [build, way_back]], PictureSpec(island, (Mark(best.spaces),))
    )


def _option(turn: Turn, project: Project, site: Site, label: str, *, primary: bool) -> Option:
    view = turn.view
    count = points(view, project.kind, site)
    if project.kind is Kind.PONTE:
        island = words.island(view, site.island)
        worth = tr_n("{count} pt on {island}", "{count} pts on {island}", count, island=island)
    else:
        # Translators: points, kept short for a button.
        worth = tr_n("{count} pt", "{count} pts", count)
    return Option(
        key_of("site", site.island, *site.spaces),
        f"{label} · {worth}",
        actions=(Place(site=site),),
        primary=primary,
        confirm_first=True,
        emoji=_sign(view, site),
    )


def in_menu(turn: Turn, project: Project, site: Site) -> Option:
    """A menu is not tapped by accident, so it asks first only where the site has a warning."""
    view = turn.view
    option = _option(turn, project, site, words.spaces(view, site.spaces), primary=False)
    detail = effects = side_effects(view, site)
    if _finds_treasure(view, site):
        detail += " · " + tr("💰 treasure for you")
    island = words.island(view, site.island)
    return replace(option, detail=detail.removeprefix(" · ") or island, confirm_first=bool(effects))


def _sign(view: View, site: Site) -> str | None:
    """The most important thing to know about a site, for its button."""
    ahead = _ahead(view, site)
    if ahead.ends != "no":
        return "🏁"
    if spoilt(view, site):
        return "⚠️"
    return "💰" if _finds_treasure(view, site) else None


def _ahead(view: View, site: Site) -> Forecast:
    """What the site does to other buildings and to the end. Simple cases skip the forecast."""
    phase = view.phase
    assert isinstance(phase, Placing)
    kind = phase.queue[0].kind
    furthest = max(view.gondolas) + points(view, kind, site) + view.players
    if len(phase.queue) == 1 and not phase.placed and view.pieces[kind] > 1 and furthest < FINISH:
        return Forecast(built=(), lost=(), waiting=(), ends="no")
    return forecast(view, [Place(site=site)])


def _changes(view: View, site: Site) -> list[tuple[Built, int]]:
    """The round's earlier buildings whose points this site changes, with their new points."""
    pairs = zip(unscored(view, 0), standing_with(view, site), strict=False)
    return [(built, then.points) for built, then in pairs if then.points != built.points]


def _finds_treasure(view: View, site: Site) -> bool:
    """Whether the viewer would get a treasure if the waiting building went on this site."""
    assert isinstance(view.phase, Placing)
    return view.seat in _finders(view, view.phase.queue[0], site)


def _finders(view: View, project: Project, site: Site) -> Sequence[int]:
    """Who would get a treasure. Buildings placed earlier in this turn take theirs first."""
    claimed = sum(len(each.finders) for each in unscored(view, view.treasures_left))
    return treasure_seekers(view, project, site)[: view.treasures_left - claimed]


def _role(turn: Turn, project: Project) -> str:
    if project.master == KLAUS_JUERGEN:
        return tr("You pick the site for Klaus-Jürgen, who scores nothing himself.")
    phase = turn.view.phase
    assert isinstance(phase, Placing)
    if phase.then != "drain":
        return tr("Klaus-Jürgen’s card completed it, and you are its master builder.")
    if turn.seat != turn.view.active:
        return tr(
            "{player} completed it, and you are its master builder.",
            player=turn.names.name(turn.view.active),
        )
    return ""


def _title(project: Project) -> str:
    return tr("Place the {building}", building=words.building(project.kind))
