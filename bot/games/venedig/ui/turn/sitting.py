"""What a player has before them at a table, whether or not they have just tapped."""

from dataclasses import replace

from bot.games.venedig import drafts, planned_moves, plans
from bot.games.venedig.drafts import Draft, Preview
from bot.games.venedig.habits import Habits
from bot.games.venedig.plans import Plan
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.games.venedig.ui.messages import story
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.turn import layout
from bot.games.venedig.ui.turn.steps import planned, step_of
from bot.games.venedig.ui.turn.steps.step import Step, Turn
from bot.tables.tables import Tables
from bot.ui import render_thread
from engine.venedig import rules
from engine.venedig.state import Position
from engine.venedig.view import View


class Sitting:
    """It only reads the store."""

    def __init__(self, tables: Tables, table: VenedigTable, user: int) -> None:
        self.tables, self.table, self.user = tables, table, user
        self.seat = table.require_seat(user)
        self.names = Names(table, viewer=self.seat)

    async def draw_ahead(self) -> None:
        """Have the pictures ready that Take turn will show."""
        turn = await self.turn(await self.draft())
        spec, since = (await self.step(turn)).pictures, self._before(await self._since_last_turn())
        render_thread.ahead(layout.draw, turn.view, spec, self.names.drawn(), since)

    async def draft(self) -> Draft:
        return await drafts.load(self.tables, self.table, self.seat, self.user)

    def preview(self, draft: Draft) -> Preview:
        preview = drafts.preview(self.table.position, self.seat, draft)
        return replace(preview, view=preview.view.but(resigned=self.table.forfeited))

    async def habits(self) -> Habits:
        return await Habits.of(self.tables.store, self.user)

    async def turn(self, draft: Draft) -> Turn:
        return self._turn(draft, await self.habits())

    def present(self) -> View:
        return rules.view(self.table.position, self.seat).but(resigned=self.table.forfeited)

    async def plan(self) -> Plan:
        return await plans.load(self.tables.store, self.table, self.seat, self.user)

    async def step(self, turn: Turn) -> Step:
        """The step that is due, with what is left of the player's plan."""
        plan = await self.plan()
        if not plan.actions or turn.view.active != self.seat:
            return step_of(turn)
        done = await planned_moves.turn_so_far(self.tables, self.table)
        rest = plans.still_to_play(plan, [*done, *self.preview(turn.draft).actions], turn.view)
        return planned.offered(turn, rest)

    def _turn(self, draft: Draft, habits: Habits) -> Turn:
        view = self.preview(draft).view
        return Turn(view, draft, self.names, self.table.green_help, habits.asks_klaus)

    async def _since_last_turn(self) -> list[VenedigEntry]:
        table, position = self.table, self.table.position
        ago = (position.active - self.seat) % position.players or position.players
        began = table.turn_began(position.turn - ago + 1)
        return await self.tables.log(table, VenedigEntry, began)

    def _before(self, entries: list[VenedigEntry]) -> Position:
        return story.before(rules.view(self.table.position, None), entries)
