"""The turn flow of the private panel, with no Discord in it."""

from dataclasses import replace

from bot.games.venedig.ui.turn.steps import (
    confirming,
    draining,
    drawing,
    gold,
    klaus,
    laying,
    placing,
)
from bot.games.venedig.ui.turn.steps.step import Option, Step, Turn, back
from engine.language import tr
from engine.venedig import phases
from engine.venedig.pieces import GOLD_PER_SPACE


def step_of(turn: Turn) -> Step:
    """What the awaited player must decide now."""
    match turn.draft.page:
        case "confirm":
            return confirming.confirm(turn)
        case "gold":
            return gold.distances(turn)
        case "coins":
            return gold.coins(turn)
    step = _of_phase(turn)
    if turn.draft.page != "main":
        return step
    return replace(step, groups=[*step.groups[:-1], step.groups[-1] + _side_options(turn)])


def _of_phase(turn: Turn) -> Step:
    match phase := turn.view.phase:
        case phases.Laying():
            return laying.lay(turn)
        case phases.Ordering():
            return laying.order(turn, phase)
        case phases.Placing():
            return placing.place(turn, phase)
        case phases.Discarding():
            return laying.discard(turn)
        case phases.Draining():
            return draining.drain(turn, phase)
        case phases.Drawing():
            return drawing.draw(turn)
        case _:
            return drawing.close(turn)


def _side_options(turn: Turn) -> list[Option]:
    """Gold, Klaus-Jürgen before laying, and Back, wherever they are legal."""
    draft, step = turn.draft, turn.view.phase.step
    options = []
    if turn.own.gold >= GOLD_PER_SPACE and step not in ("ordering", "placing"):
        label = tr("Spend gold ({gold})", gold=turn.own.gold)
        options.append(Option("gold", label, next_draft=draft.aside("gold"), emoji="💰"))
    if turn.view.klaus_may_draw and step == "laying":
        options.append(klaus.card(turn))
    if draft.staged:
        options.append(back(draft.undone()))
    return options
