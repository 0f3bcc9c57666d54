"""Dates on Casanova's wall, and his poem. The insight: its twelve lines are the twelve months."""

from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind, tries
from engine.sanmarco.puzzles.leads_words import WORDS, Words
from engine.sanmarco.vocabulary import MONTHS, day_and_month, written_anew


class Date(Frozen):
    day: int
    month: str

    def __str__(self) -> str:
        return day_and_month(self.day, self.month)


class Wall(Figure):
    kind: Literal["leads"] = "leads"
    columns: tuple[tuple[Date, ...], ...]
    sketches: tuple[tuple[str, str], ...]
    """What each shows, and the letter beside it."""


class Poem(Figure):
    kind: Literal["leads.poem"] = "leads.poem"
    title: str
    lines: tuple[str, ...]


def make(brief: Brief) -> Draft:
    rng, words = brief.rng, written_anew(WORDS)
    chosen = _sketches(rng, words, brief.answer)
    names = [words.sketches[sketch] for sketch in chosen]
    lines, dates = _encipher(rng, words, "".join(names))
    length = len(names[0])
    columns = tuple(tuple(dates[i : i + length]) for i in range(0, len(dates), length))
    others = [sketch for sketch in words.sketches if sketch not in chosen]
    # The three names' own initials are nowhere on the wall, so they cannot pass for the answer.
    barred = {*brief.answer, *(name[0].upper() for name in names)}
    letters = [*brief.answer, *rng.sample([c for c in ALPHABET if c not in barred], len(others))]
    sketches = list(zip(chosen + others, letters, strict=True))
    wall = Wall(columns=columns, sketches=tuple(rng.sample(sketches, len(sketches))))

    card = Face(
        text=tr(
            "The wall of Casanova’s cell, under the palace’s lead roof. The gaoler took these "
            "scratches for a diary, though nothing happened on any of the dates. “Read my poem "
            "about that year,” Casanova wrote. “In words as in love, I care only for beginnings. "
            "You will learn which three things got me out. Take the golden letters that I set "
            "beside them.”"
        ),
        figure=wall,
        alt=tr(
            "A cell wall, scratched with three columns of dates. Each column, from the top: "
            "{columns}. Below are nine sketches, each with a golden letter: {sketches}.",
            columns="; ".join(", ".join(map(str, column)) for column in columns),
            sketches=", ".join(f"{words.sketches[name]} {c}" for name, c in wall.sketches),
        ),
    )
    piece = Face(
        text=tr(
            "Misfiled here, from “{puzzle}”: a poem signed by Casanova, written in mulberry juice "
            "with a fingernail for a pen.",
            puzzle=tr(KIND.name),
        ),
        figure=Poem(title=words.title, lines=lines),
        alt=tr(
            "A handwritten poem, “{title}”. Line by line: {lines}",
            title=words.title,
            lines=" / ".join(lines),
        ),
    )
    first = dates[0]
    line = MONTHS.index(first.month)
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The poem is with {place}. Read its title and count its lines. Then notice that "
                "no date on the wall falls late in its month.",
                place=brief.places[0],
            ),
            tr(
                "The twelve lines are the months, from January, and the day counts words along "
                "the line. So {date} is line {line}, word {day}: “{word}”. Take each word’s first "
                "letter, and each column names a sketch.",
                date=first,
                line=line + 1,
                day=first.day,
                word=lines[line].split()[first.day - 1].strip(",;:.!?"),
            ),
            tr(
                "Read downwards, the columns spell {names}. Beside those sketches stand "
                "{letters}. The answer is {answer}.",
                names=listed(names),
                letters=listed(brief.answer),
                answer=brief.answer,
            ),
        ),
    )


def _sketches(rng: Random, words: Words, answer: str) -> list[str]:
    """Three sketches whose names begin with no letter of the answer."""
    free = [sketch for sketch, name in words.sketches.items() if name[0].upper() not in answer]
    return rng.sample(free, len(answer))


def _encipher(rng: Random, words: Words, message: str) -> tuple[tuple[str, ...], list[Date]]:
    """A poem, and a different date for each letter of the message."""
    for _ in tries("no poem could spell the sketches"):
        couplets = rng.sample(words.couplets, len(MONTHS) // 2)
        lines = tuple(line for couplet in couplets for line in couplet)
        unused = [
            (word[0].lower(), day, month)
            for month, line in zip(MONTHS, lines, strict=True)
            for day, word in enumerate(line.split(), 1)
        ]
        rng.shuffle(unused)
        dates = []
        for letter in message.lower():
            if word := next((word for word in unused if word[0] == letter), None):
                unused.remove(word)
                dates.append(Date(day=word[1], month=word[2]))
        if len(dates) == len(message):
            break
    return lines, dates


KIND = Kind(mark("Casanova’s Cell"), make)
