"""/venedig: a new lobby or league, and the typed route for keyboards and screen readers."""

from discord import app_commands

from bot.games.venedig.league.table import DEFAULT_ROUNDS, MOST_ROUNDS, SIGN_UP, League
from bot.games.venedig.table import DEFAULT_DEADLINE, Pace, VenedigTable
from bot.games.venedig.ui import words
from bot.games.venedig.ui.learning import lesson
from bot.games.venedig.ui.turn import typed
from bot.games.venedig.ui.turn.panel import Panel
from bot.games.venedig.ui.turn.steps import draining, placing
from bot.tables.competitions.seasons import next_number
from bot.tables.table import DAY, Refusal
from bot.ui import languages, lobby
from bot.ui.click import Choices, Click, Typed
from bot.ui.competitions.signup import open_signup
from bot.ui.dispatch import served
from bot.ui.finding import TABLE_HINT, find_table, suggesting, table_choices, value_of
from bot.ui.text import clipped
from engine.language import mark, tr, tr_n
from engine.venedig.actions import Lay, Place
from engine.venedig.board import load_board, spaces_in
from engine.venedig.computer.ranking import ranked_sites
from engine.venedig.phases import Draining, Laying, Placing
from engine.venedig.pieces import DRAINS_PER_TURN, Kind, Site
from engine.venedig.sites import points
from engine.venedig.view import View

_CHOICE_LIMIT = 100
# A value counts days.
_DEADLINES = [
    app_commands.Choice(name=mark("1 day"), value=1),
    app_commands.Choice(name=mark("2 days"), value=2),
    app_commands.Choice(name=mark("3 days"), value=3),
    app_commands.Choice(name=mark("7 days"), value=7),
]

venedig = app_commands.Group(name="venedig", description=mark("A building race for 2 to 5 players"))


@venedig.command(description=mark("Open the sign-up for a league of 4 to 60 players"))
@app_commands.describe(
    rounds=mark("How many games each player has. Default: 3"),
    deadline=mark("Time for each move until the computer stands in. Default: 3 days"),
    language=languages.HINT,
    repeat=mark("Each podium opens the next season's sign-up, which starts by itself after a week"),
)
@app_commands.choices(deadline=_DEADLINES)
@app_commands.choices(language=languages.choices())
@served
async def league(
    click: Click,
    rounds: app_commands.Range[int, 1, MOST_ROUNDS] = DEFAULT_ROUNDS,
    deadline: int = DEFAULT_DEADLINE // DAY,
    language: str | None = None,
    repeat: bool = False,
) -> None:
    await open_signup(
        click,
        League,
        rounds=rounds,
        deadline=deadline * DAY,
        language=language,
        number=await next_number(click.services.store, click.guild),
        repeats=repeat,
        starts_at=click.services.now() + SIGN_UP if repeat else None,
    )


@venedig.command(description=mark("Open a lobby in this channel"))
@app_commands.describe(
    pace=mark("live: at one sitting. async: over days"),
    thread=mark("Play in a thread of its own, as async games usually do"),
    deadline=mark("Time for each move until the computer stands in. Default for async: 3 days"),
    fair_start=mark("House rule: later seats start further along the canal"),
    language=languages.HINT,
)
@app_commands.choices(
    pace=[
        # Translators: the two paces of a game: at one sitting, or over days.
        app_commands.Choice(name=mark("live"), value="live"),
        app_commands.Choice(name=mark("async"), value="async"),
    ],
)
@app_commands.choices(
    deadline=[
        *_DEADLINES,
        # Translators: no deadline.
        app_commands.Choice(name=mark("off"), value=0),
    ],
)
@app_commands.choices(language=languages.choices())
@served
async def new(
    click: Click,
    pace: Pace | None = None,
    thread: bool | None = None,
    deadline: int | None = None,
    fair_start: bool = False,
    language: str | None = None,
) -> None:
    pace = pace or ("async" if deadline else "live")
    usual = DEFAULT_DEADLINE if pace == "async" else None
    seconds = usual if deadline is None else deadline * DAY or None
    await lobby.open_lobby(
        click,
        VenedigTable,
        pace=pace,
        thread=thread,
        deadline=seconds,
        fair_start=fair_start,
        language=language,
    )


@venedig.command(description=mark("A private lesson of about five minutes"))
@served
async def learn(click: Click) -> None:
    await lesson.learn.handler(click)


