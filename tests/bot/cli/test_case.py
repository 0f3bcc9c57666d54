from pathlib import Path

from bot.games.sanmarco.casefile.reading import read_path
from engine.sanmarco.cards import story_card
from engine.sanmarco.dealing import deal
from render.sanmarco.card import draw_card
from render.sanmarco.export import case_files
from tests.bot.games.sanmarco.casefile.making import TEMPLATE


def test_deal_writes_the_case_of_that_seed(gondolier):
    assert gondolier("case", "deal", "short", "--seed", 7, "--out", "new/case").code == 0
    folder = Path("new/case")
    files = (path for path in folder.rglob("*") if path.is_file())
    written = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
    assert written == case_files(deal("short", "7"))


def test_deal_overwrites_nothing(gondolier):
    Path("case.toml").write_text("mine")
    ran = gondolier("case", "deal", "short", "--seed", 7, "--out", ".")
    assert ran.code == 1
    assert "not empty" in ran.err
    assert Path("case.toml").read_text() == "mine"


def test_an_unknown_case_lists_the_known_ones(gondolier):
    ran = gondolier("case", "deal", "endless", "--seed", 7, "--out", "case")
    assert ran.code == 1
    assert "short" in ran.err
    assert not Path("case").exists()


def test_a_new_case_passes_its_check_and_is_never_overwritten(gondolier):
    assert gondolier("case", "new", "mine").code == 0
    ran = gondolier("case", "check", "mine")
    assert (ran.code, ran.err) == (0, "")
    assert "ready to play: 15 minutes, 3 puzzles" in ran.out
    assert "not empty" in gondolier("case", "new", "mine").err


def test_check_prints_every_fault_and_fails(gondolier):
    gondolier("case", "new", "mine")
    file = Path("mine/case.toml")
    file.write_bytes(file.read_bytes().replace(b"\nclues", b"\ncleus"))
    ran = gondolier("case", "check", file)
    assert ran.code == 1
    assert ran.err.count("Did you mean “clues”?") == 3
    assert "no such file" in gondolier("case", "check", "elsewhere").err


def test_preview_draws_every_card_and_replaces_only_an_earlier_preview(gondolier):
    Path("mine").mkdir()
    Path("mine/case.toml").write_text(TEMPLATE, encoding="utf-8")
    assert "not empty" in gondolier("case", "preview", "mine", "--out", "mine").err
    Path("cards").mkdir()
    for name in ("001-story.jpg", "099-book-9-long-gone.jpg", "notes.jpg"):
        Path("cards", name).write_text("old")
    assert gondolier("case", "preview", "mine", "--out", "cards").code == 0
    names = {path.name for path in Path("cards").iterdir()}
    assert {"contact-sheet.jpg", "map.jpg", "notes.jpg"} < names
    assert len(names) == 3 + 1 + 5 + 3 + 1 + 9
    story = story_card(read_path(Path("mine")).case)
    assert Path("cards/001-story.jpg").read_bytes() == draw_card(story).data


def test_preview_draws_a_case_of_questions(gondolier):
    gondolier("case", "new", "mine")
    assert "map" not in gondolier("case", "preview", "mine", "--out", "cards").out
    assert Path("cards/002-question-1-the-first-lock.jpg").is_file()


def test_deal_takes_a_level(gondolier):
    ran = gondolier("case", "deal", "acqua", "--seed", 7, "--level", "easy", "--out", "case")
    assert "a copy to read" in ran.out
    assert not Path("case/case.toml").exists()
    written = Path("case/reading-copy.txt").read_text(encoding="utf-8")
    assert all(f'"{p.answer}"' in written for p in deal("acqua", "7", level="easy").puzzles)
