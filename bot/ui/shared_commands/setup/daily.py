"""The page of /setup that says where the daily puzzle is posted, and when the day turns."""

from discord import ButtonStyle, ui

from bot import times
from bot.tables import server_settings
from bot.tables.jobs import server_jobs
from bot.tables.server_settings import ServerSettings
from bot.ui.click import Click
from bot.ui.game import server_jobs_of
from bot.ui.routes import custom_id, route
from bot.ui.screen import Screen, button
from bot.ui.shared_commands.setup import channels
from bot.ui.shared_commands.setup.managers import HOME, require_manager
from bot.ui.text import channel_link, plain
from engine.language import tr

_FIELD = "zone"


@route("setup daily")
async def page(click: Click) -> None:
    require_manager(click)
    await _show(click, await click.server())


@route("setup daily channel")
async def choose_channel(click: Click) -> None:
    await _change(click, daily_channel=int(click.chosen))


@route("setup daily off")
async def switch_off(click: Click) -> None:
    await _change(click, daily_channel=None)


@route("setup daily hour")
async def choose_hour(click: Click) -> None:
    await _change(click, day_turns_at=int(click.chosen))


@route("setup zone")
async def ask_zone(click: Click) -> None:
    require_manager(click)
    form = ui.Modal(title=tr("This server’s time zone"), custom_id=set_zone())
    field = ui.TextInput[ui.Modal](custom_id=_FIELD, max_length=100)
    await click.ask(form.add_item(ui.Label(text=tr("A big city near you"), component=field)))


@route("setup zone typed")
async def set_zone(click: Click) -> None:
    with times.typed_in(_FIELD, tr("A big city near you")):
        await _change(click, zone=times.zone_named(click.field(_FIELD), click.services.now()))


async def _change(click: Click, **changes: object) -> None:
    require_manager(click)
    tables, settings = click.services.tables, (await click.server()).but(**changes)
    await server_settings.save(tables.store, click.guild, settings)
    # Each job works out anew when it is due.
    for name in server_jobs_of(click.client):
        await server_jobs.schedule(tables, click.guild, name, tables.now())
    await _show(click, settings)


async def _show(click: Click, settings: ServerSettings) -> None:
    screen, channel = Screen("### 🧩 " + tr("Daily puzzle")), settings.daily_channel
    where = tr(
        "**Posted in:** {channel}", channel=channel_link(channel) if channel else tr("not set")
    )
    about = tr(
        "One message a day, with the times and the server’s streak. It pings nobody. After a week "
        "in which nobody played, it rests until someone does."
    )
    if channel:
        text = f"{where}\n-# {about}{channels.warning(click.interaction.guild, channel)}"
        screen.text_beside(text, button(tr("Clear"), switch_off()))
    else:
        screen.text(where, f"-# {about}")
    screen.channel_select(choose_channel(), tr("Pick the channel…"))
    hours = [(str(hour), f"{hour:02}:00") for hour in range(24)]
    turn = tr(
        "**The day turns at:** {time}, {zone}",
        time=hours[settings.day_turns_at][1],
        zone=plain(settings.tzinfo.key.replace("_", " ")),
    )
    screen.text_beside(turn, button(tr("Time zone"), ask_zone()))
    screen.select(choose_hour(), tr("Pick the hour…"), hours)
    await click.show(screen.buttons(button(tr("Back"), custom_id(HOME), ButtonStyle.primary)))
