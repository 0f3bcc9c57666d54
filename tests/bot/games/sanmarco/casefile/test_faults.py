"""Each fault is reported once, by file and card, with its mend."""

import pytest

from tests.bot.games.sanmarco.casefile.making import (
    TEMPLATE,
    document,
    flaw,
    flaws,
    picture,
    play_through,
    read,
    toml,
    zipped,
)

TITLE = 'title = "Tide Tables"'
TITLE_LINE = TEMPLATE.splitlines().index(TITLE) + 1


def edited(*changes):
    """The template, changed by (section, index, key, value). None deletes the key."""
    doc = document()
    for *path, key, value in changes:
        table = doc
        for step in path:
            table = table[step]
        table[key] = value
        if value is None:
            del table[key]
    return toml(doc)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("title = “Tide Tables”", "curly quotes"),
        ("title = ‘The Pilot’s Tables’", "curly quotes"),
        ("title = „Tide Tables“", "curly quotes"),
        ('title = "Tide Tables”', "curly quotes"),
        ("title = Tide Tables", 'key = "text"'),
        ('title: "Tide Tables"', 'key = "text"'),
        ('title\xa0= "Tide Tables"', "non-breaking"),
        ('title = "Tide Tables"\xa0', "non-breaking"),
        ('title = "Tide\\Tables"', "backslash"),
        ('title = "The "Tide" Tables"', "quote inside"),
        ('title = "Tide Tables', "no closing quote"),
        ('title = """Tide Tables', "not closed properly"),
        ("title =", 'key = "text"'),
        ('initials = "XYZ"', "used already"),
    ],
)
def test_a_slip_in_the_toml_is_named_with_its_line(typed, cause):
    found = flaw(TEMPLATE.replace(TITLE, typed).encode())
    assert found.startswith(f"upload, line {TITLE_LINE}: ")
    assert cause in found


def test_an_editor_that_curled_every_quote_is_named_once():
    text = TEMPLATE.replace('= """', "= “””").replace('"""', "”””")
    text = text.replace(' "', " “").replace('["', "[“").replace('"', "”")
    assert "smart quotes" in flaw(text.encode())


