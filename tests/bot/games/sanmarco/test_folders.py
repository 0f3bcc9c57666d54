"""A puzzle's cards on one screen, the finale's notes, and what a team jots down."""

from random import Random

import pytest

from bot.games.sanmarco import pinboard
from bot.tables.people.forgetting import forget
from engine.sanmarco import dealing, rules
from engine.sanmarco.case import CATCHWORD, HEADLINE
from tests.bot.games.sanmarco.night import Night


def needed_labels(plan, case, place):
    """From the plan alone: the puzzle's shield cards, and the cards with its pieces."""
    name = case.puzzles[place].name
    own = [card for card in case.shields if card.puzzle == name]
    plain = sum(not card.stray for card in own)
    pieces = plan.steps[place].pieces
    carriers = (getattr(p, "title", case.title) for p in pieces if not isinstance(p, str))
    return {
        *(f"{name} {number + 1}" for number in range(plain)),
        *(f"{card.title or 'A Loose Leaf'} 1" for card in own if card.stray),
        *(f"{title} 1" for title in carriers),
    }


@pytest.mark.parametrize("name", dealing.CASES)
async def test_all_that_a_puzzle_needs_is_on_one_screen_two_taps_from_the_status(
    server, sketches, name
):
    night = await Night.begin(server, case=name)
    case, plan = (await night.state()).case, dealing.CASES[name](Random(f"{name}/test"))
    for place, puzzle in enumerate(case.puzzles):
        has_strays = puzzle.strays or puzzle.needs_story
        if has_strays or any(c.stray for c in case.shields if c.puzzle == puzzle.name):
            for _ in range(puzzle.filing_clue):
                await night.ask_clue(server.ana, puzzle)
        folder = await night.press(server.ana, "Cards", puzzle.name)
        needed = needed_labels(plan, case, place)
        assert needed <= set(folder.alts), puzzle.name
        assert len(folder.alts) <= len(needed) + 1 + puzzle.takes_word, "no card must be buried"
        assert "Next" not in folder.labels
        if puzzle.takes_word:
            assert all(earlier.answer in folder.alts[-1] for earlier in case.puzzles[:-1])
            notebook = await server.press(server.ana, folder, "Notebook")
            assert_notes_lie_beside_answers(notebook.text, case)
        await night.type_answer(server.ana, puzzle)
    assert rules.outcome(await night.state())


@pytest.mark.parametrize("name", ["arsenale", "carnival"])
async def test_strays_can_be_laid_beside_their_puzzle_without_a_clue(server, sketches, name):
    night = await Night.begin(server, case=name)
    case, plan = (await night.state()).case, dealing.CASES[name](Random(f"{name}/test"))
    laid = 0
    for place, puzzle in enumerate(case.puzzles):
        folder = await night.press(server.ana, "Cards", puzzle.name)
        own, labels = folder.alts, [o["label"] for o in folder.menu("Lay other")["options"]]
        titles = {label[:-2] for label in needed_labels(plan, case, place) - set(own)}
        titles = {"The story" if title == case.title else title for title in titles}
        strays = [label for label in labels if label.endswith(tuple(titles))]
        await server.pick(server.ana, folder, "Lay other", *strays)
        assert needed_labels(plan, case, place) <= set(folder.alts), puzzle.name
        assert [o["label"] for o in folder.menu("Lay other")["options"] if o["default"]] == strays
        laid += len(strays)
        await server.pick(server.ana, folder, "Lay other")
        assert folder.alts == own
        await night.type_answer(server.ana, puzzle)
    assert laid >= 5
    assert (await night.state()).penalty == 0


@pytest.mark.pseudo
async def test_cards_laid_beside_a_puzzle_are_in_its_text_and_none_is_private(server):
    night = await Night.begin(server, 2, case="carnival")
    state, view = await night.state(), (await night.table()).view
    folder = await night.press(server.ana, "Cards", (await night.first()).name)
    offered = {int(option["value"]) for option in folder.menu("Lay other")["options"]}
    private = {card.id for card in view.cards if card.private}
    assert private
    assert not private & offered
    await server.pick(server.ana, folder, "Lay other", "📜 The story")
    await server.press(server.ana, folder, "Text")
    assert state.case.story.text[:60] in folder.text


