import asyncio

import pytest

from bot.games.sanmarco.drafts import CaseDraft, Drafts, pictures_of
from bot.store.uploads import members_shelf
from engine.sanmarco.questions import Question, Quiz
from tests.bot.cli.test_backup import connected
from tests.servers import redis_server

GUILD, AUTHOR, OTHER = 10**17 + 1, 10**17 + 2, 10**17 + 3
QUIZ = Quiz(title="Forty", questions=(Question(image="hash", answer="Lisbon"),))


@pytest.fixture
async def command(gondolier, monkeypatch, store, shared_redis):
    """Runs a command on a store in which two people have a draft each."""
    for user in (AUTHOR, OTHER):
        await Drafts(store, GUILD, user, 256).add(CaseDraft.of("a", QUIZ), {"hash": b"photo"})

    def command(*arguments, url=shared_redis.url):
        monkeypatch.setenv("REDIS_URL", url)
        return asyncio.to_thread(gondolier, *arguments)

    return command


async def test_a_draft_is_backed_up_and_restored(command):
    await command("backup", "all.backup")
    with redis_server() as spare:
        await command("restore", "all.backup", url=spare.url)
        async with connected(spare.url) as restored:
            assert (await Drafts(restored, GUILD, AUTHOR).get("a")).quiz == QUIZ
            assert await pictures_of(restored, QUIZ) == {"hash": b"photo"}


async def test_drafts_are_forgotten_with_their_author_or_their_server(command, store, shared_redis):
    await command("forget", str(AUTHOR))
    assert list(await store.uploads.sizes(members_shelf(GUILD))) == [f"{OTHER}-a"]
    await command("forget", "--server", str(GUILD))
    assert not shared_redis.client.keys("*{cases}*")


async def test_the_doctor_names_a_damaged_draft(command, store):
    assert "draft" not in (await command("doctor")).out
    shelf = members_shelf(GUILD)
    await store.uploads.put(shelf, f"{AUTHOR}-a", b"{", {}, most_uploads=9, most_bytes=99)
    report = await command("doctor")
    assert str(AUTHOR) in report.out + report.err
