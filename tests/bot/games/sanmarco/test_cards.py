"""Cards in the channel and in the browser, and what they must not give away."""

import json
import re

import pytest

from bot.games.sanmarco import cases, team
from bot.games.sanmarco.ui import words
from bot.ui.text import length
from engine.sanmarco.case import Book, Case, Puzzle, ShieldCard, Story
from tests.bot.games.sanmarco.night import Night
from tests.bot.ui import limits

HOSTILE = "@everyone <@1> **x** [a](https://b.c) `# ||"


@pytest.fixture
def dealing(monkeypatch):
    """Have every table play the case that this is given."""

    def use(case):
        async def deal(*_):
            return case

        monkeypatch.setattr(cases, "deal", deal)

    return use


def wide_case(puzzles, name, text):
    """A case whose puzzles are all open from the start."""
    answers = [f"{pair}{last}" for pair in ("AA", "BB") for last in "CDEFGHIJKLMNOPQRSTUV"][
        :puzzles
    ]
    names = [f"{number} {name}" for number in range(puzzles)]
    return Case(
        title=name,
        story=Story(text=text, books=("XYZ",)),
        books=(
            Book(initials="XYZ", title=name, text=text, shield="lion"),
            *(Book(initials=answer, title=name) for answer in answers),
        ),
        shields=tuple(ShieldCard(shield="lion", puzzle=name, text=text) for name in names),
        puzzles=tuple(
            Puzzle(name=name, answer=answer, clues=(text,))
            for name, answer in zip(names, answers, strict=True)
        ),
    )


async def test_cards_arrive_by_puzzle_as_pictures_with_their_text_behind_a_button(server):
    night = await Night.begin(server)
    view = (await night.table()).view
    (opening,) = (message for message in night.messages if message.files)
    assert [alt.split()[0] for alt in opening.alts] == ["Story", "Green", *["Shield"] * 3]
    text = await server.press(server.fay, opening, "Text")
    assert text.private
    for puzzle, alt in zip(view.puzzles, opening.alts[2:], strict=True):
        assert puzzle.cards[0].text not in opening.text
        assert puzzle.cards[0].text in text.text
        cards = await server.press(server.fay, opening, "Cards")
        assert (await server.press(server.fay, cards, puzzle.name)).alts[0] == alt


async def test_every_turned_card_is_three_taps_away_and_browsing_changes_nothing(server):
    night = await Night.begin(server, case=None)
    await night.ask_clue(server.ana, await night.first())
    await night.solve(leaving=1)
    before, shown = await night.table(), night.messages

    reached = set()
    for folder in (await night.press(server.ana, "Cards")).labels[:-1]:
        page = await night.press(server.ana, "Cards", folder)
        reached.update(page.alts)
        if "💡" in page.text:
            reached.add(page.text)
        for tab in [b["custom_id"] for b in page.buttons if b["custom_id"].startswith("read")]:
            await server.at_once((server.ana, page, tab))
            assert page.private
            reached.update(page.alts)
    glance = (await night.press(server.ana, "Cards")).alts
    assert len(reached - {*glance}) == len(before.view.cards)
    assert (await night.table(), night.messages) == (before, shown)


async def test_show_everyone_posts_a_card_once_and_a_pause_closes_the_browser(server):
    night = await Night.begin(server, 2)
    name = (await night.first()).name
    assert "Show everyone" not in (await night.press(server.fay, "Cards", name)).labels
    page = await night.press(server.ben, "Cards", name)
    show = (server.ben, page, page.button("Show everyone")["custom_id"])
    await server.at_once(show, show)
    (shown,) = night.saying("**Ben** shows everyone")
    assert shown.files == page.files

    await night.press(server.ana, "Pause")
    await server.wait(team.STILL_SHOWING)
    assert "face down" in (await server.press(server.ben, page, "Show everyone")).text
    await server.press(server.ben, page, "Text")
    assert "face down" in page.text
    assert not page.files
    assert "face down" in (await server.slash(server.ben, "sanmarco cards")).text


async def test_nothing_sent_gives_away_an_answer_an_unturned_card_or_the_seed(server):
    night = await Night.begin(server, 2, case=None, seed=None)
    puzzle = await night.first()
    await night.answer(server.ben, puzzle, next(await night.bookless_guesses()))
    await night.ask_clue(server.ana, puzzle)
    await night.press(server.ana, "Cards", puzzle.name, "Show everyone")
    await night.press(server.ana, "Cards", "Story and books", "The story")
    await night.press(server.ana, "Notebook")
    await server.complete(server.ana, "sanmarco answer", "puzzle")
    (early,) = await server.at_once((server.ana, night.status, f"solutions:{night.id}:0"))
    assert "stay shut" in early.text
    await night.press(server.ana, "More", "Give up", "Give up")
    assert "for the team" in (await server.press(server.fay, night.result, "Solutions")).text

    table = await night.table()
    case, turned = table.state.case, table.view.cards
    # What a turned card prints is no secret, even where chance makes it spell one.
    printed = " ".join(f"{card.title} {card.text} {card.alt}" for card in turned)
    secrets = [
        case.seed,
        *(puzzle.answer for puzzle in case.puzzles),
        *(puzzle.name for puzzle in case.puzzles),
        *(clue[:40] for puzzle in case.puzzles for clue in puzzle.clues),
        *(book.title for book in case.books),
    ]
    bodies = [r.json for r in server.env.http_requests if "commands" not in r.path]
    sent = json.dumps(bodies, ensure_ascii=False)
    leaked = [s for s in secrets if s not in printed and re.search(rf"\b{re.escape(s)}\b", sent)]
    assert leaked == []

    page = await server.press(server.ben, night.result, "Solutions")
    assert page.private
    assert all(secret in page.text for secret in secrets[: 1 + 2 * len(case.puzzles)])
    await server.pick(server.ben, page, "Go to a puzzle", case.puzzles[-1].name)
    assert words.lines(case.puzzles[-1].clues[-1])[0] in page.text


