"""The log in words, for the recaps and the Log button."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.venedig.seats import VenedigNotice
from bot.games.venedig.table import VenedigEntry
from bot.games.venedig.ui import words
from bot.games.venedig.ui.messages import clauses
from bot.games.venedig.ui.names import Names
from bot.ui.text import length, unbroken
from engine.language import mark, tr
from engine.venedig import events as ev
from engine.venedig.pieces import FINISH, KLAUS_JUERGEN
from engine.venedig.state import Position
from engine.venedig.tuples import replaced

Happening = ev.Event | VenedigNotice


def tell(
    entries: Sequence[VenedigEntry],
    position: Position,
    names: Names,
    later: Sequence[VenedigEntry] = (),
) -> list[str]:
    """Each move is credited to whoever had the seat then. `later` is the rest of the log."""
    names = names_before(later, names)
    happenings: list[Happening] = []
    for entry in _since_start(entries):
        happenings += (*entry.events, *entry.notices)
    told: list[str] = []
    for index, each in reversed(list(enumerate(happenings))):
        if isinstance(each, VenedigNotice) and each.what == "took over":
            told[:0] = lines(happenings[index:], position, names)
            del happenings[index:]
            names = names.before_hand_over(each.seat, each.previous)
    return lines(happenings, position, names) + told


def names_before(entries: Sequence[VenedigEntry], names: Names) -> Names:
    """Who sat where before the log's last entries."""
    for notice in reversed([notice for entry in entries for notice in entry.notices]):
        if notice.what == "took over":
            names = names.before_hand_over(notice.seat, notice.previous)
    return names


def _since_start(entries: Sequence[VenedigEntry]) -> Sequence[VenedigEntry]:
    """Leave out the lobby: its notices count seats in an order that the start has shuffled."""
    for index, entry in enumerate(entries):
        if any(isinstance(event, ev.TurnBegan) and event.turn == 1 for event in entry.events):
            return entries[index:]
    return entries


def lines(happenings: Sequence[Happening], position: Position, names: Names) -> list[str]:
    """A player's consecutive small moves share a line. Every other event has its own."""
    scored = {(each.project, each.site) for each in happenings if isinstance(each, ev.Scored)}
    worth_telling = (
        each
        for each in _in_telling_order(happenings)
        if not (isinstance(each, ev.Placed) and (each.project, each.site) in scored)
    )
    told: list[str] = []
    for seat, run in groupby(worth_telling, _actor):
        if seat is not None:
            moves = [each for each in run if not isinstance(each, VenedigNotice)]
            told.append(clauses.line(seat, moves, position, names))
            continue
        for each in run:
            told.append(_line(each, position, names))
            if isinstance(each, ev.Ended):
                told.append(_final_gold(each, names))
    return [line for line in told if line]


def _in_telling_order(happenings: Sequence[Happening]) -> list[Happening]:
    """Who leads the next building of a type is told after the one that was just completed."""
    ordered = list(happenings)
    for index in reversed(range(len(ordered))):
        if not (isinstance(role := ordered[index], ev.BecameMaster) and role.of_next):
            continue
        place = index
        for later, each in enumerate(ordered[index:], index):
            if isinstance(each, ev.Laid | ev.TurnedUp | ev.TurnBegan):
                break
            if isinstance(each, ev.Scored | ev.Lost) and each.project.kind == role.kind:
                place = later
        ordered.insert(place, ordered.pop(index))
    return ordered


def _final_gold(event: ev.Ended, names: Names) -> str:
    held = " · ".join(unbroken(f"{names.tag(seat)} {gold}") for seat, gold in enumerate(event.gold))
    # Translators: {amounts} is like "Ana 12 · Ben 3".
    return "💰 " + tr("Final gold: {amounts}", amounts=held) if held else ""


def latest(told: Sequence[str], limit: int) -> str:
    """As many of the last lines as fit, and a pointer to the Log if that is not all."""
    kept = list(told)
    while length("\n".join(kept)) > limit:
        kept.pop(0)
    earlier = ["-# " + tr("Earlier moves are in the Log.")] if len(kept) < len(told) else []
    return "\n".join(earlier + kept)


def before(position: Position, entries: Sequence[VenedigEntry]) -> Position:
    """The board and the gondolas as they were before these entries, to outline what changed."""
    swamp, built, gondolas = position.swamp, len(position.buildings), position.gondolas
    for event in reversed([event for entry in entries for event in entry.events]):
        if isinstance(event, ev.Drained):
            swamp |= 1 << event.space
        elif isinstance(event, ev.Placed):
            built -= 1
        elif isinstance(event, ev.Scored | ev.Spent):
            for move in event.moves if isinstance(event, ev.Scored) else [event.move]:
                gondolas = replaced(gondolas, move.seat, move.start)
    return position.but(swamp=swamp, buildings=position.buildings[:built], gondolas=gondolas)


