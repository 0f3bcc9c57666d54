"""Pinging the server's role for a lobby: only if its host asks, once, and not too often."""

import discord

from bot.tables import server_settings
from bot.tables.channel_state import ChannelState
from bot.tables.lobby import require_lobby
from bot.tables.records import StoredRecord
from bot.tables.table import HOUR, Refusal, Table
from bot.ui.click import Click
from bot.ui.game import presenter_of
from bot.ui.routes import route
from bot.ui.screen import Screen, allowing, button
from bot.ui.text import duration, when
from engine.language import speaking, tr

INTERVAL = HOUR

_RECORD = "role-pinged"
# The servers whose ping is on its way. All of a server's clicks reach one process.
_sending: set[int] = set()


async def add_offer(click: Click, table: Table, screen: Screen) -> bool:
    """Offer the ping on a private screen of the host's. False if there is none to offer."""
    role = (await click.server()).ping_role
    if role is None or await click.services.tables.side_record(table.id, _RECORD, StoredRecord):
        return False
    mention = f"<@&{role}>"
    question = tr("Tell {role} that this lobby is open?", role=mention)
    screen.text_beside(f"📣 {question}", button(tr("Ping them"), ping(table.id)))
    return True


def obstacle(guild: discord.Guild | None, role_id: int) -> str | None:
    """Why a mention of this role would notify nobody, if that is known."""
    if guild is None or guild.me is None:
        return None
    if (role := guild.get_role(role_id)) is None:
        return tr("The role to ping has been deleted.")
    if role.mentionable or guild.me.guild_permissions.mention_everyone:
        return None
    # Translators: use the name that Discord's settings show.
    return tr("I cannot ping that role until its settings allow anyone to mention it.")


@route("ping role")
async def ping(click: Click) -> None:
    table = await click.load(Table)
    require_lobby(table)
    await click.check_organiser()
    table.require_host(click.caller)
    if table.guild in _sending:
        raise Refusal(tr("That role is being pinged just now."))
    _sending.add(table.guild)
    try:
        answer = await _send(click, table)
    finally:
        _sending.discard(table.guild)
    await click.show(Screen(answer))


async def _send(click: Click, table: Table) -> str:
    """Ping the role if that is allowed now, and return what to tell the host."""
    store, tables, now = click.services.store, click.services.tables, click.services.now()
    settings = await server_settings.load(store, table.guild)
    if (role := settings.ping_role) is None:
        raise Refusal(tr("This server has no role to ping any more."))
    if problem := obstacle(click.interaction.guild, role):
        raise Refusal(problem)
    if await tables.side_record(table.id, _RECORD, StoredRecord):
        raise Refusal(tr("The role has already been pinged for this lobby."))
    if 0 <= now - settings.role_pinged_at < INTERVAL:
        return tr(
            "I ping that role at most once in {interval}. You can do it {time}, under Options.",
            interval=duration(INTERVAL),
            time=when(settings.role_pinged_at + INTERVAL),
        )
    presenter = presenter_of(click.client, table)
    lobby = (await ChannelState.of(tables, table)).latest
    with speaking(table.language):
        # Translators: a ping. It follows the table's name and a colon.
        text = f"{presenter.emoji} {presenter.heading(table)}: " + tr("who will play?")
    mentions = allowing(())
    mentions.roles = [discord.Object(role)]
    # Plain content, as a phone's notification is blank for a message of components.
    await click.client.get_partial_messageable(table.channel).send(
        f"{text} · <@&{role}>" + (f"\n{lobby.link(table.guild)}" if lobby else ""),
        allowed_mentions=mentions,
        nonce=f"role {table.id}",
    )
    await tables.set_side_record(table.id, _RECORD, StoredRecord())
    settings = await server_settings.load(store, table.guild)
    await server_settings.save(store, table.guild, settings.but(role_pinged_at=now))
    return tr("I have pinged them.")
