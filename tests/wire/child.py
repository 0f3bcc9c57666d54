"""The `gondolier` command as a process of its own, aimed at the wire."""

import asyncio
import fcntl
import os
import re
import signal
import sys
import tempfile
import termios
from contextlib import suppress
from pathlib import Path

_HERE = Path(__file__).parent


def _take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell has it ignored in a background job


class Child:
    def __init__(self, process, folder):
        self.process, self._folder = process, folder

    @classmethod
    async def start(cls, program, arguments, url, folder, environment, terminal=None):
        """A variable that is None is left unset. A `terminal` takes the place of all streams."""
        paths = os.pathsep.join(map(str, (_HERE / "site", _HERE.parents[1])))
        given = {"WIRE_URL": url, "PYTHONPATH": paths, "PYTHONUNBUFFERED": 1, **environment}
        variables = {k: str(v) for k, v in (os.environ | given).items() if v is not None}
        output = Path(tempfile.mkdtemp(prefix="child-", dir=folder))
        with (output / "out").open("wb") as out, (output / "err").open("wb") as err:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", program, *map(str, arguments)),
                cwd=folder,
                env=variables,
                stdin=terminal or asyncio.subprocess.DEVNULL,
                stdout=terminal or out,
                stderr=terminal or err,
                preexec_fn=terminal and _take_terminal,
                start_new_session=True,
            )
        return cls(process, output)

    @property
    def out(self):
        return (self._folder / "out").read_text()

    @property
    def err(self):
        return (self._folder / "err").read_text()

    @property
    def errors(self):
        return re.findall(r"^(?:.* (?:ERROR|CRITICAL) .*|Traceback .*)$", self.err, re.MULTILINE)

    @property
    def running(self):
        return self.process.returncode is None

    async def wait(self, seconds=60):
        return await asyncio.wait_for(self.process.wait(), seconds)

    async def stop(self):
        self.process.terminate()
        return await self.wait()

    async def kill(self):
        """SIGKILL, for it and for whatever it started."""
        if self.running:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        return await self.wait()
