"""Reading an answer as it was meant, however it was typed."""

import re
import unicodedata

from anyascii import anyascii

INITIALS = 3
_UMLAUTS = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE"})


def plain(typed: str) -> str:
    """Capitals and digits only: no spaces, punctuation, accents or full-width forms."""
    if typed.isascii() and typed.isalnum():  # a fast path, as book initials are compared often
        return typed.upper()
    kept = (mark for mark in unicodedata.normalize("NFKD", typed) if mark.isalnum())
    # Ø and Ł have no accent to strip, so Latin letters go through a table as well.
    return "".join(anyascii(mark) if _is_latin(mark) else mark for mark in kept).upper()


def with_umlauts(typed: str) -> str:
    """As `plain`, but with Ä, Ö and Ü, which may also be typed as AE, OE and UE."""
    marks = unicodedata.normalize("NFKC", typed)
    return "".join(mark.upper() if mark in "äöüÄÖÜ" else plain(mark) for mark in marks)


def found_in(text: str, word: str) -> list[str]:
    """Each way in which the text writes the word with umlauts, in capitals."""
    letters = ({"A": "[AÄ]", "O": "[OÖ]", "U": "[UÜ]"}.get(one, one) for one in plain(word))
    found = re.findall("[ -]?".join(letters), unicodedata.normalize("NFKC", text).upper())
    return sorted({one for one in found if not one.isascii()})


def spellings(*words: str) -> set[str]:
    """Each word in plain letters: with ä, ö and ü as a, o and u, and also as ae, oe and ue."""
    written_out = (unicodedata.normalize("NFKC", w).upper().translate(_UMLAUTS) for w in words)
    return {*map(plain, words), *map(plain, written_out)}


def folded(typed: str) -> str:
    """One spelling for a word, whether it has ü, u or ue. Different words may share it."""
    return re.sub("(?<=[AOU])E+", "", plain(typed))


def numbers(typed: str) -> list[str]:
    """Its runs of digits, which `plain` would join: 1.1 is not 11."""
    return re.findall(r"\d+", unicodedata.normalize("NFKC", typed))


def in_any_order(typed: str) -> str:
    """One spelling for every order of the same letters. Repeated letters count."""
    return "".join(sorted(plain(typed)))


def spine(initials: str) -> str:
    """The key that identifies a book: three initials in any order, or a whole word."""
    letters = plain(initials)
    return in_any_order(letters) if len(letters) == INITIALS else letters


def _is_latin(mark: str) -> bool:
    return unicodedata.name(mark, "").startswith("LATIN")