def _actor(event: Happening) -> int | None:
    """Who made this small move, or None if the event needs a line of its own."""
    match event:
        case ev.Laid() | ev.BecameMaster() | ev.Discarded() | ev.Drained() | ev.Drew():
            return event.seat
        case ev.Spent():
            return event.move.seat
        case ev.TurnedUp():
            return KLAUS_JUERGEN
        case _:
            return None


def _line(event: Happening, position: Position, names: Names) -> str:
    match event:
        case VenedigNotice():
            return _notice(event, names)
        case ev.Scored():
            return _score(event, position, names)
        case ev.Placed():
            return tr(
                "{building} stands on {site}, yet to be scored.",
                building=words.building(event.project.kind),
                site=words.spaces(position, event.site.spaces),
            )
        case ev.Lost(lacking="site"):
            return tr(
                "{building} is lost: no dry site fits it. Nobody scores.",
                building=words.building(event.project.kind),
            )
        case ev.Lost():
            return tr(
                "{building} is lost: none is left in the box. Nobody scores.",
                building=words.building(event.project.kind),
            )
        case ev.SupplyCleared():
            return "-# " + tr("The supply held four cards, and was cleared.")
        case ev.Ended() if event.exhausted is not None:
            return "🏁 " + tr(
                "The last {building} was built. Everyone’s gold is turned in.",
                building=event.exhausted.label,
            )
        case ev.Ended():
            return "🏁 " + tr(
                "A gondola reached {finish}. Everyone’s gold is turned in.", finish=FINISH
            )
        case _:
            return ""


def _score(event: ev.Scored, position: Position, names: Names) -> str:
    kind = event.project.kind
    parts = [_rowed(move, event.project.master, names) for move in event.moves]
    if event.project.master == KLAUS_JUERGEN:
        parts.insert(0, tr("Klaus-Jürgen led it and scores nothing"))
    elif event.klaus_helped:
        parts.append(tr("Klaus-Jürgen helped and scores nothing"))
    moves = "; ".join(parts)
    # Translators: {score} is like "7 points", and {moves} like "Ana rowed 7 (0→7)".
    line = tr(
        "**{building}** on {site}: {score}; {moves}.",
        building=words.building(kind),
        site=words.spaces(position, event.site.spaces),
        score=words.score(position, kind, event.site, event.points),
        moves=moves,
    )
    if not event.finders:
        return line
    treasure = names.about(
        event.finders,
        you=mark("A treasure for you."),
        both=mark("A treasure for {players} and you."),
        others=mark("A treasure for {players}."),
    )
    return f"{line} 💰 {treasure}"


def _rowed(move: ev.Move, master: int, names: Names) -> str:
    distance, player = clauses.distance(move), names.name(move.seat)
    if move.seat == names.viewer:
        if move.seat == master:
            return tr("you rowed {distance}", distance=distance)
        return tr("you helped and rowed {distance}", distance=distance)
    if move.seat == master:
        return tr("{player} rowed {distance}", player=player, distance=distance)
    return tr("{player} helped and rowed {distance}", player=player, distance=distance)


def _notice(notice: VenedigNotice, names: Names) -> str:
    asker = names.user(notice.by) if notice.by else ""
    match notice.what:
        case "resigned":
            you = mark("Resigned: you. The computer plays the seat on.")
            other = mark("Resigned: {player}. The computer plays the seat on.")
        case "resigned last":
            you = mark("Resigned: you. No person is left to play.")
            other = mark("Resigned: {player}. No person is left to play.")
        case "removed":
            you = mark("An organiser has removed you from this league.")
            other = mark("An organiser has removed {player} from the league.")
        case "claimed":
            you = mark("All your rivals were out of the game, so you claimed the win.")
            other = mark("All rivals were out of the game, so {player} claimed the win.")
        case "lapsed":
            you = mark("The deadline passed, so the computer stands in for you.")
            other = mark("The deadline passed, so the computer stands in for {player}.")
        case "declined" if asker:
            you = mark("{asker} declined to take over from you.")
            other = mark("{asker} declined to take over from {player}.")
        case "stood in" if asker:
            you = mark("The computer stands in for you, as {asker} asked.")
            other = mark("The computer stands in for {player}, as {asker} asked.")
        case "stood in":
            you = mark("The computer stands in for you.")
            other = mark("The computer stands in for {player}.")
        case "took over":
            you = mark("The seat of {previous} was handed on to you.")
            other = mark("The seat of {previous} was handed on to {player}.")
        case "reclaimed":
            you = mark("Back at the table: you.")
            other = mark("Back at the table: {player}.")
        case "hosts":
            you = mark("The host’s role passed to you.")
            other = mark("The host’s role passed to {player}.")
        case "offered" | "backed" | "declined":
            return ""
    message = you if notice.seat == names.viewer else other
    emoji = "👑" if notice.what == "hosts" else "🪑"
    previous = names.before_hand_over(notice.seat, notice.previous).tag(notice.seat)
    player = names.name(notice.seat)
    return f"{emoji} " + tr(message, player=player, asker=asker, previous=previous)
