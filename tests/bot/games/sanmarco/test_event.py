"""An event in SimCord: teams, the game master, and what rivals must not see."""

import json
from itertools import chain

import pytest
from discord import Permissions

from bot.games.sanmarco import history
from bot.games.sanmarco.event import edits
from bot.games.sanmarco.event.event import Event
from bot.store import archive, keys
from bot.tables import integrity
from bot.tables.people.forgetting import forget, without
from bot.tables.table import HOUR, Person, Seat, Table
from engine.sanmarco import dealing
from tests.bot.games.sanmarco.casefile.making import document, picture, toml, zipped
from tests.bot.games.sanmarco.night import Night
from tests.bot.ui.german import in_both


@pytest.fixture
def organiser(server):
    role = server.guild.create_role("Events", permissions=Permissions(manage_events=True))
    return server.member("Ida", roles=[role])


async def sign_up(server, organiser, people, **options):
    signup = await server.slash(organiser, "sanmarco event", **{"case": "short"} | options)
    for person in people:
        await server.press(person, signup, "Join")
    return signup


async def rooms_of(server, event_id):
    event, rooms = await server.table(event_id), []
    for team in event.fixtures:
        room = await server.table(event.table_id(team))
        (thread,) = [thread for thread in server.channel.threads if thread.id == team.place]
        known = {person.id: person for person in server.people}
        rooms.append(Night(server, room.id, [known[user] for user in room.players], thread))
    return rooms


async def begin(server, organiser, people, **options):
    signup = await sign_up(server, organiser, people, **options)
    event_id = signup.table_id
    await server.press(organiser, signup, "Start")
    await server.wait(edits.COUNTDOWN + 20)
    return event_id, await rooms_of(server, event_id)


@pytest.mark.parametrize(
    ("players", "asked", "sizes"),
    [(4, None, [2, 2]), (13, None, [5, 4, 4]), (40, None, [4] * 10), (7, 3, [3, 2, 2])],
)
def test_teams_are_drawn_evenly(players, asked, sizes):
    seats = tuple(Seat.of(Person(id=n, name="x", username="x")) for n in range(1, players + 1))
    event = Event(id="e", name="e", guild=1, channel=1, host=9, seats=seats, case="short")
    teams = edits.draw_teams(event.but(team_count=asked), "seed")
    assert [len(team) for team in teams] == sizes
    assert sorted(chain(*teams)) == list(range(players))
    assert teams != edits.draw_teams(event.but(team_count=asked), "another")


async def test_the_sign_up_reminds_and_the_organiser_picks_teams(server, organiser):
    assert "Only an organiser" in (await server.slash(server.ana, "sanmarco event")).text
    signup = await sign_up(server, organiser, server.people[:4], start="in 3h")
    event_id = signup.table_id
    picking = await server.press(
        organiser, await server.press(organiser, signup, "Options"), "Pick teams"
    )
    assert "not joined" in (await server.pick(organiser, picking, "Put a player", server.fay)).text
    for person in server.people[:3]:
        await server.pick(organiser, picking, "Put a player", person)
    await server.skip(2 * HOUR)
    assert server.pings() == [person.id for person in server.people[:4]]
    await server.press(organiser, server.latest("Start"), "Start")
    await server.wait(5)
    assert [room.team for room in await rooms_of(server, event_id)] == [
        server.people[:3],
        [server.dan],
    ]
    assert "All clocks start" in server.latest("Organiser").text
    for room in await rooms_of(server, event_id):
        assert "All clocks start" in room.status.text


@in_both
async def test_a_game_master_runs_a_night_to_its_podium(server, organiser):
    event_id, (first, second) = await begin(server, organiser, server.people[:4])
    board, puzzle = server.latest("Organiser"), await first.first()
    assert (await first.state()).case == (await second.state()).case
    assert "Pause" not in first.status.labels
    assert "Only an organiser" in (await server.press(first.host, board, "Organiser")).text

    wrong = next(await first.bookless_guesses())
    await first.answer(first.host, puzzle, wrong)
    desk = await server.press(organiser, board, "Organiser")
    await server.press(organiser, desk, "Team A")
    assert wrong in desk.text
    assert puzzle.answer in desk.text
    form = await server.press(organiser, desk, "Send a free hint")
    await server.submit(organiser, form, {"hint": "1 + 1"})
    assert len(first.saying("A free hint")) == 1
    assert not second.saying("A free hint")
    assert puzzle.answer in (await server.press(organiser, desk, "Answers")).text
    assert "cannot join" in (await server.press(organiser, board, "Join")).text

    await first.solve()
    assert "1 free hint" in first.result.text
    assert "last team has ended" in (await server.press(first.host, first.result, "Solutions")).text
    assert "team B" in (await server.press(server.eva, board, "Join")).text
    assert server.eva.id in (await second.table()).players
    await server.press(organiser, await server.press(organiser, desk, "Back"), "End the event")
    await server.press(organiser, desk, "End it")

    podium = server.latest()
    assert podium.alts[0].endswith("Place 1: Team A, 5 min. Team B solved nothing.")
    assert "Seed" in (await server.press(first.host, first.result, "Solutions")).text
    assert (await server.table(event_id)).finished
    assert "free hints" in (await server.slash(server.ana, "stats")).text


