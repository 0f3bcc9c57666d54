"""The menus of a step. Each does in one go what takes several of its buttons."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import draining, drawing, gold, outcomes, placing
from bot.games.venedig.ui.turn.steps.openings import Openings
from bot.games.venedig.ui.turn.steps.step import Option, Step, Turn, key_of
from bot.ui.screen import SELECT_LIMIT
from engine.language import tr
from engine.venedig import phases
from engine.venedig.actions import Action, Draw, EndTurn, Exchange, Lay
from engine.venedig.board import load_board, spaces_in
from engine.venedig.cards import alone_differs, put_on_table, types_out
from engine.venedig.choices import choices
from engine.venedig.computer.ranking import ranked_sites
from engine.venedig.forecast import forecast, view_after
from engine.venedig.gold import thriftiest
from engine.venedig.pieces import COST, DRAINS_PER_TURN, TYPE_LIMIT, Kind
from engine.venedig.sites import free_sites, points
from render.venedig.colours import KIND_EMOJI

# Beside more buttons than this, a message has no room for menus.
_CROWDED = 16


@dataclass(frozen=True)
class Menu:
    """One choice plays its option. With `most`, the keys are spaces, which are ticked."""

    name: str
    prompt: str
    options: list[Option]
    most: int = 0

    def chosen(self, turn: Turn, keys: Sequence[str]) -> Option | None:
        """What the choice amounts to. None if it is no longer on offer."""
        offered = {option.key: option for option in self.options}
        if not offered.keys() >= set(keys):
            return None
        if not self.most:
            return offered[keys[0]]
        # With no picks left, a new one replaces the oldest.
        kept = [space for space in turn.draft.picks if str(space) not in offered.keys() - keys]
        picks = tuple(dict.fromkeys((*kept, *map(int, keys))))[-self.most :]
        return Option(self.name, self.prompt, next_draft=turn.draft.but(picks=picks))


def menus_of(turn: Turn, step: Step) -> list[Menu]:
    if turn.draft.page != "main" or len(step.options) > _CROWDED:
        return []
    match phase := turn.view.phase:
        case phases.Placing():
            return _sites(turn, phase)
        case phases.Ordering():
            return []
        case phases.Laying():
            menus = [plays := _plays(turn), _plays_with_sites(turn, plays.options)]
        case phases.Draining():
            menus = _swamp(turn, phase) + _drain_and_draw(turn, phase)
        case phases.Drawing():
            menus = [Menu("draw", tr("All ways to draw…"), _draws(turn, (), "draw"))]
        case _:
            menus = []
    return [menu for menu in (*menus, _landings(turn)) if menu.options]


def picked(turn: Turn, step: Step, name: str, keys: Sequence[str]) -> Option | None:
    menu = next((menu for menu in menus_of(turn, step) if menu.name == name), None)
    return menu.chosen(turn, keys) if menu else None


def _plays(turn: Turn) -> Menu:
    plays = [each for each in choices(turn.view, turn.own) if isinstance(each, Lay) and each.cards]
    plays.sort(key=lambda play: len(play.cards))
    return Menu("lay", tr("Lay cards…"), [_play(turn, each) for each in plays[:SELECT_LIMIT]])


def _play(turn: Turn, play: Lay, sited: Kind | None = None) -> Option:
    """The points of a `sited` type are left to its site."""
    view, label = turn.view, words.cards(play.cards)
    if alone_differs(view, play.cards):
        label = (
            tr("{cards}, alone", cards=label)
            if play.alone
            else tr("{cards}, together", cards=label)
        )
    laid, masters, completed = put_on_table(view, turn.seat, play.cards, play.alone)
    notes = []
    if forecast(view, [play]).ends != "no":
        notes.append("🏁 " + tr("can end the game"))
    if len(types_out(view.but(laid=laid), turn.seat)) > TYPE_LIMIT:
        notes.append("⚠️ " + tr("you must discard a type"))
    for (kind, master), count in Counter((each.kind, each.master) for each in completed).items():
        building = words.cards([kind] * count)
        worths = {points(view, kind, site) for site in free_sites(view, kind)}
        if not worths:
            notes.insert(0, "⚠️ " + tr("the {building} is lost", building=kind.label))
        elif master != turn.seat:
            player = turn.names.label(master)
            notes.append(tr("{player} builds {building}", player=player, building=building))
        elif count > 1 or kind == sited:
            notes.append(tr("you build {building}", building=building))
        else:
            values = {"building": building, "points": max(worths)}
            notes.append(
                tr("you build {building} for up to {points}", **values)
                if len(worths) > 1
                else tr("you build {building} for {points}", **values)
            )
    notes += [
        f"{kind.label} {len(laid[kind])}/{COST[kind]}" + " 👑" * (masters[kind] == turn.seat)
        for kind in sorted(set(play.cards))
        if turn.seat in laid[kind]
    ]
    key = key_of("alone" if play.alone else "lay", *play.cards)
    option = Option(key, label, actions=(play,), emoji=KIND_EMOJI[play.cards[0]])
    return outcomes.guarded(turn, replace(option, detail=" · ".join(notes)))


def _plays_with_sites(turn: Turn, plays: list[Option]) -> Menu:
    """The plays after which the player picks a site share the menu, each with its best sites."""
    by_play = []
    for play in plays:
        view = view_after(turn.view, play.actions)
        if view.awaited == turn.seat and isinstance(phase := view.phase, phases.Placing):
            lay, project = play.actions[0], phase.queue[0]
            assert isinstance(lay, Lay)
            sited = _play(turn, lay, project.kind)
            by_play.append((sited, replace(turn, view=view), project, ranked_sites(view)))
    ranks = sorted((rank, n) for n, (*_, sites) in enumerate(by_play) for rank in range(len(sites)))
    options = []
    for rank, n in sorted(ranks[:SELECT_LIMIT], key=itemgetter(1)):
        play, then, project, sites = by_play[n]
        site = placing.in_menu(then, project, sites[rank])
        options.append(
            Option(
                f"{play.key} {site.key}",
                f"{play.label} → {site.label}",
                actions=(*play.actions, *site.actions),
                confirm_first=play.confirm_first or site.confirm_first,
                emoji=site.emoji or play.emoji,
                detail=f"{site.detail} · {play.detail}",
            )
        )
    return Menu("build", tr("Lay and build…"), options)


def _sites(turn: Turn, phase: phases.Placing) -> list[Menu]:
    sites = ranked_sites(turn.view)
    options = [placing.in_menu(turn, phase.queue[0], site) for site in sites[:SELECT_LIMIT]]
    return [Menu("site", tr("Place it on…"), options)]


def _swamp(turn: Turn, phase: phases.Draining) -> list[Menu]:
    """A menu for each island. If there are several, a short list comes first."""
    view, most = turn.view, DRAINS_PER_TURN - phase.taken
    openings = Openings(view, turn.draft.picks)

    def menu(name: str, prompt: str, spaces: list[int]) -> Menu:
        options = [
            Option(str(space), words.spaces(view, [space]), detail=openings.in_words(space))
            for space in spaces
        ]
        return Menu(name, prompt, options, most)

    menus = [
        menu(
            f"swamp {island.letter}",
            tr("Spaces on {island}…", island=island.name),
            list(spaces_in(island.mask & view.swamp)),
        )
        for island in load_board(view.map_id).islands
        if island.mask & view.swamp
    ]
    if len(menus) > 1:
        best = openings.best_first()[:SELECT_LIMIT]
        menus.insert(0, menu("opening", tr("Spaces that open the most…"), best))
    return menus


def _drain_and_draw(turn: Turn, phase: phases.Draining) -> list[Menu]:
    if not (picks := turn.draft.picks):
        return []
    drains = draining.actions(picks, phase.taken)
    prompt = tr("Drain {spaces}, and then…", spaces=words.spaces_listed(turn.view, picks))
    then = replace(turn, view=view_after(turn.view, drains))
    return [Menu("draw", prompt, _draws(then, drains, key_of("drain", *picks)))]


def _draws(turn: Turn, first: tuple[Action, ...], prefix: str) -> list[Option]:
    """Each way to end the turn, after the `first` actions."""
    options = []
    for action in choices(turn.view, turn.own):
        if isinstance(action, Draw | Exchange):
            key, label = drawing.named(action)
            actions = drawing.ending_turn(turn, action)
        elif isinstance(action, EndTurn) and not drawing.stays_open(turn):
            key, label, actions = "finish", tr("Finish"), (action,)
        else:
            continue
        options.append(Option(f"{prefix} {key}", label, actions=(*first, *actions)))
    return options


def _landings(turn: Turn) -> Menu:
    spends = thriftiest(turn.own.tiles, turn.own.treasures)[:SELECT_LIMIT]
    return Menu("gold", "💰 " + tr("Row to…"), [gold.landing(turn, spend) for spend in spends])
