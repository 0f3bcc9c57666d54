"""Plan my turn."""

import random
import re
from collections import Counter

import pytest

from bot.games.venedig import plans
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn import layout
from bot.games.venedig.ui.turn.steps.menus import menus_of
from bot.games.venedig.ui.turn.steps.planning import Planning
from bot.tables.people.forgetting import forget
from engine.venedig import rules
from engine.venedig.actions import EndTurn, StopDraining
from engine.venedig.board import load_board, mask_of
from engine.venedig.computer import decide
from engine.venedig.forecast import view_after
from tests.bot.games.venedig.arranging import CAMPO, CASA, PONTE, position
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.tapping import TABLE
from tests.bot.ui import limits
from tests.engine.venedig.positions import with_other_secrets


async def waiting_for_the_last_seat(server, **arranged):
    """The game, the first seat's player, and their plan's panel."""
    game = await Game.start(server, 3)
    await game.arrange(position(active=2, **arranged))
    who = (await game.seated())[0]
    return game, who, await game.tap(game.message, "My hand", "Plan my turn", who=who)


async def plan_a_turn(game, who, panel):
    await game.tap(panel, "Casa", "Lay 1 card", "1 · ", "Burano", "B1", "Drain B1", who=who)
    return await game.tap(panel, "Draw from deck", who=who)


@pytest.mark.pseudo
async def test_a_plan_leaves_no_trace_and_one_tap_plays_it(server):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[CASA, PONTE])
    before, seen = await game.table(), len(server.env.http_requests)
    await plan_a_turn(game, who, panel)
    assert await game.table() == before
    assert not [r for r in server.env.http_requests[seen:] if r.path.startswith("/channels")]
    await server.restart()
    await game.quiet_turn()
    assert server.pings(seen) == [who.id]
    panel = await game.open_panel()
    assert "✅ Drain **B1**" in panel.text
    assert panel.leading == ["Play my plan"]
    await game.tap(panel, "Play my plan")
    state = (await game.table()).state
    assert (state.active, state.gondolas[0], len(state.holdings[0].tiles)) == (1, 1, 1)


async def test_a_plan_plays_by_itself_in_place_of_the_ping(server):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[CASA, PONTE])
    await game.tap(await plan_a_turn(game, who, panel), "Let it play by itself", who=who)
    await game.arrange(lambda state: state.but(deck=(CAMPO,) * 9))
    seen = len(server.env.http_requests)
    await game.quiet_turn()
    assert server.pings(seen) == [(await game.seated())[1].id]
    (gold,) = (await game.table()).state.holdings[0].tiles
    news = ("Your plan played by itself", f"You found {gold} gold", "You drew Campo")
    hand = await game.tap(game.message, "My hand", who=who)
    assert all(each in hand.text for each in news)
    assert "by itself" not in game.message.text + (await game.open_panel()).text
    assert (await game.table()).state.gondolas[0] == 1
    assert "Play my plan" not in (await game.tap(game.message, "My hand", "Plan", who=who)).labels
    await game.quiet_turn()
    await game.quiet_turn()
    panel = await game.open_panel()
    assert all(each in panel.text for each in news)
    await game.quiet_turn()
    assert "by itself" not in (await game.tap(game.message, "My hand", who=who)).text


async def test_a_plan_that_no_longer_fits_waits_and_says_why(server):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[CASA, PONTE])
    await game.tap(await plan_a_turn(game, who, panel), "Let it play by itself", who=who)
    await game.tap(await game.open_panel(), "Lay nothing", "Burano", "B1", "Drain B1", "Draw from")
    assert game.awaited == who
    panel = await game.open_panel()
    assert "❌ Drain **B1**. That is no longer possible." in panel.text
    assert "Drain the swamp" in (await game.tap(panel, "Play the steps that fit")).text


async def test_a_plan_goes_on_after_another_master_builder_has_placed(server):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[CAMPO], laid={CAMPO: (1, 1)})
    taps = ("Campo", "Lay 1 card", "Drain nothing", "Draw from deck", "Let it play")
    await game.tap(panel, *taps, who=who)
    await game.quiet_turn()
    assert "place the Campo" in game.message.text
    await game.tap(await game.open_panel(), "1 · ", "Confirm")
    assert (await game.table()).state.active == 1


@pytest.mark.parametrize("placed_for_them", [False, True])
async def test_a_named_site_is_taken_without_a_ping(server, placed_for_them):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CAMPO], laid={CAMPO: (1, 1)}))
    first, master, _ = await game.seated()
    if placed_for_them:
        menu = await game.tap(game.message, "More", "Place it for me", who=master)
        here = [button for button in menu.buttons if button["label"] == "At once"][-1]
        await server.at_once((master, menu, here["custom_id"]))
    panel = await game.tap(game.message, "My hand", "Plan my turn", "Name a Campo", who=master)
    worst = panel.menu("Place it on")["options"][-1]["label"]
    await server.pick(master, panel, "Place it on", worst)
    seen = len(server.env.http_requests)
    await game.tap(await game.open_panel(), "Campo", "Lay 1 card")
    state = (await game.table()).state
    (space,) = state.buildings[-1].site.spaces
    assert worst.startswith(f"{load_board(state.map_id).labels[space]} ")
    assert master.id not in server.pings(seen)
    assert game.awaited == first


