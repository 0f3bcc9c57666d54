"""The edits to a table's seats, without Discord."""

import random
from collections import Counter

import pytest

from bot.games.venedig import absence, deadlines, moves, reminders
from bot.games.venedig.logic import VenedigLogic
from bot.games.venedig.seats import END, VenedigSeat
from bot.games.venedig.table import AWAY_LIMIT, WARNING, VenedigEntry, VenedigTable
from bot.tables import motions
from bot.tables.clock_jumps import moved as moved_by
from bot.tables.people import forgetting
from bot.tables.people.preferences import Preferences
from bot.tables.table import DAY, HOUR, Caller, Person, Refusal
from engine.venedig import rules
from engine.venedig.computer import decide

PEOPLE = [Person(id=n, name=f"P{n}", username=f"p{n}") for n in range(1, 8)]
START = 1_000_000.0


def started(people, computers=0, **options):
    seats = (
        *map(VenedigSeat.of, PEOPLE[:people]),
        *[VenedigSeat(name="C", level="easy")] * computers,
    )
    lobby = VenedigTable(
        id="t", name="T", guild=1, channel=1, host=1, seats=seats, pace="async", **options
    )
    return committed(lobby, moves.start(lobby, Caller(person=PEOPLE[0]), "seed", START))


def committed(before, after):
    return after.settled(before, START).but(pending_entry=VenedigEntry())


def caller(table, seat):
    return Caller(person=table.seats[seat].person)


def lapsed(table, now):
    """The table and the time once the awaited player has ignored every ping."""
    table = deadlines.pinged(table, now)
    table = deadlines.pinged(table, now := max(now, table.warning_at))
    now = max(now, table.lapses_at)
    return absence.lapse(table, now), now


def moved(table, now):
    action = decide(rules.view(table.position, table.awaited), "easy", str(table.revision))
    return moves.play(table, table.awaited, table.moved, [action], now)


def anything(table, now, rng):
    who = Caller(person=rng.choice(PEOPLE))
    seat = rng.choice([table.awaited, table.seat_of(who.id) or 0])
    edits = {
        "step out": lambda: absence.hand_over(table, who, seat, None, now),
        "offer": lambda: absence.hand_over(table, who, seat, rng.choice(PEOPLE[4:]).id, now),
        "accept": lambda: absence.accept(table, who.person, now),
        "decline": lambda: absence.decline(table, who.person),
        "withdraw": lambda: absence.withdraw_offer(table, who.id),
        "return": lambda: absence.reclaim(table, who.id, now),
        "resign": lambda: absence.resign(table, who.id, now),
        "vote": lambda: absence.end(table, who, now),
        "play on": lambda: motions.withdraw(table, who.id, END),
        "claim": lambda: absence.claim_win(table, who.id, now),
        "forget": lambda: forgetting.without(VenedigLogic(), table, who.id, now),
        "ping": lambda: deadlines.pinged(table, now) if table.awaited_user else table,
        "lapse": lambda: absence.lapse(table, now),
        "move": lambda: table if table.deserted else moved(table, now),
    }
    weights = {"resign": 0.5, "forget": 0.15, "decline": 0.4, "offer": 3, "accept": 3, "ping": 2}
    (name,) = rng.choices(list(edits), [weights.get(name, 1) for name in edits])
    return name, edits[name]()


def check_it_will_move(table, now):
    if not table.is_open:
        return
    if table.awaited_user is None and table.due() is None:
        assert not table.must_finish
        assert table.members
        assert not table.players
        for user in table.members:
            back = absence.reclaim(table, user, now)
            assert back.awaited_user == user or back.due() is not None
    elif table.awaited_user is None:
        assert table.players or table.must_finish, "computers alone never play a rated game out"
    elif table.deadline and table.due() is None:
        assert reminders.next_ping(table, 99 * bool(table.lapses_at), now, Preferences(), now)
        assert lapsed(table, now)[0].seats[table.awaited].lapsed
    for motion in table.motions:
        assert motion.backers == motions.backers(table, motion) != ()
        assert absence.asked(table, motion), "a vote that nobody is left to answer"
    assert len(set(table.invitees)) == len(table.invitees)
    assert not set(table.invitees) & set(table.members)
    assert table.host in table.players or not table.players


