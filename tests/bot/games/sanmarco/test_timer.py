import pytest

from bot.tables.people.forgetting import forget
from engine.game import IllegalAction
from engine.sanmarco.tally import NOTEBOOK_LINES, Tally

MINUTE = 60


class Timer:
    def __init__(self, server):
        self.server = server

    @property
    def status(self):
        (only,) = [m for m in self.server.messages() if "Solved it" in m.labels]
        return only

    async def press(self, *labels, who=None):
        """Press each of these on the status, and return the last answer."""
        for label in labels:
            answer = await self.server.press(who or self.server.ana, self.status, label)
        return answer

    async def stop(self, label="Solved it", yes="Stop the clock"):
        await self.server.press(self.server.ana, await self.press(label), yes)
        return self.server.latest("Rematch")

    def warnings(self):
        return [m.text.splitlines()[0] for m in self.server.messages() if "### 🏮" in m.text]


@pytest.fixture
async def timer(server):
    lobby = await server.slash(server.ana, "sanmarco timer")
    await server.press(server.ben, lobby, "Join")
    await server.press(server.ana, lobby, "Start")
    return Timer(server)


@pytest.mark.pseudo
async def test_a_night_with_the_box(server, timer):
    await timer.press("Wrong answer", "Wrong answer", "Clue", "Clue", "Clue", "Undo +5", "Undo +1")
    await server.wait(2 * MINUTE + 5)
    assert "**9 of 75 min**" in timer.status.text
    assert "the team to solve the box" in (await server.slash(server.ben, "games")).text
    result = await timer.stop()
    assert "A triumph" in result.text
    assert "Total: 9 min" in result.text
    assert not [m for m in server.messages() if "Solved it" in m.labels]
    lobby = await server.press(server.ben, result, "Rematch")
    await server.press(server.ben, lobby, "Start")
    assert "**0 of 75 min**" in timer.status.text


async def test_pauses_and_downtime_are_not_charged(server, timer):
    await timer.press("Pause")
    assert timer.status.button("Clue")["disabled"]
    await server.wait(3 * MINUTE)
    await timer.press("Resume", who=server.ben)
    await server.restart(down_for=80 * MINUTE)
    await server.wait(MINUTE + 5)
    result = await timer.stop()
    assert "Total: 1 min" in result.text
    assert "Paused for 3 min" in result.text
    assert not timer.warnings()


async def test_each_warning_comes_once_and_pings_the_team(server, timer):
    await timer.press(*["Wrong answer"] * 11, *["Clue"] * 4)
    assert not timer.warnings()
    since = len(server.env.http_requests)
    await server.wait(MINUTE + 5)
    assert server.pings(since) == [server.ana.id, server.ben.id]
    assert server.latest() == timer.status
    await timer.press("Wrong answer", "Wrong answer")
    await server.restart()
    await timer.press("Wrong answer", "Clue")
    said = [warning.removeprefix("### 🏮 ") for warning in timer.warnings()]
    assert said == ["15 minutes left", "5 minutes left", "The last minute", "Time is up"]
    assert "Caught by the watchman" in (await timer.stop()).text


async def test_two_who_press_together_count_one(server, timer):
    for label, count in (("Wrong answer", "1 wrong answer"), ("Undo +5", "0 wrong answers")):
        pressed = timer.status.button(label)["custom_id"]
        await server.at_once(*((who, timer.status, pressed) for who in (server.ana, server.ben)))
        assert count in timer.status.text


async def test_only_the_team_scores_and_anyone_may_join_it(server, timer):
    for label in ("Clue", "Pause", "Notebook", "Give up"):
        assert "Press Join" in (await timer.press(label, who=server.cat)).text
    await timer.press("Join", "Clue", who=server.cat)
    result = await timer.stop("Give up", "Give up")
    assert "Left for another night" in result.text
    assert "Total: 1 min" in result.text


