"""Saying in a line why a move is good. Each line states facts of the position and names nobody."""

from engine.language import listed, tr, tr_n
from engine.venedig.actions import Action, Lay, Place, Spend
from engine.venedig.board import load_board
from engine.venedig.building import shares, treasure_seekers
from engine.venedig.canal import row
from engine.venedig.cards import put_on_table
from engine.venedig.choices import choices
from engine.venedig.computer.outlook import Outlook
from engine.venedig.computer.risk import risk
from engine.venedig.pieces import FINISH, GOLD_PER_SPACE, KINDS, Kind, Project, Site
from engine.venedig.sites import points


def reason(outlook: Outlook, action: Action) -> str:
    view = outlook.view
    match action.do:
        case "lay":
            return _laying(outlook, action)
        case "next":
            return tr(
                "Going first gives the {building} the pick of the dry land.",
                building=action.project.kind.label,
            )
        case "place":
            assert view.phase.step == "placing"
            return _placing(outlook, view.phase.queue[0], action.site)
        case "discard":
            return tr(
                "You may keep two types, and your {building} cards promise least.",
                building=action.kind.label,
            )
        case "drain":
            return _draining(outlook, action.space)
        case "stop" if view.swamp:
            return tr("More dry land would only help the others.")
        case "stop":
            return tr("No swamp is left.")
        case "spend":
            return _spending(outlook, action)
        case "draw" if action.from_supply is not None:
            return tr(
                "The {building} is a better card for you than a blind draw.",
                building=action.from_supply.label,
            )
        case "draw" if view.supply:
            return tr("The deck is a better bet than the supply.")
        case "draw":
            return tr("Take a card.")
        case "exchange":
            return tr(
                "Three cards for one: the {building} is the one you can best spare.",
                building=action.put_down.label,
            )
        case "turn up":
            return tr("On average, a card for the dummy now does more for you than against you.")
        case "end":
            return tr("There is nothing more to gain this turn.")


def _laying(outlook: Outlook, play: Lay) -> str:
    view, seat = outlook.view, outlook.seat
    if not play.cards:
        if not outlook.own.hand:
            return tr("You have no cards to lay.")
        if _could_end_badly(outlook):
            return tr("Laying could end the game before you are safely ahead.")
        return tr("Your cards promise more in your hand than on the table for now.")
    _, masters, completed = put_on_table(view, seat, play.cards, play.alone)
    gains = {
        project: dict(shares(project, free[0][0]))[seat]
        for project in completed
        if (free := outlook.free(project.kind))
    }
    if gains:
        project = max(gains, key=lambda each: gains[each])
        _, ends_game = outlook.round_worth(completed, view.gondolas)
        wording = _completing_last if ends_game else _completing
        return wording(project.kind, gains[project], as_master=project.master == seat)
    for kind in KINDS:
        if masters[kind] == seat != view.masters[kind]:
            return tr(
                "This makes you master builder of the {building}, who scores it in full.",
                building=kind.label,
            )
    kind = play.cards[0]
    if completed:
        return tr(
            "The {building} has no site, so this clears its cards away.",
            building=completed[0].kind.label,
        )
    if masters[kind] == seat:
        return tr("This strengthens your hold on the {building}.", building=kind.label)
    return tr(
        "A card in the {building} earns you half its points when it is built.", building=kind.label
    )


def _could_end_badly(outlook: Outlook) -> bool:
    view = outlook.view
    return any(risk(view, each) for each in choices(view, outlook.own) if each.do == "lay")


def _completing(kind: Kind, gain: int, *, as_master: bool) -> str:
    if kind is Kind.CASA:
        return tr("This builds a Casa, for a sure point.")
    if not gain:
        return tr(
            "This completes a {building}, which scores little but clears the way for better cards.",
            building=kind.label,
        )
    if as_master:
        return tr_n(
            "This completes a {building}, for up to {count} point as its master builder.",
            "This completes a {building}, for up to {count} points as its master builder.",
            gain,
            building=kind.label,
        )
    return tr_n(
        "This completes a {building}, for up to {count} point as a helper.",
        "This completes a {building}, for up to {count} points as a helper.",
        gain,
        building=kind.label,
    )


