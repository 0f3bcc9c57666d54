"""A view as named numbers of about unit size, for the network. Changing one means refitting it."""

from collections.abc import Iterator
from math import exp, sqrt

from engine.venedig.board import load_board
from engine.venedig.cards import types_out
from engine.venedig.computer.land import ENOUGH, Sites, land
from engine.venedig.computer.purses import purses
from engine.venedig.phases import Draining
from engine.venedig.pieces import (
    COST,
    FINISH,
    GOLD_PER_SPACE,
    KINDS,
    KLAUS_JUERGEN,
    SWAMP_TILES,
    Kind,
)
from engine.venedig.view import View

Feature = tuple[str, float]

_NAMES = [kind.name.lower() for kind in KINDS]
# Stocks of pieces and treasures that are larger than this are all alike.
_PLENTY = 6
# A rival this many spaces further back is 1/e as much of a threat.
_THREAT_RANGE = 6


def features(view: View) -> list[Feature]:
    """For a view between building rounds, in a game that goes on. Zeros are left out."""
    reading = _Reading(view)
    every = [*reading.moment(), *reading.race(), *reading.cards(), *reading.promise()]
    for kind, sites in reading.sites.items():
        every += reading.next_building(kind, sites)
    return [feature for feature in every if feature[1]]


class _Reading:
    """Each method gives one group of features. A standing is a gondola's place plus its gold."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        assert view.own is not None
        self.view, self.seat, self.land = view, view.seat, land(view)
        self.sites = dict(zip(KINDS[1:], self.land.sites, strict=True))
        self.held = [view.own.hand.count(kind) for kind in KINDS]
        self.blind = view.counts[self.seat].cards - len(view.own.hand)
        self.gold = [purse.gold for purse in purses(view)]
        self.standings = [
            at + gold / GOLD_PER_SPACE for at, gold in zip(view.gondolas, self.gold, strict=True)
        ]
        self.rivals = {
            (self.seat + offset) % view.players: f"rival {offset}"
            for offset in range(1, view.players)
        }
        self.own = self.standings[self.seat]
        self.lead = self.own - max([self.standings[rival] for rival in self.rivals])
        odds = {rival: exp(self.standings[rival] / _THREAT_RANGE) for rival in self.rivals}
        self.threats = {rival: each / sum(odds.values()) for rival, each in odds.items()}
        seen, mix = view.own.hand + view.supply + view.discards, load_board(view.map_id).card_mix
        unseen = [mix[kind] - seen.count(kind) - len(view.laid[kind]) for kind in KINDS]
        self.unseen = [count / max(sum(unseen), 1) for count in unseen]

    def moment(self) -> Iterator[Feature]:
        """The step of the turn, and what is left to play for."""
        view = self.view
        # A rival's discard cannot be foreseen, so it is passed over.
        phase = Draining() if view.phase.step == "discarding" else view.phase
        step = f"draining {phase.taken}" if phase.step == "draining" else phase.step
        yield f"{step}, {(self.seat - view.active) % view.players} turns away", 1
        yield f"{view.players} players, Klaus {view.klaus_may_draw:d}", 1
        yield f"{min(view.treasures_left, _PLENTY)} treasures", 1
        yield "swamp", view.swamp.bit_count() / len(SWAMP_TILES)
        yield "dry spaces", min(view.dry.bit_count(), 20) / 10 - 1
        yield "own shore", self.land.dry_on_own_shore / ENOUGH
        yield "rivals' shores", self.land.rivals_with_dry_shore / len(self.rivals)
        yield "casas", view.pieces[Kind.CASA] / 18
        for name, pieces in zip(_NAMES, view.pieces, strict=True):
            yield f"{name}: {min(pieces, _PLENTY)} pieces", 1

    def race(self) -> Iterator[Feature]:
        view, own, standings = self.view, self.own, self.standings
        at, front = view.gondolas[self.seat], max(view.gondolas)
        yield "gold", self.gold[self.seat] / 20
        yield "lead", self.lead / 10
        yield "narrow lead", _clipped(self.lead / 4)
        yield "mean lead", (own - (sum(standings) - own) / len(self.rivals)) / 10
        yield "canal left", (FINISH - front) / 30
        yield "finish near", _nearness(front, 16)
        yield "finish very near", _nearness(front, 8)
        yield "own finish near", _nearness(at, 12)
        yield "own finish near with gold", _nearness(own, 12)
        gaps = [view.gondolas[rival] - at for rival in self.rivals]
        for least, most in ((1, 1), (2, 4), (5, 9), (-6, -1)):
            yield f"gondolas {least} to {most} ahead", sum([least <= gap <= most for gap in gaps])
        for rival, name in self.rivals.items():
            yield f"{name}: lead", 2 * _clipped((standings[rival] - own) / 20)
            yield f"{name}: cards", view.counts[rival].cards / 3 - 1
            yield f"{name}: finish near", _nearness(standings[rival], 12)
            yield f"{name}: types", len(types_out(view, rival)) / 2
            yield f"{name}: threat", self.threats[rival]

    def cards(self) -> Iterator[Feature]:
        view = self.view
        yield f"{view.counts[self.seat].cards} cards", 1
        yield f"{self.blind} blind cards", 1
        yield f"{len(types_out(view, self.seat))} types", 1
        for kind, name in zip(KINDS, _NAMES, strict=True):
            held = f"{name}: {self.held[kind]} held"
            yield f"{held}, {self._out(kind)}", 1
            yield f"{held}, in supply", kind in view.supply
            yield f"{held}, hoped for", self.unseen[kind] * self.blind
            yield f"{name}: unseen", self.unseen[kind] * len(KINDS) - 1

    def next_building(self, kind: Kind, sites: Sites) -> Iterator[Feature]:
        """What the next building of a type can score, and for whom."""
        view, name, held = self.view, _NAMES[kind], self.held[kind]
        owners, master, points = view.laid[kind], view.masters[kind], sites.likely / 5 - 0.7
        role = f"{name}: {self._role(kind)}"
        for measure, amount in zip(Sites._fields, sites, strict=True):
            yield f"{role}, {measure}", amount / (ENOUGH if measure == "dry_sites" else 5)
        if held:
            yield f"{name}: {held} held, {self._out(kind)}, points", points
        if view.pieces[kind] == 1 and sites.dry:
            missing = min(COST[kind] - len(owners), 3)
            yield f"{name}: last piece, {missing} missing", _clipped(self.lead / 6)
        if master is None:
            return
        own = owners.count(self.seat)
        table = f"{name}: {own} own, {len(owners) - own} others', {owners.count(master)} master's"
        yield table, 1
        yield f"{table}, points", points
        yield f"{name}: {self._out(kind)}, unseen", self.unseen[kind] * len(KINDS) - 1
        who = "Klaus" if master == KLAUS_JUERGEN else (master - self.seat) % view.players
        yield f"{name}: master {who}", 1
        if master in self.rivals:
            yield f"{name}: {len(owners)} out, master's cards", view.counts[master].cards / 3 - 1
            yield f"{name}: master's threat", self.threats[master] * sites.dry / 5
            yield f"{name}: master's later threat", self.threats[master] * sites.two_drains / 5
        helpers = sum([self.threats.get(owner, 0) for owner in sorted(set(owners) - {master})])
        yield f"{name}: helpers' threat", helpers * sites.two_drains / 5

    def promise(self) -> Iterator[Feature]:
        """The race with the points that are due from cards on the table, or ready in the hand."""
        view, lead = self.view, self.lead
        due = [self._due(seat) for seat in range(view.players)]
        own = self.own + due[self.seat]
        leads = [own - self.standings[rival] - due[rival] for rival in self.rivals]
        turns = min(3 * view.pieces[Kind.CASA], 10 * min(view.pieces))
        rounds = min(turns / view.players, (FINISH - max(view.gondolas)) / 4)
        doubt, lateness = 1 + 1.5 * sqrt(rounds), max(0, 1 - rounds / 4)
        yield "due", due[self.seat] / 5
        yield "lead with dues", _clipped(min(leads) / 8)
        yield "chance with dues", 1 / (1 + sum([exp(-each / doubt) for each in leads]))
        yield "lateness", lateness
        yield "late lead", lateness * _clipped(lead / 8)
        for rival, name in self.rivals.items():
            yield f"{name}: due", due[rival] / 5
            yield f"{name}: finish near with due", _nearness(view.gondolas[rival] + due[rival], 8)
        ready, takes_last_piece = self._ready()
        yield "ready", ready / 5
        yield "lead when ready", _clipped((lead + ready) / 8)
        if takes_last_piece or self.own + ready >= FINISH:
            yield "may end", 1
            yield "lead at the end", _clipped((lead + ready) / 5)

    def _due(self, seat: int) -> float:
        due = 0.0
        for kind, sites in self.sites.items():
            if seat in (owners := self.view.laid[kind]):
                share = 1 if seat == self.view.masters[kind] else 0.5
                due += sites.likely * share * (len(owners) + 1) / COST[kind]
        return due

    def _ready(self) -> tuple[int, bool]:
        """What the hand could score at once, and whether that would use up a type's pieces."""
        view, points = self.view, self.held[Kind.CASA]
        last = points >= view.pieces[Kind.CASA]
        for kind, sites in self.sites.items():
            owners, master, held = view.laid[kind], view.masters[kind], self.held[kind]
            if held + len(owners) >= COST[kind] and sites.dry:
                majority = held + owners.count(self.seat) > owners.count(master)
                points += sites.dry if majority or held >= COST[kind] else sites.dry // 2
                last |= view.pieces[kind] == 1
        return points, last

    def _out(self, kind: Kind) -> str:
        master = self.view.masters[kind]
        whose = "nobody's" if master is None else "own" if master == self.seat else "rival's"
        return f"{len(self.view.laid[kind])} out, {whose}"

    def _role(self, kind: Kind) -> str:
        owners, master, held = self.view.laid[kind], self.view.masters[kind], self.held[kind]
        if master is None:
            return "collecting" if held > 1 else "idle"
        if master == self.seat:
            return "leading"
        return "helping" if self.seat in owners or held + len(owners) >= COST[kind] else "watching"


def _clipped(amount: float) -> float:
    return max(-1, min(1, amount))


def _nearness(at: float, reach: int) -> float:
    """0 until the finish is within `reach`, and 1 at the finish."""
    return max(0, 1 - (FINISH - at) / reach)
