"""A case of questions: played in order, with no books, and in no particular place."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from itertools import count
from random import Random

from engine.game import Frozen
from engine.language import ENGLISH, speaking, tr
from engine.sanmarco.case import Case, Puzzle, ShieldCard, Story
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Kind
from engine.sanmarco.letters import INITIALS, plain
from engine.sanmarco.outcome import NEUTRAL, Endings
from engine.sanmarco.plan import is_fit_to_print

MINUTES = 30
THEME = "plain"


@dataclass(frozen=True)
class Dealable:
    family: str
    spoils: str = ""
    """The built-in case in which the same insight is needed, if there is one."""

    @property
    def kind(self) -> Kind:
        kind: Kind = import_module(f"engine.sanmarco.puzzles.{self.family}").KIND
        return kind


# The kinds that need no other card of their case. Case files name them, so a name stays.
DEALABLE = {
    one.family: one
    for one in (
        Dealable("hearing"),
        Dealable("walkways"),
        Dealable("regatta"),
        Dealable("alleys"),
        Dealable("ribbons", "short"),
        Dealable("dial", "full"),
        Dealable("mosaic", "full"),
        Dealable("scales", "full"),
        Dealable("knots", "arsenale"),
        Dealable("rats", "arsenale"),
    )
}


class Question(Face):
    """An author's own; or, with `deal`, a puzzle of that kind, dealt from `seed`."""

    name: str = ""
    answer: str = ""
    spellings: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    deal: str = ""
    seed: str = ""


class Quiz(Frozen):
    """The short form of a case, as its author wrote it."""

    title: str
    minutes: int = MINUTES
    language: str = ENGLISH
    story: Face = Face()
    questions: tuple[Question, ...] = ()
    endings: Endings = NEUTRAL


def names(quiz: Quiz) -> list[str]:
    """What players see each question called. A name that is repeated gets a number."""
    taken: dict[str, str] = {}
    with speaking(quiz.language):
        for number, question in enumerate(quiz.questions, 1):
            usual = tr("Question {number}", number=number)
            name = question.name or (
                tr(DEALABLE[question.deal].kind.name) if question.deal else usual
            )
            free = next(one for one in _numbered(name) if (plain(one) or one) not in taken)
            taken[plain(free) or free] = free
    return list(taken.values())


def case_of(quiz: Quiz) -> Case:
    with speaking(quiz.language):
        steps = [
            _dealt(question, name, number) if question.deal else _own(question, name)
            for number, (question, name) in enumerate(zip(quiz.questions, names(quiz), strict=True))
        ]
    return Case(
        title=quiz.title,
        minutes=quiz.minutes,
        language=quiz.language,
        story=Story(books=(), **dict(quiz.story)),
        books=(),
        shields=tuple(
            ShieldCard(**dict(face) | {"shield": str(number), "puzzle": puzzle.name})
            for number, (puzzle, faces) in enumerate(steps)
            for face in faces
        ),
        puzzles=tuple(p.but(final=number == len(steps)) for number, (p, _) in enumerate(steps, 1)),
        endings=quiz.endings,
        theme=THEME,
        of_questions=True,
    )


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} ({number})" for number in count(2))


def _own(question: Question, name: str) -> tuple[Puzzle, list[Face]]:
    answers = [plain(one) for one in (question.answer, *question.spellings)]
    telling = (n for n, clue in enumerate(question.clues, 1) if _gives(clue, answers))
    puzzle = Puzzle(
        name=name,
        answer=question.answer,
        spellings=question.spellings,
        clues=question.clues,
        word=True,
        telling_clue=next(telling, 0),
    )
    return puzzle, [Face(**{field: getattr(question, field) for field in Face.model_fields})]


def _gives(clue: str, answers: list[str]) -> bool:
    """Whether a run of the clue's words is one of the answers."""
    words = [plain(word) for word in clue.split()]
    runs = ("".join(words[at : at + n]) for at in range(len(words)) for n in range(1, 9))
    return any(run in answers for run in runs)


def _dealt(question: Question, name: str, number: int) -> tuple[Puzzle, list[Face]]:
    kind, rng = DEALABLE[question.deal].kind, Random(f"{question.deal}/{question.seed or number}")
    drawn = ("".join(rng.sample(kind.letters, INITIALS)) for _ in count())
    answer = next(filter(is_fit_to_print, drawn))
    # Translators: where a card is. Clues use it as a subject, or after a colon.
    draft = kind.make(Brief(answer, rng, (tr("this puzzle’s other card"),)))
    puzzle = Puzzle(
        name=name,
        answer=answer,
        clues=draft.clues,
        any_order=True,
        kind=kind.family,
        device=draft.device,
        intro=tr(kind.intro) if kind.intro else "",
    )
    return puzzle, [*draft.cards, *draft.pieces]
