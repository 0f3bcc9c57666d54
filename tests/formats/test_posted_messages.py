"""A running game goes on with the messages that an earlier release posted for it."""

import json

from bot.games.sanmarco.progress import Progress
from bot.tables.channel_state import MAIN, Announced, ChannelState
from bot.tables.table import Table
from bot.ui.game import presenter_of
from tests.formats.test_samples import facts, restored, sample, sample_ids, server  # noqa: F401

# ruff: noqa: F811  (the fixtures are imported, then asked for by name)


def posts_in(value):
    """The ids of all messages that a record's JSON names."""
    if isinstance(value, dict):
        return {value["message"]} if "message" in value else posts_in(list(value.values()))
    return set().union(*map(posts_in, value)) if isinstance(value, list) else set()


async def test_every_posted_message_is_still_known(restored):
    tables, client = restored.services.tables, restored.env.bot
    for table_id in await tables.store.tables.ids():
        table = await tables.read(table_id, Table)
        records = await tables.store.tables.side_records(table_id)
        old = {name: json.loads(raw) for name, raw in records.items()}
        channel = await presenter_of(client, table).channel(client, table)
        for name, kind in tables.logic_of(table).side_record_types.items():
            if issubclass(kind, Announced):
                await channel.announced(kind())
                stored = await tables.store.tables.side_record(table_id, name)
                assert not posts_in(json.loads(stored or "{}"))
        state = await ChannelState.of(tables, table)
        assert posts_in(json.loads(state.dump())) == posts_in(old)
        if latest := old.get("staging", {}).get("latest"):
            assert state.latest.model_dump() == latest


def test_a_nights_requests_proposals_and_machines_get_their_keys():
    posts = [{"channel": 1, "message": number} for number in range(5)]
    old = {
        "format": 1,
        "revision": 9,
        "bulletins": 2,
        "status": posts[0],
        "buried": True,
        "reposts": 1,
        "final": False,
        "outdated": [posts[4]],
        "asking": [{"puzzle": 3, "request": {"seat": 1, "number": 2}, "post": posts[1]}],
        "proposals": [{"seat": 1, "says": None, "post": posts[2]}],
        "machines": [{"card": 7, "presses": 0, "post": posts[3]}],
    }
    progress = Progress.parse(json.dumps(old).encode())
    assert (progress.revision, progress.bulletins, progress.buried) == (9, 2, 1)
    found = {key: one.post.message for key, one in progress.messages.items()}
    assert found == {MAIN: 0, "request 3 2 1": 1, "proposal 1 0": 2, "machine 7": 3}
    assert [one.post.message for one in progress.retired] == [4]
