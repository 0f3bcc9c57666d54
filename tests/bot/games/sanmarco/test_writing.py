import json
from io import BytesIO
from random import Random

import pytest
from discord import Permissions
from PIL import Image

from bot.games.sanmarco import drafts, imported_cases
from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.reading import read_upload
from bot.games.sanmarco.casefile.sandbox import read_sandboxed
from bot.store.uploads import members_shelf
from bot.tables.people import export, forgetting
from tests.bot.games.sanmarco.casefile.making import encoded, picture, read
from tests.bot.games.sanmarco.casefile.test_photos import HEIC
from tests.bot.games.sanmarco.night import Night

pytestmark = pytest.mark.usefixtures("sketches")


@pytest.fixture(autouse=True)
def _checks_in_a_thread(monkeypatch):
    monkeypatch.setattr(imported_cases, "read_sandboxed", read_upload)


class Author:
    """Keeps the editor's latest screen."""

    def __init__(self, server, who):
        self.server, self.who = server, who

    async def begin(self, title="Surprise Party", **fields):
        form = await self.server.slash(self.who, "sanmarco write")
        if hasattr(form, "labels"):
            form = await self.server.press(self.who, form, "Write a case")
        fields = {"title": title, "text": "Come in.", "minutes": "20"} | fields
        self.screen = await self.server.submit(self.who, form, fields)
        return self

    async def press(self, *labels):
        for label in labels:
            self.screen = await self.server.press(self.who, self.screen, label)
        return self.screen

    async def pick(self, prompt, choice):
        self.screen = await self.server.pick(self.who, self.screen, prompt, choice)
        return self.screen

    async def fill(self, label, **fields):
        form = await self.server.press(self.who, self.screen, label)
        self.screen = await self.server.submit(self.who, form, fields)
        return self.screen

    async def ask(self, answer, photo=None, **fields):
        fields = {"text": "What is this?", "answer": answer} | fields
        attached = {"picture": ("IMG 1.heic", photo)} if photo else {}
        return await self.fill("Add a question", **fields, **attached)

    async def draft(self):
        mine = drafts.Drafts(self.server.services.store, self.server.guild.id, self.who.id)
        return await mine.get(next(iter(await mine.sizes())))

    async def answers(self):
        return [question.answer for question in (await self.draft()).quiz.questions]

    async def rehearse(self):
        await self.press("Try it")
        return self._night((await self.draft()).rehearsal, [self.who])

    async def invite(self, *guests):
        await self.fill("Invite guests", guests=list(guests))
        night = self._night((await self.draft()).night, guests)
        for guest in guests:
            await self.server.press(guest, self.server.latest("Ready", night.channel), "Ready")
        return night

    def _night(self, table_id, team):
        return Night(self.server, table_id, team, self.server.channel.threads[-1])


@pytest.fixture
async def ana(server):
    return await Author(server, server.ana).begin()


def organiser(server):
    role = server.guild.create_role("Staff", permissions=Permissions(manage_guild=True))
    return server.member("Ida", roles=[role])


def everything_in(server, channel):
    shown = [m for m in server.messages(channel) if not m.private]
    return " ".join(f"{m.text} {m.labels} {m.alts} {m.files}" for m in shown)


def noise(seed):
    return encoded(Image.frombytes("RGB", (200, 200), Random(seed).randbytes(120_000)))


async def test_a_room_is_written_tried_and_run_for_guests(server, ana, monkeypatch):
    with monkeypatch.context() as real:
        real.setattr(imported_cases, "read_sandboxed", read_sandboxed)
        assert "Saved" in (await ana.ask("Lisbon\nLisboa", HEIC, clues="Hills.\nTrams.")).text
    await ana.pick("Add a ready-made", "The Walkway")
    await ana.ask("1987", picture())
    assert "short" in (await ana.pick("Add a ready-made", "The Lace Pillow")).text
    await ana.ask("New York", picture("red"))

    rehearsal = await ana.rehearse()
    for puzzle in (await rehearsal.state()).case.puzzles:
        form = await rehearsal.press(ana.who, "Answer")
        await server.submit(ana.who, form, {"answer": puzzle.answer})
    ana.screen = server.latest("Back to the editor", rehearsal.channel)
    assert "Total" in ana.screen.text
    await ana.press("Back to the editor")
    night = await ana.invite(server.ben, server.cat)
    await night.answer(server.ben, await night.first(), "London")
    assert "your guests" in (await night.press(ana.who, "Pause")).text
    ana.screen = await night.press(ana.who, "Game master")
    assert "LONDON" in ana.screen.text
    await ana.fill("Send a free hint", hint="Think west.")
    await night.answer(server.cat, await night.first(), "lisboa")
    await night.solve(leaving=3)
    for wrong in ("1111", "2222", "3333", "4444"):
        await night.type_answer(server.ben, await night.first(), wrong)
    await night.solve()

    assert night.saying("Think west.")
    assert night.saying("Out of time")
    said = " ".join(message.text for message in night.messages).lower()
    assert not [w for w in ("watchman", "manuscript", "control bar", "book", "venice") if w in said]
    assert not everything_in(server, server.channel).count("Surprise")
    assert "private" not in (await server.slash(server.ben, "stats")).text


