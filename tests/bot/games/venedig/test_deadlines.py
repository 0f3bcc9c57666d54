"""Deadlines, and what the players are told when seats change."""

import re
from datetime import UTC, datetime

import pytest

from bot.tables.people import forgetting
from bot.tables.table import DAY, HOUR
from tests.bot.games.venedig.arranging import PALAZZO, position
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.test_absence import more


async def pings_by_hour(server, who, until, step=12):
    hours = []
    for hour in range(step, until + 1, step):
        seen = len(server.env.http_requests)
        await server.skip(step * HOUR)
        hours += [hour] * server.pings(seen).count(who.id)
    return hours


async def log_of(game):
    return (await game.server.press(game.server.eva, game.message, "Log")).text


@pytest.mark.pseudo
async def test_the_lobby_states_the_deadline_and_the_host_changes_it(server):
    lobby = await server.slash(server.ana, "venedig new", pace="async")
    assert "3 days for each move" in lobby.text
    options = await server.press(server.ana, lobby, "Options")
    options = await server.pick(server.ana, options, "Change the deadline", "7 days")
    assert "7 days for each move" in lobby.text
    await server.pick(server.ana, options, "Change the deadline", "No deadline")
    assert "No deadline" in lobby.text
    assert "each move" not in (await server.slash(server.ana, "venedig new")).text
    assert "1 day for each" in (await server.slash(server.ana, "venedig new", deadline=1)).text


@pytest.mark.pseudo
async def test_after_a_last_warning_the_computer_stands_in_until_the_player_returns(server):
    game = await Game.start(server, 2, pace="async")
    absent = game.awaited
    stated = int(re.search(r"Move by <t:(\d+)", game.message.text)[1])
    assert stated == pytest.approx(server.now + 3 * DAY, abs=60)
    assert await pings_by_hour(server, absent, 60) == [12, 36, 60]
    assert "Last warning" in game.message.text
    await server.skip(11 * HOUR)
    await server.restart()
    assert game.awaited == absent
    assert await pings_by_hour(server, absent, 2, step=2) == [2]
    assert f"The deadline passed, so the computer stands in for {absent.name}" in game.message.text
    await server.press(absent, game.message, "Take my seat back")
    assert absent.id in (await game.table()).players


@pytest.mark.parametrize("down_for", [8 * HOUR, 3 * DAY])
async def test_time_in_which_the_bot_was_down_after_the_warning_is_given_back(server, down_for):
    game = await Game.start(server, 2, pace="async", deadline=1)
    absent = game.awaited
    await server.skip(12 * HOUR)
    assert "Last warning" in game.message.text
    await server.skip(3 * HOUR)
    await server.restart(down_for=down_for)
    await server.skip(8 * HOUR)
    assert game.awaited == absent
    stated = int(re.search(r"<t:(\d+)", game.message.text.partition("Last warning")[2])[1])
    assert stated == pytest.approx(server.now + HOUR, abs=60)
    await server.skip(HOUR + 60)
    assert absent.id not in (await game.table()).players


async def test_when_everyone_has_lapsed_the_game_waits_and_says_so(server):
    game = await Game.start(server, 2, pace="async", deadline=1)
    for _ in range(6):
        await server.skip(12 * HOUR)
    table = await game.table()
    assert (table.is_open, table.players, table.position.turn) == (True, (), 2)
    assert "the game waits" in game.message.text
    await server.press(server.ana, game.message, "Take my seat back")
    assert game.awaited == server.ana


async def test_one_steps_out_and_the_other_resigns_so_the_game_waits_and_can_be_claimed(server):
    game = await Game.start(server, 2)
    await more(game, server.ana, "Hand to computer", "Hand it over")
    question = await more(game, server.ben, "Resign")
    assert "the game waits" in question.text
    await server.press(server.ben, question, "Resign")
    assert "the game waits" in game.message.text
    assert "Claim the win" not in (await more(game, server.ben)).labels
    await game.tap(game.message, "Claim the win", "Claim the win", who=server.ana)
    assert "## 🏆 Ana wins" in game.message.text
    assert "1 game, 1 win" in (await server.slash(server.ana, "stats")).text

    with server.env.time_context():
        await forgetting.forget(server.services.tables, server.ben.id)
    assert "2. " not in (await server.slash(server.ana, "stats")).text, "no stale copy is shown"


async def test_the_last_to_resign_is_told_that_the_game_ends_even_after_stepping_out(server):
    game = await Game.start(server, 2, 1, thread=True)
    await more(game, server.ana, "Hand to computer", "Hand it over")
    await more(game, server.ben, "Resign", "Resign")
    question = await more(game, server.ana, "Resign")
    assert "ends without a result" in question.text
    await server.press(server.ana, question, "Resign")
    assert "Resigned: Ana. No person is left" in game.message.text
    assert "is over. It was played in" in server.messages()[0].text


