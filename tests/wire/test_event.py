"""Three teams play an event over the rate-limited wire, with a restart, a latecomer and a pause."""

import asyncio

from discord import Permissions

from bot.games.sanmarco.event import edits
from bot.tables.table import Table
from tests.wire.players import PATIENCE

# For so many seconds, Discord holds up one room's cards.
DELAY = 6


async def test_three_teams_reach_the_podium(wire, monkeypatch):
    monkeypatch.setattr(edits, "COUNTDOWN", 2)
    role = wire.guild.create_role("Events", permissions=Permissions(manage_events=True))
    organiser, people = wire.member("Ida", roles=[role]), [wire.ana, wire.ben, wire.cat, wire.dan]
    bot = await wire.start_bot()
    signup = await wire.slash(organiser, "sanmarco event", case="short", teams=3)
    event_id = signup.table_id
    for person in people:
        await wire.press(person, signup, "Join")

    async def load(table_id):
        return await bot.services.tables.load(table_id, Table)

    async def rooms_when(condition):
        async with asyncio.timeout(PATIENCE):
            while not all(map(condition, rooms := [await load(one) for one in ids])):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        return rooms

    await wire.press(organiser, signup, "Start")
    await wire.until(lambda: any("All clocks start" in m.text for m in wire.messages()), PATIENCE)
    event = await load(event_id)
    ids = [event.table_id(team) for team in event.fixtures]
    threads = [next(t for t in wire.threads() if t.id == team.place) for team in event.fixtures]

    async def played_when_shown(table_id):
        while not ((room := await load(table_id)).clock_running and room.hold is None):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return room.clock.played(bot.services.now())

    delay = wire.hang("POST", f"/channels/{threads[0].id}/messages", DELAY)
    async with asyncio.timeout(PATIENCE):
        assert max(await asyncio.gather(*map(played_when_shown, ids))) < DELAY / 2
    assert delay.hits == 1

    board = wire.latest("Organiser")
    assert "team B" in (await wire.press(wire.eva, board, "Join")).text
    desk = await wire.press(organiser, board, "Organiser")
    await wire.press(organiser, desk, "Pause every room")
    before = await rooms_when(lambda room: room.view.paused)
    await bot.close()
    bot = await wire.start_bot()
    after = await rooms_when(lambda room: room.view.paused)
    now = bot.services.now()
    assert [room.clock.played(now) for room in after] == [room.clock.played(now) for room in before]
    assert wire.eva.id in after[1].players
    await wire.press(organiser, desk, "Resume every room")
    rooms = await rooms_when(lambda room: room.clock_running and room.hold is None)

    async def solve(room, thread):
        who = next(person for person in people if person.id in room.players)
        for puzzle in event.deal.puzzles:
            options = {"puzzle": puzzle.name, "answer": puzzle.answer}
            assert "right" in (await wire.slash(who, "sanmarco answer", thread, **options)).text
        return await wire.shown("Solutions", thread, PATIENCE)

    await asyncio.gather(*map(solve, rooms, threads))
    podium = await wire.until(lambda: next((m for m in wire.messages() if m.alts), None), PATIENCE)
    assert podium.text.count("Total: 0 min") == 3

    public = str([r.json for r in wire.sent(path=f"/channels/{wire.channel.id}/*")])
    secrets = [event.deal.seed, *(f"**{puzzle.answer}**" for puzzle in event.deal.puzzles)]
    secrets += [puzzle.name for puzzle in event.deal.puzzles]
    assert not [secret for secret in secrets if secret in public]
    assert event.deal.seed not in str([request.json for request in wire.requests])
    for room, thread in zip(rooms, threads, strict=True):
        added = wire.sent("PUT", f"/channels/{thread.id}/thread-members/*")
        assert {int(request.path.rpartition("/")[2]) for request in added} == set(room.players)
    opened = wire.sent("POST", "/channels/*/threads")
    assert [(r.json["type"], r.json["invitable"]) for r in opened] == [(12, True)] * 3
