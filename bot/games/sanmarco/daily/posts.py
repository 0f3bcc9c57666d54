"""What has been posted of a server's daily puzzle."""

from contextlib import suppress
from datetime import date

from bot.store import DamagedRecord, Store
from bot.tables.records import StoredRecord

# The server job that posts and edits the messages.
JOB = "daily puzzle"
# After so many messages in a row with nobody playing, no more are posted.
PATIENCE = 7

_HASH = "daily posts"


class Post(StoredRecord):
    day: date
    channel: int
    message: int
    # A digest of what it shows.
    version: str = ""


class Posts(StoredRecord):
    # The last few, oldest first.
    latest: tuple[Post, ...] = ()

    def adding(self, post: Post) -> "Posts":
        others = (one for one in self.latest if one.day != post.day)
        return Posts(latest=tuple(sorted((*others, post), key=lambda one: one.day)[-PATIENCE:]))

    def are_ignored(self, played: set[date], channel: int) -> bool:
        here = [post for post in self.latest if post.channel == channel]
        return len(here) == PATIENCE and max(played, default=date.min) < here[0].day


async def load(store: Store, guild: int) -> Posts:
    """A damaged record is replaced, at the cost of one repeated message."""
    with suppress(DamagedRecord):
        if raw := await store.index.get(_HASH, str(guild)):
            return Posts.parse(raw)
    return Posts()


async def save(store: Store, guild: int, posts: Posts) -> None:
    await store.index.put(_HASH, str(guild), posts.dump())
