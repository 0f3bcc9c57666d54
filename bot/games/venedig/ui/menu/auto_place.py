"""Place it for me: a person's own setting, and one table's exception to it."""

from bot.games.venedig import absence
from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui import ids, words
from bot.games.venedig.ui.turn import next_game
from bot.tables.people import preferences
from bot.tables.table import HOUR, MINUTE
from bot.ui.click import Click
from bot.ui.routes import custom_id, route
from bot.ui.screen import Button, Screen, button
from engine.language import tr, tr_n

_DELAYS = (None, 0, 2 * MINUTE, HOUR, 8 * HOUR)


@route("place for me")
async def menu(click: Click) -> None:
    await _show(click, await click.load(VenedigTable))


@route("always place")
async def everywhere(click: Click, delay: int | None) -> None:
    store, table_id = click.services.store, click.table_id
    mine = await preferences.load(store, click.user)
    await preferences.save(store, click.user, mine.but(auto_place=delay))
    # An empty commit makes a table that waits for them look at the setting again.
    for waiting in await next_game.waiting(click):
        click.table_id = waiting.id
        await click.change(VenedigTable, lambda table, _: table.but())
    click.table_id = table_id
    await _show(click, await click.load(VenedigTable))


@route("auto place")
async def here(click: Click, delay: int | None) -> None:
    table = await click.change(
        VenedigTable, lambda table, _: absence.set_auto_place(table, click.user, delay)
    )
    await _show(click, table)


@route("place as usual")
async def as_usual(click: Click) -> None:
    table = await click.change(
        VenedigTable, lambda table, _: absence.follow_own_setting(table, click.user)
    )
    await _show(click, table)


async def _show(click: Click, table: VenedigTable) -> None:
    table.require_open()
    seat = table.seats[table.require_seat(click.user)]
    usual = (await preferences.load(click.services.store, click.user)).auto_place
    screen = Screen("### " + tr("Place it for me"), colour=words.COLOUR).text(
        tr(
            "When you are master builder on someone else’s turn, "
            "I can pick the site that is best for you, so that nobody has to wait."
        ),
        tr("**In all my games:**"),
    )
    screen.buttons(
        *(_choice(_label(delay), everywhere(table.id, delay), delay == usual) for delay in _DELAYS)
    )
    own = seat.auto_place_chosen
    screen.text(tr("**Only at the {table} table:**", table=table.name)).buttons(
        _choice(tr("As in all my games"), as_usual(table.id), not own),
        *(
            _choice(_label(delay), here(table.id, delay), own and delay == seat.auto_place)
            for delay in _DELAYS
        ),
        per_row=3,
    )
    await click.show(screen.buttons(button(tr("Back"), custom_id(ids.MORE, table.id))))


def _choice(label: str, leads_to: str, chosen: bool) -> Button:
    return button(label, leads_to, emoji="✅" if chosen else None)


def _label(delay: int | None) -> str:
    if delay is None:
        return tr("Never")
    if not delay:
        return tr("At once")
    if delay % HOUR:
        return tr_n("After {count} minute", "After {count} minutes", delay // MINUTE)
    return tr_n("After {count} hour", "After {count} hours", delay // HOUR)
