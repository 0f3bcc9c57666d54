"""What each player did in a night, as its log tells it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.games.sanmarco.table import SanMarcoEntry
from engine.sanmarco import events
from engine.sanmarco.state import State


@dataclass
class Deeds:
    """Wrong answers are the team's, and are not counted against anyone."""

    solved: int = 0
    clues: int = 0
    # The ids of the cards whose buttons they pressed.
    worked: set[int] = field(default_factory=set)
    # The ids of the private cards that they were dealt, or took over while they were needed.
    held: set[int] = field(default_factory=set)


def by_seat(state: State, log: Iterable[SanMarcoEntry]) -> dict[int, Deeds]:
    """For everyone on the team, and for each leaver who did something."""
    deeds = defaultdict(Deeds, {seat: Deeds() for seat in state.players})
    for event in (event for entry in log for event in entry.events):
        match event:
            case events.Answered(right=True):
                deeds[event.seat].solved += 1
            case events.ClueBought():
                deeds[event.seat].clues += 1
            case events.Pressed():
                deeds[event.seat].worked.add(event.card)
            case events.CardsTurned() | events.CardsPassed():
                for card in event.cards:
                    if card.holder is not None:
                        deeds[card.holder].held.add(card.id)
    return dict(deeds)
