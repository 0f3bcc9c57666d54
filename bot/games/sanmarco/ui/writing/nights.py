"""Playing a draft: trying it alone, inviting guests, and following them as game master."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle, ui

from bot.games.sanmarco import briefing, private_nights
from bot.games.sanmarco.clocked import TEAM_LIMIT
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.messages import result
from bot.games.sanmarco.ui.writing import authors, forms, links, screens
from bot.tables.channel_state import ChannelState
from bot.tables.table import Person, Refusal, table_id_for
from bot.ui import permissions
from bot.ui.click import Click
from bot.ui.confirming import confirmed
from bot.ui.routes import route
from bot.ui.screen import Screen, button, danger
from bot.ui.text import channel_link
from engine.language import listed, tr

_LONGEST_HINT = 500
_GUESSES = 300


@route(links.TRY)
async def try_it(click: Click, draft_id: str) -> None:
    table = await _open(click, draft_id, ())
    text = tr("Your rehearsal is in {thread}. It is not ranked.", thread=await _where(click, table))
    await click.show(Screen(f"🎭 {text}").buttons(screens.link(_back(), links.CASE, draft_id)))


@route(links.INVITE)
async def invite(click: Click, draft_id: str) -> None:
    await (await authors.writing(click)).get(draft_id)
    _home_channel(click)
    field = forms.labelled(
        tr("Who plays?"),
        tr("I call them to a private thread now. The clock starts when they are ready."),
        ui.UserSelect(custom_id="guests", max_values=TEAM_LIMIT, required=True),
    )
    await click.ask(forms.form(tr("Invite guests"), invited("", draft_id), field))


@route("draft invited")
async def invited(click: Click, draft_id: str) -> None:
    picked = map(click.person, click.fields("guests"))
    guests = [person for person in picked if person and person.id != click.user]
    if not guests:
        raise Refusal(tr("Choose at least one guest who is neither you nor a bot."))
    await _show_desk(click, await _open(click, draft_id, guests))


async def _open(click: Click, draft_id: str, guests: Sequence[Person]) -> SanMarcoTable:
    services, mine, channel = click.services, await authors.writing(click), _home_channel(click)
    draft = await mine.get(draft_id)
    case, _ = await screens.playable(click, draft)
    if guests and await private_nights.still_open(services, draft.night):
        raise Refusal(tr("Your guests are still playing this case."))
    for earlier in (draft.rehearsal, draft.night if guests else None):
        for ended in await private_nights.close(services, earlier, click.key):
            await services.worker.catch_up(ended)
    table = private_nights.seated(
        case,
        click.caller.person,
        guests,
        id=table_id_for(click.key),
        name=await services.directory.name_for_new_table(click.guild, click.user),
        guild=click.guild,
        channel=channel.id,
    )
    kind = "night" if guests else "rehearsal"
    await mine.change(draft_id, lambda draft: draft.but(**{kind: table.id}))
    await services.tables.create(
        briefing.begin(table, case, services.now()), click.key, lobby=table
    )
    await mine.retain(draft_id, table.id)
    await services.worker.catch_up(table.id)
    return await services.tables.load(table.id, SanMarcoTable)


def _home_channel(click: Click) -> discord.TextChannel:
    """Where the night's private thread goes. The editor may be open in another night's thread."""
    here = click.interaction.channel
    channel = here.parent if isinstance(here, discord.Thread) else here
    if (
        isinstance(channel, discord.TextChannel)
        and permissions.thread_type(channel, private=True)
        and not permissions.lacking_for_threads(click.interaction.app_permissions, private=True)
    ):
        return channel
    raise Refusal(
        tr(
            "A draft is played in a private thread, and I cannot open one here. "
            "Use /sanmarco write in another channel. /help checks my permissions."
        )
    )


async def _where(click: Click, table: SanMarcoTable) -> str:
    thread = (await ChannelState.of(click.services.tables, table)).thread
    return channel_link(thread) if thread else tr("a private thread")


@route(links.BACK)
async def back(click: Click) -> None:
    """From a table to its draft."""
    private_nights.require_game_master(await click.load(SanMarcoTable), click.user)
    mine = authors.mine(click)
    for draft_id in await mine.sizes():
        if (draft := await mine.find(draft_id)) and click.table_id in (
            draft.rehearsal,
            draft.night,
        ):
            await screens.show_case(click, draft)
            return
    await screens.show_home(click)


@route(links.FOLLOW)
async def follow(click: Click) -> None:
    await _show_desk(click, await _as_game_master(click))


async def _show_desk(click: Click, table: SanMarcoTable, news: str = "") -> None:
    view = table.view
    progress = tr(
        "{solved} of {count} solved",
        solved=len(view.notebook),
        count=len(table.position.case.puzzles),
    )
    played = tr(
        "{minutes} min played", minutes=words.minutes(table.clock.played(click.services.now()))
    )
    screen = Screen(colour=words.COLOUR).text(
        f"### 🎩 {words.title(view.title)}",
        tr(
            "You are the game master. Your guests play in {thread}.",
            thread=await _where(click, table),
        ),
        result.in_brief(table.outcome) if table.outcome else f"⏱️ {played} · {progress}",
    )
    if table.briefing:
        reading = listed(words.player(table, seat) for seat in briefing.still_reading(table))
        screen.text(tr("Waiting for {player} to press Ready", player=reading))
    for puzzle in view.open_puzzles:
        answer = words.title(table.position.puzzle(puzzle.id).answer)
        tried = words.excerpt(", ".join(puzzle.wrong_guesses[::-1]), _GUESSES)
        screen.text(
            f"❓ {words.title(puzzle.name)}: ||{answer}||"
            + f" · 💡 {len(puzzle.clues)}" * bool(puzzle.clues),
            tried and f"-# ❌ {tried}",
        )
    screen.text(news)
    if table.is_open:
        screen.buttons(
            button(tr("Refresh"), follow(table.id), ButtonStyle.primary),
            button(tr("Send a free hint"), ask_hint(table.id)),
        )
    stop = danger(tr("End the night"), end(table.id)) if table.is_open else None
    await click.show(screen.buttons(button(_back(), back(table.id)), stop))


@route("draft ask hint")
async def ask_hint(click: Click) -> None:
    await _as_game_master(click)
    field = forms.labelled(tr("Your hint"), "", forms.box("hint", _LONGEST_HINT, required=True))
    await click.ask(forms.form(tr("Send a free hint"), hint(click.table_id), field))


@route("draft hint")
async def hint(click: Click) -> None:
    text = click.field("hint")
    table = await click.change(SanMarcoTable, lambda t, _: private_nights.hint(t, click.user, text))
    await _show_desk(click, table, "🎁 " + tr("Your hint is sent."))


@route("draft end night")
async def end(click: Click) -> None:
    await _as_game_master(click)
    question = tr("End the night? Your guests stop where they are.")
    if await confirmed(click, question, tr("End it"), follow(click.table_id)):
        await _show_desk(click, await click.change(SanMarcoTable, private_nights.ended))


async def _as_game_master(click: Click) -> SanMarcoTable:
    return private_nights.require_game_master(await click.load(SanMarcoTable), click.user)


def _back() -> str:
    return tr("Back to the editor")
