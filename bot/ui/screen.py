"""One message, laid out from top to bottom. It holds no callback: `routes` answers every click."""

import hashlib
import re
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any, Self

import discord
from discord import ButtonStyle, ui

from bot.network.attachments import ExistingAttachment
from bot.ui.text import clipped, length, plain
from engine.language import tr
from render.picture import ALT_LIMIT, Picture

ROW = 5
LABEL_LIMIT = 80
SELECT_LIMIT = 25
TEXT_LIMIT = 4000

Button = ui.Button[ui.LayoutView]


def button(
    label: str,
    custom_id: str,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
) -> Button:
    return Button(label=clipped(label, LABEL_LIMIT), custom_id=custom_id, style=style, emoji=emoji)


def danger(label: str, custom_id: str) -> Button:
    """A button that leaves or ends a game. Its handler asks first, with `confirmed`."""
    return button(label, custom_id, ButtonStyle.danger)


class Screen:
    """Each method adds a part and returns the screen. With a `colour` it is drawn as a card."""

    def __init__(self, text: str = "", *, colour: int | None = None) -> None:
        self._colour = colour
        self._parts: list[ui.Item[ui.LayoutView]] = []
        self._files: dict[str, bytes] = {}
        self.text(text)

    def text(self, *lines: str) -> Self:
        """Markdown. Empty lines are left out."""
        if content := "\n".join(filter(None, lines)):
            self._parts.append(ui.TextDisplay(content))
        return self

    def text_beside(self, text: str, accessory: Button) -> Self:
        self._parts.append(ui.Section(text, accessory=accessory))
        return self

    def rule(self) -> Self:
        self._parts.append(ui.Separator())
        return self

    def picture(self, picture: Picture) -> Self:
        """Each picture has its own gallery, as Discord crops pictures that share one."""
        # The file name is a hash, so that it reveals nothing about the picture.
        filename = f"{hashlib.sha256(picture.data).hexdigest()[:16]}.{picture.extension}"
        self._files[filename] = picture.data
        alt = clipped(picture.alt, ALT_LIMIT) or None
        item = discord.MediaGalleryItem(f"attachment://{filename}", description=alt)
        self._parts.append(ui.MediaGallery(item))
        return self

    def file(self, filename: str, data: bytes) -> Self:
        self._files[filename] = data
        self._parts.append(ui.File(f"attachment://{filename}"))
        return self

    def buttons(self, *buttons: Button | None, per_row: int = ROW) -> Self:
        """As many rows as they need. A None is left out."""
        present = [button for button in buttons if button is not None]
        for start in range(0, len(present), per_row):
            self._parts.append(ui.ActionRow(*present[start : start + per_row]))
        return self

    def select(
        self,
        custom_id: str,
        prompt: str,
        options: Sequence[tuple[str, str]],
        *,
        most: int = 1,
        ticked: Collection[str] = (),
        details: Mapping[str, str] | None = None,
    ) -> Self:
        """A menu of (value, label) pairs. If it takes more than one, it also takes none.

        `details` has the small print under the labels, by value.
        """
        if len(options) > SELECT_LIMIT:
            raise ValueError(f"a menu holds {SELECT_LIMIT} options at most")
        choices = [
            discord.SelectOption(
                value=value,
                label=clipped(label, 100),
                description=clipped((details or {}).get(value, ""), 100) or None,
                default=value in ticked,
            )
            for value, label in options
        ]
        menu = ui.Select[ui.LayoutView](
            custom_id=custom_id,
            placeholder=prompt,
            options=choices,
            min_values=int(most == 1),
            max_values=min(most, len(choices)),
        )
        self._parts.append(ui.ActionRow(menu))
        return self

    def user_select(self, custom_id: str, prompt: str) -> Self:
        menu = ui.UserSelect[ui.LayoutView](custom_id=custom_id, placeholder=prompt)
        self._parts.append(ui.ActionRow(menu))
        return self

    def role_select(self, custom_id: str, prompt: str) -> Self:
        menu = ui.RoleSelect[ui.LayoutView](custom_id=custom_id, placeholder=prompt)
        self._parts.append(ui.ActionRow(menu))
        return self

    def channel_select(self, custom_id: str, prompt: str) -> Self:
        """A menu of the server's text channels."""
        kinds = [discord.ChannelType.text, discord.ChannelType.news]
        menu = ui.ChannelSelect[ui.LayoutView](
            custom_id=custom_id, placeholder=prompt, channel_types=kinds
        )
        self._parts.append(ui.ActionRow(menu))
        return self

    @property
    def size(self) -> int:
        """The bytes of its files."""
        return sum(map(len, self._files.values()))

    def digest(self) -> str:
        """The same for two screens that show the same. A picture is named for its bytes."""
        parts = self._view().to_components()  # type: ignore[no-untyped-call]
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]

    def says(self, text: str) -> bool:
        return any(text in content for content in self._texts())

    def shows_any(self, filenames: Iterable[str]) -> bool:
        return not self._files.keys().isdisjoint(filenames)

    def fallbacks(self) -> Iterator["Screen"]:
        """Versions that are each simpler than the last, for when Discord refuses this one."""
        if self._files:
            yield self._without_files()
        refused = tr("Discord refused this message. The game goes on, and its buttons work.")
        # A ping that this edits must keep its mentions.
        mentions = dict.fromkeys(re.findall(r"<@\d+>", " ".join(self._texts())))
        controls = Screen(" ".join(("⚠️", refused, *mentions)), colour=self._colour)
        for part in self._parts:
            if isinstance(part, ui.Section):
                controls._parts.append(ui.ActionRow(part.accessory))
            elif isinstance(part, ui.ActionRow):
                controls._parts.append(part)
        yield controls

    def to_send(self, mentioned: Collection[int] = ()) -> dict[str, Any]:
        """The arguments for a new message. It notifies nobody, not even the `mentioned`."""
        return {
            "view": self._view(),
            "files": [self._upload(filename) for filename in self._files],
            "allowed_mentions": allowing(mentioned),
            "silent": bool(mentioned),
        }

    def to_edit(
        self, held: Mapping[str, int] | None = None, mentioned: Iterable[int] = ()
    ) -> dict[str, Any]:
        """The arguments for an edit, which notifies nobody.

        `held` gives the attachment ids of the message's pictures, which are not uploaded again.
        Discord shows a mention as a name only if each edit allows it, hence `mentioned`.
        """
        attachments = [
            ExistingAttachment(held[name], name) if held and name in held else self._upload(name)
            for name in self._files
        ]
        return {
            "view": self._view(),
            "attachments": attachments,
            "allowed_mentions": allowing(mentioned),
        }

    def _upload(self, filename: str) -> discord.File:
        return discord.File(BytesIO(self._files[filename]), filename)

    def _without_files(self) -> "Screen":
        """Each picture is replaced by its alt text, as far as the message has room."""
        slots = sum(isinstance(part, ui.MediaGallery | ui.File) for part in self._parts)
        room = (TEXT_LIMIT - sum(map(length, self._texts()))) // slots
        screen = Screen(colour=self._colour)
        for part in self._parts:
            if isinstance(part, ui.MediaGallery):
                alt = plain(part.items[0].description or "")
                screen.text(_within(f"{_no_picture()} {alt}", room))
            elif isinstance(part, ui.File):
                screen.text(_within("📎 *" + tr("Discord refused this file.") + "*", room))
            else:
                screen._parts.append(part)
        return screen

    def _texts(self) -> list[str]:
        parts = self._view().walk_children()
        return [part.content for part in parts if isinstance(part, ui.TextDisplay)]

    def _view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        parts = self._parts
        if self._colour is not None:
            parts = [ui.Container(*parts, accent_colour=self._colour)]
        for part in parts:
            view.add_item(part)
        # discord.py keeps every view that is still listening, and drops clicks it does not expect.
        view.stop()
        return view


# Makes a screen, which may take a while.
Draw = Callable[[], Awaitable[Screen]]


def allowing(users: Iterable[int]) -> discord.AllowedMentions:
    """These users may be mentioned, and nobody else."""
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user) for user in users] or False
    return mentions


def _no_picture() -> str:
    return "🖼️ *" + tr("Discord refused this picture.") + "*"


def _within(text: str, room: int) -> str:
    return clipped(text, room) if room > length(_no_picture()) else ""
