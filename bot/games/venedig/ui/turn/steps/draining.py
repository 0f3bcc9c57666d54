"""Draining: an island, its spaces, and a confirmation."""

from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import offers
from bot.games.venedig.ui.turn.steps.step import (
    Option,
    PictureSpec,
    Step,
    Turn,
    back,
    key_of,
    toggle,
)
from engine.language import mark, tr, tr_n
from engine.venedig.actions import Action, Drain, StopDraining
from engine.venedig.board import load_board, spaces_in
from engine.venedig.computer import advice
from engine.venedig.phases import Draining
from engine.venedig.pieces import DRAINS_PER_TURN, SWAMP_TILES
from render.venedig.marks import Mark

_TITLE = mark("2 of 3 · Drain the swamp")


def actions(spaces: tuple[int, ...], taken: int) -> tuple[Action, ...]:
    """Drain these spaces and no more, when `taken` have been drained already."""
    done = taken + len(spaces) >= DRAINS_PER_TURN
    return (*(Drain(space=space) for space in spaces), *([] if done else [StopDraining()]))


def drain(turn: Turn, phase: Draining) -> Step:
    view, draft = turn.view, turn.draft
    islands = load_board(view.map_id).islands
    swampy = [index for index, island in enumerate(islands) if island.mask & view.swamp]
    allowed = DRAINS_PER_TURN - phase.taken
    picked = words.spaces_listed(view, draft.picks)
    if picked:
        label = tr("Drain {spaces}", spaces=picked)
    else:
        label = tr("Drain no more") if phase.taken else tr("Drain nothing")
    confirm = Option(
        key_of("drain", *draft.picks),
        label,
        actions=actions(draft.picks, phase.taken),
        primary=bool(picked),
    )
    onward, offered, marked = [confirm], [], draft.picks
    if turn.helped and not picked:
        # On an island that the player opened, the offer keeps to that island.
        within = view.swamp if draft.island is None else view.swamp & islands[draft.island].mask
        marked = advice.spaces_to_drain(view, phase.taken, within)
        named = words.spaces_listed(view, marked)
        label = tr("Drain {spaces}", spaces=named)
        onward.insert(0, offers.green(label, actions(marked, phase.taken), *marked))
        offered.append(offers.line(tr("Drain **{space}**.", space=named)))
    island = swampy[0] if len(swampy) == 1 else draft.island
    if island is None:
        choices = [
            Option(
                key_of("island", index),
                islands[index].name,
                next_draft=draft.but(page="island", island=index),
            )
            for index in swampy
        ]
        line = words.sentences(
            tr_n(
                "Pick an island, then up to {count} swamp space.",
                "Pick an island, then up to {count} swamp spaces.",
                allowed,
            ),
            tr(
                "Each becomes building ground for everyone, and gives you {least} to {most} gold.",
                least=min(SWAMP_TILES),
                most=max(SWAMP_TILES),
            ),
        )
        marks = tuple(Mark((space,)) for space in marked)
        return Step(tr(_TITLE), [line, *offered], [choices, onward], PictureSpec(marks=marks))

    # With no picks left, the next tap replaces the oldest.
    room = draft.but(picks=draft.picks[1:]) if len(draft.picks) == allowed else draft
    toggles = [
        toggle(draft if space in draft.picks else room, space, words.spaces(view, [space]))
        for space in spaces_in(islands[island].mask & view.swamp)
    ]
    more = onward
    if 0 < len(draft.picks) < allowed:
        peek = (Drain(space=draft.picks[0]),)
        more.append(Option(key_of("peek", *draft.picks), tr("See its tile first"), actions=peek))
    if len(swampy) > 1:
        overview = draft.but(page="main", island=None)
        more.append(
            Option("islands", tr("Other island"), next_draft=overview) if picked else back(overview)
        )
    line = tr_n(
        "Tap up to {count} space on {island}.",
        "Tap up to {count} spaces on {island}.",
        allowed,
        island=islands[island].name,
    )
    # Only the buttons show the ticks, so a tap here needs no new picture.
    return Step(tr(_TITLE), [line, *offered], [toggles, more], PictureSpec(island))
