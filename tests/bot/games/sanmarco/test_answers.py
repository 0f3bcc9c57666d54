from tests.bot.games.sanmarco.night import Night


async def test_the_form_states_the_penalty_and_past_guesses(server):
    night = await Night.begin(server, 2)
    puzzle, guess = await night.first(), next(await night.bookless_guesses())
    await night.answer(server.ben, puzzle, guess.lower())
    (reply,) = night.saying("❌ Wrong")
    assert f"**Ben** answered **{guess}**" in reply.text
    assert not reply.files

    warning = (await night.form(server.ana, puzzle)).modal["components"][0]["content"]
    assert "5 minutes" in warning
    assert guess in warning


async def test_a_book_is_laid_against_the_bar_and_a_solve_posts_the_status_again(server):
    night = await Night.begin(server)
    one, other, *_ = await night.open_puzzles()
    await night.answer(server.ana, one, other.answer)
    assert night.saying("❌ Wrong")[0].alts[0].startswith("The ornament meets no number")

    before = night.status
    await night.answer(server.ana, one, " ".join(reversed(one.answer.lower())))
    assert night.saying("✅ Solved")[0].alts[0].startswith("The ornament points at")
    assert f"Its book has them as **{one.answer}**" in night.saying("✅ Solved")[0].text
    assert night.status == night.messages[-1]
    assert not before.exists
    assert f"**{one.answer}**" in (await night.press(server.ana, "Notebook")).text


async def test_slips_and_spectators_get_a_private_reason_and_change_nothing(server):
    night = await Night.begin(server, 2)
    solved, puzzle, *_ = await night.open_puzzles()
    guess = next(await night.bookless_guesses())
    stale_form = await night.form(server.ben, solved)
    stale_button = await night.press(server.ben, "Cards", solved.name)
    await night.answer(server.ana, solved)
    await night.answer(server.ana, puzzle, guess)
    before, shown = await night.table(), night.messages
    unturned = before.state.case.puzzles[-1].but(name="The Moon")

    for attempt, reason in (
        (night.answer(server.ben, puzzle, "abcd"), "exactly three letters"),
        (night.answer(server.ben, puzzle, "?!"), "no letters"),
        (night.type_answer(server.ben, puzzle, guess[::-1]), "already tried"),
        (server.submit(server.ben, stale_form, {"answer": guess}), "already solved"),
        (server.press(server.ben, stale_button, "Answer"), "already solved"),
        (night.type_answer(server.ben, unturned), "one of the puzzles on the table"),
        (night.type_answer(server.fay, puzzle), "not playing"),
        *((night.press(server.fay, label), "Press Join") for label in ("Answer", "Clue", "Pause")),
    ):
        refusal = await attempt
        assert refusal.private
        assert reason in refusal.text
    assert (await night.table(), night.messages) == (before, shown)


async def test_a_form_sent_during_a_pause_costs_nothing(server):
    night = await Night.begin(server, 2)
    form = await night.form(server.ben, await night.first())
    await night.press(server.ana, "Pause")
    assert "paused" in (await server.submit(server.ben, form, {"answer": "qxz"})).text
    assert (await night.state()).guesses == ()


async def test_an_open_form_outlives_the_status_that_led_to_it(server):
    night = await Night.begin(server)
    await night.solve(leaving=1)
    final = await night.first()
    form, status = await night.form(server.ana, final), night.status
    await night.ask_clue(server.ana, final)
    assert "moved down" in status.text
    assert len(night.saying("moved down")) == 1
    await server.submit(server.ana, form, {"answer": final.answer})
    assert "Total: 1 min" in night.result.text


async def test_the_same_guess_from_two_players_at_once_is_one_penalty(server):
    night = await Night.begin(server, 2)
    guess = next(await night.bookless_guesses())
    form = (await night.form(server.ana, await night.first())).modal["custom_id"]
    replies = await server.at_once(
        (server.ana, night.status, form, {"answer": guess}),
        (server.ben, night.status, form, {"answer": guess[::-1]}),
    )
    assert sorted("already tried" in reply.text for reply in replies) == [False, True]
    assert (await night.state()).penalty == 5
    assert len(night.saying("❌ Wrong")) == 1


async def test_a_typed_answer_never_guesses_between_two_tables(server):
    first, second = await Night.begin(server), await Night.begin(server)
    puzzle = await first.first()
    assert "Which table" in (await first.type_answer(server.ana, puzzle)).text
    assert await server.complete(server.ana, "sanmarco answer", "puzzle") == []

    await first.type_answer(server.ana, puzzle, table=(await second.table()).name)
    assert [len((await night.state()).guesses) for night in (first, second)] == [0, 1]


async def test_the_typed_commands_lead_where_the_buttons_do(server):
    night = await Night.begin(server)
    names = [puzzle.name for puzzle in (await night.table()).view.open_puzzles]
    assert await server.complete(server.ana, "sanmarco clue", "puzzle") == names
    assert await server.complete(server.ana, "sanmarco answer", "puzzle", "lace") == [names[1]]
    assert names[0] in (await server.slash(server.ana, "sanmarco cards")).labels

    mine = await server.slash(server.ana, "sanmarco status")
    assert mine.private
    assert (mine.text, mine.labels) == (night.status.text, night.status.labels)
    await server.press(server.ana, mine, "Pause")
    assert "Resume" in mine.labels
