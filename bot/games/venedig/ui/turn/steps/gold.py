"""Spending gold: by landing space at the least waste, or tile by tile."""

from collections import Counter

from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import outcomes
from bot.games.venedig.ui.turn.steps.step import Option, PictureSpec, Step, Turn, back, key_of
from engine.language import listed, mark, tr, tr_n
from engine.venedig.actions import Spend
from engine.venedig.board import load_board
from engine.venedig.canal import row
from engine.venedig.computer.risk import risk
from engine.venedig.events import Move
from engine.venedig.gold import spend_of, thriftiest
from engine.venedig.pieces import FINISH, GOLD_PER_SPACE
from render.venedig.marks import Mark

_TITLE = mark("Spend gold")
_RULE = mark("Each {gold} gold rows you one space. What you overpay is lost.")
_PAGE = 15
# The nearest landing spaces get a line of their own.
_DESCRIBED = 3


def distances(turn: Turn) -> Step:
    """A button for each landing space. `draft.picks` holds the index at which the page starts."""
    draft = turn.draft
    spends = thriftiest(turn.own.tiles, turn.own.treasures)
    first = draft.picks[0] if draft.picks else 0
    shown = spends[first : first + _PAGE]
    safe = not risk(turn.view, shown[0])
    options = [landing(turn, spend, primary=safe and spend == shown[0]) for spend in shown]
    rest = [Option("coins", tr("Choose tiles"), next_draft=draft.turned_to("coins"))]
    if len(spends) > _PAGE:
        following = first + _PAGE if first + _PAGE < len(spends) else 0
        label = tr("Further") if following else tr("Shorter")
        rest.append(
            Option(key_of("from", following), label, next_draft=draft.but(picks=(following,)))
        )
    rest.append(back(draft.returned()) if safe else keep(turn))
    rule = tr(_RULE, gold=GOLD_PER_SPACE)
    when = tr(
        "Keeping gold costs nothing, as it is turned in at the end. Spend it now to jump "
        "gondolas, or to get beside an island before you build there."
    )
    lines = [rule, when]
    lines += [
        f"-# **{each.label}** · {each.detail}" for each in options[:_DESCRIBED] if each.detail
    ]
    marks = tuple(Mark(landing=min(_move(turn, spend).end, FINISH)) for spend in shown)
    return Step(tr(_TITLE), lines, [options, rest], PictureSpec(marks=marks))


def coins(turn: Turn) -> Step:
    """A button for each tile or treasure. `draft.picks` holds the values chosen so far."""
    draft = turn.draft
    left = Counter(turn.own.tiles + turn.own.treasures) - Counter(draft.picks)
    options = [
        Option(
            key_of("add", value, count),
            tr_n("+{value} ({count} left)", "+{value} ({count} left)", count, value=value),
            next_draft=draft.but(picks=(*draft.picks, value)),
        )
        for value, count in sorted(left.items(), reverse=True)
        if value
    ]
    spend = spend_of(draft.picks)
    if spend.gold >= GOLD_PER_SPACE:
        line, onward = explain(turn, spend), landing(turn, spend, primary=True)
    else:
        line = (
            tr("Chosen: {gold}.", gold=words.coins(draft.picks))
            if draft.picks
            else tr("Tap what to hand in.")
        )
        onward = keep(turn)
    undo = draft.but(picks=draft.picks[:-1]) if draft.picks else draft.turned_to("gold")
    return Step(
        tr(_TITLE),
        [tr(_RULE, gold=GOLD_PER_SPACE), line],
        [options, [onward, back(undo)]],
        PictureSpec("hand"),
    )


def explain(turn: Turn, spend: Spend) -> str:
    steps, lost = divmod(spend.gold, GOLD_PER_SPACE)
    move = _move(turn, spend)
    # Translators: {gold} is a sum like "3 + 2 + 2", and {end} the number of a canal space.
    line = tr_n(
        "Pay {gold} gold to row {count} space, to {end}.",
        "Pay {gold} gold to row {count} spaces, to {end}.",
        steps,
        gold=words.coins(value for value in spend.tiles + spend.treasures if value),
        end=move.end,
    )
    if jumped := move.jumped:
        jumps = tr_n(
            "You jump {count} gondola for free.", "You jump {count} gondolas for free.", jumped
        )
        line = words.sentences(line, jumps)
    if lost:
        line = words.sentences(line, tr("That wastes {lost} gold.", lost=lost))
    return f"{line} 🏁 " + tr("**This ends the game.**") if move.end >= FINISH else line


def keep(turn: Turn) -> Option:
    return Option("keep", tr("Keep my gold"), next_draft=turn.draft.returned(), primary=True)


def landing(turn: Turn, spend: Spend, *, primary: bool = False) -> Option:
    """The space that this gold rows to, and its price."""
    move = _move(turn, spend)
    beside = [words.island(turn.view, i) for i in load_board(turn.view.map_id).beside(move.end)]
    details = [tr("ends the game")] if move.end >= FINISH else []
    if beside:
        details.append(tr("beside {islands}", islands=listed(beside)))
    if move.jumped:
        details.append(tr_n("jumps {count} gondola", "jumps {count} gondolas", move.jumped))
    if lost := spend.gold % GOLD_PER_SPACE:
        details.append(tr("wastes {lost} gold", lost=lost))
    option = Option(
        key_of("spend", spend.gold, len(spend.tiles), len(spend.treasures)),
        # Translators: {end} is the number of a canal space.
        tr("To {end} · {gold} gold", end=move.end, gold=spend.gold),
        actions=(spend,),
        primary=primary,
        detail=" · ".join(details),
    )
    return outcomes.guarded(turn, option)


def _move(turn: Turn, spend: Spend) -> Move:
    return row(turn.view.gondolas, turn.seat, spend.gold // GOLD_PER_SPACE)[1]
