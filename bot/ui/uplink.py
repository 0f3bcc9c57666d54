"""How much this process is uploading, so that an answer with pictures is never late."""

from collections.abc import Iterator
from contextlib import contextmanager

# An uplink of 1 Mbit/s carries this in two seconds.
_QUICK_BYTES = 250_000

_under_way: list[int] = []


@contextmanager
def carrying(size: int) -> Iterator[None]:
    _under_way.append(size)
    try:
        yield
    finally:
        _under_way.remove(size)


def is_crowded() -> bool:
    """Whether the uploads under way may take longer than Discord waits for a first response."""
    return sum(_under_way) > _QUICK_BYTES
