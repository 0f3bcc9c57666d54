"""Parsing with tomllib, and putting its error, which is the first, into an author's words."""

import re
import tomllib
from typing import Any, NamedTuple

from bot.games.sanmarco.casefile.flaws import Report, line_name
from engine.language import mark, tr

_CURLY = "[“”„‟‘’«»]"
_CURLY_TRIPLE = r'(?!"{3})[“”„"]{3}'
_KEY = r"^(\s*+\w++\s*+)"
# A comment is no part of a fault. A # after a quote that is still open starts none.
_COMMENTED = re.compile(rf"""^((?:"[^"]*+"|(?!{_CURLY})[^#"'])++)#.*""")


class _Slip(NamedTuple):
    error: str
    """A pattern for the start of tomllib's message."""
    line: str
    """A pattern that is found in the faulty line."""
    cause: str
    fix: str


_CURLED = (
    mark("The value has curly quotes around it."),
    mark('Type straight ones ("), and switch off your editor’s smart quotes.'),
)
_UNCLOSED = "Unclosed long text"
# The first that fits is taken.
_SLIPS = (
    _Slip(
        "Unescaped|Invalid hex",
        r"\\",
        mark("A backslash has a special meaning."),
        mark("Write / in a file’s name, and \\\\ elsewhere."),
    ),
    _Slip(
        "Cannot",
        "",
        mark("This key or heading has been used already."),
        mark("Give each key once, and start each card with [[books]], [[shields]] or [[puzzles]]."),
    ),
    _Slip(
        "Invalid value",
        _KEY + r"=\s*+(?i:true|false|yes|no)\s*+$",
        mark("This is neither true nor false."),
        mark("Write one of them in small letters."),
    ),
    _Slip("", _CURLY_TRIPLE, *_CURLED),
    _Slip(_UNCLOSED, "", mark("This text is not closed properly."), mark('End it with """.')),
    _Slip(
        "(?!Expected newline)",
        rf"(?:^|(?<=[=\[,]))\s*+{_CURLY}|{_CURLY}(?=\s*+(?:$|[\]#]|,\s*+(?:$|{_CURLY})))",
        *_CURLED,
    ),
    _Slip(
        "(?!Illegal)",
        "[\xa0\u2000-\u200b\u202f\u3000]",
        mark("It has a non-breaking or invisible space, as pasted text often does."),
        mark("Retype the spaces."),
    ),
    _Slip(
        "Expected newline",
        _KEY + "=\\s*+[\"']",
        mark("A quote inside the text ends it early."),
        mark('Put """ around the whole text.'),
    ),
    _Slip(
        r"Unterm|Expected|.*'\\n'",
        _KEY + "=\\s*+[\"']",
        mark("The text has no closing quote."),
        mark('Add it. Several lines go between """.'),
    ),
    _Slip(
        "Unclosed array",
        "",
        mark("A list lacks a comma or its ], here or just above."),
        mark('Write ["one", "two"].'),
    ),
    _Slip(
        "",
        "",
        mark("This is not valid TOML ({error})."),
        mark('A line reads: key = "text", key = 12 or key = true.'),
    ),
)


def parse(text: str, report: Report) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        lines = text.split("\n")
        index, message = _locate(lines, str(error))
    except (RecursionError, ValueError):
        cause = tr("A value in it is far too long, or nests too deeply.")
        raise report.fatal("", cause, tr("Shorten it.")) from None
    line = _COMMENTED.sub(r"\1", lines[index])
    slip = next(s for s in _SLIPS if re.match(s.error, message) and re.search(s.line, line))
    raise report.fatal(line_name(index + 1), tr(slip.cause, error=message[:80]), tr(slip.fix))


def _locate(lines: list[str], error: str) -> tuple[int, str]:
    """The index of the faulty line, and the message without its position."""
    message, _, position = error.rpartition(" (at ")
    number = re.match(r"line (\d+)", position)
    index = int(number[1]) - 1 if number else len(lines) - 1
    # tomllib notices a long text that is not closed only at the next one, or at the end.
    opened = None
    for at, line in enumerate(lines[: index + 1]):
        if opened is not None and re.match(_KEY + r'=\s*+"""', line):
            break
        if line.count('"""') % 2 and (opened is not None or not line.lstrip().startswith("#")):
            opened = at if opened is None else None
    if opened is None or message.startswith(("Unescaped", "Invalid hex", "Illegal")):
        return index, message
    curled = (at for at in range(opened, index + 1) if re.search(_CURLY_TRIPLE, lines[at]))
    return next(curled, opened), _UNCLOSED
