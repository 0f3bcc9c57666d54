"""Who may read a night's cards and solutions, and when.

An imported case has the same answers at every table, so an event reserves it until its podium.
Meanwhile no other night of it starts or resumes, and those that are over keep their cards shut.
"""

from bot.games.sanmarco import cases
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.imported_cases import key_of
from bot.games.sanmarco.table import SanMarcoTable
from bot.tables.services import Services
from bot.tables.table import Refusal
from engine.language import tr


def require_status(table: SanMarcoTable, user: int) -> None:
    """The status names the open puzzles, which a private room keeps to its team."""
    table.require_open()
    if table.wants_thread:
        table.require_seat(user)


async def require_cards(services: Services, table: SanMarcoTable, user: int) -> None:
    if table.wants_thread and user not in table.members + table.onlookers:
        raise Refusal(tr("This room is private, so only its team can read the cards."))
    if table.finished:
        await require_playable(services, table)


def cards_face_down(table: SanMarcoTable, *, as_text: bool = False) -> bool:
    """Nobody reads while the clock waits. Only the story of a briefing can be read, as text."""
    return table.clock.paused_at is not None and not (as_text and table.briefing)


def has_earned_solutions(table: SanMarcoTable, user: int) -> bool:
    if table.by_invitation and table.position.gave_up:  # they would show cards that never turned
        return user in table.game_masters
    return user in table.participants and user in table.witnesses


async def require_solutions(services: Services, table: SanMarcoTable, user: int) -> None:
    if not table.finished:
        raise Refusal(tr("The solutions stay shut until the night is over."))
    if not has_earned_solutions(table, user):
        if table.by_invitation:
            raise Refusal(tr("The solutions of this case stay with its author."))
        raise Refusal(
            tr("You saw no card, so the case is still new to you and stays unspoilt.")
            if user in table.participants
            else tr("The solutions are for the team, as others may still want to race this deal.")
        )
    event = table.competition if table.solutions_wait else None
    if event and not (await services.tables.read(event, Event)).finished:
        raise Refusal(tr("The solutions stay shut until the last team has ended."))
    await require_playable(services, table)


def hides_final_word(table: SanMarcoTable) -> bool:
    """After giving up: rivals may still be playing, or the team may yet have its first go."""
    return (
        table.has_rivals or table.paused_for_event or table.by_invitation or not table.cards_turned
    )


async def reserved_keys(services: Services, guild: int, besides: str | None = None) -> set[str]:
    """The keys of the cases of this server's open events. Only an imported case is reserved."""
    events = await services.directory.all_open(guild, Event)
    return {key_of(event.case) for event in events if event.is_open and event.id != besides}


async def require_free(services: Services, guild: int, case: str, besides: str | None) -> None:
    """Refuse if an event has reserved the case, unless `besides` is that event's id."""
    imported = await cases.is_imported(services.store, guild, case)
    if imported and key_of(case) in await reserved_keys(services, guild, besides):
        raise Refusal(
            tr("An event has reserved this case. It opens to other tables when that event is over.")
        )


async def require_playable(services: Services, table: SanMarcoTable) -> None:
    """Refuse if an event other than its own has reserved this night's case."""
    if not table.by_invitation:
        await require_free(services, table.guild, table.case, table.competition)


async def nights_to_pause(services: Services, event: Event) -> list[SanMarcoTable]:
    """The open nights that must wait, as this event reserves their case."""
    if not await cases.is_imported(services.store, event.guild, event.case):
        return []
    nights = await services.directory.all_open(event.guild, SanMarcoTable)
    same = (night for night in nights if key_of(night.case) == key_of(event.case))
    return [night for night in same if not (night.shared_clock or night.by_invitation)]
