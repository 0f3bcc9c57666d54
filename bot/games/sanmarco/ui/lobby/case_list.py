"""Importing a case, and listing a server's cases. Replies are private: a fault may spoil a case."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle

from bot.games.sanmarco import history, imported_cases
from bot.games.sanmarco.casefile import limits, zips
from bot.games.sanmarco.casefile.counts import summary
from bot.games.sanmarco.casefile.flaws import BadCase, Flaw
from bot.games.sanmarco.casefile.reading import Checked
from bot.games.sanmarco.drafts import CaseDraft
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.lobby import reserving
from bot.games.sanmarco.ui.writing import authors, links, screens
from bot.tables.table import Refusal, Table
from bot.ui import lobby
from bot.ui.click import DISCORD_FAILURES, Click
from bot.ui.pager import Pager
from bot.ui.routes import custom_id, route
from bot.ui.screen import Screen, button
from bot.ui.text import pages, plain, when
from engine.language import tr, tr_n

_PER_PAGE = 8
_REPORT = 2400


async def import_case(click: Click, file: discord.Attachment) -> None:
    """An organiser's goes to the server. Another member's becomes their draft, if it can."""
    organises = await click.check_organiser()
    if not organises:
        await (await authors.writing(click)).require_room()
    click.promise_answer()
    try:
        checked = await _read(click, file)
    except BadCase as bad:
        screen = Screen(colour=words.WRONG).text(
            "### ❌ " + tr_n("{count} fault to mend", "{count} faults to mend", len(bad.flaws)),
            tr("Nothing was stored. Import the case again when you are ready."),
        )
        await click.tell(_add_report(screen.rule(), bad.flaws))
        return
    if checked.quiz and not organises:
        draft = CaseDraft.of(authors.new_id(click), checked.quiz)
        await authors.mine(click).add(draft, checked.pictures)
        await screens.show_case(click, draft, tr("Imported as your own draft. Only you see it."))
    else:
        await shelve(click, checked)


async def shelve(click: Click, checked: Checked) -> None:
    await require_importer(click)
    room = click.client.settings.cases_mib
    replaced = await imported_cases.put(
        click.services.store, click.guild, checked, click.services.now(), room
    )
    await history.record_import(click.services.store, click.guild, click.user, checked.case.title)
    await _update_lobbies(click, checked.case.title, checked.case.minutes)
    title = words.title(checked.case.title)
    if replaced:
        heading = tr("Replaced: {title}", title=title)
        effect = tr("Nights that are under way keep the earlier version.")
    else:
        heading = tr("Imported: {title}", title=title)
        effect = tr("Anyone here can now choose it in `/sanmarco new`.")
    screen = Screen(colour=words.RIGHT).text(
        f"### ✅ {heading}", f"{summary(checked.counts)}.", effect
    )
    if checked.advice:
        _add_report(screen.rule().text(tr("**Worth a look**")), checked.advice)
    await click.tell(
        screen.buttons(
            button(
                tr("Open a lobby"),
                play("", imported_cases.key_of(checked.case.title)),
                ButtonStyle.primary,
            ),
            button(tr("All cases"), page("", 0)),
        )
    )


async def _update_lobbies(click: Click, title: str, minutes: int | None) -> None:
    """Have lobbies and sign-ups state the present limit of a case just stored or removed."""
    key = imported_cases.key_of(title)

    def restated(table: Table, _: float = 0) -> Table:
        if not isinstance(table, SanMarcoTable | Event):
            return table
        waits = table.is_open and not table.started and imported_cases.key_of(table.case) == key
        return table.but(minutes=minutes) if waits and table.minutes != minutes else table

    nights = await click.services.directory.all_open(click.guild, SanMarcoTable)
    for table in (*nights, *await click.services.directory.all_open(click.guild, Event)):
        if restated(table) is not table:
            await click.services.tables.change(table.id, Table, click.key, restated)
            click.changed.add(table.id)


async def _read(click: Click, file: discord.Attachment) -> Checked:
    zips.require_size(file.filename, file.size)
    try:
        return await imported_cases.CHECKER.read(file.filename, file.read)
    except DISCORD_FAILURES:
        raise Refusal(tr("I could not fetch or check that file. Please try again.")) from None


def _add_report(screen: Screen, flaws: Sequence[Flaw]) -> Screen:
    """Add as many flaws as fit. If some do not, attach all of them as a file."""
    lines = [f"**{plain(f.place)}**\n{plain(f.cause)}\n-# {plain(f.fix)}\n" for f in flaws]
    first, *rest = pages(lines, _REPORT)
    screen.text(first.rstrip())
    if rest:
        screen.text(tr("All {count} are in this file:", count=len(flaws)))
        screen.file("report.txt", "".join(f"{flaw}\n" for flaw in flaws).encode())
    return screen


@route("shelf")
async def page(click: Click, first: int) -> None:
    await _show(click, first)


async def _show(click: Click, first: int, news: str = "") -> None:
    entries = await imported_cases.entries(click.services.store, click.guild)
    pager = Pager(entries, first, partial(page, ""), per_page=_PER_PAGE)
    shown, may_import = pager.items, await click.check_organiser()
    heading = tr(
        "This server’s cases · {count} of {limit}", count=len(entries), limit=limits.CASES_A_SERVER
    )
    screen = Screen(colour=words.COLOUR).text(f"### 📚 {heading}", news)
    for entry in shown:
        about = (
            f"**{words.title(entry.title)}**\n-# {summary(entry.counts)} · {when(entry.at, 'd')}"
        )
        screen.text_beside(about, button(tr("Play"), play("", entry.key), ButtonStyle.primary))
    screen.text(
        ""
        if entries
        else tr("There is none yet. Write an escape room of your own, with questions and photos."),
        tr("`/sanmarco import` adds a case, or replaces the one with the same title.")
        if may_import
        else tr("Members who manage this server or its events can add their own."),
    )
    if shown and may_import:
        screen.select(
            ask_to_remove(), tr("Remove a case…"), [(one.key, one.title) for one in shown]
        )
    if may_import and (editable := [(one.key, one.title) for one in shown if one.editable]):
        screen.select(custom_id(links.COPY), tr("Edit a copy of a case…"), editable)
    style = ButtonStyle.secondary if entries else ButtonStyle.primary
    screen.buttons(*pager.buttons()).buttons(
        screens.link(tr("Write a case"), links.WRITE, style=style),
        screens.link(tr("Members’ drafts"), links.OVERSEE, 0) if may_import else None,
    )
    await click.show(screen)


@route("play case")
async def play(click: Click, key: str) -> None:
    entry = await imported_cases.entry_of(click.services.store, click.guild, key)
    await reserving.require_free(click, entry.title)
    await lobby.open_lobby(click, SanMarcoTable, case=entry.title, minutes=entry.minutes)


@route("ask unshelve")
async def ask_to_remove(click: Click) -> None:
    await require_importer(click)
    entry = await imported_cases.entry_of(click.services.store, click.guild, click.chosen)
    question = tr(
        "Remove **{title}**? Nights that are under way play on.", title=words.title(entry.title)
    )
    await click.show(
        Screen(question).buttons(
            button(tr("Remove"), remove("", entry.key)),
            button(tr("Never mind"), page("", 0), ButtonStyle.primary),
        )
    )


@route("unshelve")
async def remove(click: Click, key: str) -> None:
    await require_importer(click)
    entry = await imported_cases.entry_of(click.services.store, click.guild, key)
    await click.services.store.uploads.remove(click.guild, entry.key)
    await _update_lobbies(click, entry.title, None)
    await _show(click, 0, tr("Removed **{title}**.", title=words.title(entry.title)))


async def require_importer(click: Click) -> None:
    if not await click.check_organiser():
        raise Refusal(
            tr(
                "Importing or removing a case takes Manage Server, Manage Events or the role "
                "that is named in /setup."
            )
        )
