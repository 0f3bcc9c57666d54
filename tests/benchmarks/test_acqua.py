"""What a night of Acqua Alta costs: the CPU of its deal, and what four players make it upload.

The team makes the presses that solve each device, and half as many again that it takes back or
loses. Machines are worked in private, and deductions on their message. A player who watches a panel
looks again after every second press. The team buys three clues, and the night takes 40 minutes.
"""

import time
from statistics import median

import pytest

from bot.games.sanmarco.ui.cards import panels, private_cards
from engine.sanmarco.dealing import deal
from engine.sanmarco.level import LEVELS
from tests.bot.games.sanmarco.night import Night
from tests.bot.ui.conftest import _same_deals, server  # noqa: F401
from tests.bot.ui.uploads import record_uploads
from tests.engine.sanmarco.acqua_night import presses

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

SEEDS, MOST_CPU_SECONDS = 30, 1
CLUES, MOST_BYTES = 3, 15e6


@pytest.mark.parametrize("level", LEVELS)
def test_cpu_seconds_of_a_deal(level):
    seconds = []
    for seed in range(SEEDS):
        start = time.process_time()
        deal("acqua", str(seed), level=level)
        seconds.append(time.process_time() - start)
    print(f"\n{level}: median {median(seconds):.2f}, slowest {max(seconds):.2f} CPU seconds")
    assert max(seconds) <= MOST_CPU_SECONDS


async def work_at(night, index):
    server, table = night.server, await night.table()
    case, puzzle_id = table.position.case, table.position.opened.index(index)
    cards, screens = table.view.puzzles[puzzle_id].cards, {}
    for seat in {card.holder for card in cards if card.private}:
        link = private_cards.my_cards(night.id, puzzle_id, 0)
        (screens[seat],) = await server.at_once((night.team[seat], night.status, link))
    watchers = [
        c
        for c in cards[1:]
        if c.private and table.position.case.shields[table.position.table[c.id].index].panel
    ]
    needed = presses(case, case.puzzles[index])
    for turn, (place, key) in enumerate((*needed, *needed[: len(needed) // 2])):
        card = cards[place]
        message, link = screens.get(card.holder, night.status), panels.press(night.id, card.id, key)
        for seat in range(4) if key == "heave" else [card.holder or 0]:
            await server.at_once((night.team[seat], message, link))
        for one in watchers if turn % 2 else ():
            look = panels.look(night.id, one.id)
            await server.at_once((night.team[one.holder], screens[one.holder], look))
        await server.wait(2)


@pytest.mark.parametrize("level", LEVELS)
async def test_megabytes_of_a_night_of_four(server, monkeypatch, level):
    uploads = record_uploads(monkeypatch)
    night = await Night.lobby(server, 4, case="acqua")
    options = await server.press(night.host, night.lobby_message, "Options")
    await server.press(night.host, options, level.capitalize())
    await night.start()
    case = (await night.state()).case
    for index, puzzle in enumerate(case.puzzles):
        await work_at(night, index)
        if index < CLUES:
            await night.ask_clue(night.host, puzzle)
            await server.press(night.team[1], night.request, "Agree")
        await server.wait(4 * 60)
        await night.type_answer(night.host, puzzle)
    assert (await night.state()).over
    total = sum(upload.size for upload in uploads)
    kinds = " ".join(puzzle.kind for puzzle in case.puzzles)
    print(f"\n{level}: {total / 1e6:.1f} MB in {len(uploads)} files ({kinds})")
    assert total <= MOST_BYTES
