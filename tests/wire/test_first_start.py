"""The token prompt on a real terminal, and the hello in a new server."""

import base64
import os
import pty
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.wire import TOKEN

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text()
WRONG = TOKEN.replace("OnWire", "Mistaken")


class Terminal:
    def __init__(self, wire):
        self._wire, self._bytes, self._seen = wire, b"", 0
        self.near, self.far = pty.openpty()
        os.set_blocking(self.near, False)

    async def run(self):
        given = {"DISCORD_TOKEN": None, "BROWSER": "true"}
        return await self._wire.spawn("run", "--or-demo", terminal=self.far, **given)

    @property
    def text(self):
        with suppress(BlockingIOError):
            self._bytes += os.read(self.near, 1 << 16)
        return self._bytes.decode(errors="replace")

    async def shows(self, text):
        await self._wire.until(lambda: text in self.text[self._seen :], 60)
        self._seen = self.text.index(text, self._seen) + len(text)

    async def answer(self, question, keys):
        await self.shows(question)
        os.write(self.near, keys.encode())


@pytest.fixture
def terminal(wire):
    yield (terminal := Terminal(wire))
    os.close(terminal.near)
    os.close(terminal.far)


@pytest.fixture
def env(tmp_path):
    (tmp_path / ".env").write_text(EXAMPLE)
    return tmp_path / ".env"


async def test_wrong_tokens_are_asked_for_again_and_a_good_one_starts_the_bot(wire, terminal, env):
    child = await terminal.run()
    await terminal.shows("Reset Token")
    await terminal.answer("Token: ", "my token\n")
    await terminal.shows("no token has")
    await terminal.answer("Token: ", f"{WRONG}\n")
    await terminal.shows("Discord refused that token")
    assert env.read_text() == EXAMPLE
    await terminal.answer("Token: ", f' "Bot {TOKEN}" \n')
    await terminal.answer("no picture or description yet", "\n")
    await terminal.shows("oauth2/authorize")
    await wire.until(lambda: wire.gateway.connected)
    os.write(terminal.near, b"\x03")
    assert await child.wait() == 0

    assert env.read_text() == EXAMPLE.replace("DISCORD_TOKEN=", f"DISCORD_TOKEN={TOKEN}")
    assert env.stat().st_mode & 0o777 == 0o600
    for secret in ("my token", *TOKEN.split("."), "Traceback", "voice"):
        assert secret not in terminal.text
    profile = wire.world.profile
    assert "/help" in profile["description"]
    picture = Image.open(BytesIO(base64.b64decode(profile["avatar"].partition(",")[2])))
    assert picture.size == (512, 512)
    assert profile["icon"] == profile["avatar"]


async def test_only_what_the_bot_lacks_is_offered_and_no_is_no(wire, terminal, env):
    env.write_text("# Für den Spieleabend\r\nGONDOLIER_CASES_MIB=64\r\n", "utf-16")
    wire.world.profile["avatar"] = "their own"
    await terminal.run()
    await terminal.answer("Token: ", f"{TOKEN}\n")
    await terminal.answer("has no description yet", "n\n")
    await terminal.shows("oauth2/authorize")
    assert wire.sent("PATCH", "*/@me") == []
    assert env.read_text().split("\n")[1:3] == ["GONDOLIER_CASES_MIB=64", f"DISCORD_TOKEN={TOKEN}"]


async def test_enter_starts_the_demo(wire, terminal, env):
    child = await terminal.run()
    await terminal.answer("Token: ", "\n")
    await terminal.shows("The demo is open")
    assert await child.stop() == 0
    assert (env.read_text(), wire.requests) == (EXAMPLE, [])


async def test_ctrl_c_saves_nothing(wire, terminal, env):
    child = await terminal.run()
    await terminal.answer("Token: ", f"{TOKEN}\x03")
    assert await child.wait() != 0
    assert "Traceback" not in terminal.text
    assert "OnWire" not in terminal.text
    assert (env.read_text(), wire.requests) == (EXAMPLE, [])


async def test_the_hello_leads_to_the_lesson_a_game_and_the_setup(wire):
    await wire.start_bot()
    channel = wire.world.join("Padua")
    hello = await wire.shown("Play Venedig", channel)
    assert "⚠️" not in hello.text
    gil = channel.guild.add_member(wire.world.env.create_user("Gil"))
    assert (await wire.press(gil, hello, "Learn Venedig")).private
    assert "Manage Server" in (await wire.press(gil, hello, "Setup")).text
    for label in (label for label in hello.labels if label.startswith("Play ")):
        lobby = await wire.press(gil, hello, label)
        assert label.removeprefix("Play ") in lobby.text
        assert "Join" in lobby.labels
        assert not lobby.private
    assert wire.messages() == []  # the server that has long had the bot


async def test_a_bot_invited_while_down_says_hello_once_and_names_what_it_lacks(wire):
    channel = wire.world.join("Bozen", denied=["attach_files"], locale="de")
    bot = await wire.start_bot()
    hello = await wire.shown("Venedig spielen", channel)
    assert "Dateien anhängen" in hello.text
    await bot.close()
    await wire.start_bot()
    await wire.quiet()
    assert len(wire.sent("POST", f"/channels/{channel.id}/messages")) == 1
