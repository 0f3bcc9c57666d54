"""Opening a lobby, and its buttons."""

from discord import ButtonStyle

from bot.tables import lobby
from bot.tables.channel_state import PLACE, ChannelState, Post
from bot.tables.table import Refusal, Seat, Table, table_id_for
from bot.tables.tables import Gone, JobKind
from bot.ui import languages, lobby_message, permissions
from bot.ui.click import Click
from bot.ui.confirming import conclude, confirmed
from bot.ui.game import presenter_of
from bot.ui.posting import messages, place_question
from bot.ui.routes import Route, route
from bot.ui.screen import SELECT_LIMIT, Button, Screen, button, danger
from bot.ui.shared_commands.setup import role_ping
from bot.ui.text import channel_link, name
from engine.language import ENGLISH, current, locale, speaking, tr, tr_n


async def open_lobby(click: Click, kind: type[Table], **fields: object) -> None:
    """Seat the caller as host of a new table in this channel, and answer with its lobby."""
    seats = (Seat.of(click.caller.person),)
    await _open(click, kind, **{"id": table_id_for(click.key), "seats": seats, **fields})


def rematch_button(table: Table) -> Button:
    return button(tr("Rematch"), rematch(table.id), ButtonStyle.success)


@route(lobby_message.REMATCH)
async def rematch(click: Click) -> None:
    await reopen(click, await click.load(Table))


async def reopen(click: Click, old: Table, **changes: object) -> None:
    """Open a lobby with the people and options of an earlier table, but for these changes."""
    if click.user not in old.members:
        raise Refusal(
            tr("Only those who played to the end can ask for a rematch. You can open a new lobby.")
        )
    # People sit down as themselves again, even those for whom the computer stood in.
    seats = [Seat.of(seat.person) if seat.person else seat for seat in old.seats if not seat.left]
    # With changes it is another lobby, so that it and a plain rematch never block each other.
    origin = f"{old.id} changed" if changes else old.id
    fields = {
        "id": await _rematch_id(click, origin),
        "seats": tuple(seats),
        "channel": old.channel,
        "language": old.language,
        "thread": None if old.usual_place else old.wants_thread,
        **presenter_of(click.client, old).rematch_options(old),
        **changes,
    }
    await _open(click, type(old), **fields)


@route(lobby_message.JOIN)
async def join(click: Click) -> None:
    await click.change(Table, lambda table, now: lobby.join(table, click.caller.person, now))


@route(lobby_message.LEAVE)
async def leave(click: Click) -> None:
    lobby.leave(await click.load(Table), click.user)  # refuse before asking
    if await confirmed(click, tr("Leave this lobby?"), tr("Leave")):
        await click.change(Table, lambda table, _: lobby.leave(table, click.user))
        await conclude(click, tr("You have left the lobby."))


@route(lobby_message.START)
async def start(click: Click) -> None:
    table = await click.load(Table)
    presenter = presenter_of(click.client, table)
    await presenter.require_starter(click, table)
    await permissions.require(click.interaction)
    if presenter.private_thread and table.wants_thread and (why := thread_obstacle(click, table)):
        await click.tell(place_question.before_start(table, why))
    else:
        await presenter.start(click)


@route(place_question.PLAY_OPENLY)
async def play_openly(click: Click) -> None:
    table, tables = await click.load(Table), click.services.tables
    if not table.started:
        await tables.change(
            table.id,
            Table,
            f"{click.key} place",
            lambda table, now: lobby.play_openly(table, click.caller, now),
        )
        await presenter_of(click.client, table).start(click)
        await conclude(click, tr("The game has begun."))
    elif PLACE in (await ChannelState.of(tables, table)).messages:
        await click.change(Table, lambda table, now: lobby.play_openly(table, click.caller, now))
    else:
        raise Refusal(tr("This game has found its place already."))


def thread_obstacle(click: Click, table: Table) -> str | None:
    """Why the table can have no thread in the click's channel, if it cannot."""
    private = presenter_of(click.client, table).private_thread
    return permissions.thread_obstacle(click.interaction, private=private)


@route(lobby_message.OPTIONS)
async def options(click: Click) -> None:
    await click.check_organiser()
    table = await click.load(Table)
    lobby.require_lobby(table)
    table.require_host(click.caller)
    await show_options(click, table)


async def configure(click: Click, **changes: object) -> None:
    """Change a lobby's options for its host, and show them again."""
    await click.check_organiser()
    table = await click.change(
        Table, lambda table, _: lobby.configure(table, click.caller, **changes)
    )
    await show_options(click, table)


def switch_route(name: str, option: str) -> Route[[bool]]:
    """The route of a button that turns a lobby's option on or off."""

    async def switch(click: Click, on: bool) -> None:
        await configure(click, **{option: on})

    return Route(name, switch)


def number_route(name: str, option: str) -> Route[[]]:
    """The route of a menu that sets a lobby's option to a number."""
    return Route(name, lambda click: configure(click, **{option: int(click.chosen)}))


async def show_options(click: Click, table: Table) -> None:
    presenter = presenter_of(click.client, table)
    screen = Screen(f"### {presenter.options_heading(table)}", colour=presenter.colour)
    presenter.add_options(table, screen)
    if presenter.is_played:
        label = tr("Play in this channel") if table.wants_thread else tr("Play in a thread")
        switch = button(label, set_thread(table.id, not table.wants_thread))
        screen.text_beside(lobby_message.place_line(table, presenter), switch)
    await role_ping.add_offer(click, table, screen)
    other_languages = (code for code in languages.names() if code != table.language)
    screen.buttons(*(_language_button(table, code) for code in other_languages))
    others = [seat for seat in table.seats if seat.player != table.host]
    if len(others) > SELECT_LIMIT:
        screen.user_select(remove(table.id), tr("Remove a player…"))
    elif others:
        choices = [(lobby.occupant_of(seat), seat.name) for seat in others]
        screen.select(remove(table.id), tr("Remove a player…"), choices)
    add_bars(screen, table, lift_bars(table.id))
    await click.show(screen.buttons(danger(presenter.cancel_label(), cancel(table.id))))