@venedig.command(description=mark("Place the building that waits for you, by typing its spaces"))
@app_commands.describe(site=mark("Its spaces, like C12 or C12, C13"), table=TABLE_HINT)
@served
async def place(click: Click, site: Typed, table: Typed | None = None) -> None:
    panel = await _panel(click, table)
    draft = (await panel.draft()).turned_to("main")
    view = panel.preview(draft).view
    if not isinstance(view.phase, Placing):
        raise Refusal(tr("No building waits for a site. Press Take turn to see what does."))
    kind, sites = view.phase.queue[0].kind, ranked_sites(view)
    spelt = value_of(site, [_site_choice(view, kind, each) for each in sites])
    action = Place(site=typed.site(view, kind, spelt, sites))
    if placing.side_effects(view, action.site):
        # A button shows these before it is tapped, but who types may not have seen them.
        await panel.go(draft.aside("confirm", pending=(action,)))
    else:
        await panel.do(draft, (action,), confirm_first=True)


@venedig.command(description=mark("Drain up to two swamp spaces, by typing their labels"))
@app_commands.describe(
    # Translators: keep the word "none", which is what the player types.
    spaces=mark("Like C12 or C12, C13; or none"),
    table=TABLE_HINT,
)
@served
async def drain(click: Click, spaces: Typed, table: Typed | None = None) -> None:
    panel = await _panel(click, table)
    draft = (await panel.draft()).turned_to("main")
    view = panel.preview(draft).view
    if not isinstance(view.phase, Laying | Draining):
        raise Refusal(tr("You cannot drain now. Press Take turn to see what comes first."))
    named = typed.spaces(view, spaces)
    taken = view.phase.taken if isinstance(view.phase, Draining) else 0
    if taken + len(named) > DRAINS_PER_TURN:
        raise Refusal(
            tr_n(
                "You may drain {count} space at most.",
                "You may drain {count} spaces at most.",
                DRAINS_PER_TURN - taken,
            )
        )
    if dry := [space for space in named if not view.swamp >> space & 1]:
        raise Refusal(tr("{space} is not swamp.", space=words.spaces(view, dry[:1])))
    actions = draining.actions(named, taken)
    if isinstance(view.phase, Laying):
        # Draining gives up the chance to lay cards, which the player may not have meant.
        await panel.do(draft, (Lay(), *actions) if view.swamp else (Lay(),), confirm_first=True)
    else:
        await panel.do(draft, actions)


@place.autocomplete("site")
@suggesting
async def _sites(click: Click, text: str) -> Choices:
    view = await _view(click)
    if not isinstance(view.phase, Placing):
        return []
    kind, labels = view.phase.queue[0].kind, load_board(view.map_id).labels
    return [
        _site_choice(view, kind, site)
        for site in ranked_sites(view)
        if all(
            any(labels[space].startswith(start) for space in site.spaces)
            for start in typed.label_prefixes(text)
        )
    ]


def _site_choice(view: View, kind: Kind, site: Site) -> app_commands.Choice[str]:
    where = words.spaces(view, site.spaces, ", ")
    if kind is Kind.PONTE:
        where = tr("{site} on {island}", site=where, island=words.island(view, site.island))
    worth = words.points(points(view, kind, site))
    name = clipped(f"{where} · {worth}{placing.side_effects(view, site)}", _CHOICE_LIMIT)
    return app_commands.Choice(name=name, value=typed.spelt(view, kind, site))


@drain.autocomplete("spaces")
@suggesting
async def _swamp(click: Click, text: str) -> Choices:
    view = await _view(click)
    labels = [load_board(view.map_id).labels[space] for space in spaces_in(view.swamp)]
    *whole, last = typed.label_prefixes(text)[:DRAINS_PER_TURN] or [""]
    found = [[*whole, label] for label in labels if label.startswith(last)]
    if not whole and last in labels:
        found += [[last, label] for label in labels]
    legal = (pair for pair in found if len(set(pair) & set(labels)) == len(pair))
    return [app_commands.Choice(name=spelt, value=spelt) for spelt in map(", ".join, legal)]


@place.autocomplete("table")
@drain.autocomplete("table")
@suggesting
async def _tables(click: Click, text: str) -> Choices:
    return await table_choices(click, VenedigTable, text)


async def _panel(click: Click, table: str | None) -> Panel:
    found = await find_table(click, VenedigTable, table, lambda t: t.awaited_user == click.user)
    panel = Panel(click, found)
    panel.require_turn()
    return panel


async def _view(click: Click) -> View:
    panel = await _panel(click, click.interaction.namespace.table)
    return panel.preview(await panel.draft()).view
