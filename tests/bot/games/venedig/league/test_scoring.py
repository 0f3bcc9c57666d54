from statistics import mean

import pytest

from bot.games.venedig import absence, moves
from bot.games.venedig.league import scoring
from bot.games.venedig.league.table import League, LeagueFixture, Score
from bot.games.venedig.results import race_of
from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui.messages.table_message import final_places
from bot.tables.table import Person, Refusal, Seat
from engine.venedig.phases import Over

WHERE = {"id": "x", "name": "Rialto", "guild": 1, "channel": 2, "host": 1}


def seats(count):
    return tuple(Seat.of(Person(id=n, name=f"P{n}", username="p")) for n in range(1, count + 1))


def ended_at(*gondolas):
    lobby = VenedigTable(seats=seats(len(gondolas)), must_finish=True, **WHERE)
    table = moves.deal(lobby, "seed", 0)
    return table.but(state=table.position.but(gondolas=gondolas))


def points(table):
    return [score.points for score in scoring.scores_at(table)]


def test_no_table_size_is_worth_more_than_another():
    assert {(row[0], mean(row), row[-1]) for row in scoring.POINTS.values()} == {(7, 4, 1)}


def test_points_go_by_place_and_a_tie_takes_the_higher():
    assert points(ended_at(20, 60, 40)) == [1, 7, 4]
    assert points(ended_at(60, 30, 30, 10)) == [7, 5, 5, 1]


def test_a_seat_that_the_computer_mostly_played_or_that_was_given_up_earns_nothing():
    table = ended_at(60, 50, 40, 30).with_seat(0, decisions=10, computer_decisions=5)
    assert points(table) == [7, 5, 3, 1]
    assert points(table.with_seat(0, computer_decisions=6)) == [0, 7, 5, 3]
    assert scoring.scores_at(table.with_seat(1, left=True))[1] == Score()


def test_ties_go_to_wins_and_then_distance_and_whoever_withdrew_is_last():
    scores = [(7, False, 90), (7, True, 60), (7, True, 61), (7, False, 90), (9, True, 70)]
    fixture = LeagueFixture(
        number=0,
        entrants=(0, 1, 2, 3, 4),
        scores=tuple(Score(points=p, won=w, distance=d) for p, w, d in scores),
    )
    league = League(seats=seats(5), fixtures=(fixture,), **WHERE).with_seat(4, left=True)
    placed = [(one.entrant, one.place) for one in scoring.standings(league)]
    assert placed == [(2, 1), (1, 2), (0, 3), (3, 3), (4, 5)]
    assert [one.entrant for one in scoring.podium(league)] == [2, 1, 0, 3]


def test_a_seat_that_earns_nothing_wins_neither_at_its_table_nor_in_the_stats():
    table = ended_at(60, 50, 40).with_seat(0, decisions=10, computer_decisions=6)
    table = table.but(state=table.position.but(phase=Over(exhausted=None)))
    assert (table.winners, race_of(table).ranks) == ([1], {1: 3, 2: 1, 3: 2})
    assert final_places(table)[-1].endswith("60 · mostly played by the computer")
    assert table.but(must_finish=False).winners == [0]

    table = table.with_seat(1, left=True).with_seat(2, left=True)
    assert (table.winners, race_of(table), points(table)) == ([], None, [0, 0, 0])
    assert "🥇" not in "".join(final_places(table))


def test_a_win_that_would_earn_nothing_cannot_be_claimed():
    table = ended_at(9, 9, 9).with_seat(1, left=True).with_seat(2, left=True)
    assert points(absence.claim_win(table, 1, 0)) == [7, 0, 0]
    table = table.with_seat(0, decisions=1, computer_decisions=1)
    assert absence.claimant(table) is None
    with pytest.raises(Refusal, match="Play on"):
        absence.claim_win(table, 1, 0)


def test_until_the_end_a_seat_that_the_computer_has_mostly_played_keeps_its_place():
    table = ended_at(60, 50, 40).with_seat(0, decisions=1, computer_decisions=1)
    assert "P1" in final_places(table)[0]
