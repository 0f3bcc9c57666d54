"""Playing a plan for its owner, in place of their ping."""

from collections.abc import Sequence

from bot.games.venedig import drafts, moves, plans
from bot.games.venedig.table import PlayedPlan, VenedigEntry, VenedigTable
from bot.tables.tables import Tables
from engine.venedig import rules
from engine.venedig.actions import Action
from engine.venedig.state import Holdings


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
        played = moves.play(table, seat, seen.moved, actions, now)
        if seat != table.position.active:
            return played
        record = _record(table, played, seat, actions)
        return played.but(played_plans=played.played_plans | {seat: record})

    table = await tables.change(seen.id, VenedigTable, f"plan {seen.moved}", edit)
    return table.moved != seen.moved


def _record(
    before: VenedigTable, after: VenedigTable, seat: int, actions: Sequence[Action]
) -> PlayedPlan:
    """With all else that its owner has not seen: earlier treasure, and the plan's first part."""
    turn, earlier = before.position.turn, before.played_plans.get(seat)
    old = earlier.brought if earlier and earlier.turn == turn else Holdings(hand=())
    new = moves.brought(before.position.holdings[seat], after.position.holdings[seat], actions)
    treasures = (*old.treasures, *before.unseen_treasure.get(seat, ()), *new.treasures)
    brought = Holdings(hand=old.hand + new.hand, tiles=old.tiles + new.tiles, treasures=treasures)
    return PlayedPlan(turn=turn, brought=brought)
