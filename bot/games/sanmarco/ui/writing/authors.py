"""Who may write, and their drafts."""

from bot.games.sanmarco.drafts import Drafts
from bot.tables.table import Refusal, table_id_for
from bot.ui.click import Click
from engine.language import tr


def mine(click: Click) -> Drafts:
    return Drafts(click.services.store, click.guild, click.user, click.client.settings.cases_mib)


async def may_write(click: Click) -> bool:
    role = (await click.server()).writer_role
    return role is None or click.holds(role) or await click.check_organiser()


async def writing(click: Click) -> Drafts:
    """For changing or playing a draft. Reading, downloading and deleting one is always allowed."""
    if not await may_write(click):
        raise Refusal(tr("On this server, writing a case takes the role that is named in /setup."))
    return mine(click)


def new_id(click: Click) -> str:
    return table_id_for(click.key)[:8]
