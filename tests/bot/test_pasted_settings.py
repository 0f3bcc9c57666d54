"""Settings as people paste them are read rightly, or the fault is named. No secret is echoed."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from redis.asyncio.connection import parse_url

from bot.cli import main
from bot.faults import Fault
from bot.settings import Settings
from bot.store import open_store
from tests.bot.store.helpers import advance
from tests.servers import free_port, redis_server

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text()
TOKEN = "hush.Ab-1.c_D"
LINE = f"DISCORD_TOKEN={TOKEN}"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("GONDOLIER_DATA_DIR", "XDG_DATA_HOME", "USERPROFILE", "GAMES"):
        monkeypatch.delenv(name, raising=False)

    def read(content=""):
        Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
        return Settings()

    return read


PASTED_TOKENS = [
    *(f"{prefix}{TOKEN}" for prefix in ("Bot ", "bot\xa0", "Authorization: Bot ")),
    *(f"{a}{TOKEN}{b}" for a, b in ['""', "''", "“”", "„“", "‘’", "``", "<>", "\u200b\u200e"]),
    f'"Bot {TOKEN}"',
    f'Bot "{TOKEN}"',
    f'"{TOKEN}" # mine',
    f"{TOKEN} # mine",
    LINE,
]


@pytest.mark.parametrize("pasted", PASTED_TOKENS)
@pytest.mark.parametrize("place", ["file", "environment"])
def test_a_token_loses_what_was_pasted_with_it(read, monkeypatch, caplog, place, pasted):
    if place == "environment":
        monkeypatch.setenv("DISCORD_TOKEN", pasted + "\r")
    found = read(f"{EXAMPLE}DISCORD_TOKEN={pasted}" if place == "file" else "")
    assert (found.discord_token.get_secret_value(), caplog.messages) == (TOKEN, [])


def test_invisible_characters_inside_a_token_are_removed_or_named(read, monkeypatch):
    pasted = TOKEN.replace(".", ".\u200b")
    with pytest.raises(Fault, match="Copy the token again"):  # they pass for Windows-1252
        read(f"{EXAMPLE}DISCORD_TOKEN={pasted}")
    monkeypatch.setenv("DISCORD_TOKEN", pasted)
    assert read().discord_token.get_secret_value() == TOKEN


BODY = f"{LINE}\r\nGONDOLIER_DATA_DIR=/spiele/Ābend ü\r\n"
FILES = {
    **{name: (EXAMPLE + BODY).encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32")},
    "big-endian with a mark": f"\ufeff{BODY}".encode("utf-16-be"),
    "twice the same": BODY + BODY,
    "below empty lines": f"DISCORD_TOKEN=\nGONDOLIER_DATA_DIR=\nGONDOLIER_SHARD_IDS=\n{BODY}",
    "carriage returns": BODY.replace("\n", ""),
    **{
        line: BODY.replace(LINE, line)
        for line in [
            f"export {LINE}",
            f"discord_token\xa0= {TOKEN}",
            f"GONDOLIER_{LINE}",
            f"MY_TOKEN={TOKEN}\nDISCORD_TOKEN=${{MY_TOKEN}}",
        ]
    },
}


@pytest.mark.parametrize("kind", FILES)
def test_a_file_is_read_however_it_was_saved(read, caplog, kind):
    found = read(FILES[kind])
    assert found.discord_token.get_secret_value() == TOKEN
    assert (found.data_dir, found.shard_ids, caplog.text) == (Path("/spiele/Ābend ü"), None, "")


def test_a_file_in_windows_1252(read):
    content = f"# für uns\n{LINE}\nGONDOLIER_DATA_DIR=/für"
    assert read(content.encode("cp1252")).data_dir == Path("/für")


MIXED = {
    **{name: (EXAMPLE + BODY).encode(name) for name in ("utf-16-le", "utf-16-be")},
    "appended by PowerShell": EXAMPLE.encode() + BODY.encode("utf-16-le"),
    "appended with a mark": EXAMPLE.encode() + BODY.encode("utf-16"),
    "appended to an unended line": EXAMPLE.rstrip().encode() + BODY.encode("utf-16-le"),
    "appended to an unended comment": b"# mine" + BODY.encode("utf-16"),
    "UTF-8 appended to UTF-16": EXAMPLE.encode("utf-16") + BODY.encode(),
    "a mark in the middle": EXAMPLE.encode() + BODY.encode("utf-8-sig"),
}


@pytest.mark.parametrize("kind", MIXED)
def test_a_file_in_no_single_known_encoding_is_refused(read, kind):
    with pytest.raises(Fault, match=r"Save it as UTF-8|of \.env cannot be read"):
        read(MIXED[kind])


@pytest.mark.parametrize(
    "line",
    [
        f"set {LINE}",
        f'set "{LINE}"',
        f'"{LINE}" ',
        f"  - {LINE}",
        f'$env:DISCORD_TOKEN = "{TOKEN}"',
        f'"DISCORD_TOKEN": "{TOKEN}",',
        f'DISCORD_TOKEN="{TOKEN}";',
        f"DISCORD_TOKEN: {TOKEN}",
        f"\u200b{LINE}",
        TOKEN,
        'REDIS_URL="redis://:hush@host',
        "REDIS_URL redis://:hush@host",
    ],
)
def test_a_line_that_cannot_be_read_is_named(read, line):
    with pytest.raises(Fault, match=r"Line 3 of \.env cannot be read") as fault:
        read(f"# mine\n\n{line}\n")
    assert "hush" not in str(fault.value)


def test_quotes_as_docker_passes_them(read, monkeypatch):
    monkeypatch.setenv("REDIS_URL", '""')
    monkeypatch.setenv("GONDOLIER_DATA_DIR", '"/my games"')
    monkeypatch.setenv("GONDOLIER_SHARD_COUNT", "'2'")
    monkeypatch.setenv("GONDOLIER_SHARD_IDS", "0,1")
    found = read()
    assert (found.redis_url, found.data_dir) == (None, Path("/my games"))
    assert (found.shard_count, found.shard_ids) == (2, [0, 1])


@pytest.mark.parametrize(
    "folder",
    ["$HOME/games", "${HOME}/games", "~/games", "“~/games”", "'$HOME/games'", "$GAMES"],
)
@pytest.mark.parametrize("place", ["file", "environment"])
def test_the_home_folder_by_any_name(read, monkeypatch, tmp_path, place, folder):
    monkeypatch.setenv("GAMES", str(tmp_path / "home" / "games"))
    if place == "environment":
        monkeypatch.setenv("GONDOLIER_DATA_DIR", folder)
    found = read(f"GONDOLIER_DATA_DIR={folder}" if place == "file" else "")
    assert found.data_dir == tmp_path / "home" / "games"


@pytest.mark.parametrize(
    "folder",
    [
        *("$(pwd)/games", "`pwd`/games", "$GAMES/x", "~no-such-user/x", "/gamesDISCORD_TOKEN=hush"),
        *(r"%USERPROFILE%\games", "%GAMES%", r"$env:USERPROFILE\games", r"~\games", r"C:\Users"),
    ],
)
def test_a_folder_that_only_a_shell_or_windows_could_find_is_refused(read, folder):
    with pytest.raises(Fault, match="GONDOLIER_DATA_DIR is no plain path") as fault:
        read(f"GONDOLIER_DATA_DIR={folder}")
    assert "hush" not in str(fault.value)


def test_a_folder_whose_name_has_a_dollar(read, tmp_path):
    (tmp_path / "ca$h").mkdir()
    assert read(f"GONDOLIER_DATA_DIR={tmp_path}/ca$h").data_dir == tmp_path / "ca$h"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("#/?@$:[]&=+!42aü", min_size=1), st.sampled_from(["", "default"]))
def test_any_password_arrives_whole(password, user):
    url = Settings(redis_url=f"redis://{user}:{password}@127.0.0.1:6390/3").redis_url
    found = parse_url(url)
    assert (found["password"], found["host"], found["port"]) == (password, "127.0.0.1", 6390)
    assert (found.get("username", ""), found["db"]) == (user, 3)


async def test_a_raw_password_above_the_example_logs_in(read):
    port = free_port()
    with redis_server("--bind", "127.0.0.1", "--port", str(port)) as server:
        server.client.config_set("requirepass", "42#oar")
        found = read(f"REDIS_URL=redis://default:42#oar@127.0.0.1:{port}\n{EXAMPLE}")
        assert parse_url(found.redis_url or "unix:///unset").get("host") == "127.0.0.1"
        store = await open_store(found)
        await advance(store)
        await store.close()
        assert server.client.dbsize()


@pytest.mark.parametrize(
    "url",
    [
        "redis://:p%23ss@host:6379/1",
        "redis://:p@ss$word@host",
        "redis://host:6379/0?password=p@ss",
        "redis://host?max_connections=9&password=p@ss",
        "rediss://me:pass@[::1]:6380?ssl_ca_certs=/etc/me@home.pem",
        "unix:///run/redis@1/redis.sock?db=2",
    ],
)
def test_a_url_that_is_right_is_left_alone(read, caplog, url):
    found = read(f"REDIS_URL={url}")
    assert (found.redis_url, caplog.messages) == (url, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("GONDOLIER_DATA_DIR=${GAMES}/x", "Line 1 of .env uses a .* that is not set"),
        ("REDIS_URL=${GAMES}", "Line 1 of .env uses a .* that is not set"),
        ("REDIS_URL=redis://:a${hush}@host", "Line 1 of .env uses a .* that is not set"),
        ("A='a\nREDIS_URL=unix:///hush\n# the hosts'\n", "Line 1 of .env leaves a quote open"),
        ("DISCORD_TOKEN='hush\nREDIS_URL=unix:///none\n# the host's own\n", "Line 1 of .env"),
        ("REDIS_URL=redis://:hush#%41@host", "half encoded"),
        ("REDIS_URL=redis://host?password=a#hush", "REDIS_URL must look like"),
        ("REDIS_URL=redis://host/hush", "REDIS_URL must look like"),
        ("REDIS_URL=unix:///hush\n\nREDIS_URL=", "REDIS_URL differs in lines 1 and 3"),
        ("redis_url=unix:///hush\nGONDOLIER_REDIS_URL=unix:///b", "REDIS_URL differs in lines 1"),
        ("DISCORD_TOKEN=hush1\n\nDISCORD_TOKEN=hush2", "DISCORD_TOKEN differs in lines 1 and 3"),
        ("DISCORD_TOKEN=hush.a…", "Copy the token again"),
        ("DISCORD_TOKEN=hush. a.b", "Copy the token again"),
    ],
)
def test_a_value_in_doubt_is_a_fault(read, content, cause):
    with pytest.raises(Fault, match=cause) as fault:
        read(content)
    assert "hush" not in str(fault.value)


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("DISCORD_TOKN=hush", "Did you mean DISCORD_TOKEN?"),
        ("DISCORD_BOT_TOKEN=hush", "Did you mean DISCORD_TOKEN?"),
        ("REDIS_URI=redis://:hush@host", "Did you mean REDIS_URL?"),
        ("DATA_DIR=hush", "Did you mean GONDOLIER_DATA_DIR?"),
        ("GONDOLIER_COLOUR=hush", "Line 1 of .env names no setting"),
    ],
)
def test_a_misspelt_name_is_logged_and_sets_nothing(read, caplog, content, note):
    assert read(content) == read()
    (found,) = caplog.messages
    assert note in found
    assert "hush" not in found.lower()


def test_backup_stops_at_a_store_above_an_empty_line(read, tmp_path, capsys):
    Path(".env").write_text("REDIS_URL=unix:///none\nREDIS_URL=\n")
    with pytest.raises(SystemExit, match="1"):
        main(["backup", "games.backup"])
    assert "REDIS_URL differs in lines 1 and 2 of .env" in capsys.readouterr().err
    assert not (tmp_path / "games.backup").exists()


def test_the_environment_overrules_the_file_under_either_name(read, monkeypatch):
    monkeypatch.setenv("GONDOLIER_REDIS_URL", "unix:///environment")
    assert read("REDIS_URL=unix:///file").redis_url == "unix:///environment"
