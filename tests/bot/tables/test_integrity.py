"""The doctor judges each record by the format number of its own kind."""

from types import MappingProxyType

import pytest
from pydantic import Field

from bot.tables import integrity
from bot.tables.integrity import Flaw
from bot.tables.logic import GameLogic
from bot.tables.records import StoredRecord
from bot.tables.table import Entry, Table


class Memo(StoredRecord):
    UPGRADES = MappingProxyType({1: dict})
    format: int = 2
    text: str


class ThirdEntry(Entry):
    format: int = 3


class FourthTable(Table):
    format: int = 4
    game: str = "fourth"
    pending_entry: ThirdEntry = Field(default=ThirdEntry(), exclude=True)

    @property
    def finished(self):
        return False


class Logic(GameLogic):
    table_type = FourthTable
    side_record_types = MappingProxyType({"memo": Memo})

    def leave(self, table, user, now):
        return table


SOUND = {
    "snapshot": FourthTable(id="t", name="T", guild=1, channel=1, host=1, seats=()).dump(),
    "log": ThirdEntry().dump(),
    "note": Memo(text="").dump(),
}


@pytest.mark.parametrize(
    ("changed", "flaws"),
    [
        ({}, []),
        ({"note": b'{"format":1,"text":""}'}, []),
        ({"note": b'{"format":2}'}, [Flaw("t", "note")]),
        ({"note": b'{"format":3,"text":""}'}, [Flaw("t", "note", newer=True)]),
        ({"log": b'{"format":3,"at":"noon"}'}, [Flaw("t", "log")]),
        ({"log": b'{"format":4}'}, [Flaw("t", "log", newer=True)]),
        ({"snapshot": b'{"format":4,"game":"fourth"}'}, [Flaw("t", "snapshot")]),
        ({"snapshot": b'{"format":5,"game":"fourth"}'}, [Flaw("t", "snapshot", newer=True)]),
    ],
)
async def test_each_record_is_judged_by_its_own_kind(store, changed, flaws):
    records = SOUND | changed
    await store.tables.commit(
        "t", revision=0, snapshot=records["snapshot"], entry=records["log"], key="k", jobs={}
    )
    await store.tables.set_side_record("t", "memo 1", records["note"])
    assert await integrity.flaws(integrity.offline_tables(store, [Logic()])) == flaws
