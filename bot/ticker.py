"""The loop that keeps the heartbeat going and runs due jobs."""

import logging

from discord.ext import tasks

from bot.store import StoreUnavailable
from bot.tables.bug_log import log_bug
from bot.tables.clock_jumps import JUMP
from bot.tables.downtime.heartbeat import BEAT_SECONDS
from bot.tables.services import Services
from bot.ui.admission import Admission

log = logging.getLogger(__name__)

_SHORTEST_SLEEP = 0.05
_RETRY_SECONDS = 5


class Ticker:
    def __init__(self, services: Services, admission: Admission) -> None:
        self._services = services
        self._admission = admission
        self._stopped = False
        services.worker.on_retry = self._tick_within

    def start(self) -> None:
        self._ticking.start()

    def stop(self) -> None:
        self._stopped = True
        self._ticking.cancel()

    async def tick(self) -> float:
        """Run whatever is due, and return the instant for the next tick. It never raises."""
        try:
            if not self._admission.closing:
                with self._admission.working():
                    return await self._services.tick()
        except StoreUnavailable as error:
            self._services.heartbeat.interrupted()
            log.warning("The store is unavailable: %s", error)
        except Exception as error:
            log_bug(log, "A tick failed", error)
        return self._services.now() + _RETRY_SECONDS

    def _tick_within(self, seconds: float) -> None:
        """Shorten the present sleep. A tick that is under way sets its own."""
        loop = self._ticking
        if loop.next_iteration and loop.seconds:
            too_late = loop.next_iteration.timestamp() - (self._services.now() + seconds)
            if too_late > 0:
                loop.change_interval(seconds=max(loop.seconds - too_late, _SHORTEST_SLEEP))

    @tasks.loop(seconds=BEAT_SECONDS)
    async def _ticking(self) -> None:
        loop = self._ticking
        if self._stopped:  # in the middle of a restart
            loop.stop()
            return
        wake, now = await self.tick(), self._services.now()
        if loop.next_iteration and loop.seconds:
            # The loop counts from when this run was meant to begin, which may be long past.
            began = loop.next_iteration.timestamp() - loop.seconds
            if began > now + JUMP:
                # It would sleep until that moment has come.
                loop.restart()
            else:
                wake = max(wake, now + _SHORTEST_SLEEP)
                loop.change_interval(seconds=max(wake - began, _SHORTEST_SLEEP))
