"""/venedig learn, from the first tap to the game that follows it."""

from bot.games.venedig.habits import Habits
from bot.games.venedig.lesson import LEARNER, SCENES, Progress, play
from bot.tables.people.forgetting import forget
from engine.venedig import rules
from engine.venedig.actions import Lay
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.german import in_both


async def follow_green(server, panel, until):
    """Every screen on the way."""
    screens = [panel.text]
    while until not in panel.labels:
        assert len(screens) < 40
        assert await server.press(server.ana, panel, *panel.leading) == panel
        screens.append(panel.text)
    return screens


@in_both
async def test_the_lesson_shows_each_idea_happening_and_ends_one_tap_from_a_game(server):
    panel = await server.slash(server.ana, "venedig learn")
    told = "\n".join(await follow_green(server, panel, "Play the computer"))
    for happening in (
        "open neighbours; you rowed",
        "Colombina rowed 7 (9→16); you helped and rowed 3 (7→10)",
        "Arlecchino helped and rowed",
        "You found treasure worth",
        "paid gold to row 1 (26→29, jumping 2)",
        "3 points for 3 Casas on Castello",
        "This ends the game",
        "Everyone’s gold is turned in",
    ):
        assert happening in told
    assert panel.private
    assert not server.messages()
    assert not await server.services.store.tables.ids(), "no table, and so no statistics"

    click = (server.ana, panel, panel.button("Play the computer")["custom_id"])
    await server.at_once(click)
    await server.at_once(click)
    (table_id,) = await server.services.store.tables.ids()
    game = Game(server, table_id)
    assert game.awaited == server.ana
    assert "1 of 3 · Lay cards" in (await server.press(server.ana, panel, "Take turn")).text


async def test_the_lesson_outlives_a_restart_and_a_dismissed_message(server):
    panel = await server.slash(server.ana, "venedig learn")
    await server.press(server.ana, panel, "Palazzo")
    await server.restart()
    await follow_green(server, panel, "Drain nothing")
    await server.restart()
    again = await server.slash(server.ana, "venedig learn")
    assert again.text == panel.text
    await follow_green(server, again, "Next")
    await server.press(server.ana, panel, "Drain nothing")
    assert panel.text.endswith(again.text.splitlines()[-1]), "an old button shows the present"


async def test_a_move_that_leaves_the_lesson_is_explained_and_not_made(server):
    panel = await server.slash(server.ana, "venedig learn")
    await server.press(server.ana, panel, "Lay nothing")
    assert "In a game you may do that" in panel.text
    assert "Lay cards" in panel.text


async def test_the_lobby_and_help_offer_the_lesson(server):
    for command in ("venedig new", "help"):
        offer = await server.slash(server.ana, command)
        panel = await server.press(server.ana, offer, "Learn Venedig")
        assert panel.private
        assert "Lesson, part 1" in panel.text


async def test_forgetting_a_person_removes_their_lesson_and_their_habits(server):
    store = server.services.store
    for person in (server.ana, server.ben):
        await server.slash(person, "venedig learn")
        await Habits(hints_seen=("race",)).save(store, person.id)
    with server.env.time_context():
        await forget(server.services.tables, server.ana.id)
    for kind in (Progress, Habits):
        assert await kind.of(store, server.ana.id) == kind()
        assert await kind.of(store, server.ben.id) != kind()


async def test_the_last_scene_is_won_as_it_says_whatever_the_learner_may_do(server):
    scene = SCENES[-1]
    placing, _ = play(scene.start(), [Lay(cards=scene.lays)])
    for place in rules.legal_actions(placing):
        assert rules.outcome(play(placing, [place])[0]).winners == (LEARNER,)

    await Progress(scene=len(SCENES) - 1, run="x").save(server.services.store, server.ana.id)
    panel = await server.slash(server.ana, "venedig learn")
    await server.press(server.ana, panel, "Spend gold")
    assert "**Keep your gold.**" in panel.text
    await follow_green(server, panel, "Play the computer")


def test_whoever_stopped_before_there_was_a_bridge_goes_on_at_the_same_scene():
    scenes = [Progress.parse(b'{"format":1,"scene":%d}' % old).scene for old in (3, 4, 5)]
    assert scenes == [3, len(SCENES) - 1, len(SCENES)]


async def test_the_game_after_the_lesson_is_in_its_language_and_asks_nothing_more(server):
    await server.slash(server.ana, "settings", language="de")
    await Progress(scene=len(SCENES) - 1, run="x").save(server.services.store, server.ana.id)
    panel = await server.slash(server.ana, "venedig learn")
    await follow_green(server, panel, "Gegen den Computer")
    before = len(server.private_messages(server.ana))
    await server.press(server.ana, panel, "Gegen den Computer")
    assert len(server.private_messages(server.ana)) == before
    assert (await server.table(panel.table_id)).language == "de"
