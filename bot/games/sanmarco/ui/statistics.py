"""San Marco's part of /stats."""

from bot.games.sanmarco.best_nights import BestNights
from bot.games.sanmarco.results import Night
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.lobby import levels
from bot.tables.people import hidden, nicknames
from bot.tables.table import Person
from bot.tables.tables import Tables
from bot.ui.people import name_among, people_at
from bot.ui.text import name
from engine.language import listed, tr, tr_n

_TEAM_SHOWN = 6
_MEDALS = ("🥇", "🥈", "🥉")


async def lines(tables: Tables, guild: int) -> list[str]:
    summary = await BestNights.of(tables.store, guild)
    ranked, apart, replays = summary.ranked, summary.apart, summary.replays
    people = await nicknames.in_server(tables.store, guild)
    named = {person.id for person in people}
    unnamed = [key for key, night in (ranked | apart).items() if not named.issuperset(night.team)]
    people += await people_at(tables, unnamed)
    unlisted = await hidden.in_server(tables.store, guild)
    people[:0] = (Person(id=user, name=tr("Hidden player"), username="") for user in unlisted)
    rows = []
    lists = {night.ranking: night for night in (ranked | apart).values()}
    for ranking, one in sorted(lists.items()):
        level = f" · {levels.name(one.level)}" if one.level else ""
        rows.append(f"**{name(words.case_name(one.case))}{level}**")
        best = (night for night in ranked.values() if night.ranking == ranking)
        rows += [f"{_MEDALS[place]} {_night(night, people)}" for place, night in enumerate(best)]
        rows += [
            "-# " + tr("Not ranked: {night}", night=_night(night, people, replay=key in replays))
            for key, night in apart.items()
            if night.ranking == ranking
        ]
    if any(not night.level for night in apart.values()):
        rows.append("-# " + tr("Only a whole team’s first go at a case, with no pause, is ranked."))
    for case in sorted({night.case for night in apart.values() if night.level}):
        rule = tr(
            "In {case}, every night is ranked that has no pause, no free hint and no chosen seed.",
            case=name(words.case_name(case)),
        )
        rows.append(f"-# {rule}")
    return ["### 🗝️ " + tr("The Secret of San Marco"), *(rows or [tr("No solved case yet.")])]


def _night(night: Night, people: list[Person], *, replay: bool = False) -> str:
    team = [name_among(people, user) for user in night.team[:_TEAM_SHOWN]]
    if rest := len(night.team) - len(team):
        # Translators: ends a list of players, as in "Ana, Ben and 3 more".
        team.append(tr_n("{count} more", "{count} more", rest))
    # Translators: these mark a result that is not quite comparable with the others.
    marks = (
        (tr("replay"), replay),
        (tr("paused"), night.paused),
        (tr("free hints"), bool(night.free_hints)),
        (tr("gentle"), night.gentle),
        (tr("chosen seed"), night.chosen_seed),
    )
    marked = ", ".join(text for text, applies in marks if applies)
    total = tr("{minutes} min", minutes=night.total)
    return f"**{total}** · {listed(team)}" + (f" · *{marked}*" if marked else "")
