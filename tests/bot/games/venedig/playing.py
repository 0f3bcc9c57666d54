"""Playing Venedig in the simulated server, as people would: by reading messages and tapping."""

import random
import re

from bot.games.venedig.habits import Habits
from bot.games.venedig.table import VenedigTable


class Game:
    def __init__(self, server, table_id, channel=None):
        self.server, self.id, self.channel = server, table_id, channel

    @classmethod
    async def start(cls, server, people=2, computers=0, asks_klaus=False, **options):
        """Unless `asks_klaus`, a draw ends the turn with two players too. None omits an option."""
        options = {"thread": False} | options
        options = {name: value for name, value in options.items() if value is not None}
        host, *guests = server.people[:people]
        if people + computers == 2 and not asks_klaus:
            for person in (host, *guests):
                with server.env.time_context():
                    await Habits(asks_klaus=False).save(server.services.store, person.id)
        lobby = await server.slash(host, "venedig new", **options)
        game = cls(server, lobby.table_id)
        for guest in guests:
            await server.press(guest, lobby, "Join")
        for _ in range(computers):
            await server.press(host, lobby, "Add computer")
        await server.press(host, lobby, "Start")
        if options.get("thread", True) and server.channel.threads:
            game.channel = server.channel.threads[-1]
        return game

    @property
    def message(self):
        """The table's newest message with buttons."""
        with_buttons = (m for m in reversed(self.server.messages(self.channel)) if m.buttons)
        return next(message for message in with_buttons if message.table_id == self.id)

    @property
    def over(self):
        return "Rematch" in self.message.labels

    @property
    def awaited(self):
        """Whoever the table message starts with."""
        named = re.match(r"### (.*?), ", self.message.text)[1]
        return next(one for one in self.server.people if named in (one.mention, one.name))

    async def table(self):
        return await self.server.table(self.id)

    async def seated(self):
        """The members, in turn order."""
        return [self.server.person(seat.person.id) for seat in (await self.table()).seats]

    async def open_panel(self):
        return await self.server.press(self.awaited, self.message, "Take turn")

    async def tap(self, panel, *labels, who=None):
        who = who or self.awaited
        for label in labels:
            panel = await self.server.press(who, panel, label)
        return panel

    async def quiet_turn(self):
        """Lay nothing, drain nothing and draw a card. Anything else is left to the green button."""
        who, panel = self.awaited, await self.open_panel()
        while is_deciding(panel):
            panel = await self.server.press(who, panel, quiet_choice(panel))
        return panel

    async def lively_turn(self, rng):
        """Lay most cards, drain much, and now and then press anything at all."""
        who, panel = self.awaited, await self.open_panel()
        while is_deciding(panel):
            assert len(panel.leading) <= 1
            panel = await self.server.press(who, panel, _choose(panel, rng))

    async def play_out(self, seed=0):
        """Play to the result, and return the first board that was posted in each turn."""
        rng, boards = random.Random(seed), {}
        while not self.over:
            turn = int(re.search(r"table · turn (\d+)", self.message.text)[1])
            boards.setdefault(turn, *self.message.files.values())
            await self.lively_turn(rng)
        return boards

    async def arrange(self, edit):
        """Commit `edit(state)` as the position, and have it announced."""

        def arranged(table, now):
            return table.but(
                state=edit(table.position),
                moved=table.revision + 1,
                hand_overs=table.hand_overs + 1,
            )

        services = self.server.services
        with self.server.env.time_context():
            revision = (await self.table()).revision
            await services.tables.change(self.id, VenedigTable, f"arranged {revision}", arranged)
        await self.server.skip(20)


def quiet_choice(panel):
    quiet = ("Lay nothing", "Drain nothing", "Drain no more", "Draw from deck", "Finish")
    return next((label for label in quiet if label in panel.labels), None) or panel.leading[0]


def is_deciding(panel):
    return any(button["custom_id"].startswith("choose:") for button in panel.buttons)


def _choose(panel, rng):
    def keyed(word):
        return [b["label"] for b in panel.buttons if b["custom_id"].split(":")[-1].startswith(word)]

    if rng.random() < 0.06:
        return rng.choice([label for label in panel.labels if label != "Legend"])
    if "Lay cards" in panel.text and keyed("tick") and len(keyed("untick")) < 2:
        return rng.choice(keyed("tick"))
    if "Drain the swamp" in panel.text and " and " not in panel.leading[0]:
        # Neighbouring labels make room for the larger buildings.
        return (keyed("tick") or [rng.choice(keyed("island") or panel.leading)])[0]
    return (keyed("swap") + keyed("put") + panel.leading)[0]