async def test_questions_are_changed_moved_and_deleted_and_outlast_a_restart(server, ana):
    await ana.ask("one", picture())
    change_first = ana.screen.button("Change")["custom_id"]
    await ana.ask("two")
    await ana.press("Earlier")
    await server.restart()
    ana.screen = await server.slash(server.ana, "sanmarco write")
    await ana.press("Continue")
    await ana.fill("Endings", triumph="Cake!")
    (form,) = await server.at_once((server.ana, ana.screen, change_first))
    ana.screen = await server.submit(server.ana, form, {"text": "Well?", "answer": "uno"})
    assert await ana.answers() == ["two", "uno"]
    assert (await ana.draft()).quiz.questions[1].image
    await ana.fill("Picture", old=["remove"])
    assert not (await ana.draft()).quiz.questions[1].image
    await ana.press("Delete")
    assert await ana.answers() == ["two", "uno"]
    await ana.press("Delete")
    assert await ana.answers() == ["two"]
    assert (await ana.draft()).quiz.endings.triumph == "Cake!"


async def test_what_is_typed_is_kept_and_its_fault_is_told(server, ana):
    screen = await ana.ask("???", b"not a picture", text="A long question")
    assert "not the picture" in screen.text
    assert "cannot type" in screen.text
    assert "Mend this first" in (await server.press(server.ana, screen, "Try it")).text
    assert (await ana.draft()).quiz.questions[0].text == "A long question"
    await ana.press("Whole case")
    assert "stays 20" in (await ana.fill("Story and time", title="A", minutes="soon")).text


async def test_no_guest_sees_a_draft_an_answer_or_an_unturned_card(server, ana):
    ben, ida, buttons = server.ben, organiser(server), set()

    def note(screen):
        buttons.update(button["custom_id"] for button in screen.buttons)

    note(await ana.ask("Lisbon"))
    note(await ana.ask("Zanzibar", picture(), text="Unturned", name="Hidden", clues="Cloves"))
    note(await ana.press("Whole case"))
    note(await ana.press("More"))
    await ana.press("Back")
    night = await ana.invite(ben, ida)
    note(ana.screen)
    buttons.add(night.status.button("Game master")["custom_id"])
    secrets = ("Lisbon", "Zanzibar", "Unturned", "Hidden", "Cloves")

    async def pry(*also):
        seen = [everything_in(server, night.channel), everything_in(server, server.channel)]
        for guest in (ben, ida):
            own = await server.slash(guest, "sanmarco cases")
            seen += [own.text, (await server.slash(guest, "games")).text]
            seen += await server.complete(guest, "sanmarco new", "case")
            seen += await server.complete(guest, "sanmarco answer", "puzzle")
            for custom_id in (*sorted(buttons), *also):
                await server.skip(1)
                own = await server.slash(guest, "sanmarco cases")
                (reply,) = await server.at_once((guest, own, custom_id))
                seen.append(f"{reply.text} {reply.alts} {reply.files}")
        assert not [word for word in secrets if word.lower() in " ".join(seen).lower()]

    await pry(f"solutions:{night.id}:0", "server drafts::0")
    (refused,) = await server.at_once((server.cat, night.status, f"join late:{night.id}"))
    assert "invited" in refused.text
    assert "no case" in (await server.slash(ida, "sanmarco new", case="Surprise Party")).text
    await ana.press("End the night", "End it")
    buttons.clear()
    await pry(*(f"{route}:{night.id}" for route in ("rematch", "next case", "cards")))
    await pry(f"solutions:{night.id}:0", f"solutions:{night.id}:2")


