"""What a night of San Marco uploads, counted from the files in the bot's requests.

A team of three splits up. One player opens each puzzle's cards and lays its strays beside them,
everyone reads their private cards, and a card with buttons is pressed ten times. The team buys
three clues, and looks at the earlier puzzles again for the finale.
"""

import pytest

from bot.games.sanmarco.ui.cards import panels
from bot.ui.routes import custom_id
from engine.sanmarco import rules
from engine.sanmarco.dealing import CASES, REPLAYABLE
from tests.bot.games.sanmarco.night import Night
from tests.bot.ui.conftest import _same_deals, server  # noqa: F401
from tests.bot.ui.uploads import record_uploads

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

PRESSES, CLUES = 10, 3
MOST_BYTES = 12e6


async def work_at(night, who, puzzle_id):
    async def press(person, route, *args):
        await night.server.at_once((person, night.status, custom_id(route, night.id, *args)))
        await night.server.wait(2)

    table = await night.table()
    puzzle, cards = table.position.puzzle(puzzle_id), table.view.puzzles[puzzle_id].folder
    folder = await night.press(who, "Cards", puzzle.name)
    over = table.position.but(clock=table.clock.stop(night.server.now))
    if strays := {c.id for c in rules.view(over).puzzles[puzzle_id].folder} - {c.id for c in cards}:
        menu = folder.menu("Lay other")["custom_id"]
        await who.select(folder.handle, [str(card) for card in strays], custom_id=menu)
    if puzzle.takes_word:
        await night.server.press(who, folder, "Earlier puzzles")
    for seat in {card.holder for card in cards if card.private}:
        await press(night.team[seat], "my cards", puzzle_id, 0)
    for card in (card for card in cards if card.controls):
        for turn in range(PRESSES):
            face = (await night.table()).view.cards[card.id]
            if face.controls:
                await press(who, "press", face.id, face.presses, turn % len(face.controls))
    for card in (card for card in cards if card.buttons):
        worker = who if card.holder is None else night.team[card.holder]
        for turn in range(PRESSES):
            link = panels.press(night.id, card.id, card.buttons[turn % len(card.buttons)].key)
            await night.server.at_once((worker, night.status, link))
            await night.server.wait(2)


@pytest.mark.parametrize("case", [name for name in CASES if name not in REPLAYABLE])
async def test_megabytes_of_a_night_of_three(server, monkeypatch, case):
    uploads = record_uploads(monkeypatch)
    night = await Night.begin(server, 3, case=case)
    for turn, puzzle in enumerate((await night.state()).case.puzzles):
        who = night.team[turn % 3]
        await work_at(night, who, (await night.state()).opened.index(turn))
        if turn < CLUES:
            await night.ask_clue(who, puzzle)
            await server.press(night.team[(turn + 1) % 3], night.request, "Agree")
        await night.type_answer(who, puzzle)
    assert (await night.state()).over
    total = sum(upload.size for upload in uploads)
    public = sum(upload.size for upload in uploads if not upload.private)
    print(f"\n{case}: {total / 1e6:.1f} MB in {len(uploads)} files, {public / 1e6:.1f} MB public.")
    assert total <= MOST_BYTES
