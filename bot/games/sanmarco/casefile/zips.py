"""A case in a zip. Nothing is unpacked to disk, and only what a card names is unpacked at all."""

import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.files import (
    File,
    is_system_file,
    leaves_the_case,
    tidy_path,
    within_limits,
)
from bot.games.sanmarco.casefile.flaws import BadCase, quoted, refusal
from engine.language import tr

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
# Windows writes names in its language's DOS code page, and does not say which.
_CODE_PAGES = (
    "cp850", "cp852", "cp866", "cp857", "cp737", "cp775", "cp862", "cp720", "cp874", "cp1258",
    "cp932", "cp936", "cp949", "cp950",
)  # fmt: skip
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError)


def is_zip(name: str, data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06")) or name.casefold().endswith(".zip")


def require_size(source: str, size: int) -> None:
    if size > limits.ZIPPED:
        cause = tr("It is larger than {size}.", size=limits.mib(limits.ZIPPED))
        raise refusal(source, cause, tr("Leave out what no card uses, and shrink the pictures."))


def files_in(source: str, data: bytes) -> list[File]:
    try:
        archive = ZipFile(BytesIO(data))
    except _DAMAGE:
        raise _damaged(source) from None
    return within_limits(source, _entries(source, archive))


def _entries(source: str, archive: ZipFile) -> Iterator[File]:
    for entry in archive.infolist():
        name = _name(entry)
        if leaves_the_case(name):
            cause = tr("The path {name} leads out of the case.", name=quoted(name))
            raise refusal(source, cause, tr("Zip the case’s folder itself."))
        path = tidy_path(name)
        if name.endswith(("/", "\\")) or is_system_file(path):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise refusal(
                source,
                tr("{path} is a link.", path=quoted(path)),
                tr("Put the file itself in its place."),
            )
        yield File(
            path, entry.file_size, partial(_unpack, source, archive, entry), _other_paths(entry)
        )


def _name(entry: ZipInfo) -> str:
    if not entry.flag_bits & _UTF8_NAME:
        # macOS writes names in UTF-8 without saying so, and they are then read as DOS text.
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _other_paths(entry: ZipInfo) -> tuple[str, ...]:
    if entry.flag_bits & _UTF8_NAME or entry.orig_filename.isascii():
        return ()
    raw = entry.orig_filename.encode("cp437")
    return tuple(tidy_path(raw.decode(page, "replace")) for page in _CODE_PAGES)


def _unpack(source: str, archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise refusal(
            source, tr("It is locked with a password."), tr("Zip the case again without one.")
        )
    # Only for these does zipfile stop unpacking at the size it is asked for.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        cause = tr("It is packed by an unusual method.")
        raise refusal(source, cause, tr("Zip the case again with the ordinary one, Deflate."))
    try:
        with archive.open(entry) as packed:
            return packed.read(entry.file_size + 1)
    except _DAMAGE:
        raise _damaged(source) from None


def _damaged(source: str) -> BadCase:
    return refusal(source, tr("It is damaged, cut short or not a zip."), tr("Zip the case again."))
