"""A cipher with a crib. The insight: a sign's outline is a drawer, its filling a place in it."""

from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.vocabulary import written_anew

DRAWERS = ("ABCD", "EFGH", "IKLM", "NOPQ", "RSTU", "VWYZ")
OUTLINES = ("circle", "square", "triangle", "diamond", "heart", "arch")
FILLINGS = ("empty", "dotted", "crossed", "solid")
WATCHWORDS = {
    "en": ("SILENCE", "LOYALTY", "WARNING", "SWALLOW", "ARSENAL"),
    "de": ("WARNUNG", "WACHSAM", "EINLASS", "VENEDIG", "ARSENAL"),
}
"""Each word repeats a letter, and leaves at most one drawer or place of the cipher unshown."""
_ENGLISH_NAMES = """
    ADMIRAL ACROBAT BUZZARD BARONET CAPTAIN CORSAIR DOLPHIN DUCHESS EMPEROR EMERALD FIREFLY
    FIDDLER GRIFFIN GOSHAWK HANGMAN HALCYON ICEBERG INKWELL KESTREL KINGPIN LANTERN LEOPARD
    MARINER MONARCH NEPTUNE NARWHAL OARSMAN OCTOPUS PILGRIM PELICAN ROOSTER REDWING SPARROW
    SCHOLAR TEMPEST TIGRESS UNICORN ULYSSES VULTURE VAMPIRE WARLOCK WHISPER ZENOBIA ZANETTA
"""
_GERMAN_NAMES = """
    ADMIRAL AKROBAT BUSSARD BARONIN CHORIST CELLIST DIAMANT DROSSEL EISBERG ELEFANT FALKNER
    FORELLE GAUKLER GALEERE HABICHT HOFNARR IMKERIN ISEGRIM KRANICH KOMPASS LEOPARD LATERNE
    MATROSE MONARCH NASHORN NOMADIN OKTOPUS ORPHEUS PELIKAN PANTHER REBHUHN RUDERER SEEHUND
    SMARAGD TIGERIN TORNADO UNKRAUT UHRWERK VIOLINE VORHANG WACHTEL WALROSS ZITRONE ZANETTA
"""
COVER_NAMES = {"en": _ENGLISH_NAMES.split(), "de": _GERMAN_NAMES.split()}


class Sign(Frozen):
    outline: str
    filling: str

    def __str__(self) -> str:
        return tr_as(
            "cipher sign",
            "{filling} {outline}",
            filling=_name(self.filling),
            outline=_name(self.outline),
        )


class Dispatch(Figure):
    kind: Literal["council"] = "council"
    lines: tuple[tuple[Sign, ...], ...]


class Cabinet(Figure):
    kind: Literal["council.cabinet"] = "council.cabinet"
    watchword: str
    drawers: tuple[str, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    outlines, fillings = rng.sample(OUTLINES, len(OUTLINES)), rng.sample(FILLINGS, len(FILLINGS))
    key = {
        letter: Sign(outline=outline, filling=filling)
        for drawer, outline in zip(DRAWERS, outlines, strict=True)
        for letter, filling in zip(drawer, fillings, strict=True)
    }
    cover_names, watchwords = written_anew(COVER_NAMES), written_anew(WATCHWORDS)
    names = [rng.choice([word for word in cover_names if word[0] == c]) for c in brief.answer]
    watchword = rng.choice([w for w in watchwords if _repeats(w) not in map(_repeats, names)])
    words = rng.sample([watchword, *names], len(names) + 1)
    lines = tuple(tuple(key[letter] for letter in word) for word in words)

    described = (
        tr("Line {line}: {signs}.", line=n, signs=", ".join(map(str, line)))
        for n, line in enumerate(lines, 1)
    )
    card = Face(
        text=tr(
            "A dispatch from the Council of Ten, four words long. One is the watchword, and the "
            "others are the cover names of three agents, whose initials you need. Nobody has ever "
            "read it without first calling on the Council’s codebreaker."
        ),
        figure=Dispatch(lines=lines),
        alt=tr("Four lines of seven signs. {lines}", lines=" ".join(described)),
    )
    piece = Face(
        text=tr(
            "This belongs with “{puzzle}”. It was filed under the wrong shield, no doubt on "
            "purpose.\n\n"
            "The codebreaker’s cabinet, with that week’s watchword pinned to it. “Fools learn "
            "twenty-four signs,” he used to say. “I learn six things and four things, and I am "
            "home in time for supper.”",
            puzzle=tr(KIND.name),
        ),
        figure=Cabinet(watchword=watchword, drawers=DRAWERS),
        alt=tr(
            "A note reads {watchword}. Below it are six drawers, each with a brass knob and four "
            "letters in a row: {drawers}.",
            watchword=watchword,
            drawers="; ".join(", ".join(drawer) for drawer in DRAWERS),
        ),
    )
    twice = next(letter for letter in watchword if watchword.count(letter) > 1)
    drawers = (f"{_name(o)} ({', '.join(d)})" for o, d in zip(outlines, DRAWERS, strict=True))
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The watchword is on {place}. It has the letter {letter} twice, and only one line "
                "repeats its signs just as the watchword repeats its letters. Then compare that "
                "line’s signs with where its letters lie in the cabinet.",
                place=brief.places[0],
                letter=twice,
            ),
            tr(
                "Line {line} is {watchword}. A sign’s outline stands for a drawer, and its "
                "filling for a place in that drawer. An outline or filling that the watchword "
                "lacks takes whatever is left over.",
                line=words.index(watchword) + 1,
                watchword=watchword,
            ),
            tr(
                "The drawers are {drawers}. From the left, the places are {places}. The agents "
                "are {agents}. The answer is {answer}.",
                drawers=listed(drawers),
                places=listed(map(_name, fillings)),
                agents=listed(name.title() for name in names),
                answer=brief.answer,
            ),
        ),
    )


def _name(outline_or_filling: str) -> str:
    names = {
        "circle": tr_as("cipher sign", "circle"),
        "square": tr_as("cipher sign", "square"),
        "triangle": tr_as("cipher sign", "triangle"),
        "diamond": tr_as("cipher sign", "diamond"),
        "heart": tr_as("cipher sign", "heart"),
        "arch": tr_as("cipher sign", "arch"),
        "empty": tr_as("cipher sign", "empty"),
        "dotted": tr_as("cipher sign", "dotted"),
        "crossed": tr_as("cipher sign", "crossed"),
        "solid": tr_as("cipher sign", "solid"),
    }
    return names[outline_or_filling]


def _repeats(word: str) -> list[int]:
    return [word.index(letter) for letter in word]


KIND = Kind(mark("The Council’s Dispatch"), make)