async def test_an_organiser_who_plays_sees_no_secret_and_no_rival_gets_in(server, organiser):
    server.people.append(organiser)
    event_id, rooms = await begin(server, organiser, [organiser, *server.people[:3]])
    (rival,) = [room for room in rooms if organiser not in room.team]
    board = server.latest("Organiser")
    desk = await server.press(organiser, board, "Organiser")
    assert desk.labels == ["Refresh", "Pause every room", "End the event"]
    pressed = [f"event answers:{event_id}:0", f"event room:{event_id}:0:0"]
    pressed += [f"{route}:{rival.id}" for route in ("cards", "join late", "notebook")]
    for custom_id in pressed:
        (answer,) = await server.at_once((organiser, board, custom_id))
        assert {*answer.labels} <= {"Rules"}, answer
        assert not answer.files
        assert "do not know" not in answer.text
    assert organiser.id not in (await rival.table()).guests


async def test_a_room_whose_thread_is_lost_never_plays_in_the_channel(server, organiser):
    _, (room, _) = await begin(server, organiser, server.people[:4])
    server.env.inject_error(
        "*", f"/channels/{room.channel.id}/messages*", status=404, code=10003, times=None
    )
    await server.wait(150)
    assert not any(message.files or "Clue" in message.labels for message in server.messages())
    assert server.latest("Clue", server.channel.threads[-1]).table_id == room.id


async def test_an_imported_case_outlives_its_removal_a_backup_and_forget(
    server, organiser, shared_redis, tmp_path
):
    case = document()
    case["books"][1] |= {"image": "a.png", "alt": "A patch of colour."}
    upload = zipped({"case.toml": toml(case), "a.png": picture("red")})
    await server.slash(organiser, "sanmarco import", file=("c.zip", upload))
    event_id, rooms = await begin(server, organiser, server.people[:4], case="imported")
    await server.press(
        organiser, await server.press(organiser, server.latest("Organiser"), "Organiser"), "Answers"
    )
    listing = await server.slash(organiser, "sanmarco cases")
    await server.press(
        organiser, await server.pick(organiser, listing, "Remove", case["title"]), "Remove"
    )

    store, gone = server.services.store, [organiser, rooms[0].team.pop()]
    await archive.write(tmp_path / "backup", store.dump.read())
    shared_redis.client.flushall()
    with (tmp_path / "backup").open("rb") as file:
        await store.dump.write(archive.read(file))
    with server.env.time_context():
        for person in gone:
            await forget(server.services.tables, person.id)
        assert await integrity.flaws(server.services.tables) == []
    stored = json.dumps(json.loads((await server.table(event_id)).dump()))
    assert not any(str(person.id) in stored or person.name in stored for person in gone)

    await server.wait(20)
    for room in rooms:
        room.host = room.team[0]
        await room.solve()
        assert any("patch of colour" in alt for message in room.messages for alt in message.alts)
    assert "podium" in server.latest().alts[0]


async def test_a_room_that_forgets_before_its_event_does_not_seat_the_person_again(
    server, organiser
):
    _, (room, _) = await begin(server, organiser, server.people[:4])
    tables, user = server.services.tables, room.team[1].id
    with server.env.time_context():
        await tables.change(
            room.id, Table, "forget", lambda t, now: without(tables.logic_of(t), t, user, now)
        )
        await server.services.sync.run(room.id)
    assert user not in (await room.table()).guests


async def test_a_latecomer_joins_the_team_that_someone_has_left(server, organiser):
    _, (_, second) = await begin(server, organiser, server.people[:4])
    await second.press(second.team[1], "More", "Leave", "Leave")
    assert "team B" in (await server.press(server.eva, server.latest("Organiser"), "Join")).text


async def test_an_event_with_a_damaged_room_can_be_ended_in_its_countdown(
    server, organiser, shared_redis
):
    signup = await sign_up(server, organiser, server.people[:4])
    event_id = signup.table_id
    await server.press(organiser, signup, "Start")
    await server.wait(5)
    damaged, other = await rooms_of(server, event_id)
    shared_redis.client.hset(keys.table(damaged.id).head, "snapshot", b"damaged")
    desk = await server.press(organiser, server.latest("Organiser"), "Organiser")
    await server.press(organiser, await server.press(organiser, desk, "End the event"), "End it")
    await server.wait(5)
    assert (await server.table(event_id)).finished
    assert other.result


