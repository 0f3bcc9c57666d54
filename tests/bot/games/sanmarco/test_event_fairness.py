"""An event is won fairly: its case is closed to other tables, and advantages are paid or shown."""

import pytest

from bot.games.sanmarco import cases, imported_cases
from bot.games.sanmarco.casefile.reading import read_upload
from bot.games.sanmarco.event import edits
from bot.tables.people.forgetting import forget
from bot.tables.table import DAY
from bot.ui.game import presenter_of
from engine.sanmarco.clock import CLUE_MINUTES
from tests.bot.games.sanmarco import test_event
from tests.bot.games.sanmarco.casefile.making import document, read, toml
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_event import begin, rooms_of, sign_up
from tests.bot.games.sanmarco.test_event_mishaps import desk
from tests.bot.ui.german import in_both
from tests.engine.sanmarco.mechanics import CASE

pytestmark = pytest.mark.usefixtures("sketches")
organiser = test_event.organiser

TITLE = document()["title"]
CLOSED = "An event has reserved this case"
KNEW = "someone knew the case"
PLAIN = read(toml(document())).case


@pytest.fixture
async def shelved(server, organiser, monkeypatch):
    monkeypatch.setattr(imported_cases, "read_sandboxed", read_upload)
    await import_case(server, organiser)


async def import_case(server, who, **changes):
    await server.slash(who, "sanmarco import", file=("case.toml", toml(document() | changes)))


async def side_lobby(server, who, case=TITLE):
    channel = server.guild.create_text_channel("aside")
    return await Night.lobby(server, [who], channel, case=case, seed=None, thread=False)


async def side_table(server, who, case=TITLE):
    night = await side_lobby(server, who, case)
    await night.start()
    return night


async def give_up(night):
    await night.press(night.host, "More", "Give up", "Give up")


async def follow(server, who, message, *labels):
    for label in labels:
        message = await server.press(who, message, label)
    return message


async def end(server, organiser):
    await desk(server, organiser, "End the event", "End it")
    await server.wait(5)


def marked(podium):
    """The letters of the teams that the podium's text marks. Its picture must agree."""
    lines = [line for line in podium.text.splitlines() if KNEW in line and "**Team" in line]
    letters = [line.partition("**Team ")[2][0] for line in lines]
    assert sorted(letters) == [one for one in "ABC" if f"Team {one}*" in podium.alts[0]]
    return letters


async def letter_of(server, event_id, person):
    return (await server.table(event_id)).team_of(person.id).letter


@pytest.mark.pseudo
async def test_a_racer_cannot_open_the_case_from_the_sign_up_until_the_podium(
    server, organiser, shelved
):
    ana = server.ana
    signup = await sign_up(server, organiser, server.people[:4], case=TITLE)
    assert CLOSED in (await server.slash(ana, "sanmarco new", case=TITLE)).text
    await server.press(organiser, signup, "Start")
    await server.wait(edits.COUNTDOWN + 20)
    await import_case(server, organiser, minutes=44)
    assert CLOSED in (await server.slash(ana, "sanmarco new", case="imported")).text
    assert (
        CLOSED
        in (await follow(server, ana, await server.slash(ana, "sanmarco cases"), "Play")).text
    )
    other = await side_lobby(server, ana, "short")
    chosen = await follow(server, ana, other.lobby_message, "Options", "Change case", TITLE)
    assert CLOSED in chosen.text
    await end(server, organiser)
    assert (await (await side_table(server, ana)).table()).started


async def test_an_earlier_lobby_and_an_earlier_result_lead_nowhere(server, organiser, shelved):
    played = await side_table(server, server.ana)
    await give_up(played)
    result, waiting = played.result, await side_lobby(server, server.ben)
    await sign_up(server, organiser, [], case=TITLE)
    assert CLOSED in (await server.press(server.ben, waiting.lobby_message, "Start")).text
    assert CLOSED in (await server.press(server.cat, result, "Cards")).text
    assert CLOSED in (await follow(server, server.ana, result, "Rematch", "Start")).text


async def test_next_case_passes_over_a_reserved_one(server, organiser, shelved):
    await import_case(server, organiser, minutes=20)  # as long as `short`, and so the nearest
    played = await side_table(server, server.ana, "short")
    await give_up(played)
    await sign_up(server, organiser, [], case=TITLE)
    lobby = await server.press(server.ana, played.result, "Next case")
    assert (await server.table(lobby.table_id)).case != TITLE


