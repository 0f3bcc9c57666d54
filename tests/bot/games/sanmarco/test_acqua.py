from itertools import count, islice, pairwise
from types import SimpleNamespace

import pytest

from bot.games.sanmarco import cases, variety
from bot.games.sanmarco.ui.cards import pictures
from engine.sanmarco import dealing
from engine.sanmarco.deduction.alone import DEDUCTIONS
from engine.sanmarco.deduction.solver import cells_of, mask
from engine.sanmarco.puzzles import conduits
from render.picture import Picture
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_event import organiser, rooms_of, sign_up  # noqa: F401
from tests.bot.ui.uploads import record_uploads
from tests.engine.sanmarco.acqua_night import presses


@pytest.fixture(autouse=True)
def _sketches(monkeypatch):
    def draw(card, image):
        return Picture(repr(card).encode(), "webp", card.title)

    monkeypatch.setattr(pictures, "_drawn", draw)
    monkeypatch.setattr(pictures, "_in_halves", lambda card: [draw(card, None)])


async def begin(server, level, players=1, seed=None):
    night = await Night.lobby(server, players, case="acqua", seed=seed)
    options = await server.press(night.host, night.lobby_message, "Options")
    await server.press(night.host, options, level.capitalize())
    night.lobby_message = server.latest("Start")
    assert f"Level: **{level}**" in night.lobby_message.text
    assert "will not be ranked" not in night.lobby_message.text
    await night.start()
    assert (await night.state()).case.level == level
    return night


async def finish(night):
    for puzzle in (await night.state()).case.puzzles:
        await night.type_answer(night.host, puzzle)


async def test_replays_are_ranked_by_level_unless_the_seed_was_chosen(server):
    for level, seed in (("easy", None), ("easy", None), ("normal", "mine")):
        await finish(await begin(server, level, seed=seed))
    stats = (await server.slash(server.ana, "stats")).text
    easy, normal = stats.split("**acqua · easy**")[1].split("**acqua · normal**")
    assert "🥈" in easy
    assert "Not ranked" not in easy
    assert "Not ranked" in normal
    assert "🥇" not in normal


async def test_a_teams_next_night_is_unlike_its_last(server, monkeypatch):
    seeds = count()
    monkeypatch.setattr(cases, "secrets", SimpleNamespace(token_hex=lambda _: str(next(seeds))))
    nights = []
    for _ in range(2):
        night = await begin(server, "easy", players=2)
        await finish(night)
        state = await night.state()
        case, cards = state.case, (card for card in state.table if state.hand_of(card) == 1)
        traits = {
            *(case.story.figure.emblem, case.story.figure.weather, case.story.text),
            *(case.endings.triumph, case.shields[-1].figure.kind),
            *(book.text for book in case.books[:10]),
            *((case.shields[c.index].puzzle, c.holder) for c in list(cards)[:-1]),
        }
        nights.append((traits, {puzzle.kind for puzzle in case.puzzles[:-1]}))
    for (traits, kinds), (next_traits, next_kinds) in pairwise(nights):
        assert not traits & next_traits
        assert len(kinds | next_kinds) == 10


def test_within_three_nights_no_story_comes_back_and_no_machine_to_its_worker():
    team, seeds = [variety.LastNights()] * 3, map(str, count())
    for _ in range(6):
        seed = variety.least_familiar("acqua", "easy", islice(seeds, variety.CANDIDATES), team)
        night = dealing.outline("acqua", seed, "easy")
        for seat, player in enumerate(team):
            stale = {*player.last, *player.before}
            assert not night.roles(seat, 3) & stale
            assert night.story not in stale
            team[seat] = variety.LastNights(last=tuple(night.traits(seat, 3)), before=player.last)


async def test_whoever_holds_several_cards_is_told_which_one_the_buttons_work(server):
    seeds = map(str, count())
    seed = next(s for s in seeds if dealing.outline("acqua", s, "easy").kinds[0] == conduits.KIND)
    night = await begin(server, "easy", seed=seed)
    panel = await night.press(night.host, "Cards", "The Conduits", "Work the card")
    assert "These buttons work card 1" in panel.text
    panel = await server.press(night.host, panel, "Switch to card 3")
    assert "These buttons work card 3" in panel.text


