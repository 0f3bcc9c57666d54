"""The result, which spoils nothing, and the solutions behind its private button."""

import re
from functools import partial
from itertools import zip_longest
from random import Random

from discord import ButtonStyle

from bot.games.sanmarco import access, cases, deeds
from bot.games.sanmarco.folders import all_folders
from bot.games.sanmarco.table import SanMarcoEntry, SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import faces
from bot.games.sanmarco.ui.choices import Choice, menus
from bot.games.sanmarco.ui.lobby import next_case
from bot.games.sanmarco.ui.writing import links
from bot.tables.tables import Tables
from bot.ui import render_thread
from bot.ui.click import Click
from bot.ui.lobby import rematch_button
from bot.ui.pager import Pager
from bot.ui.routes import custom_id, route
from bot.ui.screen import Button, Screen, button
from bot.ui.text import length, pages
from engine.language import listed, mark, tr, tr_n
from engine.sanmarco import dealing
from engine.sanmarco.cards import Card
from engine.sanmarco.case import Case
from engine.sanmarco.clock import CLUE_MINUTES, WRONG_MINUTES
from engine.sanmarco.outcome import Ending, Outcome, ending_text
from engine.sanmarco.view import Solution
from render.sanmarco.timeline import draw_timeline

# Each ending's emoji and headline.
_HEADLINES: dict[Ending, tuple[str, str]] = {
    "triumph": ("☕", mark("A triumph")),
    "well_done": ("🛶", mark("Well done")),
    "narrow": ("🏮", mark("By a whisker")),
    "caught": ("🔦", mark("Caught by the watchman")),
    "gave_up": ("🏳️", mark("Left for another night")),
}
_STORY = 2400
_SPOILERS = 10
# The characters that the story, the team and what each player did have together.
_TOLD = 3300
# The characters for a page of clues. The rest is for the text of cards that cannot be drawn.
_WORKED = 2700


async def screen(tables: Tables, table: SanMarcoTable, outcome: Outcome) -> Screen:
    marks = [tr("gentle mode")] if table.gentle else []
    if table.chosen_seed is not None:
        marks.append(tr("chosen seed"))
    word = _final_word(table.position.case)
    if outcome.ending == "gave_up" and access.hides_final_word(table):
        outcome = outcome.but(story=word.sub("…", outcome.story))
    hints = f"🎁 {words.free_hints(table.free_hints)}" if table.free_hints else ""
    room = _TOLD - length(words.excerpt(ending_text(outcome), _STORY) + words.team(table))
    done = _deeds(table, await tables.log(table, SanMarcoEntry))
    return (
        ending(outcome, word)
        .picture(await render_thread.draw(draw_timeline, table.view))
        .text(*(done if length("\n".join(done)) <= room else ()))
        .text(hints, *score_lines(outcome))
        .buttons(
            *_onward(table),
            button(tr("Solutions"), solutions(table.id, 0)) if table.cards_turned else None,
            button(tr("Cards"), custom_id(ids.CARDS, table.id)),
        )
        .text("-# " + " · ".join([words.table_name(table), words.team(table), *marks]))
    )


def _deeds(table: SanMarcoTable, log: list[SanMarcoEntry]) -> list[str]:
    """A line for each player, in the order of their seats, so that it ranks nobody."""
    everyone = deeds.by_seat(table.position, log)
    if len(everyone) == 1 or not table.cards_turned:
        return []
    lines = []
    for seat, did in sorted(everyone.items()):
        worked, held = len(did.worked), len(did.held)
        told = (
            did.solved and tr_n("answered {count} puzzle", "answered {count} puzzles", did.solved),
            worked and tr_n("worked {count} card", "worked {count} cards", worked),
            held and tr_n("held {count} private card", "held {count} private cards", held),
            did.clues and tr_n("fetched {count} clue", "fetched {count} clues", did.clues),
        )
        # Translators: follows a player's name, as do "answered 2 puzzles" and the like.
        what = listed([one for one in told if one] or [tr("was there for the team")])
        lines.append(f"**{words.player(table, seat)}** {what}.")
    return lines


def _onward(table: SanMarcoTable) -> list[Button | None]:
    if table.by_invitation:
        back = button(
            tr("Back to the editor"), custom_id(links.BACK, table.id), ButtonStyle.primary
        )
        return [back if table.is_rehearsal else None]
    return [None if table.has_rivals else next_case.next_button(table), rematch_button(table)]


