"""Choosing the seed of a replayable case, so that a team's night is unlike its last ones."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from bot.store import Store
from bot.tables.people.personal import PersonalRecord
from engine.sanmarco import dealing
from engine.sanmarco.level import Level

# Enough that many are as unlike the last night as can be, and the night before can choose.
CANDIDATES = 1000


class LastNights(PersonalRecord):
    """It holds no seed, as a player can export it while the night runs."""

    INDEX: ClassVar[str] = "last nights"

    # Each night's `Outline.traits` for this player.
    last: tuple[str, ...] = ()
    before: tuple[str, ...] = ()


def least_familiar(
    name: str, level: Level, seeds: Iterable[str], team: Sequence[LastNights]
) -> str:
    def familiarity(seed: str) -> tuple[int, int, int]:
        """Kinds must come back, but the story need not, nor a machine to the same worker."""
        outline, repeats, last, before = dealing.outline(name, seed, level), 0, 0, 0
        for seat, player in enumerate(team):
            traits = outline.traits(seat, len(team))
            roles = outline.roles(seat, len(team)) if team[1:] else set()
            repeats += len({outline.story, *roles} & {*player.last, *player.before})
            last += len(traits.intersection(player.last))
            before += len(traits.intersection(player.before))
        return repeats, last, before

    return min(seeds, key=familiarity)


async def remember(store: Store, name: str, level: Level, seed: str, users: Sequence[int]) -> None:
    outline = dealing.outline(name, seed, level)
    for seat, user in enumerate(users):
        traits = tuple(sorted(outline.traits(seat, len(users))))
        earlier = await LastNights.of(store, user)
        await LastNights(last=traits, before=earlier.last).save(store, user)
