"""The private panel: one message that updates in place as a turn is put together."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from bot.games.venedig import absence, computer_moves, drafts, moves, plans
from bot.games.venedig.drafts import Draft, Preview
from bot.games.venedig.habits import Habits
from bot.games.venedig.table import Stale, VenedigEntry, VenedigTable
from bot.games.venedig.ui import ids
from bot.games.venedig.ui.messages import story
from bot.games.venedig.ui.turn import hints, layout, next_game
from bot.games.venedig.ui.turn.news import of_move, of_plan, of_treasure
from bot.games.venedig.ui.turn.sitting import Sitting
from bot.games.venedig.ui.turn.steps import menus
from bot.games.venedig.ui.turn.steps.step import Option, PictureSpec, Step, Turn
from bot.store import StoreUnavailable
from bot.tables.table import Refusal
from bot.ui import render_thread
from bot.ui.click import Click
from bot.ui.routes import route
from bot.ui.screen import Screen
from bot.ui.text import plain
from engine.language import tr
from engine.venedig import rules
from engine.venedig.actions import Action
from engine.venedig.computer import suggest
from engine.venedig.events import Event, Lost, Placed, Scored, TurnedUp
from engine.venedig.view import View
from render.picture import Picture

_RECAP_LIMIT = 1200


class Panel(Sitting):
    """One player's private message about a table."""

    def __init__(self, click: Click, table: VenedigTable) -> None:
        table.require_open()
        if absence.stood_in_for(table, click.user) is not None:
            raise Refusal(tr("The computer is playing your seat. Take it back under More."))
        super().__init__(click.services.tables, table, click.user)
        self.click = click

    def require_turn(self) -> None:
        awaited = self.table.position.awaited
        if awaited is not None and awaited != self.seat:
            raise Refusal(
                tr(
                    "It is not your move: the table waits for {player}.",
                    player=self.names.label(awaited),
                )
            )

    async def go(self, draft: Draft) -> None:
        await drafts.save(self.click.services.tables, self.table, self.seat, draft)
        await self.show(draft)

    async def do(
        self, draft: Draft, actions: tuple[Action, ...], *, confirm_first: bool = False
    ) -> None:
        """Stage these actions. If they cannot be taken back, commit the whole draft."""
        outcome = drafts.after(self.table.position, self.seat, draft, actions, confirm_first)
        if isinstance(outcome, Draft):
            await self.go(outcome)
        else:
            found = of_move(self._turn(draft, Habits()).own, outcome, actions)
            await self._commit(draft, outcome, found)

    async def show(
        self, draft: Draft | None = None, *, news: str = "", cards: Sequence[Picture] = ()
    ) -> None:
        """Show the step that is due, if any. `cards` are pictures that belong to the news."""
        self.click.promise_answer()
        if self.table.awaited != self.seat:
            view = rules.view(self.table.position, self.seat)
            screen = layout.of_hand(self.table, view, self.names, cards, news)
            await self.click.show(screen.buttons(await next_game.offer(self.click, self.table)))
            return
        draft, habits = draft or await self.draft(), await self.habits()
        preview, turn = self.preview(draft), self._turn(draft, habits)
        step = await self.step(turn)
        entries, recap = await self._since_last_turn(), ""
        told = [news]
        if draft.page == "main":
            recap = self._recap(entries, preview)
            events = [*(event for entry in entries for event in entry.events), *preview.events]
            told += [self._unseen_news() if not preview.events else ""]
            told += await self._hints(habits, turn, step, events)
        pictures = [*await self._draw(turn.view, step.pictures, entries), *cards]
        news = "\n".join(filter(None, told))
        await self.click.show(layout.of_step(self.table, turn, step, pictures, recap, news))

    async def show_hand(self, news: str = "") -> None:
        """Show the hand without the board, which is on the table message."""
        self.click.promise_answer()
        view, spec, told = self.present(), PictureSpec("hand"), [news, self._unseen_news()]
        if self.table.awaited == self.seat:
            preview = self.preview(draft := await self.draft())
            view, spec = (
                preview.view,
                PictureSpec("hand", raised=self._turn(draft, Habits()).ticked),
            )
            told += [self._recap([], preview)] if preview.events else []
        elif (plan := await self.plan()).by_itself:
            told.append("📝 " + tr("You have a plan, which may play by itself."))
        elif plan.actions or plan.sites:
            told.append("📝 " + tr("You have a plan."))
        pictures = await self._draw(view, spec, [])
        news = "\n".join(filter(None, told))
        await self.click.show(layout.of_hand(self.table, view, self.names, pictures, news))

    def _unseen_news(self) -> str:
        plan = of_plan(self.table.played_plans.get(self.seat))
        treasure = of_treasure(self.table.unseen_treasure.get(self.seat, ()))
        return "\n".join(filter(None, (plan, treasure)))

    async def _hints(
        self, habits: Habits, turn: Turn, step: Step, events: Sequence[Event]
    ) -> list[str]:
        if (given := hints.give(habits, turn, step, events)) != habits:
            with suppress(StoreUnavailable):  # better a hint twice than no panel
                await given.save(self.click.services.store, self.click.user)
        return hints.lines(given)

    async def _commit(self, draft: Draft, outcome: Preview, news: str) -> None:
        """Store the move. Only then show `news`, which may reveal cards and gold."""
        answer = await computer_moves.answer(self.table, self.seat, outcome.actions)

        def play(table: VenedigTable, now: float) -> VenedigTable:
            if table.seat_of(self.click.user) != self.seat:
                raise Refusal(tr("That seat is no longer yours."))
            played = moves.play(table, self.seat, draft.moved, outcome.actions, now)
            # This panel has told of earlier treasure, and `news` tells of this move's.
            unseen = {
                seat: values for seat, values in played.unseen_treasure.items() if seat != self.seat
            }
            return answer(played.but(unseen_treasure=unseen), now)

        own_turn = self.table.position.active == self.seat
        if own_turn and (plan := await self.plan()).by_itself:  # its owner has taken over
            await plans.save(
                self.click.services.store,
                self.table,
                self.seat,
                plan.but(by_itself=False, kept=None),
            )
        try:
            self.table = await self.click.change(VenedigTable, play)
        except Stale as stale:
            if panel := await reopen(self.click):
                await panel.show(news=f"⚠️ {stale}")
            return
        goes_on = self.table.is_open and self.table.position.active == self.seat
        if self.table.awaited != self.seat:  # no recap follows that would tell the points
            entries = await self.tables.log(self.table, VenedigEntry, self.table.moved - 1)
            events = (event for entry in entries for event in entry.events)
            built = [event for event in events if isinstance(event, Placed | Scored | Lost)]
            told = story.lines(built, outcome.view, self.names)
            treasure = of_treasure(self.table.unseen_treasure.get(self.seat, ()))
            news = "\n".join(filter(None, (*told, news, treasure)))
        turned_up = any(isinstance(event, TurnedUp) for event in outcome.events)
        cards = await render_thread.draw(layout.draw_turned_up, outcome.events) if turned_up else []
        await self.show(news=news or ("" if goes_on else "✅ " + tr("Done.")), cards=cards)

    def _recap(self, entries: Sequence[VenedigEntry], preview: Preview) -> str:
        """What others did, at the first step; after that, the turn so far."""
        view = preview.view
        if preview.events:
            told = story.lines(preview.events, view, self.names)
            heading = tr("**Your turn so far** (Back undoes it)")
            return f"{heading}\n{story.latest(told, _RECAP_LIMIT)}"
        if view.phase.step not in ("laying", "placing") and view.active == self.seat:
            entries = entries[len(entries) - (self.table.revision - self.table.turns_began[-1]) :]
            heading = tr("**Your turn so far**")
        else:
            heading = tr("**Since your last turn**")
        told = story.tell(entries, view, self.names)
        return f"{heading}\n{story.latest(told, _RECAP_LIMIT)}" if told else ""

    async def _draw(
        self, view: View, spec: PictureSpec, entries: list[VenedigEntry]
    ) -> list[Picture]:
        since = self._before(entries)
        return await render_thread.draw(layout.draw, view, spec, self.names.drawn(), since)


