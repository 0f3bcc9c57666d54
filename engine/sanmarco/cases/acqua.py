"""Acqua Alta: four machines, three deductions and a word, all dealt afresh for each night."""

from dataclasses import dataclass, replace
from math import lcm
from random import Random

from engine.language import ENGLISH, current, tr
from engine.sanmarco.cases import acqua_books
from engine.sanmarco.cases import acqua_story as story
from engine.sanmarco.deduction.alone import DEDUCTIONS
from engine.sanmarco.emblems import EMBLEMS, Emblem
from engine.sanmarco.kind import Kind, tries
from engine.sanmarco.letters import INITIALS, spine
from engine.sanmarco.plan import Plan, Step, is_fit_to_print
from engine.sanmarco.puzzles import basins, cisterns, conduits, floodgate, peal, piledriver, sluices
from engine.sanmarco.puzzles.highwater import WEATHERS, square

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


@dataclass(frozen=True)
class Outline:
    """What sets one night apart from another. It is drawn first, and costs next to nothing."""

    emblem: Emblem
    kinds: tuple[Kind, ...]
    """A machine, a deduction, a machine and so on."""
    finale: str
    telling: int
    first_worker: int

    @property
    def story(self) -> str:
        """The one of the `traits` that names the telling."""
        return f"telling {self.telling}"

    def worker(self, place: int) -> int | None:
        """Who works the kind in this place, counted round the team, if it is a machine."""
        return None if place % 2 else self.first_worker + place // 2

    def traits(self, seat: int, players: int) -> set[str]:
        """What one player would recognise on another night."""
        return {
            *(self.emblem, self.finale, self.story),
            *(kind.family for kind in self.kinds),
            *self.roles(seat, players),
        }

    def roles(self, seat: int, players: int) -> set[str]:
        """Those of a player's `traits` that name a machine which they work."""
        workers = ((kind, self.worker(place)) for place, kind in enumerate(self.kinds))
        return {f"works {k.family}" for k, n in workers if n is not None and n % players == seat}


def outline(rng: Random) -> Outline:
    machines, deductions = rng.sample(MACHINES, 4), rng.sample([*DEDUCTIONS.values()], 3)
    pairs = zip(machines, deductions, strict=False)
    # The finale's pipes are too like the conduits to follow them.
    forms = [form for form in floodgate.FORMS if form != "pipes" or conduits.KIND not in machines]
    return Outline(
        emblem=rng.choice(EMBLEMS),
        kinds=(*(kind for pair in pairs for kind in pair), machines[-1]),
        finale=rng.choice(forms),
        telling=rng.randrange(len(WEATHERS)),
        first_worker=rng.randrange(lcm(*range(1, 9))),  # as fair to one size of team as to any
    )


def plan(rng: Random) -> Plan:
    night = outline(rng)
    emblem, kinds, telling = night.emblem, list(night.kinds), night.telling
    a, b, c, d, e, f, g = shields = rng.sample(_SHIELDS, len(kinds))
    # Machines and deductions run side by side. The story opens two, and beats open two more.
    opens = (c, d, None, None, g, None, None)
    rewards = zip(acqua_books.rewards(telling, rng), opens, strict=True)
    books = [replace(book, shield=shield) for book, shield in rewards]
    word = rng.choice(WORDS.get(current(), WORDS[ENGLISH]))
    steps = (
        Step(kinds[place], shields[place], books[place], answer=answer, worker=night.worker(place))
        for place, answer in enumerate(_answers(word, kinds, rng))
    )
    finale = Step(
        floodgate.FORMS[night.finale], "waves", acqua_books.last_page(telling), answer=word
    )
    return Plan(
        title=tr("Acqua Alta"),
        minutes=MINUTES,
        story=story.opening(telling, emblem, MINUTES),
        story_picture=square(0, emblem, WEATHERS[telling]),
        green=acqua_books.green(telling, (a, b)),
        steps=(*steps, finale),
        decoys=acqua_books.decoys(),
        endings=story.endings(telling),
        beats=story.beats(telling, (e, f, "waves"), emblem),
        theme="acqua",
        edition=2,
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
