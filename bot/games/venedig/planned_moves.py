"""Playing a plan for its owner, in place of their ping."""

from bot.games.venedig import drafts, moves, plans
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.tables.tables import Tables
from engine.venedig import rules
from engine.venedig.actions import Action


async def turn_so_far(tables: Tables, table: VenedigTable) -> list[Action]:
    entries = await tables.log(table, VenedigEntry, table.turns_began[-1])
    return [action for entry in entries for action in entry.actions]


async def play(tables: Tables, seen: VenedigTable) -> bool:
    """Whether the awaited player's plan has moved. That move announces the table."""
    seat, user = seen.awaited, seen.awaited_user
    if seat is None or user is None:
        return False
    plan = await plans.load(tables.store, seen, seat, user)
    if not (plan.by_itself or plan.sites):
        return False
    if (await drafts.load(tables, seen, seat, user)).staged:  # they have begun by hand
        return False
    view, done = rules.view(seen.position, seat), await turn_so_far(tables, seen)
    if not (actions := plans.unasked(plan, view, done)):
        return False

    def edit(table: VenedigTable, now: float) -> VenedigTable:
        if (table.moved, table.awaited_user) != (seen.moved, user):
            return table
        return moves.play(table, seat, seen.moved, actions, now)

    table = await tables.change(seen.id, VenedigTable, f"plan {seen.moved}", edit)
    return table.moved != seen.moved
