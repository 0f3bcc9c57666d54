"""Reading an upload in a process of its own, with a cap on its memory and CPU time.

A thread would not do: parsing and typesetting hold the interpreter's lock, and a picture decoder
that crashed would take every table with it.
"""

import logging
import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress

from pydantic import TypeAdapter

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.flaws import BadCase, Flaw, one_line, refusal
from bot.games.sanmarco.casefile.reading import Checked, read_upload
from engine import language
from engine.language import tr

log = logging.getLogger(__name__)

_VERDICT: TypeAdapter[Checked | list[Flaw]] = TypeAdapter(Checked | list[Flaw])
_NICENESS = 10
_OUT_OF_MEMORY = 3


def read_sandboxed(
    name: str, data: bytes, *, memory: int = limits.MEMORY, seconds: int = limits.CPU_SECONDS
) -> Checked:
    """Like `read_upload`, and in the current language. It blocks, so call it in a thread."""
    name = one_line(name)
    # No limit on wall time: on a busy machine a sound case only takes longer.
    reader = subprocess.run(
        [sys.executable, "-P", "-m", __name__, name, language.current(), str(memory), str(seconds)],
        input=data,
        capture_output=True,
        # It has no use for the token or the store's password.
        env={"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    lighten = tr("Use fewer or smaller pictures, or less text.")
    if reader.returncode == -signal.SIGXCPU:
        cause = tr("Checking it takes more than {seconds} s of CPU time.", seconds=seconds)
        raise refusal(name, cause, lighten)
    if reader.returncode == _OUT_OF_MEMORY:
        cause = tr("Checking it takes more than {size} of memory.", size=limits.mib(memory))
        raise refusal(name, cause, lighten)
    if reader.returncode:
        # The stack alone: the error's own text may quote the case.
        lines = reader.stderr.decode(errors="replace").splitlines()
        stack = (line for line in lines if line.startswith("  File "))
        log.error("The case reader failed with status %s\n%s", reader.returncode, "\n".join(stack))
        raise refusal(name, tr("The check itself failed."), tr("Please tell the bot’s host."))
    verdict = _VERDICT.validate_json(reader.stdout)
    if isinstance(verdict, list):
        raise BadCase(verdict)
    return verdict


def _serve(name: str, code: str, memory: str, seconds: str) -> None:
    language.speak(code)
    os.nice(_NICENESS)
    caps = {resource.RLIMIT_AS: memory, resource.RLIMIT_CPU: seconds, resource.RLIMIT_CORE: "0"}
    for kind, cap in caps.items():
        # macOS has no cap on memory, and the operator may have set a lower one already.
        with suppress(ValueError, OSError):
            # Only the soft cap, so that too much CPU time ends in SIGXCPU and not in SIGKILL.
            resource.setrlimit(kind, (int(cap), resource.getrlimit(kind)[1]))
    verdict: Checked | list[Flaw]
    try:
        verdict = read_upload(name, sys.stdin.buffer.read())
    except BadCase as bad:
        verdict = list(bad.flaws)
    except MemoryError:
        sys.exit(_OUT_OF_MEMORY)
    sys.stdout.buffer.write(_VERDICT.dump_json(verdict))


if __name__ == "__main__":
    _serve(*sys.argv[1:])
