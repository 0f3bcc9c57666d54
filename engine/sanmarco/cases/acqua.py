"""Acqua Alta: four machines, three deductions and a word, all dealt afresh for each night."""

from dataclasses import replace
from random import Random

from engine.language import ENGLISH, current, tr
from engine.sanmarco.cases import acqua_story as story
from engine.sanmarco.deduction.alone import DEDUCTIONS
from engine.sanmarco.emblems import EMBLEMS
from engine.sanmarco.kind import Kind, tries
from engine.sanmarco.letters import INITIALS, spine
from engine.sanmarco.plan import Plan, Step, is_fit_to_print
from engine.sanmarco.puzzles import basins, cisterns, conduits, floodgate, peal, piledriver, sluices
from engine.sanmarco.puzzles.highwater import square

MINUTES = 45
MACHINES = (sluices.KIND, peal.KIND, conduits.KIND, cisterns.KIND, basins.KIND, piledriver.KIND)

_SHIELDS = ("anchor", "rose", "tower", "key", "star", "bell", "fish")
# All have seven letters, and the lists are of one length, so that the language changes no kind.
_WORDS = {
    "en": """
    HARBOUR LANTERN COMPASS GONDOLA CAPTAIN SEAWEED CURRENT THUNDER MORNING SHELTER BALANCE COURAGE
    DOLPHIN SEAGULL LOBSTER OCTOPUS SARDINE MERMAID RAINBOW SUNRISE WEATHER TEMPEST CHANNEL PASSAGE
    BRIDGES ISLANDS CANDLES CURTAIN KITCHEN BLANKET PIGEONS FEATHER PICTURE CONCERT FRIENDS PROMISE
    FORTUNE FREEDOM WELCOME COMFORT HORIZON PADDLES BUCKETS PUDDLES MACHINE WHISTLE TRUMPET BISCUIT
    """,
    "de": """
    LATERNE KOMPASS SEETANG GONDELN SCHIFFE MATROSE FISCHER MUSCHEL SARDINE STRUDEL FORELLE SEEHUND
    SEEMANN STIEFEL FENSTER BRUNNEN SCHLAMM SPIEGEL KONZERT THEATER FREUNDE ZUKUNFT RETTUNG ORDNUNG
    SONNTAG FESTTAG SCHLOSS TREPPEN KAPELLE GLOCKEN FLASCHE TROPFEN PFLANZE GEDICHT ANTWORT MEISTER
    ZAHNRAD SCHRANK PFEILER PALETTE MELODIE TROMMEL PIRATEN SEEGANG ABFLUSS ZITRONE VORHANG FAMILIE
    """,
}
WORDS = {language: tuple(words.split()) for language, words in _WORDS.items()}


def plan(rng: Random) -> Plan:
    emblem = rng.choice(EMBLEMS)
    machines, deductions = rng.sample(MACHINES, 4), rng.sample([*DEDUCTIONS.values()], 3)
    kinds = [kind for pair in zip(machines, deductions, strict=False) for kind in pair]
    kinds.append(machines[-1])
    a, b, c, d, e, f, g = shields = rng.sample(_SHIELDS, len(kinds))
    # Machines and deductions run side by side. The story opens two, and beats open two more.
    opens = (c, d, None, None, g, None, None)
    books = (replace(book, shield=s) for book, s in zip(story.rewards(rng), opens, strict=False))
    beats = story.beats((e, f, "waves"), emblem, rng)
    word = rng.choice(WORDS.get(current(), WORDS[ENGLISH]))
    steps = (
        Step(kind, shield, book, answer=answer)
        for kind, shield, book, answer in zip(
            kinds, shields, books, _answers(word, kinds, rng), strict=True
        )
    )
    return Plan(
        title=tr("Acqua Alta"),
        minutes=MINUTES,
        story=story.opening(emblem, MINUTES),
        story_picture=square(0, emblem),
        green=story.green((a, b)),
        steps=(*steps, Step(floodgate.KIND, "waves", story.last_page(), answer=word)),
        decoys=story.decoys(),
        endings=story.endings(),
        beats=beats,
        theme="acqua",
        level="normal",
        emblem=emblem,
    )


def _answers(word: str, kinds: list[Kind], rng: Random) -> list[str]:
    """One for each kind. Each holds another letter of the word."""
    for _ in tries("the kinds cannot spell the word"):
        answers = []
        for letter, kind in zip(rng.sample(word, len(word)), kinds, strict=True):
            others = rng.sample(kind.letters.replace(letter, ""), INITIALS - 1)
            if letter in kind.letters:
                answers.append("".join(rng.sample([letter, *others], INITIALS)))
        if len(set(map(spine, answers))) == len(kinds) and all(map(is_fit_to_print, answers)):
            break
    return answers
