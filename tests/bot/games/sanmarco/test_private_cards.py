import re

import pytest

from bot.games.sanmarco import cases
from bot.games.sanmarco.ui.cards import pictures
from bot.ui.routes import custom_id
from render.picture import Picture
from tests.bot.games.sanmarco.night import Night
from tests.engine.sanmarco.mechanics import CASE, CHIN, EYES, FACES, NOSE, WHEEL


@pytest.fixture(autouse=True)
def _masks(monkeypatch):
    """Every night deals the case with all mechanics, and a picture's bytes say what it shows."""

    async def deal(store, table, *_):
        return CASE

    def draw(card, image):
        return Picture(repr(card).encode(), "webp", f"{card.title}: {card.alt} {card.text}")

    monkeypatch.setattr(cases, "deal", deal)
    monkeypatch.setattr(pictures, "_drawn", draw)
    monkeypatch.setattr(pictures, "_in_halves", lambda card: [draw(card, None)])


def secrets(*messages):
    sent = [(m._stored.content, m._stored.components, m.files) for m in messages if m]
    return set(re.findall("SECRET([a-z]+)", repr(sent)))


def wheel(night):
    return night.server.latest("Wheel on")


@pytest.mark.pseudo
async def test_holders_are_named_and_pinged_and_each_reads_their_own(server):
    night = await Night.begin(server, 2)
    ana, ben = night.team
    (notice,) = night.saying("Private cards: The Faces")
    assert f"<@{ana.id}> gets 2 cards.\n<@{ben.id}> gets 1 card." in notice.text
    (ping,) = [text for text in server.notifications() if "you have private cards" in text]
    assert f"<@{ana.id}> <@{ben.id}>" in ping
    assert secrets(await server.press(ana, notice, "Read my cards")) == {"eyes", "chin"}
    assert secrets(await night.press(ben, "Cards", "The Faces")) == {"nose"}
    assert "You hold no private card" in (await server.press(server.cat, notice, "Read my")).text


@pytest.mark.pseudo
async def test_showing_states_its_price_and_charges_once(server):
    night = await Night.begin(server, 2)
    ana = night.host
    offer = await night.press(ana, "Cards", "The Faces", "Reveal to the team")
    assert "your 2 private cards" in offer.text
    assert "**1 minute**" in offer.text
    assert not secrets(*night.messages)
    pay = (ana, offer, offer.button("Show for 1 min")["custom_id"])
    await server.at_once(pay, pay)
    assert (await night.state()).penalty == 1
    assert secrets(*night.messages) == {"eyes", "chin"}
    assert len(night.saying("showed their private cards")) == 1
    await server.press(server.ben, server.latest("SECRETchin on"), "SECRETchin on")
    assert "at 1" in server.latest("SECRETchin on").alts[0]


async def test_a_leavers_cards_pass_on_with_a_ping(server):
    night = await Night.begin(server, 3)
    since = len(server.env.http_requests)
    await night.press(server.ben, "More", "Leave", "Leave")
    (notice,) = night.saying("Private cards pass on")
    assert server.pings(since) == [server.ana.id]
    assert secrets(await server.press(server.ana, notice, "Read my cards")) == {"eyes", "nose"}
    assert not secrets(await server.press(server.ben, notice, "Read my cards"))
    await server.pick(server.ana, await night.press(server.ana, "More"), "Remove a", "Cat")
    await server.press(server.ana, server.private_messages(server.ana)[-1], "Remove")
    await night.press(server.ana, "More", "Give up", "Give up")
    assert "**Ben** held 1 private card." in night.result.text
    assert "Ana · left early: Ben · removed: Cat" in night.result.text


async def test_a_leavers_cards_of_a_solved_puzzle_pass_on_unannounced(server):
    night = await Night.begin(server, 3)
    await night.answer(server.ana, CASE.puzzles[FACES])
    await night.press(server.ben, "More", "Leave", "Leave")
    assert not night.saying("Private cards pass on")


