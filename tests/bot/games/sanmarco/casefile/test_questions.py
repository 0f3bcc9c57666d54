from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.sanmarco.casefile import short_form
from engine.game import IllegalAction
from engine.sanmarco import rules
from engine.sanmarco.actions import Answer
from engine.sanmarco.questions import DEALABLE
from engine.sanmarco.state import Setup
from tests.bot.games.sanmarco.casefile.making import (
    TEMPLATE,
    document,
    flaw,
    picture,
    play_through,
    read,
    toml,
    zipped,
)


def asking(*questions, **more):
    return toml({"title": "Forty", "questions": list(questions)} | more)


def answered(case, *texts):
    state, _ = rules.start(Setup(case=case, players=1), 0)
    for text in texts:
        state, _ = rules.apply(state, 0, Answer(puzzle=len(state.opened) - 1, text=text), 1)
    return state


def test_the_template_is_in_the_short_form_and_plays():
    checked = read((files("bot.games.sanmarco.casefile") / "template.toml").read_bytes())
    assert (checked.summary, checked.advice) == ("15 minutes, 3 puzzles", ())
    assert "every candle" in play_through(checked.case).outcome.story


def test_questions_come_in_order_and_take_words_and_numbers():
    answers = ["Lisbon", 1987, "New York", "cat", "Lisbon"]
    case = read(asking(*({"text": "?", "answer": answer} for answer in answers))).case
    assert [card.title for card in rules.view(answered(case)).cards] == ["Forty", "Question 1"]
    state = answered(case, "lisbón", "1978", "1987", "newyork", "act", "CAT", "Lisbon")
    assert (state.over, state.wrong_answers) == (True, 2)
    with pytest.raises(IllegalAction, match=r"has 4 digits\. That cost you nothing"):
        answered(case, "Lisbon", "87")


def test_a_clue_warns_only_if_it_holds_the_answer():
    clues = ["It has seven hills.", "Think of São Paulo!"]
    (puzzle,) = read(asking({"text": "?", "answer": "Sao Paulo", "clues": clues})).case.puzzles
    assert [puzzle.clue_tells(1), puzzle.clue_tells(2)] == [False, True]


@pytest.mark.parametrize("answer", ["Lisbon", 1987, 123, "New York"])
def test_any_puzzle_of_the_long_form_takes_a_word_or_a_number(answer):
    doc = document()
    doc["books"][2]["initials"] = doc["puzzles"][1]["answer"] = doc["puzzles"][2]["needs"] = answer
    case = read(toml(doc)).case
    assert answered(case, "NGL", str(answer), "lagoon").over


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_dealt_kind_stands_alone(language):
    case = read(asking(*({"deal": kind} for kind in DEALABLE), language=language)).case
    assert len(play_through(case).notebook) == len(DEALABLE)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (asking({"text": "?"}), "question 1: “answer” is missing"),
        (asking({"answer": "a"}), "It asks nothing"),
        (asking({"text": "?", "answer": "a", "hint": "b"}), "Did you mean “clues”"),
        (asking({"deal": "chess"}), "ribbons"),
        (asking({"deal": "ribbons", "answer": "a"}), "brings its own"),
        (asking({"text": "?", "answer": "a"}, books=[]), "both [[questions]] and [[books]]"),
        (b'title = "A"\n[questions]\ntext = "?"\nanswer = 1', "single brackets"),
        (TEMPLATE.replace("final = true", 'final = true\ntext = "?"').encode(), "[[shields]]"),
        (TEMPLATE.replace("final = true", "final = True # last, “big”").encode(), "small letters"),
        (TEMPLATE.replace("minutes = 15", "minutes = soon # last, “big”").encode(), "not valid"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_gets_the_right_advice(data, said):
    assert said in flaw(data)


PICTURES = {"a.jpg": picture("red", kind="JPEG"), "b.png": picture("blue")}
prose = st.text("aZ9 äß\"'\\#[]*\n🎂", max_size=30).map("x{}".format)
face = {"image": st.sampled_from(sorted(PICTURES)), "alt": prose, "large": st.booleans()}
own = st.fixed_dictionaries(
    {"text": prose, "answer": prose | st.integers(0, 9999)},
    optional=face | {key: st.lists(prose, max_size=3) for key in ("clues", "spellings")},
)
dealt = st.fixed_dictionaries(
    {"deal": st.sampled_from(sorted(DEALABLE))}, optional={"seed": prose, "name": prose}
)
documents = st.fixed_dictionaries(
    {"title": prose, "questions": st.lists(own | own | dealt, min_size=1, max_size=4)},
    optional={
        "minutes": st.integers(1, 1440),
        "language": st.sampled_from(["en", "de"]),
        "story": st.fixed_dictionaries({}, optional=face | {"text": prose}),
        "endings": st.dictionaries(st.sampled_from(["triumph", "caught"]), prose),
    },
)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(documents)
def test_download_and_import_give_back_the_same_case(doc):
    first = read(zipped({"case.toml": toml(doc), **PICTURES}))
    assert read(short_form.zipped(first.quiz, first.pictures)) == first
    assert short_form.playable(first.quiz, first.pictures) == first.case
