"""The operator's settings, read from the environment or from .env in the working folder."""

from pathlib import Path
from typing import Annotated, Any, Self, cast
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AliasChoices, Field, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.faults import Fault
from bot.settings import pasted
from bot.settings.envfile import NAMES, PREFIX, EnvFile

_TOKEN_NAMES = AliasChoices("DISCORD_TOKEN", f"{PREFIX}DISCORD_TOKEN")
_URL_NAMES = AliasChoices("REDIS_URL", f"{PREFIX}REDIS_URL")


class Settings(BaseSettings):
    """`Settings()` reads them all, or raises a Fault that names each bad one."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="ignore", frozen=True, validate_by_name=True
    )

    discord_token: pasted.Token | None = Field(default=None, validation_alias=_TOKEN_NAMES)
    redis_url: pasted.Url | None = Field(default=None, validation_alias=_URL_NAMES, repr=False)
    data_dir: pasted.Folder = Field(default_factory=lambda: user_data_path("gondolier"))
    cases_mib: int = Field(default=256, ge=0)
    shard_count: int | None = Field(default=None, gt=0)
    shard_ids: Annotated[pasted.Numbers | None, NoDecode] = None

    def __init__(self, **given: Any) -> None:
        try:
            super().__init__(**given)
        except ValidationError as error:
            # Pydantic's own error quotes the values, and so the token.
            causes = "".join(_describe(one["loc"], one["msg"]) for one in error.errors())
            raise Fault(f"{causes}Correct this in .env or in the environment.") from None

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
        return sources["init_settings"], sources["env_settings"], EnvFile(cls, env_file=".env")

    @classmethod
    def throwaway(cls, folder: Path, redis_url: str | None = None) -> Self:
        """Settings that keep everything in `folder`, whatever the environment and .env say."""
        return cast("Self", cls.model_construct(data_dir=folder, redis_url=redis_url))

    @property
    def store_place(self) -> str:
        """Where the store is, in words that hold no password."""
        if self.redis_url is None:
            return f"in {self.data_dir}"
        url = urlsplit(self.redis_url)
        return f"at REDIS_URL ({url.netloc.rpartition('@')[2]}{url.path})"

    @model_validator(mode="before")
    @classmethod
    def _unwrap(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: bare for name in given if (bare := pasted.unwrap(given[name])) != ""}

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise ValueError(f"{PREFIX}SHARD_IDS needs {PREFIX}SHARD_COUNT as well")
        if not set(self.shard_ids) <= set(range(self.shard_count)):
            raise ValueError(f"{PREFIX}SHARD_IDS must lie from 0 to {self.shard_count - 1}")
        if len(set(self.shard_ids)) < len(self.shard_ids):
            raise ValueError(f"{PREFIX}SHARD_IDS names a shard twice")
        return self


def _describe(place: tuple[int | str, ...], message: str) -> str:
    cause = message.removeprefix("Value error, ").removeprefix("Input ")
    return f"{NAMES[str(place[0]).upper()]} {cause}.\n" if place else f"{cause}.\n"
