"""What the bot needs in a channel, by the names that Discord's settings use."""

from collections.abc import Iterable

import discord

from bot.tables.channel_state import Trouble
from bot.tables.table import Refusal
from bot.ui.click import Interaction
from engine.language import listed, mark, tr

_NAMES = {
    # Translators: a permission. Use the name that Discord's settings show.
    "view_channel": mark("View Channel"),
    "send_messages": mark("Send Messages"),
    "attach_files": mark("Attach Files"),
    "send_messages_in_threads": mark("Send Messages in Threads"),
    "create_public_threads": mark("Create Public Threads"),
    "create_private_threads": mark("Create Private Threads"),
    "connect": mark("Connect"),
}


def invite_url(application_id: int) -> str:
    wanted = discord.Permissions(**dict.fromkeys(_NAMES, True))
    return discord.utils.oauth_url(application_id, permissions=wanted)


def lacking(held: discord.Permissions, channel: object) -> list[str]:
    """The missing permissions without which no game can be shown in this channel."""
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    needed = ["view_channel", send, "attach_files"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    return _missing(held, needed)


def lacking_for_threads(held: discord.Permissions, *, private: bool) -> list[str]:
    create = "create_private_threads" if private else "create_public_threads"
    return _missing(held, ["send_messages_in_threads", create])


def wanted_in(held: discord.Permissions, channel: discord.TextChannel) -> str | None:
    """Asks for all that any table in this channel may need, if the bot lacks some of it."""
    threads = lacking_for_threads(held, private=False) + lacking_for_threads(held, private=True)
    flags = list(dict.fromkeys(lacking(held, channel) + threads))
    return _ask_for(flags) if flags else None


def thread_type(channel: object, *, private: bool) -> discord.ChannelType | None:
    """The type of a table's thread in this channel, or None if it can have no such thread."""
    if not isinstance(channel, discord.TextChannel) or (private and channel.is_news()):
        return None
    if channel.is_news():
        return discord.ChannelType.news_thread
    return discord.ChannelType.private_thread if private else discord.ChannelType.public_thread


def thread_obstacle(interaction: Interaction, *, private: bool) -> str | None:
    """Why a table here cannot have a thread of its own, if it cannot."""
    if thread_type(interaction.channel, private=private) is None:
        if thread_type(interaction.channel, private=False):
            return tr("Discord has no private threads inside this kind of channel.")
        return tr("Discord has no threads inside this kind of channel.")
    flags = lacking_for_threads(interaction.app_permissions, private=private)
    return _ask_for(flags) if flags else None


async def obstacle(interaction: Interaction) -> str | None:
    """Why the bot cannot post here, and how to mend it; or None if it can."""
    held, channel = interaction.app_permissions, interaction.channel
    if flags := lacking(held, channel):
        return _ask_for(flags)
    if not isinstance(channel, discord.Thread) or held.manage_threads or held.administrator:
        return None
    if channel.locked:
        return tr("This thread is locked. Ask a moderator to unlock it.")
    if channel.is_private() and not await _has_joined(interaction.client, channel):
        return tr(
            "I have not been added to this private thread. Mention me in a message to add me."
        )
    return None


def posting_obstacle(held: discord.Permissions) -> str | None:
    """Why the bot cannot post text in a channel where it holds these permissions, if it cannot."""
    flags = _missing(held, ["view_channel", "send_messages"])
    return tr("I need {permissions} in that channel.", permissions=_named(flags)) if flags else None


def explain(trouble: Trouble) -> str:
    """Why a table's messages cannot be posted in its channel."""
    if trouble.cause == "deleted":
        return tr("Its channel has been deleted.")
    if trouble.cause == "no thread":
        return tr("I cannot open a private thread in its channel.")
    if trouble.cause == "permissions":
        return tr("I lack {permissions} in its channel.", permissions=_named(trouble.permissions))
    return tr("Discord refuses my messages in its channel (error {code}).", code=trouble.code)


async def require(interaction: Interaction) -> None:
    if problem := await obstacle(interaction):
        raise Refusal(problem)


async def _has_joined(client: discord.Client, thread: discord.Thread) -> bool:
    """Asks Discord, as neither an interaction's permissions nor the cache show this reliably."""
    assert client.user is not None
    try:
        await thread.fetch_member(client.user.id)
    except (discord.Forbidden, discord.NotFound):
        return False
    return True


def _ask_for(flags: list[str]) -> str:
    return tr(
        "I need {permissions} in this channel. Ask a moderator to allow it.",
        permissions=_named(flags),
    )


def _named(flags: Iterable[str]) -> str:
    return listed(tr(_NAMES[flag]) for flag in flags)


def _missing(held: discord.Permissions, needed: list[str]) -> list[str]:
    return [] if held.administrator else [flag for flag in needed if not getattr(held, flag)]
