"""A first evening: `gondolier run` on a home connection, with a game of each kind at once."""

import asyncio
import json
import re
from collections import Counter

import discord

from engine.venedig.actions import Draw, Lay
from engine.venedig.record import Record
from tests.wire.players import Night, Venedig

# From a panel's small print, the alt text of a hand, and the news of a draw.
HAND_SIGNS = ("Hand: ", "Your cards: ", "You drew")


async def test_both_games_reach_their_results_through_a_resume_and_a_kill(slow_wire):
    wire, ana, ben, cat = slow_wire, slow_wire.ana, slow_wire.ben, slow_wire.cat
    game = Venedig(wire, wire.channel)
    night = Night(wire, wire.guild.create_text_channel("library"))
    first = await wire.run_bot()
    lobby, _ = await asyncio.gather(night.gather(ben, cat), game.start(ana, computers=4))
    await wire.press(ben, lobby, "Start")
    call, form = await asyncio.gather(game.call(), night.form(ben))

    # A click in each game is made while the gateway is down.
    await wire.gateway.drop(0.3)
    panel, verdict = await asyncio.gather(
        game.take_turn(ana, call), wire.submit(ben, form, {"answer": "QXZ"})
    )
    assert "wrong" in verdict.text
    assert wire.gateway.resumed == 1
    assert wire.gateway.replayed >= 2

    # The bot dies with a turn half made, a form open, and a message sent that it has not noted.
    panel = await game.lead_on(ana, panel)
    await wire.until(lambda: night.saying("Wrong"))
    posting = ("POST", f"/channels/{night.thread.id}/messages")
    form = await night.form(cat)
    await wire.quiet()
    unheard = wire.hang(*posting, done=True, when=lambda request: "Solved" in str(request.json))
    await night.solve(cat, form)
    await wire.until(lambda: night.saying("Solved"))
    await first.kill()
    unheard.lift()
    second = await wire.run_bot()

    async def rest_of_the_game():
        await game.finish_turn(ana, panel)
        return await game.play_out(ana)

    winner, ending = await asyncio.gather(rest_of_the_game(), night.play_out(ben))
    (kept,) = (await wire.press(ana, winner, "Record")).files.values()
    await wire.quiet()
    assert await second.stop() == 0

    assert first.errors + second.errors == []
    assert wire.gateway.identified == 2
    assert max(tap.delay for tap in wire.taps) < 3
    assert [r for r in wire.requests if r.status not in (200, 204, 429, None)] == []
    check_venedig(wire, game, winner, kept)
    check_night(wire, night, ending)
    check_no_hand_was_public(wire)


def check_venedig(wire, game, result, kept):
    record = Record.model_validate_json(kept)
    states, seat = list(record.states()), record.names.index("Ana")
    assert states[-1].awaited is None
    assert "🏆" in result.text
    assert [message for message in wire.messages() if message.buttons] == [result]

    hers = [a for state, a in zip(states, record.actions, strict=False) if state.awaited == seat]
    for kind, label in ((Lay, "Lay nothing"), (Draw, "Draw from deck")):
        assert sum(isinstance(action, kind) for action in hers) == game.pressed.count(label) > 0
    # One ping each time that the game came to wait for her. A computer's site in her turn is none.
    waits = [seat in (state.awaited, state.active) for state in states[:-1]]
    hand_overs = sum(
        now and not before for before, now in zip([False, *waits], waits, strict=False)
    )
    assert sum(note.user == wire.ana.id for note in wire.notifications) == hand_overs


def check_night(wire, night, result):
    posts = wire.sent("POST", f"/channels/{night.thread.id}/messages")
    nonces = Counter(request.json["nonce"] for request in posts if request.status == 200)
    assert max(nonces.values()) == 2, "the message that was cut off was sent again"

    pictures = Counter(alt for m in night.messages if m != result for alt in m.alts)
    assert set(pictures.values()) == {1}
    assert len(pictures) == night.pictures_due
    solved = [message.text for message in night.saying("Solved:")]
    assert len(solved) == len(set(solved)) == len(night.case.puzzles)
    assert len(night.saying("Wrong:")) == 1
    assert [message for message in night.messages if "Pause" in message.labels] == []
    played = int(re.search(r"(\d+) min played", result.text)[1])
    assert f"Total: {played + 5} min" in result.text


def check_no_hand_was_public(wire):
    """Every state that any message was ever in, by Discord's own answers."""
    shown = {True: [], False: []}
    for request in wire.requests:
        answer = request.answer if isinstance(request.answer, dict) else {}
        message = answer.get("resource", {}).get("message", answer)
        if "components" in message:
            private = bool(message["flags"] & discord.MessageFlags.ephemeral.flag)
            shown[private].append(json.dumps(message))
    for sign in HAND_SIGNS:
        assert any(sign in message for message in shown[True]), sign
        assert not any(sign in message for message in shown[False]), sign
