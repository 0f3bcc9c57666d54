"""Who has played which case on a server, worked out from the nights that it remembers."""

import logging
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import ClassVar

from bot.games.sanmarco import cases
from bot.games.sanmarco.cases import PlayableCase
from bot.games.sanmarco.results import Night, night_of
from bot.games.sanmarco.table import SanMarcoTable
from bot.store import DamagedRecord, Store
from bot.tables import results
from bot.tables.people.personal import PersonalRecord

log = logging.getLogger(__name__)


class Imports(PersonalRecord):
    """The cases that a person has imported, and so knows without having played them."""

    INDEX: ClassVar[str] = "imports"

    # Pairs of a server and a case's `identity`.
    known: tuple[tuple[int, str], ...] = ()


async def record_import(store: Store, guild: int, user: int, title: str) -> None:
    known = {*(await Imports.of(store, user)).known, (guild, cases.identity(title))}
    await Imports(known=tuple(sorted(known))).save(store, user)


async def was_known(store: Store, table: SanMarcoTable) -> bool:
    """Whether anyone who saw this night's cards had met its case elsewhere, or had imported it."""
    for user in table.witnesses:
        if (table.guild, cases.identity(table.case)) in (await Imports.of(store, user)).known:
            return True
    night = night_of(table)  # the stored one may not have caught up yet
    return bool(
        night and table.id in replays(await _nights(store, table.guild) | {table.id: night})
    )


async def _nights(store: Store, guild: int) -> dict[str, Night]:
    try:
        return await results.in_server(store, guild, Night)
    except DamagedRecord as error:  # a lobby must open all the same, and an event must end
        log.warning("Server %s: %s", guild, error)
        return {}


async def players_by_case(store: Store, guild: int) -> dict[str, set[int]]:
    """Everyone who has seen each case's cards, by the case's `identity`."""
    played: dict[str, set[int]] = {}
    for night in (await _nights(store, guild)).values():
        played.setdefault(cases.identity(night.case), set()).update(night.everyone)
    return played


def veterans(played: Mapping[str, set[int]], case: str, users: Iterable[int]) -> list[int]:
    """Those of these users who have played the case."""
    return [user for user in users if user in played.get(cases.identity(case), ())]


def freshest(
    playable: Sequence[PlayableCase],
    played: Mapping[str, set[int]],
    users: Collection[int],
    instead_of: str,
) -> PlayableCase:
    """Another case: the one that fewest of these users have played, and nearest in length."""
    same = [case for case in playable if cases.identity(case.name) == cases.identity(instead_of)]
    minutes = (same[0].minutes if same else None) or 0
    return min(
        (case for case in playable if case not in same),
        key=lambda case: (
            len(veterans(played, case.name, users)),
            abs((case.minutes or 0) - minutes),
        ),
    )


def replays(nights: Mapping[str, Night]) -> set[str]:
    """The tables at which a player had begun the same case elsewhere before the night ended."""
    goes: dict[tuple[str, int], list[tuple[float, str]]] = {}
    for table_id, night in nights.items():
        for user in night.everyone:
            go = night.first_seen_by(user), table_id
            goes.setdefault((cases.identity(night.case), user), []).append(go)
    found = {table_id for table_id, night in nights.items() if night.known_replay}
    for (_, user), begun in goes.items():
        earliest = sorted(begun)[:2]
        for _, table_id in begun:
            night = nights[table_id]
            seen_before = any(other != table_id and at <= night.at for at, other in earliest)
            if seen_before and user in night.players:
                found.add(table_id)
    return found
