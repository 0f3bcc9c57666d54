"""A ping's text. It is plain, as a phone's notification is blank for a message of components."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.ui.screen import Screen, allowing
from bot.ui.text import mention

# Who is pinged, and what is wanted of them: a whole phrase from the catalogue.
Call = tuple[Sequence[int], str]
NO_CALL: Call = ((), "")


@dataclass(frozen=True)
class Ping:
    # Names the game and the table.
    heading: str
    calls: Sequence[Call]

    @property
    def users(self) -> list[int]:
        """Each once, as Discord refuses a message that allows the same mention twice."""
        return list(dict.fromkeys(user for users, _ in self.calls for user in users))

    def to_send(self) -> dict[str, Any]:
        """The arguments for a new message, which pings these users and nobody else."""
        # The names come last, as a notification shows only the start of a long text.
        lines = [
            f"{self.heading}: {wanted} · {' '.join(map(mention, users))}"
            for users, wanted in self.calls
            if users
        ]
        return {"content": "\n".join(lines), "allowed_mentions": allowing(self.users)}

    def named_in(self, screen: Screen) -> list[int]:
        return [user for user in self.users if screen.says(mention(user))]

    def added_to(self, screen: Screen) -> Screen:
        """The screen, with a line for each call whose users it does not mention already."""
        for users, wanted in self.calls:
            if not all(screen.says(mention(user)) for user in users):
                screen.text(f"-# 🔔 {' '.join(map(mention, users))}: {wanted}")
        return screen

    def to_copy(self, link: str) -> dict[str, Any]:
        """The arguments for a direct message, which notifies without a mention."""
        lines = [f"{self.heading}: {wanted}" for _, wanted in self.calls]
        return {"content": "\n".join([*lines, link]), "allowed_mentions": allowing(())}
