"""What Venedig stores: facts rather than sentences, and the way up from format 1."""

import gzip
import json
from io import BytesIO
from pathlib import Path

from bot.games.venedig.drafts import Draft
from bot.games.venedig.logic import VenedigLogic
from bot.games.venedig.shown import Shown
from bot.games.venedig.table import VenedigTable
from bot.store import archive
from bot.tables.channel_state import MAIN, ChannelState, Post, Posted, Retired
from engine.venedig.actions import Lay
from engine.venedig.record import Record
from tests.bot.games.venedig.playing import Game

SAMPLE = Path(__file__).parents[3] / "formats" / "format-1"
POST = Post(channel=1, message=2)
# The sample holds no suggestion and no outdated message, so these two notes add them.
DRAFT_1 = (
    b'{"format":1,"moved":6,"user":12,"staged":[],"page":"confirm","island":null,"picks":[],'
    b'"pending":[{"do":"lay","cards":[],"alone":false}],"advice":"You have no cards to lay.",'
    b'"linger":true}'
)
SHOWN_1 = (
    b'{"format":1,"post":{"channel":1,"message":3},"revision":7,"recap_from":5,"recap_to":7,'
    b'"hand_over":3,"pings":1,"last_ping":1767225600.0,"reposts":0,"final":false,'
    b'"outdated":[{"channel":1,"message":2},"**Ana** drew 1 card."]}'
)


def test_a_format_1_draft_keeps_that_it_was_suggested():
    draft = Draft(moved=6, user=12, page="confirm", pending=(Lay(),), linger=True)
    assert Draft.parse(DRAFT_1) == draft.but(suggested=True)
    assert Draft.parse(DRAFT_1.replace(b"You have no cards to lay.", b"")) == draft


def test_a_format_1_recap_loses_its_text_and_so_names_nobody():
    shown = Shown.parse(SHOWN_1)
    assert shown.messages == {MAIN: Posted(post=POST.but(message=3), since=5, revision=7)}
    assert shown.retired == (Retired(key=MAIN, post=POST),)
    scrubbed = VenedigLogic().anonymised_side_record(SHOWN_1, 12)
    assert b"Ana" not in scrubbed
    assert Shown.parse(scrubbed) == shown


def test_a_range_of_the_log_names_nobody_and_so_stays():
    outdated = [POST.model_dump(), {"after": 3, "until": 5}]
    old = json.dumps(json.loads(SHOWN_1) | {"format": 2, "outdated": outdated}).encode()
    kept = Shown.parse(VenedigLogic().anonymised_side_record(old, 12))
    assert kept.retired == (Retired(key=MAIN, post=POST, after=3, until=5),)
    assert VenedigLogic().anonymised_side_record(kept.dump(), 12) == kept.dump()


async def test_format_1_tables_get_the_setup_that_they_began_with(store):
    backup = BytesIO(gzip.decompress((SAMPLE / "store.backup.gz").read_bytes()))
    await store.dump.write(archive.read(backup))
    stored = [(await store.tables.load(one)).snapshot for one in await store.tables.ids()]
    tables = [VenedigTable.parse(raw) for raw in stored if json.loads(raw)["game"] == "venedig"]
    record = Record.model_validate_json((SAMPLE / "record.json").read_bytes())
    assert [table.setup for table in tables if table.finished] == [record.setup]
    assert {(table.started, table.setup is None) for table in tables} == {
        (True, False),
        (False, True),
    }


async def test_an_outdated_message_is_noted_by_its_range_of_the_log(server, monkeypatch):
    notes, tables = [], type(server.services.tables)
    set_side_record = tables.set_side_record

    async def recording(self, table_id, name, note):
        notes.append(note)
        await set_side_record(self, table_id, name, note)

    monkeypatch.setattr(tables, "set_side_record", recording)
    game = await Game.start(server, 2)
    await game.quiet_turn()
    await game.quiet_turn()
    retired = [old for note in notes if isinstance(note, ChannelState) for old in note.retired]
    assert retired
    assert all(old.after < old.until for old in retired)
