"""Removing a person from everything stored, while the others play on."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from bot.store import DamagedRecord
from bot.tables import lobby, results, summaries
from bot.tables.directory import Directory
from bot.tables.logic import GameLogic
from bot.tables.people import personal, preferences, questions
from bot.tables.table import NOBODY, Table, others
from bot.tables.tables import Gone, JobKind, Tables

_POLL_SECONDS = 0.05


@dataclass
class Forgotten:
    tables: int = 0
    results: int = 0
    # Those of the tables that were open, and so have something to announce.
    open_tables: list[str] = field(default_factory=list)
    # Tables with a record that cannot be read, and so may still name the person.
    unreadable: set[str] = field(default_factory=set)


async def forget(tables: Tables, user: int) -> Forgotten:
    """Safe beside a running bot, and safe to repeat if it is cut short."""
    store, done = tables.store, Forgotten()
    # A table holds a person's names only together with their id.
    found = await store.tables.holding(str(user).encode())
    done.unreadable = {table_id for table_id, certain in found.items() if not certain}
    holding = []
    for table_id in filter(found.get, found):
        with _skipping_unreadable(table_id, done):
            table = await tables.read(table_id, Table)
            holding.append((table_id, tables.logic_of(table)))
            done.open_tables += [table_id] * table.is_open
            # Another table's damaged result is no reason to report this one.
            with suppress(DamagedRecord):
                await _keep_what_outlasts(tables, table)
    # Otherwise each table's index job would change one result, and count all the others again.
    await _forget_results(tables, user, done)
    for table_id, logic in holding:
        with _skipping_unreadable(table_id, done):
            await _forget_at(tables, logic, table_id, user)
            done.tables += 1
    # After the tables, as a table's index job could otherwise list the person again.
    await Directory(tables).forget(user)
    await _forget_results(tables, user, done)
    await preferences.save(store, user, preferences.Preferences())
    await questions.save(store, user, None)
    await personal.forget(store, user)
    for shelf, upload in await store.uploads.owned_by(user):
        await store.uploads.remove(shelf, upload)
    return done


def without(logic: GameLogic[Table], table: Table, user: int, now: float) -> Table:
    """The table after the person has left it, with no trace of who they were."""
    if table.is_open and table.started and user in table.members:
        table = logic.leave(table, user, now)
    elif table.is_open and user in table.players:
        table = lobby.leave(table, user)

    motions = (motion.without(user) for motion in table.motions)
    table = table.but(
        seats=tuple(seat.without(user) for seat in table.seats),
        guests=others(table.guests, user),
        barred=others(table.barred, user),
        motions=tuple(motion for motion in motions if motion.backers),
    )
    table = logic.anonymised(table, user)
    if table.host != user or (table.is_open and table.players):
        return table  # its commit names the new host, and tells the table so
    return table.but(host=next(iter(table.players + table.members), NOBODY))


async def _keep_what_outlasts(tables: Tables, table: Table) -> None:
    logic = tables.logic_of(table)
    if kept := await logic.before_forgetting(tables.store, table):
        key = f"keep {table.revision}"
        marked = await tables.change(table.id, Table, key, lambda t, _: t.but(**kept))
        if (result := logic.result(marked)) and result != logic.result(table):
            await results.record(tables.store, marked, result)


@contextmanager
def _skipping_unreadable(table_id: str, done: Forgotten) -> Iterator[None]:
    try:
        yield
    except DamagedRecord:
        done.unreadable.add(table_id)
    except Gone:
        pass


async def _forget_results(tables: Tables, user: int, done: Forgotten) -> None:
    kinds = [logic.result_type for logic in tables.logic if logic.result_type]
    count, unreadable = await results.forget(tables.store, kinds, user)
    done.results += count
    done.unreadable.update(unreadable)
    summarised = [logic.summary_type for logic in tables.logic if logic.summary_type]
    await summaries.refresh_all(tables.store, summarised, afresh=False)


async def _forget_at(tables: Tables, logic: GameLogic[Table], table_id: str, user: int) -> None:
    stored_tables = tables.store.tables
    key = f"forget {secrets.token_hex(8)}"
    table = await tables.change(
        table_id, Table, key, lambda table, now: without(logic, table, user, now)
    )
    for index, raw in enumerate(await stored_tables.log(table_id)):
        if str(user).encode() in raw:
            entry = table.pending_entry.parse(raw)
            notices = tuple(notice.without(user) for notice in entry.notices)
            await stored_tables.amend_entry(table_id, index, entry.but(notices=notices).dump())
    for kind in (JobKind.INDEX, JobKind.ANNOUNCE):
        await _wait_for_job(tables, table_id, kind)
    for name, record in (await stored_tables.side_records(table_id)).items():
        amended = logic.anonymised_side_record(record, user)
        if amended != record:
            await stored_tables.amend_side_record(table_id, name, record, amended)


async def _wait_for_job(tables: Tables, table_id: str, kind: JobKind) -> None:
    """Wait for a running job to end, as it may still write the person's id back."""
    holder = partial(tables.store.jobs.holder, table_id, kind)
    first = await holder(tables.time.steady())
    while first and await holder(tables.time.steady()) == first:  # noqa: ASYNC110
        await asyncio.sleep(_POLL_SECONDS)
