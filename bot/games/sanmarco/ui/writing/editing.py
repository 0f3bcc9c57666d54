"""Changing a draft. What is typed is always kept, and its faults are shown beside its card."""

import secrets
from collections.abc import Callable

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.drafts import CaseDraft
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.writing import authors, forms, links, screens
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.confirming import confirmed
from bot.ui.routes import route
from bot.ui.text import plain
from engine.language import ENGLISH, current, known, tr
from engine.sanmarco import questions
from engine.sanmarco.outcome import NEUTRAL
from engine.sanmarco.questions import DEALABLE, Question, Quiz


@route(links.WRITE)
async def write(click: Click) -> None:
    if await authors.mine(click).sizes():
        await screens.show_home(click)
    else:
        await new.handler(click)


@route(links.NEW)
async def new(click: Click) -> None:
    await (await authors.writing(click)).require_room()
    await click.ask(forms.story(begun(), Quiz(title="")))


@route("draft begun")
async def begun(click: Click) -> None:
    blank = Quiz(title="", language=known(current()) or ENGLISH)
    draft = CaseDraft.of(authors.new_id(click), _with_story(click, blank))
    await (await authors.writing(click)).add(draft, {})
    await _finish_story(click, draft)


@route(links.STORY)
async def story(click: Click, draft_id: str) -> None:
    draft = await (await authors.writing(click)).get(draft_id)
    await click.ask(forms.story(story_written("", draft_id), draft.quiz))


@route("draft story written")
async def story_written(click: Click, draft_id: str) -> None:
    draft = await _change(click, draft_id, lambda d: d.but(quiz=_with_story(click, d.quiz)))
    await _finish_story(click, draft)


def _with_story(click: Click, quiz: Quiz) -> Quiz:
    return quiz.but(
        title=" ".join(click.field("title").split()),
        minutes=_minutes(click) or quiz.minutes,
        story=quiz.story.but(text=click.field("text").strip()),
    )


def _minutes(click: Click) -> int | None:
    typed = click.field("minutes").strip()
    return int(typed) if typed.isdecimal() and 1 <= int(typed) <= limits.MINUTES else None


async def _finish_story(click: Click, draft: CaseDraft) -> None:
    def pictured(draft: CaseDraft, image: str | None) -> CaseDraft:
        return draft.but(quiz=draft.quiz.but(story=draft.quiz.story.but(image=image, alt="")))

    draft, news = await _with_picture(click, draft, pictured)
    if _minutes(click) is None:
        news += "\n⚠️ " + tr(
            "The time limit is a number from 1 to {most}, so it stays {minutes}.",
            most=limits.MINUTES,
            minutes=draft.quiz.minutes,
        )
    await screens.show_case(click, draft, news)


@route(links.ENDINGS)
async def endings(click: Click, draft_id: str) -> None:
    draft = await (await authors.writing(click)).get(draft_id)
    await click.ask(forms.endings(endings_written("", draft_id), draft.quiz))


@route("draft endings written")
async def endings_written(click: Click, draft_id: str) -> None:
    typed = {key: text for key in forms.ENDINGS if (text := click.field(key).strip())}
    told = NEUTRAL.but(**typed)
    draft = await _change(click, draft_id, lambda d: d.but(quiz=d.quiz.but(endings=told)))
    await screens.show_case(click, draft, screens.saved())


@route(links.ASK)
async def ask(click: Click, draft_id: str, mark: int) -> None:
    """A mark of 0 stands for a new question."""
    draft = await (await authors.writing(click)).get(draft_id)
    if not mark:
        draft.require_room()
    question = draft.question(mark) if mark else Question()
    await click.ask(forms.question(asked("", draft_id, mark), question))


@route("draft asked")
async def asked(click: Click, draft_id: str, mark: int) -> None:
    def edit(draft: CaseDraft) -> CaseDraft:
        draft = draft if mark else draft.adding(Question())
        before = draft.question(mark or draft.last_mark)
        answer, *spellings = forms.lines(click, "answer", (before.answer, *before.spellings)) or [
            ""
        ]
        return draft.changing(
            mark or draft.last_mark,
            name=click.field("name").strip(),
            text=click.field("text").strip(),
            answer=answer,
            spellings=tuple(spellings),
            clues=forms.lines(click, "clues", before.clues),
        )

    draft = await _change(click, draft_id, edit)
    await _finish_question(click, draft, mark or draft.last_mark)


@route(links.PICTURE)
async def picture(click: Click, draft_id: str, mark: int) -> None:
    draft = await (await authors.writing(click)).get(draft_id)
    await click.ask(forms.picture(described("", draft_id, mark), draft.question(mark)))


@route("draft described")
async def described(click: Click, draft_id: str, mark: int) -> None:
    alt = click.field("alt").strip()
    draft = await _change(click, draft_id, lambda d: d.changing(mark, alt=alt))
    await _finish_question(click, draft, mark)


async def _finish_question(click: Click, draft: CaseDraft, mark: int) -> None:
    def pictured(draft: CaseDraft, image: str | None) -> CaseDraft:
        return draft.changing(mark, image=image, alt=click.field("alt").strip() if image else "")

    draft, news = await _with_picture(click, draft, pictured)
    await screens.show_question(click, draft, mark, news)


async def _with_picture(
    click: Click, draft: CaseDraft, pictured: Callable[[CaseDraft, str | None], CaseDraft]
) -> tuple[CaseDraft, str]:
    """Put in the form's picture, or take out the old. The form's text is saved already."""
    click.promise_answer()
    try:
        new = await forms.uploaded(click)
        if new or click.field("old") == "remove":
            image = next(iter(new), None)
            draft = await authors.mine(click).change(draft.id, lambda d: pictured(d, image), new)
    except Refusal as refusal:
        kept = tr("Your text is saved, but not the picture.")
        return draft, f"⚠️ {kept} {plain(str(refusal))}"
    return draft, screens.saved()


@route(links.DEAL)
async def deal(click: Click, draft_id: str) -> None:
    dealt = Question(deal=DEALABLE[click.chosen].family, seed=secrets.token_hex(4))
    draft = await _change(click, draft_id, lambda d: d.adding(dealt))
    await screens.show_question(click, draft, draft.last_mark, screens.saved())


@route(links.MOVE)
async def move(click: Click, draft_id: str, mark: int, to: int) -> None:
    draft = await _change(click, draft_id, lambda d: d.moving(mark, to))
    await screens.show_question(click, draft, mark, screens.saved())


@route(links.DROP)
async def drop(click: Click, draft_id: str, mark: int) -> None:
    draft = await authors.mine(click).get(draft_id)
    name = words.title(questions.names(draft.quiz)[draft.place_of(mark)])
    back = screens.one_question("", draft_id, mark)
    if await confirmed(click, tr("Delete **{title}** for good?", title=name), tr("Delete"), back):
        draft = await authors.mine(click).change(draft_id, lambda d: d.deleting(mark))
        await screens.show_case(click, draft, screens.saved())


async def _change(click: Click, draft_id: str, edit: Callable[[CaseDraft], CaseDraft]) -> CaseDraft:
    return await (await authors.writing(click)).change(draft_id, edit)
