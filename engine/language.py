"""The catalogue: every sentence that a player reads is looked up here, in the current language.

Write whole sentences in English, with named values:

    tr("{player} paused the clock.", player=name)
    tr_n("{count} open puzzle", "{count} open puzzles", len(puzzles))

A built-in case is dealt in one language, which decides its answers, and is stored with its text.
Everywhere else the language decides only the wording, and no translated text is stored.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, Token
from functools import cache, lru_cache, wraps
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from typing import Any, Literal, ParamSpec, TypeVar

from babel import Locale
from babel.lists import format_list

P = ParamSpec("P")
T = TypeVar("T")

ENGLISH = "en"

_current = ContextVar("language", default=ENGLISH)


@cache
def catalogues() -> dict[str, NullTranslations]:
    """Each language's translations, by its code. English is the source, and needs none."""
    found = {ENGLISH: NullTranslations()}
    for folder in files("engine").joinpath("locale").iterdir():
        compiled = folder.joinpath("LC_MESSAGES").joinpath("messages.mo")
        if compiled.is_file():
            with compiled.open("rb") as file:
                found[folder.name] = GNUTranslations(file)
    return found


def known(code: str) -> str | None:
    """The language that serves a locale such as `en-US`, if there is one."""
    language = code.partition("-")[0]
    return language if language in catalogues() else None


def current() -> str:
    return _current.get()


def speak(code: str) -> Token[str]:
    """Use this language for the rest of this task, or English if there is no catalogue for it."""
    return _current.set(known(code) or ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Like `speak`, for one block."""
    token = speak(code)
    try:
        yield
    finally:
        _current.reset(token)


def tr(message: str, /, **values: object) -> str:
    return catalogues()[current()].gettext(message).format(**values)


def tr_n(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A message whose form depends on a number, which it may show as `{count}`."""
    return catalogues()[current()].ngettext(singular, plural, count).format(count=count, **values)


def tr_as(context: str, message: str, /, **values: object) -> str:
    """A message that means different things in different places, such as "Back"."""
    return catalogues()[current()].pgettext(context, message).format(**values)


def mark(message: str) -> str:
    """Enter a constant in the catalogue. Pass it to `tr` when it is shown."""
    return message


def listed(items: Iterable[str], word: Literal["and", "or"] = "and") -> str:
    """The items as a sentence lists them: a, b and c."""
    return format_list(list(items), "or" if word == "or" else "standard", locale())


def locale() -> Locale:
    return _locale(current())


def cached_by_language(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for a function whose result holds words, such as a picture."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def remembered(language: str, /, *args: Any, **options: Any) -> T:
            return function(*args, **options)

        @wraps(function)
        def call(*args: P.args, **options: P.kwargs) -> T:
            return remembered(current(), *args, **options)  # type: ignore[arg-type]

        return call

    return decorate


@cache
def _locale(language: str) -> Locale:
    # The source text is British, and so has no comma before the "and" of a list.
    return Locale.parse("en_GB" if language == ENGLISH else language)
