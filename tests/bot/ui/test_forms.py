"""A phone may show a form as it was when it first saw that form's id."""

from tests.bot.games.sanmarco.night import Night


async def test_each_opened_form_has_an_id_of_its_own_and_an_earlier_one_still_submits(server):
    night = await Night.begin(server)
    puzzle = await night.first()
    first, second = [await night.form(server.ana, puzzle) for _ in range(2)]
    assert first.modal["custom_id"] != second.modal["custom_id"]
    await server.submit(server.ana, first, {"answer": puzzle.answer})
    assert puzzle not in await night.open_puzzles()


async def test_a_form_that_an_earlier_release_opened_still_submits(server):
    night = await Night.begin(server)
    puzzle, state = await night.first(), await night.state()
    number = state.opened.index(state.case.puzzles.index(puzzle))
    form = f"answered:{night.id}:{number}"
    await server.at_once((server.ana, night.status, form, {"answer": puzzle.answer}))
    assert puzzle not in await night.open_puzzles()
