"""From a parsed case file to a `Case`, with pydantic's errors put into an author's words.

A faulty value is reported and then left blank, so that the later checks can still run.
"""

from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.games.sanmarco.casefile import flaws, limits, sections
from bot.games.sanmarco.casefile.flaws import Report, card_name, grouped, position_name, quoted
from engine.language import mark, tr, tr_as, tr_n
from engine.sanmarco.case import Case
from engine.sanmarco.letters import INITIALS, plain

S = TypeVar("S", bound=sections.Section)

# The cause and the fix, by the type of the error, or by its key and type.
_WORDS = {
    "missing": (mark("{key} is missing."), mark("Add a line: {key} = …")),
    "string_type": (mark("{key} is not text."), mark('Put it in quotes: "like this".')),
    "bool_type": (
        mark("{key} is neither true nor false."),
        mark("Write one of them, without quotes."),
    ),
    "list_type": (mark("{key} is not a list."), mark('Write it as ["one", "two"].')),
    "empty": (mark("{key} is empty."), mark("Fill it in.")),
    "not_letters": (
        mark("{key} is {typed}, which players cannot type."),
        mark("Use letters or digits."),
    ),
    "long_word": (mark("{key} is too long."), mark("Shorten it to {most} letters.")),
    "number": (
        mark("{key} is not a whole number from {least} to {most}."),
        mark("Write one, in digits."),
    ),
    "format number": (
        mark("{key} is not one that this Gondolier reads."),
        mark("Write format = 1, or update it."),
    ),
    "not_buttons": (
        mark("{key} is not a table of labels."),
        mark('Write it as {{ "Left" = 2, "Right" = 3 }}.'),
    ),
}


class _Kind(NamedTuple):
    """A kind of section. The fields with defaults are for those that come as a list of cards."""

    model: type[sections.Section]
    heading: str
    name: str = ""
    title_key: str = ""


_KINDS = {
    "books": _Kind(sections.Book, "[[books]]", flaws.BOOK, "title"),
    "shields": _Kind(sections.ShieldCard, "[[shields]]", flaws.SHIELD_CARD, "puzzle"),
    "puzzles": _Kind(sections.Puzzle, "[[puzzles]]", flaws.PUZZLE, "name"),
    "story": _Kind(sections.Story, "[story]"),
    "endings": _Kind(sections.Endings, "[endings]"),
    "beats": _Kind(sections.Beat, "[[beats]]", flaws.BEAT, "title"),
    "positions": _Kind(sections.Position, "[[shields.positions]]"),
}
_SHORT_KINDS = {
    "questions": _Kind(sections.Question, "[[questions]]", flaws.QUESTION, "name"),
    "story": _Kind(sections.Face, "[story]"),
    "endings": _Kind(sections.NeutralEndings, "[endings]"),
}
# Words for the same thing, which no likeness of spelling would find.
_SYNONYMS = {
    "picture": "image", "photo": "image", "figure": "image", "hint": "clues", "hints": "clues",
    "solution": "answer", "name": "title", "title": "name", "requires": "needs", "time": "minutes",
    "question": "text",
}  # fmt: skip


class _Place(NamedTuple):
    """Where an error is: under a key of one section's table."""

    root: type[sections.Section]
    model: type[sections.Section]
    table: dict[str, Any]
    card: str
    key: str
    name: str
    """What a report calls the value."""


def build(document: dict[str, Any], report: Report) -> Case:
    file = validated(sections.CaseFile, document, report)
    _check_keys_agree(file, report)
    for puzzle in file.puzzles:
        is_initials = len(plain(puzzle.answer)) == INITIALS and puzzle.answer.isalpha()
        puzzle.word |= not (is_initials or puzzle.final) or puzzle.answer.isdigit()
    return Case.model_validate(file, from_attributes=True)


def validated(root: type[S], document: dict[str, Any], report: Report) -> S:
    """Each fault is mended or blanked in `document`, until that validates."""
    # A key that was only guessed may be the wrong one, so its value is not blamed.
    guessed = set()
    while True:
        try:
            return root.model_validate(document)
        except ValidationError as invalid:
            errors = invalid.errors()
        # Unknown keys go first, because a misspelt key also counts as a missing one.
        unknown = [error for error in errors if error["type"] == "extra_forbidden"]
        for error, place in [
            (error, _locate(root, error, document)) for error in unknown or errors
        ]:
            if unknown:
                guessed.add((id(place.table), _unknown_key(place, report)))
            elif _is_section(root, place.model, place.key):
                _bad_section(error, place, report)
            else:
                if (id(place.table), place.key) not in guessed:
                    report.flaw(place.card, *_bad_value(error, place))
                place.table[place.key] = None


def _kinds(root: type[sections.Section]) -> dict[str, _Kind]:
    return _SHORT_KINDS if root is sections.QuestionFile else _KINDS


def _is_section(root: type[sections.Section], model: type[sections.Section], key: str) -> bool:
    """The story's `books` are a list of initials, and not the section of that name."""
    return key in _kinds(root) and model is not sections.Story


