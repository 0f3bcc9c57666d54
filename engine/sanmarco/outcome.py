"""A night's total time and its ending, worked out from the clock and the penalties."""

from typing import Literal

from engine.game import Frozen
from engine.language import mark, tr
from engine.sanmarco.clock import MINUTE, Clock, penalty_minutes

Ending = Literal["triumph", "well_done", "narrow", "caught", "gave_up"]

_FIFTEENTHS_OF_THE_LIMIT: dict[Ending, int] = {"triumph": 13, "well_done": 14, "narrow": 15}


class Endings(Frozen):
    """The text of each ending. A case stores the defaults in English: see `ending_text`."""

    triumph: str = mark(
        "A triumph! You stroll out with the manuscript under your arm and time in hand. "
        "There is a table free on St Mark’s Square, and coffee has never tasted better."
    )
    well_done: str = mark(
        "Well done! The door clicks shut behind you while the watchman’s lantern is still far "
        "off. A gondola waits at the steps, and you take the long way home."
    )
    narrow: str = mark(
        "By a whisker! Keys jingle, a lantern swings round the corner, and its light falls "
        "on the spot where you stood a breath ago. The manuscript is yours."
    )
    caught: str = mark(
        "You have the manuscript, and the night watchman has you. Still, his shift is long and "
        "the night is cold. Offer him a coffee, and he may forget your faces."
    )
    gave_up: str = mark(
        "You put the books back and slip out empty-handed. The manuscript has waited for "
        "centuries, and it can wait for one more night."
    )


# For a case of questions, which may be set anywhere.
NEUTRAL = Endings(
    triumph=mark("The last lock springs open, and you have time to spare. Take a bow!"),
    well_done=mark("The last lock springs open. You are out, and in good time."),
    narrow=mark("The last lock gives way in the very last minutes. You are out!"),
    caught=mark("The clock was quicker, but you saw it through to the last answer."),
    gave_up=mark("The room keeps its secrets for another day."),
)


class Outcome(Frozen):
    played: float
    """In seconds, like `paused`."""
    paused: float
    clues: int
    wrong_answers: int
    penalty: int
    """In minutes, like `total` and `limit`."""
    total: int
    limit: int | None
    ending: Ending
    story: str
    has_watchman: bool = True
    lost_triumph: bool = False
    """The total was that of a triumph, but a clue gave an answer."""


def highest_total(ending: Ending, limit: int) -> int:
    """The most minutes that still earn this ending, which must be one of the three escapes."""
    return limit * _FIFTEENTHS_OF_THE_LIMIT[ending] // 15


def ending_text(outcome: Outcome) -> str:
    """The case's own words for the ending, or else the default in the current language."""
    is_default = outcome.story in (getattr(one, outcome.ending) for one in (Endings(), NEUTRAL))
    return tr(outcome.story) if is_default else outcome.story


def ending_for(total: int, limit: int | None) -> Ending:
    """The ending that a total earns. Without a limit it is always a triumph."""
    for ending in _FIFTEENTHS_OF_THE_LIMIT:
        if limit is None or total <= highest_total(ending, limit):
            return ending
    return "caught"


def reckon(
    clock: Clock, clues: int, wrong_answers: int, endings: Endings, *, gave_up: bool = False
) -> Outcome | None:
    """The result once the clock has stopped, and None until then."""
    if clock.stopped_at is None:
        return None
    played = clock.played(clock.stopped_at)
    penalty = penalty_minutes(clues, wrong_answers)
    total = int(played // MINUTE) + penalty
    ending = "gave_up" if gave_up else ending_for(total, clock.limit)
    return Outcome(
        played=played,
        paused=clock.paused(clock.stopped_at),
        clues=clues,
        wrong_answers=wrong_answers,
        penalty=penalty,
        total=total,
        limit=clock.limit,
        ending=ending,
        story=getattr(endings, ending),
    )
