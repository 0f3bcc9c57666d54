"""A command or a form that waits for its sender to say what they meant. Each person has one."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from bot.store import Store
from bot.tables.records import Fields, StoredRecord, Upgrade

_HASH = "questions"


def _add_field(fields: Fields) -> Fields:
    """Format 1 did not always name the field. It then meant the first that holds the text."""

    def holding(data: Fields) -> Iterator[str]:
        if str(data.get("value")).strip() == fields["typed"].strip():
            yield data.get("name") or data["custom_id"]
        for part in data.get("options") or data.get("components") or ():
            yield from holding(part.get("component", part))

    return fields | {"field": fields.get("field") or next(holding(fields["request"]), "")}


class Question(StoredRecord):
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _add_field}

    format: int = 2
    id: str
    # The interaction's data as Discord sent it, and the text in it that was in doubt.
    request: dict[str, Any]
    typed: str
    # The option or field that holds it, as another may hold the same text.
    field: str
    # What each button puts in place of that text.
    answers: tuple[str, ...]


async def load(store: Store, user: int) -> Question | None:
    raw = await store.index.get(_HASH, str(user))
    return None if raw is None else Question.parse(raw)


async def save(store: Store, user: int, question: Question | None) -> None:
    await store.index.put(_HASH, str(user), question.dump() if question else None)
