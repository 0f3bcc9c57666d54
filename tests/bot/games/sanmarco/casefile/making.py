"""Cases as authors hand them in, and a team that plays one through."""

import tomllib
from io import BytesIO
from itertools import combinations
from pathlib import Path
from string import ascii_uppercase
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import tomli_w
from PIL import Image

from bot.games.sanmarco.casefile.flaws import BadCase
from bot.games.sanmarco.casefile.reading import read_upload
from engine.sanmarco import rules
from engine.sanmarco.actions import Answer
from engine.sanmarco.state import Setup

TEMPLATE = (Path(__file__).parents[5] / "docs/playing/books-and-shields.toml").read_text("utf-8")
INITIALS = ["".join(letters) for letters in combinations(ascii_uppercase, 3)]


def document():
    return tomllib.loads(TEMPLATE)


def toml(doc):
    return tomli_w.dumps(doc).encode()


def illustrated(*names):
    """The template, with these pictures on its first books."""
    doc = document()
    for book, name in zip(doc["books"], names, strict=False):
        book |= {"image": name, "alt": "A picture."}
    return toml(doc)


def encoded(image, kind="PNG", **options):
    buffer = BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def picture(colour="teal", size=(60, 20), kind="PNG"):
    return encoded(Image.new("RGB", size, colour), kind)


def zipped(named, method=ZIP_DEFLATED):
    buffer = BytesIO()
    with ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for name, data in named.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def many_puzzles(count, name="Puzzle {}"):
    """A case whose puzzles all lie open from the start."""
    names = [name.format(number) for number in range(1, count + 1)]
    answers = [*INITIALS[1:count], "LAGOON"]
    return {
        "title": "A Long Night",
        "story": {"text": "Go.", "books": ["ABC"]},
        "books": [
            {"initials": "ABC", "title": "First", "shield": "lion"},
            *({"initials": answer, "title": f"Book {answer}"} for answer in answers),
        ],
        "shields": [{"shield": "lion", "puzzle": name, "text": "Think."} for name in names],
        "puzzles": [
            {"name": name, "answer": answer, "clues": ["Look."], "final": answer == "LAGOON"}
            for name, answer in zip(names, answers, strict=True)
        ],
    }


def read(data):
    return read_upload("upload", data)


def flaws(data):
    with pytest.raises(BadCase) as refused:
        read(data)
    return [str(flaw) for flaw in refused.value.flaws]


def flaw(data):
    (only,) = flaws(data)
    return only


def play_through(case):
    """Solve every puzzle, each once its books are there, and return the last view."""
    state, _ = rules.start(Setup(case=case, players=1), 0)
    for _ in case.puzzles:
        ready = [
            (state.puzzle(puzzle).final, puzzle)
            for puzzle in range(len(state.opened))
            if not state.is_solved(puzzle)
            and all(state.is_turned("book", case.find_book(b)) for b in state.puzzle(puzzle).needs)
        ]
        _, puzzle = min(ready)
        answer = Answer(puzzle=puzzle, text=state.puzzle(puzzle).answer)
        state, _ = rules.apply(state, 0, answer, 60)
    assert state.over
    return rules.view(state, None)