def _completing_last(kind: Kind, gain: int, *, as_master: bool) -> str:
    """Like `_completing`, when the building is expected to end the game."""
    if kind is Kind.CASA:
        return tr("This builds a Casa, for a sure point, and it should end the game.")
    if not gain:
        return tr(
            "This completes a {building}, which scores little but clears the way for better cards, "
            "and it should end the game.",
            building=kind.label,
        )
    if as_master:
        return tr_n(
            "This completes a {building}, for up to {count} point as its master builder, "
            "and it should end the game.",
            "This completes a {building}, for up to {count} points as its master builder, "
            "and it should end the game.",
            gain,
            building=kind.label,
        )
    return tr_n(
        "This completes a {building}, for up to {count} point as a helper, "
        "and it should end the game.",
        "This completes a {building}, for up to {count} points as a helper, "
        "and it should end the game.",
        gain,
        building=kind.label,
    )


def _placing(outlook: Outlook, project: Project, site: Site) -> str:
    view, seat, building = outlook.view, outlook.seat, project.kind.label
    worth = points(view, project.kind, site)
    if view.treasures_left and seat in treasure_seekers(view, project, site):
        return tr_n(
            "The {building} is worth {count} point here, "
            "and your gondola lies beside it for a treasure.",
            "The {building} is worth {count} points here, "
            "and your gondola lies beside it for a treasure.",
            worth,
            building=building,
        )
    if worth == outlook.free(project.kind)[0][0]:
        return tr_n(
            "The {building} is worth {count} point here, and no site gives more.",
            "The {building} is worth {count} points here, and no site gives more.",
            worth,
            building=building,
        )
    if risk(view, Place(site=outlook.free(project.kind)[0][1].site)):
        return tr_n(
            "The {building} is worth {count} point here, "
            "and a richer site could end the game before you are safely ahead.",
            "The {building} is worth {count} points here, "
            "and a richer site could end the game before you are safely ahead.",
            worth,
            building=building,
        )
    return tr_n(
        "The {building} is worth {count} point here, "
        "and a richer site would do more for the others.",
        "The {building} is worth {count} points here, "
        "and a richer site would do more for the others.",
        worth,
        building=building,
    )


def _draining(outlook: Outlook, space: int) -> str:
    view, label = outlook.view, load_board(outlook.view.map_id).labels[space]
    for kind in sorted(KINDS, key=outlook.interest, reverse=True):
        if outlook.interest(kind) <= 0:
            break
        today, _ = outlook.best(kind, outlook.treasure_spaces(outlook.seat))
        for worth, footprint in outlook.offers(kind):
            treasure = (
                outlook.treasure if footprint.mask & outlook.treasure_spaces(outlook.seat) else 0
            )
            if footprint.mask >> space & 1 and worth + treasure > today:
                opens = footprint.mask & view.swamp == 1 << space
                return _better_site(label, kind, worth, opens=opens, treasure=bool(treasure))
    return tr("{space} may hold gold, and draining it gives little away.", space=label)


def _better_site(space: str, kind: Kind, worth: int, *, opens: bool, treasure: bool) -> str:
    values = {"space": space, "building": kind.label}
    if opens and treasure:
        return tr_n(
            "{space} opens a {building} site for {count} point and a treasure.",
            "{space} opens a {building} site for {count} points and a treasure.",
            worth,
            **values,
        )
    if opens:
        return tr_n(
            "{space} opens a {building} site for {count} point.",
            "{space} opens a {building} site for {count} points.",
            worth,
            **values,
        )
    if treasure:
        return tr_n(
            "{space} works towards a {building} site for {count} point and a treasure.",
            "{space} works towards a {building} site for {count} points and a treasure.",
            worth,
            **values,
        )
    return tr_n(
        "{space} works towards a {building} site for {count} point.",
        "{space} works towards a {building} site for {count} points.",
        worth,
        **values,
    )


def _spending(outlook: Outlook, spend: Spend) -> str:
    _, move = row(outlook.view.gondolas, outlook.seat, spend.gold // GOLD_PER_SPACE)
    jumped = move.jumped
    if move.end >= FINISH:
        return tr("This reaches the finish, and now is a good time to end the game.")
    if jumped:
        return tr_n(
            "This jumps {count} gondola, so {gold} gold takes you further.",
            "This jumps {count} gondolas, so {gold} gold takes you further.",
            jumped,
            gold=spend.gold,
        )
    board = load_board(outlook.view.map_id)
    islands = listed(board.islands[island].name for island in board.beside(move.end))
    return tr("This brings you beside {islands}, a better place to build from.", islands=islands)
