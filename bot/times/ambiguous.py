"""Typed text that has more than one likely reading."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bot.tables.table import Refusal
from engine.language import tr

MOST_READINGS = 5


class Reading(NamedTuple):
    label: str
    # What the person could have typed to mean this and nothing else.
    text: str


class Ambiguous(Refusal):
    def __init__(self, typed: str, readings: Sequence[Reading]) -> None:
        super().__init__(tr("What do you mean by “{text}”?", text=typed.strip()))
        self.typed = typed
        self.readings = readings[:MOST_READINGS]
        self.field = ""


@contextmanager
def typed_in(field: str, label: str = "") -> Iterator[None]:
    """Names the option, or the form's field and its label, that a doubt or refusal is about."""
    try:
        yield
    except Ambiguous as doubt:
        doubt.field = field
        raise
    except Refusal as refusal:
        # Translators: {field} is a command's option, or the label of a form's field.
        named = tr("In “{field}”: {reason}", field=label or field, reason=str(refusal))
        raise Refusal(named) from refusal
