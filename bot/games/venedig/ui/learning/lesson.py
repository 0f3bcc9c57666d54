"""/venedig learn: the lesson, on the panel's own steps and in one private message."""

import secrets
from dataclasses import replace

from discord import ButtonStyle

from bot.games.venedig import drafts, moves
from bot.games.venedig.drafts import Draft
from bot.games.venedig.lesson import LEARNER, RIVALS, SCENES, Progress, Scene
from bot.games.venedig.seats import VenedigSeat
from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui import help_page, ids, pictures, words
from bot.games.venedig.ui.learning.lesson_script import KEEP_GOLD, SCRIPTS, SPEND_GOLD, say, summary
from bot.games.venedig.ui.messages import story
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn import layout, news
from bot.games.venedig.ui.turn.steps import gold, step_of
from bot.games.venedig.ui.turn.steps.step import Option, Step, Turn
from bot.tables.table import table_id_for
from bot.ui import lobby, render_thread
from bot.ui.click import Click
from bot.ui.routes import custom_id, route
from bot.ui.screen import Screen, button
from engine.language import current, tr
from engine.venedig import rules
from engine.venedig.actions import Action
from engine.venedig.events import Event, Spent


@route(ids.LEARN)
async def learn(click: Click) -> None:
    """Go on where the person stopped. After the end, begin again."""
    progress = await Progress.of(click.services.store, click.user)
    if not progress.run or progress.scene >= len(SCENES):
        progress = Progress(run=click.key)
    await _go(click, progress)


@route("lesson scene")
async def go_to_scene(click: Click, scene: int) -> None:
    progress = await Progress.of(click.services.store, click.user)
    await _go(click, Progress(scene=scene, run=progress.run))


@route("lesson choose")
async def choose(click: Click, token: str, key: str) -> None:
    progress = await Progress.of(click.services.store, click.user)
    option = _tapped(click, progress, token, key)
    if option is None:
        await _go(click, progress)
    elif option.next_draft is not None:
        await _go(click, progress.but(draft=option.next_draft))
    elif not SCENES[progress.scene].accepts(option.actions):
        remark = tr("In a game you may do that. Here, please follow the words in bold.")
        await _go(click, progress, f"✋ {remark}")
    else:
        await _do(click, progress, option)


@route("lesson game")
async def play_the_computer(click: Click, run: str) -> None:
    """Open a table with two easy computers, and start it."""
    await click.acknowledge()
    await lobby.open_quietly(
        click,
        VenedigTable,
        id=table_id_for(f"lesson {click.user} {run}"),
        seats=_table(click).seats,
        language=current(),
    )
    seed = secrets.token_hex(16)
    # Opening the lobby used the click's own key, and a second commit with it would be ignored.
    table = await click.services.tables.change(
        click.table_id,
        VenedigTable,
        f"{click.key} start",
        lambda table, now: moves.start(table, click.caller, seed, now),
    )
    await Progress().save(click.services.store, click.user)
    begun = tr("Your game has begun in this channel. I will ping you whenever it is your move.")
    take_turn = button(tr("Take turn"), custom_id(ids.TAKE_TURN, table.id), ButtonStyle.success)
    await click.show(Screen(f"🛶 {begun}").buttons(take_turn))


def _tapped(click: Click, progress: Progress, token: str, key: str) -> Option | None:
    """None if the button is from an earlier screen."""
    if progress.scene >= len(SCENES) or progress.ends_scene(progress.position()[1]):
        return None
    if token != layout.step_token(progress.current_draft()):
        return None
    options = _step(_turn(click, progress), SCENES[progress.scene]).options
    return next((option for option in options if option.key == key), None)


async def _do(click: Click, progress: Progress, option: Option) -> None:
    state, draft = progress.position()[0], progress.current_draft()
    ahead = drafts.preview(state, LEARNER, draft.staging(option.actions))
    outcome = drafts.after(state, LEARNER, draft, option.actions, option.confirm_first)
    if isinstance(outcome, Draft) and (ahead.final or not progress.ends_scene(ahead.events)):
        await _go(click, progress.but(draft=outcome))
        return
    found = news.of_move(_turn(click, progress).own, ahead, option.actions)
    played: tuple[Action, ...] = (*progress.played, *ahead.actions)
    await _go(click, progress.but(played=played, draft=None), found)


