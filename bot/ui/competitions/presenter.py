"""What the host needs from a competition's screens, and the one message of its standings."""

import logging
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, TypeVar

import discord

from bot.tables.channel_state import Post
from bot.tables.competitions.competition import Competition
from bot.tables.competitions.logic import (
    ALERTS_RECORD,
    STANDINGS_RECORD,
    AlertsSent,
    StandingsShown,
)
from bot.tables.people import preferences
from bot.tables.table import HOUR
from bot.tables.tables import Tables
from bot.ui.click import DISCORD_FAILURES
from bot.ui.posting.channel import TableChannel, is_permanent
from bot.ui.posting.pings import Call
from bot.ui.presenter import Presenter
from bot.ui.screen import Screen
from engine.language import tr

log = logging.getLogger(__name__)

C = TypeVar("C", bound=Competition)


def _distinct(calls: Iterable[Call]) -> Iterable[Call]:
    return dict.fromkeys((tuple(users), text) for users, text in calls)


class CompetitionPresenter(Presenter[C]):
    """With `private_thread`, Start checks that its tables can have private threads."""

    # Whether its pings spare those who are away or in their quiet hours.
    heeds_quiet_hours: ClassVar[bool] = False

    def heading(self, table: C) -> str:
        return f"{tr(self.title)} · {table.name}"

    @abstractmethod
    async def standings(self, tables: Tables, competition: C) -> Screen:
        """The public message of a competition that has started, or has ended."""

    @abstractmethod
    def news(self, competition: C) -> Mapping[str, Call]:
        """What deserves a new message, by a label that names no user, with whom it pings."""

    def alerts(self, competition: C) -> Mapping[str, Call]:
        """Like `news`, but sent as direct messages, since the channel may take none."""
        return {}

    def season_lines(self, competition: C) -> list[str]:
        """For /stats, if the logic's result is a `Season`."""
        raise NotImplementedError

    async def announce(self, channel: TableChannel[C]) -> float | None:
        times = await self._send_alerts(channel), await self._show_standings(channel)
        return min((at for at in times if at is not None), default=None)

    async def _send_alerts(self, channel: TableChannel[C]) -> float | None:
        tables, competition = channel.tables, channel.table
        if not (alerts := self.alerts(competition)):
            return None
        sent = await tables.side_record(competition.id, ALERTS_RECORD, AlertsSent) or AlertsSent()
        unsent = {label: call for label, call in alerts.items() if label not in sent.labels}
        due, again = await self._due(tables, unsent)
        link = f"https://discord.com/channels/{competition.guild}/{competition.channel}"
        for label, (users, text) in due.items():
            for user in users:
                try:
                    direct = await channel.client.create_dm(discord.Object(user))
                    await direct.send(**channel.ping(([user], text)).to_copy(link))
                except DISCORD_FAILURES as error:
                    log.warning("Table %s: an alert was not delivered: %s", competition.id, error)
                    if not is_permanent(error):
                        return tables.now() + HOUR
            sent = sent.but(labels=(*sent.labels, label))
            await tables.set_side_record(competition.id, ALERTS_RECORD, sent)
        return again

    async def _show_standings(self, channel: TableChannel[C]) -> float | None:
        """Edit the standings in place. With news, post them anew and delete the old message."""
        tables, competition = channel.tables, channel.table
        shown = await tables.side_record(competition.id, STANDINGS_RECORD, StandingsShown)
        told = shown.told if shown else ()
        news = {label: call for label, call in self.news(competition).items() if label not in told}
        news, again = await self._due(tables, news) if self.heeds_quiet_hours else (news, None)
        if shown and shown.revision == competition.revision and not news:
            return again
        screen, old = await self.standings(tables, competition), channel.state.latest
        in_place = shown and not news and shown.reposts == competition.reposts
        pinged = shown.pinged if shown and in_place else tuple(news)
        if not (in_place and old and await self._edit(channel, old, screen, pinged)):
            screen = await self.standings(tables, competition) if in_place else screen
            pinged = tuple(news)
            label = f"standings {shown.revision if shown else 0} {len(told)}"
            post = await channel.send(screen, label, channel.ping(*_distinct(news.values())))
            if old and old != post:
                await channel.retire(old)
            await channel.remember(latest=post)
        shown = StandingsShown(
            revision=competition.revision,
            reposts=competition.reposts,
            told=(*told, *news),
            pinged=pinged,
        )
        await tables.set_side_record(competition.id, STANDINGS_RECORD, shown)
        return again

    async def _edit(
        self, channel: TableChannel[C], post: Post, screen: Screen, pinged: tuple[str, ...]
    ) -> bool:
        calls = (call for label, call in self.news(channel.table).items() if label in pinged)
        ping = channel.ping(*_distinct(calls))
        return await channel.edit(post, ping.added_to(screen), ping.users)

    async def _due(
        self, tables: Tables, news: dict[str, Call]
    ) -> tuple[dict[str, Call], float | None]:
        """The news for those who may be pinged now. If nobody may, it waits until someone may."""
        now, due, waits = tables.now(), dict[str, Call](), []
        for label, (users, text) in news.items():
            free = {u: (await preferences.load(tables.store, u)).next_free(now) for u in users}
            awake = tuple(user for user in users if free[user] <= now)
            if awake or not users:
                due[label] = awake, text
            else:
                waits.append(min(free.values()))
        return due, min(waits, default=None)

    def rematch_options(self, table: C) -> dict[str, object]:
        return {}
