import re
from random import Random

import pytest

from engine.game import IllegalAction
from engine.sanmarco import rules
from engine.sanmarco.actions import (
    Answer,
    AskClue,
    GiveUp,
    Join,
    Leave,
    Pause,
    Press,
    Resume,
    Show,
    Tick,
)
from engine.sanmarco.case import Beat, Part
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Draft, Kind
from engine.sanmarco.plan import STORY, Plan, Step, Volume, deal_plan
from tests.engine.sanmarco.mechanics import CASE, CHIN, EYES, FACES, LOCK, NOSE, SCRAP, WHEEL, WORD
from tests.engine.sanmarco.night import Night, kinds


def titles(cards):
    return [card.title for card in cards]


def holders(night):
    return [card.holder for card in night.view.cards if card.private]


def test_a_beat_follows_its_puzzle_as_an_event_of_its_own_and_turns_its_shield():
    night = Night(case=CASE)
    _, book, beat = night.answer(FACES, "FRM")
    assert titles(book.cards) == ["Second", "The Lock"]
    assert titles(beat.cards) == ["A Knock", "The Word"]
    assert titles(night.answer(LOCK, "AAB")[-1].cards) == ["Footsteps"]
    assert titles(night.view.beats) == ["A Knock", "Footsteps"]


def test_a_timed_beat_counts_penalties_waits_out_a_pause_and_turns_once():
    night = Night(case=CASE)
    night.answer(FACES, "XYZ", at=0)
    night.tick(600)
    assert night.due == 900
    night.do(Pause(), at=899)
    assert night.tick(2000) == ()
    night.do(Resume(), at=2000)
    assert titles(night.tick(2001)[-1].cards) == ["Footsteps"]
    night.answer(FACES, "FRM")
    night.answer(LOCK, "AAB")
    assert titles(night.view.beats) == ["Footsteps", "A Knock"]


def test_no_beat_follows_the_final_puzzle():
    night = Night(case=CASE)
    night.answer(FACES, "FRM")
    night.answer(WORD, "harbour")
    assert titles(night.view.beats) == ["A Knock"]


@pytest.mark.parametrize(("players", "dealt"), [(1, [0, 0, 0]), (2, [0, 1, 0]), (5, [0, 1, 2])])
def test_hands_are_spread_over_the_team(players, dealt):
    assert holders(Night(players, CASE)) == dealt


def test_a_latecomer_is_in_the_next_deal_and_a_hand_stays_with_one_player():
    night = Night(1, CASE)
    night.do(Join())
    night.do(Press(card=WHEEL, presses=0, control=1))
    night.answer(FACES, "FRM")
    assert holders(night) == [0, 0, 0, 1, 0, 1]


def test_a_leavers_cards_pass_to_whoever_has_none_of_that_puzzle():
    night = Night(4, CASE)
    _, passed = night.do(Leave(seat=1))
    assert [(card.id, card.holder, card.face_down) for card in passed.cards] == [(NOSE, 3, True)]
    assert "SECRET" not in rules.view(night.state, 1).model_dump_json()


def test_showing_costs_one_clue_once_and_covers_the_players_cards_of_that_puzzle():
    night = Night(2, CASE)
    (shown,) = night.do(Show(card=EYES))
    assert [card.id for card in shown.cards] == [EYES, CHIN]
    for card in (EYES, CHIN, NOSE, WHEEL, -1, 99):
        with pytest.raises(IllegalAction, match="cost you nothing"):
            night.do(Show(card=card))
    assert (night.view.penalty, holders(night), night.view.puzzles[FACES].next_clue) == (1, [1], 1)


def test_nobody_pays_to_show_the_cards_of_a_puzzle_that_was_just_solved():
    night = Night(2, CASE)
    night.do(Answer(puzzle=FACES, text=night.state.puzzle(FACES).answer))
    with pytest.raises(IllegalAction, match="already solved"):
        night.do(Show(card=EYES))


def test_a_lone_player_cannot_pay_to_show_a_card_to_nobody():
    with pytest.raises(IllegalAction, match="alone"):
        Night(1, CASE).do(Show(card=EYES))


def test_a_stray_says_nothing_of_its_puzzle_until_the_filing_clue():
    night = Night(case=CASE)
    assert "The Word" not in night.view.model_dump_json()
    night.answer(FACES, "FRM")
    night.ask(WORD, 1)
    assert (titles(night.view.loose), night.view.cards[SCRAP].puzzle) == (["A Scrap"], None)
    assert titles(night.view.puzzles[WORD].folder) == ["The Word"]
    assert night.view.puzzles[WORD].lacks_card
    night.answer(LOCK, "AAB")
    assert not night.view.puzzles[WORD].lacks_card
    night.ask(WORD, 2)
    folder = night.view.puzzles[WORD].folder
    assert titles(folder) == ["The Word", "The Masks", "A Scrap", "Footsteps"]
    assert not night.view.loose


