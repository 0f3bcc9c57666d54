"""Reading one value of a case file. Each reader returns it tidied, or raises `Unusable`.

A reader is also given the name of the value, such as “title”, to use in its error.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.files import Unusable
from bot.games.sanmarco.casefile.flaws import grouped, quoted
from engine.language import tr, tr_n
from engine.sanmarco.answers import LONGEST_WORD
from engine.sanmarco.letters import plain, with_umlauts
from engine.sanmarco.machine import LONGEST_LABEL, MOST_CONTROLS, MOST_POSITIONS

V = TypeVar("V")
Reader = Callable[[object, str], V]

_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def prose(limit: int) -> Reader[str]:
    def read(value: object, key: str) -> str:
        lines = _text(value, key).splitlines()
        text = "\n".join(_CONTROLS.sub("", line).rstrip() for line in lines).strip()
        length = len(text.encode("utf-16-le")) // 2
        if length > limit:
            cause = tr_n(
                "{key} is too long: {number} character.",
                "{key} is too long: {number} characters.",
                length,
                key=key,
                number=grouped(length),
            )
            raise Unusable(cause, tr("Shorten it to {limit}.", limit=grouped(limit)))
        return unicodedata.normalize("NFC", text)

    return read


def wording(limit: int) -> Reader[str]:
    """Prose that must say something."""

    def read(value: object, key: str) -> str:
        text = prose(limit)(value, key)
        if not any(unicodedata.category(char)[0] in "LNPS" for char in text):
            raise Unusable(tr("{key} is empty.", key=key), tr("Fill it in."))
        return text

    return read


def line(limit: int) -> Reader[str]:
    return lambda value, key: " ".join(wording(limit)(value, key).split())


def shield(value: object, key: str) -> str:
    return line(limits.SHIELD_NAME)(value, key).lower()


def seed(value: object, key: str) -> str:
    is_number = type(value) is int and value.bit_length() <= 64
    return line(limits.TITLE)(str(value) if is_number else value, key)


def letters(value: object, key: str) -> str:
    """Initials or a word, in capitals and without spaces or accents, but with its umlauts."""
    typed = line(limits.TITLE)(value, key)
    found = plain(typed)
    if not found or found != plain(found):
        raise Unusable(
            tr("{key} is {typed}, which players cannot type.", key=key, typed=quoted(typed)),
            tr("Use letters."),
        )
    if len(found) > LONGEST_WORD:
        raise Unusable(
            tr("{key} is too long.", key=key),
            tr("Shorten it to {most} letters.", most=LONGEST_WORD),
        )
    return with_umlauts(typed)


def number(least: int, most: int) -> Reader[int]:
    def read(value: object, key: str) -> int:
        if isinstance(value, str) and re.fullmatch(r"\s*\d{1,9}\s*", value, re.ASCII):
            value = int(value)
        if type(value) is not int or not least <= value <= most:
            raise Unusable(
                tr(
                    "{key} is not a whole number from {least} to {most}.",
                    key=key,
                    least=least,
                    most=most,
                ),
                tr("Write one, in digits."),
            )
        return value

    return read


def version(value: object, key: str) -> int:
    if value not in (1, "1"):
        raise Unusable(
            tr("{key} is not one that this Gondolier reads.", key=key),
            tr("Write format = 1, or update it."),
        )
    return 1


def truth(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise Unusable(
            tr("{key} is neither true nor false.", key=key),
            tr("Write one of them, without quotes."),
        )
    return value


def optional(read: Reader[V]) -> Reader[V | None]:
    """An empty text counts as no value."""
    return lambda value, key: (
        None if isinstance(value, str) and not value.strip() else read(value, key)
    )


def several(read: Reader[V], most: int) -> Reader[tuple[V, ...]]:
    """A list. One text alone stands for a list of one."""

    def read_all(value: object, key: str) -> tuple[V, ...]:
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, list):
            raise Unusable(tr("{key} is not a list.", key=key), tr('Write it as ["one", "two"].'))
        if len(items) > most:
            cause = tr_n(
                "{key} has {number} entry.",
                "{key} has {number} entries.",
                len(items),
                key=key,
                number=grouped(len(items)),
            )
            raise Unusable(cause, tr("Keep {most} at most.", most=most))
        return tuple(
            # Translators: names one entry of a list, such as: “clues” number 2
            read(item, tr("{key} number {number}", key=key, number=place))
            for place, item in enumerate(items, 1)
        )

    return read_all


def buttons(value: object, key: str) -> list[dict[str, object]]:
    """Labels, each with the number of the position that it leads to, counted from 1."""
    if not isinstance(value, dict):
        raise Unusable(
            tr("{key} is not a table of labels.", key=key),
            tr("Write it as {example}.", example='{ "Left" = 2, "Right" = 3 }'),
        )
    if len(value) > MOST_CONTROLS:
        raise Unusable(
            tr("There are too many buttons."), tr("Keep {most} at most.", most=MOST_CONTROLS)
        )
    return [
        {
            "label": line(LONGEST_LABEL)(label, quoted(label)),
            "to": number(1, MOST_POSITIONS)(to, quoted(label)) - 1,
        }
        for label, to in value.items()
    ]


def _text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise Unusable(tr("{key} is not text.", key=key), tr('Put it in quotes: "like this".'))
    return value