@pytest.mark.parametrize(
    ("change", "report"),
    [
        (("books", 4, "initials", "ROA"), "book 5 “Tide Tables”: Its initials ROA duplicate"),
        (("books", 4, "initials", "TIDE"), "not three letters"),
        (("books", 4, "initials", "?!"), "players cannot type"),
        (("books", 4, "title", None), "book 5: “title” is missing"),
        (("books", 4, "title", "\u200b "), "“title” is empty"),
        (("books", 4, "title", 1797), "“title” is not text"),
        (("books", 4, "text", "Long. " * 400), "Shorten it to 1,800"),
        (("books", 4, "text", "a\n" * 60), "too long for a card"),
        (("books", 4, "figure", {"kind": "prow"}), "“figure” is not a key"),
        (("books", 4, "minutes", 5), "It belongs at the top"),
        (("books", 3, "initials", "LAG"), "Its answer is LAGOON, but no book"),
        (("shields", 1, "shield", "kee"), "No book bears its shield “kee”"),
        (("story", "books", ["OAR", "XYZ"]), "story: It turns over XYZ, but no book"),
        (("story", "books", ["OAR", "NGL"]), "turns over the book of its answer"),
        (("story", "books", []), "puzzle 1 “The Three Fares”: It can never be reached"),
        (("puzzles", 0, "needs", ["AOO"]), "puzzle 1 “The Three Fares”: It can never be solved"),
        (("puzzles", 0, "needs", ["TRE"]), "needs the book TRE"),
        (("puzzles", 1, "needs", ["LAGOON"]), "needs the book LAGOON"),
        (("puzzles", 1, "needs", ["NGK"]), "Did you mean “NGL”"),
        (("puzzles", 1, "clues", ["Look.", ""]), "“clues” number 2 is empty"),
        (("puzzles", 1, "spellings", ["ABC"]), "Only a word"),
        (("puzzles", 1, "telling_clue", 4), "no such clue"),
        (("puzzles", 1, "kind", "prow"), "“kind” is not a key"),
        (("puzzles", 2, "any_order", True), "LAGOON is not three letters"),
        (("minutes", 0), "from 1 to 1440"),
        (("minutes", True), "from 1 to 1440"),
        (("format", 2), "not one that this Gondolier reads"),
        (("endings", {"triumf": "Hurrah."}), "Did you mean “triumph”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_fault_gives_one_report(change, report):
    assert report in flaw(edited(change))


@pytest.mark.parametrize(
    ("change", "report"),
    [
        (("shields", 0, "puzzle", "The Tree Fares"), "Did you mean “The Three Fares”"),
        (("shields", 0, "puzzle", "The Return Trip"), "no shield card belongs to it"),
        (("puzzles", 1, "name", "the three fares"), "same name as puzzle 1"),
        (("puzzles", 1, "answer", "LGN"), "same answer as puzzle 1"),
        (("puzzles", 2, "final", None), "No puzzle is final"),
        (("puzzles", 0, "final", True), "It is final, and so is puzzle 3"),
        (("story", None), "no [story] section"),
        (("puzzles", []), "no [[puzzles]] section"),
        (("books", {"initials": "OAR", "title": "Only"}), "single brackets"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_that_bring_others_with_them(change, report):
    assert any(report in found for found in flaws(edited(change)))


@pytest.mark.parametrize(("key", "typed"), [("answer", "anwser"), ("clues", "Hints")])
def test_a_misspelt_key_gets_the_right_one_and_causes_nothing_else(key, typed):
    found = flaw(TEMPLATE.replace(f"\n{key} =", f"\n{typed} =", 1).encode())
    assert found == (
        f"upload, puzzle 1 “The Three Fares”: “{typed}” is not a key here. Did you mean “{key}”?"
    )


def test_a_card_that_only_a_decoy_would_turn():
    doc = document()
    doc["books"][4]["shield"] = "moon"
    doc["shields"].append({"shield": "moon", "puzzle": "The Letter Lock"})
    assert "shield card 4 “The Letter Lock”: No book with its shield" in flaw(toml(doc))


def test_text_that_fits_alone_but_not_beside_its_picture():
    text = ("books", 0, "text", "line\n" * 30)
    assert read(edited(text))
    case = edited(text, ("books", 0, "image", "a.png"))
    tall = picture(size=(20, 60))
    assert "beside its picture" in flaw(zipped({"case.toml": case, "a.png": tall}))


def test_every_fault_is_reported_at_once():
    case = edited(
        ("minuts", 5),
        ("books", 4, "initials", "ROA"),
        ("books", 3, "initials", "LAG"),
        ("shields", 1, "shield", "kee"),
        ("puzzles", 0, "needs", ["AOO"]),
        ("books", 0, "image", "gone.png"),
        ("books", 1, "image", "bad.png"),
        ("books", 2, "text", "a\n" * 60),
    )
    found = flaws(zipped({"Case.toml": case, "bad.png": b"?"}))
    assert len(found) == 8
    assert all(line.startswith("Case.toml") for line in found)


def test_advice_does_not_stop_a_case():
    case = edited(
        ("books", 0, "image", "a.png"),
        ("books", 4, "shield", "moon"),
        ("puzzles", 0, "clues", None),
        ("story", "text", "威尼斯"),
    )
    checked = read(zipped({"case.toml": case, "a.png": picture()}))
    assert {advice.card.partition(" “")[0] for advice in checked.advice} == {
        "book 1",
        "book 5",
        "puzzle 1",
        "story",
    }
    assert play_through(checked.case).outcome


def test_a_report_carries_nothing_that_a_terminal_would_obey():
    assert flaw(edited(("\x1b[2J\n" + "x" * 500, 1))).isprintable()