def test_whatever_is_done_to_the_seats_a_table_is_over_or_names_what_will_move_it():
    done = Counter()
    for seed in range(150):
        rng, now = random.Random(seed), START
        deadline = rng.choice([None, DAY, 3 * DAY])
        must_finish = bool(deadline) and rng.random() < 0.3
        table = started(
            rng.randint(2, 4), rng.randint(0, 1), deadline=deadline, must_finish=must_finish
        )
        for _ in range(120):
            now += rng.choice([0, 0, HOUR, DAY])
            try:
                name, edited = anything(table, now, rng)
            except Refusal:
                continue
            done[name] += edited is not table
            table = committed(table, edited)
            check_it_will_move(table, now)
            done["deserted"] += table.deserted
            if not table.is_open:
                assert table.finished or not (must_finish and table.members)
                break
    assert len(+done) == 15, f"some edit was never made: {done}"


def test_no_deadline_runs_before_the_ping_and_none_passes_before_the_warning():
    table = started(2, deadline=DAY)
    assert absence.lapse(table, START + 30 * DAY) is table
    table = deadlines.pinged(table, START + 5 * HOUR)
    assert table.lapses_at == START + 5 * HOUR + DAY
    assert (table.due(), absence.lapse(table, START + 30 * DAY)) == (None, table)
    assert deadlines.pinged(table, START + 9 * DAY).due() == START + 9 * DAY + WARNING


@pytest.mark.parametrize(("away", "counted"), [(2 * DAY, 2 * DAY), (90 * DAY, AWAY_LIMIT)])
def test_time_away_postpones_the_deadline_within_the_limit_and_cancels_a_warning(away, counted):
    table = deadlines.pinged(deadlines.pinged(started(2, deadline=DAY), START), START + WARNING)
    assert table.warned
    table = deadlines.heeding(table, Preferences(away_until=START + away), START + 13 * HOUR)
    assert (table.warned, table.lapses_at) == (False, START + counted + DAY)
    assert deadlines.heeding(table, Preferences(), START + DAY).lapses_at == START + 2 * DAY


def test_setting_the_clock_back_moves_the_deadline_with_it():
    table = deadlines.pinged(deadlines.pinged(started(2, deadline=DAY), START), START + WARNING)
    assert moved_by(table, -HOUR).due() == table.due() - HOUR


def test_a_table_that_must_finish_is_played_out_when_everyone_has_lapsed():
    table, now = started(2, deadline=DAY, must_finish=True), START
    while table.is_open:
        if table.awaited_user:
            table, now = lapsed(table, now)
        assert table.is_due(now)
        table = moved(table, now)
    assert table.finished
    assert [(seat.lapses, seat.computer_share) for seat in table.seats] == [(1, 1.0)] * 2


def test_a_vote_on_a_seat_is_counted_again_when_a_voter_leaves():
    table, now = started(4), START + DAY
    backer, leaver = [s for s in (1, 2, 3) if table.seats[s].player != table.host][:2]
    other = 6 - backer - leaver
    table = absence.hand_over(table, caller(table, backer), 0, None, now)
    table = absence.resign(table, table.seats[leaver].player, now)
    assert table.seats[0].level is None, "one of two is no majority"
    assert absence.hand_over(table, caller(table, other), other, None, now).seats[0].level


@pytest.mark.parametrize("how", ["lapse", "step out"])
def test_an_offer_stands_while_the_computer_plays_the_seat(how):
    table, now, invitee = started(2, deadline=DAY), START + WARNING, PEOPLE[5]
    table = deadlines.pinged(table, START)
    offerer = Caller(person=PEOPLE[6], moderator=True) if how == "lapse" else caller(table, 0)
    table = absence.hand_over(table, offerer, 0, invitee.id, now)
    if how == "lapse":
        table, now = lapsed(table, now)
    else:
        table = absence.hand_over(table, caller(table, 0), 0, None, now)
    assert absence.accept(moved(table, now), invitee, now).seats[0].player == invitee.id
