"""A rival cannot take your game from you."""

import random
import re
from collections import Counter

import pytest

from bot.games.venedig import absence, deadlines, reminders
from bot.games.venedig.logic import VenedigLogic
from bot.games.venedig.results import Race, race_of, standings
from bot.games.venedig.seats import END, VenedigMotion
from bot.games.venedig.table import DEADLINES
from bot.tables import motions
from bot.tables.people import forgetting
from bot.tables.people.preferences import Preferences
from bot.tables.table import DAY, HOUR, MINUTE, Caller, Refusal
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.test_absence import more, others_of
from tests.bot.games.venedig.test_seat_edits import PEOPLE, START, committed, moved, started


async def ratings(server):
    stats = (await server.slash(server.ana, "stats")).text
    return {name: int(n) for name, n in re.findall(r"(\w+) · rating \*\*(\d+)", stats)}


@pytest.mark.parametrize("pace", ["async", "live"])
async def test_before_the_deadline_not_even_the_host_can_hand_on_a_rivals_seat(server, pace):
    game = await Game.start(server, 2, pace=pace, deadline=3)
    absent, host = await others_of(game)
    await server.skip(13 * HOUR)
    seat = (await game.table()).awaited
    for to in (server.fay.id, 0):
        (answer,) = await server.at_once((host, game.message, f"hand over:{game.id}:{seat}:{to}"))
        assert "only a moderator" in answer.text
    assert "hand the seat on" not in game.message.text + (await more(game, host)).text
    assert game.awaited == absent

    moderator = server.moderator()
    await server.pick(moderator, await more(game, moderator), "Offer their seat", server.fay)
    assert "Accept seat" in game.message.labels


@pytest.mark.parametrize(("pace", "wait"), [("live", 200), ("async", 13 * HOUR)])
async def test_before_the_deadline_a_rival_cannot_end_the_game_alone(server, pace, wait):
    game = await Game.start(server, 2, pace=pace, deadline=3)
    absent, rival = await game.seated()
    await server.skip(wait)
    question = await more(game, rival, "End the game")
    await server.press(rival, question, "End it")
    assert not game.over
    assert "overdue" not in question.text
    await more(game, absent, "End the game", "End it")
    assert game.over


@pytest.mark.parametrize("by_moderator", [False, True])
async def test_a_player_for_whom_the_computer_stands_in_early_is_still_asked(server, by_moderator):
    game = await Game.start(server, 2, pace="async")
    absent, rival = await game.seated()
    if by_moderator:
        await server.skip(13 * HOUR)
        await more(game, server.moderator(), "Let the computer")
    else:
        await more(game, absent, "Hand to computer", "Hand it over")
    seen = len(server.env.http_requests)
    await more(game, rival, "End the game", "End it")
    assert not game.over
    assert server.pings(seen) == [absent.id]
    await more(game, absent, "End the game", "End it")
    assert game.over


async def test_once_the_deadline_has_passed_the_others_can_end_the_game(server):
    game = await Game.start(server, 2, pace="async", deadline=1)
    _, rival = await game.seated()
    for _ in range(2):
        await server.skip(12 * HOUR + MINUTE)
    await more(game, rival, "End the game", "End it")
    assert game.over


def test_a_vote_on_a_seat_that_an_earlier_version_stored_is_not_carried():
    table = deadlines.pinged(started(3, deadline=3 * DAY), START)
    absent, backer, leaver = table.players
    table = table.but(motions=(VenedigMotion(what="hand over", seat=0, backers=(backer,)),))
    assert absent in absence.resign(table, leaver, START + DAY).players


async def test_options_keep_a_deadline_and_a_new_one_makes_the_game_async(server):
    lobby = await server.slash(server.ana, "venedig new", pace="live", deadline=7)
    options = await server.press(server.ana, lobby, "Options")
    await server.press(server.ana, options, "Play async")
    assert "7 days for each move" in lobby.text
    await server.press(server.ana, await server.press(server.ana, lobby, "Options"), "Play live")
    assert "each move" not in lobby.text
    await server.pick(server.ana, options, "Change the deadline", "2 days")
    assert "**Async**" in lobby.text


@pytest.mark.pseudo
@pytest.mark.parametrize("to", ["a friend", "the computer"])
async def test_a_game_in_which_others_gave_a_seat_away_is_unrated(server, to):
    game = await Game.start(server, 2)
    loser, rival = await game.seated()
    await server.skip(200)
    if to == "a friend":
        await server.pick(rival, await more(game, rival), "Offer their seat", loser := server.fay)
        await server.press(loser, game.message, "Accept seat")
    else:
        await more(game, rival, "Let the computer")
    await more(game, loser, "Resign", "Resign")
    await game.tap(game.message, "Claim the win", "Claim the win", who=rival)
    assert await ratings(server) == {}
    assert "unrated" in game.message.text


async def test_a_game_stays_rated_if_nobody_took_the_seat_or_its_player_gave_it(server):
    game = await Game.start(server, 2)
    absent, rival = await game.seated()
    await server.skip(200)
    await server.pick(rival, await more(game, rival), "Offer their seat", server.eva)
    await server.press(server.eva, game.message, "Decline seat")
    await server.pick(absent, await more(game, absent), "Offer my seat", server.fay)
    await server.press(server.fay, game.message, "Accept seat")
    await more(game, server.fay, "Resign", "Resign")
    await game.tap(game.message, "Claim the win", "Claim the win", who=rival)
    assert set(await ratings(server)) == {rival.name, "Fay"}


