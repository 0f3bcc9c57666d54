"""What a night uploads if the team also uses the tools, and how large their pictures are.

On top of the night of `test_night_uploads`, the player at each puzzle opens Tools, takes a picture,
turns it, puts it back and makes five marks. At every third puzzle they also lay it over another,
slide it, enlarge a part and show everyone.
"""

import pytest

from engine.sanmarco import dealing
from render.sanmarco.tools.drawing import MOST_BYTES
from tests.benchmarks.test_night_uploads import CLUES, work_at
from tests.bot.games.sanmarco.night import Night
from tests.bot.ui.conftest import _same_deals, server  # noqa: F401
from tests.bot.ui.uploads import record_uploads

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

MARKS = 5
MOST_IN_A_NIGHT = 15e6


async def use_tools(night, who, page, *, thoroughly):
    async def tap(*labels):
        for label in labels:
            if any(one.startswith(label) for one in page.labels):
                await night.server.press(who, page, label)

    await tap("Tools", "Picture 1", "Turn", "Put back")
    if "Pin" not in page.labels:
        return
    await tap("Cross out" if "Cross out" in page.labels else "Pin")
    await tap(*page.labels[:-2][:MARKS], "Done")
    if thoroughly:
        await tap("Lay over", "→", "Enlarge", "c3", "Show everyone")


@pytest.mark.parametrize("case", dealing.CASES)
async def test_megabytes_of_a_night_with_tools(server, monkeypatch, case):
    uploads, of_tools = record_uploads(monkeypatch), []
    night = await Night.begin(server, 3, case=case)
    for turn, puzzle in enumerate((await night.state()).case.puzzles):
        who = night.team[turn % 3]
        await work_at(night, who, (await night.state()).opened.index(turn))
        page = [m for m in server.private_messages(who) if "Tools" in m.labels]
        page = page[-1] if page and not puzzle.takes_word else None
        page = page or await night.press(who, "Cards", puzzle.name)
        before = len(uploads)
        await use_tools(night, who, page, thoroughly=turn % 3 == 0)
        of_tools += [upload.size for upload in uploads[before:]]
        if turn < CLUES:
            await night.ask_clue(who, puzzle)
            await server.press(night.team[(turn + 1) % 3], night.request, "Agree")
        await night.type_answer(who, puzzle)
    assert (await night.state()).over
    total = sum(upload.size for upload in uploads)
    print(
        f"\n{case}: {total / 1e6:.1f} MB. The tools: {sum(of_tools) / 1e6:.1f} MB in "
        f"{len(of_tools)} pictures, the largest {max(of_tools) / 1e3:.0f} KB."
    )
    assert max(of_tools) <= MOST_BYTES
    assert total <= MOST_IN_A_NIGHT
