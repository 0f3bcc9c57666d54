"""Typing a site gives every warning that tapping it gives, and so does Klaus-Jürgen's card."""

import pytest

from bot.games.venedig.ui.turn import typed
from engine.venedig.board import load_board, mask_of
from engine.venedig.phases import Placing
from engine.venedig.pieces import Project
from tests.bot.games.venedig.arranging import CASA, PALAZZO, PONTE, position
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.tapping import Tapping

LABELS = load_board("laguna").labels


def waiting(*projects, **fields):
    queue = tuple(Project(kind=kind, master=master) for kind, master in projects)
    return position(phase=Placing(queue=queue, placed=(), then="drain"), **fields)


async def suggested(server, who):
    choices = await who.autocomplete(server.channel, "venedig place", "site", "")
    return {choice["value"]: choice["name"] for choice in choices}


async def test_a_typed_site_that_ends_the_game_asks_first(server):
    game = await Game.start(server, 2)
    await game.arrange(waiting((CASA, 0), gondolas=(59, 3)))
    who = game.awaited
    name = (await suggested(server, who))["A17"]
    panel = await server.slash(who, "venedig place", site=name)
    assert not game.over
    assert "🏁 ends the game" in name
    assert "This ends the game" in panel.text
    assert "cannot be taken back" in panel.text
    await server.press(who, panel, "Confirm")
    assert game.over


async def test_a_typed_site_that_loses_a_ponte_asks_first(server):
    game = await Game.start(server, 2)
    await game.arrange(waiting((CASA, 0), (PONTE, 0)))
    panel = await server.slash(game.awaited, "venedig place", site="A17")
    assert "⚠️ The Ponte is lost" in panel.text
    assert "cannot be taken back" not in panel.text, "Back still undoes it"
    assert "⚠️ the Ponte is lost" in (await suggested(server, game.awaited))["A17"]


@pytest.mark.parametrize(("command", "option"), [("place", "site"), ("drain", "spaces")])
async def test_back_leads_to_the_step_after_typing_twice(server, command, option):
    game = await Game.start(server, 2)
    if command == "place":
        await game.arrange(waiting((CASA, 0), gondolas=(59, 3)))
    who = game.awaited
    for value in (await server.complete(who, f"venedig {command}", option))[:2]:
        panel = await server.slash(who, f"venedig {command}", **{option: value})
    assert "Confirm" not in (await game.tap(panel, "Back")).labels


@pytest.mark.parametrize(
    "edit",
    [
        waiting((CASA, 0), (PONTE, 1)),
        waiting((CASA, 0), (PALAZZO, 0), gondolas=(56, 3)),
        waiting((PONTE, 0), (CASA, 1), gondolas=(3, 59)),
        waiting((CASA, 0), pieces=(1, 3, 3, 3, 3)),
    ],
)
async def test_every_site_has_the_same_warnings_typed_as_tapped(server, edit):
    game = await Game.start(server, 2)
    await game.arrange(edit)
    who, state = game.awaited, (await game.table()).state
    names, warned = await suggested(server, who), 0
    for option in site_buttons(state):
        if option.emoji in ("🏁", "⚠️"):
            warned += 1
            view, kind = Tapping(state).turn.view, state.phase.queue[0].kind
            value = typed.spelt(view, kind, option.actions[0].site)
            panel = await server.slash(who, "venedig place", site=value)
            assert option.emoji in names[value]
            assert option.emoji in panel.text
            assert "Confirm" in panel.labels
    assert warned
    assert (await game.table()).state == state


def site_buttons(state):
    panel = Tapping(state)
    options = panel.step.options
    if any(option.key == "other" for option in options):
        for island in panel.tap("Other site").step.groups[0]:
            options += Tapping(state).tap("Other site", island.label).step.options
    return {option.key: option for option in options if option.key.startswith("site")}.values()


async def test_a_card_for_klaus_juergen_that_can_lose_a_ponte_asks_first(server):
    game = await Game.start(server, 2)
    await game.arrange(position(laid={PONTE: (0, 0)}, dry=mask_of([LABELS.index("A17")])))
    before = await game.table()
    panel = await game.tap(await game.open_panel(), "Card for Klaus")
    assert "⚠️ If it is a Ponte card, the Ponte is lost" in panel.text
    assert await game.table() == before
