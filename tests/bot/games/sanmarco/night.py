"""A night played through SimCord, by commands and buttons. Only the answers are peeked at."""

from itertools import combinations


class Night:
    def __init__(self, server, table_id, team, channel):
        self.server, self.id, self.team, self.channel = server, table_id, team, channel
        self.host = team[0]

    @classmethod
    async def lobby(cls, server, players=1, channel=None, **options):
        """An option of None is left out of the command."""
        team = server.people[:players] if isinstance(players, int) else players
        options = {"case": "short", "seed": "test", "thread": False} | options
        given = {option: value for option, value in options.items() if value is not None}
        lobby = await server.slash(team[0], "sanmarco new", channel, **given)
        if lobby.private:  # so that nobody can read the seed off the command
            lobby = server.latest("Start", channel)
        for person in team[1:]:
            await server.press(person, lobby, "Join")
        night = cls(server, lobby.table_id, team, channel or server.channel)
        night.lobby_message = lobby
        return night

    @classmethod
    async def begin(cls, server, players=1, channel=None, **options):
        night = await cls.lobby(server, players, channel, **options)
        await night.start()
        return night

    async def start(self):
        threads = len(self.channel.threads)
        await self.server.press(self.host, self.lobby_message, "Start")
        if len(self.channel.threads) > threads:
            self.channel = self.channel.threads[-1]

    async def start_openly(self):
        question = await self.server.press(self.host, self.lobby_message, "Start")
        await self.server.press(self.host, question, "Play here, in the open")

    # Behind the scenes

    async def table(self):
        return await self.server.table(self.id)

    async def state(self):
        return (await self.table()).state

    async def open_puzzles(self):
        """As the case has them, answers included, and the final one last."""
        state = await self.state()
        found = [state.puzzle(n) for n in range(len(state.opened)) if not state.is_solved(n)]
        return sorted(found, key=state.case.puzzles.index)

    async def first(self):
        return (await self.open_puzzles())[0]

    async def bookless_guesses(self):
        """Three-letter guesses that are no book's initials."""
        case = (await self.state()).case
        guesses = map("".join, combinations("QXZJKVW", 3))
        return (guess for guess in guesses if case.find_book(guess) is None)

    # On screen

    @property
    def messages(self):
        return self.server.messages(self.channel)

    @property
    def statuses(self):
        return [m for m in self.messages if "More" in m.labels and m.table_id == self.id]

    @property
    def status(self):
        (only,) = self.statuses
        return only

    @property
    def request(self):
        return self.server.latest("Agree", self.channel)

    @property
    def result(self):
        return self.server.latest("Rematch", self.channel)

    def saying(self, text):
        return [message for message in self.messages if text in message.text]

    # Moves

    async def press(self, who, *labels):
        """Follow these buttons from the status message, and return the last answer."""
        message = self.status
        for label in labels:
            message = await self.server.press(who, message, label)
        return message

    async def form(self, who, puzzle):
        asked = await self.press(who, "Answer")
        if len(await self.open_puzzles()) == 1:
            return asked
        return await self.server.press(who, asked, puzzle.name)

    async def answer(self, who, puzzle, text=None):
        form = await self.form(who, puzzle)
        return await self.server.submit(who, form, {"answer": text or puzzle.answer})

    async def type_answer(self, who, puzzle, text=None, **options):
        options |= {"puzzle": puzzle.name, "answer": text or puzzle.answer}
        return await self.server.slash(who, "sanmarco answer", self.channel, **options)

    async def offer(self, who, puzzle):
        return await self.server.slash(who, "sanmarco clue", self.channel, puzzle=puzzle.name)

    async def ask_clue(self, who, puzzle):
        offer = await self.offer(who, puzzle)
        return await self.server.press(who, offer, offer.leading[0])

    async def solve(self, *, leaving=0):
        """Take turns to solve all the puzzles, or all but the last few."""
        state = await self.state()
        for turn, puzzle in enumerate(state.case.puzzles[: len(state.case.puzzles) - leaving]):
            if puzzle in await self.open_puzzles():
                await self.answer(self.team[turn % len(self.team)], puzzle)