@pytest.mark.pseudo
async def test_a_night_under_way_waits_with_its_clock_stopped(server, organiser, shelved):
    ana = server.ana
    night = await side_table(server, ana)
    puzzle = await night.first()
    offer = await night.offer(ana, puzzle)
    signup = await sign_up(server, organiser, [], case=TITLE)
    await server.press(ana, offer, "Turn the clue")
    assert (await night.state()).clues == 0
    assert "once that event is over" in night.status.text
    assert not night.saying("paused the clock")
    assert "Waiting for an event" in (await server.slash(ana, "games")).text
    assert CLOSED in (await night.press(ana, "Resume")).text
    assert CLOSED in (await night.press(server.ben, "Join")).text
    await server.skip(DAY)
    await follow(server, organiser, signup, "Options", "Cancel the sign-up", "Cancel it")
    await night.press(ana, "Resume")
    await night.press(ana, "Pause")
    assert "event" not in night.status.text
    await night.press(ana, "Resume")
    await night.solve()
    assert "Total: 0 min" in night.result.text


async def test_a_team_that_is_reading_the_story_turns_no_card(server, organiser, shelved):
    ana, ben = server.people[:2]
    night = await side_lobby(server, ana)
    await server.press(ben, night.lobby_message, "Join")
    await follow(server, ana, night.lobby_message, "Options", "Read the story first")
    await night.start()
    await night.press(ana, "Ready")
    await sign_up(server, organiser, [], case=TITLE)
    assert CLOSED in (await night.press(ben, "Ready")).text
    assert CLOSED in (await night.press(ana, "Start the clock")).text
    await night.press(ben, "More", "Leave", "Leave")
    assert not (await night.table()).cards_turned


@pytest.mark.parametrize("way", [("Options", "Change case", TITLE), ("Switch to it",)])
async def test_a_sign_up_reserves_only_the_case_that_it_has_now(server, organiser, shelved, way):
    await import_case(server, organiser, minutes=20)
    await give_up(await side_table(server, server.ben, "short"))
    night = await side_table(server, server.ana)
    signup = await sign_up(server, organiser, [server.ben])
    assert (await night.table()).clock.running
    await follow(server, organiser, signup, *way)
    assert not (await night.table()).clock.running
    await follow(server, organiser, signup, "Options", "Change case", "short")
    await night.press(server.ana, "Resume")
    assert (await night.table()).clock.running


async def test_two_events_share_a_built_in_case_but_no_imported_one(server, organiser, shelved):
    await sign_up(server, organiser, [], case=TITLE)
    assert CLOSED in (await server.slash(organiser, "sanmarco event", case=TITLE)).text
    night = await side_table(server, server.ana, "short")
    await sign_up(server, organiser, [])
    second = await sign_up(server, organiser, [])
    assert CLOSED in (await follow(server, organiser, second, "Options", "Change case", TITLE)).text
    assert (await night.table()).clock.running


@pytest.mark.pseudo
async def test_the_podium_marks_a_winner_who_knew_the_case(server, organiser, shelved):
    await give_up(await side_table(server, server.ana))
    event_id, rooms = await begin(server, organiser, server.people[:4], case=TITLE)
    for room in sorted(rooms, key=lambda room: server.ana not in room.team):
        await room.solve()
        await server.wait(5)
    assert marked(server.latest()) == [await letter_of(server, event_id, server.ana)]
    event = await server.table(event_id)
    assert KNEW in presenter_of(server.env.bot, event).result_line(event)


@in_both
async def test_the_podium_marks_a_latecomer_who_knew_it_and_left_again(server, organiser):
    eva = server.eva
    await give_up(await side_table(server, eva, "short"))
    event_id, _ = await begin(server, organiser, server.people[:4])
    await server.press(eva, server.latest("Organiser"), "Join")
    (room,) = [room for room in await rooms_of(server, event_id) if eva in room.team]
    await room.press(eva, "More", "Leave", "Leave")
    await end(server, organiser)
    assert marked(server.latest()) == [await letter_of(server, event_id, eva)]


