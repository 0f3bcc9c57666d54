import json

import pytest

from bot.tables.channel_state import LOBBY, ChannelState, Post, Posted
from bot.ui.permissions import explain

FORMAT_1 = {
    "format": 1,
    "channel": 7,
    "thread": None,
    "lobby": {"channel": 7, "message": 8},
    "lobby_revision": 2,
    "lobby_reposts": 0,
    "gathered": None,
    "under_way": True,
    "latest": {"channel": 7, "message": 9},
    "trouble": None,
    "bare_ping": None,
    "pictured": 9,
    "pictures": {"a.webp": 10},
}


def stored(**changes):
    return json.dumps(FORMAT_1 | changes, separators=(",", ":")).encode()


def test_format_1_keeps_its_other_fields():
    state = ChannelState.parse(stored())
    kept = FORMAT_1.keys() - {"format", "lobby", "lobby_revision", "lobby_reposts", "latest"}
    assert state.model_dump(include=kept) == {name: FORMAT_1[name] for name in kept}
    assert state.messages[LOBBY] == Posted(post=Post(channel=7, message=8), version="2")
    assert state.latest == Post(channel=7, message=9)


@pytest.mark.parametrize(
    "sentence",
    [
        "Its channel has been deleted.",
        "I lack Attach Files in its channel.",
        "I lack View Channel and Connect in its channel.",
        "I lack View Channel, Send Messages in Threads and Attach Files in its channel.",
        "Discord refuses my messages in its channel (error 50013).",
    ],
)
def test_a_sentence_of_format_1_becomes_facts_that_say_the_same(sentence):
    state = ChannelState.parse(stored(trouble=sentence))
    assert sentence.encode() not in state.dump()
    assert explain(ChannelState.parse(state.dump()).trouble) == sentence