async def test_an_authors_text_stays_text(server):
    loud = "@everyone **x** [a](https://b.c)"
    author = await Author(server, server.ana).begin(loud, text=loud)
    texts = [author.screen.text, (await author.ask(loud, text=loud, name=loud, clues=loud)).text]
    await author.press("Whole case")
    texts.append((await author.fill("Endings", triumph=loud)).text)
    night = await author.invite(server.ben)
    texts.append((await author.fill("Send a free hint", hint=loud)).text)
    await night.type_answer(server.ben, await night.first())
    texts += [message.text for message in night.messages]
    assert not [t for t in texts if "@everyone" in t or "**x**" in t or "https://" in t]


async def test_a_download_is_imported_edited_and_offered(server, ana):
    await ana.ask("Lisbon", picture(kind="JPEG"), clues="Hills.")
    await ana.pick("Add a ready-made", "Before the Council")
    (data,) = (await ana.press("Whole case", "More", "Download")).files.values()
    assert read(data).quiz == (await ana.draft()).quiz

    ben, ida = Author(server, server.ben), Author(server, organiser(server))
    ben.screen = await server.slash(ben.who, "sanmarco import", file=("case.zip", data))
    assert (await ben.draft()).quiz == (await ana.draft()).quiz
    assert "Offer to all" not in (await ben.press("More")).labels
    assert "none yet" in (await server.slash(ben.who, "sanmarco cases")).text

    await server.slash(ida.who, "sanmarco import", file=("case.zip", data))
    ida.screen = await server.slash(ida.who, "sanmarco cases")
    await ida.pick("Edit a copy", "Surprise Party")
    await ida.ask("Porto")
    assert "3 puzzles" in (await ida.press("Whole case", "More", "Offer to all")).text
    assert "Venice" not in (await server.slash(ben.who, "sanmarco new", case="imported")).text


async def test_limits_refuse_and_keep_the_draft(server, ana, monkeypatch):
    monkeypatch.setattr(limits, "STORED", 200_000)
    monkeypatch.setattr(limits, "SERVER_SHARES", 1000)
    await ana.ask("one", noise(1))
    assert "Your drafts here" in (await ana.ask("two", noise(2))).text
    assert await ana.answers() == ["one", "two"]
    await (await Author(server, server.ben).begin()).ask("three", noise(3))
    cat = await Author(server, server.cat).begin()
    assert "This server’s cases" in (await cat.ask("four", noise(4))).text
    for _ in range(limits.DRAFTS_A_PERSON - 1):
        await cat.begin()
    cat.screen = await server.slash(cat.who, "sanmarco write")
    assert "5 drafts" in (await cat.press("Write a case")).text


async def test_a_server_limits_who_writes_and_an_organiser_removes_a_draft(server, ana):
    await ana.ask("one", picture())
    ida, role = Author(server, organiser(server)), server.guild.create_role("Writers")
    await server.pick(ida.who, await server.slash(ida.who, "setup"), "Limit writing", role)
    assert "/setup" in (await server.slash(server.ben, "sanmarco write")).text
    await Author(server, server.member("Wil", roles=[role])).begin()
    ida.screen = await server.slash(ida.who, "sanmarco cases")
    assert "Surprise" not in (await ida.press("Members’ drafts")).text
    assert "1 of 100" in (await ida.press("Remove", "Delete")).text


async def test_a_night_keeps_its_pictures_and_forgetting_takes_the_rest(server, ana, shared_redis):
    store, tables = server.services.store, server.services.tables
    await ana.ask("one", picture())
    image = (await ana.draft()).quiz.questions[0].image
    night = await ana.invite(server.ben)
    with server.env.time_context():
        assert "Surprise" in json.dumps(json.loads(await export.about(tables, server.ana.id)))
        await forgetting.forget(tables, server.ana.id)
    assert Image.open(BytesIO(await store.uploads.blob(image)))
    assert not await store.uploads.sizes(members_shelf(server.guild.id))
    await night.solve()
    await server.skip(2 * imported_cases.RETENTION)
    assert not shared_redis.client.keys("*{cases}*")


async def test_an_invitation_ends_the_rehearsal_and_later_changes_are_said_to_wait(server):
    author = await Author(server, server.ana).begin()
    await author.ask("custard tart")
    await author.ask("Lisbon")
    rehearsal = await author.rehearse()
    await author.press("Back to the editor")
    night = await author.invite(server.ben)
    assert not (await rehearsal.table()).is_open
    assert [one.name for one in server.channel.threads] == [
        "Rehearsal: Surprise Party",
        "Surprise Party · Rialto table",
    ]
    await night.type_answer(server.ben, await night.first(), "custard tart")
    assert night.saying("**CUSTARD TART**")
    assert "as it was when you invited them" in (await author.press("Back to the editor")).text
