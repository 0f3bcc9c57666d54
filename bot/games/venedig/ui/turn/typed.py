"""Reading the labels of spaces as people type them: `c12`, `C 12`, `C12, C13`."""

import re
import unicodedata
from collections.abc import Iterable

from bot.games.venedig.ui import words
from bot.tables.table import Refusal
from engine.language import mark, tr
from engine.venedig.board import load_board
from engine.venedig.pieces import Kind, Site
from engine.venedig.view import View

_LABEL = re.compile(r"(?<![A-Z])([A-Z])[\s.-]*0*(\d{1,3})(?!\d)")
_FILLER = re.compile(r"\b(?:AND|TO|ON|UND|BIS|AUF)\b|[\W_]")
_NOTHING = {"NONE", "NOTHING", "NO", "SKIP", "PASS", "0", "KEINE", "KEINS", "NICHTS", "NEIN"}


def spaces(view: View, typed: str) -> tuple[int, ...]:
    """The spaces named, in the order typed. "none" names none."""
    text = _tidy(typed)
    if text in _NOTHING:
        return ()
    named, rest = _split(view, text)
    if rest or not named:
        raise Refusal(tr("Name spaces by their labels, like C12 or C12, C13."))
    return named


def site(view: View, kind: Kind, typed: str, best_first: Iterable[Site]) -> Site:
    """The site on the spaces named. A Ponte counts its better bank, unless one is named."""
    named, rest = _split(view, _tidy(typed))
    islands = load_board(view.map_id).islands
    banks = [i for i, island in enumerate(islands) if rest in (island.letter, _word(island.name))]
    if not named or (rest and not banks):
        raise Refusal(tr("Name the site by its labels, like C12 or C12, C13."))
    fitting = [
        site
        for site in best_first
        if set(site.spaces) == set(named) and (not banks or site.island in banks)
    ]
    if not fitting:
        misfit = tr(
            "The {building} does not fit on {spaces}.",
            building=kind.label,
            spaces=words.spaces_listed(view, named),
        )
        raise Refusal(words.sentences(misfit, tr(_NEEDS[kind])))
    return fitting[0]


def spelt(view: View, kind: Kind, site: Site) -> str:
    """The site as `site` reads it. It is an option's value, so it is never translated."""
    bank = f" on {words.island(view, site.island)}" if kind is Kind.PONTE else ""
    return words.spaces(view, site.spaces, ", ") + bank


def label_prefixes(typed: str) -> list[str]:
    """The labels typed so far, of which the last may be unfinished."""
    return [letter + number for letter, number in re.findall(r"([A-Z])\W*(\d*)", _tidy(typed))]


_NEEDS = {
    Kind.CASA: mark("It needs one dry space."),
    Kind.PALAZZO: mark("It needs two dry spaces side by side."),
    Kind.CAMPO: mark("It needs one dry space."),
    Kind.PONTE: mark("It needs both ends of a crossing, and both dry."),
    Kind.BASILICA: mark("It needs three dry spaces in a triangle."),
}


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).upper().strip()


def _word(text: str) -> str:
    return _FILLER.sub("", text.upper())


def _split(view: View, text: str) -> tuple[tuple[int, ...], str]:
    """The spaces in a text, and the letters that are left over."""
    labels = load_board(view.map_id).labels
    named = [letter + number for letter, number in _LABEL.findall(text)]
    if unknown := [label for label in named if label not in labels]:
        raise Refusal(tr("There is no space {space} on this map.", space=unknown[0]))
    return tuple(dict.fromkeys(map(labels.index, named))), _word(_LABEL.sub(" ", text))
