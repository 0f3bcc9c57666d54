"""Running the bot in German, and finding English, broken limits and clipped text.

Each request is checked as Discord would get it, and then turned back into English. So a test can
still find a button by its English label.
"""

import re
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po
from PIL import ImageDraw
from simcord.backend import Backend
from simcord.http import router

from bot.tables import server_settings
from engine import language
from engine.sanmarco import rules as sanmarco_rules
from render import glyphs
from render.typefaces import font
from tests.bot.ui import limits
from tests.bot.ui.bypasses import SHOWN, before, called_from, strings, typed
from tests.bot.ui.server import NAMES

CODE = "de"
PO = Path(language.__file__).parent / "locale" / CODE / "LC_MESSAGES" / "messages.po"

# For a test that runs twice: in the pseudo-language and in German.
in_both = pytest.mark.parametrize("server", ["pseudo", "german"], indirect=True)

# Placeholders, tags, links, slash commands and code.
_NOT_WORDS = re.compile(r"\{[^{}]*\}|<[^<>\s]+>|https?://\S+|(?<!\w)/[a-z]+(?: [a-z]+)?|`[^`]*`")
# Names, and German words of the poems, which are outside the catalogue.
_ALLOWED = {*map(str.lower, NAMES), "english", "lied", "verse"}
# The offer of a language is worded in that language.
_OFFER = "Play in English"
# A zoom is a window on the board, so the labels around it lie outside.
_ZOOM = str(Path("render", "venedig", "zoom"))
_LIST_WORDS = {" und ": " and ", " oder ": " or "}


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", _NOT_WORDS.sub(" ", text).lower()))


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message)


@cache
def catalogue():
    with PO.open("rb") as file:
        return read_po(file)


@cache
def english_words():
    """The words that the English messages have and the German ones do not."""
    messages = [message for message in catalogue() if message.id]
    english = words(" ".join(form for message in messages for form in forms(message.id)))
    german = words(" ".join(form for message in messages for form in forms(message.string)))
    return english - german - _ALLOWED


def set_locales(monkeypatch, locale_of):
    """Have each interaction come from an app in the language `locale_of(user id)`."""
    emit = Backend.emit

    def emitting(backend, event, payload, *args, **options):
        if event == "INTERACTION_CREATE":
            payload["locale"] = locale_of(int(payload.get("member", payload)["user"]["id"]))
        return emit(backend, event, payload, *args, **options)

    monkeypatch.setattr(Backend, "emit", emitting)


class GermanReader:
    """Stands in for the German catalogue, to learn the English of each sentence that is written."""

    # Shared by all tests, because the bot's caches are.
    _english = dict(_LIST_WORDS)  # noqa: RUF012

    def __init__(self, monkeypatch):
        english_words()  # slow, so not within a click's deadline
        self.shown = {}
        self._requests, self._clipped, self._exempt, self._cases = [], set(), set(), []
        self._real = language.catalogues()[CODE]
        monkeypatch.setitem(language.catalogues(), CODE, self)
        in_german = server_settings.ServerSettings(language=CODE)
        monkeypatch.setattr(server_settings, "DEFAULTS", in_german)
        set_locales(monkeypatch, lambda _: CODE)
        self._watch_requests(monkeypatch)
        before(monkeypatch, Backend, "emit", self._note_typed)
        before(monkeypatch, sanmarco_rules, "view", self._note_case)
        self._watch_pictures(monkeypatch)

    def check(self):
        for request in self._requests:
            limits.check_request(request)
        assert not self._clipped, f"Clipped in a picture: {self._clipped}"
        english = english_words() - self._exempt
        found = [
            f"{hit} in {text[:200]!r}" for text in self.shown if (hit := words(text) & english)
        ]
        assert not found, "English was shown:\n" + "\n".join(found)

    def gettext(self, message):
        return self._sentence(self._real.gettext(message), message)

    def pgettext(self, context, message):
        return self._sentence(self._real.pgettext(context, message), message)

    def ngettext(self, singular, plural, count):
        german = self._real.ngettext(singular, plural, count)
        return self._sentence(german, singular if count == 1 else plural)

    def _sentence(self, german, english):
        def fill(**values):
            text = german.format(**values)
            self._english[text] = english.format(
                **{k: self._in_english(v) if isinstance(v, str) else v for k, v in values.items()}
            )
            return text

        return SimpleNamespace(format=fill)

    def _in_english(self, text):
        if text in self._english:
            return self._english[text]
        known = sorted((key for key in list(self._english) if key in text), key=len, reverse=True)
        if not known:
            return text
        whole = (re.sub(r"^(?=\w)|(?<=\w)$", r"\\b", re.escape(key)) for key in known)
        return re.sub("|".join(whole), lambda found: self._english[found[0]], text)

    def _note_case(self, state, *_):
        """Tests know a case's prose from the case itself, so it stays German."""
        if state.case not in self._cases:
            self._cases.append(state.case)
            # Three dealt letters may spell an English word by chance.
            self._exempt |= words(" ".join(one.answer for one in state.case.puzzles[:-1]))
            self._english.update({puzzle.name: puzzle.name for puzzle in state.case.puzzles})
            self.shown.update(dict.fromkeys(filter(_is_prose, strings(state.case)), "a case"))

    def _note_typed(self, _, event, payload, *__):
        if event == "INTERACTION_CREATE":
            self._exempt |= words(" ".join(typed(payload["data"])))

    def _watch_requests(self, monkeypatch):
        dispatch = router.dispatch

        def dispatching(backend, method, path, *, json=None, **options):
            if not path.endswith("/commands"):
                self._requests.append(SimpleNamespace(method=method, path=path, json=json))
                json = self._noted(json)
            return dispatch(backend, method, path, json=json, **options)

        monkeypatch.setattr(router, "dispatch", dispatching)

    def _noted(self, part, field=None):
        """Note all that a request shows, and return it in English."""
        if isinstance(part, dict):
            return {k: v if k == "emoji" else self._noted(v, k) for k, v in part.items()}
        if isinstance(part, list):
            return [self._noted(inner) for inner in part]
        if isinstance(part, str) and field in SHOWN and part != _OFFER:
            self.shown[part] = field
            return self._in_english(part)
        return part

    def _watch_pictures(self, monkeypatch):
        by_pillow, by_glyphs = ImageDraw.ImageDraw.text, glyphs.write

        def note(draw, at, text, font, anchor):
            self.shown[text] = "a picture"
            left, top, right, bottom = draw.textbbox(at, text, font, anchor)
            width, height = draw.im.size
            outside = left < 0 or top < 0 or right > width or bottom > height
            if len(text) > 1 and (outside or re.search(r"\S…$", text)) and not called_from(_ZOOM):
                self._clipped.add(text)

        def writing(draw, at, text, fill=None, font=None, anchor=None, **options):
            note(draw, at, text, font, anchor)
            by_pillow(draw, at, text, fill, font, anchor, **options)

        def writing_glyphs(draw, at, text, face, size, colour, anchor="la", stroke=0):
            if anchor[1] != "a":  # a passage, which is broken to fit and may be an author's
                note(draw, at, text, font(face, size), anchor)
            by_glyphs(draw, at, text, face, size, colour, anchor, stroke)

        monkeypatch.setattr(ImageDraw.ImageDraw, "text", writing)
        monkeypatch.setattr(glyphs, "write", writing_glyphs)


def _is_prose(text):
    """A case also holds keys, such as the name of an emblem."""
    return len(text.split()) > 3 and not text.islower()
