"""Laying cards, with what will follow; ordering buildings; and the two-type limit."""

from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import klaus, offers, outcomes
from bot.games.venedig.ui.turn.steps.step import TICK, Option, PictureSpec, Step, Turn, key_of
from engine.language import listed, mark, tr, tr_n
from engine.venedig.actions import Action, BuildNext, Discard, Lay, Place
from engine.venedig.cards import alone_differs, put_on_table, types_out
from engine.venedig.computer import advice, best_site
from engine.venedig.computer.risk import safest
from engine.venedig.forecast import forecast, view_after
from engine.venedig.phases import Ordering, Placing
from engine.venedig.pieces import COST, KINDS, TYPE_LIMIT, Kind, Project
from engine.venedig.sites import free_sites, points
from render.venedig.colours import KIND_EMOJI
from render.venedig.marks import Mark

# Translators: buttons for further cards of the same type in a hand.
_COPIES = (
    mark("2nd {building}"),
    mark("3rd {building}"),
    mark("4th {building}"),
    mark("5th {building}"),
)

_FLAWS: dict[advice.Flaw, str] = {
    "ends the game": mark("Laying could end the game before you are safely ahead."),
    "loses a building": mark("A set could be lost, for lack of a dry site or a piece."),
    "third type": mark("A third type on the table would make you discard."),
}
# With so many pieces of a type or fewer, the end is in sight.
_FEW_PIECES = 2


def lay(turn: Turn) -> Step:
    hand, chosen = turn.own.hand, turn.ticked
    cards = [_card(turn, index) for index in range(len(hand))]
    key, together = key_of("lay", *chosen), Lay(cards=chosen)
    play = advice.cards_to_lay(turn.view) if turn.helped else Lay()
    actions = _with_sites(turn, play) if play.cards else ()
    # The offer's sites stay outlined while cards are ticked, which saves uploading the chart again.
    marks = tuple(Mark(action.site.spaces) for action in actions if isinstance(action, Place))
    pictures = PictureSpec("both", marks, chosen or play.cards)
    if not chosen:
        lines, plays = _unchosen(turn, play, actions)
    elif alone_differs(turn.view, chosen):
        alone = Lay(cards=chosen, alone=True)
        lines = [
            tr("**Alone:**"),
            *_what_follows(turn, alone),
            tr("**Together:**"),
            *_what_follows(turn, together),
        ]
        plays = [
            Option(key_of("alone", *chosen), tr("Build alone"), actions=(alone,), primary=True),
            Option(key, tr("Build together"), actions=(together,)),
        ]
    else:
        lines = _what_follows(turn, together)
        label = tr_n("Lay {count} card", "Lay {count} cards", len(chosen))
        plays = [Option(key, label, actions=(together,), primary=True)]
    lines += cards_out(turn, but=pictures.raised)
    if chosen and marks:
        named = words.cards(play.cards)
        lines.append("-# " + tr("Outlined: where you could build with {cards}.", cards=named))
    if turn.view.klaus_may_draw:
        lines.append(f"-# {klaus.explanation()}")
    plays = [outcomes.guarded(turn, option) for option in plays]
    return Step(tr("1 of 3 · Lay cards"), lines, [cards, plays], pictures)


def _card(turn: Turn, index: int) -> Option:
    hand, draft = turn.own.hand, turn.draft
    kind, ticked = hand[index], index in draft.cards
    return Option(
        key_of("untick" if ticked else "tick", index),
        _card_label(kind, hand[:index].count(kind)),
        next_draft=draft.but(cards=tuple(sorted(set(draft.cards) ^ {index}))),
        emoji=TICK if ticked else KIND_EMOJI[kind],
    )


def _unchosen(turn: Turn, play: Lay, actions: tuple[Action, ...]) -> tuple[list[str], list[Option]]:
    """No card is ticked. Laying nothing is green only if nothing else is worth doing."""
    view, hand = turn.view, turn.own.hand
    idle = not hand or (turn.helped and not play.cards)
    nothing = Option(key_of("lay"), tr("Lay nothing"), actions=(Lay(),), primary=idle)
    if not hand:
        return [tr("You have no cards to lay.")], [nothing]
    lines = [tr("Tap cards to see what they would build, or lay nothing.")]
    if not play.cards:
        if idle:
            why = (tr(_FLAWS[flaw]) for flaw in advice.flaws(view))
            lines.append(offers.line(words.sentences(tr("Keep your cards."), *why)))
        return lines, [nothing]
    named = words.cards(play.cards)
    if play.alone:
        lines.append(offers.line(tr("Lay {cards} and build alone.", cards=named)))
    else:
        lines.append(offers.line(tr("Lay {cards}.", cards=named)))
    if any(isinstance(action, Place) for action in actions):
        label = tr("Lay {cards} and build", cards=named)
        lines += outcomes.of(turn, actions) + _what_stays(turn, play)
    else:
        label = tr("Lay {cards}", cards=named)
        if len(actions) > 1:  # the offer fixes the order too, and others pick the sites
            lines += _completions(turn, play) + outcomes.of(turn, actions) + _what_stays(turn, play)
        else:
            lines += _what_follows(turn, play)
    offer = offers.green(label, actions, *play.cards)
    return lines, [offer, nothing]