def _locate(root: type[sections.Section], error: ErrorDetails, document: dict[str, Any]) -> _Place:
    model = root
    path: list[Any] = list(error["loc"])
    table, card = document, ""
    while _is_section(root, model, path[0]) and any(isinstance(step, str) for step in path[1:]):
        key = path.pop(0)
        kind, table = _kinds(root)[key], table[key]
        model = kind.model
        if key == "story":
            card = flaws.story_name()
        elif key == "endings":
            card = tr_as("place in a case file", "endings")
        else:
            index = path.pop(0)
            table = table[index]
            title = table.get(kind.title_key)
            if key == "positions":
                card = position_name(card, index + 1)
            else:
                card = card_name(kind.name, index + 1, title if isinstance(title, str) else "")
    key, *entry = path
    name = quoted(key)
    if entry and key == "buttons":
        name = quoted(list(table[key])[entry[0]])
    elif entry:
        # Translators: names one entry of a list, such as: “clues” number 2
        name = tr("{key} number {number}", key=name, number=entry[0] + 1)
    return _Place(root, model, table, card, key, name)


def _unknown_key(place: _Place, report: Report) -> str | None:
    """Report the key. If it is clear which was meant, give the value to that one and return it."""
    typed, keys = place.key, place.model.model_fields
    value = place.table.pop(typed)
    meant = _SYNONYMS.get(typed.casefold())
    if meant := meant if meant in keys else flaws.nearest(typed, keys):
        fix = flaws.did_you_mean(meant)
        place.table.setdefault(meant, value)
    elif typed in place.root.model_fields:
        fix = tr("It belongs at the top, above [story].")
    elif place.model is sections.Puzzle and typed in sections.Face.model_fields:
        fix = tr("It belongs under {heading}.", heading=_KINDS["shields"].heading)
    elif homes := [k.heading for k in _kinds(place.root).values() if typed in k.model.model_fields]:
        fix = tr("It belongs under {heading}.", heading=homes[0])
    else:
        fix = tr("Delete it, or use one of: {keys}.", keys=", ".join(keys))
    report.flaw(place.card, tr("{typed} is not a key here.", typed=quoted(typed)), fix)
    return meant


def _bad_section(error: ErrorDetails, place: _Place, report: Report) -> None:
    key, kind, value = place.key, _kinds(place.root)[place.key], place.table.get(place.key, [])
    if value is None:  # an earlier entry of the same list was at fault
        return
    place.table[key] = None
    fix = tr("Start each one with {heading}, in double brackets.", heading=kind.heading)
    if error["type"] == "too_long":
        raise report.fatal(place.card, *_bad_value(error, place))
    cause = tr("It has no {heading} section.", heading=kind.heading)
    if not kind.heading.startswith("[["):
        fix = tr("Write [{key}] once, in single brackets.", key=key)
    elif isinstance(value, dict):
        cause = tr("[{key}] has single brackets.", key=kind.heading.strip("[]"))
        place.table[key] = [value]
    report.flaw(place.card, cause, fix)


def _bad_value(error: ErrorDetails, place: _Place) -> tuple[str, str]:
    kind, value, details = error["type"], error["input"], error.get("ctx", {})
    key = place.name
    if kind == "too_long":
        cause = tr_n(
            "{key} has {number} entry.",
            "{key} has {number} entries.",
            len(value),
            key=key,
            number=grouped(len(value)),
        )
        return cause, tr("Keep {most} at most.", most=details["max_length"])
    if kind == "long_text":
        cause = tr_n(
            "{key} is too long: {number} character.",
            "{key} is too long: {number} characters.",
            details["length"],
            key=key,
            number=grouped(details["length"]),
        )
        return cause, tr("Shorten it to {limit}.", limit=grouped(details["most"]))
    cause, fix = _WORDS.get(f"{place.key} {kind}") or _WORDS[kind]
    typed = quoted(value) if isinstance(value, str) else ""
    return tr(cause, key=key, typed=typed, **details), tr(fix, key=place.key, **details)


def _check_keys_agree(file: sections.CaseFile, report: Report) -> None:
    """Report and blank what a `Case` cannot hold, although each key is right by itself."""
    if sum(len(card.positions) for card in file.shields) > limits.POSITIONS:
        cause = tr("Its cards have too many positions in all.")
        raise report.fatal("", cause, tr("Keep {most} at most.", most=limits.POSITIONS))
    for number, card in enumerate(file.shields, 1):
        name, most = card_name(flaws.SHIELD_CARD, number, card.puzzle), len(card.positions)
        if card.hand and card.stray:
            cause = tr("A card cannot be both private and a stray.")
            report.flaw(name, cause, tr("Delete “hand” or “stray”."))
            card.hand = 0
        for place, position in enumerate(card.positions, 1):
            for label in (label for label, to in position.buttons if to > most):
                cause = tr("Its button {label} leads to no position.", label=quoted(label))
                fix = tr("Give it a number from 1 to {most}.", most=most)
                report.flaw(position_name(name, place), cause, fix)
            position.buttons = [(label, to if to <= most else 1) for label, to in position.buttons]
    for number, beat in enumerate(file.beats, 1):
        if not beat.model_fields_set & {"after_solves", "after_puzzle", "minutes_left"}:
            fix = tr("Add “after_solves”, “after_puzzle” or “minutes_left”.")
            report.flaw(
                card_name(flaws.BEAT, number, beat.title), tr("Nothing turns it over."), fix
            )
