"""Parsing with tomllib, and putting its errors into an author's words.

It stops at its first error. Where the fix is plain, it is made on a copy and the parse is tried
again, so that one report holds the later faults too.
"""

import re
import tomllib
from typing import Any, NamedTuple

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.flaws import Report, line_name
from engine.language import mark, tr

_CURLY = "[“”„‟‘’«»]"
_CURLY_TRIPLE = r'(?!"{3})[“”„"]{3}'
_KEY = r"^(\s*+\w++\s*+)"
# tomllib's time and memory grow with the square of a dotted key's length.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_ENDLESS_KEY = re.compile(rf"(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{64}}", re.MULTILINE)
_MOST_TEXT_PARSED = 2 * limits.TOML


class _Slip(NamedTuple):
    error: str
    """A pattern for the start of tomllib's message."""
    line: str
    """A pattern that is found in the faulty line."""
    cause: str
    fix: str
    mend: str | None = None
    """What surely belongs in the place of `line`."""


_CURLED = (
    mark("The value has curly quotes around it."),
    mark('Type straight ones ("), and switch off your editor’s smart quotes.'),
)
_NO_TRUTH = mark("TOML does not know {value}.")
_UNCLOSED = "Unclosed long text"
# The first that fits is taken.
_SLIPS = (
    _Slip(
        "Unescaped|Invalid hex",
        r"\\",
        mark("A backslash has a special meaning."),
        mark("Write / in a file’s name, and \\\\ elsewhere."),
        "/",
    ),
    _Slip(
        "Cannot",
        "",
        mark("This key or heading has been used already."),
        mark("Give each key once, and start each card with [[books]], [[shields]] or [[puzzles]]."),
    ),
    _Slip("", _CURLY_TRIPLE, *_CURLED, '"""'),
    _Slip(_UNCLOSED, "", mark("This text is not closed properly."), mark('End it with """.')),
    _Slip(
        "(?!Expected newline)",
        rf"(?:^|(?<=[=\[,]))\s*+{_CURLY}|{_CURLY}(?=\s*+(?:$|[\]#]|,\s*+(?:$|{_CURLY})))",
        *_CURLED,
        '"',
    ),
    _Slip(
        "(?!Illegal)",
        "[\xa0\u2000-\u200b\u202f\u3000]",
        mark("It has a non-breaking or invisible space, as pasted text often does."),
        mark("Retype the spaces."),
        " ",
    ),
    _Slip(
        "",
        _KEY + ":",
        mark("A colon stands where = belongs."),
        mark('Write key = "value".'),
        r"\1=",
    ),
    _Slip("", _KEY + r"=\s*+(?i:true|yes)\s*+$", _NO_TRUTH, mark("Write true."), r"\1=true"),
    _Slip("", _KEY + r"=\s*+(?i:false|no)\s*+$", _NO_TRUTH, mark("Write false."), r"\1=false"),
    _Slip(
        "",
        _KEY + r"=\s*+$",
        mark("The value is missing."),
        mark("Write it after the =, on the same line."),
    ),
    _Slip(
        "",
        _KEY + r"""=\s*+([^"'\[{].*)""",
        mark("The value lacks its quotes."),
        mark('Write text as "text", numbers bare.'),
        r"\1='''\2'''",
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
    _Slip("", "", mark("This is not valid TOML ({error})."), mark('A line reads: key = "value".')),
)


def parse(text: str, report: Report) -> dict[str, Any]:
    """The document. It may come with flaws in the report, if they could be read past."""
    if endless := _ENDLESS_KEY.search(text):
        place = line_name(text.count("\n", 0, endless.start()) + 1)
        raise report.fatal(place, tr("Too many words are joined by dots."), tr("Break them up."))
    lines, parsed, last_mended = text.split("\n"), 0, -1
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            index, message = _locate(lines, str(error))
        except RecursionError:
            cause = tr("Its brackets nest too deeply.")
            raise report.fatal("", cause, tr("Take them out.")) from None
        except ValueError:
            cause = tr("A number in it is far too long.")
            raise report.fatal("", cause, tr("Shorten it.")) from None
        line = lines[index]
        slip = next(s for s in _SLIPS if re.match(s.error, message) and re.search(s.line, line))
        flaw = (
            line_name(index + 1),
            tr(slip.cause, error=message[:80], value=line.partition("=")[2].strip()),
            tr(slip.fix),
        )
        parsed += len(text)
        if slip.mend is None or index <= last_mended or parsed > _MOST_TEXT_PARSED:
            raise report.fatal(*flaw)
        report.flaw(*flaw)
        lines[index], last_mended = re.sub(slip.line, slip.mend, line), index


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
