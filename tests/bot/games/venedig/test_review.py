"""Looking back: the review, earlier boards, ratings on the result, and what a game leaves."""

import random
import re

import pytest

from bot.games.venedig import history, moves
from bot.games.venedig.results import Race
from bot.games.venedig.table import VenedigTable
from bot.tables import results
from bot.tables.people import hidden
from engine.venedig import rules
from engine.venedig.computer import decide
from engine.venedig.pieces import Kind
from engine.venedig.sites import free_sites, points
from tests.bot.games.venedig.arranging import position
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.german import in_both
from tests.engine.venedig.positions import with_other_secrets


async def advance(game, rng, decisions=10_000):
    """Sound play on careless sites, in one commit."""

    def edit(table, now):
        for _ in range(decisions):
            state, seat = table.position, table.awaited
            if seat is None:
                break
            level = "random" if state.phase.step == "placing" else "normal"
            action = decide(rules.view(state, seat), level, str(rng.random()))
            table = moves.play(table, seat, table.moved, [action], now)
        return table

    with game.server.env.time_context():
        key = f"test {(await game.table()).revision}"
        await game.server.services.tables.change(game.id, VenedigTable, key, edit)
    await game.server.skip(20)


@in_both
async def test_the_review_has_the_race_the_missed_points_and_every_hand(server):
    game = await Game.start(server, 4)
    dealt = (await game.table()).position.holdings
    await advance(game, random.Random(0))
    table, who = await game.table(), server.ana
    review = await server.press(who, game.message, "Review")
    for seat, space in zip(table.seats, table.position.gondolas, strict=True):
        assert f"{seat.name} {space}:" in review.alts[0]
    marked = re.findall(r"Turn (\d+): at least (\d+) points? instead of (\d+)", review.text)
    assert 1 <= len(marked) <= 3
    assert all(int(sure) > int(scored) for _, sure, scored in marked)

    better = await server.press(who, review, "Show")
    assert re.search(r"1\. .* on [A-E]\d+|wherever", better.text)
    played = await server.press(who, better, "What was played")
    assert f"Turn {marked[0][0]} of {table.position.turn}" in played.text

    first = await game.tap(game.message, "Review", "Step through the game", who=server.fay)
    assert first.private
    assert re.search(f"board after this turn, with .*{table.seats[1].name}.* to play", first.text)
    hands = first.text.partition("Hands as the turn began\n")[2].splitlines()
    for line, held in zip(hands, dealt, strict=True):
        assert {kind for kind in Kind if kind.label in line} == set(held.hand)
    assert "Turn 2 of" in (await server.press(server.fay, first, "Later")).text
    assert "Turn 1 of" in (await server.pick(server.fay, first, "Go to a turn, 1", "Turn 1 ")).text


@pytest.mark.parametrize(("seed", "players"), [(0, 2), (1, 3), (2, 5)])
async def test_no_secret_shows_before_the_game_is_over(server, monkeypatch, seed, players):
    """Whoever looks, each step is the same with other hands, gold and deck."""
    rng, game = random.Random(seed), await Game.start(server, players)
    true_states = history.states

    def other_states(table, record):
        states = true_states(table, record)
        return [with_other_secrets(with_other_secrets(s, 0, rng), 1, rng) for s in states]

    async def seen(who, link):
        (shown,) = await server.at_once((who, game.message, link))
        return shown.text, shown.alts, shown.files

    for _ in range(3):
        await advance(game, rng, rng.randrange(8, 30))
        who, turn = rng.choice(server.people), rng.randint(1, (await game.table()).position.turn)
        true = await seen(who, f"look back:{game.id}:{turn}")
        assert true[2], "it has a board"
        with monkeypatch.context() as patch:
            patch.setattr(history, "states", other_states)
            assert await seen(who, f"look back:{game.id}:{turn}") == true
        for link in (f"review:{game.id}", f"missed:{game.id}:{turn}"):
            assert "once the game has its result" in (await seen(who, link))[0]


async def test_a_game_without_a_result_keeps_its_hands_closed(server):
    game = await Game.start(server, 3)
    await advance(game, random.Random(0), 20)
    assert (await game.tap(game.message, "More", "Earlier boards", "Earlier", who=server.fay)).files
    await game.tap(game.message, "More", "End the game", "End it", who=server.moderator())
    assert "Review" not in game.message.labels
    step = await game.tap(game.message, "Log", "Earlier boards", who=server.ana)
    assert step.files
    assert "Hands" not in step.text


async def test_a_log_that_does_not_play_again_is_still_told(server):
    game = await Game.start(server, 3)
    await game.arrange(position(gondolas=(50, 40, 30)))
    await advance(game, random.Random(0))
    review = await server.press(server.ana, game.message, "Review")
    assert "Head start" in review.alts[0]
    assert "score you more" not in review.text
    step = await server.press(server.ana, review, "Step through the game")
    assert "cannot be rebuilt" in step.text
    assert not step.files