def test_a_stray_book_is_filed_by_a_clue_and_any_other_at_once():
    night = Night(case=CASE)
    night.answer(FACES, "FRM")
    assert titles(night.view.puzzles[LOCK].folder)[2:] == ["Second"]
    night.ask(LOCK, 1)
    assert titles(night.view.puzzles[LOCK].folder)[2:] == ["Green", "Second"]


def test_a_press_is_free_moves_the_card_for_all_and_counts_once():
    night = Night(2, CASE)
    assert "Wheel at 1" not in night.view.model_dump_json()
    press = Press(card=WHEEL, presses=0, control=0)
    assert kinds(night.do(press, 1)) == ["pressed"]
    with pytest.raises(IllegalAction, match="just moved"):
        night.do(press)
    assert (night.view.cards[WHEEL].text, night.view.penalty) == ("A lock.\n\nWheel at 1.", 0)
    assert kinds(night.do(press.but(presses=1))) == ["pressed", "cards_turned"]
    night.do(Pause())
    with pytest.raises(IllegalAction, match="paused"):
        night.do(press.but(presses=2))


def test_only_its_holder_works_a_private_card():
    night = Night(3, CASE)
    with pytest.raises(IllegalAction, match="cannot work"):
        night.do(Press(card=CHIN, presses=0, control=0), 0)
    before = night.view
    night.do(Press(card=CHIN, presses=0, control=0), 2)
    assert night.view == before
    assert "at 1" in rules.view(night.state, 2).cards[CHIN].text


def any_action(rng, state):
    card, puzzle = rng.randrange(-1, len(state.table) + 1), rng.randrange(3)
    presses = state.table[card % len(state.table)].presses
    return rng.choice(
        [
            *[Press(card=card, presses=presses, control=rng.randrange(3))] * 5,
            Answer(puzzle=puzzle, text=rng.choice(["FRM", "AAB", "XYZ"])),
            AskClue(puzzle=puzzle, number=1),
            Show(card=card),
            Join(seat=rng.choice([None, 0, 1])),
            Leave(seat=rng.randrange(4)),
            Tick(),
        ]
    )


def secrets(*things):
    return set(re.findall("SECRET[a-z]+", repr(things)))


@pytest.mark.parametrize("seed", range(25))
def test_a_private_card_reaches_only_its_holder_until_it_is_shown(seed):
    rng = Random(seed)
    night = Night(rng.randint(1, 4), CASE)
    assert not secrets(night.opening)
    shown = set()
    for _ in range(50):
        seat, action = rng.randrange(night.state.seats), any_action(rng, night.state)
        own = secrets(rules.view(night.state, seat)) - shown
        try:
            said = night.do(action, seat, at=night.time + 20)
        except IllegalAction as refusal:
            said = refusal
        else:
            if isinstance(action, Show):
                assert secrets(said) <= own
                shown |= secrets(said)
        assert secrets(said, night.view) == shown
        hands = [secrets(rules.view(night.state, s)) - shown for s in range(night.state.seats)]
        held = [secret for seat in night.state.players for secret in hands[seat]]
        turned = [CASE.shields[card.index] for card in night.state.table if card.kind == "shield"]
        assert sorted(held) == sorted(secrets(turned) - shown)
        assert sum(map(len, hands)) == len(held)
    night.do(GiveUp(), night.state.players[0])
    assert secrets(night.view) == secrets(turned)


def test_a_plan_puts_pieces_on_beats_and_the_story_and_marks_its_strays():
    book = Volume("Green", "Old.", "lion")
    beat = Beat(title="A Knock", text="Knock.", minutes_left=5)
    pieces = (Part(text="One.", stray=True), Face(text="Two."), Face(text="Three."))
    draft = Draft((Part(text="Mine.", hand=1),), ("a", "b", "c"), pieces, filing_clue=2)
    step = Step(Kind("Only", lambda _: draft), "lion", Volume("End", ""), (book, beat, STORY))
    case = deal_plan(Plan("T", 9, "Once.", (book,), (step,), beats=(beat,)), "s", Random(0))
    (puzzle,) = case.puzzles
    assert (case.story.text, case.beats[0].text) == ("Once.\n\nThree.", "Knock.\n\nTwo.")
    assert puzzle.strays == puzzle.needs == case.story.books
    assert (puzzle.needs_beats, puzzle.needs_story, puzzle.filing_clue) == (("A Knock",), True, 2)
    assert case.shields[0].hand == 1
