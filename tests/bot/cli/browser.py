"""The demo in a real browser, for tests and for screenshots.

with running_demo() as demo, chromium() as browser:
    tab = Tab(browser, demo.url, PHONE)
    tab.command("/venedig new")
    tab.press("Add computer")
    tab.screenshot("lobby.png")
"""

import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.servers import wait_until

GONDOLIER = (sys.executable, "-m", "bot.cli")
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
PATIENCE_SECONDS = 60
MOST_PRESSES_IN_A_TURN = 40

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
_MOVES = ("click", "modal_submit", "run_command")
_FORWARD = ".button-style-1:enabled, .button-style-3:enabled"  # primary and success


def _answers_a_move(response):
    """The page also sends actions by itself, to autocomplete and when it is resized."""
    request = response.request
    uploads = request.headers.get("content-type", "").startswith("multipart/")
    return request.url.endswith("/api/action") and (
        uploads or request.post_data_json["kind"] in _MOVES
    )


@dataclass
class Demo:
    url: str
    process: subprocess.Popen


@contextmanager
def running_demo(gondolier=GONDOLIER, **process_options):
    """Start the demo; afterwards stop it, and check that it ended well and logged nothing."""
    with tempfile.TemporaryDirectory() as folder:
        out, err = Path(folder, "out"), Path(folder, "err")
        with out.open("w") as stdout, err.open("w") as stderr:
            process = subprocess.Popen(
                [*gondolier, "demo", "--no-browser"],
                stdout=stdout,
                stderr=stderr,
                **process_options,
            )

        def address():
            assert process.poll() is None, err.read_text()
            return re.search(r"(http://\S+)\n", out.read_text())

        try:
            wait_until(address, PATIENCE_SECONDS)
            yield Demo(address()[1], process)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE_SECONDS)
            process.kill()
            sys.stderr.write(err.read_text())
        assert (process.returncode, err.read_text()) == (0, "")


@contextmanager
def chromium():
    """The browser on PATH, or else the one that Playwright installed."""
    program = next(filter(None, map(shutil.which, _BROWSERS)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


class Tab:
    """One page of the demo. Each step returns once the bot's answer is drawn."""

    def __init__(self, browser, url, device=DESKTOP):
        self.page = browser.new_page(**device)
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.goto(url)
        self.messages = self.page.locator(".channel-message")
        self.panel = self.messages.filter(has=self.page.locator(".message-ephemeral-note")).last
        self.form = self.page.locator("#modal-root form")
        self.table = self.messages.filter(has_text="My hand").last  # Venedig's
        self._await_ready()

    def view_as(self, player):
        self.page.locator("#viewer-picker").select_option(label=player)
        self._await_ready()

    def command(self, invocation, **options):
        """Run a slash command, filling in these of its optional fields."""
        self.page.locator("#channel-composer-input").fill(invocation)
        self.page.locator(".command-entry", has_text=invocation).first.click()
        for name, value in options.items():
            self.page.locator(".command-ghost").click()
            self.page.locator(".command-suggestion").get_by_text(name, exact=True).click()
            self.page.locator(".command-option-input").last.fill(value)
        self._act(self.page.locator("#send-message"))

    def button(self, label):
        """The newest button with this label, which may also be a pattern."""
        text = self.page.get_by_text(label, exact=True)
        return self.messages.locator("button.component-button", has=text).last

    def press(self, label):
        self._act(self.button(label))

    def submit(self, text):
        """Fill in the open form's text field, and send it."""
        self.form.get_by_role("textbox").last.fill(text)
        self._act(self.form.get_by_role("button", name="Submit"))

    def attach(self, file):
        """Put a file, by its path or as Playwright describes one, into the open form."""
        self.form.locator("input[type=file]").set_input_files(file)

    def take_turn(self):
        """Open the Venedig panel and go through it; returns the labels pressed there."""
        self.press("Take turn")
        return self.go_forward()

    def go_forward(self):
        """Press the panel's forward button until there is none or a form opens."""
        pressed = []
        forward = self.panel.locator(_FORWARD).first
        while forward.count() and not self.form.count():
            pressed.append(forward.inner_text())
            assert len(pressed) < MOST_PRESSES_IN_A_TURN, pressed
            self._act(forward)
        return pressed

    def expect_text(self, text, within=None):
        """Wait until the channel, or one message such as `tab.table`, shows this text."""
        (within or self.messages).filter(has_text=text).last.wait_for()
        self._await_ready()

    def picture_widths(self, message):
        """The true width of each of its pictures that the browser could decode."""
        return message.locator("img").evaluate_all(
            "images => images.map(image => image.naturalWidth).filter(Boolean)"
        )

    def screenshot(self, path, of=None):
        """Save the channel as it is scrolled, or one message such as `tab.panel`."""
        (of or self.page.locator("#preview-app")).screenshot(path=path)

    def _act(self, control):
        """Click; and again, as a player would, if the click crossed an update and was dropped."""
        for _ in range(3):
            self._await_ready()
            with self.page.expect_response(_answers_a_move) as answer:
                control.click()
            receipt = answer.value.json()
            self._await_ready()
            if [each["code"] for each in receipt["diagnostics"]] != ["stale-revision"]:
                break
        assert receipt["settlement"] == "settled", receipt
        assert receipt["acknowledgement"] in ("acknowledged", "deferred"), receipt

    def _await_ready(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready", polling=50)