@pytest.mark.parametrize(("deadline", "days"), [(0, 5), (0, 7), (3, 5), (3, 7), (3, 30)])
async def test_someone_who_is_away_is_not_overdue_until_after_their_first_ping(
    server, deadline, days
):
    for person in (server.ana, server.ben):
        await server.slash(person, "settings", away_until=f"in {days} days")
    game = await Game.start(server, 2, pace="async", deadline=deadline)
    absent, rival = await game.seated()
    judge = server.moderator() if deadline else rival
    for wait in ((min(days, 7) - 1) * DAY, DAY + HOUR):
        await server.skip(wait)
        await more(game, rival, "End the game", "End it")
        assert not game.over
        menu = await more(game, judge)
        assert "Let the computer stand in" not in menu.labels
        assert int(re.search(r"can pass on <t:(\d+)", menu.text)[1]) > server.now
    assert absent.id in server.pings()
    await server.skip(12 * HOUR)
    assert "Let the computer stand in" in (await more(game, judge)).labels


@pytest.mark.parametrize("deadline", [0, 3])
async def test_someone_who_goes_away_after_their_ping_is_not_overdue_until_back(server, deadline):
    game = await Game.start(server, 2, pace="async", deadline=deadline)
    absent, rival = await game.seated()
    judge = server.moderator() if deadline else rival
    await server.skip(HOUR)
    await server.slash(absent, "settings", away_until="in 2 days")
    for wait in (DAY, DAY + HOUR):
        await server.skip(wait)
        await more(game, rival, "End the game", "End it")
        assert not game.over
        assert "Let the computer stand in" not in (await more(game, judge)).labels
    await server.skip(12 * HOUR)
    assert "Let the computer stand in" in (await more(game, judge)).labels


async def test_time_away_does_not_hold_up_a_live_game(server):
    game = await Game.start(server, 2, pace="live", deadline=1)
    absent = game.awaited
    await server.slash(absent, "settings", away_until="in 2 days")
    await server.skip(HOUR)
    assert "Let the computer stand in" in (await more(game, server.moderator())).labels


async def test_time_away_that_is_set_in_another_server_stops_a_lapse(server):
    game = await Game.start(server, 2, pace="async", deadline=1)
    absent = game.awaited
    await server.skip(12 * HOUR)
    elsewhere = server.env.create_guild("Elsewhere")
    there = elsewhere.add_member(absent.user)
    await server.slash(
        there, "settings", elsewhere.create_text_channel("x"), away_until="in 3 days"
    )
    await server.skip(12 * HOUR)
    assert game.awaited == absent
    assert "Last warning" not in game.message.text


async def test_those_who_are_asked_are_pinged_once_and_a_resignation_decides_the_vote(server):
    game = await Game.start(server, 3)
    seen = len(server.env.http_requests)
    await more(game, server.ana, "End the game", "End it")
    await more(game, server.ben, "End the game", "End it")
    assert sorted(server.pings(seen)) == [server.ben.id, server.cat.id]
    await more(game, server.cat, "Resign", "Resign")
    assert "ended without a result" in game.message.text


async def test_a_vote_does_not_ping_someone_who_is_away_until_they_are_back(server):
    game = await Game.start(server, 3, pace="async", deadline=0)
    first, _, away = await game.seated()
    await server.slash(away, "settings", away_until="in 2 days")
    await more(game, first, "End the game", "End it")
    assert away.id not in server.pings()
    assert await pings_by_hour(server, away, 72, step=24) == [48]


@pytest.mark.pseudo
async def test_an_offer_is_listed_in_games_and_can_be_declined(server):
    game = await Game.start(server, 3)
    await server.pick(server.ana, await more(game, server.ana), "Offer my seat", server.fay)
    again = await server.pick(server.ben, await more(game, server.ben), "Offer my", server.fay)
    assert "already been offered" in again.text
    listing = await server.slash(server.fay, "games")
    assert "on offer to you" in listing.text
    await server.press(server.fay, listing, "Decline seat")
    assert "Fay declined to take over from Ana" in game.message.text
    assert "Accept seat" not in game.message.labels
    assert "no open table" in (await server.slash(server.fay, "games")).text


async def test_the_log_keeps_who_did_it_and_names_nobody_else_after_forget(server):
    game = await Game.start(server, 3)
    first = game.awaited
    await game.quiet_turn()
    await server.pick(first, await more(game, first), "Offer my seat", server.fay)
    await server.press(server.fay, game.message, "Accept seat")
    assert f"**{first.name}** d" in await log_of(game)
    await game.quiet_turn()
    assert not any("**Fay** d" in message.text for message in server.messages())
    with server.env.time_context():
        await forgetting.forget(server.services.tables, first.id)
    told = await log_of(game)
    assert "**Former player** d" in told
    assert first.name not in told
    assert "**Fay**" not in told


