"""The status message: the clock, the open puzzles and the team's buttons."""

from discord import ButtonStyle

from bot.games.sanmarco import pinboard
from bot.games.sanmarco.clocked import ClockedTable
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.team import missing, ready
from bot.games.sanmarco.ui.writing import links
from bot.tables import motions
from bot.tables.table import MINUTE
from bot.ui.people import name_of
from bot.ui.routes import MENU, custom_id
from bot.ui.screen import SELECT_LIMIT, Button, Screen, button
from bot.ui.text import length, names_within, when
from engine.language import listed, tr, tr_as, tr_n
from engine.sanmarco.view import PuzzleView, View
from render.picture import Picture

# The most characters for all the open puzzles' lines, and for one line.
_PUZZLES, _PUZZLE = 2300, 130
# The line with a note, or with who is on a puzzle, is left out if it has less room.
_LEAST_ROOM = 20
# The characters for the names of those who are away.
_AWAY = 100
_BAR = 7


def screen(table: SanMarcoTable, now: float, tide: Picture | None = None) -> Screen:
    view = table.view
    if table.briefing:
        return _with_team(table, ready.screen(table, table.briefing))
    room = _PUZZLES // max(1, len(view.open_puzzles))

    def leading_to(route: str, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return button(label, custom_id(route, table.id), style)

    still_open = tr_n("{count} open puzzle", "{count} open puzzles", len(view.open_puzzles))
    # Translators: counts puzzles.
    solved = tr_n("{count} solved", "{count} solved", len(view.notebook))
    status = Screen(colour=words.STILL if view.paused else words.COLOUR)
    status.text(f"### 🗝️ {words.title(view.title)}", *clock_lines(table, view.penalty, now))
    (status.picture(tide) if tide else status.rule()).text(
        f"**{still_open}** · {solved}",
        *(_puzzle(table, puzzle, room) for puzzle in view.open_puzzles),
    )
    more = leading_to(ids.MORE, tr("More"))
    own_clock = not table.shared_clock
    if view.paused:
        resume = leading_to(ids.RESUME, tr("Resume"), ButtonStyle.success)
        status.buttons(resume if own_clock else None, more)
    else:
        status.buttons(
            leading_to(ids.CARDS, tr("Cards"), ButtonStyle.primary),
            leading_to(ids.ANSWER, tr_as("button", "Answer"), ButtonStyle.success),
            leading_to(ids.CLUE, tr("Clue")),
        )
        status.buttons(
            leading_to(ids.PAUSE, tr("Pause")) if own_clock else None,
            leading_to(ids.NOTEBOOK, tr("Notebook")),
            more,
        )
        status.buttons(missing.offer_button(table, now))
        _add_claims(status, table)
    _add_away(status, table)
    return _with_team(table, status)


def _add_claims(status: Screen, table: SanMarcoTable) -> None:
    """A menu to say "I am on this", when there is a team and a choice."""
    puzzles = table.view.open_puzzles[:SELECT_LIMIT]
    if len(puzzles) > 1 and len(table.position.present) > 1:
        options = [(f"{puzzle.id}:1", puzzle.name) for puzzle in puzzles]
        status.select(custom_id(ids.WORK_ON, table.id, MENU), "🔎 " + tr("I am on…"), options)


def _add_away(status: Screen, table: SanMarcoTable) -> None:
    if away := table.position.away:
        names = names_within((table.seats[seat].shown_name for seat in away), _AWAY)
        line = tr("Away, and dealt no cards until their next move: {players}", players=names)
        status.text_beside(f"-# 💤 {line}", missing.back_button(table))


def _with_team(table: SanMarcoTable, status: Screen) -> Screen:
    team = _team(table, table.view)
    if table.is_rehearsal:
        back = button(tr("Back to the editor"), custom_id(links.BACK, table.id))
        return status.text(team).buttons(back)
    if table.onlookers:
        status.buttons(button(tr("Game master"), custom_id(links.FOLLOW, table.id)))
    if table.locked or (table.by_invitation and len(table.players) == len(table.seats)):
        return status.text(team)
    return status.text_beside(team, button(tr("Join"), custom_id(ids.JOIN_LATE, table.id)))


def clock_lines(table: ClockedTable, penalty: int, now: float) -> list[str]:
    clock = table.clock
    played, limit = words.minutes(clock.played(now)), clock.limit
    total = played + penalty
    if limit:
        used = tr("{minutes} of {limit} min", minutes=total, limit=limit)
        lines = [f"⏱️ **{used}** {_bar(total / limit)}"]
    else:
        used = tr("{minutes} min", minutes=total)
        lines = [f"⏱️ **{used}**"]
    lines.append(
        "-# "
        + tr("{played} min played + {penalty} min in penalties", played=played, penalty=penalty)
    )
    night = table if isinstance(table, SanMarcoTable) else None
    if night and night.shared_clock and clock.paused_at is not None:
        lines.append("⏸️ " + tr("An organiser has paused every room."))
    elif night and night.paused_for_event:
        lines.append(f"⏸️ {paused_for_event()}")
    elif clock.paused_at is not None:
        # Translators: Discord words {when}, such as "3 minutes ago".
        paused = tr(
            "**Paused** by {player} {when}. Anyone on the team can resume, even days from now.",
            player=name_of(table, table.paused_by or table.host),
            when=when(clock.paused_at),
        )
        lines.append(f"⏸️ {paused}")
    elif limit and total < limit:
        # Discord counts this down on each reader's screen, between our edits.
        last = clock.instant((limit - penalty) * MINUTE)
        # Translators: Discord words {when} and {time}, such as "in 20 minutes" and "21:15".
        due = tr("You reach the limit {when}, at {time}.", when=when(last), time=when(last, "t"))
        lines.append(f"🏮 {due}")
    elif limit and total == limit:
        comes = clock.instant((limit + 1 - penalty) * MINUTE)
        # Translators: Discord words {when}, such as "in 40 seconds".
        if night and night.position.case.threat != "watchman":
            lines.append("🏮 " + tr("The last minute: time is up {when}.", when=when(comes)))
        else:
            lines.append(
                "🏮 " + tr("The last minute: the watchman comes {when}.", when=when(comes))
            )
    elif limit:
        lines.append("🏮 " + tr("Time is up, but you may play on."))
    return lines


def paused_for_event() -> str:
    return tr(
        "**Paused**, as an event reserved this case. The team can resume once that event is over."
    )


def _bar(share: float) -> str:
    return ("▰" * int(min(share, 1) * _BAR)).ljust(_BAR, "▱")


def _puzzle(table: SanMarcoTable, puzzle: PuzzleView, room: int) -> str:
    marks = (
        f" · 💡 {len(puzzle.clues)}" * bool(puzzle.clues)
        + f" · ❌ {len(puzzle.wrong_guesses)}" * bool(puzzle.wrong_guesses)
        + (" · " + tr("*lacks a card*")) * bool(puzzle.lacks_card)
    )
    line = f"{words.puzzle_emoji(puzzle)} {{}}{marks}"
    line = line.format(words.title(puzzle.name, min(room, _PUZZLE) - length(line)))
    workers = listed(table.seats[s].shown_name for s in pinboard.workers_on(table, puzzle.id))
    notes = (
        (f"\n-# 📌 {words.player(table, pin.seat)}: ", pin.text)
        for pin in reversed(pinboard.notes_on(table, puzzle.id))
    )
    for start, detail in (("\n-# 🔎 ", workers), *notes):
        left = room - length(line + start)
        if detail and left >= _LEAST_ROOM:
            line += start + words.title(detail, min(left, pinboard.LONGEST_NOTE))
    return line


def _team(table: SanMarcoTable, view: View) -> str:
    names = listed([words.player(table, seat) for seat in view.players])
    # Translators: the room is locked, so nobody else can join.
    locked = " · 🔒 " + tr("locked") if table.locked else ""
    lines = [f"-# {words.table_name(table)} · {names}{locked}"]
    if backers := motions.backers(table, motions.END):
        votes = tr_n(
            "{count} of {players} would give up: see More.",
            "{count} of {players} would give up: see More.",
            len(backers),
            players=len(view.players),
        )
        lines.append(f"-# 🏳️ {votes}")
    return "\n".join(lines)
