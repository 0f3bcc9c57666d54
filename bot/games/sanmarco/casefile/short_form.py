"""The short form, `[[questions]]`: checking it, and writing it out again."""

from collections.abc import Iterator, Mapping
from io import BytesIO
from typing import Any
from zipfile import ZipFile, ZipInfo

import tomli_w

from bot.games.sanmarco.casefile import cards, references, sections, shape
from bot.games.sanmarco.casefile.files import CASE_FILE
from bot.games.sanmarco.casefile.flaws import (
    QUESTION,
    BadCase,
    Report,
    card_name,
    quoted,
    story_name,
)
from engine.language import catalogues, tr
from engine.sanmarco.case import Case
from engine.sanmarco.face import Face
from engine.sanmarco.outcome import NEUTRAL
from engine.sanmarco.questions import DEALABLE, Question, Quiz, case_of

_LONG_FORM = ("books", "shields", "puzzles", "beats")
_PNG = b"\x89PNG"


def build(document: dict[str, Any], report: Report) -> Quiz:
    if mixed := [key for key in _LONG_FORM if key in document]:
        cause = tr("It has both [[questions]] and [[{key}]].", key=mixed[0])
        raise report.fatal("", cause, tr("Keep only one of them."))
    file = shape.validated(sections.QuestionFile, document, report)
    quiz = Quiz.model_validate(file, from_attributes=True)
    references.check_title(quiz.title, report)
    if quiz.language not in catalogues():
        cause = tr("There is no language called {language}.", language=quoted(quiz.language))
        raise report.fatal("", cause, _one_of(catalogues()))
    for (name, question), typed in zip(_named(quiz), file.questions, strict=True):
        _check(name, question, typed.model_fields_set, report)
    return quiz.but(
        questions=tuple(q if q.deal in DEALABLE else q.but(deal="") for q in quiz.questions)
    )


def _check(name: str, question: Question, keys: set[str], report: Report) -> None:
    if not question.deal:
        if "answer" not in keys:
            fix = tr("Add a line: {key} = …", key="answer")
            report.flaw(name, tr("{key} is missing.", key=quoted("answer")), fix)
        if not keys & {"text", "image", "name"}:
            report.flaw(name, tr("It asks nothing."), tr("Give it a text or a picture."))
    elif question.deal not in DEALABLE:
        cause = tr("I deal no puzzle called {kind}.", kind=quoted(question.deal))
        report.flaw(name, cause, _one_of(DEALABLE))
    elif keys - {"deal", "seed", "name"}:
        cause = tr("A dealt puzzle brings its own cards, answer and clues.")
        report.flaw(name, cause, tr("Keep only “deal”, “seed” and “name”."))


def _one_of(known: Mapping[str, object]) -> str:
    return tr("Delete it, or use one of: {keys}.", keys=", ".join(known))


def _named(quiz: Quiz) -> Iterator[tuple[str, Question]]:
    return ((card_name(QUESTION, n, one.name), one) for n, one in enumerate(quiz.questions, 1))


def with_digests(quiz: Quiz, found: cards.CardPictures) -> Quiz:
    return quiz.but(
        story=found.with_digest(story_name(), quiz.story),
        questions=tuple(found.with_digest(*named) for named in _named(quiz)),
    )


def images(quiz: Quiz) -> list[str]:
    return list(dict.fromkeys(face.image for face in (quiz.story, *quiz.questions) if face.image))


def playable(quiz: Quiz, pictures: Mapping[str, bytes]) -> Case:
    """The case that importing this would give, or raise `BadCase`. Its pictures are prepared."""
    report = Report("")
    case = case_of(build(_document(quiz, {name: name for name in images(quiz)}), report))
    cards.check(case, pictures, report)
    if report.flaws:
        raise BadCase(report.flaws)
    return case


def zipped(quiz: Quiz, pictures: Mapping[str, bytes]) -> bytes:
    names = {
        image: f"picture-{number}.{'png' if pictures[image].startswith(_PNG) else 'webp'}"
        for number, image in enumerate(images(quiz), 1)
    }
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr(ZipInfo(CASE_FILE), tomli_w.dumps(_document(quiz, names)))
        for image, name in names.items():
            archive.writestr(ZipInfo(name), pictures[image])
    return buffer.getvalue()


def _document(quiz: Quiz, file_names: Mapping[str, str]) -> dict[str, Any]:
    def table(face: Face) -> dict[str, Any]:
        named = face.but(image=face.image and file_names[face.image])
        return named.model_dump(mode="json", exclude_defaults=True)

    return {
        "format": 1,
        **quiz.model_dump(include={"title", "minutes", "language"}),
        "story": table(quiz.story),
        "endings": {key: text for key, text in quiz.endings if text != getattr(NEUTRAL, key)},
        "questions": [table(question) for question in quiz.questions],
    }
