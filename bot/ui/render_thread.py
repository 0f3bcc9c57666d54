"""Drawing, off the event loop. Each painter runs in its caller's language.

Pictures that someone waits for share two threads, since Pillow releases the GIL while it encodes.
More would each keep their own images in memory, and leave the event loop too little time.
Long work, and pictures that nobody has asked for yet, share a third.
"""

import asyncio
import ctypes
import logging
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, ParamSpec, TypeVar

from PIL import Image

from bot.tables.bug_log import log_bug

log = logging.getLogger(__name__)

# Pillow's usual blocks of up to 16 MiB leave holes in the heap that no later picture fits.
Image.core.set_block_size(1 << 20)  # type: ignore[attr-defined]
# With glibc, each thread would keep the memory of its largest pictures to itself.
with suppress(AttributeError):
    ctypes.CDLL(None).mallopt(-8, 1)  # M_ARENA_MAX
# A painter takes the GIL back after each of its hundreds of stamps. Beside a thread that deals or
# thinks, it would wait Python's usual 5 ms every time.
sys.setswitchinterval(0.00002)

P = ParamSpec("P")
T = TypeVar("T")

_AT_ONCE = 2
_LONG_QUEUE = 20
# The painters' caches are small, so further pictures would be gone before they were wanted.
_MOST_AHEAD = 32

_URGENT = ThreadPoolExecutor(max_workers=_AT_ONCE, thread_name_prefix="render")
_PATIENT = ThreadPoolExecutor(max_workers=1, thread_name_prefix="render-ahead")
_awaited: set[asyncio.Future[Any]] = set()
_ahead: set[Future[None]] = set()


async def draw(painter: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
    drawing = _submit(_URGENT, partial(painter, *args, **options))
    _awaited.add(drawing)
    try:
        return await drawing
    finally:
        _awaited.discard(drawing)


def is_behind() -> bool:
    """Whether a picture that is asked for now would wait about a second for its turn."""
    return len(_awaited) > _LONG_QUEUE


async def draw_long(painter: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
    """For what takes seconds, such as a replay, so that no other picture queues behind it."""
    return await _submit(_PATIENT, partial(painter, *args, **options))


def ahead(painter: Callable[P, object], *args: P.args, **options: P.kwargs) -> None:
    """Let a painter fill its cache in the background. A busy bot skips it."""

    def paint() -> None:
        try:
            if len(_awaited) < _AT_ONCE:
                painter(*args, **options)
        except Exception as error:
            log_bug(log, "A picture could not be drawn ahead", error)

    if len(_ahead) < _MOST_AHEAD:
        _ahead.add(drawing := _PATIENT.submit(copy_context().run, paint))
        drawing.add_done_callback(_ahead.discard)


def _submit(threads: ThreadPoolExecutor, painter: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(threads, copy_context().run, painter)
