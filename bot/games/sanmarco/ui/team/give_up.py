"""Giving up: the question, and the notice that tells the team of a player's wish."""

from discord import ButtonStyle

from bot.games.sanmarco import giving_up
from bot.games.sanmarco.progress import Proposal
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, next_buttons, words
from bot.tables import motions
from bot.ui.click import Click
from bot.ui.confirming import never_mind
from bot.ui.routes import custom_id, route
from bot.ui.screen import Screen, button, danger
from bot.ui.text import mention
from engine.language import tr, tr_n

# What the player was told that their yes would do.
_ENDS, _PROPOSES = "ends", "proposes"


def standing(table: SanMarcoTable, seat: int) -> Proposal | None:
    """What the notice of this seat's wish to give up says now, or None if the wish is gone."""
    if not table.is_open or table.seats[seat].player not in motions.backers(table, motions.END):
        return None
    return Proposal(
        host_seat=table.require_seat(table.host),
        majority=len(table.players) // 2 + 1,
        opposed=table.unopposed_since is None,
    )


def notice(table: SanMarcoTable, seat: int, proposal: Proposal | None) -> Screen:
    who = words.player(table, seat)
    if proposal is None:
        stood = table.seats[seat].player in motions.backers(table, motions.END)
        if stood and table.position.gave_up:
            past = tr("{player} proposed giving up, and the night ended there.", player=who)
        else:
            past = tr("{player} thought of giving up, but the night went on.", player=who)
        return Screen(f"-# 🏳️ {past}")
    if table.solutions_wait or not table.cards_turned:
        wish = tr("**{player}** would give up.", player=who)
    else:
        wish = tr("**{player}** would give up and read the solutions.", player=who)
    if proposal.majority == 1:
        wish += " " + tr("{host} can end the night.", host=mention(table.host))
    else:
        wish += " " + tr(
            "{host} can end the night, and so can {majority} of the team together.",
            host=mention(table.host),
            majority=proposal.majority,
        )
    screen, agree = Screen(f"🏳️ {wish}"), danger(tr("Give up"), give_up(table.id))
    stay = button(tr("Play on"), custom_id(ids.PLAY_ON, table.id), ButtonStyle.primary)
    if proposal.majority == 1:
        return screen.buttons(stay, agree)
    if proposal.opposed:
        return screen.text("-# " + tr("A teammate is playing on.")).buttons(agree)
    alone = tr_n(
        "If the others do nothing for {count} minute of play, {player} can end it alone.",
        "If the others do nothing for {count} minutes of play, {player} can end it alone.",
        giving_up.UNOPPOSED_MINUTES,
        player=who,
    )
    return screen.text(f"-# {alone}").buttons(stay, agree)


@route(ids.GIVE_UP)
async def give_up(click: Click, told: str | None = None) -> None:
    """A yes does only what its question said. If that has changed since, it asks again."""
    ends = False

    def edit(table: SanMarcoTable, now: float) -> SanMarcoTable:
        nonlocal ends
        after = giving_up.give_up(table, click.caller, now)
        ends = after.finished
        return after if told == (_ENDS if ends else _PROPOSES) else table

    table = await click.change(SanMarcoTable, edit)
    wait = giving_up.minutes_to_wait(table, click.services.now())
    if table.finished:
        over = Screen(tr("The night is over."))
        await click.show(over.buttons(*next_buttons.buttons(table, click.user)))
    elif wait and not ends and click.user in motions.backers(table, motions.END):
        waiting = tr_n(
            "The team knows. If nobody reacts, you can end it after {count} minute of play.",
            "The team knows. If nobody reacts, you can end it after {count} minutes of play.",
            wait,
        )
        undo = button(tr("Play on after all"), custom_id(ids.PLAY_ON, table.id))
        await click.show(Screen(waiting).buttons(*next_buttons.buttons(table, click.user), undo))
    else:
        await click.show(_question(table, ends=ends))


def _question(table: SanMarcoTable, *, ends: bool) -> Screen:
    if not ends:
        question = tr("Propose giving up? The night ends once the host or most of the team agrees.")
    elif not table.cards_turned:
        question = tr("End the night before it begins? The case stays new to you.")
    elif table.solutions_wait:
        question = tr("End your team’s night? The solutions open when the last team has ended.")
    else:
        question = tr("End the night for everyone? The team can then read the solutions.")
    return Screen(question).buttons(
        danger(tr("Give up"), give_up(table.id, _ENDS if ends else _PROPOSES)),
        button(tr("Never mind"), never_mind(table.id), ButtonStyle.primary),
    )


@route(ids.PLAY_ON)
async def play_on(click: Click) -> None:
    table = await click.change(
        SanMarcoTable, lambda table, now: giving_up.play_on(table, click.user, now)
    )
    await click.show(Screen(tr("You play on.")).buttons(*next_buttons.buttons(table, click.user)))