@route(ids.TAKE_TURN)
async def take_turn(click: Click) -> None:
    panel = Panel(click, await click.load(VenedigTable))
    panel.require_turn()
    await panel.show()


@route(ids.MY_HAND)
async def my_hand(click: Click) -> None:
    await Panel(click, await click.load(VenedigTable)).show_hand()


@route(ids.CHOOSE)
async def choose(click: Click, token: str, key: str) -> None:
    if (current := await _current(click, token)) is None:
        return
    panel, draft = current
    options = (await panel.step(await panel.turn(draft))).options
    await _follow(panel, draft, next((option for option in options if option.key == key), None))


@route(layout.PICK)
async def pick(click: Click, token: str, menu: str) -> None:
    if (current := await _current(click, token)) is None:
        return
    panel, draft = current
    turn = await panel.turn(draft)
    await _follow(panel, draft, menus.picked(turn, await panel.step(turn), menu, click.all_chosen))


async def _follow(panel: Panel, draft: Draft, option: Option | None) -> None:
    click = panel.click
    if option is None:
        await panel.show(draft)
    elif option.next_draft is not None:
        if option.asks_klaus is not None:
            habits = (await panel.habits()).but(asks_klaus=option.asks_klaus)
            await habits.save(click.services.store, click.user)
        await panel.go(option.next_draft)
    else:
        await panel.do(draft, option.actions, confirm_first=option.confirm_first)


@route(ids.SUGGEST)
async def suggest_move(click: Click, token: str) -> None:
    if (current := await _current(click, token)) is None:
        return
    panel, draft = current
    view = panel.preview(draft).view
    action, _ = await asyncio.to_thread(suggest, view)
    await panel.go(draft.aside("confirm", pending=(action,), suggested=True))


async def _current(click: Click, token: str) -> tuple[Panel, Draft] | None:
    """The panel and its draft, unless the button is stale. Then it shows the present position."""
    if (panel := await reopen(click)) is None:
        return None
    draft = await panel.draft()
    if panel.table.awaited == panel.seat and token == layout.step_token(draft):
        return panel, draft
    await panel.show(draft, news=f"⚠️ {Stale()}")
    return None


async def reopen(click: Click) -> Panel | None:
    """The panel that was tapped, or None after showing that its game or its seat is gone."""
    try:
        return Panel(click, await click.load(VenedigTable))
    except Refusal as refusal:
        await click.show(Screen(plain(str(refusal))))
        return None
