"""From the bytes of a case file to its text, whichever editor saved it."""

import re

from charset_normalizer import from_bytes

from bot.games.sanmarco.casefile.flaws import Report, line_name
from engine.language import mark, tr

_AS_UTF8 = mark("Save it as plain text, in UTF-8.")
_AS_ZIP = mark("Pack the case as a zip.")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Read as Windows-1252, these would be garbled without any error.
_UTF8_PUNCTUATION_OR_ACCENT = re.compile(rb"\xe2\x80[\x80-\xbf]|\xc3[\xa0-\xbf]")
# Text copied from a chat comes in a code fence. Removing the fence keeps the line numbers.
_FENCED = re.compile(r"\A(\s*+)```\w*+(\n.*\n)```\s*+\Z", re.DOTALL)
_NOT_TEXT = (
    (
        b"{\\rtf",
        mark("It is rich text."),
        mark("In TextEdit, choose Format, Make Plain Text, and save again."),
    ),
    (b"PK\x03\x04", mark("It is a word processor’s document."), _AS_UTF8),
    (b"\xd0\xcf\x11\xe0", mark("It is a word processor’s document."), _AS_UTF8),
    (
        b"%PDF",
        mark("It is a PDF."),
        mark("A case is a text file, case.toml, or a zip with its pictures."),
    ),
    (b"Rar!\x1a", mark("It is a RAR archive."), _AS_ZIP),
    (b"7z\xbc\xaf", mark("It is a 7z archive."), _AS_ZIP),
    (b"\x1f\x8b", mark("It is a gzip archive."), _AS_ZIP),
    (b"\x89PNG", mark("It is a picture."), mark("Zip it together with case.toml.")),
    (b"\xff\xd8\xff", mark("It is a picture."), mark("Zip it together with case.toml.")),
)


def require_text(data: bytes, report: Report) -> None:
    """Name the kinds of file that people send by mistake."""
    for opening, cause, fix in _NOT_TEXT:
        if data.startswith(opening):
            raise report.fatal("", tr(cause), tr(fix))


def decode(data: bytes, report: Report) -> str:
    """The text, with plain line ends and no byte-order mark."""
    require_text(data, report)
    found = from_bytes(data, cp_isolation=_ENCODINGS).best()
    western = found is not None and found.encoding == "cp1252" and not data.isascii()
    if found is None or (western and _UTF8_PUNCTUATION_OR_ACCENT.search(data)):
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        cause = tr("The file is not all UTF-8: it mixes encodings, or is damaged.")
        fix = tr("Retype this line. Save it as plain text, in UTF-8.")
        raise report.fatal(line_name(line), cause, fix)
    # Old DOS tools end a file with Ctrl-Z.
    text = re.sub("\r{1,2}\n|\r", "\n", str(found).replace("\ufeff", "").rstrip("\x1a\0"))
    if "\0" in text:
        raise report.fatal("", tr("It is not a text file."), tr(_AS_UTF8))
    if not text.strip():
        raise report.fatal("", tr("It is empty."), tr("Save the case in your editor first."))
    if western:
        cause = tr("It was read as {encoding}.", encoding="Windows-1252")
        report.advise("", cause, tr("If accents look wrong, save it as UTF-8."))
    return _FENCED.sub(r"\1\2", text)
