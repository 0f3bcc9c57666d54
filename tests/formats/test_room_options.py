"""The rooms of an event that were stored without table options get them when they are read."""

import pytest

from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.table import SanMarcoTable
from tests.bot.ui.conftest import server  # noqa: F401
from tests.formats.test_samples import SAMPLES, facts, restored, sample, sample_ids  # noqa: F401

# ruff: noqa: F811  (the fixtures are imported, then asked for by name)


async def open_tables(server, kind):
    return await server.services.directory.all_open(server.guild.id, kind)


async def test_only_the_rooms_of_an_event_get_its_options(restored, facts):
    nights = await open_tables(restored, SanMarcoTable)
    assert {night.id for night in nights} >= set(facts["nights"])
    for night in nights:
        options = {night.shared_clock, night.fixed_team, night.has_rivals, night.solutions_wait}
        assert options == {night.competition is not None}


@pytest.mark.parametrize("sample", SAMPLES[1:2], ids=["format-2"])
async def test_an_old_room_still_cannot_pause_alone(restored):
    await restored.restart(down_for=60)
    await restored.wait(60)
    (event,) = await open_tables(restored, Event)
    room = await restored.table(event.table_id(event.fixtures[0]))
    player = next(person for person in restored.people if person.id == room.host)
    anywhere = await restored.slash(player, "help")
    (answer,) = await restored.at_once((player, anywhere, f"pause:{room.id}"))
    assert "only an organiser can pause" in answer.text
