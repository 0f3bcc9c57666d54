from io import BytesIO

from PIL import Image

from tests.bot.games.sanmarco.night import Night


async def test_the_result_of_a_carnival_night_is_written_pale_on_its_dark_page(server):
    night = await Night.begin(server, case="carnival")
    await night.press(server.ana, "More", "Give up", "Give up")
    (data,) = night.result.files.values()
    picture = Image.open(BytesIO(data)).convert("L")
    minutes_played = picture.crop((200, picture.height - 205, 800, picture.height - 165))
    darkest, palest = minutes_played.getextrema()
    assert palest - darkest > 180
