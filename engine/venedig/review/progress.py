"""How each gondola got to where it lies. The public events tell it, so it holds no secret."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.venedig.events import Event, Move, Scored, Spent, TurnBegan
from engine.venedig.pieces import Kind
from engine.venedig.tuples import replaced

# A type stands for the buildings of it that a player led, or built alone.
Source = Kind | Literal["helping", "gold", "jumps", "start"]


class Progress(NamedTuple):
    # The gondolas at the start, and after each turn.
    race: list[tuple[int, ...]]
    # By seat. Each adds up to where that gondola lies.
    sources: list[Counter[Source]]


def progress(events: Sequence[Event], gondolas: tuple[int, ...]) -> Progress:
    """Follow the events backwards from where the gondolas lie now."""
    race, sources = [gondolas], [Counter[Source]() for _ in gondolas]
    for event in reversed(events):
        if isinstance(event, TurnBegan):
            race.append(gondolas)
        for source, move in reversed(_moves(event)):
            sources[move.seat][source] += move.steps
            sources[move.seat]["jumps"] += move.jumped
            gondolas = replaced(gondolas, move.seat, move.start)
    for counted, start in zip(sources, gondolas, strict=True):
        counted["start"] = start
    return Progress(race[::-1], sources)


def _moves(event: Event) -> list[tuple[Source, Move]]:
    if isinstance(event, Scored):
        project = event.project
        return [(project.kind if m.seat == project.master else "helping", m) for m in event.moves]
    return [("gold", event.move)] if isinstance(event, Spent) else []
