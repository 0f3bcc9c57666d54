"""What the shared code needs from a competition's screens, and the one message of its standings."""

import logging
from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import ClassVar, TypeVar

from bot.tables.channel_state import MAIN
from bot.tables.competitions.competition import Competition
from bot.tables.competitions.logic import (
    AlertsSent,
    StandingsShown,
)
from bot.tables.people import preferences
from bot.tables.planned import Planned
from bot.tables.table import HOUR
from bot.tables.tables import Tables
from bot.ui.click import DISCORD_FAILURES, Click
from bot.ui.people import name_of
from bot.ui.posting.channel import TableChannel, is_permanent
from bot.ui.posting.messages import Message, Messages
from bot.ui.posting.pings import Call
from bot.ui.presenter import Presenter
from bot.ui.screen import Screen
from bot.ui.text import names_within
from engine.language import tr, tr_n

log = logging.getLogger(__name__)

C = TypeVar("C", bound=Competition)

# What is left of the sign-up's message for the entrants' names.
_ROOM = 2000


class CompetitionPresenter(Presenter[C]):
    """With `private_thread`, Start checks that its tables can have private threads."""

    is_played = False
    # Whether its pings spare those who are away or in their quiet hours.
    heeds_quiet_hours: ClassVar[bool] = False

    def heading(self, table: C) -> str:
        return f"{tr(self.title)} · {table.name}"

    def roster(self, table: C, *, as_mentions: bool) -> list[str]:
        count = tr_n(
            "**{count} player** has joined. It takes {fewest} to {most}.",
            "**{count} players** have joined. It takes {fewest} to {most}.",
            len(table.seats),
            fewest=table.FEWEST_ENTRANTS,
            most=table.capacity,
        )
        return [count, names_within([seat.name for seat in table.seats], _ROOM)]

    def who_starts(self, table: C) -> str:
        if isinstance(table, Planned) and table.starts_itself:
            return tr(
                "It starts by itself, with those who have joined. An organiser can start sooner."
            )
        if table.organiser is None:
            return tr("Waiting for an organiser to press Start.")
        host = name_of(table, table.host)
        return tr("Waiting for {host}, or another organiser, to press Start.", host=host)

    def options_heading(self, table: C) -> str:
        return self.heading(table)

    def cancel_label(self) -> str:
        return tr("Cancel the sign-up")

    def cancel_question(self, table: C) -> str:
        return tr("Cancel this sign-up for everyone?")

    def cancelled_notice(self) -> str:
        return tr("The sign-up is cancelled.")

    def end_question(self, table: C) -> str:
        if not table.started:
            return super().end_question(table)
        heading = self.heading(table)
        return tr("End **{table}** and all its running games, for everyone?", table=heading)

    async def require_starter(self, click: Click, table: C) -> None:
        await click.check_organiser()
        table.require_startable(click.caller)
        await super().require_starter(click, table)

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

    async def messages(self, channel: TableChannel[C]) -> Messages:
        """The standings. With news, they move to the foot and ping whom it concerns."""
        await self._send_alerts(channel)
        competition, before = channel.table, channel.state.latest
        shown, calls = await channel.announced(StandingsShown()), self.news(competition)
        news = {label: call for label, call in calls.items() if label not in shown.told}
        if self.heeds_quiet_hours:
            news = await _due(channel, news)
        pinged = news or {label: call for label, call in calls.items() if label in shown.pinged}
        yield Message(
            MAIN,
            partial(self.standings, channel.tables, competition),
            version=competition.revision,
            news=f"after {len(shown.told)}" if news else "",
            calls=list(dict.fromkeys((tuple(users), text) for users, text in pinged.values())),
        )
        if news or channel.state.latest != before:
            await channel.save(StandingsShown(told=(*shown.told, *news), pinged=tuple(news)))

    async def _send_alerts(self, channel: TableChannel[C]) -> None:
        competition = channel.table
        if not (alerts := self.alerts(competition)):
            return
        sent = await channel.announced(AlertsSent())
        unsent = {label: call for label, call in alerts.items() if label not in sent.labels}
        link = f"https://discord.com/channels/{competition.guild}/{competition.channel}"
        for label, call in (await _due(channel, unsent)).items():
            for user in call[0]:
                try:
                    await channel.send_direct(user, [call], link)
                except DISCORD_FAILURES as error:
                    log.warning("Table %s: an alert was not delivered: %s", competition.id, error)
                    if not is_permanent(error):
                        channel.announce_again(channel.tables.now() + HOUR)
                        return
            sent = sent.but(labels=(*sent.labels, label))
            await channel.save(sent)


async def _due(channel: TableChannel[C], news: dict[str, Call]) -> dict[str, Call]:
    """The news for those who may be pinged now. If nobody may, it waits until someone may."""
    store, now, due = channel.tables.store, channel.tables.now(), dict[str, Call]()
    for label, (users, text) in news.items():
        free = {user: (await preferences.load(store, user)).next_free(now) for user in users}
        awake = tuple(user for user in users if free[user] <= now)
        if awake or not users:
            due[label] = awake, text
        else:
            channel.announce_again(*free.values())
    return due
