"""Restarts, downtime, and an announcer that is cut off."""

from collections import Counter

import pytest

from bot.store import StoreUnavailable
from bot.tables.jobs.worker import LEASE
from bot.tables.tables import Tables
from tests.bot.games.sanmarco.night import Night


def small_books(night):
    buttons = (button for message in night.messages for button in message.buttons)
    return {button["custom_id"] for button in buttons if button["label"] == "Open the book"}


async def test_old_buttons_and_open_forms_work_after_a_restart_in_every_phase(server):
    night = await Night.lobby(server, 2)
    await server.restart()
    await night.start()
    puzzle = await night.first()

    browser = await night.press(server.ben, "Cards")
    offer = await night.offer(server.ana, puzzle)
    await server.restart()
    assert (await server.press(server.ben, browser, puzzle.name)).files
    await server.press(server.ana, offer, "Ask the team")
    await server.restart()
    await server.press(server.ben, night.request, "Agree")
    await night.press(server.ben, "Pause")
    await server.restart()
    await night.press(server.ana, "Resume")
    await night.solve(leaving=1)
    final = await night.first()
    form = await night.form(server.ben, final)
    await server.restart()
    await server.submit(server.ben, form, {"answer": final.answer})
    await server.restart()

    assert "Total: 1 min" in night.result.text
    assert final.answer in (await server.press(server.ana, night.result, "Solutions")).text


async def test_downtime_is_not_charged_nor_does_a_request_pass_in_it(server):
    night = await Night.begin(server, 2)
    await server.wait(130)
    await night.ask_clue(server.ana, await night.first())
    await server.restart(down_for=40 * 60)
    await server.wait(1)

    assert night.saying("I was away for 40 min")
    assert "**2 of 20 min**" in night.status.text
    assert not night.saying("minutes left")
    await server.press(server.ben, night.request, "Not yet")
    await night.solve()
    assert "Total: 2 min" in night.result.text


async def test_a_deleted_status_comes_back(server):
    night = await Night.begin(server)
    with server.env.time_context():
        channel = server.env.bot.get_channel(server.channel.id)
        await channel.get_partial_message(night.status.id).delete()
    await server.wait(61)
    assert "**1 of 20 min**" in night.status.text


async def test_cards_that_discord_refused_arrive_later_and_once(server):
    night = await Night.begin(server)
    await night.solve(leaving=2)
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await night.answer(server.ana, await night.first())
    await server.wait(45)
    shown = Counter(alt for message in night.messages for alt in message.alts)
    assert set(shown.values()) == {1}
    cards = len((await night.state()).table)
    assert len(shown) + len(small_books(night)) == cards + len(night.saying("✅ Solved"))


@pytest.mark.parametrize("notes_survived", range(5))
async def test_an_announcer_cut_off_anywhere_loses_no_card(server, monkeypatch, notes_survived):
    """The one message that it may send twice has one nonce, by which Discord drops the repeat."""
    night = await Night.lobby(server)
    set_side_record, calls = Tables.set_side_record, iter(range(100))

    async def dying(*args):
        if next(calls) == notes_survived:
            raise StoreUnavailable("the process died here")
        await set_side_record(*args)

    monkeypatch.setattr(Tables, "set_side_record", dying)
    await night.start()
    assert next(calls) == notes_survived + 1, "it was not cut off"
    await server.wait(LEASE + 20)

    sent = [r.json for r in server.env.http_requests if r.path.endswith("/messages")]
    kept = {body["nonce"]: str(body["components"]) for body in sent}
    assert len(sent) - len(kept) <= 1
    cards = (await night.table()).view.cards
    pictures = {alt for message in night.messages for alt in message.alts}
    assert len(pictures) + len(small_books(night)) == len(cards)
    assert sum("'Pause'" in message for message in kept.values()) == 1
