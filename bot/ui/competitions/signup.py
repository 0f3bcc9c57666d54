"""Opening a sign-up, and what must hold before it starts."""

from bot.tables.competitions.competition import Competition
from bot.tables.directory import TABLES_PER_SERVER
from bot.tables.table import Refusal
from bot.ui import lobby, permissions
from bot.ui.click import Click
from bot.ui.game import presenter_of
from engine.language import tr


async def open_signup(click: Click, kind: type[Competition], **fields: object) -> None:
    """Open a sign-up in this channel, with the caller as its organiser but not in a seat."""
    await require_organiser(click)
    _require_threads(click, private=presenter_of(click.client, kind).private_thread)
    await lobby.open_lobby(
        click,
        kind,
        seats=(),
        organiser=click.caller.person,
        opened_at=click.services.now(),
        **fields,
    )


async def require_organiser(click: Click) -> None:
    if not await click.check_organiser():
        raise Refusal(
            tr(
                "Only an organiser can do that: someone with Manage Server, Manage Events or "
                "the role that is named in /setup."
            )
        )


async def require_start(click: Click, competition: Competition, *, tables: int) -> None:
    """Refuse unless the caller may start it now, and this many tables can be opened for it."""
    competition.require_startable(click.caller)
    _require_threads(click, private=presenter_of(click.client, competition).private_thread)
    if len(await click.services.directory.open_in(competition.guild)) + tables > TABLES_PER_SERVER:
        raise Refusal(
            tr(
                "This would take the server over its limit of {limit} open tables. "
                "/setup can end some.",
                limit=TABLES_PER_SERVER,
            )
        )


def _require_threads(click: Click, *, private: bool) -> None:
    if problem := permissions.thread_obstacle(click.interaction, private=private):
        raise Refusal(tr("Each table needs a thread of its own. {problem}", problem=problem))
