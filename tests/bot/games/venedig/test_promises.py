"""What the panel says is what happens. PROMISE_GAMES sets the games at each player count."""

import os
import random
import re
from collections import Counter

import pytest

from bot.games.venedig.ui import words
from bot.games.venedig.ui.messages import story
from bot.games.venedig.ui.names import Names
from engine.venedig.board import load_board, mask_of
from engine.venedig.phases import Draining
from tests.bot.games.venedig.arranging import CAMPO, CASA, PALAZZO, PONTE, position
from tests.bot.games.venedig.tapping import NAMES, TABLE, Tapping

GAMES = int(os.environ.get("PROMISE_GAMES", "3"))
KLAUS = 5
LABELS = load_board("laguna").labels


def wander(panel, rng):
    """Lay many cards at once, in any order and on any site, so that buildings meet."""
    options = [option for option in panel.step.options if option.key != "back"]
    step, page = panel.turn.view.phase.step, panel.draft.page
    ticks = [option for option in options if option.key.startswith("tick")]
    if (step, page) == ("laying", "main") and ticks and rng.random() < 0.75:
        return rng.choice(ticks)
    if page != "confirm" and rng.random() < (0.6 if step in ("ordering", "placing") else 0.15):
        return rng.choice(options)
    return panel.green


def check(text, seat, happened, view, seen):
    """Hold a screen's text against the events from its tap to the end of that building round."""
    open_ended = "Still to be placed" in text
    for event in happened:
        if event.what == "scored":
            site = words.spaces(view, event.site.spaces)
            line = next((x for x in text.splitlines() if f"on **{site}**" in x), None)
            if line is None:
                assert re.search(f"Still to be placed: .*{event.project.kind.label}", text)
                continue
            stated = int(re.search(r": (\d+) point", line)[1])
            if stated != event.points:
                seen["changed points"] += 1
                assert "can still change these points" in line
            if event.project.helpers:
                assert f", {stated // 2} for " in line
            finders = line.partition("💰 treasure for ")[2].partition(".")[0]
            named = {"you" if each == seat else NAMES[each] for each in event.finders}
            assert set(re.findall(r"\w+", finders)) - {"and"} == named
            seen["scores"] += 1
        elif event.what == "lost":
            seen["losses"] += 1
            assert re.search(f"The {event.project.kind.label} (is|may be) lost", text)
    lost = {event.project.kind.label for event in happened if event.what == "lost"}
    assert set(re.findall(r"The (\w+) is lost", text)) <= lost
    scored = {words.spaces(view, e.site.spaces) for e in happened if e.what == "scored"}
    assert set(re.findall(r" on \*\*([\w+]+)\*\*", text)) <= scored
    if any(event.what == "ended" for event in happened):
        seen["ends"] += 1
        assert "This ends the game" in text or "This can end the game" in text
    else:
        assert "This ends the game" not in text
    assert open_ended or "can still change" not in text


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_confirm_says_what_happens_or_what_may_still_change_it(players):
    seen = Counter()
    for number in range(GAMES):
        panel, rng = Tapping.new(players, f"promise {number}"), random.Random(number)
        promises, warned = [], False
        while (seat := panel.state.awaited) is not None:
            option, known = wander(panel, rng), len(panel.events) + len(panel.preview.events)
            confirms = option.key == "confirm"
            if option.actions:
                warned = "🏁" in panel.text
            # An offer on the green button that builds is its own Confirm.
            builds = option.key.startswith("offer") and len(option.actions) > 1
            if confirms or (builds and option.actions[0].do == "lay"):
                blind = option.actions[0].do == "turn up"
                promises += [] if blind else [(panel.text, seat, known)]
            panel.press(option)
            staged = () if panel.state.awaited is None else panel.preview.events
            phase = panel.state.phase if panel.state.awaited is None else panel.turn.view.phase
            if phase.step not in ("ordering", "placing") and panel.draft.page != "confirm":
                events = [*panel.events, *staged]
                for text, asked, since in promises:
                    check(text, asked, events[since:], panel.state, seen)
                promises.clear()
        assert warned, "the move that ended the game had no warning"
    print(players, dict(seen))
    assert seen["scores"]
    assert seen["ends"]


def dry(*labels):
    spaces = mask_of(map(LABELS.index, labels))
    return lambda state: state.but(dry=spaces, swamp=(state.swamp | state.dry) & ~spaces)


def test_confirm_says_that_a_later_building_can_change_the_points():
    out = position(hand=[CASA, PALAZZO], laid={PALAZZO: (1, 1)}, drained=True)
    panel = Tapping.new(3, edit=out).tap("Casa", "Palazzo", "Lay 2", "Palazzo by", "1 · ")
    assert panel.step.title == "Confirm"
    assert "The site of the Casa can still change these points." in panel.text


