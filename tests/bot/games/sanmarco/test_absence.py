"""Going on without a player who has gone quiet."""

import pytest

from bot.games.sanmarco.absence import ANSWER_SECONDS, SILENT_MINUTES
from engine.sanmarco import hands
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_private_cards import _masks, secrets  # noqa: F401
from tests.engine.sanmarco.mechanics import CASE, FACES


async def calling(night, who, name):
    await night.server.wait(SILENT_MINUTES * 60 + 60)
    await night.press(who, "Someone missing", f"Call {name}")
    return night.server.latest("I am here")


@pytest.mark.pseudo
async def test_a_silent_hosts_cards_pass_on_after_a_ping_and_they_are_dealt_in_again(server):
    night = await Night.begin(server, 3)
    ana, ben, cat = night.team
    assert "Someone missing?" not in night.status.labels
    since = len(server.env.http_requests)
    call = await calling(night, ben, "Ana")
    assert server.pings(since) == [ana.id]
    assert "still have a moment" in (await server.press(ben, call, "Go on without Ana")).text
    await server.restart()
    await server.wait(ANSWER_SECONDS)
    go_on = call.button("Go on without Ana · 1 min")["custom_id"]
    await server.at_once((ben, call, go_on), (cat, call, go_on))
    state = await night.state()
    assert (state.players, state.present, state.penalty) == ((0, 1, 2), (1, 2), 1)
    assert "until their next move: Ana" in night.status.text
    (passed,) = night.saying("Private cards pass on")
    assert "eyes" in secrets(await server.press(ben, passed, "Read my cards: The Faces"))
    assert not secrets(*night.messages)

    since = len(server.env.http_requests)
    await night.ask_clue(ben, CASE.puzzles[FACES])
    assert server.pings(since) == [cat.id]

    await night.press(ana, "I am back")
    assert "Away" not in night.status.text
    for _ in range(2):
        await server.press(ben, server.latest("Wheel on"), "Wheel on")
    state = await night.state()
    assert hands.held_by(state, 0)
    assert not state.showings[1:]


async def test_an_answer_ends_the_call(server):
    night = await Night.begin(server, 2)
    ana, ben = night.team
    call = await calling(night, ana, "Ben")
    go_on = call.button("Go on without")["custom_id"]
    await server.press(ben, call, "I am here")
    assert night.saying("**Ben** is here")
    assert not night.saying("are you there")
    await server.wait((SILENT_MINUTES + 1) * 60)
    (late,) = await server.at_once((ana, night.status, go_on))
    assert "That call is over" in late.text
    assert not (await night.state()).away


async def test_when_the_last_one_present_leaves_the_cards_go_to_those_away(server):
    night = await Night.begin(server, 2)
    call = await calling(night, server.ana, "Ben")
    await server.wait(ANSWER_SECONDS)
    await server.press(server.ana, call, "Go on without Ben")
    await night.press(server.ana, "More", "Leave", "Leave")
    assert not any(card.face_down for card in (await night.table()).view_for(server.ben.id).cards)
