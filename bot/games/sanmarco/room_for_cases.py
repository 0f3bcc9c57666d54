"""A server's share of the bot's room for cases. Its own cases and its members' drafts count."""

from bot.games.sanmarco.casefile import limits
from bot.store import Store
from bot.store.uploads import members_shelf
from bot.tables.table import Refusal
from engine.language import tr


async def require(store: Store, guild: int, growth: int, room_mib: int) -> None:
    """Refuse to grow by so many bytes past the share. It always has room for one whole case."""
    share = max(limits.STORED, room_mib * limits.MIB // limits.SERVER_SHARES)
    shelves = [await store.uploads.sizes(shelf) for shelf in (guild, members_shelf(guild))]
    if growth > 0 and growth + sum(sum(sizes.values()) for sizes in shelves) > share:
        raise Refusal(
            tr(
                "This server’s cases and drafts would take more than its {size}. "
                "An organiser can remove some with /sanmarco cases.",
                size=limits.mib(share),
            )
        )