async def test_the_result_holds_no_answer(server):
    night = await Night.begin(server)
    await night.solve()
    result = night.result
    spoiler = f"||{(await night.state()).case.puzzles[-1].answer}||"
    assert spoiler in result.text
    shown = f"{result.text} {result.alts} {result.buttons}".replace(spoiler, "")
    assert [p for p in (await night.state()).case.puzzles if p.answer in shown] == []
    assert result.alts[0].startswith("The night’s timeline")


async def test_names_seeds_and_imported_text_stay_text(server, dealing):
    dealing(wide_case(2, HOSTILE, f"{HOSTILE}\n- item\n> quote"))
    troll = server.member("troll", nick="@everyone **<@1>** ||")
    night = await Night.begin(server, [troll, server.ben], seed=HOSTILE)
    puzzle = await night.first()
    await night.type_answer(troll, puzzle, "<@q*x_z>")
    await night.ask_clue(troll, puzzle)
    await server.press(server.ben, night.request, "Agree")
    await night.press(troll, "Cards", puzzle.name, "Show everyone")
    await night.answer(troll, puzzle)
    await night.press(troll, "Notebook")
    await night.press(troll, "More", "Give up", "Give up")
    await server.press(troll, night.result, "Solutions")

    bodies = [r.json.get("data", r.json) for r in server.env.http_requests if type(r.json) is dict]
    parts = limits.walk([part for body in bodies for part in body.get("components", [])])
    text = "\n".join(part["content"] for part in parts if part["type"] == limits.TEXT)
    assert "everyone" in text
    for active in ("@everyone", "<@1>", "**x**", "[a](", "https://", "||", "\n> ", "\n- "):
        assert active not in text
    assert night.saying("answered **QXZ**")


async def test_forty_long_puzzles_open_at_once_fit_discord_and_all_can_be_reached(server, dealing):
    name, text = "_*" * 55, "*long* " * 60 + "THE END"
    dealing(wide_case(40, name, text))
    crowd = [server.member(f"player{n}", nick="*" * 32) for n in range(20)]
    night = await Night.begin(server, crowd)
    host, last = crowd[0], (await night.open_puzzles())[-1]
    spreads = [message for message in night.messages if message.files]
    assert sum(len(spread.alts) for spread in spreads) == 42
    assert len(spreads) == 5
    assert night.status.text.count("🛡️") == 40
    assert "full" in (await night.press(server.ana, "Join")).text

    async def pick_last(label):
        page = await night.press(host, label)
        label = page.menu("Puzzles (26 to 40)")["options"][-1]["label"]
        return await server.pick(host, page, "Puzzles (26 to 40)", label)

    page = await pick_last("Cards")
    assert "THE END" in (await server.press(host, page, "Text")).text
    await server.press(host, await pick_last("Clue"), "Ask the team")
    await server.press(crowd[1], night.request, "Agree")
    await server.submit(host, await pick_last("Answer"), {"answer": last.answer})
    assert (await night.state()).is_solved(39)

    listed = await server.complete(host, "sanmarco answer", "puzzle", "38")
    await server.slash(host, "sanmarco answer", puzzle=listed[0], answer="BBU")
    assert (await night.state()).is_solved(38)
    await night.press(host, "More", "Give up", "Give up")
    await server.press(host, night.result, "Solutions")


async def test_a_card_too_long_to_draw_is_read_on_several_pages(server, dealing):
    dealing(wide_case(1, "Long", "word " * 1500 + "THE END"))
    night = await Night.begin(server)
    assert night.saying("word word")
    page = await night.press(server.ana, "Cards", "0 Long", "Text")
    read = page.text
    while "Read on" in page.labels:
        read += (await server.press(server.ana, page, "Read on")).text
    assert read.count("word") == 2 * 1500  # the card and its book
    assert "THE END" in read


@pytest.mark.parametrize("text", ["*" * 300, "🦁" * 300, "a\n" * 300, "שלום " * 60, HOSTILE * 9])
@pytest.mark.parametrize("fit", [words.title, words.excerpt])
def test_text_is_cut_to_its_limit_and_never_through_an_escape(fit, text):
    for limit in (10, 33, 100):
        fitted = fit(text, limit)
        assert limit // 2 <= length(fitted) <= limit
        assert "\\…" not in fitted
