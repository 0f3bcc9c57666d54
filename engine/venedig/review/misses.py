"""The building rounds in which another site or order would certainly have scored more."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.venedig import rules
from engine.venedig.actions import Action, Place
from engine.venedig.events import Event, Placed, Scored
from engine.venedig.phases import Ordering, Placing
from engine.venedig.sites import points
from engine.venedig.state import State

MOST = 3
# How many of their own sites a player tries for a building that others follow.
_TRIED = 4
# Larger rounds have too many ways to go to try them all.
_LARGEST_ROUND = 3


class Step(NamedTuple):
    """A building of the better way. `chooser` picks its site."""

    placed: Placed
    chooser: int | None


class Miss(NamedTuple):
    """From `state` on, `better` brings `certain` points or more, whatever the rivals pick."""

    state: State
    scored: int
    certain: int
    better: tuple[Step, ...]


def misses(states: Sequence[State], actions: Sequence[Action], seat: int) -> list[Miss]:
    """The seat's largest misses, one a turn, in order. `actions[n]` was made in `states[n]`."""
    worst: dict[int, Miss] = {}
    for index, state in enumerate(states[: len(actions)]):
        if state.awaited != seat or not 0 < _unbuilt(state) <= _LARGEST_ROUND:
            continue
        end = next((n for n in range(index, len(states)) if not _unbuilt(states[n])), None)
        if end is None:  # the win was claimed in the middle of this round
            break
        scored, treasures = _brought(_do(states[end - 1], actions[end - 1])[1], seat)
        certain, better = _best(state, seat, treasures, scored)
        known = worst.get(state.turn)
        if certain - scored > (_lost(known) if known else 0):
            worst[state.turn] = Miss(state, scored, certain, better)
    largest = sorted(worst.values(), key=_lost, reverse=True)[:MOST]
    return sorted(largest, key=lambda miss: miss.state.turn)


def _lost(miss: Miss) -> int:
    return miss.certain - miss.scored


def _unbuilt(state: State) -> int:
    phase = state.phase
    if isinstance(phase, Ordering):
        return len(phase.ordered) + len(phase.unordered)
    return len(phase.queue) if isinstance(phase, Placing) else 0


def _do(state: State, action: Action) -> tuple[State, list[Event]]:
    assert state.awaited is not None
    return rules.apply(state, state.awaited, action)


def _brought(events: Sequence[Event], seat: int) -> tuple[int, int]:
    """The seat's points and treasures. A round's last action scores all its buildings."""
    scores = [event for event in events if isinstance(event, Scored)]
    return (
        sum(move.steps for score in scores for move in score.moves if move.seat == seat),
        sum(seat in score.finders for score in scores),
    )


def _best(state: State, seat: int, treasures: int, to_beat: int) -> tuple[int, tuple[Step, ...]]:
    """The points that the seat can be sure of, exact only if they are more than `to_beat`.

    A way that finds fewer `treasures` is not plainly better, and so counts for nothing.
    """
    own, found = state.awaited == seat, []
    for action in _options(state, own):
        after, events = _do(state, action)
        if _unbuilt(after):
            sure, rest = _best(after, seat, treasures, to_beat)
        else:
            scored, finds = _brought(events, seat)
            sure, rest = scored if finds >= treasures else 0, ()
        built = (Step(e, _chooser(state, e, action)) for e in events if isinstance(e, Placed))
        found.append((sure, (*built, *rest)))
        if own:
            to_beat = max(to_beat, sure)
        elif sure <= to_beat:
            break
    return (max if own else min)(found, key=lambda way: way[0])


def _chooser(state: State, placed: Placed, action: Action) -> int | None:
    """None if only one site was left."""
    return state.awaited if action == Place(site=placed.site) else None


def _options(state: State, own: bool) -> Iterator[Action]:
    """All of a rival's. Leaving out some of the player's own can only overlook a miss."""
    actions, phase = rules.legal_actions(state), state.phase
    if own and isinstance(phase, Placing) and len(phase.queue) > 1:
        kind = phase.queue[0].kind
        sites = [action for action in actions if isinstance(action, Place)]
        yield from sorted(sites, key=lambda each: -points(state, kind, each.site))[:_TRIED]
    else:
        yield from actions
