"""The actions. The bot, not the engine, decides which of them only the host may take."""

from typing import Annotated, Literal

from pydantic import Field

from engine.game import Frozen

NOBODY = -1
"""The seat to give with an action that needs none: see `Seatless`."""


class Answer(Frozen):
    kind: Literal["answer"] = "answer"
    puzzle: int
    text: str


class AskClue(Frozen):
    """Ask for a clue, or confirm another player's request for it. Clues count from 1."""

    kind: Literal["ask_clue"] = "ask_clue"
    puzzle: int
    number: int


class Oppose(Frozen):
    """Stop a request for a clue: another player's, or one's own."""

    kind: Literal["oppose"] = "oppose"
    puzzle: int
    number: int


class Show(Frozen):
    """Show everyone a private card, and one's others of the same puzzle. It counts as a clue."""

    kind: Literal["show"] = "show"
    card: int


class Press(Frozen):
    """Press a card's button. `presses` is the count that the player saw. Controls start at 0."""

    kind: Literal["press"] = "press"
    card: int
    presses: int
    control: int


class Work(Frozen):
    """Press a panel's button. It is named by its key, so it counts whatever has changed since."""

    kind: Literal["work"] = "work"
    card: int
    key: str


class Pause(Frozen):
    kind: Literal["pause"] = "pause"


class Resume(Frozen):
    kind: Literal["resume"] = "resume"


class GiveUp(Frozen):
    kind: Literal["give_up"] = "give_up"


class SetConfirming(Frozen):
    kind: Literal["set_confirming"] = "set_confirming"
    on: bool


class Join(Frozen):
    """Seat a latecomer at the next new seat, or a player who left at their old `seat`."""

    kind: Literal["join"] = "join"
    seat: int | None = None


class Leave(Frozen):
    """A player leaves, or is removed."""

    kind: Literal["leave"] = "leave"
    seat: int


class Away(Frozen):
    """The team goes on without a player, who keeps their seat. Their private cards pass on."""

    kind: Literal["away"] = "away"
    seat: int


class Back(Frozen):
    """A player who was away is included in the next deal."""

    kind: Literal["back"] = "back"
    seat: int


class Tick(Frozen):
    """Let whatever is due happen. With nothing due it changes nothing."""

    kind: Literal["tick"] = "tick"


class Outage(Frozen):
    """The bot was down between two instants. That time does not count as played."""

    kind: Literal["outage"] = "outage"
    start: float
    end: float


Seated = Answer | AskClue | Oppose | Show | Press | Work | Pause | Resume | GiveUp
Seatless = SetConfirming | Join | Leave | Away | Back | Tick | Outage
Action = Annotated[Seated | Seatless, Field(discriminator="kind")]
