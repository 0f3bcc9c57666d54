"""Asking, under /games, to be seated in the next async game."""

import discord
from discord import ButtonStyle

from bot.tables.people import wishes
from bot.tables.people.wishes import Wish
from bot.tables.table import Person, Seat, table_id_for
from bot.ui import lobby, permissions
from bot.ui.click import Click
from bot.ui.confirming import my_tables
from bot.ui.game import AsyncGame, games_of, presenter_of
from bot.ui.locks import one_at_a_time
from bot.ui.routes import route
from bot.ui.screen import Button, Screen, button
from bot.ui.text import duration, when
from engine.language import tr, tr_n


def open_button(click: Click) -> Button | None:
    return button(tr("Next async game"), page(), emoji="🙋") if _games(click) else None


@route("wish list")
async def page(click: Click) -> None:
    waiting = await wishes.waiting(click.services.store, click.guild, click.services.now())
    about = tr(
        "**{game}**, played over days: you move when it suits you. Once {count} people who share "
        "a channel have asked, I open a table for them there and ping them. It starts by itself.",
        game=tr(presenter_of(click.client, _games(click)[0].kind).title),
        count=wishes.ENOUGH,
    )
    count = tr_n("{count} person is waiting.", "{count} people are waiting.", len(waiting))
    screen = Screen("### 🙋 " + tr("Next async game")).text(about)
    if mine := waiting.get(click.user):
        kept = tr("You are on the list, until {time}.", time=when(mine.until, "f"))
        screen.text(f"✅ {kept} {count}")
        action = button(tr("Take me off the list"), withdraw())
    else:
        lasts = tr("You stay on the list for {time}.", time=duration(wishes.LIFETIME))
        screen.text(count if waiting else tr("Nobody is waiting yet."), f"-# {lasts}")
        action = button(tr("Seat me"), ask(), ButtonStyle.success)
    await click.show(screen.buttons(action, my_tables()))


@route("wish")
async def ask(click: Click) -> None:
    services, store, guild = click.services, click.services.store, click.guild
    async with one_at_a_time("wishes", guild):
        now = services.now()
        others = [user for user in await wishes.waiting(store, guild, now) if user != click.user]
        party = [*await _company(click, others), click.caller.person]
        if len(party) < wishes.ENOUGH:
            await wishes.save(store, guild, click.user, Wish(until=now + wishes.LIFETIME))
            await page.handler(click)
            return
        game = _games(click)[0]
        await click.acknowledge()  # so that the lobby is posted once, with its ping
        table = await lobby.open_quietly(
            click,
            game.kind,
            id=table_id_for(click.key),
            seats=tuple(map(Seat.of, party)),
            starts_at=now + wishes.NOTICE,
            **game.options,
        )
        for person in party:
            await wishes.save(store, guild, person.id, None)
    news = tr("That makes {count}! The {table} table is open.", count=len(party), table=table.name)
    await click.show(Screen(f"🎉 {news}").buttons(my_tables()))


@route("wish withdraw")
async def withdraw(click: Click) -> None:
    async with one_at_a_time("wishes", click.guild):
        await wishes.save(click.services.store, click.guild, click.user, None)
    await page.handler(click)


async def _company(click: Click, users: list[int]) -> list[Person]:
    """The first of these who can see this channel, if there may be enough for a table."""
    found: list[Person] = []
    guild, place = click.interaction.guild, click.interaction.channel_id or 0
    if guild is None or len(users) < wishes.ENOUGH - 1:
        return found
    await permissions.require(click.interaction)
    for user in users:
        try:
            member = await guild.fetch_member(user)
        except discord.NotFound:
            await wishes.save(click.services.store, guild.id, user, None)
            continue
        if can_see(member, place):
            found.append(Person(id=user, name=member.display_name, username=member.name))
        if len(found) == wishes.ENOUGH - 1:
            break
    return found


def can_see(member: discord.Member, place: int) -> bool:
    """Who is in a private thread is not known, so nobody counts as seeing one."""
    channel = member.guild.get_channel_or_thread(place)
    if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        return False
    return channel.permissions_for(member).view_channel


def _games(click: Click) -> list[AsyncGame]:
    return [game.async_game for game in games_of(click.client) if game.async_game]
