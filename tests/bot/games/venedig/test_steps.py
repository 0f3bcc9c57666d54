"""The panel's turn flow, walked exhaustively without Discord."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from bot.games.venedig import drafts
from bot.games.venedig.drafts import Draft
from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui.messages import story
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn import layout
from bot.games.venedig.ui.turn.steps import step_of
from bot.games.venedig.ui.turn.steps.step import Turn
from bot.tables.table import Person, Seat
from engine.venedig import rules
from engine.venedig.actions import Drain, Lay, Spend
from engine.venedig.board import load_board, spaces_in
from engine.venedig.gold import spend_of
from engine.venedig.phases import Draining, Placing
from engine.venedig.pieces import KINDS, SWAMP_TILES, TREASURES, Kind, Project
from engine.venedig.state import Holdings
from render.picture import Picture
from tests.bot.games.venedig.tapping import NAMES, Tapping
from tests.bot.ui import limits

# The longest that a name gets once it is escaped.
SEATS = tuple(Seat.of(Person(id=n, name="*" * 31 + str(n), username="x")) for n in range(5))
TABLE = VenedigTable(
    id="0" * 14, name="x", guild=1, channel=1, host=0, seats=SEATS, suggestions=True
)
PICTURES = [Picture(b"board", "jpg", "A board"), Picture(b"hand", "jpg", "A hand")]
BLANK = Draft(moved=999, user=0)


def opening(players=3):
    return rules.start(rules.Setup(players=players, seed="steps"))[0]


def turn_at(state, draft=BLANK):
    return Turn(rules.view(state, state.awaited), draft, Names(TABLE, state.awaited), helped=True)


def walk(state, follow=lambda draft: True):
    """Every step that taps reach without acting, and every tuple of actions that they offer."""
    steps, offered, todo, seen = [], set(), [BLANK], set()
    first = turn_at(state)
    while todo:
        turn = Turn(first.view, todo.pop(), first.names, helped=True)
        step = step_of(turn)
        steps.append((turn, step))
        assert sum(option.primary for option in step.options) == 1
        assert len({option.key for option in step.options}) == len(step.options)
        for option in step.options:
            assert (option.next_draft is None) != (not option.actions)
            if option.actions:
                offered.add(option.actions)
            elif follow(goes := option.next_draft):
                # The order of ticks matters only to which card is put down.
                key = goes.but(picks=(*goes.picks[:1], *sorted(goes.picks[1:])))
                if key not in seen:
                    seen.add(key)
                    todo.append(goes)
    return steps, offered


def check_limits(turn, step):
    pictures = PICTURES if step.pictures.of == "both" else PICTURES[:1]
    recap = "x" * 1300 if turn.draft.page == "main" else ""
    screen = layout.of_step(TABLE, turn, step, pictures, recap, "x" * 200)
    limits.check_components(screen.to_send()["view"].to_components())


def check_reach(state):
    """Pairs of swamp spaces and mixes of gold have tests of their own."""

    def follow(draft):
        if draft.page == "coins":
            return not draft.picks
        if not (isinstance(state.phase, Draining) and draft.picks):
            return True
        home = load_board(state.map_id).island_of[draft.picks[0]]
        return len(draft.picks) == 1 and draft.island in (home, None)

    steps, offered = walk(state, follow)
    assert {actions[0] for actions in offered} == set(rules.legal_actions(state))
    for actions in offered:
        drafts.preview(state, state.awaited, BLANK.staging(actions))
    for turn, step in [*steps[:2], max(steps, key=lambda found: len(found[1].options))]:
        check_limits(turn, step)
    for action in rules.legal_actions(state)[:: 1 + len(offered) // 4]:
        turn = turn_at(state, BLANK.turned_to("confirm", pending=(action,)))
        assert all(step_of(turn).lines)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
async def test_the_panel_reaches_every_legal_action_of_a_random_game(players):
    rng, state, events = random.Random(players), opening(players), []
    while state.awaited is not None:
        if not isinstance(state.phase, Draining) or (state.swamp and state.turn % 9 == 1):
            check_reach(state)
        state, happened = rules.apply(state, state.awaited, rng.choice(rules.legal_actions(state)))
        events += happened
    told = story.lines(events, state, Names(TABLE))
    scores = [event for event in events if event.what == "scored"]
    assert sum(line.startswith("**") for line in told) == len(scores)


@pytest.mark.parametrize("kind", KINDS)
async def test_every_site_of_a_drained_lagoon_is_reached(kind):
    state = opening()
    project = Project(kind=kind, master=0, helpers=(1, 2))
    phase = Placing(queue=(project,), placed=(), then="drain")
    check_reach(state.but(swamp=0, dry=state.dry | state.swamp, phase=phase))


def test_any_two_swamp_spaces_can_be_drained():
    state = opening().but(phase=Draining())
    some = set(list(spaces_in(state.swamp))[::7])
    _, offered = walk(state, lambda draft: set(draft.picks) <= some)
    pairs = {frozenset(a.space for a in does if isinstance(a, Drain)) for does in offered}
    assert pairs >= set(map(frozenset, combinations(some, 2)))


async def test_the_last_swampy_island_is_opened_at_once_and_fits():
    state = opening()
    largest = max(load_board(state.map_id).islands, key=lambda island: len(island.spaces))
    rich = (Holdings(hand=(), treasures=(6,)), *state.holdings[1:])
    state = state.but(swamp=largest.mask, phase=Draining(), holdings=rich)
    turn = turn_at(state, BLANK.but(staged=((Lay(),),), picks=largest.spaces[:1]))
    step = step_of(turn)
    assert len(step.groups[0]) == len(largest.spaces)
    check_limits(turn, step)


def test_a_drained_out_lagoon_skips_the_draining_step():
    state = opening().but(swamp=0)
    assert drafts.preview(state, 0, BLANK.staging((Lay(),))).view.phase.step == "drawing"


def test_any_mix_of_gold_can_be_handed_in_but_no_worthless_tile():
    values = (0, 1, 2, 2, 3, 6)
    state = opening()
    own = Holdings(hand=(Kind.CASA,), tiles=values[:4], treasures=values[4:])
    _, offered = walk(state.but(holdings=(own, *state.holdings[1:])))
    mixes = {spend_of(mix) for size in range(7) for mix in combinations(values[1:], size)}
    spends = {does[0] for does in offered if isinstance(does[0], Spend)}
    assert spends == {mix for mix in mixes if mix.gold >= 5}


async def test_all_the_gold_in_the_box_is_offered_within_the_limits():
    state = opening()
    hoard = Holdings(hand=(Kind.CASA,), tiles=SWAMP_TILES, treasures=TREASURES)
    check_reach(state.but(holdings=(hoard, *state.holdings[1:])))


def test_spaces_on_offer_are_not_marked_like_the_players_own_picks():
    panel = Tapping.new(3).tap("Lay nothing")
    offered = panel.step.pictures
    draft = panel.draft.but(picks=tuple(mark.spaces[0] for mark in offered.marks))
    picked = step_of(replace(panel.turn, draft=draft)).pictures
    view = panel.turn.view
    one, other = (layout.draw(view, spec, NAMES[:3], view) for spec in (offered, picked))
    assert one != other
