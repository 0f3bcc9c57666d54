"""A plan in words, and its button once the turn has come."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.games.venedig import plans
from bot.games.venedig.plans import PlannedAction, Trial
from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import confirming, outcomes, step_of
from bot.games.venedig.ui.turn.steps.step import Option, PictureSpec, Step, Turn
from engine.language import tr, tr_n
from engine.venedig.actions import Drain, Place, Spend
from engine.venedig.sites import fits
from engine.venedig.state import Position
from render.venedig.marks import Mark


def offered(turn: Turn, rest: Sequence[PlannedAction]) -> Step:
    """The step that is due, with green on the plan if the player has chosen nothing else."""
    draft = turn.draft
    if not rest or draft.page != "main" or draft.picks or turn.ticked:
        return step_of(turn)
    rest = plans.swamp_first(rest, turn.view)
    trial = plans.try_out(turn.view, rest)
    told = ["📝 " + tr("**Your plan**"), *lines(turn, rest, trial)]
    if not trial.at_once:
        step = step_of(turn)
        return replace(step, lines=[*told, *step.lines])
    step = step_of(replace(turn, helped=False))  # the plan takes the place of the advice
    whole = len(trial.played) == len(rest)
    play = Option(
        "plan " + hashlib.sha256(repr(trial.at_once).encode()).hexdigest()[:8],
        tr("Play my plan") if whole else tr("Play the steps that fit"),
        actions=trial.at_once,
        primary=True,
    )
    others = [[replace(option, primary=False) for option in group] for group in step.groups]
    # The numbers of the best sites refer to the step's own picture.
    placing = turn.view.phase.step == "placing"
    shown: Literal["both", "board"] = "both" if turn.view.phase.step == "laying" else "board"
    return Step(
        step.title,
        [*step.lines, *told] if placing else told,
        [[outcomes.guarded(turn, play)], *others],
        step.pictures if placing else PictureSpec(shown, marks(turn, trial.played)),
    )


def lines(turn: Turn, planned: Sequence[PlannedAction], trial: Trial) -> list[str]:
    """Each action, checked against the position that `trial` began in."""
    told = []
    for then, now in zip(planned, trial.played, strict=False):
        line = words.sentences(_in_words(turn, then), _gains(now))
        if now.is_as_good_as(then):
            told.append(f"✅ {line}")
        else:
            told.append(f"⚠️ {line} " + tr("When you planned it: {gains}", gains=_gains(then)))
    if unfit := planned[len(trial.played) :]:
        open_choice = trial.state.phase.step in ("ordering", "placing", "discarding")
        if trial.averts_loss:
            why = tr("A building would be lost, with its cards.")
        elif open_choice and unfit[0].action.do not in ("next", "place", "discard"):
            why = tr("Another choice now comes first.")
        else:
            why = tr("That is no longer possible.")
        told.append(f"❌ {_in_words(turn, unfit[0])} {why}")
        for each in unfit[1:]:
            told.append(f"{'❌' if _is_taken(trial.state, each) else '-#'} {_in_words(turn, each)}")
    if trial.supposes:
        told.append("-# " + tr("Another master builder picks a site, so the points may differ."))
    if trial.loses:
        told.append("⚠️ " + tr("A building would be lost, with its cards."))
    return told + outcomes.ending(turn, "maybe" if trial.may_end else "no")


def marks(turn: Turn, planned: Sequence[PlannedAction]) -> tuple[Mark, ...]:
    actions = [each.action for each in planned]
    sites = [Mark(action.site.spaces) for action in actions if isinstance(action, Place)]
    drained = [(action.space,) for action in actions if isinstance(action, Drain)]
    return (*sites, *(Mark(space, words.spaces(turn.view, space)) for space in drained))


def _is_taken(position: Position, planned: PlannedAction) -> bool:
    """Whether its space or its site is gone, whatever comes before it."""
    action = planned.action
    if isinstance(action, Place) and planned.kind is not None:
        return not fits(position, planned.kind, action.site)
    return isinstance(action, Drain) and not position.swamp >> action.space & 1


def _in_words(turn: Turn, planned: PlannedAction) -> str:
    action = planned.action
    if isinstance(action, Spend):
        return tr("Pay {gold} gold.", gold=action.gold)
    if isinstance(action, Place) and planned.kind is not None:
        return tr(
            "Place the {building} on **{site}**.",
            building=words.building(planned.kind),
            site=words.spaces(turn.view, action.site.spaces),
        )
    return confirming.in_words(turn, action)


def _gains(planned: PlannedAction) -> str:
    gains = [words.points(planned.points)] if planned.points else []
    if planned.rowed:
        gains.append(tr_n("{count} space ahead", "{count} spaces ahead", planned.rowed))
    gains += ["💰"] * planned.treasures
    return f"({', '.join(gains)})" if gains else ""