def _with_sites(turn: Turn, play: Lay) -> tuple[Action, ...]:
    """The play, and then each order and site for as long as they are the viewer's to pick."""
    actions: list[Action] = [play]
    view = view_after(turn.view, actions)
    while view.awaited == turn.seat and isinstance(phase := view.phase, Ordering | Placing):
        if isinstance(phase, Ordering):
            actions.append(advice.next_to_build(view, list(phase.unordered)))
        else:
            actions.append(best_site(view))
        view = view_after(view, actions[-1:])
    return tuple(actions)


def order(turn: Turn, phase: Ordering) -> Step:
    projects = list(dict.fromkeys(phase.unordered))
    if turn.helped:
        first = advice.next_to_build(turn.view, projects)
    else:
        first = safest(turn.view, (BuildNext(project=project) for project in projects))
    lines = [
        tr(
            "The earlier a building is placed, the more sites it has. "
            "They are scored in this turn, once all stand."
        )
    ]
    options = []
    for index, project in enumerate(projects):
        label, actions = _project_label(turn, project), (BuildNext(project=project),)
        option = Option(
            key_of("next", index),
            label,
            actions=actions,
            primary=project == first.project,
            emoji=KIND_EMOJI[project.kind],
        )
        options.append(outcomes.guarded(turn, option))
        if losses := outcomes.losses(forecast(turn.view, actions)):
            lines += [tr("**If the {building} is next:**", building=project.kind.label), *losses]
    lines += outcomes.ending(turn, forecast(turn.view, ()).ends)
    title = tr("Which is built next?") if phase.ordered else tr("Which is built first?")
    return Step(title, lines, [options])


def discard(turn: Turn) -> Step:
    view = turn.view
    held = {kind: view.laid[kind].count(turn.seat) for kind in types_out(view, turn.seat)}
    cheapest = min(held, key=lambda kind: held[kind])
    options = [
        Option(
            key_of("discard", kind),
            tr_n(
                "Discard {count} {building}",
                "Discard {count} {building}",
                count,
                building=kind.label,
            ),
            actions=(Discard(kind=kind),),
            primary=kind == cheapest,
            emoji=KIND_EMOJI[kind],
        )
        for kind, count in held.items()
    ]
    lines = [tr("You may keep {limit} types on the table. Which do you give up?", limit=TYPE_LIMIT)]
    return Step(tr("Too many types"), lines + _on_the_table(turn), [options], PictureSpec("hand"))


def cards_out(turn: Turn, *, but: tuple[Kind, ...] = ()) -> list[str]:
    """The cards that are out, in small print. The panel's pictures do not show them."""
    return [f"-# {line}" for line in _on_the_table(turn, but)]


def _card_label(kind: Kind, earlier: int) -> str:
    return tr(_COPIES[earlier - 1], building=kind.label) if earlier else kind.label


def _project_label(turn: Turn, project: Project) -> str:
    building, team = project.kind.label, (project.master, *project.helpers)
    others = [turn.names.label(seat) for seat in team if seat != turn.seat]
    if turn.seat not in team:
        return tr("{building} by {players}", building=building, players=listed(others))
    if turn.seat != project.master:
        return tr("{building} by {players} and you", building=building, players=", ".join(others))
    if not others:
        return tr("{building} by you", building=building)
    # Translators: the plural is for several other players, like "Ana and Ben".
    return tr_n(
        "{building} by you and {players}",
        "{building} by you, {players}",
        len(others),
        building=building,
        players=listed(others),
    )


def _on_the_table(turn: Turn, but: tuple[Kind, ...] = ()) -> list[str]:
    view, lines = turn.view, []
    for kind in KINDS:
        if kind in but:
            continue
        supply = _pieces_left(view.pieces[kind])
        if (master := view.masters[kind]) is None:
            lines += [f"{words.building(kind)}: {supply}"] if supply else []
            continue
        if master == turn.seat:
            message = mark("{building}: {out} of {cost} cards out, led by you")
        else:
            message = mark("{building}: {out} of {cost} cards out, led by {player}")
        progress = _progress(turn, message, kind, len(view.laid[kind]), master)
        lines.append(f"{progress} · {supply}" if supply else progress)
    return lines


