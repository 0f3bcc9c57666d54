"""The backup file: a line that names the format, a line of JSON per part, then a checksum."""

import hashlib
import os
import tempfile
from collections.abc import AsyncIterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

from pydantic import ConfigDict, TypeAdapter, ValidationError

from bot.faults import Fault
from bot.store import keys
from bot.store.dump import DumpPart

# Rises whenever a record gains a field or a format, so that an older release refuses the backup.
FORMAT = 2
# Far above what `DumpPart.pieces` gives, also for the largest value, which is an imported picture.
LONGEST_LINE, _MOST_ITEMS = 64 << 20, 1 << 20

_TITLE = b"Gondolier backup, format "
_FIRST_LINE = _TITLE + b"%d\n" % FORMAT
_SEAL = b"sha256 "
_CHUNK = 1 << 20
_PIECE = TypeAdapter(DumpPart, config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))


async def write(
    path: Path,
    parts: AsyncIterable[DumpPart],
    *,
    replaces: Path | None = None,
    refusal: str | None = None,
) -> int:
    """Replace the file in one step, readable by its owner alone. Returns its count of tables.

    It refuses to write an empty store over a backup, or if the older backup `replaces` would go.
    Otherwise a `refusal`, from `why_keep`, is raised.
    """
    checksum, tables, empty = hashlib.sha256(_FIRST_LINE), 0, True
    with _replacing(path) as (file, existed):
        file.write(_FIRST_LINE)
        async for part in parts:
            for piece in part.pieces():
                line = _PIECE.dump_json(piece) + b"\n"
                file.write(line)
                checksum.update(line)
            tables += keys.is_head(part.key)
            empty &= not keys.is_data(part.key)
        fix = "Check GONDOLIER_DATA_DIR and REDIS_URL. To load that file, use gondolier restore."
        if empty and (existed or replaces):
            raise Fault(f"The store is empty, so {replaces or path} was left as it is.\n{fix}")
        if refusal:
            raise Fault(refusal)
        file.write(_last_line(checksum.hexdigest()))
    return tables


def why_keep(path: Path, held: set[str]) -> str | None:
    """Why a file must not give way to the backup of a store that has these keys, and what to do.

    The store must have each of its tables or, if it has none, all of its data.
    """
    if not path.is_file():
        return None
    with path.open("rb") as file:
        if file.read(len(_TITLE)) != _TITLE:
            return None
        try:
            lines = _lines(file)
        except Fault:
            return f"Kept {path}, which a newer Gondolier wrote.\nMove it away or use another name."
        saved = {part.key for part in map(_parse, lines) if part and keys.is_data(part.key)}
    tables = set(filter(keys.is_head, saved))
    if not (lost := (tables or saved) - held):
        return None
    what = f"tables that the store lacks ({len(lost)})" if tables else "data that the store lacks"
    return (
        f"Kept {path}, which holds {what}.\nIf this is the wrong store, check GONDOLIER_DATA_DIR "
        "and REDIS_URL. To get back what it has lost, use gondolier restore. To go on without it, "
        "move the file away."
    )


def check(file: BinaryIO) -> int:
    """Read a backup to its end and return its count of tables, or raise a Fault."""
    return sum(keys.is_head(part.key) and not part.start for part in read(file))


def read(file: BinaryIO) -> Iterator[DumpPart]:
    """A backup's parts. A bad one may show only at the end, so `check` it before using any."""
    lines = _lines(file)
    if _is_sealed(file):
        for line in lines:
            if line.startswith(_SEAL) and not file.read(1):
                return
            if (part := _parse(line)) is None:
                break
            yield part
    raise Fault(f"{file.name} is damaged or cut short.\nCopy it again, or use another backup.")


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """Those after the title, up to one that is too long. The title is checked at once."""
    file.seek(0)
    first = file.readline(2 * len(_FIRST_LINE))
    if not first.startswith(_TITLE):
        raise Fault(f"{file.name} is not a backup.\nUse a file that gondolier backup wrote.")
    number = first.removeprefix(_TITLE).strip()
    if number.isdigit() and int(number) > FORMAT:
        raise Fault(f"{file.name} was written by a newer Gondolier.\nUpdate this one first.")
    lines = iter(lambda: file.readline(LONGEST_LINE), b"")
    return takewhile(lambda line: line.endswith(b"\n"), lines)


def _is_sealed(file: BinaryIO) -> bool:
    """Whether the last line holds the checksum of the rest. The file's position is kept."""
    position, checksum = file.tell(), hashlib.sha256()
    body = file.seek(0, os.SEEK_END) - len(_last_line(checksum.hexdigest()))
    file.seek(0)
    for start in range(0, body, _CHUNK):
        checksum.update(file.read(min(_CHUNK, body - start)))
    sealed = file.read(_CHUNK) == _last_line(checksum.hexdigest())
    file.seek(position)
    return sealed


def _last_line(checksum: str) -> bytes:
    return _SEAL + f"{checksum}\n".encode()


def _parse(line: bytes) -> DumpPart | None:
    if line.count(b",") > _MOST_ITEMS:
        return None
    try:
        part = _PIECE.validate_json(line)
    except ValidationError:
        return None
    unpaired = part.kind in ("hash", "zset") and len(part.items) % 2
    return part if part.key.startswith(f"{keys.PREFIX}:") and not unpaired else None


@contextmanager
def _replacing(path: Path) -> Iterator[tuple[BinaryIO, bool]]:
    """A new file that takes the path's place once it is whole, and whether it replaces one."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise Fault(f"{path} is not a regular file.\nName the file to write.")
    if target.exists():
        with target.open("rb") as old:
            if not _TITLE.startswith(old.read(len(_TITLE))):
                raise Fault(f"{path} is not a backup, so it was left as it is.\nUse another name.")
    try:
        descriptor, draft = tempfile.mkstemp(".part", f".{target.name}.", target.parent)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file, target.exists()
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        Path(draft).unlink(missing_ok=True)
    folder = os.open(target.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
