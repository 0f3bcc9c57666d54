"""What is dealt or drawn ahead, or kept, is used, and only by those whom it was made for."""

import secrets

import pytest

from bot.games.sanmarco import cases
from bot.games.sanmarco.event import edits
from bot.games.sanmarco.ui.cards import panels, pictures
from engine.language import speaking
from engine.sanmarco import dealing
from render.sanmarco import posted
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_event import organiser, rooms_of, sign_up  # noqa: F401
from tests.bot.ui.uploads import record_uploads

# ruff: noqa: F811  (the fixture is imported, then asked for by name)


def calls(monkeypatch, module, name):
    """A list that grows by the first argument of each call."""
    made, function = [], getattr(module, name)

    def noted(first, *rest):
        made.append(first)
        return function(first, *rest)

    monkeypatch.setattr(module, name, noted)
    return made


def afresh(card, language="en"):
    """The card's pictures, from no cache."""
    with speaking(language):
        if card.presses is None:
            return [posted.draw_whole(card).data]
        head, foot = posted.halves(card)
        return [posted.draw_head(head).data, posted.draw_foot(foot).data]


async def assert_shows_its_own_story(night):
    table = await night.table()
    shown = [data for message in night.messages for data in message.files.values()]
    assert afresh(table.view.cards[0], table.language)[0] in shown


async def test_start_deals_and_draws_nothing_and_each_lobby_has_its_own_deal(
    server, monkeypatch, drawn_ahead
):
    monkeypatch.setattr(cases, "secrets", secrets)
    nights = [
        await Night.lobby(server, [person], seed=None, thread=True)
        for person in (server.ana, server.ben)
    ]
    drawn_ahead()
    deals, sheets = calls(monkeypatch, dealing, "deal"), calls(monkeypatch, posted, "sheet_of")
    for night in nights:
        await night.start()
    assert deals == sheets == []
    one, other = [(await night.state()).case for night in nights]
    assert one.seed != other.seed
    assert one.seed not in str([m.text for night in nights for m in night.messages])
    for night in nights:
        await assert_shows_its_own_story(night)


@pytest.mark.parametrize(
    "change", [{"case": "short"}, {"level": "easy"}, {"language": "de"}, {"chosen_seed": "b"}]
)
async def test_a_deal_is_not_used_once_the_lobby_wants_another(
    server, monkeypatch, drawn_ahead, change
):
    """Start comes before the change is announced, so the early deal is still there."""
    monkeypatch.setattr(pictures, "drawn", lambda *_, **__: [])
    night = await Night.lobby(server, case="acqua", seed="a")
    drawn_ahead()
    lobby = await night.table()
    wanted = lobby.but(minutes=None, **change)
    monkeypatch.setattr("bot.games.sanmarco.ui.messages.ahead.opening", lambda *_: night.table())
    await server.services.tables.change(night.id, type(lobby), "change", lambda *_: wanted)
    await night.start()
    assert (await night.state()).case == dealing.deal(
        wanted.case, wanted.chosen_seed, wanted.language, wanted.level
    )


async def test_an_events_cards_are_drawn_once_during_the_countdown(
    server, monkeypatch, drawn_ahead, organiser
):
    signup = await sign_up(server, organiser, server.people[:4])
    event_id = signup.table_id
    await server.press(organiser, signup, "Start")
    await server.wait(5)
    drawn_ahead()
    rooms, sheets = await rooms_of(server, event_id), calls(monkeypatch, posted, "sheet_of")
    assert [sum(len(m.alts) for m in room.messages) for room in rooms] == [1, 1]
    await server.wait(edits.COUNTDOWN + 15)
    assert sheets == []
    for room in rooms:
        assert sum(len(message.alts) for message in room.messages) > 2


async def test_a_press_uploads_only_the_figure_as_this_player_sees_it_now(server, monkeypatch):
    night = await Night.begin(server, 2, case="acqua")
    while not (mine := await private_panels(night)):
        await night.type_answer(night.host, await night.first())
    who, card = mine[0]
    (page,) = await server.at_once((who, night.status, panels.look(night.id, card.id)))
    before, uploads = set(page.files.values()), record_uploads(monkeypatch)
    await server.press(who, page, card.buttons[0].label)
    head, foot = afresh((await night.table()).view_for(who.id).cards[card.id])
    assert list(page.files.values())[-2:] == [head, foot]
    assert head in before
    assert foot not in before
    assert len([one for one in uploads if one.private]) == len(set(page.files.values()) - before)
    (other,) = (person for person in night.team if person is not who)
    (refusal,) = await server.at_once((other, night.status, panels.look(night.id, card.id)))
    assert foot not in refusal.files.values()


async def private_panels(night):
    table = await night.table()
    views = [(person, table.view_for(person.id)) for person in night.team]
    return [(who, c) for who, view in views for c in view.cards if c.private and c.buttons]


async def test_a_board_in_the_channel_and_the_status_both_keep_their_pictures(server, monkeypatch):
    night = await Night.begin(server, case="acqua")
    while not (boards := [m for m in night.messages if len(m.alts) == 2 and keys_of(m)]):
        await night.type_answer(night.host, await night.first())
    uploads = record_uploads(monkeypatch)
    for label in keys_of(boards[0])[:2]:
        await server.press(night.host, boards[0], label)
        await server.wait(2)
    assert len(uploads) == 2


def keys_of(message):
    return [b["label"] for b in message.buttons if b["custom_id"].startswith("key:")]
