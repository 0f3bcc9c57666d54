"""The last night of Carnival: ten puzzles and a word, with some cards dealt in private."""

from dataclasses import replace
from random import Random

from engine.language import ENGLISH, current, tr
from engine.sanmarco.cases import carnival_story as story
from engine.sanmarco.cases.carnival_books import decoys, library
from engine.sanmarco.plan import STORY, Plan, Step
from engine.sanmarco.puzzles import (
    crowd,
    doors,
    fireworks,
    furlana,
    garland,
    marionette,
    palace,
    streamers,
    twins,
    wheel,
)
from engine.sanmarco.puzzles.arcade import haunted
from engine.sanmarco.puzzles.unmasking import Disguise

MINUTES = 75

# Each answers the play's question: what is left when the masks come off? Each has ten letters,
# all of them in `ALPHABET`.
_WORDS = {
    "en": "CONVICTION CONSCIENCE TENDERNESS GENTLENESS CONFIDENCE RESISTANCE LIVELINESS COMPANIONS",
    "de": "HOFFNUNGEN ERINNERUNG HEITERKEIT GEMEINSINN LEBENSLUST WIDERSTAND WAHRHEITEN MENSCHHEIT",
}
WORDS = {language: tuple(words.split()) for language, words in _WORDS.items()}


def plan(rng: Random) -> Plan:
    word = rng.choice(WORDS.get(current(), WORDS[ENGLISH]))
    disguise = Disguise.of(word, rng)
    books = library()
    # Five trails of two puzzles: green books open three, and beats the others. No piece hangs on
    # another trail, so a team that is stuck on one puzzle always has a second to work at.
    steps = (
        Step(twins.KIND, "mask", books["eggs"]),
        Step(doors.KIND, "tower", books["puppets"]),
        Step(crowd.KIND, "lion", books["ridotto"]),
        Step(streamers.KIND, "waves", books["moretta"], pieces=(books["eggs"],)),
        Step(marionette.KIND, "dolphin", books["doctor"]),
        Step(wheel.KIND, "cross", books["calendar"], pieces=("rose",)),
        Step(furlana.KIND, "rose", books["lent"], pieces=(books["makers"],)),
        Step(garland.KIND, "lily", books["greeting"], pieces=(STORY,)),
        Step(palace.KIND, "hourglass", books["flight"], pieces=("rose",)),
        Step(fireworks.KIND, "ship", books["goldoni"], pieces=(books["flight"],)),
    )
    watched = (
        replace(step, kind=haunted(step.kind, doctor), answer=answer)
        for step, doctor, answer in zip(steps, disguise.doctors, disguise.answers, strict=True)
    )
    green = (books["makers"], books["bauta"], books["pyramids"])
    return Plan(
        title=tr("When the Masks Come Off"),
        edition=2,
        minutes=MINUTES,
        story=story.opening(green),
        green=green,
        steps=(*watched, Step(disguise.kind, "book", story.last_page(word), answer=word)),
        decoys=decoys(),
        endings=story.endings(word),
        beats=story.beats(),
        theme="carnival",
    )
