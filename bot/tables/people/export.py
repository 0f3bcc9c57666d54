"""What is stored about one person, for them to read. It names nobody else, and shows no card."""

import json
from contextlib import suppress
from datetime import UTC, datetime

from bot.store import DamagedRecord
from bot.tables import results
from bot.tables.table import Table
from bot.tables.tables import Gone, Tables


async def about(tables: Tables, user: int) -> bytes:
    """A JSON file."""
    records = await tables.store.index.fields_named(str(user))
    for shelf, upload in await tables.store.uploads.owned_by(user):
        records[f"upload:{shelf}:{upload}"] = await tables.store.uploads.label(shelf, upload) or b""
    document = {
        "user": str(user),
        "records": {name: _readable(raw) for name, raw in sorted(records.items())},
    }
    found = []
    holding = await tables.store.tables.holding(str(user).encode())
    for table_id in filter(holding.get, holding):
        with suppress(Gone, DamagedRecord):
            found.append(await _table(tables, await tables.read(table_id, Table), user))
    return json.dumps(document | {"tables": found}, ensure_ascii=False, indent=2).encode()


async def _table(tables: Tables, table: Table, user: int) -> dict[str, object]:
    kind = tables.logic_of(table).result_type
    result = await results.of_table(tables.store, table.guild, kind, table.id) if kind else None
    seats = (seat for seat in table.seats if seat.person and seat.person.id == user)
    return {
        "game": table.game,
        "table": table.name,
        "server": str(table.guild),
        "channel": str(table.channel),
        "open": table.is_open,
        "last move": datetime.fromtimestamp(table.waiting_since, UTC).isoformat(),
        "your seat": next(
            (seat.model_dump(exclude={"former", "offered_to"}) for seat in seats), None
        ),
        "your result": result.about(user) if result else None,
    }


def _readable(raw: bytes) -> object:
    try:
        return json.loads(raw)
    except ValueError:
        return raw.decode(errors="replace")
