"""Playing a daily puzzle in private: its cover, its card and its result."""

from datetime import date

from discord import ButtonStyle

from bot.games.sanmarco.daily.goes import CLUES, Go
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.cards import faces
from bot.games.sanmarco.ui.daily import afterwards, wording
from bot.games.sanmarco.ui.daily.sitting import Sitting, seated
from bot.ui.click import Click
from bot.ui.confirming import confirmed
from bot.ui.routes import route
from bot.ui.screen import Button, Screen, button, danger
from bot.ui.text import plain, when
from engine.game import IllegalAction
from engine.language import tr
from engine.sanmarco.clock import CLUE_MINUTES, WRONG_MINUTES
from engine.sanmarco.deduction.alone import DEDUCTIONS


@route(wording.OPEN)
async def open_day(click: Click, day: date | None) -> None:
    async with seated(click, day) as sitting:
        await _show(sitting)


@route("daily start")
async def start(click: Click, day: date) -> None:
    async with seated(click, day) as sitting:
        if sitting.go is None:
            await sitting.note(sitting.today.day, "played")
            await sitting.begin()
        await _show(sitting)


@route("daily key")
async def press(click: Click, day: date, key: str) -> None:
    news = ""
    async with seated(click, day) as tapped:
        try:
            if go := tapped.running:
                await tapped.save(go.pressed(tapped.puzzle.board, key))
        except IllegalAction as refusal:
            news = f"⚠️ {refusal}"
    # Taps that were waiting come in between, and only the last of them sends a picture.
    async with seated(click, day) as sitting:
        before, after = tapped.running, sitting.running
        if not (before and after and (before.yes, before.no) != (after.yes, after.no)):
            await _show(sitting, news)


@route("daily clue")
async def clue(click: Click, day: date, number: int) -> None:
    async with seated(click, day) as sitting:
        if go := sitting.running:
            await sitting.save(go.with_clue(number))
        await _show(sitting)


@route("daily answer")
async def answer(click: Click, day: date, letters: str) -> None:
    async with seated(click, day) as sitting:
        if go := sitting.running:
            go = go.answered(sitting.puzzle.board, letters, sitting.now, late=not sitting.is_today)
            await sitting.save(go)
            if go.counts:
                await sitting.note(day, "solved")
        await _show(sitting)


@route("daily give up")
async def give_up(click: Click, day: date) -> None:
    question = tr("Give up, and see the reasoning? You get no second go at this puzzle.")
    if await confirmed(click, question, tr("Give up"), wording.link(day)):
        async with seated(click, day) as sitting:
            if go := sitting.running:
                await sitting.save(go.ended("gave up", sitting.now))
            await _show(sitting)


@route("daily text")
async def text(click: Click, day: date) -> None:
    async with seated(click, day) as sitting:
        if sitting.go is None:
            await _show(sitting)
        else:
            card = wording.card(sitting.puzzle, sitting.go.on(sitting.puzzle.board))
            screen = Screen(f"### {card.title}").text(plain(card.text), plain(card.alt))
            await click.show(screen.buttons(button(tr("Back"), wording.link(day))))


async def _show(sitting: Sitting, news: str = "") -> None:
    click, go = sitting.click, sitting.go
    if go is None:
        await click.show(_cover(sitting, await sitting.new_go()))
    elif go.end:
        await click.show(afterwards.screen(sitting, go))
    else:
        click.promise_answer()
        await click.show(await _board(sitting, go, news))
        if go.clock is None:
            await sitting.save(go.shown(click.services.now()))


def _cover(sitting: Sitting, go: Go) -> Screen:
    if go.ranked:
        stakes = tr(
            "Everyone here has the same puzzle, and you have one go. The day ends {time}.",
            time=when(sitting.today.ends),
        )
    else:
        stakes = wording.why_unranked(go)
    costs = tr(
        "The clock starts when you see the card. A clue adds {clue} min, and a wrong answer "
        "{wrong} min.",
        clue=CLUE_MINUTES,
        wrong=WRONG_MINUTES,
    )
    return (
        Screen(wording.heading(sitting.day, sitting.puzzle), colour=words.COLOUR)
        .text(tr(DEDUCTIONS[sitting.puzzle.kind].intro))
        .text(f"⏱️ {costs}", f"-# {stakes}")
        .buttons(
            button(tr("Show the card"), start("", sitting.day), ButtonStyle.success),
            *afterwards.other_days(sitting),
        )
    )


async def _board(sitting: Sitting, go: Go, news: str) -> Screen:
    """All words come below the keys, so that these never move under a finger."""
    day, board = sitting.day, sitting.puzzle.board
    card = wording.card(sitting.puzzle, go.on(board))
    screen = await faces.add_faces(Screen(), sitting.click.services.store, [card], apart=True)
    rows: dict[int, list[Button]] = {}
    for key in card.buttons or ():
        style = ButtonStyle.primary if key.on else ButtonStyle.secondary
        rows.setdefault(key.row, []).append(button(key.label, press("", day, key.key), style))
    for row in sorted(rows):
        screen.buttons(*rows[row])

    letters, number = go.on(board).seal().letters, len(go.clues) + 1
    if letters in go.wrong:
        news = "❌ " + tr("{letters} is wrong, so a mark is too.", letters=letters)
    began = go.clock.instant(0) if go.clock else sitting.now
    clock = [tr("Started {time}", time=when(began)), *wording.penalties(go)]
    if go.penalty:
        clock.append(tr("+{minutes} min", minutes=go.penalty))
    clues = (board.but(yes=yes, no=no).clue(n) for n, (yes, no) in enumerate(go.clues, 1))
    # The second clue may begin with the steps of the first.
    steps = dict.fromkeys(step for one in clues for step in one.split("\n\n"))

    give = tr("Answer {letters}", letters=letters)
    buy = tr("Clue (+{minutes} min)", minutes=CLUE_MINUTES)
    untried = letters and letters not in go.wrong
    screen.buttons(
        button(give, answer("", day, letters), ButtonStyle.success) if untried else None,
        button(buy, clue("", day, number)) if number <= CLUES else None,
        button(tr("Text"), text("", day)),
        danger(tr("Give up"), give_up("", day)),
    )
    return screen.text(news, "-# ⏱️ " + " · ".join(clock), *(f"💡 {plain(one)}" for one in steps))
