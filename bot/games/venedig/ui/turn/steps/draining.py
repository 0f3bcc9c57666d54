"""Draining: the spaces, picked on the whole board or on one island, and a confirmation."""

from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import offers
from bot.games.venedig.ui.turn.steps.laying import cards_out
from bot.games.venedig.ui.turn.steps.openings import Openings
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
    if 0 < len(draft.picks) < allowed:
        peek = (Drain(space=draft.picks[0]),)
        onward.append(Option(key_of("peek", *draft.picks), tr("See its tile first"), actions=peek))
    openings = Openings(view, draft.picks)
    offered += [
        f"✅ **{words.spaces(view, [space])}** · {openings.in_words(space)}"
        for space in draft.picks
    ]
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
                "Pick up to {count} swamp space, or tap an island to see it up close.",
                "Pick up to {count} swamp spaces, or tap an island to see it up close.",
                allowed,
            ),
            tr_n(
                "It becomes building ground for everyone, and gives you {least} to {most} gold.",
                "Each becomes building ground for everyone, and gives you {least} to {most} gold.",
                allowed,
                least=min(SWAMP_TILES),
                most=max(SWAMP_TILES),
            ),
        )
        marks = tuple(
            Mark((space,), words.spaces(view, [space]), offered=not picked) for space in marked
        )
        lines = [*offered, *cards_out(turn)] if picked else [line, *offered]
        return Step(tr(_TITLE), lines, [choices, onward], PictureSpec(marks=marks))

    # With no picks left, the next tap replaces the oldest.
    room = draft.but(picks=draft.picks[1:]) if len(draft.picks) == allowed else draft
    toggles = [
        toggle(draft if space in draft.picks else room, space, words.spaces(view, [space]))
        for space in spaces_in(islands[island].mask & view.swamp)
    ]
    if len(swampy) > 1:
        overview = draft.but(page="main", island=None)
        onward.append(
            Option("islands", tr("Other island"), next_draft=overview) if picked else back(overview)
        )
    line = tr_n(
        "Tap up to {count} space on {island}.",
        "Tap up to {count} spaces on {island}.",
        allowed,
        island=islands[island].name,
    )
    here = islands[island].mask
    lines = [line, *openings.summary(view, spaces_in(here & view.swamp)), *offered]
    marks = tuple(Mark((space,)) for space in draft.picks if here >> space & 1)
    return Step(tr(_TITLE), lines, [toggles, onward], PictureSpec(island, marks))
