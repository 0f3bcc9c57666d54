"""San Marco's wording. Anyone can write a case, so all of a case's text is escaped here."""

import textwrap
from bisect import bisect
from collections.abc import Callable

from bot.games.sanmarco.cases import BUILT_IN
from bot.games.sanmarco.clocked import ClockedTable
from bot.games.sanmarco.private_nights import PRIVATE_CASE
from bot.tables.table import Table
from bot.ui.text import clipped, length, name, pages, plain
from engine.language import listed, mark, tr, tr_as, tr_n
from engine.sanmarco.answers import in_words
from engine.sanmarco.cards import Card
from engine.sanmarco.clock import MINUTE
from engine.sanmarco.dealing import CASES
from engine.sanmarco.view import PuzzleView

COLOUR = 0xC9A227
RIGHT = 0x2E7D4F
WRONG = 0xB3332B
CLUE = 0x7A4E9E
STILL = 0x80848E

PAGE = 3000
# Room for the longest seed that can be typed, even if every character is escaped.
_SEED = 210
_TITLE = 80
_PLAYER = 34
_MOST_WHO_LEFT = 10
_COVERS = {"green": "📗", "red": "📕"}
_KINDS = {"story": "📜", "beat": "📜", "shield": "🛡️", "clue": "💡"}


def title(text: str, limit: int = _TITLE) -> str:
    """A name as plain text on one line, of at most `limit` characters as it is sent."""
    return _fitted(text, limit, name)


def excerpt(text: str, limit: int) -> str:
    """Prose as plain text, of at most `limit` characters as it is sent."""
    return _fitted(text.strip(), limit, plain)


def lines(text: str) -> list[str]:
    """All of the prose as plain text, in lines that each fit on a page."""
    # Escaping may double a line's length.
    wrapped = (textwrap.wrap(line, PAGE // 2) or [""] for line in text.strip().splitlines())
    return [plain(part) for parts in wrapped for part in parts]


def sheets(text: str) -> list[str]:
    """All of the prose, on one page or more."""
    return pages(lines(text), PAGE) or [""]


def player(table: Table, seat: int) -> str:
    return title(table.seats[seat].shown_name, _PLAYER)


def table_name(table: Table) -> str:
    return tr("{name} table", name=table.name)


def case_name(case: str) -> str:
    """A built-in case's name in the current language, or an imported one's title, unescaped."""
    built_in = case.removesuffix(BUILT_IN)
    if built_in != case and built_in in CASES:
        return tr("{case} (built-in)", case=case_name(built_in))
    names = {
        PRIVATE_CASE: tr_as("case", "private"),
        "full": tr_as("case", "full"),
        "short": tr_as("case", "short"),
        "arsenale": tr_as("case", "arsenale"),
        "carnival": tr_as("case", "carnival"),
        "acqua": tr_as("case", "acqua"),
    }
    return names.get(case, case)


def seed_line(seed: str) -> str:
    return "🎲 " + tr("Seed: **{seed}**", seed=title(seed, _SEED))


def emoji(card: Card) -> str:
    return _COVERS[card.colour] if card.colour else _KINDS[card.kind]


def puzzle_emoji(puzzle: PuzzleView) -> str:
    return "🗝️" if puzzle.takes_word else "🛡️"


def caption(card: Card) -> str:
    """The line above a card's text."""
    detail = {
        "story": "",
        "beat": "",
        "book": f" · {title(card.initials or '', 30)}",
        "shield": " · " + tr("card {number}", number=card.number) if card.number > 1 else "",
        "clue": " · " + tr("clue {number}", number=card.number),
    }[card.kind]
    return f"{emoji(card)} **{title(card.title)}**{detail}"


def wanted(puzzle: PuzzleView) -> str:
    if not puzzle.takes_word:
        return tr("Three letters, in any order")
    if puzzle.alphabet:
        form = in_words(puzzle.alphabet, puzzle.lengths)
        # Translators: {form} is such as "6 letters". All of it must fit in 45 characters.
        return (
            form
            if puzzle.alphabet == "digits"
            else clipped(tr("{form}, spaces aside", form=form), 45)
        )
    *shorter, longest = puzzle.lengths
    lengths = (
        listed(map(str, puzzle.lengths), "or") if len(shorter) < 3 else f"{shorter[0]}–{longest}"
    )
    # Translators: {lengths} is a number or several, such as "6 or 7".
    return tr_n(
        "One word of {lengths} letter", "One word of {lengths} letters", longest, lengths=lengths
    )


def lacks_card() -> str:
    return tr("This puzzle still lacks a card. Solve another puzzle first.")


def team(table: ClockedTable) -> str:
    """Everyone who took part in a night that is over. Those who went early are named apart."""
    stayed = [player(table, index) for index, seat in enumerate(table.seats) if not seat.left]
    gone = [index for index, seat in enumerate(table.seats) if seat.left]
    parts = [listed(stayed)]
    for label, removed in (
        (mark("left early: {players}"), False),
        (mark("removed: {players}"), True),
    ):
        if names := [player(table, seat) for seat in gone if (seat in table.removed) == removed]:
            # The size of a team does not limit how many players have gone.
            some = listed(names[:_MOST_WHO_LEFT]) + " …" * (len(names) > _MOST_WHO_LEFT)
            parts.append(tr(label, players=some))
    return " · ".join(filter(None, parts))


def minutes(seconds: float) -> int:
    return int(seconds // MINUTE)


def span(seconds: float) -> str:
    """A length of time, roughly: `40 s`, `12 min`, `3 h 5 min`, `2 d 4 h`."""
    hours, mins = divmod(minutes(seconds), 60)
    days, hours = divmod(hours, 24)
    units = (
        days and tr("{days} d", days=days),
        hours and tr("{hours} h", hours=hours),
        mins and tr("{minutes} min", minutes=mins),
    )
    return " ".join([unit for unit in units if unit][:2]) or tr("{seconds} s", seconds=int(seconds))


def _fitted(text: str, limit: int, escape: Callable[[str], str]) -> str:
    """Clip before escaping, because cutting an escape in half would turn text into markup."""
    if length(whole := escape(text)) <= limit:
        return whole
    room = bisect(range(1, limit), limit, key=lambda room: length(escape(clipped(text, room))))
    return escape(clipped(text, max(1, room)))


def free_hints(count: int) -> str:
    return tr_n("{count} free hint", "{count} free hints", count)


def tab(card: Card, *, titled: bool = False) -> str:
    """A card's name on a button or in a menu."""
    match card.kind:
        case "clue":
            return tr("Clue {number}", number=card.number)
        case "book" if titled:
            return f"{card.initials} · {card.title}"
        case "book":
            return tr("Book {initials}", initials=card.initials)
        case "story":
            return tr("The story")
        case _:
            return card.title or tr("Card {number}", number=card.number)


def solved_line(puzzle: PuzzleView) -> str:
    return f"✅ **{title(puzzle.answer or '')}** · {title(puzzle.name)}"
