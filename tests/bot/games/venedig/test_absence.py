"""Whatever a table waits for, someone is named, and the others can get it moving."""

import pytest

from bot.tables.table import DAY, HOUR, MINUTE
from engine.venedig import phases
from engine.venedig.pieces import Project
from tests.bot.games.venedig.arranging import CAMPO, CASA, PALAZZO, PONTE, position
from tests.bot.games.venedig.playing import Game

OVERDUE = 3 * MINUTE
_TWO = (Project(kind=CASA, master=0), Project(kind=CAMPO, master=0))
_ANOTHERS = (Project(kind=CAMPO, master=1, helpers=(0,)),)

WAITS = {
    "it is your turn": position(),
    "pick which building": position(
        phase=phases.Ordering(ordered=(), unordered=_TWO, then="drain")
    ),
    "place the Casa": position(phase=phases.Placing(queue=_TWO[:1], placed=(), then="drain")),
    "place the Campo as its master builder": position(
        phase=phases.Placing(queue=_ANOTHERS, placed=(), then="drain")
    ),
    "discard down": position(
        phase=phases.Discarding(), laid={PALAZZO: (0,), CAMPO: (0,), PONTE: (0,)}
    ),
    "drain the swamp": position(phase=phases.Draining()),
    "draw a card": position(phase=phases.Drawing()),
    "finish your turn": position(phase=phases.Closing()),
}


async def more(game, who, *labels):
    return await game.tap(game.message, "More", *labels, who=who)


async def others_of(game):
    """The absent player, then the others with the host first, at a table where those differ."""
    if game.awaited == game.server.ana:
        await game.quiet_turn()
    absent, host = game.awaited, game.server.ana
    return absent, host, *(p for p in await game.seated() if p not in (absent, host))


@pytest.mark.parametrize("task", WAITS)
async def test_every_wait_names_one_person_and_can_be_ended_by_the_others(server, task):
    game = await Game.start(server, 3)
    await game.arrange(WAITS[task])
    before = await game.table()
    absent = server.person(before.awaited_user)
    assert game.message.text.startswith(f"### {absent.mention}, {task}")

    seen, first = len(server.env.http_requests), game.message
    await server.skip(OVERDUE)
    assert server.pings(seen) == [absent.id]
    assert game.message != first
    assert game.message.text.startswith(f"### {absent.mention}, {task}")
    assert "can hand the seat on: see More" in game.message.text

    for other in await game.seated():
        if other != absent and game.awaited == absent:
            await more(game, other, "Let the computer stand in")
    assert game.awaited != absent
    assert (await game.table()).moved > before.moved


async def test_nobody_is_replaced_before_they_are_overdue(server):
    game = await Game.start(server, 3)
    absent, host, _ = await others_of(game)
    assert "Let the computer stand in" not in (await more(game, host)).labels
    await server.skip(OVERDUE)
    menu = await more(game, host)
    await game.quiet_turn()
    assert "only while they are overdue" in (await game.tap(menu, "Let the", who=host)).text
    assert absent.id in (await game.table()).players


async def test_it_takes_a_majority_of_the_others(server):
    game = await Game.start(server, 4)
    absent, _, one, another = await others_of(game)
    await server.skip(OVERDUE)
    for _ in range(2):
        assert "Your voice is counted" in (await more(game, one, "Let the computer")).text
    assert f"{one.name} would hand the seat of {absent.name} to the computer" in game.message.text
    assert "Let the computer stand in" not in (await more(game, server.fay)).labels
    await more(game, another, "Let the computer")
    assert absent.id not in (await game.table()).players


async def test_a_seat_is_reclaimed_from_the_computer_and_hidden_until_then(server):
    game = await Game.start(server, 3)
    absent, panel = game.awaited, await game.open_panel()
    await server.skip(OVERDUE)
    await more(game, server.moderator(), "Let the computer")
    for answer in [
        await server.press(absent, game.message, "My hand"),
        await server.press(absent, panel, "Lay nothing"),
    ]:
        assert "The computer is playing your seat" in answer.text
        assert not answer.files
    assert "Hand: " in (await more(game, absent, "Take my seat back")).text
    await game.quiet_turn()
    await game.quiet_turn()
    assert game.awaited == absent


async def test_a_seat_is_handed_to_a_person_who_accepts(server):
    game = await Game.start(server, 3)
    leaver, stayer, _ = await game.seated()
    await game.tap(await game.open_panel(), "Lay nothing")
    menu = await more(game, leaver)
    assert "already has a seat" in (await server.pick(leaver, menu, "Offer my", stayer)).text
    seen = len(server.env.http_requests)
    await server.pick(leaver, menu, "Offer my seat", server.fay)
    assert game.awaited == leaver
    assert "No seat is on offer" in (await server.press(server.eva, game.message, "Accept")).text

    await server.press(server.fay, game.message, "Accept seat")
    assert server.pings(seen) == [server.fay.id, server.fay.id, leaver.id], (
        "the offer, the turn, the news"
    )
    assert "Lay cards" in (await game.open_panel()).text, "the old draft is not inherited"
    assert "not playing" in (await server.press(leaver, game.message, "My hand")).text
    assert "no open table" in (await server.slash(leaver, "games")).text
    refusal = await server.pick(stayer, await more(game, stayer), "Offer my seat", leaver)
    assert "has seen another hand" in refusal.text


async def test_a_resigning_host_passes_the_role_on_and_cannot_return(server):
    game = await Game.start(server, 2)
    question = await more(game, server.ana, "Resign")
    assert (await game.table()).host == server.ana.id
    await server.press(server.ana, question, "Resign")
    assert (await game.table()).host == server.ben.id
    assert game.awaited == server.ben
    assert "Take my seat back" not in (await more(game, server.ana)).labels

    await more(game, server.ben, "Resign", "Resign")
    assert "ended without a result" in game.message.text


