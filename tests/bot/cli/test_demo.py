import os
import signal
import socket
import subprocess
import time
from datetime import datetime

import pytest

from bot.store.private import PID
from tests.bot.cli.browser import (
    GONDOLIER,
    PATIENCE_SECONDS,
    PHONE,
    Tab,
    chromium,
    running_demo,
)
from tests.bot.cli.evening import play_venedig
from tests.servers import redis_server


@pytest.fixture
def scratch(tmp_path):
    """The temporary folder that the demo is given."""
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


def test_a_turn_of_venedig_on_a_phone():
    with running_demo() as demo, chromium() as browser:
        play_venedig(Tab(browser, demo.url, PHONE))


def test_players_in_two_tabs_see_each_other_without_refreshing():
    with running_demo() as demo, chromium() as browser:
        ada, bruno = Tab(browser, demo.url), Tab(browser, demo.url)
        bruno.view_as("Bruno")
        ada.command("/venedig new")
        bruno.press("Join")
        ada.expect_text("Bruno")


def test_the_first_player_can_try_setup_and_the_daily_puzzle():
    with running_demo() as demo, chromium() as browser:
        tab = Tab(browser, demo.url, PHONE)
        tab.command("/setup")
        tab.press("Daily puzzle")
        tab.expect_text("The day turns at")
        tab.command("/sanmarco daily")
        tab.press("Show the card")
        tab.expect_text("Started")


def test_it_is_today_and_a_night_is_followed_into_its_thread_which_can_be_left():
    with running_demo() as demo, chromium() as browser:
        tab = Tab(browser, demo.url, PHONE)
        posted = tab.messages.locator("time").first.get_attribute("datetime")
        assert abs(datetime.fromisoformat(posted).timestamp() - time.time()) < 5 * PATIENCE_SECONDS

        tab.command("/sanmarco new")
        tab.press("Start")
        tab.expect_text("open puzzles")
        tab.command("/sanmarco cards")
        tab.expect_text("Pick a puzzle")
        tab.page.locator("#leave-thread").click()
        tab.expect_text("has begun in")

        tab.page.locator(".mention", has_text="Rialto").click()
        tab.expect_text("open puzzles")
        tab.view_as("Bruno")  # who is not in this private thread
        tab.expect_text("has begun in")


@pytest.mark.parametrize("real_store", ["REDIS_URL", "data folder"])
def test_a_configured_real_store_is_left_untouched(real_store, tmp_path):
    def connections():
        return real.client.info("stats")["total_connections_received"]

    with redis_server() as real:
        real.client.set("game", "precious")
        before = connections()
        url = real.url if real_store == "REDIS_URL" else ""
        (tmp_path / ".env").write_text(f"REDIS_URL={url}")
        environment = os.environ | {"REDIS_URL": url, "GONDOLIER_DATA_DIR": str(tmp_path / "data")}
        with running_demo(env=environment, cwd=tmp_path) as demo, chromium() as browser:
            tab = Tab(browser, demo.url)
            tab.command("/venedig new")
            tab.press("Add computer")
        assert connections() == before
        assert real.client.keys() == [b"game"]
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("stopper", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_server_and_no_files(stopper, scratch):
    with running_demo(env=os.environ | {"TMPDIR": str(scratch)}) as demo:
        (pid_file,) = scratch.rglob(PID)
        server = int(pid_file.read_text())
        demo.process.send_signal(stopper)
        demo.process.wait(PATIENCE_SECONDS)
    assert list(scratch.iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(server, 0)


def test_a_port_that_is_taken(scratch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        demo = subprocess.run(
            [*GONDOLIER, "demo", "--no-browser", "--port", str(port)],
            env=os.environ | {"TMPDIR": str(scratch)},
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
    assert demo.returncode == 1
    assert demo.stderr.startswith(f"Port {port} is taken")
    assert list(scratch.iterdir()) == []
