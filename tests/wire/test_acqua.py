"""Four players finish Acqua Alta on a home connection, and the bot is killed as they press."""

import asyncio
import json

from engine.sanmarco import rules
from engine.sanmarco.actions import Answer, Work
from engine.sanmarco.state import Setup
from render.sanmarco.card import alt_of
from render.sanmarco.posted import halves
from tests.engine.sanmarco.acqua_night import presses
from tests.wire.players import PATIENCE, Night


async def test_no_press_is_lost_or_doubled_and_no_private_card_strays(slow_wire):
    wire = slow_wire
    team = [wire.ana, wire.ben, wire.cat, wire.member("Dan")]
    night = Night(wire, wire.channel, "acqua")
    case, private = night.case, set()
    state = rules.start(Setup(case=case, players=len(team)), 0)[0]
    first = await wire.run_bot()
    await wire.press(team[0], await night.gather(*team), "Start")

    def cards(puzzle, seat=None):
        return rules.view(state, seat).puzzles[puzzle].cards

    async def showing(test):
        return await wire.until(lambda: next(filter(test, night.messages), None), PATIENCE)

    async def read(seat, puzzle):
        """The player's screen, which must show their private cards and no other player's."""
        heading = f"Private cards: {state.puzzle(puzzle).name}"
        notice = await showing(lambda message: heading in message.text)
        screen = await wire.press(team[seat], notice, "Read my cards")
        seen = [card for card in cards(puzzle, seat) if not card.face_down]
        own = {alt_of(card) for card in seen if card.private}
        heads = (halves(card)[0] for card in seen if card.is_panel)
        prose = {f"{head.title}: {head.text}" for head in heads}
        assert own <= set(screen.alts) - prose <= set(map(alt_of, seen))
        private.update(own)
        return screen

    async def press(seat, message, card, key):
        nonlocal state
        (label,) = (b.label for b in rules.view(state, seat).cards[card].buttons if b.key == key)
        state = rules.apply(state, seat, Work(card=card, key=key), 0)[0]
        return await wire.press(team[seat], message, label)

    # The machine's screen is used on after the kill, and all four mark the deduction at once.
    machine, board = cards(0)[0], cards(1)[0]
    screen = await read(machine.holder, 0)
    keys = [key for place, key in presses(case, case.puzzles[0]) if place == 0]
    screen = await press(machine.holder, screen, machine.id, keys[0])
    cells = [key for _, key in presses(case, case.puzzles[1])]
    message = await showing(lambda message: alt_of(board) in message.alts)
    await asyncio.gather(*(press(seat, message, board.id, cells[seat]) for seat in range(4)))
    await first.kill()
    second = await wire.run_bot()
    screen = await press(machine.holder, screen, machine.id, keys[1])
    assert alt_of(cards(0, machine.holder)[0]) in screen.alts
    await showing(lambda message: alt_of(cards(1)[0]) in message.alts)

    for index, puzzle in enumerate(case.puzzles):
        puzzle_id = state.opened.index(index)
        holders = {card.holder for card in cards(puzzle_id) if card.private}
        await asyncio.gather(*(read(seat, puzzle_id) for seat in holders))
        options = {"puzzle": puzzle.name, "answer": puzzle.answer}
        await wire.slash(team[index % 4], "sanmarco answer", night.thread, **options)
        state = rules.apply(state, 0, Answer(puzzle=puzzle_id, text=puzzle.answer), 0)[0]
        if index == len(case.puzzles) - 2:  # when the night is over, every card lies face up
            await showing(lambda message: "Private cards: The Great Gate" in message.text)
            public = [r.json for r in wire.requests if r.path.startswith("/channels/")]
    assert "No wrong answers" in (await wire.shown("Rematch", night.thread, PATIENCE)).text
    assert await second.stop() == 0
    assert first.errors + second.errors == []
    sent = json.dumps(public)
    assert json.dumps(alt_of(board)) in sent
    assert not [alt for alt in private if json.dumps(alt) in sent]
