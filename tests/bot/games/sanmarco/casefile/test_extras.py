import tomllib

import pytest

from bot.games.sanmarco.casefile import cards, unlocking
from bot.games.sanmarco.casefile.flaws import Report
from render.sanmarco.export import case_files
from tests.bot.games.sanmarco.casefile.making import document, flaw, picture, read, toml, zipped
from tests.engine.sanmarco.mechanics import CASE


def masks(*path, **changes):
    """The case with every mechanic, with some keys of one table changed. None deletes a key."""
    doc = table = tomllib.loads(case_files(CASE)["case.toml"].decode())
    for step in path:
        table = table[step]
    table |= changes
    for key in [key for key, value in changes.items() if value is None]:
        del table[key]
    return toml(doc)


def test_every_mechanic_is_written_and_read_back():
    checked = read(masks())
    assert (checked.case, checked.advice) == (CASE, ())
    steps = unlocking.walk(CASE, Report(""))
    assert [(step.opened_by, step.needs) for step in steps] == [(0, ()), (0, (1,)), (1, (2,))]


def test_the_preview_has_every_beat_and_every_position():
    names = [name for name, _ in cards.cards(CASE)]
    assert {"beat 2 “Footsteps”", "shield card 5 “The Lock”, position 3"} < set(names)


@pytest.mark.parametrize("path", [("beats", 0), ("shields", 4, "positions", 1)])
def test_their_pictures_are_stored_under_a_hash(path):
    files = {"case.toml": masks(*path, image="tell.png", alt="A."), "tell.png": picture()}
    checked = read(zipped(files))
    (digest,) = checked.pictures
    assert digest in checked.case.model_dump_json()
    assert "tell.png" not in checked.case.model_dump_json()


@pytest.mark.parametrize(
    ("path", "changes", "told"),
    [
        ((), {"theme": "moon"}, "no theme called"),
        ((), {"title": "Short!"}, "means another case"),
        (("beats", 0), {"after_puzzle": None}, "Nothing turns it over"),
        (("beats", 0), {"after_puzzle": "The Facs"}, "Did you mean “The Faces”"),
        (("beats", 0), {"after_puzzle": "The Word"}, "no puzzle before the final"),
        (("beats", 0), {"title": "Footsteps"}, "same title"),
        (("beats", 1), {"after_solves": 3}, "the night ends first"),
        (("beats", 1), {"minutes_left": 30}, "turn at once"),
        (("shields", 1), {"stray": True}, "both private and a stray"),
        (("shields", 0), {"title": "Mine"}, "Only a stray card has a title"),
        (("shields", 9), {"stray": True}, "all its shield cards are strays"),
        (("shields", 3), {"positions": 3}, "no [[shields.positions]] section"),
        (("shields", 3, "positions", 0), {"buttons": {"Up": 4}}, "leads to no position"),
        (("shields", 3, "positions", 0), {"buttons": ["Up"]}, "not a table of labels"),
        (("shields", 3, "positions", 0), {"buttons": {"Up": "x"}}, "“Up” is not a whole number"),
        (("beats", 0), {"after_puzzle": 3}, "“after_puzzle” is not text"),
        (("puzzles", 0), {"needs_beats": ["a knock"]}, "beat “A Knock”, which is not turned"),
        (("puzzles", 0), {"needs_beats": ["A Nock"]}, "no beat has that title"),
        (("puzzles", 0), {"strays": ["AMV"]}, "not among the cards it needs"),
        (("puzzles", 2), {"filing_clue": 4}, "no such clue"),
    ],
)
def test_each_mistake_is_one_fault(path, changes, told):
    assert told in flaw(masks(*path, **changes))


@pytest.mark.parametrize(
    ("pile", "key", "typo"),
    [
        ("puzzles", "answer", "NGK"),
        ("puzzles", "answer", "NG"),
        ("puzzles", "answer", "XYZ"),
        ("shields", "puzzle", "The Three Fairs"),
    ],
)
def test_one_mistyped_value_is_one_fault(pile, key, typo):
    doc = document()
    doc[pile][0][key] = typo
    assert flaw(toml(doc))


def test_a_books_mistyped_initials_are_one_fault():
    doc = document()
    doc["books"][1]["initials"] = "NGK"
    assert "Did you mean “NGK”" in flaw(toml(doc))


def test_a_stray_that_names_its_puzzle_gets_advice():
    (advice,) = read(masks("shields", 5, text="Use me for the word.")).advice
    assert "names its puzzle" in advice.cause
