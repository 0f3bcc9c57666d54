"""The daily puzzle, as members use it."""

from discord import Permissions

from bot.games.sanmarco.daily import puzzles
from engine.sanmarco.deduction.solver import cells_of


def manager_of(server):
    role = server.guild.create_role("Managers", permissions=Permissions(manage_guild=True))
    return server.member("Boss", roles=[role])


async def switch_on(server, manager, *, zone=None, hour=None):
    """Have it posted in the server's channel. The first message comes with the next tick."""
    page = await server.press(manager, await server.slash(manager, "setup"), "Daily puzzle")
    if zone:
        page = await server.submit(
            manager, await server.press(manager, page, "Time zone"), {"zone": zone}
        )
    if hour:
        page = await server.pick(manager, page, "Pick the hour", hour)
    return await server.pick(manager, page, "Pick the channel", server.channel)


async def board_of(server, shown):
    """The puzzle that a private screen shows, with its secrets."""
    day = shown.buttons[0]["custom_id"].split(":")[2]
    return (await puzzles.of_day(server.services.store, server.guild.id, day)).board


async def begin(server, who):
    return await server.press(who, await server.slash(who, "sanmarco daily"), "Show the card")


async def tap(server, who, card, *cells):
    """All at once, as a quick finger does."""
    await server.at_once(*((who, card, card.buttons[cell]["custom_id"]) for cell in cells))


async def solve(server, who, card=None):
    card = card or await begin(server, who)
    board = await board_of(server, card)
    yes = [cell for cell in cells_of(board.solution) if not board.fixed(cell)]
    no = (
        []
        if board.but(yes=board.solution).is_complete()
        else list(cells_of(board.problem().cells & ~board.solution))
    )
    await tap(server, who, card, *yes, *no)
    await tap(server, who, card, *no)
    return await server.press(who, card, f"Answer {board.answer}")
