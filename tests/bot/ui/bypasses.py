"""Running the bot in the pseudo-language, and finding text that bypassed the catalogue.

Each request is noted and then turned back into English, so that any test can run this way.
"""

import re
import sys
from pathlib import Path

from babel import Locale
from PIL import ImageDraw
from pydantic import BaseModel
from simcord.backend import Backend
from simcord.http import router

from bot import times
from bot.tables import server_settings
from bot.tables.tables import Tables
from bot.ui import languages
from engine import language
from engine.sanmarco import dealing
from engine.sanmarco import rules as sanmarco_rules
from engine.venedig.board import DEFAULT_MAP, load_board
from render.pen import Pen
from render.sanmarco.typesetting import Passage
from tests import pseudo_language
from tests.pseudo_language import CODE, decode

PROPER_NOUNS = ("Gondolier", "Venedig", "San Marco", "Klaus-Jürgen", "UTC")
# The offer of a language is worded in that language.
_OFFERS = ("Play in English", "Auf Deutsch spielen")

# The fields of a request that people read.
SHOWN = {"content", "label", "placeholder", "description", "title", "name"}
# Tags, links, slash commands and map labels.
_NOT_WORDS = re.compile(
    r"<[@#t][^<>\s]+>|https?://\S+|(?<!\w)/(?:(?:venedig|sanmarco) )?[a-z]+|\b[A-Z]\d+\b"
    r"|“(?:case|season)”"  # options have one name in all languages
)
_LATIN_RUN = re.compile(r"[^\n\u0400-\u04ff]+")
_WORD = re.compile(r"[a-z]+…?")
# What is drawn here is part of a puzzle, and so of a case's prose.
_FIGURES = str(Path("render", "sanmarco", "figures"))


class BypassFinder:
    def __init__(self, monkeypatch):
        self._shown = {}
        # Names, what people typed, and the cases' prose. Each counts only as a whole phrase.
        self._exempt = {*PROPER_NOUNS, *_OFFERS, *times.zones_like(""), *_island_names()}
        self._exempt.add("testbot")  # the owner of SimCord's application
        self._install_language(monkeypatch)
        self._watch_discord(monkeypatch)
        self._watch_tables(monkeypatch)
        self._watch_pictures(monkeypatch)

    def found(self):
        """Each piece of English that was shown, with the text in which it stood."""
        phrases = {
            _words(line) for text in self._exempt for line in (text, *_LATIN_RUN.findall(text))
        }
        return {
            " ".join(rest): f"{where}: {decode(text)}"
            for text, where in self._shown.items()
            for run in _LATIN_RUN.findall(_NOT_WORDS.sub(" ", text))
            if (rest := _unexplained(_words(run), phrases))
        }

    def check(self):
        report = [f"{words!r} in {place[:200]!r}" for words, place in self.found().items()]
        assert not report, "Text bypassed the catalogue:\n" + "\n".join(report)

    def _install_language(self, monkeypatch):
        pseudo_language.template()  # slow, so not within a click's deadline
        monkeypatch.setitem(language.catalogues(), CODE, pseudo_language.Translations())
        in_pseudo = server_settings.ServerSettings(language=CODE)
        monkeypatch.setattr(server_settings, "DEFAULTS", in_pseudo)
        self._exempt.update(languages.names().values())
        # Tests press puzzles by their names, so cases stay English. test_language.py checks them.
        deal = dealing._deal
        monkeypatch.setattr(dealing, "_deal", lambda *what: deal(*what[:-1], language.ENGLISH))
        real = language._locale
        english = _pseudo_locale()
        monkeypatch.setattr(language, "_locale", lambda c: english if c == CODE else real(c))

    def _watch_discord(self, monkeypatch):
        emit, dispatch = Backend.emit, router.dispatch

        def emitting(backend, event, payload, *args, **options):
            if event == "INTERACTION_CREATE":
                payload["locale"] = CODE
                self._exempt.update(typed(payload["data"]))
                picked = payload["data"].get("resolved", {}).get("users", {}).values()
                user = payload.get("member", payload)["user"]
                self._exempt.update(person["username"] for person in (user, *picked))
            return emit(backend, event, payload, *args, **options)

        def dispatching(backend, method, path, *, json=None, **options):
            if path.endswith("/commands"):
                self._note_commands(json or [])
            else:
                json = self._noted(json)
            return dispatch(backend, method, path, json=json, **options)

        monkeypatch.setattr(Backend, "emit", emitting)
        monkeypatch.setattr(router, "dispatch", dispatching)

    def _watch_tables(self, monkeypatch):
        def note_table(tables, table, *_):
            self._exempt.add(table.name)
            self._exempt.update(seat.name for seat in table.seats)
            self._exempt.update(seat.person.username for seat in table.seats if seat.person)

        before(monkeypatch, Tables, "_store", note_table)
        cases = []

        def note_case(state, *_):
            if state.case not in cases:
                cases.append(state.case)
                self._exempt.update(strings(state.case))
            # What a device shows is the case's prose too, but is worded only when it is shown.
            for index in state.opened:
                self._exempt.update(panel_strings(state, index))

        before(monkeypatch, sanmarco_rules, "view", note_case)

    def _watch_pictures(self, monkeypatch):
        def note(text):
            if not called_from(_FIGURES):
                self._shown[text] = "a picture"

        before(monkeypatch, ImageDraw.ImageDraw, "text", lambda _, xy, text, *__: note(text))
        for writing in ("text", "letter"):
            before(monkeypatch, Pen, writing, lambda _, at, text, *__: note(text))
        before(monkeypatch, Passage, "write", lambda passage, *_: note(" ".join(passage.lines)))

    def _noted(self, part, field=None):
        """Note all that a request shows, and return it in English."""
        if isinstance(part, dict):
            return {k: v if k == "emoji" else self._noted(v, k) for k, v in part.items()}
        if isinstance(part, list):
            return [self._noted(inner) for inner in part]
        if isinstance(part, str) and field in SHOWN:
            self._shown[part] = field
            return decode(part)
        return part

    def _note_commands(self, parts):
        for part in parts:
            field = "description" if "description" in part else "name"  # a choice has only a name
            translations = part.get(f"{field}_localizations") or {}
            self._shown[translations.get(CODE, part[field])] = "a command"
            self._note_commands([*part.get("options", ()), *part.get("choices", ())])


