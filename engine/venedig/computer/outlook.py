"""What buildings and cards promise, as one seat can judge it."""

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter

from engine.venedig.actions import Action
from engine.venedig.board import load_board
from engine.venedig.building import shares
from engine.venedig.canal import row
from engine.venedig.computer.race import Race
from engine.venedig.computer.weights import Weights
from engine.venedig.pieces import COST, FINISH, KINDS, KLAUS_JUERGEN, Kind, Project
from engine.venedig.sites import Footprint, casa_islands, footprints, points_of_each, shore
from engine.venedig.tuples import picked
from engine.venedig.view import View

# (points, site): a site and what a building scores there.
Offer = tuple[int, Footprint]
# (worth, action) pairs. Worths can be compared only within one decision.
Weighed = list[tuple[float, Action]]


@lru_cache(maxsize=64)
def offers_on(map_id: str, kind: Kind, undeveloped: int, casas: tuple[int, ...]) -> list[Offer]:
    """The sites on these spaces, the most valuable first."""
    every = footprints(map_id, kind)
    sites = list(picked(every.of.values(), every.within(undeveloped)))
    priced = zip(points_of_each(kind, sites, undeveloped, casas), sites, strict=True)
    return sorted(priced, key=itemgetter(0), reverse=True)


class Outlook:
    """The estimates for one decision. Each is computed when first needed, then cached."""

    def __init__(self, view: View, weights: Weights) -> None:
        if view.seat is None or view.own is None or view.seat != view.awaited:
            raise ValueError("Only the awaited seat has a decision to make.")
        self.view, self.seat, self.own, self.weights = view, view.seat, view.own, weights
        self.race = Race(view, view.seat, view.own, weights)
        self.treasure = weights.treasure if view.treasures_left else 0.0
        self._free: dict[Kind, list[Offer]] = {}
        self._expected: dict[Kind, float] = {}

    def offers(self, kind: Kind) -> list[Offer]:
        """The sites that nothing stands on, swamp or dry, the most valuable first."""
        view = self.view
        casas = casa_islands(view) if kind is Kind.PONTE else ()
        return offers_on(view.map_id, kind, view.swamp | view.dry, casas)

    def free(self, kind: Kind) -> list[Offer]:
        """The offers that are dry."""
        if kind not in self._free:
            swamp = self.view.swamp
            self._free[kind] = [offer for offer in self.offers(kind) if not offer[1].mask & swamp]
        return self._free[kind]

    def best(self, kind: Kind, treasure_mask: int) -> tuple[float, Offer | None]:
        """(worth, offer) of the best dry site. A site on `treasure_mask` adds a treasure."""
        free = self.free(kind)
        if not free:
            return 0.0, None
        for offer in free:
            if offer[0] + self.treasure <= free[0][0]:
                break
            if offer[1].mask & treasure_mask:
                return offer[0] + self.treasure, offer
        return free[0][0], free[0]

    def treasure_spaces(self, seat: int | None, gondolas: tuple[int, ...] = ()) -> int:
        """The spaces on which a building brings this player a treasure, now or from `gondolas`."""
        if seat is None or seat == KLAUS_JUERGEN:
            return 0
        return shore(self.view.map_id, (gondolas or self.view.gondolas)[seat])

    def gains(
        self, built: Iterable[tuple[Project, Offer]], start: tuple[int, ...]
    ) -> tuple[list[float], tuple[int, ...]]:
        """Each player's spaces and treasures from a building round, and the gondolas after it."""
        gains, gondolas = [0.0] * len(start), start
        for project, (points, footprint) in built:
            for seat, share in shares(project, points):
                gondolas, move = row(gondolas, seat, share)
                gains[seat] += move.end - move.start
                if footprint.mask & self.treasure_spaces(seat, start):
                    gains[seat] += self.treasure
        return gains, gondolas

    def round_worth(
        self, projects: Iterable[Project], start: tuple[int, ...]
    ) -> tuple[float, bool]:
        """What building these now is worth, on likely sites, and whether it ends the game."""
        pieces = list(self.view.pieces)
        built = []
        for project in projects:
            chooser = self.view.active if project.master == KLAUS_JUERGEN else project.master
            _, offer = self.best(project.kind, self.treasure_spaces(chooser, start))
            if offer and pieces[project.kind]:
                pieces[project.kind] -= 1
                built.append((project, offer))
        gains, gondolas = self.gains(built, start)
        if 0 in pieces or max(gondolas) >= FINISH:
            return self.race.worth_of_ending(gains), True
        return self.race.worth(gains), False

    def expected_points(self, kind: Kind) -> float:
        """What the next building of a type should bring, by the time its set is complete."""
        if kind not in self._expected:
            weights, offers, swamp = self.weights, self.offers(kind), self.view.swamp
            dry = next((points for points, site in offers if not site.mask & swamp), 0)
            hoped = weights.any_site * offers[0][0] if offers else 0
            self._expected[kind] = weights.dry_site * dry + hoped + weights.usual[kind]
        return self._expected[kind]

    def share(self, kind: Kind, owners: tuple[int, ...], master: int | None) -> float:
        """What each point of an unfinished building is worth to this seat."""
        if master is None:
            return 0.0
        weights, care = self.weights, self.race.care
        missing = COST[kind] - len(owners)
        secure = owners.count(master) > 1
        share = care[master] * (weights.master_of_more if secure else weights.master_of_one)
        share += weights.helper * sum([care[owner] for owner in set(owners) if owner != master])
        # Whoever finishes it is paid too, and that is likelier to be a rival.
        share -= weights.left_to_a_rival * len(owners) / COST[kind]
        return share * (1 - weights.per_missing_card * (missing - 1))

    def on_table(self, kind: Kind, owners: tuple[int, ...], master: int | None) -> float:
        """What the cards of an unfinished building are worth to this seat."""
        if not owners:
            return 0.0
        return self.race.future * self.share(kind, owners, master) * self.expected_points(kind)

    def in_hand(self, kind: Kind, count: int) -> float:
        """What holding so many cards of a type is worth."""
        weights = self.weights
        if not count:
            return 0.0
        if kind is Kind.CASA:
            return self.race.future * (weights.casa + (count - 1) * weights.further_casa)
        sets, odd = divmod(count, COST[kind])
        share = weights.part_held * odd / (COST[kind] - 1) if odd > 1 else weights.one_held * odd
        share += sets * weights.set_held
        return self.race.future * (share * self.expected_points(kind) + count * weights.card)

    def interest(self, kind: Kind) -> float:
        """What this seat gains if the best site of a type scores one point more."""
        weights, view, held = self.weights, self.view, self.own.hand.count(kind)
        if kind is Kind.CASA:
            return weights.casa_interest * (held > 0)
        share = self.share(kind, view.laid[kind], view.masters[kind])
        return share + weights.set_interest * max(held - 1, 0)

    def unseen_odds(self) -> list[float]:
        """By type, the chance that the deck's top card is one."""
        view = self.view
        seen = self.own.hand + view.supply + (view.discards if view.deck_size else ())
        mix = load_board(view.map_id).card_mix
        unseen = [mix[kind] - seen.count(kind) - len(view.laid[kind]) for kind in KINDS]
        total = sum(unseen)
        return [count / total for count in unseen]
