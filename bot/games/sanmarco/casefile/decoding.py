"""From the bytes of a case file to its text, whichever editor saved it."""

import re

from charset_normalizer import from_bytes

from bot.games.sanmarco.casefile.flaws import Report, line_name
from engine.language import mark, tr

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Read as Windows-1252, these would be garbled without any error.
_UTF8_PUNCTUATION_OR_ACCENT = re.compile(rb"\xe2\x80[\x80-\xbf]|\xc3[\xa0-\xbf]")
# Text copied from a chat comes in a code fence. Removing the fence keeps the line numbers.
_FENCED = re.compile(r"\A(\s*+)```\w*+(\n.*\n)```\s*+\Z", re.DOTALL)
# How Word's documents, PDF, RAR, 7z, gzip, PNG and JPEG begin.
_NOT_TEXT = (
    b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b",
    b"\x89PNG", b"\xff\xd8\xff",
)  # fmt: skip
_AS_A_CASE = mark("A case is a text file, case.toml, or a zip with its pictures.")


def require_text(data: bytes, report: Report) -> None:
    """Name the kinds of file that people send by mistake."""
    if data.startswith(b"{\\rtf"):
        fix = tr("In TextEdit, choose Format, Make Plain Text, and save again.")
        raise report.fatal("", tr("It is rich text."), fix)
    if data.startswith(_NOT_TEXT):
        raise report.fatal("", tr("It is not a text file."), tr(_AS_A_CASE))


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
        raise report.fatal("", tr("It is not a text file."), tr(_AS_A_CASE))
    if not text.strip():
        raise report.fatal("", tr("It is empty."), tr("Save the case in your editor first."))
    if western:
        cause = tr("It was read as {encoding}.", encoding="Windows-1252")
        report.advise("", cause, tr("If accents look wrong, save it as UTF-8."))
    return _FENCED.sub(r"\1\2", text)
