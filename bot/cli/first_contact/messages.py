"""Sending, editing and deleting each shape of message that the bot uses, and two threads."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.cli.diagnostics import Verdict
from bot.cli.first_contact.report import Report, WrongAnswer, describe
from bot.cli.first_contact.samples import NOTICE, Samples, controls, showing
from bot.network.failures import FAILURES
from bot.ui.attachments import pictures_of
from bot.ui.screen import Screen

Place = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread

_THREAD_NAME = "Gondolier check"
_IN_THREADS = "Send Messages in Threads"


class MessageCheck:
    def __init__(self, report: Report, place: Place, samples: Samples) -> None:
        self._report = report
        self._place = place
        self._samples = samples
        self._messages: dict[int, discord.Message] = {}
        self._threads: list[discord.Thread] = []
        self._to_send = _IN_THREADS if isinstance(place, discord.Thread) else "Send Messages"
        if isinstance(place, discord.VoiceChannel | discord.StageChannel):
            self._to_send = f"Connect, {self._to_send}"

    async def run(self) -> None:
        await self._ping()
        await self._layouts()
        if isinstance(self._place, discord.TextChannel):
            await self._thread(self._place, "public", discord.ChannelType.public_thread)
            await self._thread(self._place, "private", discord.ChannelType.private_thread)
        else:
            self._report.say(Verdict.NOTE, "Threads: not tried, as this place can hold none.")

    async def clean_up(self) -> None:
        left, sent = [], len(self._messages)
        for message in self._messages.values():
            try:
                with suppress(discord.NotFound):
                    await message.delete()
            except FAILURES as error:
                left.append(describe(error))
        if left:
            causes = "\n".join(dict.fromkeys(left))
            text = f"Deleting: {len(left)} of {sent} messages are left. Delete them by hand."
            self._report.say(Verdict.FAULT, f"{text}\n{causes}")
        elif sent:
            self._report.say(Verdict.OK, f"Deleting the messages ({sent}).")
        for thread in self._threads:
            await self._remove(thread)

    async def _ping(self) -> None:
        """A ping begins as plain text, and is then edited as the table's message is."""
        step, board, card = self._report.step, self._samples.board, self._samples.card
        # A nonce of its own, or a second check within minutes would get this one's message.
        send = partial(self._send, self._place, content=NOTICE, nonce=secrets.token_hex(12))
        first = await step("A plain message with a nonce", send, needs=self._to_send)

        async def repeat(first: discord.Message) -> None:
            if (await send()).id != first.id:
                raise WrongAnswer("Discord posted it twice, so a retry would repeat a message.")

        await self._follow("The same nonce again posts nothing new", repeat, first)
        pictured = await self._follow(
            "That message, edited into Components V2 with a picture",
            partial(_edit, screen=showing(board), pictures=1),
            first,
        )
        await self._follow(
            "An edit that keeps the picture without uploading it",
            partial(_keep, screen=showing(board).text("The picture was kept.")),
            pictured,
            fallback="The bot then uploads the picture again, which is only slower.",
        )
        replace = partial(_edit, screen=showing(card), pictures=1)
        await self._follow("An edit that replaces the picture", replace, pictured)
        drop = partial(_edit, screen=showing(), pictures=0)
        await self._follow("An edit that drops the picture", drop, pictured)

    async def _layouts(self) -> None:
        samples = self._samples
        await self._report.step(
            "Components V2: a container, a section, buttons and menus",
            partial(self._show, self._place, controls()),
            needs=self._to_send,
        )
        for name, screen, size in (
            ("A board as WebP", showing(samples.board), len(samples.board.data)),
            ("A card as JPEG", showing(samples.card), len(samples.card.data)),
            ("A replay as GIF", showing(samples.film), len(samples.film.data)),
            ("A file", showing().file("venedig.json", samples.record), len(samples.record)),
        ):
            await self._report.step(
                f"{name}, {size / 1000:.0f} KB",
                partial(self._show, self._place, screen),
                needs=f"{self._to_send} and Attach Files",
            )

    async def _thread(
        self, channel: discord.TextChannel, word: str, kind: discord.ChannelType
    ) -> None:
        if channel.is_news():
            if kind is discord.ChannelType.private_thread:
                text = "A private thread: not tried, as an announcement channel can hold none."
                self._report.say(Verdict.NOTE, text)
                return
            kind = discord.ChannelType.news_thread

        async def create() -> discord.Thread:
            thread = await channel.create_thread(
                name=_THREAD_NAME, type=kind, auto_archive_duration=10080
            )
            self._threads.append(thread)
            return thread

        step, name = self._report.step, f"A message in the {word} thread"
        if thread := await step(f"A {word} thread", create, needs=f"Create {word.title()} Threads"):
            await step(name, partial(self._show, thread, showing()), needs=_IN_THREADS)
        else:
            self._report.skip(name)

    async def _remove(self, thread: discord.Thread) -> None:
        name = f"the {'private' if thread.is_private() else 'public'} thread"
        if not thread.is_private() and isinstance(self._place, discord.TextChannel):
            with suppress(*FAILURES):  # Discord's notice of a new thread has the thread's id
                await self._place.get_partial_message(thread.id).delete()
        try:
            await thread.delete()
        except FAILURES as error:
            cause = describe(error)
            if isinstance(error, discord.Forbidden):
                cause = "Deleting it takes Manage Threads, which the bot does not need."
            state = "open"
            with suppress(*FAILURES):
                await thread.edit(archived=True)
                state = "archived"
            self._report.say(Verdict.NOTE, f"Left: {name} “{_THREAD_NAME}”, {state}.\n{cause}")
        else:
            self._report.say(Verdict.OK, f"Deleting {name}.")

    async def _follow(
        self,
        name: str,
        work: Callable[[discord.Message], Awaitable[discord.Message | None]],
        message: discord.Message | None,
        fallback: str = "",
    ) -> discord.Message | None:
        """A step on the message of an earlier one."""
        if message is None:
            self._report.skip(name)
            return None
        return await self._report.step(
            name, partial(work, message), needs="Attach Files", fallback=fallback
        )

    async def _show(self, place: Place, screen: Screen) -> discord.Message:
        return await self._send(place, **screen.to_send())

    async def _send(self, place: Place, **arguments: Any) -> discord.Message:
        message = await place.send(**arguments)
        self._messages[message.id] = message
        return message


async def _edit(message: discord.Message, screen: Screen, pictures: int) -> discord.Message:
    edited = await message.edit(content=None, **screen.to_edit())
    shown = pictures_of(edited)
    if edited.content or not edited.flags.components_v2:
        raise WrongAnswer("Discord left it a plain message.")
    if len(shown) != pictures:
        raise WrongAnswer(f"Pictures with an attachment id: {len(shown)}, and not {pictures}.")
    if pictures and not screen.shows_any(shown):
        raise WrongAnswer("The picture in Discord's answer has another file name.")
    if any(file.id not in shown.values() for file in edited.attachments):
        raise WrongAnswer("The old picture is still attached.")
    return edited


async def _keep(message: discord.Message, screen: Screen) -> None:
    held = pictures_of(message)
    if pictures_of(await message.edit(**screen.to_edit(held))) != held:
        raise WrongAnswer("Discord took the edit, but the picture is gone.")