@pytest.mark.pseudo
async def test_a_finale_lays_out_the_first_card_of_every_solved_puzzle(server, sketches):
    night = await Night.begin(server, case="carnival")
    await night.solve(leaving=1)
    *earlier, finale = (await night.state()).case.puzzles
    page = await night.press(server.ana, "Cards", finale.name, "Earlier puzzles")
    assert sorted(page.alts) == sorted(f"{puzzle.name} 1" for puzzle in earlier)
    assert all(f"**{puzzle.answer}** · {puzzle.name}" in page.text for puzzle in earlier)
    for puzzle in (earlier[3], earlier[1]):
        await server.pick(server.ana, page, "Your own order", f"{puzzle.answer} · {puzzle.name}")
    assert page.alts[:2] == [f"{earlier[3].name} 1", f"{earlier[1].name} 1"]
    await server.press(server.ana, page, "Back")
    assert page.alts[:-1] == [f"{finale.name} 1"]


def assert_notes_lie_beside_answers(text, case):
    entries = text.split("✅ ")[1:]
    for puzzle, entry in zip(case.puzzles[:-1], entries, strict=True):
        assert entry.startswith(f"**{puzzle.answer}** · {puzzle.name}")
        cards = [card for card in case.shields if card.puzzle == puzzle.name]
        lines = [line for card in cards for line in card.text.split("\n\n")]
        notes = [line for line in lines if line.startswith((HEADLINE, CATCHWORD))]
        assert all(note in entry for note in notes)
        assert notes or f"{cards[0].shield} shield" in entry


@pytest.mark.pseudo
async def test_a_folder_shows_pictures_and_keeps_their_words_behind_text(server):
    night = await Night.begin(server)
    puzzle = await night.first()
    await night.ask_clue(server.ana, puzzle)
    card = next(c for c in (await night.state()).case.shields if c.puzzle == puzzle.name)
    page = await night.press(server.ana, "Cards", puzzle.name)
    alts = page.alts
    assert card.text not in page.text
    assert card.alt in alts[0]
    assert puzzle.clues[0][:60] in page.text
    await server.press(server.ana, page, "Text")
    assert card.text in page.text
    await server.press(server.ana, page, "Pictures")
    assert page.alts == alts


async def test_solutions_show_their_cards_even_those_never_turned(server, sketches):
    night = await Night.begin(server)
    await night.press(server.ana, "More", "Give up", "Give up")
    page = await server.press(server.ana, night.result, "Solutions")
    case, plan = (await night.state()).case, dealing.CASES["short"](Random("short/test"))
    for place, puzzle in enumerate(case.puzzles):
        await server.pick(server.ana, page, "Go to a puzzle", puzzle.name)
        assert needed_labels(plan, case, place) <= set(page.alts)
        assert puzzle.answer in page.text


async def pin(night, who, puzzle, text):
    form = await night.press(who, "Cards", puzzle.name, "Note")
    return await night.server.submit(who, form, {"note": text})


@pytest.mark.pseudo
async def test_the_status_shows_notes_and_who_is_on_what(server):
    night = await Night.begin(server, 2)
    one, other, *_ = await night.open_puzzles()
    assert "**Ben**: mirror it" in (await pin(night, server.ben, one, " mirror  it")).text
    await night.press(server.ana, "Cards", one.name, "I am on this")
    await night.press(server.ben, "Cards", one.name, "I am on this")
    await server.restart()
    assert f"{one.name}\n-# 🔎 Ana and Ben\n-# 📌 Ben: mirror it" in night.status.text

    await night.press(server.ana, "Cards", other.name, "I am on this")
    await night.press(server.ben, "Cards", one.name, "I am off this")
    await pin(night, server.ben, one, "")
    assert f"{other.name}\n-# 🔎 Ana" in night.status.text
    assert (night.status.text.count("🔎"), night.status.text.count("📌")) == (1, 0)
    await night.answer(server.ben, other)
    assert "🔎" not in night.status.text
    assert (await night.state()).penalty == 0


async def test_a_note_stays_text_is_its_writers_own_and_is_forgotten(server, sketches):
    night = await Night.begin(server, 2)
    puzzle = await night.first()
    slow = await night.press(server.ana, "Cards", puzzle.name, "Note")
    await pin(night, server.ben, puzzle, "@everyone {0} **".ljust(pinboard.LONGEST_NOTE, "*"))
    assert "@everyone" not in night.status.text
    assert "**" not in night.status.text.partition("📌")[2].splitlines()[0]
    both = await server.submit(server.ana, slow, {"note": "my own idea"})
    assert "**Ana**: my own idea" in both.text
    assert "everyone" in both.text.partition("**Ben**: ")[2]

    with server.env.time_context():
        await forget(server.services.tables, server.ben.id)
    assert b"everyone" not in (await night.table()).dump()
