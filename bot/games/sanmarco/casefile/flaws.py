"""What is wrong with a case, told so that its author can fix it."""

from collections.abc import Iterable
from difflib import get_close_matches

from babel.numbers import format_decimal

from bot.faults import Fault
from engine.game import Frozen
from engine.language import locale, mark, tr, tr_as

# Translators: where in a case file a fault is. The card's title may follow.
BOOK = mark("book {number}")
SHIELD_CARD = mark("shield card {number}")
BEAT = mark("beat {number}")
PUZZLE = mark("puzzle {number}")
QUESTION = mark("question {number}")

_QUOTED = 60
_MOST_FLAWS = 200


class Flaw(Frozen):
    file: str
    card: str = ""
    """The card or the line that is at fault. Empty if it is the whole file."""
    cause: str
    fix: str

    @property
    def place(self) -> str:
        return ", ".join(filter(None, (one_line(self.file), self.card)))

    def __str__(self) -> str:
        return f"{self.place}: {self.cause} {self.fix}"


class BadCase(Fault):
    def __init__(self, flaws: Iterable[Flaw]) -> None:
        self.flaws = tuple(flaws)
        super().__init__("\n".join(map(str, self.flaws)))


def refusal(file: str, cause: str, fix: str) -> BadCase:
    """For a flaw that leaves nothing more to check."""
    return BadCase([Flaw(file=file, cause=cause, fix=fix)])


class Report:
    """Gathers the flaws of one case file, and the advice that does not stop it being played."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.flaws: list[Flaw] = []
        self.advice: list[Flaw] = []

    def flaw(self, card: str, cause: str, fix: str) -> None:
        if len(self.flaws) == _MOST_FLAWS:
            enough = tr("There are more faults than these.")
            raise self.fatal("", enough, tr("Mend them, then check again."))
        self.flaws.append(Flaw(file=self.file, card=card, cause=cause, fix=fix))

    def fatal(self, card: str, cause: str, fix: str) -> BadCase:
        """The error for a flaw that ends the checking, with all that was found before it."""
        return BadCase([*self.flaws, Flaw(file=self.file, card=card, cause=cause, fix=fix)])

    def advise(self, card: str, cause: str, fix: str) -> None:
        self.advice.append(Flaw(file=self.file, card=card, cause=cause, fix=fix))


def one_line(text: str) -> str:
    """An author's words on one short line, without control characters."""
    line = "".join(char if char.isprintable() else " " for char in text[: _QUOTED + 1])
    return line if len(line) <= _QUOTED else f"{line[: _QUOTED - 1]}…"


def quoted(text: str) -> str:
    # Translators: your language's quotation marks.
    return tr("“{text}”", text=one_line(text))


def grouped(number: int) -> str:
    """A large number as the reader's language writes it, such as 1,800."""
    return format_decimal(number, locale=locale())


def line_name(number: int) -> str:
    return tr("line {number}", number=number)


def story_name() -> str:
    return tr_as("place in a case file", "story")


def card_name(kind: str, number: int, title: str) -> str:
    """A card as its author will find it: by its number and title. `kind` is such as `BOOK`."""
    numbered = tr(kind, number=number)
    return f"{numbered} {quoted(title)}" if title else numbered


def position_name(card: str, number: int) -> str:
    # Translators: {card} is such as: shield card 3 “The Lock”. A position is one of its faces.
    return tr("{card}, position {number}", card=card, number=number)


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """What was probably meant, if anything comes close."""
    folded = {name.casefold()[:_QUOTED]: name for name in known}
    found = get_close_matches(typed.casefold()[:_QUOTED], folded, n=1)
    return folded[found[0]] if found else None


def suggesting(typed: str, known: Iterable[str], fix: str) -> str:
    meant = nearest(typed, known)
    return f"{fix} {did_you_mean(meant)}" if meant else fix


def did_you_mean(meant: str) -> str:
    return tr("Did you mean {meant}?", meant=quoted(meant))
