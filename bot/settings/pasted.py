"""Values as they are copied from a page, a chat or a shell. No error quotes one."""

import os
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from pydantic import BeforeValidator, NonNegativeInt, SecretStr

_BLANK = r"[\s\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_QUOTE = "[\"'`“”„‘’‚«»‹›<>]"
# In a URL with options, a later @ belongs to an option and ends no password.
_OPTIONS = r"[^/?#]*(/\d*)?\?(.*&)?(db|username|password|protocol|(client|health|socket|ssl)_\w+)="
_ADDRESS = r"([^/?#]*@)?(\[.+\]|[\w.-]+)(:\d{1,5})?(/\d*)?/?(\?[^#]*)?"


def unwrap(value: object) -> object:
    """A text without the blanks and quotes around it, which Docker's --env-file passes on."""
    if not isinstance(value, str):
        return value
    return re.sub(rf"^{_QUOTE}(.*){_QUOTE}$", r"\1", re.sub(rf"^{_BLANK}+|{_BLANK}+$", "", value))


def _token(text: str) -> str:
    around = rf"(?i)^(DISCORD_TOKEN=|(authorization:\s*)?bot\s+)|\s+#.*|{_QUOTE}|;$|(?!\s){_BLANK}"
    if not re.fullmatch(r"[\w.+/-]+=*", bare := re.sub(around, "", text).strip(), re.ASCII):
        raise ValueError("holds a blank or a character that no token has. Copy the token again")
    return bare


def _redis_url(text: str) -> str:
    """The URL with its password percent-encoded."""
    scheme, _, rest = text.partition("://")
    login, _, address = rest.rpartition("@")
    raw = re.search(r"[#/?\[\]]|[^ -~]", login)
    if raw and not rest.startswith("/") and not re.match(_OPTIONS, rest):
        if re.search(r"%[0-9a-fA-F]{2}", login):
            raise ValueError("has a password that is half encoded. Encode all of it, or none")
        rest = f"{quote(login, safe=':%')}@{address}"
    url = f"{scheme.lower()}://{rest}"
    if not re.fullmatch(f"unix://[^#]+|rediss?://{_ADDRESS}", url):
        raise ValueError("must look like redis://host:6379/0, rediss://host or unix:///path")
    return url


def _folder(given: str | Path) -> Path:
    if os.path.isabs(given) and os.path.isdir(given):  # noqa: PTH112, PTH117 - these never raise
        return Path(given)
    path = os.path.expanduser(os.path.expandvars(given))  # noqa: PTH111
    if re.search(r"^~|^\w:/|[$`\\\x00-\x1f]|%\w+%|[A-Z]_[A-Z]+=", path):
        raise ValueError("is no plain path, or uses a variable that is not set. Write it in full")
    return Path(path).absolute()


def _words(given: object) -> list[str]:
    return re.findall(r"[^][,\s]+", str(given))


Token = Annotated[SecretStr, BeforeValidator(_token)]
Url = Annotated[str, BeforeValidator(_redis_url)]
Folder = Annotated[Path, BeforeValidator(_folder)]
Numbers = Annotated[list[NonNegativeInt], BeforeValidator(_words)]