def _pieces_left(count: int) -> str:
    if not 0 < count <= _FEW_PIECES:
        return ""
    if count == 1:
        return "⏳ " + tr("One piece is left, and building it ends the game.")
    return tr_n("{count} piece is left.", "{count} pieces are left.", count)


def _progress(turn: Turn, message: str, kind: Kind, out: int, master: int) -> str:
    building, player = words.building(kind), turn.names.name(master)
    return tr(message, building=building, out=out, cost=COST[kind], player=player)


# By (the viewer will be master builder, the master builder stays the same).
_AFTER_LAYING = {
    (True, True): mark("{building}: {out} of {cost} cards out, and you stay master builder."),
    (True, False): mark("{building}: {out} of {cost} cards out, and you become master builder."),
    (False, True): mark(
        "{building}: {out} of {cost} cards out, and {player} stays master builder."
    ),
    (False, False): mark(
        "{building}: {out} of {cost} cards out, and {player} becomes master builder."
    ),
}


def _completions(turn: Turn, play: Lay) -> list[str]:
    completed = put_on_table(turn.view, turn.seat, play.cards, play.alone).completed
    lines = []
    for index, project in enumerate(completed):
        earlier = sum(other.kind == project.kind for other in completed[:index])
        lines.append(_completion(turn, project, earlier))
    return lines


def _what_follows(turn: Turn, play: Lay) -> list[str]:
    lines, ahead = _completions(turn, play), forecast(turn.view, [play])
    if len(lines) > 1:
        lines.append(tr("They are scored once all stand, so one can change another’s points."))
        lines += outcomes.losses(ahead)
    return lines + _what_stays(turn, play) + outcomes.ending(turn, ahead.ends)


def _what_stays(turn: Turn, play: Lay) -> list[str]:
    view, lines = turn.view, []
    laid, masters, completed = put_on_table(view, turn.seat, play.cards, play.alone)
    for kind in sorted(set(play.cards)):
        if turn.seat in laid[kind] and (master := masters[kind]) is not None:
            message = _AFTER_LAYING[master == turn.seat, master == view.masters[kind]]
            built = sum(project.kind == kind for project in completed)
            if built:
                lines.append(
                    tr("Spare cards carry over to the next {building}.", building=kind.label)
                )
            progress = _progress(turn, message, kind, len(laid[kind]), master)
            lines.append(words.sentences(progress, _pieces_left(view.pieces[kind] - built)))
    if len(types_out(view.but(laid=laid), turn.seat)) > TYPE_LIMIT:
        lines.append(
            "⚠️ "
            + tr("You would have more than {limit} types out, and must discard.", limit=TYPE_LIMIT)
        )
    return lines


def _completion(turn: Turn, project: Project, earlier: int) -> str:
    """What becomes of a completed building, if `earlier` of its type are built first."""
    view, kind = turn.view, project.kind
    sites, left = free_sites(view, kind), view.pieces[kind] - earlier
    if left <= 0:
        return "⚠️ " + tr(
            "No {building} would be left in the box: these cards would be lost.",
            building=kind.label,
        )
    if not sites or (kind is Kind.CASA and len(sites) <= earlier):
        return "⚠️ " + tr(
            "There is no dry site for a {building}: the cards would be lost.", building=kind.label
        )
    worths = {points(view, kind, site) for site in sites}
    return words.sentences(
        _built_by(turn, project, _for_points(worths)),
        _helped_by(turn, project, _for_points({worth // 2 for worth in worths})),
    )


def _for_points(worths: set[int]) -> str:
    if len(worths) > 1:
        # Translators: it ends the sentence "{building} is built by ...", as {for_points}.
        return tr_n("for up to {count} point", "for up to {count} points", max(worths))
    # Translators: it ends the sentence "{building} is built by ...", as {for_points}.
    return tr_n("for {count} point", "for {count} points", max(worths))


def _built_by(turn: Turn, project: Project, for_points: str) -> str:
    values = {"building": words.building(project.kind), "for_points": for_points}
    if project.master == turn.seat:
        return tr("{building} is built by you, {for_points}.", **values)
    player = turn.names.name(project.master)
    return tr("{building} is built by {player}, {for_points}.", player=player, **values)


def _helped_by(turn: Turn, project: Project, for_points: str) -> str:
    others = [turn.names.name(seat) for seat in project.helpers if seat != turn.seat]
    if turn.seat in project.helpers:
        if not others:
            return tr("You help, {for_points}.", for_points=for_points)
        return tr(
            "{helpers} and you help, {for_points} each.",
            helpers=", ".join(others),
            for_points=for_points,
        )
    if not others:
        return ""
    return tr_n(
        "{helpers} helps, {for_points}.",
        "{helpers} help, {for_points} each.",
        len(others),
        helpers=listed(others),
        for_points=for_points,
    )
