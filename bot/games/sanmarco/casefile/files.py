"""The files of a case, wherever they are kept, and finding one by the name an author typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.flaws import quoted, refusal, suggesting
from engine.language import listed, tr

CASE_FILE = "case.toml"
# Notepad adds .txt, and hides that it did.
_CASE_FILE_NAMES = (CASE_FILE, f"{CASE_FILE}.txt", f"{CASE_FILE}.toml")
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_ROOTED = re.compile(r"[/\\]|[A-Za-z]:[/\\]|~[/\\]")


class Unusable(Exception):
    """A picture cannot be used. The arguments are two texts: cause and fix."""


@dataclass(frozen=True)
class File:
    path: str
    """With forward slashes."""
    size: int
    read: Callable[[], bytes]
    other_paths: tuple[str, ...] = ()
    """What its path may also be, if a zip does not say how its names are encoded."""

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


class Bundle:
    """A case file and the files beside it, which are listed only if a card names one."""

    def __init__(self, case_file: File, beside: Callable[[], Sequence[File]] | None = None):
        self.case_file = case_file
        self._beside = beside

    def find(self, typed: str) -> File:
        """The file of this name, in any letter case or Unicode form, or raise `Unusable`."""
        picture = quoted(typed)
        if "://" in typed or leaves_the_case(typed):
            raise Unusable(
                tr("The picture {picture} lies outside the case.", picture=picture),
                tr("Put it beside case.toml, and name it alone."),
            )
        if self._beside is None:
            raise Unusable(
                tr("The picture {picture} did not come with the file.", picture=picture),
                tr("Zip case.toml with its pictures."),
            )
        path = tidy_path(typed)
        found = [file for name, file in self._files if name == path]
        found = found or [file for name, file in self._files if _folded(name) == _folded(path)]
        found = found or [file for _, file in self._files if self._may_be(file, path)]
        if len(found) > 1:
            raise Unusable(
                tr(
                    "The picture {picture} could be {files}.", picture=picture, files=_either(found)
                ),
                tr("Rename or delete one of them."),
            )
        if not found:
            names = (name for name, file in self._files if file.path != self.case_file.path)
            raise Unusable(
                tr("The picture {picture} is missing.", picture=picture),
                suggesting(path, names, tr("Put it beside case.toml.")),
            )
        return found[0]

    def _may_be(self, file: File, path: str) -> bool:
        depth = self.case_file.path.count("/")
        return _folded(path) in (_folded(p.split("/", depth)[-1]) for p in file.other_paths)

    @cached_property
    def _files(self) -> list[tuple[str, File]]:
        home = self.case_file.path.removesuffix(self.case_file.name)
        files = self._beside() if self._beside else ()
        return [
            (file.path.removeprefix(home), file) for file in files if file.path.startswith(home)
        ]


def bundle_of(source: str, files: Sequence[File]) -> Bundle:
    """Find the one case file among the files of a folder or a zip, however deep it lies."""
    found = [file for file in files if file.name.casefold() in _CASE_FILE_NAMES]
    if len(found) > 1:
        raise refusal(
            source,
            tr("The case could be {files}.", files=_either(found)),
            tr("Keep only one of them."),
        )
    if not found:
        fix = tr("Save the case as plain text, under that name.")
        if zips := [file for file in files if file.name.casefold().endswith(".zip")]:
            fix = tr("If it is inside {path}, use that zip itself.", path=quoted(zips[0].path))
        names = (file.name for file in files)
        raise refusal(
            source, tr("It holds no {file}.", file=CASE_FILE), suggesting(CASE_FILE, names, fix)
        )
    return Bundle(found[0], lambda: files)


def within_limits(source: str, files: Iterable[File]) -> list[File]:
    """The files, unless they are too many or too large. It stops looking as soon as they are."""
    kept: list[File] = []
    total = 0
    for file in files:
        kept.append(file)
        total += file.size
        if len(kept) > limits.FILES:
            cause = tr("It holds more than {most} files.", most=limits.FILES)
            raise refusal(source, cause, tr("Keep only case.toml and its pictures."))
        if total > limits.UNPACKED:
            cause = tr(
                "Its files come to more than {size} unpacked.", size=limits.mib(limits.UNPACKED)
            )
            raise refusal(
                source, cause, tr("Leave out what no card uses, and shrink the pictures.")
            )
    return kept


def tidy_path(path: str) -> str:
    return "/".join(part for part in _parts(path) if part not in ("", "."))


def leaves_the_case(path: str) -> bool:
    return bool(_ROOTED.match(path)) or ".." in _parts(path)


def is_system_file(path: str) -> bool:
    """Whether a system or a tool put it there, rather than the author."""
    return any(part.startswith(".") or part.casefold() in _SYSTEM_FILES for part in path.split("/"))


def _parts(path: str) -> list[str]:
    return path.replace("\\", "/").split("/")


def _folded(path: str) -> str:
    return unicodedata.normalize("NFKC", path).casefold()


def _either(files: Sequence[File]) -> str:
    return listed((quoted(file.path) for file in files[:2]), "or")