async def test_the_notebook_is_shared_plain_and_can_be_corrected(server, timer):
    async def note(puzzle, answer):
        form = await server.press(server.ana, await timer.press("Notebook"), "Note an answer")
        return await server.submit(server.ana, form, {"puzzle": puzzle, "answer": answer})

    await note("The Clock", "abc")
    await note("@everyone **", "xyz")
    await note("the clock", "abd")
    assert "@everyone" not in (await timer.press("Notebook", who=server.ben)).text
    await note("@EVERYONE **", "")
    notebook = await server.press(server.ben, await timer.stop(), "Notebook")
    assert notebook.private
    assert notebook.text.splitlines()[1:] == ["the clock: **ABD**"]


async def test_a_timer_ends_when_its_whole_team_is_forgotten(server, timer):
    for person in (server.ana, server.ben):
        with server.env.time_context():
            await forget(server.services.tables, person.id)
    await server.wait(MINUTE)
    assert "Left for another night" in server.latest().text
    assert not [m for m in server.messages() if "Solved it" in m.labels]


def test_a_warning_brought_on_by_a_slip_comes_again_in_its_time():
    tally = Tally.start(0).charge("wrong_answers", 0)
    clock, left = tally.clock.warn(tally.penalty, 66 * MINUTE)
    assert left == 4
    tally = tally.but(clock=clock).take_back("wrong_answers", 1, 66 * MINUTE)
    assert tally.clock.warning_due(tally.penalty) == 70 * MINUTE


def test_the_notebook_has_a_last_line():
    tally = Tally.start(0)
    for number in range(NOTEBOOK_LINES):
        tally = tally.note(str(number), "abc")
    with pytest.raises(IllegalAction, match="full"):
        tally.note("one more", "abc")


@pytest.mark.pseudo
async def test_a_player_leaves_comes_back_and_is_named_once(server, timer):
    for _ in range(2):
        await server.press(server.ana, await timer.press("Leave"), "Leave")
        assert "Leave" not in timer.status.labels
        assert "Press Join" in (await timer.press("Clue")).text
        await timer.press("Join")
    await server.press(server.ben, await timer.press("Leave", who=server.ben), "Leave")
    assert (await timer.stop()).text.endswith("· Ana · left early: Ben")


@pytest.mark.parametrize("names", [("1.1", "11"), ("A+", "A-"), ("1 2", "12")])
def test_the_notebook_keeps_different_names_apart(names):
    tally = Tally.start(0).note(names[0], "abc").note(names[1], "xyz")
    assert [note.answer for note in tally.notes] == ["ABC", "XYZ"]


@pytest.mark.parametrize(
    ("label", "yes"), [("Solved it", "Stop the clock"), ("Give up", "Give up")]
)
async def test_the_time_taken_to_confirm_is_not_charged(server, timer, label, yes):
    await timer.press(*["Wrong answer"] * 13)
    question = await timer.press(label)
    await server.wait(2 * MINUTE)
    await server.restart()
    await server.press(server.ana, question, yes)
    assert "Total: 65 min" in server.latest("Rematch").text


async def test_a_team_that_plays_on_after_the_question_is_charged_for_it(server, timer):
    await server.press(server.ana, await timer.press("Solved it"), "Never mind")
    await server.wait(MINUTE + 5)
    question = await timer.press("Solved it")
    await timer.press("Resume")
    await server.wait(MINUTE)
    await timer.press("Wrong answer")
    await server.press(server.ana, question, "Stop the clock")
    assert "Total: 7 min" in server.latest("Rematch").text


async def test_the_clock_stands_while_it_asks_and_an_old_question_rewinds_nothing(server, timer):
    question = await timer.press("Solved it")
    await server.wait(2 * MINUTE)
    assert "**0 of 75 min**" in server.latest("Resume").text
    await timer.press("Resume")
    await server.wait(3 * MINUTE)
    await server.press(server.ana, question, "Stop the clock")
    assert "Total: 3 min" in server.latest("Rematch").text


async def test_never_mind_leaves_a_paused_clock_paused(server, timer):
    await timer.press("Pause")
    await server.press(server.ana, await timer.press("Give up"), "Never mind")
    assert server.latest("Resume")
