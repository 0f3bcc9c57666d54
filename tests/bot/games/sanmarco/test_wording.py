"""Wording follows the facts: ids, stored counts, the rules' numbers and the language."""

import json

import pytest

from bot.games.sanmarco.casefile.counts import Counts, summary
from bot.games.sanmarco.imported_cases import CaseEntry
from bot.games.sanmarco.table import SanMarcoEntry, SanMarcoTable
from bot.games.sanmarco.ui import commands
from bot.games.sanmarco.ui.cards import pictures
from bot.games.sanmarco.ui.messages.bulletins import BulletinWriter
from bot.games.sanmarco.ui.messages.spreads import spreads
from engine import language
from engine.sanmarco import dealing
from engine.sanmarco.cards import Card
from engine.sanmarco.clock import CLUE_MINUTES, WRONG_MINUTES
from tests import pseudo_language
from tests.engine.sanmarco.night import Night

# As format 1 wrote it, but for the hash.
OLD_ENTRY = b'{"format":1,"title":"T","minutes":30,"summary":"%s","at":5.0,"record":"ab"}'


def test_two_puzzles_of_one_name_keep_their_own_cards():
    cards = [
        Card(id=place, kind="shield", title="The Map", puzzle=puzzle)
        for place, puzzle in enumerate((0, 1, 0))
    ]
    assert [[card.id for card in spread.cards] for spread in spreads(cards)] == [[0, 2], [1]]


def test_a_log_from_before_cards_had_puzzle_ids_makes_the_same_bulletins():
    """A restart resumes an entry at a bulletin's number, so the numbers must not move."""
    night = Night()
    entry = SanMarcoEntry(events=night.opening)
    old = json.loads(entry.dump())
    for card in old["events"][0]["cards"]:
        del card["puzzle"]
    writer = BulletinWriter(
        None, SanMarcoTable.model_construct(id="t", state=night.state, seats=())
    )
    for one in (SanMarcoEntry.parse(json.dumps(old).encode()), entry):
        assert [len(writer.bulletins(one, skipped)) for skipped in range(4)] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("sentence", "numbers"),
    [
        ("30 minutes, 3 puzzles, 9 books, 4 shield cards, 2 pictures", (30, 3, 9, 4, 2)),
        ("1 minute, 1 puzzle, 1 book, 1 shield card, 1 picture", (1, 1, 1, 1, 1)),
        ("1 puzzle, 2 books, 1 shield card", (None, 1, 2, 1, 0)),
    ],
)
def test_an_old_entry_of_the_case_list_opens_with_its_counts(sentence, numbers):
    entry = CaseEntry.parse(OLD_ENTRY % sentence.encode())
    assert entry.counts == Counts(**dict(zip(Counts.model_fields, numbers, strict=True)))
    assert summary(entry.counts) == sentence
    assert (entry.format, entry.title, entry.at, entry.record) == (2, "T", 5.0, "ab")
    assert CaseEntry.parse(entry.dump()) == entry


def test_the_commands_descriptions_give_the_rules_numbers():
    """Discord's descriptions are translated whole, and cannot take values."""
    assert f"costs {WRONG_MINUTES} minute" in commands.answer_command.description
    assert f"costs {CLUE_MINUTES} minute" in commands.clue.description
    case = commands.new.get_parameter("case").description
    assert all(name in case for name in dealing.CASES)


async def test_a_card_is_drawn_once_for_each_language(monkeypatch):
    monkeypatch.setitem(language.catalogues(), pseudo_language.CODE, pseudo_language.Translations())
    card = Card(kind="clue", title="The Map", text="Look again.")
    (english,) = await pictures.card_pictures(None, card)
    with language.speaking(pseudo_language.CODE):
        assert (await pictures.card_pictures(None, card))[0] is not english
    assert (await pictures.card_pictures(None, card))[0] is english
