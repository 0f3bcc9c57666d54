"""The cases in German. Within an edition their seeds keep their answers, as in English."""

from hashlib import sha256

import pytest

from engine.sanmarco.cases import full_words, short
from engine.sanmarco.dealing import deal, practice
from tests.engine.sanmarco.test_seeds import skip_if_revised

ANSWERS = {
    "full": "SBV PMS GAP NZP ZLP ZAC BVC BKD RSL AFV GLASPERLEN",
    "short": "BTU KZG NMP DRACHE",
    "arsenale": "MHV SZH SFD LAK TZA ILD EOP HWP HAI RNZ ABENDSTERN",
    "carnival": "IHU NUR OVE WVN ZON LIV GLR CHS CRE MWV GEMEINSINN",
    "acqua": "EFT GCI SNP OAS UTL FSR HEZ FESTTAG",
    "practice": "VSR",
}


def dealt(name, language):
    return practice("1", language) if name == "practice" else deal(name, "1", language)


def prose(case):
    cards = (case.story, *case.beats, *case.books, *case.shields)
    return {
        case.title,
        *(text for card in cards for text in (*card.text.split("\n"), card.alt)),
        *(card.title for card in (*case.beats, *case.books)),
        *(text for puzzle in case.puzzles for text in (puzzle.name, *puzzle.clues)),
        *case.endings.model_dump(exclude_defaults=True).values(),
    }


@pytest.mark.parametrize("name", ANSWERS)
def test_a_seed_deals_its_pinned_answers(name):
    skip_if_revised(name)
    assert [puzzle.answer for puzzle in dealt(name, "de").puzzles] == ANSWERS[name].split()


def test_the_final_words_are_pinned():
    skip_if_revised("full")
    skip_if_revised("short")
    words = " ".join((*full_words.TITLES["de"], *short.PASSWORDS["de"]))
    assert sha256(words.encode()).hexdigest().startswith("865e4cd2ac31")


@pytest.mark.parametrize("name", ANSWERS)
def test_no_line_is_left_in_english(name):
    german = prose(dealt(name, "de"))
    assert german & prose(dealt(name, "en")) <= {"", "☞ Finis"}
    assert [line for line in german if {"the", "and", "is"} & set(line.lower().split())] == []
    assert [line for line in german if line.count("‘") != line.count("‚")] == []
