"""Laying out the private panel. It has no container, whose frame would make the board narrower."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.games.venedig.drafts import Draft
from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui import ids, pictures, words
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn.news import rest_of_turn
from bot.games.venedig.ui.turn.steps.menus import menus_of
from bot.games.venedig.ui.turn.steps.step import PictureSpec, Step, Turn
from bot.ui.routes import custom_id
from bot.ui.screen import ROW, Button, Screen, button
from engine.language import tr
from engine.venedig.events import Event, TurnedUp
from engine.venedig.state import Position
from engine.venedig.view import View
from render.picture import Picture

# The routes that only the panel leads to.
PICK, PLAN = "choose in menu", "plan"

# A phone fits four labels of spaces side by side. Only the largest islands need rows of five,
# to stay within a message's 40 components.
_PHONE_ROW, _PHONE_ROWS = 4, 5


class Routes(NamedTuple):
    """Where a step's buttons and menus lead. With no route for menus, it shows none."""

    buttons: str
    menus: str | None = None
    # Used in place of the draft's own token.
    token: str = ""


_IN_A_TURN = Routes(ids.CHOOSE, PICK)


def of_step(
    table: VenedigTable,
    turn: Turn,
    step: Step,
    drawn: Sequence[Picture],
    recap: str,
    news: str,
    routes: Routes = _IN_A_TURN,
) -> Screen:
    """The text and buttons come last, next to the thumb."""
    screen = Screen(recap)
    for picture in drawn:
        screen.picture(picture)
    screen.text(news, f"### {step.title}", *step.lines)
    token = routes.token or step_token(turn.draft)
    for menu in menus_of(turn, step) if routes.menus else ():
        screen.select(
            custom_id(routes.menus or "", table.id, token, menu.name),
            menu.prompt,
            [(each.key, words.sentences(each.emoji or "", each.label)) for each in menu.options],
            most=menu.most or 1,
            ticked=[str(space) for space in turn.draft.picks] if menu.most else (),
            details={each.key: each.detail for each in menu.options},
        )
    for group in step.groups:
        buttons = (
            button(
                option.label,
                custom_id(routes.buttons, table.id, token, option.key),
                ButtonStyle.success if option.primary else ButtonStyle.secondary,
                option.emoji,
            )
            for option in group
        )
        narrow = ROW < len(group) <= _PHONE_ROW * _PHONE_ROWS
        screen.buttons(*buttons, per_row=_PHONE_ROW if narrow else ROW)
    suggest = button(tr("Suggest"), custom_id(ids.SUGGEST, table.id, token), emoji="💡")
    screen.buttons(
        suggest
        if table.suggestions and routes is _IN_A_TURN and turn.draft.page == "main"
        else None,
        legend_button(table.id) if step.pictures.of in ("board", "both") else None,
    )
    return screen.text(words.holdings(turn.view))


def legend_button(table_id: str) -> Button:
    return button(tr("Legend"), custom_id(ids.LEGEND, table_id))


def of_hand(
    table: VenedigTable, view: View, names: Names, drawn: Sequence[Picture], news: str
) -> Screen:
    screen, awaited = Screen(), table.awaited
    for picture in drawn:
        screen.picture(picture)
    if awaited == view.seat:
        take_turn = button(tr("Take turn"), custom_id(ids.TAKE_TURN, table.id), ButtonStyle.success)
        return screen.text(news, tr("It is your move."), words.holdings(view)).buttons(take_turn)
    if awaited is not None and (rest := rest_of_turn(view)):
        placing = tr("{player} now picks the site, as master builder.", player=names.tag(awaited))
        go_on = button(tr("Go on"), custom_id(ids.TAKE_TURN, table.id), ButtonStyle.success)
        return screen.text(news, placing, rest, words.holdings(view)).buttons(go_on)
    waiting = (
        tr("The game is over.")
        if awaited is None
        else tr("Next to move: {player}.", player=names.tag(awaited))
    )
    plan = button(tr("Plan my turn"), custom_id(PLAN, table.id), emoji="📝")
    off_turn = awaited is not None and view.active != view.seat
    return screen.text(news, waiting, words.holdings(view)).buttons(plan if off_turn else None)


def draw_turned_up(events: Sequence[Event]) -> list[Picture]:
    turned_up = (event for event in events if isinstance(event, TurnedUp))
    return [pictures.turned_up(each.kind, kept=each.kept) for each in turned_up]


def draw(view: View, spec: PictureSpec, names: tuple[str, ...], since: Position) -> list[Picture]:
    if isinstance(spec.of, int):
        return [pictures.island(view, spec.of, spec.marks)]
    drawn = []
    if spec.of != "hand":
        drawn.append(pictures.chart(view, names, since, spec.marks))
    if spec.of != "board":
        assert view.own is not None, "only a seat has a panel"
        drawn.append(pictures.hand(view.own, spec.raised))
    return drawn


def step_token(draft: Draft) -> str:
    """Identifies a button's step, to detect stale taps. Ticks are left out, so quick taps count."""
    step = draft.model_dump_json(include={"staged", "page", "island", "pending"})
    return f"{draft.moved}.{hashlib.sha256(step.encode()).hexdigest()[:8]}"
