"""A report is in the reader's language, even when another process checks the case."""

import re
from gettext import NullTranslations

import pytest

from bot.games.sanmarco.casefile import sandbox
from bot.games.sanmarco.casefile.flaws import BadCase
from engine import language
from tests.bot.games.sanmarco.casefile.making import document, illustrated, read, toml, zipped

# Runs at the start of the sandbox's process, and gives it a second language.
SHOUTING = """
import gettext
from engine import language

class Shouting(gettext.NullTranslations):
    def gettext(self, message):
        return message.upper()

language.catalogues()["de"] = Shouting()
"""


class Blanking(NullTranslations):
    """Leaves nothing of a message, so that any word in a report has bypassed the catalogue."""

    def gettext(self, message):
        return "#"

    def ngettext(self, singular, plural, count):
        return "#"

    def pgettext(self, context, message):
        return "#"


def muddled():
    case = document()
    del case["books"][0]["title"]
    case["story"] |= {"books": ["ZZZ"], "answer": 1}
    case["puzzles"][0] |= {"clues": ["", 1], "final": True, "hint": "x"}
    case["puzzles"][1]["answer"] = case["puzzles"][0]["answer"]
    case["shields"][0]["text"] = "word " * 999
    return toml(case)


@pytest.mark.parametrize(
    "upload",
    [
        b"%PDF",
        b"title: x\nminutes = yes\n[story\n",
        b'title = "x"\nendings = 1\n[books]\n',
        muddled(),
        zipped({"notes.txt": b""}),
        zipped({"case.toml": illustrated("a.png", "b.png", "../c.png"), "a.png": b"junk"}),
    ],
    ids=["wrong kind", "syntax", "sections", "cards", "no case", "pictures"],
)
def test_every_word_of_a_report_is_from_the_catalogue(upload, monkeypatch):
    monkeypatch.setitem(language.catalogues(), "de", Blanking())
    with language.speaking("de"), pytest.raises(BadCase) as refused:
        read(upload)
    for flaw in refused.value.flaws:
        without_titles = re.sub("“.*”", "", flaw.card)
        assert not re.search(r"\w", without_titles + flaw.cause + flaw.fix), flaw


def test_the_sandbox_speaks_the_callers_language(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SHOUTING)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(language.catalogues(), "de", NullTranslations())
    with language.speaking("de"), pytest.raises(BadCase, match="IT IS NOT A TEXT FILE"):
        sandbox.read_sandboxed("case.pdf", b"%PDF")
