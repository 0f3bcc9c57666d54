"""Many open tables. Run as a program, it is the bot under that load, and prints its peak memory."""

import asyncio
import json
import re
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

from bot import create_bot
from bot.games.sanmarco.ui.cards import pictures
from bot.games.venedig import moves
from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui import pictures as boards
from bot.games.venedig.ui.turn import layout
from bot.games.venedig.ui.turn.steps.step import PictureSpec
from bot.settings import Settings
from bot.tables.directory import OPEN
from bot.tables.table import DAY, Caller, Person, Seat
from bot.tables.tables import JobKind
from bot.ui import render_thread
from engine.sanmarco import cards, dealing
from engine.venedig import rules
from engine.venedig.computer import decide
from render.sanmarco.tools.drawing import draw_stack
from render.sanmarco.tools.plates import plate_of
from render.sanmarco.tools.stack import Layer, Stack
from render.venedig.replay import replay


async def seat_crowd(services, table, count, clock=nullcontext):
    """Store copies of a table, indexed and with a reminder due in a day. Returns their ids."""

    async def rest(_):
        return services.now() + DAY

    ids = [f"crowd{count}-{number}" for number in range(count)]
    with clock():
        for number, table_id in enumerate(ids):
            copy = table.but(id=table_id, turns_began=(1,), state=_varied(table.position, number))
            await services.tables.create(copy, table_id)
            await services.worker.run(table_id, JobKind.INDEX, services.directory.file)
            await services.worker.run(table_id, JobKind.ANNOUNCE, rest)
    return ids


def _varied(state, number):
    """Gondolas and swamp tiles of its own give each table a chart and a hand of its own."""
    first, second = divmod(number % 400, 20)
    held = tuple(one.but(tiles=(0,) * first + (1,) * second) for one in state.holdings)
    return state.but(gondolas=(first + 1, second + 21, *state.gondolas[2:]), holdings=held)


async def draw_everything(number):
    """Every picture of a whole game of Venedig and of one of the cases, each on its own thread."""
    draw = render_thread.draw
    state, _ = rules.start(rules.Setup(players=2 + number % 4, seed=str(number)))
    names, views = tuple(f"Player {number}-{seat}" for seat in range(state.players)), []
    while state.awaited is not None:
        view = rules.view(state, state.awaited)
        if state.phase.step == "draining" and not state.phase.taken:
            await draw(layout.draw, view, PictureSpec("both"), names, view)
            await draw(layout.draw, view, PictureSpec(state.turn % 5), names, view)
            await draw(boards.board, view, names, view)
            views.append(view)
        state, _ = rules.apply(state, state.awaited, decide(view, "easy", f"{len(views)}"))
    await render_thread.draw_long(replay, views, names)
    case = dealing.deal(list(dealing.CASES)[number % len(dealing.CASES)], str(number))
    shields = [cards.in_case(case, cards.shield_card(card, 1)) for card in case.shields]
    for card in (*shields, *(cards.book_card(case, book) for book in case.books)):
        await draw(pictures.drawn, card, apart=True)
        if card.figure:
            turned = (await draw(plate_of, card)).posed(1, mirrored=False)
            await draw(draw_stack, Stack((Layer(0, turned),)), "")


def peak_mb():
    """Linux's own count for this program. getrusage would include the process that started it."""
    status = Path("/proc/self/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 // 10**6


async def main(url):
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Settings.throwaway(Path(folder), redis_url=url))
        bot.tree = SimpleNamespace(sync=lambda: asyncio.sleep(0))  # there is no Discord to tell
        await bot.setup_hook()
        bot.ticker.stop()
        people = [Person(id=n, name=f"Player {n}", username="player") for n in range(4)]
        seats = tuple(map(Seat.of, people))
        table = VenedigTable(id="", name="Rialto", guild=1, channel=1, host=0, seats=seats)
        table = moves.start(table, Caller(person=people[0]), "crowd", bot.services.now())
        for table_id in await seat_crowd(bot.services, table, 10_000):
            await bot.services.tables.load(table_id, VenedigTable)
        await asyncio.gather(*(draw_everything(game) for game in range(6)))
        await bot.ticker.tick()
        tables = await bot.services.store.index.count(OPEN)
        await bot.close()
    print(json.dumps({"tables": tables, "peak_mb": peak_mb()}))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
