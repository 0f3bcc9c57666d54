"""The sections of a case file and their keys, as models. `shape` puts their errors into words.

A `Case` is read from their attributes. An author can give only the keys that are named here, and
so no `Figure`, which only dealt cases have.
"""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    ValidationError,
    ValidationInfo,
    WrapValidator,
    field_validator,
)
from pydantic_core import PydanticCustomError

from bot.games.sanmarco.casefile import limits
from engine.language import ENGLISH
from engine.sanmarco import case, outcome, questions
from engine.sanmarco.answers import LONGEST_WORD
from engine.sanmarco.letters import plain, with_umlauts
from engine.sanmarco.machine import LONGEST_LABEL, MOST_CONTROLS, MOST_POSITIONS
from render.picture import ALT_LIMIT

_INVISIBLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_BLANKS = {"story": {"books": ()}, "books": (), "shields": (), "puzzles": (), "questions": ()}
_USUAL = outcome.Endings()


def _error(kind: str, **details: object) -> PydanticCustomError:
    return PydanticCustomError(kind, kind, details)


def _tidy(limit: int, typed: str) -> str:
    text = "\n".join(_INVISIBLE.sub("", line).rstrip() for line in typed.splitlines()).strip()
    if (length := len(text.encode("utf-16-le")) // 2) > limit:
        raise _error("long_text", length=length, most=limit)
    return unicodedata.normalize("NFC", text)


def _filled(text: str) -> str:
    if not any(unicodedata.category(char)[0] in "LNPS" for char in text):
        raise _error("empty")
    return text


def _letters(typed: str) -> str:
    """Initials or a word, in capitals and without spaces or accents, but with its umlauts."""
    found = plain(typed)
    if not found or found != plain(found):
        raise _error("not_letters")
    if len(found) > LONGEST_WORD:
        raise _error("long_word", most=LONGEST_WORD)
    return with_umlauts(typed)


def _as_typed(typed: str) -> str:
    _letters(typed)
    return typed


def _pairs(buttons: object) -> object:
    if not isinstance(buttons, dict):
        raise _error("not_buttons")
    return list(buttons.items())


def _text(limit: int) -> AfterValidator:
    return AfterValidator(partial(_tidy, limit))


def _line(limit: int) -> AfterValidator:
    return AfterValidator(lambda typed: " ".join(_filled(_tidy(limit, typed)).split()))


def _between(least: int, most: int) -> WrapValidator:
    """One error that names both bounds, whatever is wrong with the number."""

    def check(value: object, read: Callable[[object], int]) -> int:
        with suppress(ValidationError):
            if not isinstance(value, bool) and least <= (number := read(value)) <= most:
                return number
        raise _error("number", least=least, most=most)

    return WrapValidator(check)


_FILLED = AfterValidator(_filled)
_MAY_BE_EMPTY = BeforeValidator(lambda v: None if isinstance(v, str) and not v.strip() else v)
_MAY_BE_ONE = BeforeValidator(lambda v: [v] if type(v) in (str, int) else v)
_MAY_BE_A_NUMBER = BeforeValidator(lambda v: str(v) if type(v) is int and abs(v) < 2**64 else v)

Title = Annotated[str, _line(limits.TITLE)]
PuzzleName = Annotated[str, _line(limits.PUZZLE_NAME)]
FileName = Annotated[str, _text(limits.FILE_NAME), _FILLED]
Clue = Annotated[str, _text(limits.CLUE_TEXT), _FILLED]
Ending = Annotated[str, _text(limits.ENDING), _FILLED]
Seed = Annotated[str, _MAY_BE_A_NUMBER, _line(limits.TITLE)]
Shield = Annotated[str, _line(limits.SHIELD_NAME), AfterValidator(str.lower)]
Letters = Annotated[Title, _MAY_BE_A_NUMBER, AfterValidator(_letters)]
Answer = Annotated[Title, _MAY_BE_A_NUMBER, AfterValidator(_as_typed)]
BookList = Annotated[list[Letters], Field(max_length=limits.BOOKS), _MAY_BE_ONE]
Button = tuple[Annotated[str, _line(LONGEST_LABEL)], Annotated[int, _between(1, MOST_POSITIONS)]]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @field_validator("*", mode="wrap")
    @classmethod
    def _blank(cls, value: object, read: Callable[[object], Any], info: ValidationInfo) -> Any:
        """TOML has no null, so None marks a value whose fault has been reported."""
        if value is not None:
            return read(value)
        key = str(info.field_name)
        field = cls.model_fields[key]
        return _BLANKS.get(key, "") if field.is_required() else field.get_default()


class Face(Section):
    text: Annotated[str, _text(limits.CARD_TEXT)] = ""
    image: Annotated[FileName | None, _MAY_BE_EMPTY] = None
    alt: Annotated[str, _text(ALT_LIMIT)] = ""
    large: StrictBool = False


class Story(Face):
    books: BookList


class Book(Face):
    initials: Letters
    title: Title
    shield: Annotated[Shield | None, _MAY_BE_EMPTY] = None


class Position(Face):
    buttons: Annotated[list[Button], Field(max_length=MOST_CONTROLS), BeforeValidator(_pairs)] = []
    shield: Annotated[Shield | None, _MAY_BE_EMPTY] = None

    @property
    def controls(self) -> list[dict[str, object]]:
        return [{"label": label, "to": number - 1} for label, number in self.buttons]


class ShieldCard(Face):
    shield: Shield
    puzzle: PuzzleName
    hand: Annotated[int, _between(0, limits.HANDS)] = 0
    stray: StrictBool = False
    title: Title = ""
    positions: list[Position] = Field([], min_length=1, max_length=MOST_POSITIONS)

    @property
    def machine(self) -> dict[str, object] | None:
        return {"positions": self.positions} if self.positions else None


class Beat(Face):
    after_solves: Annotated[int, _between(1, limits.PUZZLES)] | None = None
    after_puzzle: PuzzleName | None = None
    minutes_left: Annotated[int, _between(0, limits.MINUTES)] | None = None
    title: Title
    shield: Annotated[Shield | None, _MAY_BE_EMPTY] = None


class Puzzle(Section):
    name: PuzzleName
    answer: Letters
    clues: Annotated[list[Clue], Field(max_length=limits.CLUES), _MAY_BE_ONE] = []
    needs: BookList = []
    uses: BookList = []
    needs_beats: Annotated[list[Title], Field(max_length=limits.BEATS), _MAY_BE_ONE] = []
    needs_story: StrictBool = False
    strays: Annotated[list[Title], Field(max_length=limits.BOOKS), _MAY_BE_ONE] = []
    filing_clue: Annotated[int, _between(1, limits.CLUES)] = 1
    final: StrictBool = False
    spellings: Annotated[list[Letters], Field(max_length=limits.SPELLINGS), _MAY_BE_ONE] = []
    any_order: StrictBool = False
    word: StrictBool = False
    telling_clue: Annotated[int, _between(0, limits.CLUES)] | None = None


class Question(Face):
    name: PuzzleName = ""
    answer: Answer = ""
    spellings: Annotated[list[Answer], Field(max_length=limits.SPELLINGS), _MAY_BE_ONE] = []
    clues: Annotated[list[Clue], Field(max_length=limits.CLUES), _MAY_BE_ONE] = []
    deal: Shield = ""
    seed: Seed = ""


class Endings(Section):
    triumph: Ending = _USUAL.triumph
    well_done: Ending = _USUAL.well_done
    narrow: Ending = _USUAL.narrow
    caught: Ending = _USUAL.caught
    gave_up: Ending = _USUAL.gave_up


class NeutralEndings(Section):
    triumph: Ending = outcome.NEUTRAL.triumph
    well_done: Ending = outcome.NEUTRAL.well_done
    narrow: Ending = outcome.NEUTRAL.narrow
    caught: Ending = outcome.NEUTRAL.caught
    gave_up: Ending = outcome.NEUTRAL.gave_up


class QuestionFile(Section):
    format: Annotated[int, _between(1, 1)] = 1
    title: Title
    minutes: Annotated[int, _between(1, limits.MINUTES)] = questions.MINUTES
    language: Shield = ENGLISH
    story: Face = Face()
    endings: NeutralEndings = NeutralEndings()
    questions: list[Question] = Field(min_length=1, max_length=limits.PUZZLES)


class CaseFile(Section):
    format: Annotated[int, _between(1, 1)] = 1
    title: Title
    minutes: Annotated[int, _between(1, limits.MINUTES)] = case.Case.model_fields["minutes"].default
    seed: Annotated[Seed | None, _MAY_BE_EMPTY] = None
    theme: Shield = ""
    story: Story
    endings: Endings = Endings()
    books: list[Book] = Field(min_length=1, max_length=limits.BOOKS)
    shields: list[ShieldCard] = Field(min_length=1, max_length=limits.SHIELD_CARDS)
    puzzles: list[Puzzle] = Field(min_length=1, max_length=limits.PUZZLES)
    beats: list[Beat] = Field([], max_length=limits.BEATS)