async def test_forgetting_a_person_removes_their_plan(server):
    game, who, _ = await waiting_for_the_last_seat(server)
    records = server.services.store.tables
    assert "plan 0" in await records.side_records(game.id)
    with server.env.time_context():
        await forget(server.services.tables, who.id)
    assert "plan 0" not in await records.side_records(game.id)


def tap_at_random(plan, state, seat, moved, rng, chosen):
    """One tap. `chosen` gathers each action that was tapped, with the building it was for."""

    def planning(state):
        return Planning(plan, rules.view(state, seat), moved, Names(TABLE, seat), asks_klaus)

    asks_klaus = seat % 2 == 0
    shown = planning(state)
    turn, step = shown.turn, shown.step
    assert planning(with_other_secrets(state, seat, rng)).step == step
    assert shown.on_overview or turn.draft.page != "main" or any(o.primary for o in step.options)
    options = [o for o in step.options if o.key not in ("itself 0", "again") or rng.random() < 0.1]
    if not shown.on_overview:
        screen = layout.of_step(TABLE, turn, step, [], "", "")
        limits.check_components(screen.to_send()["view"].to_components())
        options += [m.chosen(turn, [rng.choice(m.options).key]) for m in menus_of(turn, step)]
    if not options:
        return shown.plan
    onward = [o for o in options if o.actions or o.key == "itself 1"]
    option = rng.choice(onward if onward and rng.random() < 0.6 else options)
    for index, action in enumerate(option.actions):
        view = view_after(turn.view, option.actions[:index]) if action.do == "place" else None
        chosen.add((action, waiting(view, action)))
    return shown.after(option)


def waiting(position, action):
    return position.phase.queue[0].kind if action.do == "place" else None


def test_a_plan_makes_only_moves_that_its_owner_chose_and_knows_no_secret():
    made = Counter()
    for players in (2, 3, 4, 5):
        rng = random.Random(players)
        state, _ = rules.start(rules.Setup(players=players, seed=f"plans {players}"))
        held, done, moved = {}, [], 0
        while (awaited := state.awaited) is not None and state.turn < 25:
            moved += 1
            for seat in range(players):
                if seat not in held or held[seat][0].turn < state.turn:
                    held[seat] = plans.blank(state, seat, seat), set()
            for seat in rng.choices(range(players), k=3):
                if seat not in (awaited, state.active):
                    plan, chosen = held[seat]
                    held[seat] = tap_at_random(plan, state, seat, moved, rng, chosen), chosen
            (plan, chosen), view, turn = held[awaited], rules.view(state, awaited), state.turn
            plan = plan.in_force()
            unasked = plans.unasked(plan, view, done)
            assert not unasked or plan.by_itself or awaited != state.active
            for action in unasked or [decide(view, "easy", str(moved))]:
                finishes = action.do == EndTurn().do and state.phase.step == "closing"
                if unasked and not finishes and (action != StopDraining() or state.swamp):
                    assert (action, waiting(state, action)) in chosen
                    made[action.do] += 1
                state, _ = rules.apply(state, awaited, action)
                done.append(action)
            assert not unasked or state.awaited is not None, "it never ends the game"
            if not unasked and awaited == view.active:
                held[awaited] = plan.but(by_itself=False, kept=None), chosen
            done = done if state.turn == turn else []
    assert made.keys() >= {"lay", "place", "drain", "draw"}, made


async def test_with_two_players_a_plan_that_plays_by_itself_finishes_the_turn(server):
    game = await Game.start(server, 2, asks_klaus=True)
    await game.arrange(position(active=1, hand=[CASA, PONTE]))
    who, rival = await game.seated()
    panel = await game.tap(game.message, "My hand", "Plan my turn", who=who)
    panel = await game.tap(await plan_a_turn(game, who, panel), "Let it play by itself", who=who)
    promise = panel.text
    await game.quiet_turn()
    assert game.awaited == rival
    assert (await game.table()).state.gondolas[0] == 1
    assert "no card for Klaus-Jürgen" in promise


async def test_a_named_site_outlasts_its_owners_turn_until_it_is_used(server):
    game = await Game.start(server, 3)
    await game.arrange(position(active=1, hand=[CAMPO], laid={CAMPO: (2, 2)}))
    first, _, master = await game.seated()
    panel = await game.tap(game.message, "My hand", "Plan my turn", "Name a Campo", who=master)
    await server.pick(master, panel, "Place it on", panel.menu("Place it")["options"][-1]["label"])
    await game.quiet_turn()
    await game.quiet_turn()
    await game.tap(await game.open_panel(), "Campo", "Lay 1 card")
    assert game.awaited == first
    assert "You have a plan" not in (await game.tap(game.message, "My hand", who=master)).text


