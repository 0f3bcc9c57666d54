"""Ten teams get their cards over one home connection, when an event's countdown ends."""

import re
import time

import pytest
from discord import Permissions

from bot.games.sanmarco.event.edits import COUNTDOWN
from tests.wire import Wire
from tests.wire.players import PATIENCE

TEAMS, MOST_BYTES_A_TEAM = 10, 1e6


@pytest.mark.parametrize("case", ["full", "carnival"])
async def test_from_the_countdowns_end_to_the_last_teams_cards(settings, tmp_path, case):
    async with Wire(settings, tmp_path) as wire:
        role = wire.guild.create_role("Events", permissions=Permissions(manage_events=True))
        organiser = wire.member("Ida", roles=[role])
        people = [wire.member(f"Player{number}") for number in range(TEAMS)]
        bot = await wire.run_bot()
        signup = await wire.slash(organiser, "sanmarco event", case=case, teams=TEAMS)
        for person in people:
            await wire.press(person, signup, "Join")
        wire.link.slow_down()
        await wire.press(organiser, signup, "Start")

        def countdown():
            return next((m.text for m in wire.messages() if "All clocks start" in m.text), None)

        def all_playing():
            return all(any("Answer" in m.labels for m in wire.messages(t)) for t in wire.threads())

        stamp = re.search(r"All clocks start <t:(\d+)", await wire.until(countdown, PATIENCE))
        ends = time.perf_counter() + int(stamp[1]) - time.time()
        await wire.until(all_playing, COUNTDOWN + PATIENCE)
        uploads = [request for request in wire.requests if request.files and request.at > ends]
        assert len(wire.threads()) == TEAMS
    size = sum(request.size for request in uploads) / TEAMS
    seconds = max(request.finished for request in uploads) - ends
    print(f"\n{case}: {seconds:.1f} s, less up to 1 s of rounding; {size / 1e6:.2f} MB a team")
    assert not bot.errors
    assert size < MOST_BYTES_A_TEAM
