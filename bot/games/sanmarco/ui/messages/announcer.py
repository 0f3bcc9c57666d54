"""Keeping a night's channel up to date: the log's bulletins, the clue requests, then the status.

Progress is saved after every message, and a message's label comes from its place in the log. So a
run that is interrupted loses no card, and if it sends a message twice, Discord drops the copy.
"""

from functools import cached_property

from bot.games.sanmarco.progress import NightProgress, PostedMachine, PostedProposal, PostedRequest
from bot.games.sanmarco.table import SanMarcoEntry, SanMarcoTable
from bot.games.sanmarco.ui.cards import machines
from bot.games.sanmarco.ui.messages import result, status
from bot.games.sanmarco.ui.messages.bulletins import BulletinWriter
from bot.games.sanmarco.ui.messages.clock_announcer import ClockAnnouncer
from bot.games.sanmarco.ui.solving import clues
from bot.games.sanmarco.ui.team import give_up
from bot.tables.channel_state import Post
from bot.ui.screen import Screen
from engine.sanmarco.events import Joined, Left
from engine.sanmarco.outcome import Outcome
from engine.sanmarco.view import View


class Announcer(ClockAnnouncer[SanMarcoTable, NightProgress]):
    progress_type = NightProgress

    @cached_property
    def _view(self) -> View:
        return self._table.view

    @property
    def at_opening(self) -> bool:
        """Whether the opening cards have yet to be announced."""
        return self._progress.revision < max(self._table.began, self._table.cards_came)

    def _status(self, now: float) -> Screen:
        return status.screen(self._table, now)

    async def _result(self, outcome: Outcome) -> Screen:
        return await result.screen(self._table, outcome)

    async def _post_news(self) -> None:
        await self._post_log()
        await self._match_machines()
        await self._match_proposals()
        await self._match_requests()

    async def _post_log(self) -> None:
        channel, table = self._channel, self._table
        writer = BulletinWriter(channel.tables.store, table)
        for entry in await channel.tables.log(table, SanMarcoEntry, self._progress.revision):
            revision = self._progress.revision + 1
            for bulletin in writer.bulletins(entry)[self._progress.bulletins :]:
                label = f"bulletin {revision} {self._progress.bulletins}"
                ping = channel.ping(bulletin.call)
                post = await channel.send(await self._signed(await bulletin.draw()), label, ping)
                if bulletin.proposer is not None:
                    self._note_proposal(bulletin.proposer, post)
                if card := bulletin.machine:
                    posted = PostedMachine(card=card.id, presses=card.presses, post=post)
                    self._progress = self._progress.but(machines=(*self._progress.machines, posted))
                buried = self._progress.buried or bulletin.buries_status
                await self._save(bulletins=self._progress.bulletins + 1, buried=buried)
            # After the messages, as nobody can be added to an archived thread until one reopens it.
            await self._update_thread_members(entry)
            await self._save(revision=revision, bulletins=0)

    def _note_proposal(self, seat: int, post: Post) -> None:
        """It is saved together with the count of bulletins."""
        older = (p.but(says=None) if p.seat == seat else p for p in self._progress.proposals)
        new = PostedProposal(seat=seat, says=give_up.standing(self._table, seat), post=post)
        self._progress = self._progress.but(proposals=(*older, new))

    async def _match_machines(self) -> None:
        """Keep each card with buttons at its present face, and take its buttons at the end."""
        channel, table = self._channel, self._table
        for posted in self._progress.machines:
            card = self._view.cards[posted.card]
            if card.presses == posted.presses and table.is_open:
                continue
            screen = await self._signed(await machines.screen(channel.tables.store, table, card))
            post, gone = posted.post, self._progress.outdated
            if not await channel.edit(post, screen) and table.is_open:
                gone = (*gone, post)
                post = await channel.send(screen, f"machine {card.id} {card.presses}")
            kept = [other for other in self._progress.machines if other != posted]
            if table.is_open:
                kept.append(posted.but(presses=card.presses, post=post))
            await self._save(machines=tuple(kept), outdated=gone)

    async def _match_proposals(self) -> None:
        """Keep each notice of a wish to give up true, and take its buttons once it has passed."""
        table = self._table
        for posted in self._progress.proposals:
            says = posted.says and give_up.standing(table, posted.seat)
            if says and says == posted.says:
                continue
            screen = await self._signed(give_up.notice(table, posted.seat, says))
            edited = await self._channel.edit(posted.post, screen, [table.host] if says else [])
            kept = [other for other in self._progress.proposals if other != posted]
            if edited and says:
                kept.append(posted.but(says=says))
            gone = () if edited else (posted.post,)
            await self._save(proposals=tuple(kept), outdated=(*self._progress.outdated, *gone))

    async def _update_thread_members(self, entry: SanMarcoEntry) -> None:
        """Add latecomers to the table's thread, and take those who have left out of it."""
        table = self._table
        moved = (table.seats[e.seat].person for e in entry.events if isinstance(e, Joined | Left))
        users = [person.id for person in moved if person]
        await self._channel.admit([user for user in users if user in table.players])
        await self._channel.dismiss(user for user in users if user not in table.players)

    async def _match_requests(self) -> None:
        """Keep one current message for each open clue request, and none for a settled one."""
        for asking in self._progress.asking:
            puzzle = self._view.puzzles[asking.puzzle]
            if puzzle.request == asking.request:
                continue
            others = tuple(other for other in self._progress.asking if other != asking)
            # A pause or an outage moves the moment at which a request passes.
            moved = puzzle.request and asking.request.but(passes_at=puzzle.request.passes_at)
            if (
                moved
                and moved == puzzle.request
                and await self._channel.edit(
                    asking.post,
                    await self._signed(clues.request(self._table, puzzle, moved, pings=True)),
                    [clues.teammate_to_ask(self._table, moved)],
                )
            ):
                await self._save(asking=(*others, asking.but(request=moved)))
            else:
                await self._save(asking=others, outdated=(*self._progress.outdated, asking.post))
        posted = {asking.puzzle for asking in self._progress.asking}
        for puzzle in self._view.puzzles:
            if (request := puzzle.request) and puzzle.id not in posted:
                post = await self._channel.send(
                    await self._signed(clues.request(self._table, puzzle, request, pings=True)),
                    f"request {self._progress.serial} {puzzle.id} {request.number} {request.seat}",
                    self._channel.ping(clues.call(self._table, request)),
                )
                asking = PostedRequest(puzzle=puzzle.id, request=request, post=post)
                await self._save(
                    asking=(*self._progress.asking, asking), serial=self._progress.serial + 1
                )
