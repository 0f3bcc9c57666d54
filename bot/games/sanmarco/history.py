"""Who has played which case on a server, and which case is new to a team."""

import logging
from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from bot.games.sanmarco import cases, played
from bot.games.sanmarco.best_nights import BestNights
from bot.games.sanmarco.cases import PlayableCase
from bot.games.sanmarco.played import Played
from bot.games.sanmarco.results import night_of
from bot.games.sanmarco.table import SanMarcoTable
from bot.store import DamagedRecord, Store
from bot.tables.people.personal import PersonalRecord

log = logging.getLogger(__name__)


class Imports(PersonalRecord):
    """The cases that a person has imported in a server, and so knows without having played them."""

    INDEX: ClassVar[str] = "imports"

    # By their `identity`.
    known: tuple[str, ...] = ()


async def record_import(store: Store, guild: int, user: int, title: str) -> None:
    known = {*(await Imports.of(store, user, guild)).known, cases.identity(title)}
    await Imports(known=tuple(sorted(known))).save(store, user, guild)


async def was_known(store: Store, table: SanMarcoTable) -> bool:
    """Whether anyone who saw this night's cards had met its case elsewhere, or had imported it."""
    for user in table.witnesses:
        if cases.identity(table.case) in (await Imports.of(store, user, table.guild)).known:
            return True
    return await is_replay(store, table)


async def is_replay(store: Store, table: SanMarcoTable) -> bool:
    night = night_of(table)  # the stored result may be older than the table
    return night is not None and played.is_replay(
        table.id, night, await played_by(store, table.guild, night.players)
    )


async def played_by(store: Store, guild: int, users: Collection[int]) -> dict[int, Played]:
    """What these users have played. A missing, outdated or damaged index is made again first."""
    for afresh in (False, True):
        try:
            await BestNights.of(store, guild, afresh=afresh)
            return await played.read(store, guild, users)
        except DamagedRecord as error:
            log.warning("Server %s: %s", guild, error)
    return {}  # a night is damaged, but a lobby must still open and an event must still end


def veterans(known: Mapping[int, Played], case: str) -> list[int]:
    """Those of these users who have played the case, if that spoils it."""
    if cases.is_replayable(case):
        return []
    return [user for user, entry in known.items() if cases.identity(case) in entry.goes]


def freshest(
    playable: Sequence[PlayableCase], known: Mapping[int, Played], instead_of: str
) -> PlayableCase:
    """Another case: the one that fewest of these users have played, and nearest in length.

    A replayable case comes after every story that is new to all, and may follow itself.
    """
    same = [case for case in playable if cases.identity(case.name) == cases.identity(instead_of)]
    minutes = (same[0].minutes if same else None) or 0
    return min(
        (case for case in playable if case not in same or cases.is_replayable(case.name)),
        key=lambda case: (
            len(veterans(known, case.name)),
            cases.is_replayable(case.name),
            abs((case.minutes or 0) - minutes),
        ),
    )
