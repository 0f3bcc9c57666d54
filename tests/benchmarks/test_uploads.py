"""What a game of Venedig uploads, counted from the files in the bot's requests."""

from collections import Counter
from random import Random

import pytest

from tests.bot.games.venedig.playing import Game
from tests.bot.ui.conftest import _same_deals, server  # noqa: F401
from tests.bot.ui.uploads import record_uploads

# ruff: noqa: F811  (the fixture is imported, then asked for by name)


def carried(messages):
    return sum(len(data) for message in messages for data in message.files.values())


@pytest.mark.parametrize("seed", range(3))
async def test_megabytes_of_a_game_of_four(server, monkeypatch, seed):
    uploads, private, rng = record_uploads(monkeypatch), Counter(), Random(seed)
    game = await Game.start(server, 4)
    while not game.over:
        who, seen = game.awaited, len(uploads)
        await game.lively_turn(rng)
        private[who.id] += sum(upload.size for upload in uploads[seen:] if upload.private)
    total = sum(upload.size for upload in uploads)
    public = total - private.total()
    left = max(carried(server.private_messages(who)) for who in await game.seated())
    print(
        f"\nA game of four, {(await game.table()).state.turn} turns: {total / 1e6:.1f} MB"
        f" in {len(uploads)} files, {public / 1e6:.1f} MB of it in the channel."
        f"\nOne player is sent at most {(public + max(private.values())) / 1e6:.1f} MB."
        f" At the end the channel carries {carried(server.messages()) / 1e6:.1f} MB,"
        f" and one player's private messages at most {left / 1e6:.1f} MB."
    )
    assert total <= 15e6
    assert left == 0
