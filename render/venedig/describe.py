"""The position in words: the whole board for screen readers, and the pictures' alt text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.language import listed, tr, tr_n
from engine.venedig.board import Board, load_board, mask_of, spaces_in
from engine.venedig.pieces import KINDS, KLAUS_JUERGEN, Building, Kind
from engine.venedig.state import Position
from engine.venedig.view import View
from render.venedig.scene import Scene

KLAUS_NAME = "Klaus-Jürgen"

# Longer names are cut, so that no text can pass its length limit.
_NAME_LIMIT = 32


def open_crossings(position: Position | Scene) -> list[tuple[int, int]]:
    """The crossings where a Ponte may yet be built."""
    undeveloped = position.swamp | position.dry
    crossings = load_board(position.map_id).crossings
    return [banks for banks in crossings if not mask_of(banks) & ~undeveloped]


def leaders(position: Position) -> list[int]:
    """The seats in front of those that can win, or none while every gondola is at the start."""
    resigned = position.resigned if isinstance(position, View) else ()
    racing = {seat: at for seat, at in enumerate(position.gondolas) if seat not in resigned}
    best = max(racing.values(), default=0)
    return [seat for seat, at in racing.items() if at == best and any(position.gondolas)]


def inventory(items: Iterable[str]) -> str:
    """The items with commas between them, to follow a heading such as "Built:"."""
    # Translators: stands for an empty list, as in "Built: none."
    return ", ".join(items) or tr("none")


def cards_named(cards: Iterable[Kind]) -> str:
    return inventory(_amount(count, kind) for kind, count in sorted(Counter(cards).items()))


def describe(view: View, names: Sequence[str]) -> str:
    """Everything that a snapshot shows, as plain text of under 3,500 characters."""
    board = load_board(view.map_id)
    lines = [_headline(view, names)]
    lines += [f"{_gondola(view, names, seat)} {_holdings(view, seat)}" for seat in _standings(view)]
    if view.players == 2:
        cards = _cards_out(view, KLAUS_JUERGEN)
        lines.append(tr("Klaus-Jürgen's cards out: {cards}.", cards=cards))
    lines += [describe_island(view, island) for island in range(len(board.islands))]
    crossings = (
        # Translators: the two spaces that a bridge would join, such as "B18 to C7".
        tr("{space} to {other_space}", space=board.labels[one], other_space=board.labels[other])
        for one, other in open_crossings(view)
    )
    deck = tr_n("Deck: {count} card.", "Deck: {count} cards.", view.deck_size)
    lines += [
        tr("Open crossings: {crossings}.", crossings=inventory(crossings)),
        f"{_supply(view)} {deck}",
        tr(
            "Left to build: {buildings}. Treasures left: {treasures}.",
            buildings=inventory(_amount(view.pieces[kind], kind) for kind in KINDS),
            treasures=view.treasures_left,
        ),
    ]
    return "\n".join(lines)


def describe_island(position: Position | Scene, island: int) -> str:
    board = load_board(position.map_id)
    land = board.islands[island]
    here = [each for each in position.buildings if mask_of(each.site.spaces) & land.mask]
    built = "; ".join(
        f"{kind.label} {inventory(sites)}" for kind in KINDS if (sites := _sites(board, here, kind))
    )
    dry, swamp = (
        inventory(board.labels[space] for space in spaces_in(mask & land.mask))
        for mask in (position.dry, position.swamp)
    )
    return tr(
        "Island {letter}, {island}. Built: {buildings}. Dry: {dry}. Swamp: {swamp}.",
        letter=land.letter,
        island=land.name,
        buildings=built or tr("none"),
        dry=dry,
        swamp=swamp,
    )


def summary(view: View, names: Sequence[str]) -> str:
    """The race and the state of the city, short enough for alt text."""
    sentences = (
        _headline(view, names),
        *(_gondola(view, names, seat) for seat in _standings(view)),
        tr("Built: {buildings}.", buildings=cards_named(each.kind for each in view.buildings)),
        tr_n(
            "{count} space dry, {swamp} swamp.",
            "{count} spaces dry, {swamp} swamp.",
            view.dry.bit_count(),
            swamp=view.swamp.bit_count(),
        ),
        _supply(view),
    )
    return " ".join(sentences)


def _amount(count: int, kind: Kind) -> str:
    return f"{count} {kind.label}"


def _supply(view: View) -> str:
    return tr("Face-up supply: {cards}.", cards=cards_named(view.supply))


def _standings(view: View) -> list[int]:
    return sorted(
        range(view.players), key=lambda seat: (seat in view.resigned, -view.gondolas[seat])
    )


def _headline(view: View, names: Sequence[str]) -> str:
    if view.awaited is None:
        return tr("Venedig, over after turn {turn}.", turn=view.turn)
    active, awaited = (names[seat][:_NAME_LIMIT] for seat in (view.active, view.awaited))
    headline = tr("Venedig, turn {turn}: {player} to play.", turn=view.turn, player=active)
    if view.awaited != view.active:
        headline += " " + tr("{player} picks a site.", player=awaited)
    return headline


def _gondola(view: View, names: Sequence[str], seat: int) -> str:
    board = load_board(view.map_id)
    player, number = names[seat][:_NAME_LIMIT], view.gondolas[seat]
    if not number:
        return tr("{player} is at the start.", player=player)
    if beside := board.beside(number):
        return tr(
            "{player} is on {canal_space}, beside {islands}.",
            player=player,
            canal_space=number,
            islands=listed(board.islands[island].name for island in beside),
        )
    return tr("{player} is on {canal_space}.", player=player, canal_space=number)


def _holdings(view: View, seat: int) -> str:
    held = view.counts[seat]
    # Translators: the first three values are amounts, such as "3 cards" and "1 swamp tile".
    return tr(
        "Holds {cards}, {tiles}, {treasures}. Cards out: {cards_out}.",
        cards=tr_n("{count} card", "{count} cards", held.cards),
        tiles=tr_n("{count} swamp tile", "{count} swamp tiles", held.tiles),
        treasures=tr_n("{count} treasure", "{count} treasures", held.treasures),
        cards_out=_cards_out(view, seat),
    )


def _cards_out(view: View, owner: int) -> str:
    return inventory(
        tr("{cards} (master builder)", cards=_amount(count, kind))
        if view.masters[kind] == owner
        else _amount(count, kind)
        for kind in KINDS
        if (count := view.laid[kind].count(owner))
    )


def _sites(board: Board, buildings: Iterable[Building], kind: Kind) -> list[str]:
    sites = sorted(each.site.spaces for each in buildings if each.kind == kind)
    return ["+".join(board.labels[space] for space in spaces) for spaces in sites]
