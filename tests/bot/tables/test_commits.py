import pytest

from bot.tables.table import Notice, Table
from tests.bot.tables.seating import ANA, Clock, change, lobby, open_services


@pytest.mark.parametrize(
    "edit",
    [
        lambda table, _: table.but(pace="asink"),
        lambda table, _: table.noting(Notice(what="hosts", seat=0).but(what="hots")),
    ],
    ids=["table", "log"],
)
async def test_what_could_not_be_read_again_is_not_stored(store, edit):
    services = await open_services(store, Clock())
    before = await lobby(services, "lobby", ANA)
    with pytest.raises(ValueError, match="could not be read again"):
        await change(services, "lobby", edit)
    assert await services.tables.load("lobby", Table) == before