async def test_no_button_old_or_anothers_brings_a_private_card_to_anyone_else(server):
    night = await Night.begin(server, 3)
    ana, ben, cat = night.team
    await night.press(cat, "Cards", "The Faces", "Work the card", "SECRETchin on")
    await night.press(ana, "Cards", "The Faces", "Show everyone")
    presses = [
        custom_id(route, night.id, *args)
        for card in (EYES, CHIN)
        for route, *args in (
            ("read", f"{FACES}.{card}"),
            ("read", f"{FACES}.{card}.0"),
            ("card text", f"c{card}.{NOSE}", 0),
            ("show everyone", card),
            ("offer cards", card),
            ("show cards", card),
            ("work card", card),
            ("press", card, 1, 0),
        )
    ]
    presses += [custom_id(route, night.id, FACES, 0) for route in ("my cards", "card text")]
    presses += [custom_id(route, night.id, FACES) for route in ("folder", "clue for", "solutions")]
    for who in (ben, server.dan):
        for pressed in presses:
            await server.at_once((who, night.status, pressed))
        assert "SECRET" not in repr(await server.complete(who, "sanmarco answer", "puzzle"))
    await server.at_once((ana, night.status, custom_id("show everyone", night.id, EYES)))
    await night.answer(ben, CASE.puzzles[FACES])
    await night.press(ben, "Notebook")

    seen = {who.id: secrets(*server.private_messages(who)) for who in server.people[:4]}
    assert list(seen.values()) == [{"eyes"}, {"nose"}, {"chin"}, set()]
    assert not secrets(*night.messages)
    to_channels = [r.json for r in server.env.http_requests if "/channels/" in r.path]
    assert "SECRET" not in repr(to_channels)
    assert not [m for m in server.private_messages(ben) if "went wrong" in m.text]
    assert (await night.state()).penalty == 0

    await night.press(ana, "More", "Give up", "Give up")
    folder = await server.press(ben, await server.press(ben, night.result, "Cards"), "The Faces")
    assert secrets(folder) == {"eyes", "nose", "chin"}


@pytest.mark.pseudo
async def test_a_press_moves_the_one_picture_in_the_channel_and_in_the_browser(server):
    night = await Night.begin(server, 2)
    ana, ben = night.team
    card, panel = wheel(night), await night.press(ben, "Cards", "The Lock", "Work the card")
    turn = card.button("Wheel on")["custom_id"]
    answers = await server.at_once((ana, card, turn), (ben, card, turn))
    assert ["did not count" in answer.text for answer in answers if answer.private] == [True]
    assert [m for m in night.messages if "Wheel at" in repr(m.alts)] == [card]
    assert "Wheel at 1" in card.alts[0]

    await server.restart()
    panel = await server.press(ben, panel, "Wheel on")
    assert "did not count" in panel.text
    assert "Wheel at 1" in panel.alts[0]
    panel = await server.press(ben, panel, "Wheel on")
    assert ("Wheel at 2" in panel.alts[0], "Wheel at 2" in card.alts[0]) == (True, True)
    assert night.saying("Private cards: The Lock")
    state = await night.state()
    assert (state.table[WHEEL].presses, state.penalty) == (2, 0)


async def test_a_card_loses_its_buttons_when_the_night_ends(server):
    night = await Night.begin(server)
    card = wheel(night)
    await night.press(night.host, "More", "Give up", "Give up")
    assert card.labels == ["Text", "Open the puzzle"]


async def test_a_card_names_who_is_on_it_and_loses_its_buttons_when_solved(server):
    night = await Night.begin(server, 2)
    card = wheel(night)
    await server.pick(server.ana, night.status, "🔎 I am on", "The Lock")
    await server.press(server.ben, card, "Wheel on")
    assert "On this puzzle: Ana and Ben" in card.text
    await night.answer(server.ana, next(p for p in CASE.puzzles if p.name == "The Lock"))
    assert card.labels == ["Text", "Open the puzzle"]


@pytest.mark.pseudo
async def test_a_beat_is_announced_and_a_stray_lies_loose_until_its_clue(server):
    night = await Night.begin(server)
    ana, word = night.host, CASE.puzzles[-1]
    (stray,) = [alt for m in night.messages for alt in m.alts if "A Scrap" in alt]
    assert word.name not in stray
    await night.answer(ana, CASE.puzzles[FACES])
    (beat,) = night.saying("Something happens")
    assert "Someone knocks." in repr(beat.alts)
    shelf = await night.press(ana, "Cards", "Story and books")
    assert {"A Knock", "A Scrap"} < set(shelf.labels)
    for filed in (False, True):
        await night.ask_clue(ana, word)
        *faces, _glance = (await night.press(ana, "Cards", "The Word")).alts
        assert ("A Scrap" in repr(faces)) == filed
