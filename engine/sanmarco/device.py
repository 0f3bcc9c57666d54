"""A puzzle's apparatus, for when its states are too many to list as a `Machine`'s positions."""

from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, SerializeAsAny

from engine.game import Frozen
from engine.sanmarco.face import Face
from engine.sanmarco.machine import LONGEST_LABEL

ROWS = 5
"""A panel has at most this many rows of buttons, and this many buttons in each."""


class Button(Frozen):
    key: str = Field(pattern=r"^[^:]{1,24}$")
    """Names the press. Players can read it, so it tells no more than the label does."""
    label: str = Field(min_length=1, max_length=LONGEST_LABEL)
    row: int = Field(default=0, ge=0, lt=ROWS)
    on: bool = False
    """It is drawn in another colour. The label or the face has to say the same."""


class Device(Frozen):
    """A puzzle's secrets and its present state, with a pure step. Players never get it.

    Each card of the puzzle may show one of its panels, which the card names in `Part.panel`.
    Hand 1 of the puzzle goes round the team, so it is for whoever works the device.

    A subclass sets `kind` to the literal "NAME" or "NAME.part", and `puzzles/NAME.py` defines or
    imports it. `face`, `buttons` and `clue` are called in the case's language.
    """

    kind: str

    def face(self, panel: str) -> Face:
        """What the panel shows now. Its text follows the card's own."""
        raise NotImplementedError

    def buttons(self, panel: str) -> tuple[Button, ...]:
        """None at all for a panel that is only watched."""
        raise NotImplementedError

    @property
    def needs_everyone(self) -> bool:
        """Whether all of the `players` that `press` is given have to press."""
        return False

    @property
    def shows_letters(self) -> bool:
        """Whether a public panel now shows three letters to answer with, right or wrong."""
        return False

    def takes(self, panel: str, key: str) -> bool:
        """Whether a press of this key counts now. It may come from a stale picture."""
        return any(button.key == key for button in self.buttons(panel))

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        """The next state, or raise `IllegalAction`. The key is one that the panel `takes`.

        `players` are the seats that hold the puzzle's private cards, or all present if it has none.
        `now` is the time played, in seconds.
        """
        raise NotImplementedError

    def clue(self, number: int) -> str | None:
        """The clue of this number, from 1, for the present state. None keeps the dealt one."""
        return None


def _models(base: type[Device]) -> list[type[Device]]:
    return [model for child in base.__subclasses__() for model in (child, *_models(child))]


def _as_its_own_type(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    kind = str(value.get("kind"))
    with suppress(ModuleNotFoundError):
        import_module(f"engine.sanmarco.puzzles.{kind.partition('.')[0]}")
    for model in _models(Device):
        if model.model_fields["kind"].default == kind:
            return model.model_validate(value)
    raise ValueError(f"there is no device of the kind {kind!r}")


AnyDevice = Annotated[SerializeAsAny[Device], BeforeValidator(_as_its_own_type)]
