"""Running a command that goes on until it is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


def serve(work: Coroutine[Any, Any, None], *, log_level: int) -> bool:
    """Run `work` until it ends, or cancel it on Ctrl-C, SIGTERM or a hang-up. True if it ended.

    It is cancelled once only, so that an impatient second signal cannot cut its clean-up short.
    """
    logging.basicConfig(level=log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # discord.py warns that voice libraries are missing, but the bot has no use for them.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in record.getMessage())
    return asyncio.run(_until_signalled(work))


async def _until_signalled(work: Coroutine[Any, Any, None]) -> bool:
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    stoppers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
        stoppers.append(signal.SIGHUP)
    for stopper in stoppers:
        asyncio.get_running_loop().add_signal_handler(stopper, stop)
    with suppress(asyncio.CancelledError):
        await task
    return not task.cancelled()