async def test_the_hosts_role_is_credited_only_to_those_who_had_it(server):
    lobby = await server.slash(server.ana, "venedig new")
    for guest in server.people[1:4]:
        await server.press(guest, lobby, "Join")
    game = Game(server, lobby.table_id)
    await game.tap(lobby, "Leave", "Leave", who=server.ana)
    await server.press(server.ben, lobby, "Start")
    assert "role passed" not in game.message.text
    await more(game, server.ben, "Resign", "Resign")
    host = server.person((await game.table()).host)
    await server.pick(host, await more(game, host), "Offer my seat", server.fay)
    await server.press(server.fay, game.message, "Accept seat")
    roles = [line for line in (await log_of(game)).splitlines() if "role passed" in line]
    assert roles[0].endswith(f"passed to {host.name}.")


@pytest.mark.pseudo
@pytest.mark.parametrize("overridden", [False, True])
async def test_place_it_for_me_holds_in_every_game_unless_the_table_overrides_it(
    server, overridden
):
    other = await Game.start(server, 3)
    game = await Game.start(server, 3)
    active, master, _ = await game.seated()
    await more(other, master, "Place it for me", "At once")
    if overridden:
        menu = await more(game, master, "Place it for me")
        await server.at_once((master, menu, f"auto place:{game.id}:None"))
    await game.arrange(position(hand=[PALAZZO], laid={PALAZZO: (1, 1)}, drained=True))
    seen = len(server.env.http_requests)
    await game.tap(await game.open_panel(), "Palazzo", "Lay 1 card")
    assert server.pings(seen) == [(master if overridden else active).id]


@pytest.mark.pseudo
async def test_next_game_opens_the_table_that_has_waited_longest(server):
    games = []
    for _ in range(3):
        games.append(await Game.start(server, 1, 1))
        await server.skip(30)
    panel = await server.press(server.ana, await games[1].quiet_turn(), "Next game")
    assert panel.table_id == games[0].id
    assert "Lay cards" in panel.text


@pytest.mark.pseudo
async def test_remove_asks_first_and_a_bar_can_be_lifted(server):
    lobby = await server.slash(server.ana, "venedig new")
    options = await server.press(server.ana, lobby, "Options")
    for choice in ("Never mind", "Remove", "Remove and bar"):
        if "Ben" not in lobby.text:
            await server.press(server.ben, lobby, "Join")
        options = await server.press(server.ana, lobby, "Options")
        question = await server.pick(server.ana, options, "Remove a player", "Ben")
        options = await server.press(server.ana, question, choice)
        assert ("Ben" in lobby.text) == (choice == "Never mind")
    assert "removed you" in (await server.press(server.ben, lobby, "Join")).text
    await server.press(server.ana, options, "Let them join again")
    await server.press(server.ben, lobby, "Join")
    assert "Ben" in lobby.text


async def test_a_missed_deadline_and_an_offer_are_pinged_once_their_person_is_free(server):
    game = await Game.start(server, 3, pace="async", deadline=1)
    absent, _, last = await game.seated()
    await server.slash(server.fay, "settings", away_until="in 20 hours")
    await server.pick(last, await more(game, last), "Offer my seat", server.fay)
    assert server.fay.id not in server.pings()
    hour = datetime.fromtimestamp(server.now, UTC).hour
    quiet = f"{(hour - 2) % 24:02}:00-{(hour + 4) % 24:02}:00"
    await server.slash(absent, "settings", time_zone="UTC", quiet_hours=quiet)
    assert await pings_by_hour(server, absent, 30, step=6) == [12, 30]
    assert "stands in until you take your seat back" in server.notifications()[-1]
    assert server.pings().count(server.fay.id) == 1


async def test_each_ping_is_copied_to_whoever_asked_for_that_and_only_their_own(server):
    for person in (*server.people[:2], server.fay):
        await server.slash(person, "settings", dm_copy=True)
    game = await Game.start(server, 2, pace="async", deadline=1)
    absent, rival = await game.seated()
    await more(game, absent, "End the game", "End it")
    await server.pick(rival, await more(game, rival), "Offer my seat", server.fay)
    for _ in range(2):
        await server.skip(12 * HOUR)
    copies = [text.splitlines() for text in server.notifications() if "https://" in text]
    assert [wanted.split(": ", 1)[1] for wanted, _link in copies] == [
        "it is your turn",
        "your vote is asked for",
        "will you take over a seat?",
        "last warning: move, or the computer will stand in",
        "it is your turn",
        "the computer stands in until you take your seat back",
    ]
