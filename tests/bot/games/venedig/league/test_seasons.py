"""Seasons that follow each other: sign-ups, divisions, latecomers and slow tables."""

import pytest

from bot.games.venedig.league import divisions, scoring
from bot.games.venedig.league.table import League, LeagueFixture, Score
from bot.games.venedig.ui.league import standings_message, words
from bot.tables.people.forgetting import forget
from bot.tables.table import DAY, Person, Seat
from bot.ui.posting.pings import Ping
from bot.ui.screen import TEXT_LIMIT
from engine.language import speaking
from tests.bot.games.venedig.league.running import Season
from tests.bot.ui.german import in_both

pytestmark = pytest.mark.usefixtures("no_pictures")


async def close_round(running):
    await running.confirm(running.olga, "Organise", "Close the round", "Close without points")


def league_of(users, **fields):
    seats = tuple(Seat.of(Person(id=n, name="x", username="x")) for n in users)
    return League(id="l", name="l", guild=1, channel=1, host=99, seats=seats, **fields)


@in_both
async def test_a_podium_opens_the_next_season_which_starts_in_divisions(server):
    first = await Season.start(server, 13, rounds=1, repeat=True)
    await close_round(first)
    signup = server.latest("Start")
    assert "Season 2" in signup.text
    assert "press Join" in server.notifications()[-1]
    leaver, *stayers = first.players
    with server.env.time_context():
        await forget(server.services.tables, leaver.id)
        assert await server.services.store.tables.holding(b"%d" % leaver.id) == {}
    for person in reversed(stayers):
        await server.press(person, signup, "Join")
    league_id = signup.table_id
    await server.skip(7 * DAY)
    second = await server.table(league_id)
    assert second.divisions == (1,) * 6 + (0,) * 6
    assert all(len({*map(second.division_of, one.entrants)}) == 1 for one in second.fixtures)
    assert "Division 2" in (await server.slash(server.ben, "stats", season="2")).text
    assert "Season 1" in (await server.slash(server.ben, "stats", season="1")).text
    assert first.olga.id not in server.pings()
    assert "2 league seasons" in (await server.slash(server.ben, "stats")).text
    assert "**Division 2**\n🛶 **1C**" in server.latest("My table").text


@in_both
async def test_too_few_end_the_seasons_and_so_does_an_organiser(server):
    await Season.sign_up(server, 3, repeat=True)
    await server.skip(7 * DAY)
    assert "Too few had joined" in server.latest().text
    running = await Season.start(server, 4, rounds=1, repeat=True)
    await running.confirm(running.olga, "Organise", "Stop repeating", "Stop repeating")
    await close_round(running)
    assert not any("Start" in message.labels for message in server.messages())


@in_both
async def test_a_slow_table_holds_nobody_up_and_a_latecomer_joins_the_next_round(server):
    running = await Season.start(server, 4, rounds=2, deadline=7)
    assert "next round" in (await running.confirm(server.eva, "Join")).text
    for _ in range(2):
        await running.play((await running.tables())[0], turns=1)
        await server.skip(5 * DAY)
    slow, new = await running.tables(every_round=True)
    assert slow.is_open
    assert server.eva.id in new.players
    assert (await running.confirm(server.ana, "My table")).text.count("You play in") == 2
    assert "1 table of an earlier round" in running.message.text
    assert "Join" not in running.message.labels


@in_both
async def test_whoever_vanished_is_not_seated_until_they_say_so(server):
    running = await Season.start(server, 4, deadline=1)
    gone = server.person((await running.tables())[0].awaited_user)
    while not (await running.league()).missing:
        await server.skip(DAY / 4)
    await close_round(running)
    assert gone.id not in (await running.tables())[0].players
    assert f"My table · {gone.mention}" in "".join(server.notifications())
    assert "not seated again" in running.message.text
    assert "You are back" in (await running.confirm(gone, "My table")).text
    assert "not seated again" not in running.message.text
    await close_round(running)
    assert gone.id in (await running.tables())[0].players


async def test_two_move_up_and_two_move_down():
    tables = (
        LeagueFixture(number=n, entrants=(n,), scores=(Score(points=20 - n),)) for n in range(12)
    )
    league = league_of(range(1, 13), divisions=(0,) * 6 + (1,) * 6, fixtures=tuple(tables))
    assert [one.place for one in scoring.standings(league)] == [1, 2, 3, 4, 5, 6] * 2
    seeding = divisions.next_seeding(league)
    assert seeding == (1, 2, 3, 4, 7, 8, 5, 6, 9, 10, 11, 12)
    following = divisions.drawn(league_of([50, *range(1, 12)], seeding=seeding))
    assert following.divisions == (1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1)
    assert divisions.drawn(league_of(range(1, 12), seeding=seeding)).divisions == ()

    named = tuple(seat.but(name=f"P{seat.player}") for seat in league.seats)
    over = league.but(seats=named, concluded=True, repeats=True)
    podium = await standings_message.screen(over, "")
    assert podium.says("Moving up: P7 · P8")
    assert podium.says("Moving down: P5 · P6")
    assert podium.says("signed up first")
    moving = [line.split(" · ")[1::4] for line in words.lines(over) if "moves" in line]
    assert [(who, how.split()[-1]) for who, how in moving] == [
        ("P5", "down"),
        ("P6", "down"),
        ("P7", "up"),
        ("P8", "up"),
    ]
    assert "moves" not in "".join(words.lines(over.but(repeats=False)))


@pytest.mark.parametrize("missing", [(0, 1, 2, 3), (6, 7, 8, 9)])
def test_a_division_that_cannot_fill_a_table_plays_with_its_neighbour(missing):
    league = league_of(range(1, 13), divisions=(0,) * 6 + (1,) * 6, missing=missing)
    assert divisions.pools(league) == [list(league.field)]


@pytest.mark.parametrize("missing", [0, 6, 12])
async def test_the_standings_of_sixty_in_divisions_fit_one_message(missing):
    users = [10**18 + n for n in range(60)]
    league = league_of(users, repeats=True, number=12, next_round_at=2e9)
    league = league.but(
        seats=tuple(seat.but(name="_*" * 16) for seat in league.seats),
        divisions=tuple(n // 10 for n in range(60)),
        missing=tuple(range(missing)),
    ).with_fixtures(
        LeagueFixture(round=round_, number=number, entrants=(n, n + 1, n + 2), place=10**18)
        for round_ in (1, 2)
        for number, n in enumerate(range(missing, 60, 3))
    )
    tied = (one.but(scores=(Score(points=7),) * 3) for one in league.fixtures)
    for shown in (league, league.with_fixtures(tied).but(concluded=True)):
        with speaking("de"):
            screen = await standings_message.screen(shown, "Venedig-Liga · Accademia · Saison 12")
        Ping("", [(users, "x" * 110)]).added_to(screen)
        assert screen.to_send()["view"].content_length() <= TEXT_LIMIT
