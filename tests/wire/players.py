"""Playing each game over the wire as people would: by waiting for a message, and tapping."""

from bot.games.sanmarco.small_books import is_small
from engine.sanmarco import actions, dealing, rules
from engine.sanmarco.state import Setup
from tests.bot.games.venedig.playing import is_deciding, quiet_choice

# Long enough for a job that a killed process had leased to come back.
PATIENCE = 120


class Venedig:
    """People who always press the leading button."""

    def __init__(self, wire, channel):
        self.wire, self.channel = wire, channel
        self.pressed = []
        self._answered = 0

    async def start(self, host, *guests, computers=0):
        lobby = await self.wire.slash(host, "venedig new", self.channel)
        for guest in guests:
            await self.wire.press(guest, lobby, "Join")
        for _ in range(computers):
            await self.wire.press(host, lobby, "Add computer")
        await self.wire.press(host, lobby, "Start")

    async def call(self):
        """Wait for the message that hands over anew, or for the result."""

        def newest():
            fresh = (m for m in self.wire.messages(self.channel)[::-1] if m.id > self._answered)
            return next((m for m in fresh if {"Take turn", "Rematch"} & set(m.labels)), None)

        return await self.wire.until(newest, PATIENCE)

    async def take_turn(self, who, call):
        self._answered = call.id
        return await self.wire.press(who, call, "Take turn")

    async def lead_on(self, who, panel):
        self.pressed.append(quiet_choice(panel))
        return await self.wire.press(who, panel, self.pressed[-1])

    async def finish_turn(self, who, panel):
        while is_deciding(panel):
            panel = await self.lead_on(who, panel)

    async def play_out(self, who):
        """Make every move of the one person at the table, and return the result."""
        while "Rematch" not in (call := await self.call()).labels:
            await self.finish_turn(who, await self.take_turn(who, call))
        return call


class Night:
    """San Marco. The same deal is played in the engine, to know what the team should see."""

    def __init__(self, wire, channel, case="short", seed="wire"):
        self.wire, self.channel = wire, channel
        self._options = {"case": case, "seed": seed}
        self.case = dealing.deal(case, seed)
        self._state, _ = rules.start(Setup(case=self.case, players=1), 0)
        self._checks = 0

    async def gather(self, host, *guests):
        # With a seed, the command is answered in private.
        await self.wire.slash(host, "sanmarco new", self.channel, **self._options)
        lobby = await self.wire.shown("Practice", self.channel)
        for guest in guests:
            await self.wire.press(guest, lobby, "Join")
        return lobby

    @property
    def thread(self):
        return next(iter(self.wire.threads(self.channel)), None)

    @property
    def messages(self):
        return self.wire.messages(self.thread) if self.thread else []

    @property
    def pictures_due(self):
        """Every public card but the small books, two if it moves, and each solve's control bar."""
        cards = [c for c in rules.view(self._state).cards if not c.private]
        moving = sum(card.presses is not None and bool(card.figure) for card in cards)
        return sum(not is_small(self.case, card) for card in cards) + moving + self._checks

    @property
    def puzzle(self):
        """The next to solve, as the case has it; or None at the end."""
        names = {puzzle.name for puzzle in rules.view(self._state).open_puzzles}
        return next((puzzle for puzzle in self.case.puzzles if puzzle.name in names), None)

    def saying(self, text):
        return [message for message in self.messages if text in message.text]

    async def status(self):
        """Wait for all the cards so far, and for the status below them."""

        def below_the_cards():
            messages = self.messages
            if sum(len(message.alts) for message in messages) < self.pictures_due:
                return None
            last_card = max(m.id for m in messages if m.alts and "Pause" not in m.labels)
            return next((m for m in messages if m.id > last_card and "Pause" in m.labels), None)

        return await self.wire.until(below_the_cards, PATIENCE)

    async def form(self, who):
        asked = await self.wire.press(who, await self.status(), "Answer")
        if len(rules.view(self._state).open_puzzles) == 1:
            return asked
        return await self.wire.press(who, asked, self.puzzle.name)

    async def solve(self, who, form):
        puzzle = self.puzzle
        reply = await self.wire.submit(who, form, {"answer": puzzle.answer})
        assert "right" in reply.text
        number = next(p.id for p in rules.view(self._state).open_puzzles if p.name == puzzle.name)
        answer = actions.Answer(puzzle=number, text=puzzle.answer)
        self._state, _ = rules.apply(self._state, 0, answer, 0)
        self._checks += 1

    async def play_out(self, who):
        while not self._state.over:
            await self.solve(who, await self.form(who))
        return await self.wire.shown("Rematch", self.thread, PATIENCE)
