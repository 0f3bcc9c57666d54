"""The part of a position that lies on the map."""

from typing import NamedTuple

from engine.venedig.pieces import Building
from engine.venedig.state import Position


class Scene(NamedTuple):
    """It has no cards and no turn, so most moves leave it, and its pictures, as they were."""

    map_id: str
    swamp: int
    dry: int
    buildings: tuple[Building, ...]
    gondolas: tuple[int, ...]

    @classmethod
    def of(cls, position: Position) -> "Scene":
        return cls(*(getattr(position, name) for name in cls._fields))
