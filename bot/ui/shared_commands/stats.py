"""/stats: this server's results."""

from functools import partial

from discord import app_commands

from bot import times
from bot.tables.people import hidden, nicknames
from bot.ui.click import Click, Typed
from bot.ui.competitions import signup
from bot.ui.dispatch import served
from bot.ui.game import games_of
from bot.ui.pager import Pager
from bot.ui.routes import route
from bot.ui.screen import SELECT_LIMIT, Screen, button
from bot.ui.shared_commands import stats_seasons
from bot.ui.text import names_within, pages
from engine.language import mark, speaking, tr

_PAGE_LENGTH = 1500
_MENUS = 8


@app_commands.command(description=mark("This server's ratings and best results"))
@app_commands.describe(
    season=mark("Only the standings of this league"),
    post=mark("Show it to everyone in this channel"),
)
@served
async def stats(click: Click, season: Typed | None = None, post: bool = False) -> None:
    with times.typed_in("season"):
        click.table_id = await stats_seasons.find(click, season) if season else ""
    await (post_page if post else page).handler(click, 0)


stats.autocomplete("season")(stats_seasons.choices)


@route("stats")
async def page(click: Click, position: int) -> None:
    """The click's table, if it has one, is a season."""
    await click.show(await _screen(click, position, postable=True))


@route("post stats")
async def post_page(click: Click, position: int) -> None:
    server = await click.server()
    with speaking(server.language):
        screen = await _screen(click, position, postable=False)
    if not await click.answer_in_public(screen):
        late = tr("I could not post this just now. Please press Post.")
        await click.show((await _screen(click, position, postable=True)).text(f"-# {late}"))


async def _screen(click: Click, position: int, *, postable: bool) -> Screen:
    tables, games = click.services.tables, games_of(click.client)
    if click.table_id:
        lines, footer = await stats_seasons.lines(click), ""
    else:
        lines = [line for game in games for line in await game.statistics(tables, click.guild)]
        footer = await stats_seasons.pointer(click)
    pager = Pager(pages(lines, _PAGE_LENGTH), position, partial(page, click.table_id))
    post = button(tr("Post"), post_page(click.table_id, position)) if postable else None
    organises = postable and await click.check_organiser()
    hide = button(tr("Hide someone"), hiding()) if organises else None
    by_player = postable and not click.table_id
    own = button(tr("My results"), player("", click.user, 0)) if by_player else None
    screen = Screen(pager.items[0]).text(footer).buttons(*pager.buttons(), own, post, hide)
    return screen.user_select(pick_player(), tr("Show one player…")) if by_player else screen


@route("stats player")
async def player(click: Click, user: int, position: int) -> None:
    lines: list[str] = []
    for game in games_of(click.client):
        if game.player_statistics:
            lines += await game.player_statistics(click.services.tables, click.guild, user)
    pager = Pager(pages(lines, _PAGE_LENGTH), position, partial(player, "", user))
    screen = Screen(pager.items[0]).buttons(*pager.buttons(), button(tr("Back"), page("", 0)))
    await click.show(screen.user_select(pick_player(), tr("Show one player…")))


@route("stats pick player")
async def pick_player(click: Click) -> None:
    await player.handler(click, int(click.chosen), 0)


@route("stats hiding")
async def hiding(click: Click) -> None:
    """Its menu leads here too, and hides a person or shows them again."""
    await signup.require_organiser(click)
    store = click.services.store
    unlisted = await hidden.in_server(store, click.guild)
    for user in map(int, click.all_chosen):
        await hidden.set_hidden(store, click.guild, user, user not in unlisted)
        unlisted ^= {user}
    people = await nicknames.in_server(store, click.guild)
    names = {person.id: person.name for person in people}
    screen = Screen().text(
        "### " + tr("Hidden from /stats"),
        names_within([names.get(user, str(user)) for user in sorted(unlisted)], _PAGE_LENGTH)
        or tr("Nobody"),
        "-# " + tr("Their games still count for the others. Pick them again to show them."),
    )
    screen.user_select(hiding(), tr("Hide or show a person…"))
    # Someone who has left the server is not in Discord's own menu.
    known = [(str(person.id), person.name) for person in sorted(people, key=lambda p: p.name)]
    for first in range(0, len(known[: _MENUS * SELECT_LIMIT]), SELECT_LIMIT):
        prompt = tr("Or someone who has used me here…")
        screen.select(hiding(f"{first}"), prompt, known[first : first + SELECT_LIMIT])
    await click.show(screen.buttons(button(tr("Back"), page("", 0))))