@route("thread")
async def set_thread(click: Click, on: bool) -> None:
    await configure(click, wants_thread=on, usual_place=False)


def add_bars(screen: Screen, table: Table, lifting: str) -> None:
    """If anyone is barred, say so beside a button with the custom id `lifting`."""
    if count := len(table.barred):
        barred = tr_n("{count} person is barred.", "{count} people are barred.", count)
        screen.text_beside(barred, button(tr("Let them join again"), lifting))


@route("remove")
async def remove(click: Click) -> None:
    """Ask about a person. A computer can be added again, so it goes at once."""
    await click.check_organiser()
    table, occupant = await click.load(Table), click.chosen
    lobby.remove(table, click.caller, occupant)  # refuse before asking
    seat = table.seats[lobby.find_occupant(table, occupant)]
    if seat.person is None:
        await send_away.handler(click, occupant, bar=False)
        return
    question = tr(
        "Remove {player}? They can join again, unless you bar them.", player=name(seat.name)
    )
    await click.show(
        Screen(question).buttons(
            button(tr("Remove"), send_away(table.id, occupant, False)),
            button(tr("Remove and bar"), send_away(table.id, occupant, True)),
            button(tr("Never mind"), options(table.id), ButtonStyle.primary),
        )
    )


@route("send away")
async def send_away(click: Click, occupant: str, bar: bool) -> None:
    await click.check_organiser()
    table = await click.change(
        Table, lambda table, _: lobby.remove(table, click.caller, occupant, bar=bar)
    )
    await show_options(click, table)


@route("lift bars")
async def lift_bars(click: Click) -> None:
    await click.check_organiser()
    table = await click.change(Table, lambda table, _: lobby.lift_bars(table, click.caller))
    await show_options(click, table)


@route("cancel")
async def cancel(click: Click) -> None:
    await click.check_organiser()
    table = await click.load(Table)
    lobby.cancel(table, click.caller)  # refuse before asking
    presenter = presenter_of(click.client, table)
    if await confirmed(click, presenter.cancel_question(table), tr("Cancel it")):
        await click.change(Table, lambda table, _: lobby.cancel(table, click.caller))
        await conclude(click, presenter.cancelled_notice())


async def open_quietly(click: Click, kind: type[Table], **fields: object) -> Table:
    """Post a lobby, without offering its host to ping a role or to change its language."""
    services = click.services
    server = await click.server()
    thread = fields.pop("thread", None)
    thread = server.threads if thread is None else thread
    table = kind.model_validate(
        {
            "name": await services.directory.name_for_new_table(click.guild, click.user),
            "guild": click.guild,
            "channel": click.interaction.channel_id,
            "host": click.user,
            "wants_thread": bool(thread) and presenter_of(click.client, kind).is_played,
            "usual_place": thread is None,
            **fields,
            "language": fields.get("language") or server.language,
        }
    )
    table = lobby.with_usual_place(table)
    if here := table.channel == click.interaction.channel_id:
        await permissions.require(click.interaction)
        table = table.but(thread_denied=bool(thread_obstacle(click, table)))
    created = await services.tables.create(table, click.key)
    click.table_id = table.id  # so that a refusal leads on to the table that is open
    if not created:
        raise Refusal(tr("That table has already been opened. /games lists yours."))
    click.changed.add(table.id)
    if here:
        await services.worker.run(table.id, JobKind.ANNOUNCE, lambda _: _answer_with_lobby(click))
    else:  # the others are still in the last game's thread
        with speaking(table.language):
            news = tr("A new lobby is open in {channel}.", channel=channel_link(table.channel))
        await click.answer_in_public(Screen(f"🔁 {news}"))
    if not click.answered:
        await click.tell(Screen(tr("Your lobby is open.")))
    return table


async def _open(click: Click, kind: type[Table], **fields: object) -> None:
    table = await open_quietly(click, kind, **fields)
    if (await click.server()).ping_role and await role_ping.add_offer(
        click, table, screen := Screen()
    ):
        await click.tell(screen)
    if not fields.get("language") and current() not in (table.language, ENGLISH):
        spoken = locale().languages.get(table.language, table.language)
        offer = tr("This table’s messages are in {language}.", language=spoken)
        await click.tell(Screen(f"💬 {offer}").buttons(_language_button(table, current())))


def _language_button(table: Table, code: str) -> Button:
    with speaking(code):
        # Translators: name your own language here, as in "Auf Deutsch spielen".
        return button(tr("Play in English"), set_language(table.id, code), ButtonStyle.primary)


@route("table language")
async def set_language(click: Click, code: str) -> None:
    await configure(click, language=code)


async def _answer_with_lobby(click: Click) -> float:
    """Post the lobby as the command's answer. The announce job then posts whatever is missing."""
    table = await click.load(Table)
    presenter = presenter_of(click.client, table)
    channel = await presenter.channel(click.client, table)
    message = lobby_message.message(channel, presenter)
    with speaking(table.language):
        screen = await message.draw()
    if sent := await click.answer_in_public(screen):
        await messages.record(channel, message, Post(channel=table.channel, message=sent))
    return click.services.now()


async def _rematch_id(click: Click, table_id: str) -> str:
    """Everyone who asks gets the same id, until that rematch has closed or been played."""
    while True:
        table_id = table_id_for(f"rematch {table_id}")
        try:
            if (await click.services.tables.read(table_id, Table)).is_open:
                return table_id
        except Gone:
            return table_id