async def test_a_table_ends_when_all_agree(server):
    game = await Game.start(server, 3)
    await more(game, server.ana, "End the game", "End it")
    await more(game, server.ben, "End the game", "End it")
    assert "Ana and Ben would end this game" in game.message.text
    await more(game, server.ben, "Play on after all")
    await more(game, server.cat, "End the game", "End it")
    assert not game.over
    await more(game, server.ben, "End the game", "End it")
    assert game.over
    assert "No finished game" in (await server.slash(server.ana, "stats")).text


async def test_an_overdue_player_need_not_agree_and_a_moderator_needs_nobody(server):
    game = await Game.start(server, 2)
    await server.skip(OVERDUE)
    await more(game, (await game.seated())[1], "End the game", "End it")
    assert game.over

    game = await Game.start(server, 2)
    await more(game, server.moderator(), "End the game", "End it")
    assert game.over


@pytest.mark.parametrize(("choice", "delay"), [("At once", 0), ("After 1 hour", HOUR)])
async def test_a_master_builder_can_have_it_placed_for_them(server, choice, delay):
    game = await Game.start(server, 3, pace="async")
    active, master, _ = await game.seated()
    await more(game, master, "Place it for me", choice)
    await game.arrange(position(hand=[PALAZZO], laid={PALAZZO: (1, 1)}, drained=True))
    seen = len(server.env.http_requests)
    await game.tap(await game.open_panel(), "Palazzo", "Lay 1 card")
    if delay:
        await server.restart(down_for=delay - MINUTE)
        assert game.awaited == master
        await server.skip(MINUTE)
    assert server.pings(seen) == [master.id] * bool(delay) + [active.id]
    assert "8 points for 8 open neighbours" in game.message.text


async def test_reminders_come_after_twelve_hours_then_daily_and_stop(server):
    game = await Game.start(server, 2, pace="async", deadline=0)
    hours = []
    for hour in range(6, 8 * 24, 6):
        seen = len(server.env.http_requests)
        await server.skip(6 * HOUR)
        hours += [hour] * len(server.pings(seen))
    assert hours == [12, 36, 60, 84, 108]
    assert [message for message in server.messages() if message.buttons] == [game.message]


async def test_reminders_do_not_pile_up_while_the_bot_is_down(server):
    game = await Game.start(server, 2, pace="async")
    seen = len(server.env.http_requests)
    await server.restart(down_for=4 * DAY)
    await server.skip(HOUR)
    assert server.pings(seen) == [game.awaited.id]


async def test_coming_back_early_releases_a_held_ping(server):
    for person in (server.ana, server.ben):
        await server.slash(person, "settings", away_until="in 5 days", dm_copy=True)
    game = await Game.start(server, 2, pace="async")
    await server.skip(2 * DAY)
    assert server.pings() == []
    await server.slash(game.awaited, "settings", away_until="off")
    assert server.pings() == [game.awaited.id]
    (copy,) = server.messages(game.awaited.user.dm_channel)
    assert copy.text.endswith(f"/{server.channel.id}/{game.message.id}")


async def test_quiet_hours_do_not_hold_back_a_live_hand_over(server):
    for person in (server.ana, server.ben):
        await server.slash(person, "settings", time_zone="UTC", quiet_hours="10pm-7")
    game = await Game.start(server, 2)
    assert server.pings() == [game.awaited.id]


async def test_an_offer_made_in_a_players_absence_lapses_when_they_move(server):
    game = await Game.start(server, 3)
    absent, host, _ = await others_of(game)
    await server.skip(OVERDUE)
    await server.pick(host, await more(game, host), "Offer their seat", server.fay)
    accept = game.message.button("Accept seat")["custom_id"]
    await game.quiet_turn()
    (answer,) = await server.at_once((server.fay, game.message, accept))
    assert "No seat is on offer" in answer.text
    assert absent.id in (await game.table()).players


async def test_the_last_person_cannot_step_out_and_lose_the_game_at_a_stroke(server):
    game = await Game.start(server, 1, 1)
    answer = await more(game, server.ana, "Hand to computer")
    assert "simply waits for you" in answer.text
    assert game.awaited == server.ana


async def test_each_player_backs_one_successor_so_that_the_menu_fits(server):
    game = await Game.start(server, 5)
    _, host, *voters = await others_of(game)
    await more(game, voters[0], "End the game", "End it")
    await server.skip(OVERDUE)
    for number, voter in enumerate(voters * 2):
        await server.pick(
            voter, await more(game, voter), "Offer their", server.member(f"n{number}")
        )
    for who in (host, voters[0]):
        assert (await more(game, who)).labels.count("Agree") == 3


async def test_an_agreed_end_can_be_pressed_home_once_the_holdout_is_overdue(server):
    game = await Game.start(server, 2)
    other = (await game.seated())[1]
    question = await more(game, other, "End the game")
    assert "press **End the game** again" in question.text
    await server.press(other, question, "End it")
    await server.skip(OVERDUE)
    assert not game.over
    question = await more(game, other, "End the game")
    assert "It ends at once" in question.text
    await server.press(other, question, "End it")
    assert game.over


async def test_coming_back_in_another_server_releases_a_held_ping_within_the_hour(server):
    for person in (server.ana, server.ben):
        await server.slash(person, "settings", away_until="in 5 days")
    game = await Game.start(server, 2, pace="async")
    genoa = server.env.create_guild("Genoa")
    abroad = genoa.add_member(game.awaited.user)
    await server.slash(abroad, "settings", genoa.create_text_channel("chat"), away_until="off")
    await server.skip(HOUR)
    assert server.pings() == [game.awaited.id]