async def test_an_async_game_leaves_no_message_for_each_turn(server):
    game, rng = await Game.start(server, 3, pace="async"), random.Random(0)
    for _ in range(5):
        await advance(game, rng, 6)
    await advance(game, rng)
    assert game.over
    assert len(server.messages()) <= 2


async def test_the_log_says_whose_seat_was_handed_on(server):
    game = await Game.start(server, 2)
    menu = await server.press(server.ana, game.message, "More")
    await server.pick(server.ana, menu, "Offer my seat to…", server.fay)
    await server.press(server.fay, game.message, "Accept seat")
    log = await server.press(server.ben, game.message, "Log")
    assert re.search(r"The seat of . \*\*Ana\*\* was handed on to Fay\.", log.text)


async def test_a_score_stays_on_the_line_of_its_name(server):
    game = await Game.start(server, 2)
    assert "\u00a0**Ana**\u00a00" in game.message.text


async def test_the_result_shows_the_change_that_stats_makes(server):
    before = {"Ana": 1000, "Ben": 1000}
    for seed in range(2):
        game = await Game.start(server, 2)
        await advance(game, random.Random(seed))
        stats = (await server.slash(server.ana, "stats")).text
        after = {who: int(n) for who, n in re.findall(r"\d\. (\w+) · rating \*\*(\d+)", stats)}
        found = re.findall(r"(\w+)\*\*\s\d+ · rating\s(\d+)\s\((.\d+)\)", game.message.text)
        assert {who: (int(now), int(by.replace("−", "-"))) for who, now, by in found} == {
            who: (after[who], after[who] - before[who]) for who in before
        }
        before = after


async def test_a_result_reads_no_earlier_one_and_forgetting_its_winner_moves_no_place(
    server, monkeypatch
):
    game, store = await Game.start(server, 3), server.services.store
    with monkeypatch.context() as patch:
        patch.delattr("bot.tables.results.in_server")
        await advance(game, random.Random(0))
    assert "rating" in game.message.text
    race = await results.of_table(store, server.guild.id, Race, game.id)
    winner = server.person(min(race.ranks, key=race.ranks.get))
    shown = await server.press(winner, await server.slash(winner, "settings"), "My data")
    await game.tap(shown, "Delete my data", "Delete my data", who=winner)
    await server.skip(20)
    assert await results.of_table(store, server.guild.id, Race, game.id) == race.without(winner.id)


@in_both
async def test_a_players_page_has_each_rival_who_is_not_hidden(server):
    game = await Game.start(server, 3)
    await advance(game, random.Random(0))
    table = await game.table()
    first, second, third = (
        server.person(table.seats[table.ranks.index(rank)].person.id) for rank in (1, 2, 3)
    )
    page = await server.press(second, await server.slash(second, "stats"), "My results")
    assert f"{first.name} · 1 game · ahead 0, behind 1" in page.text
    assert f"{third.name} · 1 game · ahead 1, behind 0" in page.text

    with server.env.time_context():
        await hidden.set_hidden(server.services.store, table.guild, third.id, True)
    for shown, listed in ((first, True), (third, False)):
        stats = await server.slash(second, "stats")
        page = await server.pick(second, stats, "Show one player…", shown)
        assert ("rating" in page.text) == listed
        assert third.name not in page.text


async def test_every_turn_is_in_a_menu_and_a_game_against_computers_says_why_it_is_unrated(server):
    game, who = await Game.start(server, 1, computers=3), server.ana
    await advance(game, random.Random(0))
    step = await game.tap(game.message, "Review", "Step through the game", who=who)
    turns = (await game.table()).position.turn
    for turn in range(1, turns + 1):
        menu = step.menu(f"Go to a turn, {(turn - 1) // 25 * 25 + 1} to")
        assert menu["options"][(turn - 1) % 25]["value"] == str(turn)
    label = step.menu("Go to a turn, 26")["options"][0]["label"]
    assert "Turn 26 of" in (await server.pick(who, step, "Go to a turn, 26", label)).text
    assert "unrated, as a rating takes two people" in game.message.text
    page = await server.press(who, await server.slash(who, "stats"), "My results")
    assert "Computers do not count" in page.text


async def test_a_ponte_on_the_wrong_bank_is_shown_as_that(server, monkeypatch):
    def wrong_bank(view, level, seed):
        action = sound(view, "normal", seed)
        if action.do != "place" or view.phase.queue[0].kind is not Kind.PONTE:
            return action
        banks = [s for s in free_sites(view, Kind.PONTE) if s.spaces == action.site.spaces]
        return action.but(site=min(banks, key=lambda site: points(view, Kind.PONTE, site)))

    sound, game = decide, await Game.start(server, 2)
    monkeypatch.setattr(f"{__name__}.decide", wrong_bank)
    await advance(game, random.Random(0))
    shown = []
    for who in await game.seated():
        review = await server.press(who, game.message, "Review")
        for link in [b["custom_id"] for b in review.buttons if b["label"] == "Show"]:
            shown += [page.text for page in await server.at_once((who, game.message, link))]
    assert any("Only the bank differs" in text for text in shown), shown
