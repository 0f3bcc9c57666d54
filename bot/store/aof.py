"""The private server's append-only files, and whether they are as long as they once were.

Redis loads a file that was cut short, and cannot even tell if the cut fell between two commands.
So the files' lengths are written down beside them as they grow, and compared at each start.
"""

import json
import os
import re
import shutil
import time
from contextlib import ExitStack, suppress
from pathlib import Path

Sizes = dict[str, int]

_FOLDER = "appendonlydir"
_MANIFEST = "appendonly.aof.manifest"
_NAME = re.compile(r"appendonly\.aof\.(?P<number>\d+)\.(?P<kind>base|incr)\.(?:aof|rdb)")
# Always written whole and in place, so that it needs no new block on a full disk.
_RECORD_BYTES = 512


class AppendOnlyFiles:
    def __init__(self, store_folder: Path) -> None:
        self.loss_record = store_folder / "cut-short.txt"
        self._size_record = store_folder / "lengths.json"
        self._folder = store_folder / _FOLDER
        self._manifest = self._folder / _MANIFEST
        self._unrecorded: list[str] = []
        self._measured: Sizes = {}
        self._edition = (0, 0)  # the manifest's inode and mtime when `_paths` was read
        self._paths: list[Path] = []

    def sizes(self) -> Sizes:
        """The present length of each file that Redis would load."""
        sizes = {}
        with suppress(FileNotFoundError):
            for name in _names(self._manifest.read_bytes()):
                with suppress(FileNotFoundError):  # a rewrite has just replaced it
                    sizes[name] = (self._folder / name).stat().st_size
        return sizes

    def measure(self) -> None:
        """Write down the lengths, unless that would hide a loss from the next `check`.

        The record is not synced to disk. After a power cut it may lag, which raises no alarm.
        """
        with suppress(OSError):
            # This runs after every request, so the manifest is parsed only when it has changed.
            manifest = self._manifest.stat()
            if (edition := (manifest.st_ino, manifest.st_mtime_ns)) != self._edition:
                self._paths = [self._folder / name for name in _names(self._manifest.read_bytes())]
                self._edition = edition
            sizes = {path.name: path.stat().st_size for path in self._paths}
            if sizes != self._measured and not _shortfall(self._recorded(), sizes):
                self._record(sizes)

    def missing(self, found: Sizes) -> int:
        """The bytes that are gone. Ask before Redis starts, as its first write moves the record."""
        return _shortfall(self._recorded(), found)

    def check(self, found: Sizes, missing: int) -> str | None:
        """Once Redis has loaded the files that were `found`: what they lacked, if anything."""
        loaded = self.sizes()
        if missing:
            what = f"had lost {missing:,} bytes, so the latest moves may be missing"
        elif _shortfall(found, loaded):  # Redis has cut off what it could not read
            what = (
                "ended inside a write, which was dropped. A power cut or a full disk does this and "
                "takes no announced move. After a bad copy, the latest moves may be missing"
            )
        else:
            self.measure()
            return None
        when = time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime())
        loss = f"The store's append-only file was found cut short on {when}. It {what}."
        try:
            with self.loss_record.open("a") as file:
                file.write(f"{loss}\n")
                file.flush()
                os.fsync(file.fileno())
            self._record(loaded)
        except OSError:  # the lengths stay unrecorded, so the next start reports it again
            self._unrecorded.append(loss)
        return loss

    def losses(self) -> list[str]:
        """Each loss that any process has found, until the operator deletes the `loss_record`."""
        try:
            recorded = self.loss_record.read_text(errors="replace").splitlines()
        except FileNotFoundError:
            recorded = []
        return list(dict.fromkeys(filter(None, recorded + self._unrecorded)))

    def copy_to(self, store_folder: Path) -> None:
        """Copy all that another server needs to load this data. This one may go on writing."""
        (store_folder / _FOLDER).mkdir(parents=True)
        # These go first, so that no recorded length is more than what is copied.
        for record in (self._size_record, self.loss_record):
            with suppress(FileNotFoundError):
                shutil.copyfile(record, store_folder / record.name)
        manifest = self._manifest.read_bytes()
        (store_folder / _FOLDER / _MANIFEST).write_bytes(manifest)
        with ExitStack() as stack:
            # Opened together, since a rewrite deletes them.
            files = {
                n: stack.enter_context((self._folder / n).open("rb")) for n in _names(manifest)
            }
            for name, file in files.items():
                with (store_folder / _FOLDER / name).open("wb") as copy:
                    shutil.copyfileobj(file, copy)

    def _recorded(self) -> Sizes:
        try:
            record = json.loads(self._size_record.read_bytes())
            return {name: int(size) for name, size in record.items() if _NAME.fullmatch(name)}
        except (OSError, ValueError, TypeError, AttributeError):
            return {}

    def _record(self, sizes: Sizes) -> None:
        descriptor = os.open(self._size_record, os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            length = max(_RECORD_BYTES, os.fstat(descriptor).st_size)
            os.write(descriptor, json.dumps(sizes).ljust(length).encode())
        finally:
            os.close(descriptor)
        self._measured = sizes


def _names(manifest: bytes) -> list[str]:
    """The files in use. Those of type h are left over from a rewrite."""
    lines = (
        line for line in manifest.decode(errors="replace").splitlines() if "type h" not in line
    )
    return [name[0] for line in lines if (name := _NAME.search(line))]


def _shortfall(before: Sizes, now: Sizes) -> int:
    """The count of bytes that are gone, other than by a rewrite."""
    return sum(
        max(0, size - now.get(name, 0))
        for name, size in before.items()
        if name in now or not any(_succeeds(other, name) for other in now)
    )


def _succeeds(name: str, earlier: str) -> bool:
    new, old = _NAME.fullmatch(name), _NAME.fullmatch(earlier)
    assert new is not None
    assert old is not None
    return new["kind"] == old["kind"] and int(new["number"]) > int(old["number"])
