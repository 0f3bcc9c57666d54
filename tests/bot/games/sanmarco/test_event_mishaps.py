"""An event at which things go wrong: a changed case, a pause, absent players, a false start."""

import pytest

from bot.games.sanmarco.ui import ids
from tests.bot.games.sanmarco import test_event
from tests.bot.games.sanmarco.casefile.making import document, toml
from tests.bot.games.sanmarco.test_event import begin, rooms_of, sign_up
from tests.bot.ui.german import in_both

pytestmark = pytest.mark.usefixtures("sketches")
organiser = test_event.organiser


async def desk(server, organiser, *labels):
    answer = server.latest("Organiser")
    for label in ("Organiser", *labels):
        answer = await server.press(organiser, answer, label)
    return answer


async def test_a_sign_up_follows_its_imported_case_and_can_take_another(server, organiser):
    async def import_case(minutes):
        file = "case.toml", toml(document() | {"minutes": minutes})
        await server.slash(organiser, "sanmarco import", file=file)

    await import_case(30)
    signup = await sign_up(server, organiser, server.people[:4], case="imported")
    await import_case(10)
    assert "10 minutes" in signup.text
    for name, minutes in (("short", 20), (document()["title"], 10)):
        options = await server.press(organiser, signup, "Options")
        await server.press(organiser, await server.press(organiser, options, "Change case"), name)
        assert f"{minutes} minutes" in signup.text


@in_both
async def test_a_pause_is_told_as_the_organisers_and_no_player_is_asked_to_end_it(
    server, organiser
):
    signup = await sign_up(server, organiser, server.people[:4])
    event_id = signup.table_id
    await server.press(organiser, signup, "Start")
    await server.wait(3)
    await desk(server, organiser, "Pause every room")
    room, _ = await rooms_of(server, event_id)
    assert "An organiser has paused" in room.status.text
    await desk(server, organiser, "Resume every room")
    await server.wait(50)
    puzzle = await room.first()
    form = await room.form(room.host, puzzle)
    await desk(server, organiser, "Pause every room")
    for answer in (
        await room.offer(room.host, puzzle),
        await server.submit(room.host, form, {"answer": puzzle.answer}),
    ):
        assert "An organiser has paused" in answer.text
    assert "for an organiser to resume" in (await server.slash(room.host, "games")).text


@in_both
async def test_an_organiser_takes_an_absent_host_out_and_their_cards_pass_on(server, organiser):
    _, (room, _) = await begin(server, organiser, server.people[:4], case="carnival")
    absent, mate = room.team
    refused = await server.pick(organiser, await desk(server, organiser), "Take an", server.fay)
    assert "not joined" in refused.text
    await server.pick(organiser, await desk(server, organiser), "Take an", absent)
    table = await room.table()
    assert (table.host, table.players, table.barred) == (mate.id, (mate.id,), ())
    assert not any(card.face_down for card in table.view_for(mate.id).cards)
    await server.set_in_thread(room.channel, absent.id)  # as a teammate's mention would
    assert "Join on the scoreboard" in (await room.press(absent, "Answer")).text
    await server.press(absent, server.latest("Organiser"), "Join")
    assert absent.id in (await room.table()).players


async def test_nobody_is_barred_from_a_room_and_a_leaver_is_shown_the_way_back(server, organiser):
    _, (room, _) = await begin(server, organiser, server.people[:4])
    host, mate = room.team
    question = await server.pick(host, await room.press(host, "More"), "Remove", mate.name)
    assert question.labels == ["Remove", "Never mind"]
    gone = await room.press(mate, "More", "Leave", "Leave")
    await server.set_in_thread(room.channel, mate.id)
    await server.press(mate, gone, "Join")
    assert mate.id in (await room.table()).players
    await room.press(mate, "More", "Leave", "Leave")
    await room.press(host, "More", "Give up", "Give up")
    assert "You are on team" in (await server.press(mate, server.latest("Organiser"), "Join")).text


async def test_an_event_that_ends_in_its_countdown_spoils_nothing_and_is_no_go(server, organiser):
    signup = await sign_up(server, organiser, server.people[:4])
    event_id = signup.table_id
    await server.press(organiser, signup, "Start")
    await server.wait(3)
    await desk(server, organiser, "Answers")
    await desk(server, organiser, "End the event", "End it")
    await server.wait(10)
    assert "before any card was turned" in server.latest().text
    room, _ = await rooms_of(server, event_id)
    (refused,) = await server.at_once((room.host, room.result, f"{ids.SOLUTIONS}:{room.id}:0"))
    assert "Solutions" not in room.result.labels
    assert "You saw no card" in refused.text
    again = await sign_up(server, organiser, [*server.people[:4], organiser])
    assert "🔁 Ida has played this case" in again.text, "the game master alone"