def _final_word(case: Case) -> re.Pattern[str]:
    """The final answer in any accepted spelling, and in capitals or not."""
    final = next((puzzle for puzzle in case.puzzles if puzzle.final), case.puzzles[-1])
    forms = "|".join(map(re.escape, case.accepted(final)))
    return re.compile(rf"\b(?:{forms})\b", re.IGNORECASE if final.takes_word else re.NOFLAG)


def ending(outcome: Outcome, final_word: re.Pattern[str] | None = None) -> Screen:
    story = words.excerpt(ending_text(outcome), _STORY)
    if final_word:
        # An ending may use the final word, and the result must stay safe to share.
        story = final_word.sub(r"||\g<0>||", story, count=_SPOILERS)
    return Screen(colour=words.COLOUR).text(f"## {_headline(outcome)}", story)


def in_brief(outcome: Outcome) -> str:
    return f"{_headline(outcome)} · " + tr("Total: {minutes} min", minutes=outcome.total)


def _headline(outcome: Outcome) -> str:
    if outcome.ending == "caught" and not outcome.has_watchman:
        return "⌛ " + tr("Out of time")
    emoji, headline = _HEADLINES[outcome.ending]
    return f"{emoji} {tr(headline)}"


def score_lines(outcome: Outcome) -> list[str]:
    clues, wrong = outcome.clues, outcome.wrong_answers
    clue_cost = tr_n(
        "{count} clue: +{minutes} min",
        "{count} clues: +{minutes} min",
        clues,
        minutes=clues * CLUE_MINUTES,
    )
    wrong_cost = tr_n(
        "{count} wrong answer: +{minutes} min",
        "{count} wrong answers: +{minutes} min",
        wrong,
        minutes=wrong * WRONG_MINUTES,
    )
    paused = tr("Paused for {duration}, not counted", duration=words.span(outcome.paused))
    return [
        "⏱️ " + tr("{minutes} min played", minutes=words.minutes(outcome.played)),
        f"💡 {clue_cost}" if clues else "💡 " + tr("No clues"),
        f"❌ {wrong_cost}" if wrong else "🎯 " + tr("No wrong answers"),
        f"⏸️ {paused}" if outcome.paused else "",
        "### " + tr("Total: {minutes} min", minutes=outcome.total),
        "-# " + tr("Quick enough for a triumph, but a clue gave you an answer.")
        if outcome.lost_triumph
        else "",
    ]


@route(ids.SOLUTIONS)
async def solutions(click: Click, position: int) -> None:
    table = await click.load(SanMarcoTable)
    await access.require_solutions(click.services, table, click.user)
    folders = all_folders(table.position)
    overview = pages(_answers(table), words.PAGE)
    sheets: list[tuple[tuple[Card, ...], str]] = [((), page) for page in overview]
    contents = []
    for place, solution in enumerate(table.view.solutions):
        contents.append(Choice(len(sheets), solution.name))
        cards, step = folders.get(place, ()), faces.MOST_PICTURES
        pictures = (cards[first : first + step] for first in range(0, len(cards), step))
        worked = pages(_worked(solution), _WORKED)
        sheets += [(shown or (), page or "") for shown, page in zip_longest(pictures, worked)]
    pager = Pager(sheets, position, partial(solutions, table.id))
    forward = tr("Work through them") if pager.number == len(overview) else tr("Next")
    cards, page = pager.items[0]
    click.promise_answer()
    screen = await faces.add_faces(Screen(colour=words.CLUE), click.services.store, cards)
    screen.text(page).buttons(pager.previous(), pager.next(forward, ButtonStyle.primary))
    await click.show(menus(screen, solutions.name, table.id, tr("Go to a puzzle…"), contents))


def _answers(table: SanMarcoTable) -> list[str]:
    view, plan = table.view, dealing.CASES.get(cases.identity(table.case))
    lines = ["### " + tr("The solutions"), *map(_answer, view.solutions)]
    if view.seed and plan:
        if plan(Random(0)).edition == table.position.case.edition:
            hint = tr(
                "Give it to `/sanmarco new` with the same case and language, and another team "
                "gets the same puzzles, until the case has a new edition."
            )
        else:
            hint = tr("The case has a new edition, so this seed may now deal other puzzles.")
        lines.append(f"{words.seed_line(view.seed)}\n-# {hint}")
    return lines


def _answer(solution: Solution) -> str:
    return f"{words.title(solution.name)}: **{words.title(solution.answer)}**"


def _worked(solution: Solution) -> list[str]:
    steps = (line for clue in solution.clues for line in words.lines(f"💡 {clue}"))
    return [f"### {_answer(solution)}", *steps]
