"""How much a night posts, what its result says of each player, and replies that lead on."""

import pytest

from bot.games.sanmarco.progress import Progress
from bot.games.sanmarco.ui.messages import announcer
from bot.store import StoreUnavailable
from bot.tables.jobs.worker import LEASE
from engine.sanmarco import dealing
from tests.bot.games.sanmarco.night import Night

pytestmark = pytest.mark.usefixtures("sketches")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("case", dealing.CASES)
async def test_a_faultless_night_leaves_few_messages(server, case, language):
    night = await Night.lobby(server, 4, case=case, thread=True)
    await server.services.tables.change(
        night.id, type(await night.table()), "language", lambda t, _: t.but(language=language)
    )
    await night.start()
    opening = len(night.messages)
    while (await night.table()).is_open:
        await night.type_answer(night.host, await night.first())
        await server.wait(2)
    assert opening <= 4
    assert len(night.messages) <= 25


async def test_a_solve_is_one_message_with_the_bar_the_book_and_the_new_cards(server):
    night = await Night.begin(server, case="full")
    await night.answer(night.host, await night.first())
    before, turned = len(night.messages), len((await night.state()).table)
    await night.answer(night.host, await night.first())
    book, card = (await night.table()).view.cards[turned:]

    solve = night.messages[-2]
    assert len(night.messages) == before + 1
    assert solve.text.startswith("### ✅ Solved")
    strip, picture = solve.alts
    assert strip.startswith("The ornament points at")
    assert picture.startswith(card.title)
    assert book.text in solve.text
    opened = await server.press(night.host, solve, "Open the book")
    assert opened.private
    assert opened.alts == [f"{book.title} 1"]


async def test_a_book_that_a_puzzle_needs_is_shown_as_a_card(server):
    night = await Night.begin(server, case="full")
    await night.solve(leaving=1)
    view = (await night.table()).view
    needed = {card.title for p in view.puzzles for card in p.folder if card.kind == "book"}
    assert needed
    assert {f"{title} 1" for title in needed} <= {a for m in night.messages for a in m.alts}


@pytest.mark.parametrize(("posted", "left"), [(1, [0, 1, 2, 3]), (3, [2, 3]), (5, [])])
async def test_an_opening_that_was_half_posted_one_by_one_goes_on(
    server, monkeypatch, posted, left
):
    """The story and each of four puzzles used to have a message."""
    night = await Night.lobby(server, case="full")

    def stopped(*_):
        raise StoreUnavailable("the update came here")

    with monkeypatch.context() as patch:
        patch.setattr(announcer, "BulletinWriter", stopped)
        await night.start()
    table = await night.table()
    progress = Progress(revision=table.began - 1, bulletins=posted)
    await server.services.tables.set_side_record(table.id, Progress.NAME, progress)
    await server.wait(LEASE + 20)

    wanted = [f"{c.title} {c.number}" for place in left for c in table.view.puzzles[place].cards]
    assert [alt for message in night.messages for alt in message.alts] == wanted
    assert night.status


async def test_the_result_says_what_each_player_did(server):
    night = await Night.begin(server, 3)
    await night.ask_clue(server.ben, await night.first())
    await server.press(server.ana, night.request, "Agree")
    await night.answer(server.cat, await night.first(), next(await night.bookless_guesses()))
    await night.answer(server.ben, await night.first())
    while (await night.table()).is_open:
        await night.answer(server.ana, await night.first())
    assert (
        "**Ana** answered 3 puzzles.\n**Ben** answered 1 puzzle and fetched 1 clue.\n"
        "**Cat** was there for the team."
    ) in night.result.text


async def test_a_refusal_in_a_pause_offers_to_resume(server):
    night = await Night.begin(server, 2)
    await night.press(server.ana, "Pause")
    refusal = await night.offer(server.ben, await night.first())
    await server.press(server.ben, refusal, "Resume")
    assert (await night.table()).clock.running


async def test_a_slip_in_the_practice_offers_another_try(server):
    night = await Night.lobby(server)
    page = await server.press(server.ana, night.lobby_message, "Practice")
    while "Answer" not in page.labels:
        page = await server.press(server.ana, page, "Next")
    form = await server.press(server.ana, page, "Answer")
    slip = await server.submit(server.ana, form, {"answer": "A"})
    assert "Answer" in (await server.press(server.ana, slip, "Try again")).labels


async def test_a_second_next_case_leads_to_the_open_lobby(server):
    night = await Night.begin(server, 2)
    await night.solve()
    lobby = await server.press(server.ana, night.result, "Next case")
    assert "My tables" in (await server.press(server.ben, night.result, "Next case")).labels
    again = await server.press(server.ana, night.result, "Next case")
    await server.press(server.ana, again, "Start")
    assert (await server.table(lobby.table_id)).started


async def test_a_wish_to_give_up_says_who_can_grant_it_and_how_it_ended(server):
    night = await Night.begin(server, 2)
    await night.press(server.ben, "More", "Give up", "Give up")
    await night.answer(server.ana, await night.first())
    assert night.saying("Ben thought of giving up, but the night went on.")
    await night.press(server.ben, "More", "Give up", "Give up")
    await night.press(server.ana, "More", "Leave", "Leave")
    (notice,) = night.saying("would give up and read")
    assert "of the team together" not in notice.text
    await night.press(server.ben, "More", "Give up", "Give up")
    assert "Ben proposed giving up, and the night ended there." in notice.text
