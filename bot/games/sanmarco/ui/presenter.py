"""San Marco's part in the lobby: its invitation, its options and its start."""

from discord import ButtonStyle, ui

from bot import times
from bot.games.sanmarco import briefing, cases, team
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.logic import SanMarcoLogic
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, next_buttons, words
from bot.games.sanmarco.ui.choices import Choice, offer
from bot.games.sanmarco.ui.lobby import levels, next_case, reserving, start_times
from bot.games.sanmarco.ui.lobby.practice import practice
from bot.games.sanmarco.ui.messages import ahead, announcer, result
from bot.games.sanmarco.ui.team.more import confirming_line
from bot.store import Store
from bot.tables.channel_state import Retired
from bot.tables.people import preferences
from bot.tables.table import Refusal, Table
from bot.ui import lobby
from bot.ui.click import Click
from bot.ui.people import name_of
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Messages
from bot.ui.presenter import Presenter, Remark
from bot.ui.routes import custom_id, route
from bot.ui.screen import Button, Screen, button
from bot.ui.text import clipped, when
from engine.language import mark, tr, tr_n
from engine.sanmarco import dealing

_TITLE_IN_THREAD_NAME = 60


class SanMarcoPresenter(Presenter[SanMarcoTable]):
    logic = SanMarcoLogic()
    title = mark("The Secret of San Marco")
    emoji = "🗝️"
    colour = words.COLOUR
    private_thread = True

    def thread_name(self, table: SanMarcoTable) -> str:
        if not table.by_invitation:
            return self.heading(table)
        title = clipped(table.position.case.title, _TITLE_IN_THREAD_NAME)
        if table.players == table.game_masters:
            return tr("Rehearsal: {title}", title=title)
        return tr("{game} · {table} table", game=title, table=table.name)

    def invitation(self, table: SanMarcoTable) -> str:
        lines = (
            tr(
                "A night in old Venice. Solve its puzzles together before time runs "
                "out. New here? **Practice** shows you how, off the clock."
            )
            if cases.identity(table.case) in dealing.CASES
            else tr("An escape room. Solve its puzzles together before time runs out."),
            case_line(table.case, table.minutes),
            levels.line(table),
            _reading_line(True) if table.reads_first else "",
            "🎲 " + tr("The host chose a seed, which stays private until the end.")
            if table.chosen_seed
            else "",
            _gentle_line() if table.gentle else "",
            "" if table.confirming else confirming_line(False),
        )
        return "\n".join(filter(None, lines))

    async def remark(self, store: Store, table: SanMarcoTable) -> Remark | None:
        return await next_case.remark(store, table)

    def had_lobby(self, table: SanMarcoTable) -> bool:
        return super().had_lobby(table) and not table.by_invitation

    def lobby_buttons(self, table: SanMarcoTable) -> list[Button]:
        return [button(tr("Practice"), practice(table.id, 0))]

    def latecomer_buttons(self, table: SanMarcoTable) -> list[Button]:
        return [button(tr("Join"), custom_id(ids.JOIN_LATE, table.id))]

    def subject(self, table: SanMarcoTable) -> str:
        return case_line(table.case, table.clock.limit if table.started else table.minutes)

    def summary_buttons(self, table: SanMarcoTable) -> list[Button]:
        """Those who left early are no longer in the thread."""
        return [button(tr("Solutions"), result.solutions(table.id, 0))] * table.cards_turned

    def onward_buttons(self, table: SanMarcoTable, user: int) -> list[Button]:
        return next_buttons.buttons(table, user)

    def add_options(self, table: SanMarcoTable, screen: Screen) -> None:
        add_case_option(table, screen)
        screen.text_beside(
            _reading_line(table.reads_first),
            button(
                tr("Do without Ready") if table.reads_first else tr("Read the story first"),
                reads_first(table.id, not table.reads_first),
            ),
        )
        screen.text_beside(
            # Translators: "it" is gentle mode.
            _gentle_line() + " " + (tr("It is on.") if table.gentle else tr("It is off.")),
            button(
                tr("Turn gentle mode off") if table.gentle else tr("Turn gentle mode on"),
                gentle(table.id, not table.gentle),
            ),
        )
        screen.text_beside(
            confirming_line(table.confirming),
            button(
                tr("Turn confirming off") if table.confirming else tr("Turn confirming on"),
                confirming(table.id, not table.confirming),
            ),
        )
        screen.text_beside(
            "⏰ " + tr("It starts by itself on {date}.", date=when(table.starts_at, "F"))
            if table.starts_at
            else "⏰ "
            + tr("With a start time it starts by itself, and the clock waits for **Ready**."),
            button(tr("Start time"), ask_start_time(table.id)),
        )

    async def start(self, click: Click) -> None:
        store, seen = click.services.store, await click.load(SanMarcoTable)
        await reserving.require_free(click, seen.case)
        case = await cases.deal(store, seen, seen.case, seen.chosen_seed, seen.level)

        changed = tr("The case was changed just now. Press Start again.")

        def begin(table: SanMarcoTable, now: float) -> SanMarcoTable:
            if (table.case, table.level) != (seen.case, seen.level):
                raise Refusal(changed)
            imported = table.case not in dealing.CASES
            if imported and table.minutes not in (None, case.minutes) and not table.started:
                return table.but(minutes=case.minutes)
            return team.start(table, click.caller, case, now)

        if not (await click.change(SanMarcoTable, begin)).started:
            raise Refusal(changed)

    def messages(self, channel: TableChannel[SanMarcoTable]) -> Messages:
        return announcer.messages(channel)

    async def after_announcing(self, channel: TableChannel[SanMarcoTable]) -> None:
        await ahead.opening(channel.tables.store, channel.table)

    async def shrunk(self, channel: TableChannel[SanMarcoTable], old: Retired) -> Screen | None:
        return await announcer.shrunk(channel, old)

    def brief_result(self, table: SanMarcoTable) -> str:
        return result.in_brief(table.outcome) if table.outcome else ""

    def waiting_for(self, table: SanMarcoTable) -> str:
        if table.briefing:
            reading = [words.player(table, seat) for seat in briefing.still_reading(table)]
            if not reading:
                return tr("Waiting for all teams to start")
            return tr("Waiting for {player} to press Ready", player=reading[0])
        if table.view.paused and table.shared_clock:
            return tr("Waiting for an organiser to resume")
        if table.paused_for_event:
            return tr("Waiting for an event to be over, and then for the team to resume")
        if table.view.paused:
            return tr(
                "Waiting for {player} or a teammate to resume",
                player=name_of(table, table.paused_by or table.host),
            )
        return tr_n(
            "Waiting for the team to solve {count} open puzzle",
            "Waiting for the team to solve {count} open puzzles",
            len(table.view.open_puzzles),
        )

    def result_line(self, table: SanMarcoTable) -> str:
        """A table with rivals has none, as they may still be playing."""
        if table.has_rivals or table.by_invitation or table.outcome is None:
            return ""
        return f"{result.in_brief(table.outcome)}\n{words.team(table)}"

    def rematch_options(self, table: SanMarcoTable) -> dict[str, object]:
        """The seed is left out, because the team knows its answers."""
        if table.by_invitation:
            raise Refusal(tr("Only its author can open another night of this case."))
        options = table.model_dump(include={"case", "level", "gentle", "confirming", "reads_first"})
        # An imported case may have been replaced since, by one with another limit.
        return options | {"minutes": table.minutes if table.case in dealing.CASES else None}


