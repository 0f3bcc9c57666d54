"""What everyone sees happen. `puzzle` is a puzzle's id, and `name` is only for showing."""

from typing import Annotated, Literal

from pydantic import Field

from engine.game import Frozen
from engine.sanmarco.cards import Card
from engine.sanmarco.control_bar import Check
from engine.sanmarco.outcome import Outcome


class CardsTurned(Frozen):
    """The cards that have just come to the table, in reading order. Private ones lie face down."""

    kind: Literal["cards_turned"] = "cards_turned"
    cards: tuple[Card, ...]


class Answered(Frozen):
    kind: Literal["answered"] = "answered"
    seat: int
    puzzle: int
    name: str
    letters: str
    right: bool
    check: Check | None
    """The book against the control bar, if there is such a book."""


class ClueRequested(Frozen):
    kind: Literal["clue_requested"] = "clue_requested"
    seat: int
    puzzle: int
    name: str
    number: int
    tells_answer: bool


class RequestDropped(Frozen):
    """A request ended at no cost. It lapses when its puzzle is solved or its asker leaves."""

    kind: Literal["request_dropped"] = "request_dropped"
    seat: int | None
    """Who opposed or withdrew it."""
    puzzle: int
    name: str
    number: int
    why: Literal["opposed", "withdrawn", "lapsed"]


class ClueBought(Frozen):
    kind: Literal["clue_bought"] = "clue_bought"
    seat: int
    """Who asked first."""
    confirmed_by: int | None
    puzzle: int
    name: str
    number: int
    card: Card
    lacks_card: bool = False
    """Whether its puzzle still lacked a card, which the clue then says too."""


class CardsShown(Frozen):
    kind: Literal["cards_shown"] = "cards_shown"
    seat: int
    cards: tuple[Card, ...]


class CardsPassed(Frozen):
    """The private cards of one who left or is away, face down, with their new holders."""

    kind: Literal["cards_passed"] = "cards_passed"
    cards: tuple[Card, ...]


class Pressed(Frozen):
    """It does not say which button, as the card may be private."""

    kind: Literal["pressed"] = "pressed"
    seat: int
    card: int


class TimeWarning(Frozen):
    kind: Literal["time_warning"] = "time_warning"
    minutes_left: int


class Paused(Frozen):
    kind: Literal["paused"] = "paused"
    seat: int


class Resumed(Frozen):
    kind: Literal["resumed"] = "resumed"
    seat: int


class OutageExcused(Frozen):
    kind: Literal["outage_excused"] = "outage_excused"
    seconds: float
    """The played time given back."""


class ConfirmingSet(Frozen):
    kind: Literal["confirming_set"] = "confirming_set"
    on: bool


class Joined(Frozen):
    kind: Literal["joined"] = "joined"
    seat: int
    clues: int = 0
    """What it costs to come back after private cards have gone to others."""


class Left(Frozen):
    kind: Literal["left"] = "left"
    seat: int


class WentAway(Frozen):
    kind: Literal["went_away"] = "went_away"
    seat: int
    clues: int
    """What it cost to pass their private cards on."""


class CameBack(Frozen):
    kind: Literal["came_back"] = "came_back"
    seat: int


class Ended(Frozen):
    kind: Literal["ended"] = "ended"
    outcome: Outcome


Event = Annotated[
    CardsTurned
    | Answered
    | ClueRequested
    | RequestDropped
    | ClueBought
    | CardsShown
    | CardsPassed
    | Pressed
    | TimeWarning
    | Paused
    | Resumed
    | OutageExcused
    | ConfirmingSet
    | Joined
    | Left
    | WentAway
    | CameBack
    | Ended,
    Field(discriminator="kind"),
]
Events = tuple[Event, ...]
