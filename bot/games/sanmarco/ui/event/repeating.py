"""What a sign-up says about repeating, and the organiser's buttons to skip one or stop."""

from bot.games.sanmarco.event import series
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.ui.lobby import start_times
from bot.tables.competitions.repeats import Every, Repeat
from bot.tables.table import Refusal
from bot.ui import lobby
from bot.ui.click import Click
from bot.ui.confirming import conclude, confirmed
from bot.ui.routes import route
from bot.ui.screen import Screen, danger
from bot.ui.text import when
from engine.language import tr


async def typed(click: Click, every: Every, starts_at: float | None) -> Repeat:
    if starts_at is None:
        raise Refusal(tr("To repeat, I need the first date. Give it in “start”, like fri 8pm."))
    zone = await start_times.zone_of(click)
    if zone is None:
        raise Refusal(
            tr("I need your time zone to keep the same time of day. Set it with /settings.")
        )
    return Repeat(every=every, zone=zone, first=starts_at)


def line(event: Event) -> str:
    if event.repeat is None:
        return ""
    date = when(event.repeat.after(event.starts_at or 0).at, "f")
    if event.repeat.every == "weekly":
        return "🔁 " + tr("It repeats every week. The one after this: {date}.", date=date)
    return "🔁 " + tr("It repeats every month. The one after this: {date}.", date=date)


def add_options(event: Event, screen: Screen) -> None:
    if event.repeat:
        screen.text(line(event)).buttons(
            danger(tr("Skip this one"), skip(event.id)),
            danger(tr("Stop repeating"), last(event.id)),
        )


def after_calling_off(event: Event) -> str:
    if event.repeat is None or series.goes_on(event):
        return ""
    return tr(
        "Nobody joined the last {count}, so it no longer repeats.", count=series.MOST_UNJOINED
    )


@route("event skip")
async def skip(click: Click) -> None:
    await click.check_organiser()
    series.skip(await click.load(Event), click.caller)  # refuse before asking
    question = tr("Skip this one? I tell those who joined, and open the next sign-up.")
    if await confirmed(click, question, tr("Skip it"), lobby.options(click.table_id)):
        await click.change(Event, lambda event, _: series.skip(event, click.caller))
        await conclude(click, tr("It is skipped."))


@route("event last")
async def last(click: Click) -> None:
    await click.check_organiser()
    (await click.load(Event)).require_host(click.caller)
    question = tr("Stop repeating? This one still takes place, and no other follows.")
    if await confirmed(click, question, tr("Stop repeating"), lobby.options(click.table_id)):
        await lobby.configure(click, repeat=None)
