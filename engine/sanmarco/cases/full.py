"""The full case: ten puzzles and a word, in seventy-five minutes."""

from dataclasses import replace
from random import Random

from engine.language import tr
from engine.sanmarco.cases import full_books as books
from engine.sanmarco.cases import full_story as story
from engine.sanmarco.cases.full_words import POEMS, TITLES
from engine.sanmarco.cases.translating import translated, with_books_translated
from engine.sanmarco.plan import Plan, Step
from engine.sanmarco.puzzles import (
    council,
    dial,
    leads,
    mappa,
    masks,
    mosaic,
    panes,
    scales,
    stave,
    tide,
)
from engine.sanmarco.puzzles.binding import Manuscript
from engine.sanmarco.vocabulary import written_anew

MINUTES = 75

WORDS = TITLES["en"]

# Four puzzles open the night. A reward opens another, brings a missing piece, or does both.
# Any shield card opens its puzzle, so a piece that could open a fifth at once goes on a book.
STEPS = (
    Step(dial.KIND, "sun", books.POLO, pieces=("sun",)),
    Step(mappa.KIND, "star", books.CARNIVAL, pieces=("star",)),
    Step(mosaic.KIND, "cross", books.VIVALDI, pieces=("cross",)),
    Step(panes.KIND, "rose", books.CASANOVA, pieces=("bell",)),
    Step(scales.KIND, "ship", books.GONDOLA, pieces=("ship",)),
    Step(stave.KIND, "bell", books.BELLS, pieces=("key",)),
    Step(masks.KIND, "mask", books.TEN, pieces=(books.POLO,)),
    Step(leads.KIND, "key", books.SORO, pieces=(books.TEN,)),
    Step(tide.KIND, "waves", books.ALDUS, pieces=("hourglass",)),
    Step(council.KIND, "lion", books.ELENA, pieces=("feather",)),
)


def plan(rng: Random) -> Plan:
    word, poem = rng.choice(written_anew(TITLES)), written_anew(POEMS)
    manuscript = Manuscript.scatter(word, poem.verses, [step.kind for step in STEPS], rng)
    leaves = (
        replace(step, answer=manuscript.answers[index], margins=manuscript.margins(index))
        for index, step in enumerate(map(with_books_translated, STEPS))
    )
    last_book = story.last_book((*manuscript.lines, poem.last_line))
    finale = Step(manuscript.kind, "book", last_book, pieces=translated(books.ALDUS), answer=word)
    green = translated(*books.GREEN)
    return Plan(
        title=tr("The Doctor’s Last Poem"),
        edition=1,
        minutes=MINUTES,
        story=story.opening(green),
        green=green,
        steps=(*leaves, finale),
        decoys=translated(*books.DECOYS),
        endings=story.endings(word),
        beats=story.beats(),
    )
