"""Everything that players read comes from the catalogue. The fixture fails a test otherwise.

Other tests marked `pseudo` play the whole games.
"""

from io import BytesIO

import discord
import pytest
from PIL import Image, ImageDraw

from bot.network.registration import is_registered
from bot.ui import routes
from bot.ui.screen import Screen, button
from engine.language import tr
from render.picture import Picture
from tests.bot.games.venedig.playing import Game
from tests.pseudo_language import CODE, encode

pytestmark = pytest.mark.pseudo


async def test_the_commands_that_all_games_share(server):
    assert "no open table" in (await server.slash(server.ana, "games")).text
    await Game.start(server)
    await server.slash(server.ana, "sanmarco new")
    assert "Ana to press Start" in (await server.slash(server.ana, "games")).text
    assert "No finished game" in (await server.slash(server.ana, "stats")).text
    assert await server.complete(server.ana, "venedig place", "table")
    assert "not set" in (await server.slash(server.ana, "settings")).text
    options = {"time_zone": "rome", "quiet_hours": "22-7", "away_until": "in 2 days"}
    assert "Saved" in (await server.slash(server.ana, "settings", **options)).text
    page = await server.slash(server.ana, "help")
    for label in ("Venedig rules", "San Marco rules", "Overview"):
        await server.press(server.ana, page, label)
    assert "every permission" in page.text


async def test_commands_are_described_in_each_language_and_keep_their_names(server, monkeypatch):
    (request,) = [r for r in server.env.http_requests if r.method == "PUT"]
    stats = next(command for command in request.json if command["name"] == "stats")
    assert stats["description_localizations"][CODE] == encode(stats["description"])
    assert not stats.get("name_localizations")

    async def as_registered(*_, **__):
        return request.json

    monkeypatch.setattr(server.env.bot.http, "request", as_registered)
    assert await is_registered(server.env.bot.tree)
    stats["description_localizations"] = None
    assert not await is_registered(server.env.bot.tree)


def picture(drawn, alt):
    image, data = Image.new("RGB", (80, 20)), BytesIO()
    ImageDraw.Draw(image).text((0, 0), drawn)
    image.save(data, "png")
    return Picture(data.getvalue(), "png", alt)


def form():
    modal = discord.ui.Modal(title=tr("Options"), custom_id="x")
    return modal.add_item(discord.ui.Label(text="Plain words", component=discord.ui.TextInput()))


BYPASSES = {
    "text": lambda: Screen(tr("Options") + ": Ana, plain words"),
    "unmarked message": lambda: Screen(tr("Plain words")),
    "button": lambda: Screen().buttons(button("Plain words", "x")),
    "menu": lambda: Screen().select("x", tr("Options"), [("x", "Plain words")]),
    "alt text": lambda: Screen().picture(picture("C12", "Plain words")),
    "drawn text": lambda: Screen().picture(picture("Plain words", tr("Options"))),
    "form": form,
}


@pytest.mark.parametrize("where", BYPASSES)
async def test_a_bypass_is_found(server, where):
    async def bypass(click):
        answer = BYPASSES[where]()
        await (click.show if isinstance(answer, Screen) else click.ask)(answer)

    lobby = await server.slash(server.ana, "venedig new")
    server.bypasses.check()
    server.env.bot.routes["bypass"] = routes.Route("bypass", bypass)
    await server.at_once((server.ana, lobby, "bypass:"))

    bypasses, server.bypasses = server.bypasses, None  # or else the fixture fails this test
    assert list(bypasses.found()) == ["plain words"]
    with pytest.raises(AssertionError, match="bypassed the catalogue"):
        bypasses.check()
