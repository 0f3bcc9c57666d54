"""/help: each game's rules, and a check of this channel's permissions."""

from discord import ButtonStyle, app_commands

from bot.ui import permissions
from bot.ui.click import Click, Interaction
from bot.ui.dispatch import served
from bot.ui.game import Help, games_of
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from bot.ui.shared_commands import my_data
from engine.language import ENGLISH, current, mark, tr


@app_commands.command(
    name="help", description=mark("The games' rules, and a check of this channel")
)
@served
async def help_command(click: Click) -> None:
    await topic.handler(click, "overview")


@route("help")
async def topic(click: Click, shown: str) -> None:
    pages = [game.help for game in games_of(click.client)]
    if rules := next((page.rules for page in pages if page.topic == shown), None):
        screen = Screen(rules())
    else:
        screen = Screen(_overview(pages))
        screen.text(await _permission_check(click.interaction))
        screen.text(f"-# {my_data.notice(click.client)}")
    labels = {"overview": tr("Overview")} | {page.topic: page.rules_label() for page in pages}
    others = (
        button(label, topic("", key), ButtonStyle.primary)
        for key, label in labels.items()
        if key != shown
    )
    own = (each for page in pages if shown in (page.topic, "overview") for each in page.buttons())
    await click.show(screen.buttons(*others).buttons(*own))


def _overview(pages: list[Help]) -> str:
    buttons = tr("The buttons explain each step, so you can start without reading the rules.")
    commands = tr(
        "`/games` finds your tables, `/stats` shows this server’s results, "
        "and `/settings` says when you may be pinged."
    )
    organisers = tr("`/setup` is for those who manage this server.")
    summaries = (page.summary() for page in pages)
    lines = ["## Gondolier", *summaries, buttons, "", f"{commands} {organisers}"]
    if current() != ENGLISH:
        # Translators: say who made your translation. This is never shown in English.
        maker = tr("This translation was made by a language model, and no person has reviewed it.")
        lines.append(f"-# {maker}")
    return "\n".join(lines)


async def _permission_check(interaction: Interaction) -> str:
    if problem := await permissions.obstacle(interaction):
        return f"⚠️ {problem}"
    obstacles = (permissions.thread_obstacle(interaction, private=kind) for kind in (False, True))
    if problems := dict.fromkeys(filter(None, obstacles)):
        threads = tr("For a table’s own thread: {problems}", problems=" ".join(problems))
        return "✅ " + tr("We can play in this channel.") + f"\n🧵 {threads}"
    return "✅ " + tr("I have every permission that I need in this channel.")
