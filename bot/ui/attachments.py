"""Finding the pictures that a message holds, so that an edit need not upload them again."""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from urllib.parse import urlsplit

import discord


def pictures_of(message: discord.Message | None) -> dict[str, int]:
    """The attachment id of each picture that a message shows, by its file name."""
    return {
        PurePosixPath(urlsplit(media.url).path).name: media.attachment_id
        for media in _media(message.components if message else ())
        if media.attachment_id
    }


def _media(components: Iterable[object]) -> Iterator[discord.UnfurledMediaItem]:
    for component in components:
        if isinstance(component, discord.MediaGalleryComponent):
            yield from (item.media for item in component.items)
        elif isinstance(component, discord.components.Container):
            yield from _media(component.children)