def _pseudo_locale():
    """British English for Babel's lists, which keeps its "and" and "or" but in Cyrillic."""

    class PseudoLocale(Locale):
        @property
        def list_patterns(self):
            return {
                style: {place: pseudo_language.encode(text) for place, text in patterns.items()}
                for style, patterns in super().list_patterns.items()
            }

    return PseudoLocale("en", "GB")


def _island_names():
    return [island.name for island in load_board(DEFAULT_MAP).islands]


def before(monkeypatch, owner, name, note):
    original = getattr(owner, name)

    def noting(*args, **options):
        note(*args)
        return original(*args, **options)

    monkeypatch.setattr(owner, name, noting)


def called_from(path):
    frame = sys._getframe()
    while frame and path not in frame.f_code.co_filename:
        frame = frame.f_back
    return frame is not None


def typed(data):
    """What was typed into a form or a command. A choice from a fixed list is not typed."""
    if isinstance(data.get("value"), str) and data.get("name") not in ("case", "pace"):
        yield data["value"]
    inner = [data["component"]] if "component" in data else []
    for part in (*data.get("options", ()), *data.get("components", ()), *inner):
        yield from typed(part)


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, BaseModel):
        yield from strings(list(vars(value).values()))
    elif isinstance(value, dict):
        yield from strings(list(value.items()))
    elif isinstance(value, list | tuple | frozenset):
        for inner in value:
            yield from strings(inner)


def panel_strings(state, index):
    case = state.case
    panels = (c.panel for c in case.shields if c.panel and case.puzzle_of(c) == index)
    device = state.device(state.opened.index(index))
    with language.speaking(case.language):
        return list(strings([(device.face(panel), device.buttons(panel)) for panel in panels]))


def _words(text):
    """A single letter is no word: it labels a row or spells out initials."""
    return tuple(word for word in _WORD.findall(text.casefold()) if len(word) > 1)


def _unexplained(words, phrases):
    """What is left of the words after the longest start that consists of whole phrases."""
    reached = {0}
    for start in range(len(words)):
        if start in reached:
            ends = range(start + 1, len(words) + 1)
            reached.update(end for end in ends if _is_phrase(words[start:end], phrases))
    return words[max(reached) :]


def _is_phrase(words, phrases):
    if words[-1].endswith("…"):  # it was cut short to fit
        start = " ".join(words).removesuffix("…")
        return any(" ".join(phrase).startswith(start) for phrase in phrases)
    return words in phrases
