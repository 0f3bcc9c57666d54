"""Words that puzzles share, and the lookup of words that are written anew for each language."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from engine.language import ENGLISH, current, locale, tr, tr_as

T = TypeVar("T")

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
"""As figures store them, in any language."""


def written_anew(by_language: Mapping[str, T]) -> T:
    """The current language's own version of what cannot be translated, or else the English."""
    return by_language.get(current(), by_language[ENGLISH])


def day_and_month(day: int, month: str) -> str:
    name = locale().months["format"]["wide"][MONTHS.index(month) + 1]
    return tr_as("date on a card", "{day} {month}", day=day, month=name)


def worked_answer(sentences: Iterable[str], answer: str) -> str:
    """A last clue: the working, and then the three letters."""
    return " ".join((*sentences, tr("The answer is {answer}.", answer=answer)))