def add_case_option(table: SanMarcoTable | Event, screen: Screen) -> None:
    change = button(tr("Change case"), list_cases(table.id))
    screen.text_beside(case_line(table.case, table.minutes), change)
    levels.add_option(table, screen)


def case_label(case: cases.PlayableCase) -> str:
    name = words.case_name(case.name)
    if not case.minutes:
        return name
    return tr_n("{case} · {count} minute", "{case} · {count} minutes", case.minutes, case=name)


def case_line(name: str, minutes: int | None) -> str:
    case = words.title(words.case_name(name))
    if not minutes:
        return "📚 " + tr("Case: **{case}**", case=case)
    return "📚 " + tr_n(
        "Case: **{case}**, {count} minute",
        "Case: **{case}**, {count} minutes",
        minutes,
        case=case,
    )


def _reading_line(on: bool) -> str:
    if on:
        return "📜 " + tr("You read the story first. The clock starts when all are **Ready**.")
    return "📜 " + tr("The clock starts together with the story.")


def _gentle_line() -> str:
    return "🕯️ " + tr("**Gentle mode** says when a puzzle still lacks a card.")


@route("list cases")
async def list_cases(click: Click) -> None:
    choices = [
        Choice(case.key, case_label(case), style=ButtonStyle.primary)
        for case in await cases.playable(click.services.store, click.guild)
    ]
    screen = Screen("### " + tr("Which case?"), colour=words.COLOUR)
    await click.show(offer(screen, choose_case.name, click.table_id, tr("Cases"), choices))


@route("case")
async def choose_case(click: Click, key: str) -> None:
    case = await cases.find(click.services.store, click.guild, key)
    await reserving.require_free(click, case.name, besides=click.table_id)
    is_night = isinstance(await click.load(Table), SanMarcoTable)
    unseeded = {"chosen_seed": None} if case.imported and is_night else {}
    await lobby.configure(click, case=case.name, minutes=case.minutes, **unseeded)
    await reserving.clear_the_way(click)


reads_first = lobby.switch_route("reads first", "reads_first")
gentle = lobby.switch_route("gentle", "gentle")
confirming = lobby.switch_route("confirming", "confirming")


@route("ask start time")
async def ask_start_time(click: Click) -> None:
    mine = await preferences.load(click.services.store, click.user)
    form = ui.Modal(title=tr("Start time"), custom_id=set_start_time(click.table_id))
    form.add_item(
        _field("when", tr("When?"), tr("Like 20:30, fri 8pm or in 2h. Leave it empty for none."))
    )
    form.add_item(
        _field("zone", tr("Your time zone"), tr("A big city near you, like Rome."), mine.zone)
    )
    await click.ask(form)


@route("start time")
async def set_start_time(click: Click) -> None:
    store, typed, city = click.services.store, click.field("when").strip(), click.field("zone")
    if city.strip():
        mine = await preferences.load(store, click.user)
        with times.typed_in("zone", tr("Your time zone")):
            zone = times.zone_named(city, click.services.now())
        await preferences.save(store, click.user, mine.but(zone=zone))
    starts_at = await start_times.read(click, typed, "when", tr("When?")) if typed else None
    await lobby.configure(click, starts_at=starts_at)
    await start_times.name_borrowed_zone(click, typed)


def _field(key: str, label: str, hint: str, default: str | None = None) -> ui.Label[ui.Modal]:
    box = ui.TextInput[ui.Modal](custom_id=key, default=default, required=False, max_length=100)
    return ui.Label(text=label, description=hint, component=box)