async def test_the_podium_marks_an_earlier_game_master_but_no_later_go(server, organiser):
    server.people.append(organiser)
    await begin(server, organiser, server.people[:4])
    await desk(server, organiser, "Answers")
    await end(server, organiser)
    server.people += [server.member(f"u{n}") for n in range(3)]
    event_id, rooms = await begin(server, organiser, server.people[-4:])
    (rival,) = [room for room in rooms if organiser not in room.team]
    await give_up(rival)
    await server.wait(5)
    await side_table(server, rival.host, "short")
    await end(server, organiser)
    assert marked(server.latest()) == [await letter_of(server, event_id, organiser)]


async def test_the_podium_marks_the_importer_who_can_still_be_forgotten(
    server, organiser, shelved, shared_redis
):
    server.people.append(organiser)
    event_id, _ = await begin(server, organiser, [organiser, *server.people[:3]], case=TITLE)
    await end(server, organiser)
    assert marked(server.latest()) == [await letter_of(server, event_id, organiser)]
    with server.env.time_context():
        await forget(server.services.tables, organiser.id)
    assert not shared_redis.client.keys("*imports*")


@pytest.fixture
def private_cards(monkeypatch):
    async def deal(*_, **__):
        return CASE

    monkeypatch.setattr(cases, "deal", deal)


@pytest.mark.pseudo
async def test_coming_back_costs_what_showing_the_cards_would(server, organiser, private_cards):
    _, (room, _) = await begin(server, organiser, server.people[:4])
    mate = room.team[1]
    for _ in range(2):  # the second time, there is no card left to pass on
        question = await room.press(mate, "More", "Leave")
        asked = question.text
        await server.press(mate, question, "Leave")
        await server.press(mate, server.latest("Organiser"), "Join")
        assert (await room.state()).penalty == CLUE_MINUTES
    assert "If you come back" in asked
    assert len(room.saying("went to others meanwhile")) == 1
    assert "1 min in penalties" in server.latest("Organiser").text


async def test_staying_away_for_a_deal_is_no_cheaper(server, organiser, monkeypatch):
    """The private cards come with the first answer, so the leaver has none to pass on."""
    masks = [shield.but(hand=n + 1) for n, shield in enumerate([PLAIN.shields[-1]] * 2)]

    async def deal(*_, **__):
        return PLAIN.but(shields=(*PLAIN.shields, *masks))

    monkeypatch.setattr(cases, "deal", deal)
    _, (room, _) = await begin(server, organiser, server.people[:4])
    mate = room.team.pop()
    assert not any(card.private for card in (await room.table()).view.cards)
    await room.press(mate, "More", "Leave", "Leave")
    await room.solve(leaving=1)
    assert (await room.state()).penalty == 0
    await server.press(mate, server.latest("Organiser"), "Join")
    assert (await room.state()).penalty == CLUE_MINUTES


@in_both
async def test_an_organiser_stops_one_team_and_the_others_play_on(server, organiser):
    _, (first, second) = await begin(server, organiser, server.people[:4])
    question = await server.pick(organiser, await desk(server, organiser), "Stop one", "Team B")
    assert (await second.table()).is_open
    yes = question.button("Stop it")["custom_id"]
    (refused,) = await server.at_once((first.host, first.status, yes))
    assert "Only an organiser" in refused.text
    await server.press(organiser, question, "Stop it")
    await server.wait(5)
    assert second.result
    assert "stopped by an organiser" in server.latest("Organiser").text
    await first.solve()
    assert "Place 1: Team A" in server.latest().alts[0]


async def test_solutions_stay_shut_from_the_sign_up_whatever_is_imported(
    server, organiser, shelved
):
    await import_case(server, organiser, endings={"gave_up": "It was LAGOON all along."})
    night = await side_table(server, server.ana)
    await import_case(server, organiser, minutes=44)
    signup = await sign_up(server, organiser, server.people[:4], case=TITLE)
    await give_up(night)
    assert CLOSED in (await server.press(server.ana, night.result, "Solutions")).text
    assert "LAGOON" not in night.result.text
    await server.press(organiser, signup, "Start")
    await server.wait(edits.COUNTDOWN + 20)
    assert CLOSED in (await server.press(server.ana, night.result, "Solutions")).text
