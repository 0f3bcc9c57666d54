"""What an author sees: their drafts, a whole case, and one question."""

import asyncio
import math

from discord import ButtonStyle

from bot.games.sanmarco import drafts, private_nights
from bot.games.sanmarco.casefile import limits, short_form
from bot.games.sanmarco.casefile.flaws import BadCase, quoted
from bot.games.sanmarco.drafts import CaseDraft
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.cards import faces
from bot.games.sanmarco.ui.writing import authors, links
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.routes import MENU, custom_id, route
from bot.ui.screen import SELECT_LIMIT, Button, Screen, button, danger
from bot.ui.text import plain
from engine.language import tr, tr_n
from engine.sanmarco import questions, rules
from engine.sanmarco.cards import Card, story_card
from engine.sanmarco.case import Case
from engine.sanmarco.clock import CLUE_MINUTES, WRONG_MINUTES
from engine.sanmarco.questions import DEALABLE, Dealable, Question, Quiz
from engine.sanmarco.state import Setup

# The characters for the list of questions, for a question's answers, and for its clues.
_LIST, _ANSWERS, _CLUES = 2000, 300, 1200
_MOST_FAULTS = 3


def link(
    label: str, name: str, *args: object, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return button(label, custom_id(name, "", *args), style)


def saved() -> str:
    return "-# ✅ " + tr("Saved. Only you see this draft.")


def about(quiz: Quiz) -> str:
    return " · ".join(
        (
            tr_n("{count} puzzle", "{count} puzzles", len(quiz.questions)),
            tr_n("{count} minute", "{count} minutes", quiz.minutes),
        )
    )


@route(links.HOME)
async def home(click: Click) -> None:
    await show_home(click)


async def show_home(click: Click, news: str = "") -> None:
    mine = authors.mine(click)
    sizes = await mine.sizes()
    screen = Screen(colour=words.COLOUR).text("### ✍️ " + tr("Your own escape rooms"), news)
    for draft_id in sizes:
        if draft := await mine.find(draft_id):
            text = f"**{words.title(draft.quiz.title)}**\n-# {about(draft.quiz)}"
            screen.text_beside(text, link(tr("Continue"), links.CASE, draft_id))
        else:
            delete = danger(tr("Delete"), custom_id(links.DELETE, "", draft_id))
            screen.text_beside(tr("A draft that I cannot read"), delete)
    used = tr(
        "{count} of {most} drafts, and {used} of {size}. Only you can open them.",
        count=len(sizes),
        most=limits.DRAFTS_A_PERSON,
        used=math.ceil(sum(sizes.values()) / limits.MIB),
        size=limits.mib(limits.STORED),
    )
    new = link(tr("Write a case"), links.NEW, style=ButtonStyle.primary)
    await click.show(screen.buttons(new).text(f"-# {used}"))


@route(links.CASE)
async def whole(click: Click, draft_id: str) -> None:
    await show_case(click, await authors.mine(click).get(draft_id))


async def show_case(click: Click, draft: CaseDraft, news: str = "") -> None:
    quiz, names = draft.quiz, questions.names(draft.quiz)
    click.promise_answer()
    screen = Screen(f"### ✍️ {words.title(quiz.title)}\n-# {about(quiz)}", colour=words.COLOUR)
    story = story_card(questions.case_of(quiz.but(questions=())))
    await faces.add_faces(screen, click.services.store, [story])
    room = _LIST // max(1, len(names)) - 10
    screen.text(
        *(
            f"**{n}.** {'🎲' if one.deal else '❓'} {words.title(_label(name, one), min(room, 70))}"
            for n, (name, one) in enumerate(zip(names, quiz.questions, strict=True), 1)
        ),
        "" if names else tr("That is your story card. Now add the first question."),
        "-# "
        + tr(
            "Players are told each answer’s length. A clue costs them {clue} min, and a wrong "
            "answer {wrong} min.",
            clue=CLUE_MINUTES,
            wrong=WRONG_MINUTES,
        ),
        news,
    )
    options = [
        (f"{draft.id}:{mark}", f"{n}. {_label(name, draft.question(mark))}")
        for n, (mark, name) in enumerate(zip(draft.marks, names, strict=True), 1)
    ]
    for first in range(0, len(options), SELECT_LIMIT):
        menu = custom_id(links.QUESTION, "", f"{MENU}{first}")
        screen.select(menu, tr("Change or move a question…"), options[first:][:SELECT_LIMIT])
    await _add_next_steps(click, screen, draft)
    await click.show(
        screen.buttons(
            link(tr("Story and time"), links.STORY, draft.id),
            link(tr("Endings"), links.ENDINGS, draft.id),
            link(tr("More"), links.MORE, draft.id),
        )
    )


@route(links.QUESTION)
async def one_question(click: Click, draft_id: str, mark: int) -> None:
    await show_question(click, await authors.mine(click).get(draft_id), mark)


async def show_question(click: Click, draft: CaseDraft, mark: int, news: str = "") -> None:
    place, question, count = draft.place_of(mark), draft.question(mark), len(draft.marks)
    click.promise_answer()
    named = question.but(name=questions.names(draft.quiz)[place])
    case, cards = await asyncio.to_thread(_alone, draft.quiz.but(questions=(named,)))
    step = tr("Step {number} of {count}", number=place + 1, count=count)
    screen = Screen(f"### ✍️ {words.title(draft.quiz.title)}\n-# {step}", colour=words.COLOUR)
    await faces.add_faces(screen, click.services.store, cards[: faces.MOST_PICTURES])
    puzzle = case.puzzles[0]
    answers = words.title(" / ".join((puzzle.answer, *puzzle.spellings)), _ANSWERS)
    shown = f"||{answers}||" if question.deal else f"**{answers}**"
    key = "🔑 " + tr("Answer: {answer}", answer=shown)
    if question.deal:
        screen.text(
            key,
            "🎲 " + tr("I dealt this puzzle, with its clues."),
            _spoiler_warning(DEALABLE[question.deal]),
        )
    else:
        room = _CLUES // max(1, len(puzzle.clues))
        screen.text(
            key,
            *(f"💡 {words.title(clue, room)}" for clue in puzzle.clues),
            *await _faults(click, draft.quiz.but(questions=(question,))),
        )
    screen.text(news)
    if not question.deal:
        screen.buttons(
            link(tr("Change"), links.ASK, draft.id, mark),
            link(tr("Picture"), links.PICTURE, draft.id, mark) if question.image else None,
        )
    screen.buttons(
        link(tr("Earlier"), links.MOVE, draft.id, mark, place - 1) if place else None,
        link(tr("Later"), links.MOVE, draft.id, mark, place + 1) if place + 1 < count else None,
        danger(tr("Delete"), custom_id(links.DROP, "", draft.id, mark)),
    )
    await _add_next_steps(click, screen.rule(), draft, link(tr("Whole case"), links.CASE, draft.id))
    await click.show(screen)


async def playable(click: Click, draft: CaseDraft) -> tuple[Case, dict[str, bytes]]:
    """The draft's case and pictures, or a refusal that says what to mend."""
    if not draft.marks:
        raise Refusal(tr("Add a question first."))
    click.promise_answer()
    try:
        return await _checked(click, draft.quiz)
    except BadCase as bad:
        lines = (
            " ".join(filter(None, (flaw.card and f"{flaw.card}:", flaw.cause, flaw.fix)))
            for flaw in bad.flaws[:_MOST_FAULTS]
        )
        raise Refusal("\n".join((tr("Mend this first:"), *lines))) from None


async def _checked(click: Click, quiz: Quiz) -> tuple[Case, dict[str, bytes]]:
    pictures = await drafts.pictures_of(click.services.store, quiz)
    return await asyncio.to_thread(short_form.playable, quiz, pictures), pictures


async def _faults(click: Click, quiz: Quiz) -> list[str]:
    try:
        await _checked(click, quiz)
    except BadCase as bad:
        return [f"⚠️ {plain(f'{one.cause} {one.fix}')}" for one in bad.flaws[:_MOST_FAULTS]]
    return []


def _alone(quiz: Quiz) -> tuple[Case, list[Card]]:
    """The case of one question, and the cards that a player on their own would get."""
    case = questions.case_of(quiz)
    return case, list(rules.view(rules.start(Setup(case=case, players=1), 0)[0], 0).cards[1:])


async def _add_next_steps(
    click: Click, screen: Screen, draft: CaseDraft, back: Button | None = None
) -> None:
    screen.buttons(
        link(tr("Add a question"), links.ASK, draft.id, 0, style=ButtonStyle.primary), back
    )
    kinds = [(family, _kind_label(one)) for family, one in DEALABLE.items()]
    screen.select(custom_id(links.DEAL, "", draft.id), tr("Add a ready-made puzzle…"), kinds)
    if night := await private_nights.still_open(click.services, draft.night):
        playing = tr("Your guests play the case as it was when you invited them.")
        screen.text(f"-# 🎩 {playing}")
        guests = button(tr("Follow the night"), custom_id(links.FOLLOW, night.id))
    else:
        guests = link(tr("Invite guests"), links.INVITE, draft.id)
    if draft.marks:
        screen.buttons(link(tr("Try it"), links.TRY, draft.id, style=ButtonStyle.success), guests)


def _label(name: str, question: Question) -> str:
    return name if question.name or not question.text else " ".join(question.text.split())


def _kind_label(dealable: Dealable) -> str:
    name = tr(dealable.kind.name)
    if not dealable.spoils:
        return tr("{puzzle} · a logic puzzle with buttons", puzzle=name)
    return tr(
        "{puzzle} · a riddle from the built-in case {case}", puzzle=name, case=_spoilt(dealable)
    )


def _spoiler_warning(dealable: Dealable) -> str:
    warning = tr(
        "Whoever solves it will know the trick of one puzzle in the built-in case {case}.",
        case=_spoilt(dealable),
    )
    return f"-# {warning}" if dealable.spoils else ""


def _spoilt(dealable: Dealable) -> str:
    return quoted(words.case_name(dealable.spoils))
