"""One line for each idea of the game, given to a person once, when it first matters."""

from collections.abc import Iterator, Sequence

from bot.games.venedig.habits import Habits
from bot.games.venedig.ui.turn.steps.step import Step, Turn
from engine.language import mark, tr
from engine.venedig import events as ev
from engine.venedig import pieces
from engine.venedig.cards import types_out
from engine.venedig.forecast import forecast
from engine.venedig.phases import Placing

_AT_ONCE = 2
# From here on, a gondola may be two turns from the finish.
_HOME_STRETCH = pieces.FINISH - 15

# The keys are stored.
_HINTS = {
    "race": mark(
        "Each point rows your gondola one space. The game ends when one reaches {finish}."
    ),
    "together": mark("Everyone’s cards of a type add up, and a full set is built at once."),
    "master": mark(
        "Whoever has most cards of a type out is its master builder, picks the site and gets "
        "the full points."
    ),
    "half": mark("Everyone else with a card in a building is a helper, and gets half its points."),
    "treasure": mark(
        "A builder whose gondola lies beside the building’s island finds a treasure of "
        "{least} to {most} gold."
    ),
    "gold": mark(
        "Each {gold} gold rows you one space. Keeping it costs nothing, so spend it when you can "
        "jump gondolas or get beside an island to build on."
    ),
    "jump": mark("A gondola jumps other gondolas, and their spaces cost nothing."),
    "types": mark("You may keep two types of card on the table. A third makes you discard one."),
    "supply": mark("A card that is swapped away lies face up in the supply, for anyone to take."),
    "last gold": mark(
        "At the end everyone’s gold is turned in, one space for each {gold}. The first to "
        "{finish} can still be overtaken."
    ),
    "last piece": mark("The game also ends when the last piece of one type is built."),
}


def give(habits: Habits, turn: Turn, step: Step, events: Sequence[ev.Event]) -> Habits:
    """The habits with this screen's hints as their latest. `events` are those of its recap."""
    here = f"{turn.draft.moved} {turn.view.phase.step}"
    showing = habits.latest_hints if habits.latest_step == here else ()
    if len(habits.hints_seen) == len(_HINTS) or len(showing) == _AT_ONCE:
        return habits.but(latest_hints=showing)
    due = [key for key in _that_matter(turn, step, events) if key not in habits.hints_seen]
    if not (new := tuple(due[: _AT_ONCE - len(showing)])):
        return habits.but(latest_hints=showing)
    return habits.but(
        hints_seen=habits.hints_seen + new, latest_hints=showing + new, latest_step=here
    )


def lines(habits: Habits) -> list[str]:
    numbers = {
        "finish": pieces.FINISH,
        "gold": pieces.GOLD_PER_SPACE,
        "least": min(pieces.TREASURES),
        "most": max(pieces.TREASURES),
    }
    return ["🎓 " + tr(_HINTS[key], **numbers) for key in habits.latest_hints if key in _HINTS]


def _that_matter(turn: Turn, step: Step, events: Sequence[ev.Event]) -> Iterator[str]:
    """The most pressing first: what has just happened, or what green is about to do."""
    view, seat = turn.view, turn.seat
    building = view.phase.step in ("laying", "placing")
    green = next((each.actions for each in step.options if each.primary and building), ())
    ahead = forecast(view, green)
    scores = [event for event in events if isinstance(event, ev.Scored)]
    projects = [each.project for each in scores] + [each.project for each in ahead.built]
    projects += [each.project for each in ahead.waiting]
    finders = [each.finders for each in scores] + [each.finders for each in ahead.built]
    moves = [move for score in scores for move in score.moves]
    moves += [event.move for event in events if isinstance(event, ev.Spent)]
    laying = view.phase.step == "laying"
    matters = {
        "race": True,
        "treasure": any(seat in each for each in finders),
        "half": any(each.helpers and seat in (each.master, *each.helpers) for each in projects),
        "together": laying and (any(view.laid) or any(pieces.COST[k] > 1 for k in turn.own.hand)),
        "master": seat in view.masters or (isinstance(view.phase, Placing) and view.active != seat),
        "last gold": max(view.gondolas) >= _HOME_STRETCH or min(view.pieces) <= 1,
        "last piece": min(view.pieces) <= 1,
        "jump": any(move.end - move.start > move.steps for move in moves),
        "gold": turn.own.gold >= pieces.GOLD_PER_SPACE,
        "types": laying and len(types_out(view, seat)) >= pieces.TYPE_LIMIT,
        "supply": view.phase.step == "drawing",
    }
    return (key for key, now in matters.items() if now)
