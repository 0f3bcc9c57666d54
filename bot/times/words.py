"""Typed text made uniform, and the calendar's names in each language that can be typed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache

from anyascii import anyascii
from babel import Locale

# Everyone may type in any of these, whatever language they read.
TYPED_LANGUAGES = ("en", "de")
_SHORTEST_PREFIX = 3


def folded(typed: str) -> str:
    """In small ASCII letters with single spaces. Ü, ue and u all become u, and likewise ä and ö."""
    text = anyascii(unicodedata.normalize("NFKC", typed).replace("`", "'").replace("´", "'"))
    text = re.sub(r"(?<=\d),(?=\d(?: [a-zA-Z]{3}| ?h\b))", ".", text)  # as in "1,5 Stunden"
    text = re.sub(r"(?<=[aou])e", "", text.lower().replace(",", " "))
    return " ".join(text.split())


def place_key(name: str) -> str:
    key = " ".join(re.sub(r"[^a-z0-9/+]", " ", re.sub(r"[.']", "", folded(name))).split())
    return key.replace("saint ", "st ")


class Text:
    """A text from which the parts that have been understood are taken, one by one."""

    def __init__(self, text: str) -> None:
        self.left = text

    def take(self, pattern: str) -> re.Match[str] | None:
        """The first run of whole words that fits the pattern, which is then gone."""
        found = re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.left)
        if found:
            # The mark keeps the words on either side from being read as one phrase.
            self.left = f"{self.left[: found.start()]}|{self.left[found.end() :]}"
        return found

    def drop(self, pattern: str) -> None:
        while self.take(pattern):
            pass

    @property
    def empty(self) -> bool:
        return not self.left.strip("| ")


@cache
def weekdays(*languages: str) -> dict[str, int]:
    """Each name and abbreviation, with its number. Monday is 0."""
    locales = map(Locale.parse, languages or TYPED_LANGUAGES)
    return dict(pair for locale in locales for pair in _spellings(locale.days["format"]))


@cache
def months() -> dict[str, int]:
    locales = map(Locale.parse, (*TYPED_LANGUAGES, "de_AT"))
    return dict(pair for locale in locales for pair in _spellings(locale.months["format"]))


def one_of(names: Mapping[str, object]) -> str:
    """A pattern that matches any of these words."""
    return "|".join(sorted(names, key=len, reverse=True))


def _spellings(names: Mapping[str, Mapping[int, str]]) -> Iterator[tuple[str, int]]:
    for number, name in names["abbreviated"].items():
        yield folded(name).rstrip("."), number
    for number, name in names["wide"].items():
        for size in range(_SHORTEST_PREFIX, len(name) + 1):
            yield folded(name[:size]), number
