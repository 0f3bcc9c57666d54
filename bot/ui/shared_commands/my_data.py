"""My data, under /settings: what is stored about me, and deleting it."""

from bot.tables.jobs.job_limits import WaitingLine
from bot.tables.people import export, forgetting
from bot.tables.servers.removal import GRACE
from bot.tables.table import DAY
from bot.ui.click import BotClient, Click
from bot.ui.confirming import confirmed
from bot.ui.routes import route
from bot.ui.screen import Button, Screen, button, danger
from bot.ui.text import name
from engine.language import tr

# Both read every table in the store, so they take turns.
_SEARCHES = WaitingLine(at_once=1)


def open_button() -> Button:
    return button(tr("My data"), my_data())


def notice(client: BotClient) -> str:
    """What is stored, for how long and by whom."""
    stored = tr(
        "I store your Discord ID and names, your settings, and your games and results. I never "
        "read the chat. It is kept until you delete it under `/settings`. A server’s games are "
        "deleted {days} days after it removes me.",
        days=GRACE // DAY,
    )
    if (application := client.application) is None:
        return stored
    operator = (application.team or application.owner).name
    return stored + " " + tr("This bot is run by {operator}.", operator=name(operator))


@route("my data")
async def my_data(click: Click) -> None:
    click.promise_answer()
    async with _SEARCHES.turn():
        data = await export.about(click.services.tables, click.user)
    screen = Screen().text("### " + tr("Your data"), notice(click.client))
    screen.file("gondolier-my-data.json", data)
    screen.text("-# " + tr("Your moves and answers are stored with these tables too."))
    await click.show(screen.buttons(danger(tr("Delete my data"), delete())))


@route("delete my data")
async def delete(click: Click) -> None:
    question = tr(
        "Delete all that I store about you, in every server? You leave your open games, and your "
        "ratings, results and settings go. The others play on. This cannot be undone."
    )
    if not await confirmed(click, question, tr("Delete my data")):
        return
    click.promise_answer()
    async with _SEARCHES.turn():
        done = await forgetting.forget(click.services.tables, click.user)
        await click.services.store.purge_files()
    click.changed.update(done.open_tables)
    screen = Screen().text(
        tr("Your data is deleted. Messages in Discord, and backups made before now, stay."),
        tr("Some games are damaged, and may still name you. Please tell whoever runs this bot.")
        if done.unreadable
        else "",
        "-# " + tr("If you use me again, I start afresh."),
    )
    await click.show(screen)
