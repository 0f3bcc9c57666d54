"""Reading .env. A message names a line but never quotes it, as it may hold a secret."""

import logging
import os
import re
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv import dotenv_values, set_key
from dotenv.parser import parse_stream
from pydantic_settings import DotEnvSettingsSource

from bot.faults import Fault

log = logging.getLogger(__name__)

PREFIX = "GONDOLIER_"
NAMES = {"DISCORD_TOKEN": "DISCORD_TOKEN", "REDIS_URL": "REDIS_URL"} | {
    field: PREFIX + field for field in ("DATA_DIR", "CASES_MIB", "SHARD_COUNT", "SHARD_IDS")
}


class EnvFile(DotEnvSettingsSource):
    """Refuses what python-dotenv would skip or overrule, as that could lead to the wrong store."""

    def _read_env_file(self, file_path: Path) -> dict[str, str | None]:
        _check_lines(text := _decoded(file_path))
        return {key.lower(): v for key, v in dotenv_values(stream=StringIO(text)).items() if v}


def save(name: str, value: str) -> None:
    """Set one line of .env, which only its owner may then read."""
    file = Path(".env").resolve()
    file.touch(0o600)
    file.chmod(0o600)
    file.write_bytes(_decoded(file).encode())  # python-dotenv reads only UTF-8
    set_key(file, name, value, quote_mode="never")


def _decoded(file: Path) -> str:
    data = file.read_bytes()
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"]).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise Fault(".env is not text in one encoding.\nSave it as UTF-8.")
    return text


def _check_lines(text: str) -> None:
    variables = set(os.environ)
    given: dict[str, tuple[int, str]] = {}
    for key, value, (source, start), error in parse_stream(StringIO(text, newline=None)):
        number = start + source.removesuffix(source.lstrip()).count("\n")
        line = f"Line {number} of .env"
        if key is None and not error:
            continue
        if key is None or value is None or not re.fullmatch(r"[\w.-]+", key, re.ASCII):
            raise Fault(f"{line} cannot be read.\nWrite it as NAME=value, or begin it with #.")
        if re.search(rf"\n.*({'|'.join(NAMES)})=", value):
            raise Fault(f"{line} leaves a quote open.\nClose it on that line.")
        name = NAMES.get(key.upper().removeprefix(PREFIX))
        if name and key.upper() in (name, PREFIX + name):
            if not set(re.findall(r"\$\{([^}:]*)\}", value)) <= variables:
                raise Fault(f"{line} uses a ${{variable}} that is not set.\nWrite out the value.")
            earlier, was = given.get(name, (0, ""))
            if was not in ("", value):
                raise Fault(f"{name} differs in lines {earlier} and {number} of .env.\nKeep one.")
            given[name] = number, value
        elif f"${{{key}" not in text and (close := get_close_matches(key.upper(), NAMES.values())):
            log.warning("%s names no setting, and is ignored.\nDid you mean %s?", line, close[0])
        variables.add(key)
