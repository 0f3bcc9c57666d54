"""From a folder, a zip or a lone case.toml to a case that can be played, or `BadCase`."""

from pathlib import Path

from pydantic import ConfigDict

from bot.games.sanmarco.casefile import (
    cards,
    decoding,
    extras,
    folders,
    limits,
    parsing,
    references,
    shape,
    short_form,
    unlocking,
    zips,
)
from bot.games.sanmarco.casefile.counts import Counts, summary
from bot.games.sanmarco.casefile.files import Bundle, File, bundle_of
from bot.games.sanmarco.casefile.flaws import BadCase, Flaw, Report, refusal
from engine.game import Frozen
from engine.language import tr
from engine.sanmarco.case import Case
from engine.sanmarco.questions import Quiz, case_of


class Checked(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    case: Case
    """Each card's `image` is a key of `pictures`."""
    pictures: dict[str, bytes]
    advice: tuple[Flaw, ...]
    quiz: Quiz | None = None
    """What the case was made from, if it is in the short form."""

    @property
    def counts(self) -> Counts:
        return Counts(
            minutes=self.case.minutes,
            puzzles=len(self.case.puzzles),
            books=len(self.case.books),
            shield_cards=0 if self.quiz else len(self.case.shields),
            pictures=len(self.pictures),
        )

    @property
    def summary(self) -> str:
        return summary(self.counts)


def read_path(path: Path) -> Checked:
    """A case on disk. A case file that is named by itself finds its pictures beside it."""
    if path.is_dir():
        return _read(bundle_of(str(path), folders.files_in(path)))
    if not path.is_file():
        raise refusal(
            str(path), tr("There is no such file."), tr("Name a folder, a zip or a case.toml.")
        )
    file = folders.file_at(path, path.name)
    zips.require_size(file.name, file.size)
    if zips.is_zip(file.name, data := file.read()):
        return read_upload(file.name, data)
    return _read(Bundle(file, lambda: folders.files_in(path.parent)))


def read_upload(name: str, data: bytes) -> Checked:
    """A zip, or a case file under any name."""
    zips.require_size(name, len(data))
    if zips.is_zip(name, data):
        return _read(bundle_of(name, zips.files_in(name, data)))
    decoding.require_text(data, Report(name))
    return _read(Bundle(File(name, len(data), lambda: data)))


def _read(bundle: Bundle) -> Checked:
    file = bundle.case_file
    report = Report(file.name)
    if file.size > limits.TOML:
        cause = tr("It is larger than {size}.", size=limits.mib(limits.TOML))
        raise report.fatal(
            "", cause, tr("Keep only the case’s text in it, and zip it with the rest.")
        )
    document = parsing.parse(decoding.decode(file.read(), report), report)
    found, quiz = cards.CardPictures(bundle, report), None
    if "questions" in document:
        quiz = short_form.with_digests(short_form.build(document, report), found)
        case = case_of(quiz)
    else:
        case = references.linked(shape.build(document, report))
        references.check(case, report)
        extras.check(case, report)
        unlocking.walk(case, report)
        case = found.with_digests(case)
    found.require_size(besides=len(case.model_dump_json().encode()))
    cards.check(case, found.pictures, report)
    if report.flaws:
        raise BadCase(report.flaws)
    return Checked(case=case, pictures=found.pictures, advice=tuple(report.advice), quiz=quiz)
