"""The moves that nobody clicks: a computer's turn, a site placed for someone, and a lapse."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.games.venedig import absence, deadlines, moves, plans
from bot.games.venedig.table import VenedigTable
from bot.store import Store
from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.jobs.job_limits import WaitingLine
from bot.tables.jobs.worker import RetryLater
from bot.tables.logic import Edit
from bot.tables.people import preferences
from engine.game import apply_all
from engine.venedig import rules
from engine.venedig.actions import Action
from engine.venedig.computer import Level, best_site, decide
from engine.venedig.state import State

log = logging.getLogger(__name__)

# One thread, so that hard computers never slow the drawing of pictures.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="computer")
_HARD_COMPUTERS = WaitingLine(at_once=1)


async def move(store: Store, heartbeat: SteadyHeartbeat, seen: VenedigTable) -> Edit[VenedigTable]:
    state, seat = seen.position, seen.awaited
    assert seat is not None, "only a game that waits has a move due"
    level = seen.seats[seat].level
    if level is None:
        return await _move_for_person(store, heartbeat, seen)
    actions = await _think(state, seat, level, f"{seen.id}/{seen.moved}")

    def play(table: VenedigTable, now: float) -> VenedigTable:
        # The player may have taken the seat back while the computer was thinking.
        if table.seats[seat].level is None or table.moved != seen.moved or not table.is_due(now):
            return table
        return moves.play(table, seat, seen.moved, actions, now)

    return play


async def answer(seen: VenedigTable, seat: int, actions: Sequence[Action]) -> Edit[VenedigTable]:
    """The sites that computers pick straight after these actions, in this seat's own turn.

    The edit goes into the same commit as the actions, so the turn goes on with no new ping.
    """
    state, _ = apply_all(rules, seen.position, seat, actions, 0)
    sites: list[tuple[int, list[Action]]] = []
    while state.active == seat and (master := state.awaited) is not None:
        if (level := seen.seats[master].level) is None:
            break
        picked = await _think(state, master, level, f"{seen.id}/{seen.moved}/{len(sites)}")
        state, _ = apply_all(rules, state, master, picked, 0)
        sites.append((master, picked))

    def edit(table: VenedigTable, now: float) -> VenedigTable:
        waits = table.hand_overs
        for master, picked in sites:
            if table.seats[master].level is None:  # its player has just taken the seat back
                break
            table = moves.play(table, master, table.moved, picked, now)
        # If it is the same player's move again, the hand-over to the computer is undone too.
        return table.but(hand_overs=waits - 1) if sites and table.awaited == seat else table

    return edit


async def _move_for_person(
    store: Store, heartbeat: SteadyHeartbeat, seen: VenedigTable
) -> Edit[VenedigTable]:
    user = seen.awaited_user
    assert user is not None
    plan = await plans.load(store, seen, seen.require_seat(user), user)
    # They may have changed their settings in another server, which tells this table nothing.
    settings = await preferences.load(store, user)
    outages, down_since = await heartbeat.outages(seen.guild, heartbeat.time.now())

    def edit(table: VenedigTable, now: float) -> VenedigTable:
        if (seat := table.awaited) is None or table.awaited_user != user:
            return table
        table = deadlines.heeding(table, settings, now)
        if table.auto_place_at is None or now < table.auto_place_at:
            if down_since is not None:
                raise RetryLater("Nobody misses a deadline while Discord cannot be reached.")
            return absence.lapse(deadlines.excusing(table, outages), now)
        view = rules.view(table.position, seat).but(resigned=table.forfeited)
        site = plans.named_site(plan, view) or [best_site(view)]
        return moves.play(table, seat, table.moved, site, now)

    return edit


async def _think(state: State, seat: int, level: Level, seed: str) -> list[Action]:
    if level != "hard":
        return await asyncio.to_thread(_take_turn, state, seat, level, seed)
    async with _HARD_COMPUTERS.turn():
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(_THREAD, _take_turn, state, seat, level, seed)
        except Exception as error:
            log.warning("The hard computer failed at %s: %s", seed, type(error).__name__)
    return await _think(state, seat, "normal", seed)


def _take_turn(state: State, seat: int, level: Level, seed: str) -> list[Action]:
    """Every decision until the turn ends or another seat must make one, each from a view."""
    actions: list[Action] = []
    turn = state.turn
    while state.awaited == seat and state.turn == turn:
        actions.append(decide(rules.view(state, seat), level, f"{seed}/{len(actions)}"))
        state, _ = rules.apply(state, seat, actions[-1])
    return actions
