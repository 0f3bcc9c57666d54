"""The cases that members are writing. A draft is kept for one person on one server."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Self
from weakref import WeakValueDictionary

from bot.games.sanmarco import room_for_cases
from bot.games.sanmarco.casefile import limits, short_form
from bot.store import Store
from bot.store.uploads import PutResult, members_shelf
from bot.tables.records import StoredRecord
from bot.tables.table import Refusal
from engine.language import tr
from engine.sanmarco.questions import Question, Quiz

# One process serves a server, so this keeps two changes from undoing each other.
_LOCKS: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


class CaseDraft(StoredRecord):
    id: str
    quiz: Quiz
    # For each question a number that stays with it, so that an old button never reaches another.
    marks: tuple[int, ...] = ()
    last_mark: int = 0
    # The latest table of each kind. One of each is open at most.
    rehearsal: str | None = None
    night: str | None = None

    @classmethod
    def of(cls, draft_id: str, quiz: Quiz) -> Self:
        count = len(quiz.questions)
        return cls(id=draft_id, quiz=quiz, marks=tuple(range(1, count + 1)), last_mark=count)

    def place_of(self, mark: int) -> int:
        if mark not in self.marks:
            raise Refusal(tr("That question has been deleted."))
        return self.marks.index(mark)

    def question(self, mark: int) -> Question:
        return self.quiz.questions[self.place_of(mark)]

    def require_room(self) -> None:
        if len(self.marks) >= limits.PUZZLES:
            raise Refusal(tr("A case holds {most} questions at most.", most=limits.PUZZLES))

    def adding(self, question: Question) -> Self:
        self.require_room()
        mark = self.last_mark + 1
        return self._holding([*self._marked(), (mark, question)]).but(last_mark=mark)

    def changing(self, mark: int, **changes: object) -> Self:
        marked = self._marked()
        marked[self.place_of(mark)] = mark, self.question(mark).but(**changes)
        return self._holding(marked)

    def moving(self, mark: int, to: int) -> Self:
        marked = self._marked()
        marked.insert(to, marked.pop(self.place_of(mark)))
        return self._holding(marked)

    def deleting(self, mark: int) -> Self:
        return self._holding([one for one in self._marked() if one[0] != mark])

    def _marked(self) -> list[tuple[int, Question]]:
        return list(zip(self.marks, self.quiz.questions, strict=True))

    def _holding(self, marked: list[tuple[int, Question]]) -> Self:
        quiz = self.quiz.but(questions=tuple(question for _, question in marked))
        return self.but(quiz=quiz, marks=tuple(mark for mark, _ in marked))


class Drafts:
    """One person's drafts on one server. No id reaches anyone else's."""

    def __init__(self, store: Store, guild: int, user: int, room_mib: int = 0) -> None:
        self._store, self._guild, self._user, self._room_mib = store, guild, user, room_mib
        self._shelf = members_shelf(guild)

    async def sizes(self) -> dict[str, int]:
        """The bytes of each draft, by its id."""
        return {
            draft: size
            for (user, draft), size in (await in_server(self._store, self._guild)).items()
            if user == self._user
        }

    async def find(self, draft_id: str) -> CaseDraft | None:
        """None if it is gone or cannot be read."""
        raw = await self._store.uploads.label(self._shelf, self._key(draft_id))
        return CaseDraft.parse(raw) if raw and CaseDraft.is_readable(raw) else None

    async def get(self, draft_id: str) -> CaseDraft:
        if draft := await self.find(draft_id):
            return draft
        raise Refusal(tr("You have no such draft. /sanmarco write lists yours."))

    async def require_room(self) -> None:
        everyone = await in_server(self._store, self._guild)
        if sum(user == self._user for user, _ in everyone) >= limits.DRAFTS_A_PERSON:
            raise Refusal(
                tr(
                    "You have {most} drafts here, which is the limit. Download one and delete it.",
                    most=limits.DRAFTS_A_PERSON,
                )
            )
        if len(everyone) >= limits.DRAFTS_A_SERVER:
            raise Refusal(
                tr(
                    "This server has {most} drafts, which is the limit. "
                    "An organiser can remove one with /sanmarco cases.",
                    most=limits.DRAFTS_A_SERVER,
                )
            )

    async def add(self, draft: CaseDraft, pictures: Mapping[str, bytes]) -> CaseDraft:
        async with self._lock():
            await self.require_room()
            return await self._put(draft, pictures)

    async def change(
        self,
        draft_id: str,
        edit: Callable[[CaseDraft], CaseDraft],
        pictures: Mapping[str, bytes] | None = None,
    ) -> CaseDraft:
        async with self._lock():
            return await self._put(edit(await self.get(draft_id)), pictures or {})

    async def remove(self, draft_id: str) -> None:
        async with self._lock():
            await self._store.uploads.remove(self._shelf, self._key(draft_id))

    async def retain(self, draft_id: str, table_id: str) -> None:
        """Keep its present pictures for a table, whatever becomes of the draft."""
        await self._store.uploads.retain(self._shelf, self._key(draft_id), table_id)

    async def _put(self, draft: CaseDraft, new: Mapping[str, bytes]) -> CaseDraft:
        record, blobs = draft.dump(), await pictures_of(self._store, draft.quiz, new)
        size, sizes = len(record) + sum(map(len, blobs.values())), await self.sizes()
        growth = size - sizes.get(draft.id, 0)
        if growth > 0 and sum(sizes.values()) + growth > limits.STORED:
            raise Refusal(
                tr(
                    "Your drafts here would take more than {size}. Remove a picture or a draft.",
                    size=limits.mib(limits.STORED),
                )
            )
        await room_for_cases.require(self._store, self._guild, growth, self._room_mib)
        outcome = await self._store.uploads.put(
            self._shelf,
            self._key(draft.id),
            record,
            blobs,
            most_uploads=limits.DRAFTS_A_SERVER,
            most_bytes=self._room_mib * limits.MIB,
        )
        if outcome not in (PutResult.ADDED, PutResult.REPLACED):
            raise Refusal(tr("I have no room for more pictures. Please tell the bot’s host."))
        return draft

    def _key(self, draft_id: str) -> str:
        return f"{self._user}-{draft_id}"

    def _lock(self) -> asyncio.Lock:
        return _LOCKS.setdefault(self._guild, asyncio.Lock())


async def pictures_of(
    store: Store, quiz: Quiz, new: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    found = {
        image: (new or {}).get(image) or await store.uploads.blob(image)
        for image in short_form.images(quiz)
    }
    return {image: data for image, data in found.items() if data}


async def in_server(store: Store, guild: int) -> dict[tuple[int, str], int]:
    """The bytes of each draft, by its author and its id."""
    sizes = await store.uploads.sizes(members_shelf(guild))
    keys = ((key.partition("-"), size) for key, size in sorted(sizes.items()))
    return {(int(user), draft): size for (user, _, draft), size in keys}


async def unreadable(store: Store) -> list[tuple[int, int]]:
    """The server and the author of each draft that is damaged, or too new."""
    return [
        (guild, user)
        for guild in sorted(await store.uploads.servers())
        for user, draft in await in_server(store, guild)
        if not await Drafts(store, guild, user).find(draft)
    ]
