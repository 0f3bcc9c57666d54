"""Which store this is, and which Discord application it belongs to. A backup carries both."""

import secrets

from bot.store import keys
from bot.store.connection import Connection, Script
from bot.store.errors import StoreUnavailable

# It writes only what is new, as a full Redis would refuse the rest too.
_CLAIM = Script(
    """
local application, new_id, take_over = ARGV[1], ARGV[2], ARGV[3] == '1'
local id, owner = KEYS[1], KEYS[2]
local present = redis.call('GET', owner)
if present and (present == application or not take_over) then return present end
redis.call('SETNX', id, new_id)
redis.call('SET', owner, application)
return application
"""
)


class Identity:
    """A store has neither an id nor an owner until a bot claims it, and loses both if wiped."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def claim(self, application: int, *, take_over: bool = False) -> None:
        """Make the store this application's. If it is another's, that takes `take_over`."""
        owner = await self._connection.run(
            _CLAIM, (keys.STORE_ID, keys.OWNER), application, secrets.token_hex(16), int(take_over)
        )
        if int(owner) != application:
            raise StoreUnavailable(
                f"The store belongs to Discord application {int(owner)}, and DISCORD_TOKEN is "
                f"that of {application}.\nGive this bot a Redis database or a data folder of its "
                "own. To hand it the other's games instead, use gondolier run --take-over once."
            )

    async def owner(self) -> int | None:
        owner = await self._connection.call(lambda redis: redis.get(keys.OWNER))
        return int(owner) if owner else None
