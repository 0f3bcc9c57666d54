"""A league as its players and organisers see it."""

import discord
import pytest

from bot.games.venedig.league import pairing
from bot.store import keys
from bot.tables.people.forgetting import forget
from bot.tables.table import DAY, HOUR
from bot.ui.competitions import signup
from tests.bot.games.venedig.league.running import Season, organiser
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.test_absence import more
from tests.bot.store.contents import keys_holding
from tests.bot.ui.german import in_both

blank = pytest.mark.usefixtures("no_pictures")


@pytest.fixture(autouse=True)
def _short_search(monkeypatch):
    monkeypatch.setattr(pairing, "_EFFORT", 2000)


@in_both
async def test_from_the_sign_up_to_the_podium(server):
    season = await Season.sign_up(server, 4, deadline=2)
    olga, ana = season.olga, server.ana
    options = await server.press(olga, season.signup, "Options")
    await server.pick(olga, options, "Change the rounds", "1 round")
    assert "**1 round**" in season.signup.text
    assert "**2 days**" in season.signup.text
    await server.press(olga, season.signup, "Start")

    (table,), (thread,) = await season.tables(), server.channel.threads
    assert (table.pace, table.deadline) == ("async", 2 * DAY)
    assert (table.setup.fair_start, table.green_help, table.must_finish) == (True, False, True)
    assert server.latest("Take turn", thread)
    assert not season.signup.exists
    assert "7/5/3/1" in season.message.text
    assert f"<#{thread.id}>" in season.message.text
    assert f"<#{thread.id}>" in (await season.confirm(ana, "My table")).text
    assert "not playing" in (await season.confirm(server.fay, "My table")).text
    assert "Only an organiser" in (await season.confirm(ana, "Organise")).text

    await season.play(table, turns=30)
    await season.confirm(olga, "Organise", "Close the round", "Close with points")
    (table,) = await season.tables()
    best = table.seats[table.ranks.index(1)].name
    assert f"🥇 **{best}" in season.message.text
    assert len(season.message.alts) == 2
    assert "counted in the league" in server.latest("Log", thread).text
    assert f"**1** · {best} · **7 points** · 1 win" in (await season.confirm(ana, "As text")).text
    (choice,) = await server.complete(ana, "stats", "season")
    posted = await server.slash(ana, "stats", season=choice, post=True)
    assert not posted.private
    assert f"{best} · **7 points**" in posted.text


@blank
async def test_a_player_withdraws_and_comes_back_for_the_next_round(server):
    season = await Season.start(server, 4)
    asked = await season.confirm(server.ana, "Withdraw")
    await server.press(server.ana, asked, "Never mind")
    assert server.ana.id in (await season.tables())[0].players
    gone = await season.confirm(server.ana, "Withdraw", "Withdraw")
    assert server.ana.id not in (await season.tables())[0].members
    await server.press(server.ana, gone, "Come back")
    assert "given up this round’s game" in (await season.confirm(server.ana, "My table")).text
    question = await season.confirm(season.olga, "Organise", "Close the round")
    stale = question.button("Close without points")["custom_id"]
    await server.press(season.olga, question, "Close without points")
    assert "Round 2 of 3" in season.message.text
    assert server.ana.id in (await season.tables())[0].players
    assert not (await season.league()).fixtures[0].scores
    (again,) = await server.at_once((season.olga, question, stale))
    assert "over already" in again.text


@blank
async def test_five_share_a_table_and_the_season_ends_when_too_few_are_left(server):
    season = await Season.start(server, 5)
    assert [len(table.seats) for table in await season.tables()] == [5]
    assert "7/5/4/3/1" in season.message.text
    for person in season.players[:3]:
        await season.confirm(person, "Withdraw", "Withdraw")
    await season.confirm(season.olga, "Organise", "Close the round", "Close with points")
    assert "too few players" in season.message.text
    assert (await season.league()).round == 1


@blank
async def test_an_organiser_closes_one_table_removes_a_player_and_ends_the_league(server):
    season = await Season.start(server, 6)
    olga = season.olga
    question = await server.pick(olga, await season.confirm(olga, "Organise"), "Close a", "1B")
    await server.press(olga, question, "Close without points")
    assert [table.is_open for table in await season.tables()] == [True, False]
    question = await server.pick(olga, await season.confirm(olga, "Organise"), "Remove", server.ben)
    await server.press(olga, question, "Remove")
    assert (await season.confirm(server.ben, "Withdraw")).labels == []
    await season.confirm(olga, "Organise", "End the league", "End the league")
    assert [table.is_open for table in await season.tables()] == [False, False]
    assert "no podium" in season.message.text
    assert await server.services.directory.open_in(server.guild.id) == []