async def _go(click: Click, progress: Progress, remark: str = "") -> None:
    click.promise_answer()
    progress = progress.but(run=progress.run or click.key)
    await progress.save(click.services.store, click.user)
    if progress.scene >= len(SCENES):
        await click.show(_closing(progress))
    elif progress.ends_scene(events := progress.position()[1]):
        await click.show(await _moral(click, progress, events, remark))
    else:
        await click.show(await _panel(click, progress, remark))


async def _panel(click: Click, progress: Progress, remark: str) -> Screen:
    turn, scene = _turn(click, progress), SCENES[progress.scene]
    state, events = progress.position()
    step = _step(turn, scene)
    coaching = SCRIPTS[progress.scene].coaching.get(turn.view.phase.step)
    on_gold = turn.draft.page in ("gold", "coins")
    if on_gold:
        coaching = SPEND_GOLD if scene.until is Spent else KEEP_GOLD
    lines = [remark]
    if coaching:
        lines.append(f"> {_heading(progress)}")
        if progress.scene and turn.view.phase.step == "laying" and turn.draft.page == "main":
            lines.append("> -# " + tr("A new example, from another game."))
        lines += [f"> {line}" for line in say(coaching).splitlines()]
    so_far = [*events, *drafts.preview(state, LEARNER, turn.draft).events]
    recap = "\n".join(story.lines(so_far, turn.view, turn.names))
    drawn = await render_thread.draw(
        layout.draw, turn.view, step.pictures, turn.names.drawn(), scene.start()
    )
    told = "\n".join(filter(None, lines))
    return layout.of_step(_table(click), turn, step, drawn, recap, told, layout.Routes(choose.name))


async def _moral(click: Click, progress: Progress, events: list[Event], found: str) -> Screen:
    view, names = rules.view(progress.position()[0], None), Names(_table(click), LEARNER)
    board = await render_thread.draw(
        pictures.board, view, names.drawn(), SCENES[progress.scene].start()
    )
    screen = Screen().picture(board).text(*story.lines(events, view, names), found)
    screen.text(f"> {_heading(progress)}", f"> {say(SCRIPTS[progress.scene].moral)}")
    return screen.buttons(
        button(tr("Next"), go_to_scene("", progress.scene + 1), ButtonStyle.success),
        button(tr("Try it again"), go_to_scene("", progress.scene)),
        layout.legend_button(""),
    )


def _closing(progress: Progress) -> Screen:
    screen = Screen("### 🎓 " + tr("That is all you need"), colour=words.COLOUR)
    screen.text(summary()).text(*help_page.buildings())
    screen.text("-# " + tr("The game is against two easy computers, and this channel can watch."))
    return screen.buttons(
        button(tr("Play the computer"), play_the_computer("", progress.run), ButtonStyle.success),
        button(tr("Lesson again"), go_to_scene("", 0)),
    )


def _heading(progress: Progress) -> str:
    return "🎓 " + tr(
        "**Lesson, part {part} of {parts}: {title}**",
        part=progress.scene + 1,
        parts=len(SCENES),
        title=tr(SCRIPTS[progress.scene].title),
    )


def _table(click: Click) -> VenedigTable:
    """The learner and the two rivals. This table is never stored."""
    rivals = (VenedigSeat(name=name, level="easy") for name in RIVALS)
    seats = (VenedigSeat.of(click.caller.person), *rivals)
    return VenedigTable(id="", name="", guild=0, channel=0, host=click.user, seats=seats)


def _turn(click: Click, progress: Progress) -> Turn:
    draft = progress.current_draft()
    view = drafts.preview(progress.position()[0], LEARNER, draft).view
    # The learner picks the cards by hand. From then on, green offers moves as in a game.
    return Turn(view, draft, Names(_table(click), LEARNER), helped=view.phase.step != "laying")


def _step(turn: Turn, scene: Scene) -> Step:
    """The real step. Until the scene's move is ready, green is on the next tap towards it."""
    step = step_of(turn)
    if turn.draft.page in ("gold", "coins") and scene.until is not Spent:
        return replace(step, groups=[[gold.keep(turn)]])
    if turn.view.phase.step != "laying" or turn.draft.page != "main":
        return step
    if any(option.primary and scene.accepts(option.actions) for option in step.options):
        return step
    wanted = next(each for each in step.options if each.key.startswith(("tick", "gold")))
    groups = [[replace(each, primary=each is wanted) for each in group] for group in step.groups]
    return replace(step, groups=groups)
