"""A command or a form that waits for its sender to say what they meant. Each person has one."""

from typing import Any

from bot.store import Store
from bot.tables.records import StoredRecord

_HASH = "questions"


class Question(StoredRecord):
    id: str
    # The interaction's data as Discord sent it, and the text in it that was in doubt.
    request: dict[str, Any]
    typed: str
    # The option or field that holds it, as another may hold the same text.
    field: str | None = None
    # What each button puts in place of that text.
    answers: tuple[str, ...]


async def load(store: Store, user: int) -> Question | None:
    raw = await store.index.get(_HASH, str(user))
    return None if raw is None else Question.parse(raw)


async def save(store: Store, user: int, question: Question | None) -> None:
    await store.index.put(_HASH, str(user), question.dump() if question else None)