async def test_all_who_resign_share_last_place_with_no_medal_and_no_gain(server):
    game = await Game.start(server, 3, fair_start=True)
    winner, *leavers = await game.seated()
    for leaver in leavers:
        await more(game, leaver, "Resign", "Resign")
    await game.tap(game.message, "Claim the win", "Claim the win", who=winner)
    assert re.findall("[🥇🥈🥉]", game.message.text) == ["🥇"]
    rated = await ratings(server)
    assert rated[leavers[0].name] == rated[leavers[1].name] < 1000 < rated[winner.name]


def test_resigning_beside_stronger_players_gains_nothing():
    table = started(5)
    winner, weak, *strong = table.players
    for leaver in (weak, *strong):
        table = absence.resign(table, leaver, START)
    race = race_of(absence.claim_win(table, winner, START))
    history = [Race(at=0, ranks={user: 1, weak: 2}) for user in (winner, *strong)] * 5

    def rating(races):
        return next(one.rating for one in standings(races) if one.user == weak)

    assert rating([*history, race]) <= rating(history)
    assert rating([*history, race.without(winner)]) == rating(history)
    assert weak not in race.without(weak).forfeited


def _anything_by_a_rival(table, victim, now, rng):
    who = Caller(person=rng.choice([one for one in PEOPLE if one.id != victim]))
    seat = rng.choice([table.awaited, rng.randrange(len(table.seats))])
    edits = {
        "to the computer": lambda: absence.hand_over(table, who, seat, None, now),
        "offer": lambda: absence.hand_over(table, who, seat, rng.choice(PEOPLE).id, now),
        "accept": lambda: absence.accept(table, who.person, now),
        "decline": lambda: absence.decline(table, who.person),
        "withdraw": lambda: absence.withdraw_offer(table, who.id),
        "return": lambda: absence.reclaim(table, who.id, now),
        "resign": lambda: absence.resign(table, who.id, now),
        "vote": lambda: absence.end(table, who, now),
        "play on": lambda: motions.withdraw(table, who.id, END),
        "claim": lambda: absence.claim_win(table, who.id, now),
        "forget": lambda: forgetting.without(VenedigLogic(), table, who.id, now),
    }
    weights = {"resign": 0.2, "forget": 0.1, "offer": 4, "accept": 3, "vote": 2}
    (name,) = rng.choices(list(edits), [weights.get(name, 1) for name in edits])
    return name, edits[name]()


def test_whatever_rivals_do_before_the_deadline_the_waiting_player_keeps_seat_hand_and_game():
    done = Counter()
    for seed in range(200):
        rng, league = random.Random(seed), seed % 5 == 0
        deadline, pace = rng.choice(DEADLINES), rng.choice(["live", "async"])
        table = started(rng.randint(2, 4), rng.randint(0, 1), deadline=deadline, must_finish=league)
        table = table.but(pace=pace)
        while table.awaited_user is None or rng.random() < 0.7:
            table = committed(table, moved(table, START))
        victim, seat, position = table.awaited_user, table.awaited, table.position
        away = rng.choice([0, 0, 2 * DAY, 7 * DAY])
        settings = Preferences(away_until=START + away if away else None)
        if stepped_out := rng.random() < 0.2 and len(table.players) > 1:
            owner = Caller(person=table.seats[seat].person)
            table = absence.hand_over(table, owner, seat, None, START)
        kept, pings, last_ping = table.seats[seat], 0, START
        times = sorted(rng.uniform(START, START + away + deadline) for _ in range(150))
        for now in (START, *times):
            if not stepped_out:
                table = deadlines.heeding(table, settings, now)
                due = reminders.next_ping(table, pings, last_ping, settings, now)
                if due is not None and due <= now:
                    table, pings, last_ping = deadlines.pinged(table, now), pings + 1, now
            try:
                name, edited = _anything_by_a_rival(table, victim, now, rng)
            except Refusal:
                continue
            done[name] += edited is not table
            table = committed(table, absence.lapse(edited, now))
            assert table.is_open, (seed, name)
            assert (table.seats[seat], table.position) == (kept, position), (seed, name)
    assert len(+done) == 10, f"rivals can do all but claim the win: {done}"


async def test_a_missed_deadline_does_not_carry_an_old_vote_to_end(server):
    game = await Game.start(server, 2, deadline=1)
    _, rival = await game.seated()
    await more(game, rival, "End the game", "End it")
    for _ in range(30):
        await server.skip(HOUR)
    table = await game.table()
    assert table.seats[0].lapsed
    assert table.is_open


async def test_a_player_is_told_when_their_seat_has_passed_to_another(server):
    game = await Game.start(server, 2, pace="async", deadline=0)
    absent, _ = await game.seated()
    await server.skip(13 * HOUR)
    moderator = server.moderator()
    await server.pick(moderator, await more(game, moderator), "Offer their", server.fay)
    seen = len(server.env.http_requests)
    await server.press(server.fay, game.message, "Accept seat")
    assert absent.id in server.pings(seen)
    assert "your seat has passed to another player" in server.notifications()[-1]
