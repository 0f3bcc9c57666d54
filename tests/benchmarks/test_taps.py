"""How many taps `hard`'s moves take on the panel, with no help. TAP_GAMES: games a player count."""

import os
from collections import Counter
from itertools import count
from statistics import median, quantiles

from bot.games.venedig.ui.turn.steps.menus import menus_of
from engine.venedig import rules
from engine.venedig.actions import Drain, Lay, Place
from engine.venedig.computer import decide
from tests.bot.games.venedig.tapping import Tapping

GAMES = int(os.environ.get("TAP_GAMES", "2"))


def moves_of_hard(state, seed):
    """Its actions until the turn ends or another seat must act."""
    actions, began = [], (state.turn, state.awaited)
    while (state.turn, state.awaited) == began:
        actions.append(decide(rules.view(state, state.awaited), "hard", f"{seed}/{len(actions)}"))
        state, _ = rules.apply(state, state.awaited, actions[-1])
    return actions


def same(some, others):
    """Two spaces that are drained together may be in either order."""
    return Counter(some) == Counter(others) and [a.do for a in some] == [a.do for a in others]


def next_tap(panel, wanted):
    """A button or one use of a menu, on the way to the wanted actions."""
    turn, buttons = panel.turn, panel.step.options
    menus = menus_of(turn, panel.step)
    offered = [*buttons, *(option for menu in menus for option in menu.options)]
    if [each.do for each in wanted[:2]] == ["drain", "drain"]:
        offered = [option for option in offered if not option.key.startswith("peek")]
    if fitting := [o for o in offered if o.actions and same(o.actions, wanted[: len(o.actions)])]:
        return max(fitting, key=lambda option: (len(option.actions), not option.confirm_first))
    first = wanted[0]
    if isinstance(first, Drain):
        spaces = {each.space for each in wanted[:2] if isinstance(each, Drain)}
        ticks = [
            menu.chosen(turn, [o.key for o in menu.options if int(o.key) in spaces])
            for menu in menus
            if menu.most
        ]
        ticks += [o for o in buttons if o.key in {f"tick {space}" for space in spaces}]
        return max(ticks, key=lambda option: len(spaces & set(option.next_draft.picks)))
    if isinstance(first, Lay):
        ticked = Counter(turn.own.hand[index] for index in turn.draft.cards)
        lacking = Counter(first.cards) - ticked
        keys = [f"tick {index}" for index, kind in enumerate(turn.own.hand) if kind in lacking]
    else:
        assert isinstance(first, Place), first
        keys = ["other", f"island {first.site.island}", *(f"tick {s}" for s in first.site.spaces)]
    return next(option for option in buttons if option.key in keys)


def taps_by_turn(players, seed):
    """Take turn counts, and so do the taps of a master builder who places during the turn."""
    panel, taps = Tapping.new(players, seed, helped=False), Counter()
    numbers = count()
    while panel.state.awaited is not None:
        began = turn, _ = panel.state.turn, panel.state.awaited
        wanted = moves_of_hard(panel.state, f"{seed}/{next(numbers)}")
        taps[turn] += 1
        while (panel.state.turn, panel.state.awaited) == began:
            option = next_tap(panel, wanted)
            panel.press(option)
            taps[turn] += 1
            assert taps[turn] < 40
            if panel.draft.page != "confirm":
                del wanted[: len(option.actions)]
                if wanted and wanted[0].do == "stop" and panel.turn.view.phase.step != "draining":
                    del wanted[0]  # no swamp is left, so the panel skips the step
        assert not wanted
    return list(taps.values())


def figures(taps):
    return median(taps), quantiles(taps, n=10, method="inclusive")[-1]


def test_a_player_who_chooses_everything_needs_five_taps_a_turn():
    every = []
    for players in (2, 3, 4, 5):
        taps = [n for game in range(GAMES) for n in taps_by_turn(players, f"taps {game}")]
        print(f"\n{players} players, {len(taps)} turns: median and 9 in 10 {figures(taps)}")
        every += taps
    print(f"all {len(every)} turns: {figures(every)}; {sorted(Counter(every).items())}")
    middle, nine_in_ten = figures(every)
    assert middle <= 5
    assert nine_in_ten <= 9
