"""The short case: three puzzles and a word, in twenty minutes."""

from random import Random

from engine.language import tr
from engine.sanmarco.cases import short_books as books
from engine.sanmarco.cases import short_story as story
from engine.sanmarco.cases.translating import translated, with_books_translated
from engine.sanmarco.kind import ALPHABET
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.plan import Plan, Step, is_fit_to_print
from engine.sanmarco.puzzles import callers, forme, prow, ribbons
from engine.sanmarco.vocabulary import written_anew

MINUTES = 20

_WORDS = """
    ANCHOR BARGES BEACON BRIDGE CANALS CANDLE CARAFE CASKET CHAPEL CHARTS CIPHER CLOAKS COLUMN
    CONVOY COURSE DAMASK DUCATS EMBARK ESCAPE FABLES FLEETS FRESCO GALLEY GARDEN GILDED GOBLET
    HERALD HORSES ISLAND ITALIC LAGOON LEGEND LOCKET MARBLE MARKET MASQUE MOSAIC MURANO OYSTER
    PALACE PEARLS PIGEON PIRATE PORTAL RELICS RIALTO SAILOR SCRIBE SCROLL SECRET SHADOW SILVER
    SONNET SPICES STATUE TOWERS VELLUM VELVET VIOLIN VOYAGE WINGED ZODIAC
"""
WORDS = tuple(_WORDS.split())
_GERMAN_WORDS = """
    ARKADE BALKON DAMAST DRACHE FACKEL FLOTTE FRESKO GARTEN GEIGEN GLOCKE GONDEL HEROLD HIMMEL
    INGWER INSELN KAMELE KERZEN KRONEN KUPPEL LAGUNE MANTEL MARMOR MASKEN MOSAIK MURANO MUSKAT
    NELKEN ORAKEL ORIENT OZEANE PALAST PERLEN PFERDE PILGER PORTAL REISEN RIALTO SAFRAN SAPHIR
    SCHATZ SCHIFF SCHILD SIEGEL SILBER SONETT STATUE STERNE SULTAN TAUBEN TRUHEN WELLEN WUNDER
    ZAUBER ZIRKEL
"""
PASSWORDS = {"en": WORDS, "de": tuple(_GERMAN_WORDS.split())}
_TRIES = 100


def plan(rng: Random) -> Plan:
    word = rng.choice(written_anew(PASSWORDS))
    first, second, third = answers_apart_from(word, rng)
    steps = (
        Step(forme.KIND, "anchor", books.GONDOLA, pieces=(books.ALDUS,), answer=first),
        Step(ribbons.KIND, "rose", books.CALENDAR, answer=second),
        Step(callers.KIND, "tower", books.POLO, pieces=(books.CALENDAR,), answer=third),
        Step(prow.KIND, "waves", books.NOTEBOOK, pieces=(books.GONDOLA,), answer=word),
    )
    return Plan(
        title=tr("The Bookmender’s Password"),
        edition=1,
        minutes=MINUTES,
        story=story.opening(),
        green=translated(books.ALDUS, books.LACE, books.BESSARION),
        steps=tuple(map(with_books_translated, steps)),
        decoys=translated(*books.DECOYS),
        endings=story.endings(word),
        beats=story.beats(),
    )


def answers_apart_from(word: str, rng: Random, count: int = 3) -> list[str]:
    """Answers with no letter in common, with each other or with the word."""
    spare = [letter for letter in ALPHABET if letter not in word]
    for _ in range(_TRIES):
        letters = rng.sample(spare, count * INITIALS)
        answers = ["".join(letters[first::count]) for first in range(count)]
        if all(map(is_fit_to_print, answers)):
            return answers
    raise RuntimeError("no answers were fit to print")
