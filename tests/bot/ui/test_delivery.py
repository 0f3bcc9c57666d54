"""What reaches a phone: pings that can be read, names, and messages that Discord refuses."""

import re

import pytest
from simcord.backend.errors import BackendError

from bot.tables.table import HOUR, MINUTE
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.server import intercept_requests
from tests.bot.ui.test_stats import win

EDIT = ("PATCH", "/channels/*/messages/*")


def refuse(monkeypatch, refused, status=400, code=20009):
    """Have Discord refuse each message whose body meets a condition."""

    def interceptor(send, method, path, body):
        message = body.get("data", body) if isinstance(body, dict) else {}
        if refused(message):
            raise BackendError(status, code, "Discord's own words")
        return send()

    intercept_requests(monkeypatch, interceptor)


def has_files(message):
    return bool(message.get("attachments"))


def attachment_ids(message):
    return [item["media"]["attachment_id"] for part in message.parts(12) for item in part["items"]]


async def test_a_hand_over_and_its_dm_copy_say_which_table_wants_what(server):
    for person in (server.ana, server.ben):
        await server.slash(person, "settings", dm_copy=True)
    game = await Game.start(server, 2)
    line = "🛶 Venedig · Rialto table: it is your turn"
    link = f"https://discord.com/channels/{server.guild.id}/{server.channel.id}/{game.message.id}"
    assert server.notifications() == [f"{line} · {game.awaited.mention}", f"{line}\n{link}"]
    assert "Take turn" in game.message.labels


async def test_every_ping_of_a_night_says_which_table_wants_what(server):
    night = await Night.lobby(server, 2, start="in 1h")
    await server.skip(HOUR)
    for player in night.team:
        await server.press(player, server.latest("Ready"), "Ready")
    await night.ask_clue(server.ben, await night.first())
    await night.press(server.ana, "Pause")
    await server.wait(3 * MINUTE)
    await night.press(server.ana, "Resume")
    await night.press(server.ben, "More", "Give up", "Give up")
    ana, ben = server.ana.mention, server.ben.mention
    table = "🗝️ The Secret of San Marco · Rialto table: "
    assert server.notifications() == [
        f"{table}the story is here to be read · {ana} {ben}",
        f"{table}the night has begun · {ana} {ben}",
        f"{table}Ben would like a clue. Do you agree? · {ana}",
        f"{table}the clock is running again · {ben}",
        f"{table}Ben would give up. Do you agree? · {ana}",
    ]


async def test_a_ping_whose_edit_fails_is_finished_later_and_not_repeated(server):
    game = await Game.start(server, 2)
    who, panel = game.awaited, await game.open_panel()
    await game.tap(panel, "Lay nothing", "Drain nothing")
    seen = len(server.env.http_requests)
    server.env.inject_error(*EDIT, status=503, times=3)
    await server.press(who, panel, "Draw from deck")
    await server.wait(40)
    assert "turn 2" in game.message.text
    assert server.pings(seen) == [game.awaited.id]


async def test_a_ping_that_cannot_be_edited_gets_its_board_below(server):
    game = await Game.start(server, 2)
    server.env.inject_error(*EDIT, status=404, code=10008, times=None)
    await game.quiet_turn()
    assert "turn 2" in game.message.text
    assert game.message.files


async def test_people_are_named_where_nobody_is_pinged(server):
    game = await Game.start(server, 2)
    mod = server.moderator()
    await server.skip(5 * MINUTE)
    menu = await server.press(mod, game.message, "More")
    offered = await server.pick(mod, menu, "Offer their seat", server.fay)
    assert offered.text == "The seat is on offer to Fay."
    await server.skip(25 * HOUR)
    assert "🪑 Fay, will you take over" in game.message.text
    await game.tap(game.message, "More", "Let the computer stand in", who=mod)
    assert "as Mod asked" in (await server.press(mod, game.message, "Log")).text


async def test_stats_names_people_as_text(server):
    server.people[0] = server.member("sly", nick="**@everyone**")
    await win(await Game.start(server, 2))
    await (await Night.begin(server, [server.cat])).solve()
    text = (await server.slash(server.ben, "stats")).text
    assert sorted(re.findall(r"\d\. (.*?) ·", text)) == ["Ben", "\\*\\*@\u200beveryone\\*\\*"]
    assert "min** · Cat" in text


@pytest.mark.parametrize(("status", "code"), [(400, 20009), (413, 40005), (400, 50035), (400, 0)])
async def test_refused_cards_fall_back_to_their_text(server, monkeypatch, caplog, status, code):
    night = await Night.lobby(server)
    refuse(monkeypatch, has_files, status, code)
    await night.start()
    told = "\n".join(message.text for message in night.messages)
    cards = (await night.table()).view.cards
    small = sum(message.labels.count("Open the book") for message in night.messages)
    assert told.count("Discord refused this picture") == len(cards) - small
    assert all(card.title in told for card in cards)
    assert "Discord's own words" in caplog.text
    card = await night.press(server.ana, "Cards", (await night.first()).name)
    assert "Discord refused this picture" in card.text
    await night.solve()
    assert "Total: 0 min" in night.result.text


async def test_refused_text_blocks_nothing_after_it(server, monkeypatch):
    night = await Night.lobby(server, thread=True)
    refuse(
        monkeypatch,
        lambda message: "The clock starts once" in str(message),
        403,
        200000,
    )
    await night.start()
    assert "Text" in night.saying("Discord refused this message")[0].labels
    assert night.status.channel_id != server.channel.id


async def test_a_refused_board_still_hands_the_turn_over(server, monkeypatch):
    game = await Game.start(server, 2)
    refuse(monkeypatch, has_files)
    await game.quiet_turn()
    assert "turn 2" in game.message.text


async def test_a_tap_keeps_a_picture_that_has_not_changed(server):
    night = await Night.begin(server)
    card = await night.press(server.ana, "Cards", (await night.first()).name)
    before, again = attachment_ids(card), f"folder:{night.id}:0"
    await server.at_once((server.ana, card, again))
    assert attachment_ids(card) == before != []


async def test_the_table_message_keeps_a_board_that_has_not_changed(server):
    game = await Game.start(server, 2)
    before, revision = attachment_ids(game.message), (await game.table()).revision
    await game.tap(game.message, "More", "Place it for me", "At once")
    assert (await game.table()).revision > revision
    assert attachment_ids(game.message) == before != []


async def test_a_picture_that_discord_will_not_keep_is_uploaded_again(server, monkeypatch):
    night = await Night.begin(server)
    card = await night.press(server.ana, "Cards", (await night.first()).name)
    kept, *_ = attachment_ids(card)
    refuse(monkeypatch, lambda message: str(kept) in str(message.get("attachments")), code=50035)
    await server.at_once((server.ana, card, f"folder:{night.id}:0"))
    assert attachment_ids(card)[0] != kept
