"""/settings: my language, and when I may be pinged."""

from discord import app_commands

from bot import times
from bot.tables.people import preferences
from bot.tables.people.preferences import Preferences
from bot.tables.table import Refusal, Table
from bot.ui import languages
from bot.ui.click import Choices, Click, Interaction, Typed
from bot.ui.dispatch import served
from bot.ui.screen import SELECT_LIMIT, Screen
from bot.ui.shared_commands import my_data
from bot.ui.text import plain, when
from engine.language import catalogues, current, mark, speak, tr

_AUTOMATIC = "auto"
_NO_ZONE = mark("I need your time zone for that. Add the time_zone option: a big city near you.")
_OFF = {"off", "none", "no", "never", "clear", "back", "-", "aus", "nein", "keine", "zurück"}


@app_commands.command(
    description=mark("Your language, time zone, quiet hours, time away and DM copies")
)
@app_commands.describe(
    time_zone=mark("A big city near you, such as Rome or New York"),
    quiet_hours=mark("No reminders between these times, such as 22-7 or 10pm to 8am; or off"),
    away_until=mark("No reminders before then, such as friday, 3 Jan or in 5 days; or off"),
    dm_copy=mark("Also send each ping at a Venedig table as a direct message"),
    language=mark("The language of what only you see"),
)
@app_commands.choices(
    language=[
        app_commands.Choice(name=mark("As in my Discord app"), value=_AUTOMATIC),
        *languages.choices(),
    ]
)
@served
async def settings(
    click: Click,
    time_zone: Typed | None = None,
    quiet_hours: Typed | None = None,
    away_until: Typed | None = None,
    dm_copy: bool | None = None,
    language: str | None = None,
) -> None:
    store, now = click.services.store, click.services.now()
    old = await preferences.load(store, click.user)
    new = _changed(old, time_zone, quiet_hours, away_until, now)
    if dm_copy is not None:
        new = new.but(dm_copy=dm_copy)
    if language is not None:
        new = new.but(language=None if language == _AUTOMATIC else language)
        speak(new.language or click.interaction.locale.value)
    if new != old:
        await preferences.save(store, click.user, new)
    await click.show(_screen(new, now, saved=new != old))
    if new != old:
        await _reschedule_pings(click)


@settings.autocomplete("time_zone")
async def _zones(interaction: Interaction, typed: str) -> Choices:
    zones = times.zones_like(typed)[:SELECT_LIMIT]
    return [app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in zones]


def _changed(
    mine: Preferences, zone: str | None, quiet: str | None, away: str | None, now: float
) -> Preferences:
    """Apply all that was typed, or refuse and apply none of it."""
    if zone is not None:
        with times.typed_in("time_zone"):
            mine = mine.but(zone=None if _is_off(zone) else times.zone_named(zone, now))
    if quiet is not None:
        with times.typed_in("quiet_hours"):
            mine = mine.but(quiet=None if _is_off(quiet) else times.quiet_hours(quiet))
    if away is not None:
        with times.typed_in("away_until"):
            if not mine.zone and not _is_off(away) and times.needs_zone(away):
                raise Refusal(tr(_NO_ZONE))
            until = None if _is_off(away) else times.moment(away, now, mine.tzinfo)
        mine = mine.but(away_until=until)
    if mine.quiet and not mine.zone:
        if zone is not None:
            raise Refusal(tr("Quiet hours need a time zone. Set quiet_hours to off as well."))
        with times.typed_in("quiet_hours"):
            raise Refusal(tr(_NO_ZONE))
    return mine


async def _reschedule_pings(click: Click) -> None:
    """An empty commit runs the announce job, which sends a delayed ping if it is due now."""
    services = click.services
    for table in await services.directory.tables_of(click.guild, click.user, Table):
        if table.awaited_user == click.user:
            click.table_id = table.id
            await click.change(Table, lambda table, _: table.but())


def _is_off(typed: str) -> bool:
    return typed.strip().casefold() in _OFF


def _screen(mine: Preferences, now: float, *, saved: bool) -> Screen:
    zone = tr("Time zone: **not set**")
    if mine.zone:
        zone = tr("Time zone: **{zone}**", zone=plain(mine.zone))
    quiet = tr("Quiet hours: **none**")
    if mine.quiet:
        start, end = (f"{at:%H:%M}" for at in mine.quiet)
        quiet = tr("Quiet hours: **{start} to {end}**", start=start, end=end)
    away = tr("Away until: **not away**")
    if mine.away_until and mine.away_until > now:
        until = mine.away_until
        in_words = times.in_words(until, mine.tzinfo) if mine.zone else when(until, "F")
        away = tr("Away until: **{time}**", time=in_words) + f" · {when(until)}"
    copy = tr("DM copy of each ping at a Venedig table: **off**")
    if mine.dm_copy:
        copy = tr("DM copy of each ping at a Venedig table: **on**")
    # Translators: "off" is what the player types, so keep it in English.
    hint = tr(
        "Quiet hours and time away hold back reminders, and the pings of async games. "
        "Time away also postpones a move’s deadline, by up to a week. "
        "Change any with this command’s options; type off to clear one."
    )
    spoken = tr("Language: **{language}**", language=languages.names()[current()])
    heading = tr("Saved") if saved else tr("Your settings")
    return (
        Screen()
        .text(
            f"### {heading}",
            f"🌍 {zone}",
            f"🌙 {quiet}",
            f"🧳 {away}",
            f"✉️ {copy}",
            f"💬 {spoken}" if len(catalogues()) > 1 else "",
            f"-# {hint}",
        )
        .buttons(my_data.open_button())
    )
