"""The snapshots of a recorded game of Venedig, as files."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Self

from PIL import Image
from pydantic import ValidationError
from rich.console import Console
from rich.progress import track

from bot.faults import Fault
from engine.game import IllegalAction
from engine.venedig.record import Record
from engine.venedig.view import View
from render.picture import Picture
from render.venedig.encoding import Encoder, compact, jpeg
from render.venedig.replay import replay
from render.venedig.scene import Scene
from render.venedig.snapshot import snapshot

FORMATS = {".jpg": "jpg", ".jpeg": "jpg", ".png": "png", ".webp": "webp", ".gif": "gif"}
QUALITY = 92
# A whole game takes 5 to 10 KiB.
LARGEST_RECORD = 256 << 10


@dataclass(frozen=True)
class Snapshots:
    """Turns count from 1. In a finished game the last one shows the end."""

    names: tuple[str, ...]
    views: list[View]

    @classmethod
    def read(cls, path: Path) -> Self:
        fix = "Use a record as Gondolier wrote it, such as one from gondolier selfplay --records."
        with path.open("rb") as file:
            data = file.read(LARGEST_RECORD + 1)
        if len(data) > LARGEST_RECORD:
            raise Fault(
                f"{path} is too large for a record: over {LARGEST_RECORD >> 10} KiB.\n{fix}"
            )
        try:
            record = Record.model_validate_json(data)
            return cls(record.names, record.turns())
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
            raise Fault(f"{path} is not a record of Venedig ({cause}).\n{fix}") from None
        except (IllegalAction, ValueError) as error:
            raise Fault(f"{path} cannot be played again: {error}\n{fix}") from None

    @property
    def turns(self) -> int:
        return len(self.views)

    def write(self, file: Path, turn: int) -> None:
        """Write that turn, large, in the format the name asks for; as a GIF, the replay to it."""
        extension = FORMATS.get(file.suffix.lower())
        if extension is None:
            raise Fault(f"Cannot write {file}.\nEnd its name in one of {', '.join(FORMATS)}.")
        if not 1 <= turn <= self.turns:
            raise Fault(f"This record has no turn {turn}.\nChoose one from 1 to {self.turns}.")
        file.parent.mkdir(parents=True, exist_ok=True)
        if extension == "gif":
            picture = replay(self.views[:turn], self.names)
        else:
            picture = self._snapshot(turn, jpeg)
        if picture.extension == extension:
            file.write_bytes(picture.data)
        else:
            Image.open(BytesIO(picture.data)).save(file, quality=QUALITY)

    def write_all(self, folder: Path) -> None:
        """Write every turn as the bot posts it."""
        folder.mkdir(parents=True, exist_ok=True)
        console = Console(stderr=True)
        turns = range(1, self.turns + 1)
        for turn in track(turns, "Drawing", console=console, disable=not console.is_terminal):
            picture = self._snapshot(turn, compact)
            (folder / f"turn-{turn:03}.{picture.extension}").write_bytes(picture.data)

    def _snapshot(self, turn: int, encode: Encoder) -> Picture:
        since = Scene.of(self.views[turn - 2]) if turn > 1 else None
        return snapshot(self.views[turn - 1], self.names, since=since, encode=encode)
