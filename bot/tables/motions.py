"""Votes among a table's players."""

from collections.abc import Collection
from typing import TypeVar

from bot.tables.table import Caller, Motion, Refusal, Table, others
from engine.language import tr

T = TypeVar("T", bound=Table)

END = Motion(what="end")


def backers(table: Table, motion: Motion) -> tuple[int, ...]:
    """Those who are for a motion and still have a say."""
    found = next((m.backers for m in table.motions if m.matter == motion.matter), ())
    return tuple(user for user in found if user in table.voters)


def back(table: T, caller: Caller, motion: Motion) -> T:
    """Vote for a motion. A repeat changes nothing."""
    seat = table.voters[caller.id] if caller.id in table.voters else table.require_seat(caller.id)
    already = backers(table, motion)
    if caller.id in already:
        return table
    table = _with_backers(table, motion, (*already, caller.id))
    return table.noting(table.NOTICE(what="backed", seat=seat))


def withdraw(table: T, user: int, motion: Motion) -> T:
    table.require_open()
    already = backers(table, motion)
    if user not in already:
        raise Refusal(tr("You had not asked for that."))
    return _with_backers(table, motion, others(already, user))


def pruned(table: T) -> T:
    """The table without the votes of those who no longer have a say."""
    counted = (motion.but(backers=backers(table, motion)) for motion in table.motions)
    return table.but(motions=tuple(motion for motion in counted if motion.backers))


def has_majority(table: Table, motion: Motion, voters: Collection[int]) -> bool:
    return 2 * sum(user in voters for user in backers(table, motion)) > len(voters)


def _with_backers(table: T, motion: Motion, users: tuple[int, ...]) -> T:
    rest = tuple(m for m in table.motions if m.matter != motion.matter)
    return table.but(motions=(*rest, motion.but(backers=users)) if users else rest)
