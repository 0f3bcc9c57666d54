"""Which Discord application the store belongs to. A backup carries that along."""

import logging

from bot.store import keys
from bot.store.connection import Connection, Script
from bot.store.errors import StoreUnavailable

log = logging.getLogger(__name__)

# It writes only if the owner changes, so that it also works on a full Redis.
_CLAIM = Script(
    """
local owner, application, take_over = KEYS[1], ARGV[1], ARGV[2] == '1'
local present = redis.call('GET', owner)
if not present or (take_over and present ~= application) then
  redis.call('SET', owner, application)
end
return present or application
"""
)


class Identity:
    """A store has no owner until a bot claims it, and none again once it is wiped."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def claim(self, application: int, *, take_over: bool = False) -> None:
        """Make the store this application's. If it is another's, that takes `take_over`."""
        owner = int(await self._connection.run(_CLAIM, [keys.OWNER], application, int(take_over)))
        if take_over and owner == application:
            log.info("The store was no other application's, so there was nothing to take over.")
        elif take_over:
            log.info(
                "Took the store from application %d. It now belongs to %d.", owner, application
            )
        elif owner != application:
            raise StoreUnavailable(
                f"The store belongs to Discord application {owner}, and DISCORD_TOKEN is "
                f"that of {application}.\nGive this bot a Redis database or a data folder of its "
                "own. To hand it the other's games instead, use gondolier run --take-over once."
            )

    async def owner(self) -> int | None:
        owner = await self._connection.call(lambda redis: redis.get(keys.OWNER))
        return int(owner) if owner else None