@blank
async def test_pings_spare_whoever_is_away_and_the_organiser_hears_of_a_lapse_later(server):
    season = await Season.sign_up(server, 4, deadline=1)
    await server.slash(season.olga, "settings", away_until="in 36 hours")
    await server.slash(server.ana, "settings", away_until="in 1 hour")
    await server.press(season.olga, season.signup, "Start")
    (begun,) = (text for text in server.notifications() if "round 1 has begun" in text)
    assert [person.mention in begun for person in season.players] == [False, True, True, True]
    for _ in range(5):
        await server.skip(6 * HOUR)
    assert "Missed a deadline" in season.message.text
    assert "host’s role" not in server.latest("Take turn", server.channel.threads[0]).text
    assert season.olga.id not in server.pings()
    await server.skip(7 * HOUR)
    assert season.olga.id in server.pings()
    assert "1× " in (await season.confirm(season.olga, "Organise")).text


@blank
async def test_sixty_with_long_names_fit_and_wait_out_the_limit_on_threads(server, monkeypatch):
    season = await Season.sign_up(server, 60, nick=lambda n: f"{n}" + "*_" * 15)
    assert "full" in (await server.press(server.member("Late"), season.signup, "Join")).text
    assert (await server.press(season.olga, season.signup, "Options")).menu("Remove")
    create = discord.TextChannel.create_thread

    async def ten_at_most(channel, **options):
        if next(allowance, None) is None:
            raise discord.RateLimited(200)
        return await create(channel, **options)

    allowance = iter(range(10))
    monkeypatch.setattr(discord.TextChannel, "create_thread", ten_at_most)
    await server.press(season.olga, season.signup, "Start")
    assert season.message.text.count("<#") == 10
    allowance = iter(range(50))
    await server.skip(300)
    assert (
        len(server.channel.threads) == season.message.text.count("<#") == len(await season.tables())
    )
    assert not [message for message in server.messages() if "Take turn" in message.labels]
    assert (await season.confirm(season.olga, "Organise")).menu("Close a table")


async def test_it_needs_threads_and_room_for_its_tables(server, monkeypatch):
    season = await Season.sign_up(server, 6)
    monkeypatch.setattr(signup, "TABLES_PER_SERVER", 2)
    assert "limit of 2" in (await server.press(season.olga, season.signup, "Start")).text
    server.deny("create_public_threads")
    assert "Create Public" in (await server.press(season.olga, season.signup, "Start")).text
    assert "Create Public" in (await server.slash(organiser(server), "venedig league")).text
    assert not (await season.league()).started


@blank
async def test_the_season_goes_on_after_a_player_and_the_organiser_are_forgotten(
    server, shared_redis
):
    season = await Season.start(server, 4)
    for person in (server.ana, season.olga):
        with server.env.time_context():
            await forget(server.services.tables, person.id)
        await server.skip(20)
        assert not keys_holding(shared_redis.client, person.id, person.name)
    assert "Former player" in season.message.text
    await season.confirm(organiser(server), "Organise", "Close the round", "Close with points")
    assert [len(table.seats) for table in await season.tables()] == [3]


@blank
async def test_a_damaged_table_stops_no_other_and_can_be_closed(server, shared_redis):
    season = await Season.start(server, 6)
    damaged, other = await season.tables()
    shared_redis.client.hset(keys.table(damaged.id).head, "snapshot", b"damaged")
    await season.confirm(season.olga, "Organise", "Close the round", "Close with points")
    assert not (await server.table(other.id)).is_open
    assert "Round 2 of 3" in season.message.text


@blank
async def test_closing_with_points_gives_none_for_the_fair_start_alone(server):
    season = await Season.start(server, 4, rounds=1)
    await season.confirm(season.olga, "Organise", "Close the round", "Close with points")
    assert (await season.league()).fixtures[0].scores == ()


@blank
async def test_a_player_who_has_withdrawn_can_be_removed(server):
    season = await Season.start(server, 4)
    gone = await season.confirm(server.ben, "Withdraw", "Withdraw")
    desk = await season.confirm(season.olga, "Organise")
    question = await server.pick(season.olga, desk, "Remove", server.ben)
    await server.press(season.olga, question, "Remove")
    assert "removed you" in (await server.press(server.ben, gone, "Come back")).text


@blank
async def test_the_last_person_at_a_table_cannot_step_out_and_giving_up_leaves_no_winner(server):
    season = await Season.start(server, 4, rounds=1)
    game = Game(server, (await season.tables())[0].id, *server.channel.threads)
    last, *rivals = await game.seated()
    assert "you earn no points" in (await more(game, last, "Hand to computer")).text
    for rival in rivals:
        await season.confirm(rival, "Withdraw", "Withdraw")
    assert "finish the game at once" in (await more(game, last, "Hand to computer")).text
    await season.confirm(last, "Withdraw", "Withdraw")
    assert (await game.table()).closed == "ended"
    assert "No finished game" in (await server.slash(last, "stats")).text