async def test_no_other_table_opens_the_solutions_of_an_events_imported_case(server, organiser):
    await server.slash(organiser, "sanmarco import", file=("case.toml", toml(document())))
    aside = await Night.begin(server, case="imported")
    await aside.press(aside.host, "More", "Give up", "Give up")
    result = aside.result
    signup = await sign_up(server, organiser, server.people[:4], case="imported")
    event_id = signup.table_id
    assert "has played this case" in signup.text
    await server.press(organiser, signup, "Start")
    await server.wait(edits.COUNTDOWN + 20)
    assert "An event has reserved" in (await server.press(aside.host, result, "Solutions")).text
    for room in await rooms_of(server, event_id):
        question = await room.press(room.host, "More", "Give up")
        assert "when the last team has ended" in question.text
        await server.press(room.host, question, "Give up")
    assert "The solutions" in (await server.press(aside.host, result, "Solutions")).text


async def test_a_sign_up_offers_a_case_that_is_new_to_all(server, organiser):
    night = await Night.begin(server)
    await night.press(night.host, "More", "Give up", "Give up")
    signup = await sign_up(server, organiser, server.people[:1])
    await server.press(organiser, signup, "Switch to it")
    assert (await server.table(signup.table_id)).case != "short"


async def test_a_game_master_has_no_first_go_left_at_the_case_until_forgotten(server, organiser):
    event_id, rooms = await begin(server, organiser, server.people[:4])
    desk = await server.press(organiser, server.latest("Organiser"), "Organiser")
    await server.press(organiser, desk, "Answers")
    for room in rooms:
        await room.press(room.host, "More", "Give up", "Give up")
    await server.wait(60)
    night = await Night.lobby(server, [organiser])
    assert "has played this case" in night.lobby_message.text
    await night.start()
    await night.solve()
    assert "replay" in (await server.slash(server.ana, "stats")).text
    with server.env.time_context():
        await forget(server.services.tables, organiser.id)
        users = [person.id for person in (organiser, *server.people)]
        known = await history.played_by(server.services.store, server.guild.id, users)
    played = {user: set(entry.goes) for user, entry in known.items()}
    assert played == {person.id: {"short"} for person in server.people[:4]}
    for table_id in (event_id, *(room.id for room in rooms)):
        assert str(organiser.id).encode() not in (await server.table(table_id)).dump()


async def test_a_game_master_who_knows_the_case_unranks_no_team(server, organiser):
    known = await Night.begin(server, [organiser])
    await known.press(organiser, "More", "Give up", "Give up")
    _, rooms = await begin(server, organiser, server.people[:4])
    desk = await server.press(organiser, server.latest("Organiser"), "Organiser")
    await server.press(organiser, desk, "Answers")
    for room in rooms:
        await room.solve()
    stats = (await server.slash(server.ana, "stats")).text
    assert "🥈" in stats
    assert "Not ranked" not in stats


async def test_an_events_options_show_the_start_time_back(server, organiser):
    signup = await sign_up(server, organiser, [], start="in 3h")
    starts_at = int((await server.table(signup.table_id)).starts_at)
    assert f"<t:{starts_at}:F>" in (await server.press(organiser, signup, "Options")).text


async def test_forty_people_with_the_longest_names_fit_the_scoreboard_and_podium(server, organiser):
    server.people += [server.member(f"u{n}", nick=f"{n:02}" + "_*" * 15) for n in range(40)]
    event_id, rooms = await begin(server, organiser, server.people[-40:])
    assert [len(room.team) for room in rooms] == [4] * 10
    desk = await server.press(organiser, server.latest("Organiser"), "Organiser")
    assert "Team J" in desk.labels
    await server.press(organiser, await server.press(organiser, desk, "End the event"), "End it")
    await server.wait(5)
    assert (await server.table(event_id)).finished
    assert server.latest().alts[0].startswith("Each team’s timeline. Team A solved nothing.")
    assert server.latest().alts[0].count("solved nothing") == 10


async def test_the_practice_of_a_sign_up_ends_and_leads_on(server, organiser):
    signup = await sign_up(server, organiser, [])
    page = await server.press(server.fay, signup, "Practice")
    for label in ("Next", "Next"):
        await server.press(server.fay, page, label)
    answer = dealing.practice(f"{signup.table_id}/{server.fay.id}").puzzles[0].answer
    await server.submit(
        server.fay, await server.press(server.fay, page, "Answer"), {"answer": answer}
    )
    assert "That is right" in page.text
    await server.press(server.fay, page, "Join")
    assert (await server.table(signup.table_id)).players == (server.fay.id,)
