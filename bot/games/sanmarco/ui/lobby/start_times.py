"""Reading a typed start time, on the caller's own clock or else on the server's."""

from datetime import UTC
from zoneinfo import ZoneInfo

from bot import times
from bot.tables.people import preferences
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.screen import Screen
from bot.ui.text import plain
from engine.language import tr


async def zone_of(click: Click) -> str | None:
    return await _own_zone(click) or (await click.server()).zone


async def read(
    click: Click, typed: str, field: str = "start", label: str = "", *, may_be_weekly: bool = False
) -> float:
    """The instant that the typed time means. Of a weekly one, that is the first."""
    zone = await zone_of(click)
    first = (may_be_weekly and times.first_of_weekly(typed)) or typed
    with times.typed_in(field, label):
        if times.repeats(first):
            raise Refusal(
                tr(
                    "Give only the first date here, like fri 8pm. To repeat it, an organiser "
                    "uses the option “repeat” of /sanmarco event."
                )
            )
        if zone is None and times.needs_zone(first):
            raise Refusal(
                tr(
                    "I need your time zone to read that time. "
                    "Set it with /settings, or give a span, like in 2h."
                )
            )
        try:
            clock = ZoneInfo(zone) if zone else UTC
            return times.moment(first, click.services.now(), clock, needs_time=True)
        except times.Ambiguous as doubt:
            # The answer replaces all that was typed, so it must still say that it repeats.
            prefix = "" if first == typed else "weekly "
            readings = [one._replace(text=prefix + one.text) for one in doubt.readings]
            raise times.Ambiguous(typed, readings) from None


async def name_borrowed_zone(click: Click, typed: str | None, *, repeats: bool = False) -> None:
    """Say so if the server's zone stood in for the caller's own."""
    zone = (await click.server()).zone
    # A timestamp is what an answer to "What do you mean?" leaves of a time of day.
    matters = typed and (repeats or typed.startswith("<t:") or times.needs_zone(typed))
    if matters and zone and not await _own_zone(click):
        note = tr(
            "You have no time zone in /settings, so I go by this server’s: **{zone}**.",
            zone=plain(zone.replace("_", " ")),
        )
        await click.tell(Screen(f"🕰️ {note}"))


async def _own_zone(click: Click) -> str | None:
    return (await preferences.load(click.services.store, click.user)).zone
