"""Asking before a move that is final, was typed and has a warning, or was only suggested."""

from bot.games.venedig import drafts
from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import drawing, gold, outcomes
from bot.games.venedig.ui.turn.steps.step import Option, PictureSpec, Step, Turn, back
from bot.ui.text import plain
from engine.language import tr
from engine.venedig import actions as act
from engine.venedig.computer import reason_for
from engine.venedig.forecast import with_blank_secrets
from render.venedig.marks import Mark


def confirm(turn: Turn) -> Step:
    draft = turn.draft
    lines = [line for action in draft.pending if (line := in_words(turn, action))]
    # A line about gold already says where it leads.
    if not isinstance(draft.pending[0], act.Spend):
        lines += outcomes.of(turn, draft.pending)
    if draft.suggested:
        title, label = tr("A suggestion"), tr("Do it")
        lines.append(f"💡 {plain(reason_for(turn.view, draft.pending[0]))}")
    else:
        title = label = tr("Confirm")
        alone = draft.but(staged=(draft.pending,))
        if drafts.preview(with_blank_secrets(turn.view), turn.seat, alone).final:
            lines.append("-# " + tr("This cannot be taken back."))
    options = [
        Option("confirm", label, actions=draft.pending, primary=True),
        back(draft.returned()),
    ]
    return Step(title, lines, [options], _pictures(turn))


def _pictures(turn: Turn) -> PictureSpec:
    match turn.draft.pending:
        case (act.Place(site=site),):
            return PictureSpec(site.island, (Mark(site.spaces),))
        case (act.Lay(cards=cards), *rest) if cards:
            sites = tuple(Mark(each.site.spaces) for each in rest if isinstance(each, act.Place))
            return PictureSpec("both", sites, cards)
        case (act.Discard() | act.Draw() | act.Exchange() | act.TurnUp() | act.EndTurn(), *_):
            return PictureSpec("hand")
        case pending:
            drains = (action for action in pending if isinstance(action, act.Drain))
            return PictureSpec(marks=tuple(Mark((drain.space,)) for drain in drains))


def in_words(turn: Turn, action: act.Action) -> str:
    view = turn.view
    match action:
        case act.Lay(cards=()):
            return tr("Lay no cards.")
        case act.Lay(alone=True):
            return tr("Lay {cards} and build alone.", cards=words.cards(action.cards))
        case act.Lay():
            return tr("Lay {cards}.", cards=words.cards(action.cards))
        case act.BuildNext():
            return tr("Build the {building} next.", building=words.building(action.project.kind))
        case act.Place():
            return ""  # the outcome names the building and its site
        case act.Discard():
            return tr("Discard your {building} cards.", building=words.building(action.kind))
        case act.Drain():
            return tr("Drain **{space}**.", space=words.spaces(view, [action.space]))
        case act.StopDraining():
            return tr("Drain no more.")
        case act.Spend():
            return gold.explain(turn, action)
        case act.Draw() | act.Exchange():
            return drawing.in_words(action)
        case act.TurnUp():
            return tr("Turn up a card for Klaus-Jürgen.")
        case act.EndTurn():
            return tr("Finish your turn.")
