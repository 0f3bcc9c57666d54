"""Every card of a case as players will see it, and two pictures of the whole."""

import re
from collections.abc import Iterator
from pathlib import Path

from anyascii import anyascii

from bot.games.sanmarco.casefile import cards, unlocking
from bot.games.sanmarco.casefile.flaws import Report
from bot.games.sanmarco.casefile.reading import Checked
from render.sanmarco.card import draw_card
from render.sanmarco.overview import draw_contact_sheet, draw_map

CONTACT_SHEET, MAP = OVERVIEWS = ("contact-sheet.jpg", "map.jpg")
_CARD_FILE = re.compile(r"\d{3}-(story|book|shield-card|beat|puzzle|question)[-\w]*\.jpg")


def overviews(checked: Checked) -> tuple[str, ...]:
    """Questions come in order, so they need no map."""
    return (CONTACT_SHEET,) if checked.quiz else OVERVIEWS


def count(checked: Checked) -> int:
    """How many files `draw` yields."""
    return len([*cards.cards(checked.case), *overviews(checked)])


def draw(checked: Checked) -> Iterator[tuple[str, bytes]]:
    """Each picture with a file name, as it is drawn."""
    case, drawn = checked.case, []
    for number, (name, card) in enumerate(cards.cards(case), 1):
        drawn.append(draw_card(card, checked.pictures.get(card.image or "")))
        words = re.findall("[a-z0-9]+", anyascii(name).replace("'", "").lower())
        yield f"{number:03}-{'-'.join(words)[:100]}.jpg", drawn[-1].data
    yield CONTACT_SHEET, draw_contact_sheet(drawn).data
    if MAP in overviews(checked):
        yield MAP, draw_map(case, unlocking.walk(case, Report(case.title))).data


def found_in(folder: Path) -> list[Path]:
    """The files of an earlier preview in this folder, and nothing else that lies there."""
    if not (folder / "001-story.jpg").is_file():
        return []
    return [f for f in folder.iterdir() if f.name in OVERVIEWS or _CARD_FILE.fullmatch(f.name)]
