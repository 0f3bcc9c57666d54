"""The picture of the whole table."""

import pytest

from tests.bot.games.sanmarco.night import Night

pytestmark = pytest.mark.usefixtures("sketches")


@pytest.mark.pseudo
async def test_it_has_the_answers_and_who_is_on_what_and_serves_the_finale(server):
    night = await Night.begin(server, 2)
    solved = await night.first()
    await night.answer(server.ana, solved)
    taken = await night.first()
    await night.press(server.ben, "Cards", taken.name, "I am on this")

    (alt,) = (await night.press(server.ana, "Cards")).alts
    assert f"shield): {solved.answer}." in alt
    assert "shield): On this puzzle: Ben." in alt
    assert taken.answer not in alt

    await night.solve(leaving=1)
    finale = await night.press(server.ana, "Cards", (await night.first()).name)
    assert all(p.answer in finale.alts[-1] for p in (await night.table()).view.notebook)


async def test_a_card_that_lies_with_no_puzzle_is_listed_and_opens_from_there(server):
    night = await Night.begin(server, case="arsenale")
    while not (loose := (await night.table()).view.loose):
        await night.answer(server.ana, await night.first())
    glance = await night.press(server.ana, "Cards")
    assert loose[0].title in glance.alts[0].partition("Not used yet")[2]
    card = await server.pick(server.ana, glance, "Not used yet", f"🛡️ {loose[0].title}")
    assert card.alts == [f"{loose[0].title} 1"]


async def test_a_story_card_that_no_puzzle_needs_is_no_false_lead(server):
    night = await Night.begin(server, case="arsenale")
    await night.solve(leaving=1)
    table = await night.table()
    needed = {title for puzzle in table.position.case.puzzles for title in puzzle.needs_beats}
    only_story = {beat.title for beat in table.view.beats} - needed
    unused = (await night.press(server.ana, "Cards")).alts[0].partition("Not used yet")[2]
    assert only_story
    assert not [title for title in only_story if title in unused]
