"""An imported case takes its umlauts however they are typed."""

import pytest

from bot.games.sanmarco import imported_cases
from tests.bot.games.sanmarco.casefile.making import many_puzzles, toml
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_import import author, upload  # noqa: F401


@pytest.fixture
def night_of(server, author):  # noqa: F811
    async def begin(word, clue="Look.", ending="Done.", **puzzle):
        doc = many_puzzles(1) | {"endings": {"triumph": ending}}
        doc["books"][-1] |= {"initials": word, "title": "The Last"}
        doc["puzzles"][-1] |= {"answer": word, "clues": [clue], **puzzle}
        assert "Imported" in (await upload(server, author, toml(doc), "case.toml")).text
        return await Night.begin(server, case=imported_cases.LATEST, seed=None, thread=False)

    return begin


async def solves(night, typed):
    await night.type_answer(night.host, await night.first(), typed)
    return (await night.table()).finished


@pytest.mark.parametrize(
    ("word", "spellings", "typed"),
    [
        ("BRÜCKE", [], "bruecke"),
        ("Die Gro\u0308ße", [], "die groesse"),
        ("PONTE", ["Brücke"], "bruecke"),
        ("TÜR", [], "tuer"),
    ],
)
async def test_an_umlaut_may_be_written_out(night_of, word, spellings, typed):
    assert await solves(await night_of(word, spellings=spellings), typed)


# Version 1.1 stored the word in plain letters, as these cases are written.
@pytest.mark.parametrize(
    ("word", "clue", "typed"),
    [("BRUCKE", "Es ist die Brücke.", "bruecke"), ("DIEGROSSE", "Die Größe!", "die groesse")],
)
async def test_an_umlaut_that_the_word_has_lost_is_found_in_the_text(night_of, word, clue, typed):
    assert await solves(await night_of(word, clue), typed)


async def test_an_e_cannot_be_added_where_no_umlaut_was(night_of):
    assert not await solves(await night_of("POT", "Ein Pot für Öl."), "poet")


@pytest.mark.parametrize("word", ["BRÜCKE", "BRUCKE"])
async def test_the_ending_hides_the_word_with_its_umlaut(night_of, word):
    night = await night_of(word, ending="Über die Brücke!")
    assert await solves(night, "brücke")
    assert "||Brücke||" in night.result.text


async def test_a_puzzles_name_may_be_written_out(server, author):  # noqa: F811
    await upload(server, author, toml(many_puzzles(2, "Die Tür {}")), "case.toml")
    night = await Night.begin(server, case=imported_cases.LATEST, seed=None, thread=False)
    await server.slash(night.host, "sanmarco answer", puzzle="tuer 2", answer="lagoon")
    assert (await night.table()).finished


async def test_autocomplete_offers_a_case_whose_umlaut_is_written_out(server, author):  # noqa: F811
    await upload(server, author, toml(many_puzzles(1) | {"title": "Die Brücke"}), "case.toml")
    assert await server.complete(server.ana, "sanmarco new", "case", "bruecke") == ["Die Brücke"]