async def test_the_warnings_speak_of_the_tide_and_nothing_of_a_watchman(server):
    night = await begin(server, "easy")
    for minutes in (30, 10, 5, 1):
        await server.wait(minutes * 60 + 1)
        assert "tide" in night.saying("Penalties are counted in")[-1].text
        assert not night.saying("watchman")
    await finish(night)
    assert "Out of time" in night.result.text
    assert not night.saying("watchman")


async def test_a_night_with_a_bought_answer_is_no_triumph(server):
    night = await begin(server, "easy")
    for _ in range(3):
        await night.ask_clue(night.host, await night.first())
    await finish(night)
    assert "Well done" in night.result.text
    assert "a clue gave you an answer" in night.result.text


async def test_a_team_that_has_played_every_story_is_offered_it(server, monkeypatch):
    for name in set(dealing.CASES) - {"short", "acqua"}:
        monkeypatch.delitem(dealing.CASES, name)
    monkeypatch.setattr(cases, "_built_in", cases._built_in.__wrapped__)
    night = await Night.begin(server)
    await finish(night)
    again = await Night.lobby(server)
    assert "**acqua** is dealt afresh" in server.latest("Switch to it").text
    await server.press(again.host, server.latest("Switch to it"), "Switch to it")
    again.lobby_message = server.latest("Start")
    await again.start()
    await finish(again)
    assert "A triumph" in again.result.text
    await server.press(again.host, again.result, "Next case")
    assert "Case: **acqua**" in server.latest("Start").text


async def test_a_kind_is_explained_on_a_players_first_night_with_it(server):
    for is_first in (True, False):
        night = await begin(server, "easy", seed="same")
        machine, deduction = await night.open_puzzles()
        for _ in range(2):
            panel = await night.press(night.host, "Cards", machine.name, "Work the card")
            assert (machine.intro in panel.text) == is_first
        board = [m for m in night.saying("moves the card") if deduction.name in m.alts][-1]
        assert (deduction.intro in board.text) == is_first
        await finish(night)


@pytest.mark.parametrize("kind", DEDUCTIONS)
async def test_a_press_on_a_stale_board_sets_the_mark_that_its_player_meant(server, kind):
    seeds = map(str, count())
    seed = next(s for s in seeds if dealing.outline("acqua", s, "easy").kinds[1].family == kind)
    night = await begin(server, "easy", players=2, seed=seed)
    ana, ben = night.team
    solution = (await night.state()).device(1).solution
    board = night.saying("moves the card")[-1]
    keys = [board.buttons[cell]["custom_id"] for cell in cells_of(solution)[:2]]
    both = mask(cells_of(solution)[:2])

    await server.at_once(*((who, board, key) for key in keys for who in (ana, ben)))
    marked = (await night.state()).device(1)
    assert (marked.yes, marked.no) == (both, 0)
    ticks = [label for label in night.saying("moves the card")[-1].labels if "✓" in label]
    assert len(ticks) == 2

    board, puzzle = night.saying("moves the card")[-1], (await night.state()).puzzle(1)
    assert "Answer" not in board.labels
    assert "When you have finished" in (await server.press(ana, board, "Text")).text
    state = await night.state()
    for _, key in presses(state.case, puzzle):
        await server.at_once((ana, board, f"{keys[0].rpartition(':')[0]}:{key}"))
    board = night.saying("moves the card")[-1]
    assert ("eels" in (await server.press(ana, board, "Text")).text) == (kind == "hearing")
    await server.submit(ben, await server.press(ben, board, "Answer"), {"answer": puzzle.answer})
    assert (await night.state()).is_solved(1)


async def test_the_water_rises_with_the_clock_and_is_uploaded_only_then(server, monkeypatch):
    night = await begin(server, "easy")
    uploads = record_uploads(monkeypatch)
    await server.wait(8 * 60)
    assert "mark 0 of 5" in night.status.alts[0]
    assert not uploads
    await server.wait(2 * 60)
    assert "mark 1 of 5" in night.status.alts[0]
    (upload,) = uploads
    assert upload.size < 20_000


async def test_every_team_of_an_event_plays_the_organisers_level(server, organiser):  # noqa: F811
    signup = await sign_up(server, organiser, server.people[:4], case="acqua")
    event_id = signup.table_id
    await server.press(organiser, await server.press(organiser, signup, "Options"), "Easy")
    await server.press(organiser, server.latest("Start"), "Start")
    await server.wait(5)
    one, other = [(await room.state()).case for room in await rooms_of(server, event_id)]
    assert (one.level, one) == ("easy", other)