def test_a_later_building_shows_its_effect_on_its_own_sites():
    def edit(state):
        state = position(hand=[CASA, PALAZZO], laid={PALAZZO: (0, 1)})(state)
        return dry("A16", "A17", "A20", "B10")(state)

    panel = Tapping.new(3, edit=edit).tap("Casa", "Palazzo", "Lay 2", "Palazzo by")
    assert "Still to come: Casa" in panel.text
    assert "A20: 1 point · the Palazzo then scores 4, not 5" in panel.tap("1 · ").text
    assert "B10" in panel.green.label, "the best site spares the Palazzo"


def test_the_best_site_spares_the_only_crossing_and_the_others_warn():
    panel = Tapping.new(3, edit=position(hand=[CASA, PONTE, PONTE, PONTE]))
    panel.tap("Casa", "Ponte", "2nd", "3rd", "Lay 4")
    assert "The Ponte may be lost" in panel.text
    panel.tap("Casa by")
    assert not re.search("A17|C3", " ".join(option.label for option in panel.step.options))
    panel.tap("Other site", "Arsenale")
    assert panel.option("A17").emoji == "⚠️"
    assert "A17 · ⚠️ the Ponte is lost" in panel.text


@pytest.mark.parametrize("taps", [(), ("Casa",), ("Casa", "Lay 1"), ("Casa", "Lay 1", "1 · ")])
def test_every_screen_on_the_way_warns_of_the_end(taps):
    panel = Tapping.new(3, edit=position(hand=[CASA], gondolas=(59, 3, 4))).tap(*taps)
    assert "🏁" in panel.text
    assert "ends the game" in panel.text


def test_a_card_for_klaus_juergen_that_can_end_the_game_asks_first():
    panel = Tapping.new(2, edit=position(laid={PALAZZO: (0, 0)}, gondolas=(58, 3)))
    assert "This can end the game" in panel.tap("Card for Klaus").text
    assert not panel.events


@pytest.mark.parametrize(
    "detour",
    [
        ("Spend gold", "Back"),
        ("Spend gold", "Choose tiles", "Back", "Back"),
        ("Spend gold", "Choose tiles", "Keep my gold"),
        ("Spend gold", "To "),
        ("Spend gold", "To ", "Back"),
    ],
)
def test_ticks_outlast_a_detour(detour):
    laying = Tapping.new(3, edit=position(hand=[CAMPO, PONTE], treasures=(5,))).tap("Ponte")
    assert laying.tap(*detour).green.label == "Lay 1 card"
    draining = Tapping.new(3, edit=position(phase=Draining(), treasures=(5,)))
    assert draining.tap("Arsenale", "A1", "Other island", *detour).green.label == "Drain A1"


def test_back_from_confirm_returns_to_the_page_and_its_ticks():
    panel = Tapping.new(3, edit=position(hand=[CASA], gondolas=(59, 3, 4), dry=1 << 15))
    assert panel.tap("Casa", "Lay 1", "Back").green.label == "Lay 1 card"
    panel = Tapping.new(3, edit=position(hand=[PALAZZO] * 3, gondolas=(5, 0, 0), drained=True))
    panel.tap("Palazzo", "2nd", "3rd", "Lay 3", "Other site", "Arsenale", "A12")
    before = panel.draft
    assert "Confirm" in panel.tap("Build on").text
    assert panel.tap("Back").draft == before


def told(panel):
    while panel.turn.view.phase.step == "placing":
        panel.press(panel.green)
    return "\n".join(story.lines([*panel.events, *panel.preview.events], panel.state, Names(TABLE)))


def test_the_log_tells_the_next_ponte_from_this_one():
    panel = Tapping.new(3, edit=position(hand=[PONTE] * 2, laid={PONTE: (1, 1)}))
    assert "master builder of the next Ponte" in told(panel.tap("Ponte", "2nd", "Lay 2"))


@pytest.mark.parametrize(("owners", "part"), [((0, KLAUS), "helped"), ((KLAUS, KLAUS), "led it")])
def test_the_log_names_klaus_juergen_among_the_builders(owners, part):
    panel = Tapping.new(2, edit=position(hand=[CAMPO], laid={CAMPO: owners}))
    assert f"Klaus-Jürgen {part} and scores nothing" in told(panel.tap("Campo", "Lay 1"))


def test_the_log_leaves_klaus_juergen_out_of_a_building_made_alone():
    panel = Tapping.new(2, edit=position(hand=[CAMPO] * 3, laid={CAMPO: (KLAUS,)}))
    assert "Klaus" not in told(panel.tap("Campo", "2nd", "3rd", "Build alone"))
