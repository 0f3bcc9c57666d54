"""A Venedig turn in the making: moves that can still be taken back, stored beside the table.

Nothing is committed until a hidden card or tile is revealed, or somebody else must act.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from bot.games.venedig.table import VenedigTable
from bot.tables.records import Fields, StoredRecord, Upgrade
from bot.tables.tables import Tables
from engine.game import Frozen
from engine.venedig import rules
from engine.venedig.actions import Action, Spend, StopDraining
from engine.venedig.events import Event, reveals
from engine.venedig.pieces import MIN_PLAYERS
from engine.venedig.state import State
from engine.venedig.view import View

Page = Literal["main", "islands", "island", "swap", "gold", "coins", "confirm"]


def _advice_as_flag(fields: Fields) -> Fields:
    """Format 1 stored a suggestion's reason as text. Now it is worked out when it is shown."""
    rest = {name: value for name, value in fields.items() if name != "advice"}
    return rest | {"suggested": bool(fields.get("advice"))}


class Spot(Frozen):
    """A page with its ticks, to come back to."""

    page: Page
    island: int | None
    picks: tuple[int, ...]


class Draft(StoredRecord):
    """A draft is valid only for this `user`, and while the table's `moved` is the same."""

    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _advice_as_flag}

    format: int = 2
    moved: int
    user: int
    # One group for each tap, which is what Back takes away.
    staged: tuple[tuple[Action, ...], ...] = ()
    page: Page = "main"
    island: int | None = None
    # What is ticked on the page: spaces, supply cards or coins.
    picks: tuple[int, ...] = ()
    # The ticked cards, by their place in the hand. They stay ticked for the whole of `turn`.
    cards: tuple[int, ...] = ()
    turn: int = 0
    # The pages that were left for the gold or the confirm page, the latest last.
    trail: tuple[Spot, ...] = ()
    # What the confirm page asks about, and whether the Suggest button proposed it.
    pending: tuple[Action, ...] = ()
    suggested: bool = False
    # Keeps the turn open for Klaus-Jürgen. Only drafts of format 1 set it.
    linger: bool = False

    def turned_to(self, page: Page, **changes: object) -> "Draft":
        cleared = {"island": None, "picks": (), "pending": (), "suggested": False}
        trail = () if page == "main" else self.trail
        return self.but(page=page, **(cleared | {"trail": trail} | changes))

    def aside(self, page: Page, **changes: object) -> "Draft":
        """Turn to a page from which `returned` leads back to this one, ticks and all."""
        here = Spot(page=self.page, island=self.island, picks=self.picks)
        return self.turned_to(page, trail=(*self.trail, here), **changes)

    def returned(self) -> "Draft":
        if not self.trail:
            return self.turned_to("main")
        *trail, spot = self.trail
        return self.turned_to(spot.page, island=spot.island, picks=spot.picks, trail=tuple(trail))

    def staging(self, actions: tuple[Action, ...]) -> "Draft":
        # Spending gold interrupts a step, which then goes on.
        picks = self.trail[0].picks if self.trail and _spends(actions) else ()
        return self.turned_to("main", staged=(*self.staged, actions), picks=picks)

    def undone(self) -> "Draft":
        picks = self.picks if _spends(self.staged[-1]) else ()
        return self.turned_to("main", staged=self.staged[:-1], picks=picks)


def _spends(actions: tuple[Action, ...]) -> bool:
    return any(isinstance(action, Spend) for action in actions)


@dataclass(frozen=True)
class Preview:
    """Where a draft leads. If it is `final` it must be committed before any of it is shown."""

    actions: tuple[Action, ...]
    events: tuple[Event, ...]
    view: View
    final: bool


def preview(state: State, seat: int, draft: Draft) -> Preview:
    """Play the staged actions; skip draining if no swamp is left. May raise `IllegalAction`."""
    turn = state.turn
    actions: list[Action] = []
    events: list[Event] = []

    def play(action: Action) -> None:
        nonlocal state
        state, happened = rules.apply(state, seat, action)
        actions.append(action)
        events.extend(happened)

    for group in ((), *draft.staged):
        for action in group:
            play(action)
        if state.awaited == seat and state.phase.step == "draining" and not state.swamp:
            play(StopDraining())
    final = state.awaited != seat or state.turn != turn or any(map(reveals, events))
    return Preview(tuple(actions), tuple(events), rules.view(state, seat), final)


def after(
    state: State, seat: int, draft: Draft, actions: tuple[Action, ...], confirm_first: bool
) -> Draft | Preview:
    """The draft to show next; or, if there is no way back and nothing to ask, what to commit."""
    staged = draft.staging(actions)
    ahead = preview(state, seat, staged)
    if not ahead.final:
        return staged
    return draft.aside("confirm", pending=actions) if confirm_first else ahead


async def load(tables: Tables, table: VenedigTable, seat: int, user: int) -> Draft:
    draft = await tables.side_record(table.id, _record_name(seat), Draft)
    state = table.position
    blank = Draft(moved=table.moved, user=user, turn=state.turn)
    if draft is None or draft.user != user:
        return blank
    if draft.moved != table.moved:
        # Klaus-Jürgen's card is a move, but it leaves the hand as it was.
        for_klaus = state.players == MIN_PLAYERS and not state.klaus_may_draw
        return blank.but(cards=draft.cards) if for_klaus and draft.turn == state.turn else blank
    if draft.turn:
        return draft
    # A draft without a turn is an older one, which kept the ticked cards in `picks`.
    if draft.page == "main" and preview(state, seat, draft).view.phase.step == "laying":
        draft = draft.but(cards=draft.picks, picks=())
    return draft.but(turn=state.turn)


async def save(tables: Tables, table: VenedigTable, seat: int, draft: Draft) -> None:
    await tables.set_side_record(table.id, _record_name(seat), draft)


def _record_name(seat: int) -> str:
    return f"draft {seat}"
