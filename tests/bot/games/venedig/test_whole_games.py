import pytest

from bot.cli.snapshots import Snapshots
from engine.language import speaking
from engine.venedig import rules
from engine.venedig.record import Record
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.uploads import record_uploads


@pytest.mark.parametrize(
    ("people", "computers"),
    [
        pytest.param(2, 0, marks=pytest.mark.german),
        (5, 0),
        pytest.param(1, 3, marks=pytest.mark.pseudo),
    ],
)
async def test_a_whole_game_by_buttons(server, tmp_path, people, computers):
    game = await Game.start(server, people, computers)
    await play_and_check_the_result(server, game, tmp_path, computers)


async def test_a_game_of_four_uploads_at_most_15_mb_and_leaves_no_private_picture(
    server, real_webp, tmp_path, monkeypatch
):
    uploads = record_uploads(monkeypatch)
    game = await Game.start(server, 4)
    await play_and_check_the_result(server, game, tmp_path, computers=0)
    assert 5e6 < sum(upload.size for upload in uploads) <= 15e6
    assert max(upload.size for upload in uploads if upload.name.endswith(".webp")) <= 200_000
    assert not any(m.files for who in await game.seated() for m in server.private_messages(who))


async def play_and_check_the_result(server, game, tmp_path, computers):
    boards = await game.play_out()

    table, result = await game.table(), game.message
    outcome = rules.outcome(table.state)
    assert f"## 🏆 {table.seats[outcome.winners[0]].name} wins!" in result.text
    assert [m for m in server.messages() if m.buttons or m.files] == [result]
    files = {name.rpartition(".")[2]: data for name, data in result.files.items()}
    assert set(files) == {"webp", "gif"}
    assert len(files["gif"]) < 8 * 1024 * 1024

    assert result.text.index("Replay") < result.text.index("🏆"), "the winner comes last"
    (data,) = (await server.press(server.fay, result, "Record")).files.values()
    record = Record.model_validate_json(data)
    assert list(record.states())[-1] == table.state
    if not computers:
        with speaking(table.language):
            Snapshots(record.names, record.turns()).write_all(tmp_path / "turns")
        rendered = [file.read_bytes() for file in sorted((tmp_path / "turns").iterdir())]
        assert rendered == [*boards.values(), files["webp"]]
