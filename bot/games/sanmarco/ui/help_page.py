"""The game's part of /help, and the same rules with the limit of one table's case."""

from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids
from bot.games.sanmarco.ui.daily import wording
from bot.ui.click import Click
from bot.ui.confirming import onward
from bot.ui.game import Help
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from engine.language import tr, tr_n
from engine.sanmarco.cases import full
from engine.sanmarco.clock import CLUE_MINUTES, WRONG_MINUTES
from engine.sanmarco.outcome import highest_total


def _summary() -> str:
    room = tr("**The Secret of San Marco** is an escape room for a team. Type `/sanmarco new`.")
    daily = tr("**The daily puzzle** is a few minutes of logic on your own: `/sanmarco daily`.")
    events = tr(
        "In **events**, rival teams race through one escape room. `/games` lists those that you "
        "can join, and organisers open one with `/sanmarco event`."
    )
    return f"🗝️ {room}\n🧩 {daily}\n🏆 {events}"


@route(ids.RULES)
async def rules_of_table(click: Click) -> None:
    table = await click.load(SanMarcoTable)
    limit = table.clock.limit if table.started else table.minutes
    ways_on = (one for one in await onward(click) if one.custom_id != rules_of_table(table.id))
    await click.show(Screen(_rules(limit)).buttons(*ways_on))


def _rules(limit: int | None = full.MINUTES) -> str:
    lines = (
        "## 🗝️ " + tr("The Secret of San Marco"),
        tr(
            "Solve a night’s puzzles together before your time runs out. The clock counts up, and "
            "your total is the time played plus your penalties."
        ),
        *(f"- {point}" for point in _points()),
        "",
        _endings(limit) if limit else tr("This case has no time limit."),
        "",
        tr(
            "Own the boxed game? `/sanmarco timer` keeps its score. Write your own puzzles? "
            "`/sanmarco import` takes them, and `/sanmarco cases` lists them."
        ),
        "-# "
        + tr(
            "After the game by Leo Colovini (moses. Verlag). This bot is unofficial; "
            "its stories and puzzles are its own."
        ),
    )
    return "\n".join(lines)


def _endings(limit: int) -> str:
    return tr(
        "In a {limit}-minute case, up to {triumph} is a triumph, {well_done} well done, and "
        "{narrow} a narrow escape. After that you are caught, but may play on.",
        limit=limit,
        triumph=highest_total("triumph", limit),
        well_done=highest_total("well_done", limit),
        narrow=highest_total("narrow", limit),
    )


def _points() -> list[str]:
    return [
        tr("**Books** tell of Venice. One that bears a shield turns over that shield’s cards."),
        tr(
            "**Shield cards** hold the puzzles. Take them in any order; "
            "some need a card that comes later."
        ),
        tr(
            "An **answer** is three letters, in any order: the initials of the next book. "
            "The last is a whole word."
        ),
        tr_n(
            "A wrong answer costs **{count} minute**. A repeat of one is free, "
            "and so is anything but three letters where three are wanted.",
            "A wrong answer costs **{count} minutes**. A repeat of one is free, "
            "and so is anything but three letters where three are wanted.",
            WRONG_MINUTES,
        ),
        tr_n(
            "A **clue** costs **{count} minute**, and a second player confirms it. "
            "Rereading is free.",
            "A **clue** costs **{count} minutes**, and a second player confirms it. "
            "Rereading is free.",
            CLUE_MINUTES,
        ),
        tr(
            "A **private card** is for one player to describe. Showing yours to all counts as a "
            "clue."
        ),
        tr(
            "In some cases, a card does not say which puzzle it belongs to. You can lay it "
            "beside any puzzle, for free."
        ),
        tr("**Pause** stops the clock. A night with a pause is not ranked."),
        tr("**Your own escape room:** `/sanmarco write` makes one of your questions and photos."),
    ]


HELP = Help(
    topic="sanmarco",
    command="/sanmarco new",
    summary=_summary,
    rules_label=lambda: tr("San Marco rules"),
    rules=_rules,
    buttons=lambda: [button(tr("Daily puzzle"), wording.link(), emoji="🧩")],
)
