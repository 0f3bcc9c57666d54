import re

import pytest

from bot.games.sanmarco import cases
from bot.games.sanmarco.ui.cards import panels, pictures
from render.picture import Picture
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_private_cards import secrets
from tests.engine.sanmarco.winch import CASE, CRANK


@pytest.fixture(autouse=True)
def _winch(monkeypatch):
    """Every night deals the winch, and a picture's bytes say what it shows."""

    async def deal(*_):
        return CASE

    def draw(card, image):
        return Picture(repr(card).encode(), "webp", card.text or card.title)

    monkeypatch.setattr(cases, "deal", deal)
    monkeypatch.setattr(pictures, "_drawn", draw)
    monkeypatch.setattr(pictures, "_in_halves", lambda card: [draw(card, None)])


async def mine(night, who):
    return await night.server.press(who, night.saying("Private cards:")[-1], "Read my cards")


async def test_one_works_in_private_and_another_sees_it_change(server):
    night = await Night.begin(server, 2)
    ana, ben = night.team
    crank, gauge = await mine(night, ana), await mine(night, ben)
    assert (secrets(crank), secrets(gauge)) == ({"crank"}, {"gauge"})
    await server.press(ana, crank, "Wind")
    assert "SECRETgauge at 1" in gauge.alts
    assert secrets(gauge) == {"gauge"}
    await server.restart()
    await server.press(ana, crank, "Wind")
    assert "SECRETgauge at 2" in (await server.press(ben, gauge, "Look again")).alts
    words = await server.press(ben, gauge, "Text")
    await server.press(ana, crank, "Wind")
    assert not words.alts
    assert not secrets(*night.messages)


async def test_a_card_that_answered_late_is_never_redrawn_into_the_channel(server, monkeypatch):
    night = await Night.begin(server, 2)
    ana, ben = night.team
    crank, read = await mine(night, ana), panels.table_to_read

    async def late(click):
        await click.acknowledge()
        return await read(click)

    monkeypatch.setattr(panels, "table_to_read", late)
    await mine(night, ben)
    await server.press(ana, crank, "Wind")
    assert not secrets(*night.messages)


async def test_only_its_holder_works_a_private_panel(server):
    night = await Night.begin(server, 2)
    await server.at_once((night.team[1], night.status, panels.press(night.id, CRANK, "wind")))
    assert (await night.state()).device(0).turns == 0


async def test_two_presses_at_once_both_count_and_the_message_follows(server):
    night = await Night.begin(server, 2)
    bell = server.latest("Ring")
    await server.at_once(*((who, bell, bell.button("Ring")["custom_id"]) for who in night.team))
    assert server.latest("Ring").alts == ["Rung 2 times"]
    assert re.search("On this puzzle: (Ana and Ben|Ben and Ana)", server.latest("Ring").text)


async def test_a_clue_starts_from_where_the_team_stands_and_then_stays(server):
    night = await Night.begin(server)
    crank = await server.press(night.host, await mine(night, night.host), "Wind")
    await night.ask_clue(night.host, await night.first())
    await server.press(night.host, crank, "Wind")
    await night.ask_clue(night.host, await night.first())
    clues = (await night.table()).view.puzzles[0].clues
    assert [clue.text for clue in clues] == ["You have wound 1 times.", "Two."]
