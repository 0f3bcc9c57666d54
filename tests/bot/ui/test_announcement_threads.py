from discord import ChannelType

from tests.bot.games.venedig.playing import Game
from tests.bot.ui.server import intercept_requests


async def test_a_thread_in_an_announcement_channel_is_of_its_own_type(server, monkeypatch):
    asked = []

    def side_record_type(send, method, path, body):
        if path.endswith("/threads"):
            asked.append(body["type"])
            body["type"] = ChannelType.public_thread.value  # SimCord has no announcement threads
        return send()

    intercept_requests(monkeypatch, side_record_type)
    server.channel = server.guild.create_news_channel("news")
    await Game.start(server, 2, thread=True)
    assert asked == [ChannelType.news_thread.value]