@pytest.mark.parametrize("then", ["leaves", "reopens", "keeps"])
async def test_a_kept_plan_stands_until_another_is_kept(server, then):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[CASA, PONTE])
    await game.tap(await plan_a_turn(game, who, panel), "Let it play", "Keep this plan", who=who)
    panel = await game.tap(game.message, "My hand", "Plan my turn", "Back", who=who)
    assert "The plan that you kept still stands" in panel.text
    if then == "reopens":
        panel = await game.tap(game.message, "My hand", "Plan my turn", who=who)
        assert "Draw from the deck" in panel.text
        assert "It plays by itself" in panel.text
    if then == "keeps":
        await game.tap(panel, "Whole plan", "Keep this plan", who=who)
    await game.quiet_turn()
    assert (game.awaited == who) == (then == "keeps")


async def test_a_space_that_a_rival_drained_does_not_take_the_other_with_it(server):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[CASA, PONTE])
    taps = ("Lay nothing", "Burano", "B1", "B4", "Drain B1 and B4", "Draw from deck")
    await game.tap(panel, *taps, who=who)
    await game.tap(await game.open_panel(), "Lay nothing", "Burano", "B1", "Drain B1", "Draw from")
    panel = await game.open_panel()
    assert "✅ Drain **B4**" in panel.text
    assert "❌ Drain **B1**" in panel.text
    panel = await game.tap(panel, "Play the steps that fit")
    assert len((await game.table()).state.holdings[0].tiles) == 1
    assert "Drain no more" in panel.labels, "another space may take its place"
    assert "Play my plan" in (await game.tap(panel, "Drain no more")).labels


async def test_mending_a_plan_keeps_the_space_that_is_still_swamp(server):
    game = await Game.start(server, 3)
    await game.arrange(position(active=1))
    who = (await game.seated())[0]
    taps = ("Lay nothing", "Burano", "B1", "B4", "Drain B1 and B4", "Draw from deck", "Keep this")
    await game.tap(game.message, "My hand", "Plan my turn", *taps, who=who)
    await game.tap(await game.open_panel(), "Lay nothing", "Burano", "B1", "Drain B1", "Draw from")
    panel = await game.tap(game.message, "My hand", "Plan my turn", "Back", who=who)
    assert panel.leading == ["Drain B4"]
    panel = await game.tap(panel, "Whole plan", "Undo my changes", who=who)
    assert "✅ Drain **B4**" in panel.text
    assert "❌ Drain **B1**" in panel.text


def built_over(spaces):
    """A rival has built on these spaces."""
    return lambda state: state.but(dry=state.dry & ~mask_of(spaces))


async def test_green_lays_no_cards_for_a_building_that_has_lost_its_last_site(server):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[PONTE] * 3, drained=True)
    taps = ("Ponte", "2nd", "3rd", "Lay 3", "1 · ", "Drain nothing", "Draw from deck")
    await game.tap(panel, *taps, who=who)
    crossings = load_board((await game.table()).state.map_id).crossings
    await game.arrange(built_over(banks[0] for banks in crossings))
    await game.quiet_turn()
    panel = await game.open_panel()
    assert panel.leading == ["Lay Ponte"], "the usual advice, which completes nothing"
    assert re.search("❌ Lay .* A building would be lost", panel.text)
    assert (await game.tap(panel, "Lay nothing")).leading == ["Play my plan"]


async def test_a_loss_that_was_planned_still_fits(server):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[PONTE] * 3, dry=0)
    await game.tap(panel, "Ponte", "2nd", "3rd", "Lay 3", "Drain nothing", "Draw from", who=who)
    await game.quiet_turn()
    assert (await game.open_panel()).leading == ["Play my plan"]


async def test_a_plan_goes_on_after_a_site_is_mended_by_hand(server):
    game, who, panel = await waiting_for_the_last_seat(server, hand=[CASA, CASA])
    taps = ("Casa", "2nd", "Lay 2", "1 · ", "3 · ", "Burano", "B1", "B4", "Drain B1", "Draw from")
    await game.tap(panel, *taps, who=who)
    plan = await plans.load(server.services.store, await game.table(), 0, who.id)
    await game.arrange(built_over(plan.actions[1].action.site.spaces))
    await game.tap(await game.open_panel(), "Lay nothing", "Burano", "B1", "Drain B1", "Draw from")
    panel = await game.open_panel()
    assert "❌ Drain **B1**" in panel.text
    assert not [label for label in panel.labels if "and build" in label], "no unexplained offer"
    await game.tap(panel, "Play the steps that fit", "1 · ")
    assert "✅ Place" in panel.text, "the second Casa"
    await game.tap(panel, "1 · ")
    assert "Place the" not in panel.text
    assert panel.leading == ["Play the steps that fit"]
