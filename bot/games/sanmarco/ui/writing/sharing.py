"""Where a draft can go: into a zip, to the whole server, or away."""

import math
from functools import partial

from discord import ButtonStyle

from bot.games.sanmarco import drafts, history, imported_cases, private_nights
from bot.games.sanmarco.casefile import limits, short_form
from bot.games.sanmarco.casefile.reading import Checked
from bot.games.sanmarco.drafts import CaseDraft, Drafts
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.lobby import case_list
from bot.games.sanmarco.ui.writing import authors, links, screens
from bot.tables.people import nicknames
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.confirming import confirmed
from bot.ui.pager import Pager
from bot.ui.routes import route
from bot.ui.screen import Screen, button, danger
from engine.language import tr

_PER_PAGE = 8


@route(links.MORE)
async def more(click: Click, draft_id: str) -> None:
    draft = await authors.mine(click).get(draft_id)
    screen = Screen(f"### ✍️ {words.title(draft.quiz.title)}", colour=words.COLOUR)
    screen.text_beside(
        tr("A zip to keep, or for `/sanmarco import` on another server."),
        button(tr("Download"), download("", draft_id)),
    )
    if await click.check_organiser():
        screen.text_beside(
            tr("Let everyone here play it. This replaces a case with the same title."),
            button(tr("Offer to all"), offer("", draft_id)),
        )
    else:
        screen.text(tr("To offer it to the whole server, give that zip to an organiser."))
    await click.show(
        screen.buttons(
            screens.link(tr("Back"), links.CASE, draft_id, style=ButtonStyle.primary),
            screens.link(tr("All my drafts"), links.HOME),
            danger(tr("Delete"), delete("", draft_id)),
        )
    )


@route("draft download")
async def download(click: Click, draft_id: str) -> None:
    draft = await authors.mine(click).get(draft_id)
    _, pictures = await screens.playable(click, draft)
    screen = Screen(tr("Here is your case. It holds the answers, so keep it from your guests."))
    screen.file("case.zip", short_form.zipped(draft.quiz, pictures))
    await click.show(screen.buttons(screens.link(tr("Back"), links.CASE, draft_id)))


@route("draft offer")
async def offer(click: Click, draft_id: str) -> None:
    await case_list.require_importer(click)
    draft = await authors.mine(click).get(draft_id)
    case, pictures = await screens.playable(click, draft)
    checked = Checked(case=case, pictures=pictures, advice=(), quiz=draft.quiz)
    await case_list.shelve(click, checked)


@route(links.COPY)
async def copy(click: Click) -> None:
    """A draft from one of the server's cases."""
    await case_list.require_importer(click)
    store = click.services.store
    quiz = await imported_cases.quiz_of(store, click.guild, click.chosen)
    draft = await authors.mine(click).add(CaseDraft.of(authors.new_id(click), quiz), {})
    await history.record_import(store, click.guild, click.user, quiz.title)
    news = tr("This is your own copy. **Offer to all**, under **More**, replaces the server’s.")
    await screens.show_case(click, draft, news)


@route(links.DELETE)
async def delete(click: Click, draft_id: str) -> None:
    if await _deleted(click, authors.mine(click), draft_id, screens.home()):
        await screens.show_home(click, tr("The draft is deleted."))


@route(links.OVERSEE)
async def oversee(click: Click, first: int) -> None:
    """Only whose they are and how large: an organiser may be among the guests."""
    await case_list.require_importer(click)
    found = list((await drafts.in_server(click.services.store, click.guild)).items())
    pager = Pager(found, first, partial(oversee, ""), per_page=_PER_PAGE)
    heading = tr(
        "Members’ drafts · {count} of {limit}", count=len(found), limit=limits.DRAFTS_A_SERVER
    )
    screen = Screen(f"### ✍️ {heading}", colour=words.COLOUR)
    names = {
        one.id: one.name for one in await nicknames.in_server(click.services.store, click.guild)
    }
    for (user, draft_id), size in pager.items:
        draft = await Drafts(click.services.store, click.guild, user).find(draft_id)
        about = screens.about(draft.quiz) if draft else tr("A draft that I cannot read")
        author, mib = words.title(names.get(user, str(user))), math.ceil(size / limits.MIB)
        screen.text_beside(
            f"**{author}**\n-# {about} · {mib} MiB",
            danger(tr("Remove"), remove("", user, draft_id)),
        )
    await click.show(screen.buttons(*pager.buttons(), button(tr("Back"), case_list.page("", 0))))


@route("server draft remove")
async def remove(click: Click, user: int, draft_id: str) -> None:
    await case_list.require_importer(click)
    theirs = Drafts(click.services.store, click.guild, user)
    if await _deleted(click, theirs, draft_id, oversee("", 0)):
        await oversee.handler(click, 0)


async def _deleted(click: Click, owner: Drafts, draft_id: str, no_leads_to: str) -> bool:
    if draft_id not in await owner.sizes():
        raise Refusal(tr("The draft is deleted."))
    question = tr("Delete this draft for good? A night of it that is under way ends too.")
    if not await confirmed(click, question, tr("Delete"), no_leads_to):
        return False
    if draft := await owner.find(draft_id):
        for table in (draft.rehearsal, draft.night):
            click.changed |= await private_nights.close(click.services, table, click.key)
    await owner.remove(draft_id)
    return True
