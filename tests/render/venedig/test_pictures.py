"""What holds for every picture of Venedig."""

import hashlib
import importlib
import os
import pkgutil
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import ImageChops, ImageSequence

import render.venedig
from engine.venedig.board import mask_of
from engine.venedig.pieces import KINDS
from engine.venedig.state import Holdings
from engine.venedig.view import view
from render.picture import ALT_LIMIT
from render.venedig import replay as replays
from render.venedig.encoding import compact
from render.venedig.geometry import HEX_RADIUS, HEX_WIDTH, centre
from render.venedig.hand import hand
from render.venedig.replay import replay
from render.venedig.snapshot import Mark, chart, snapshot
from render.venedig.zoom import zoom
from tests.engine.venedig.positions import BOARD, CASA, PONTE, with_other_secrets
from tests.render.venedig.games import NAMES, decoded, midgame, turns

CHECKOUT = Path(__file__).parents[3]


def pictures(seen):
    marks = [Mark(BOARD.crossings[0], "1")]
    return [
        snapshot(seen, NAMES),
        zoom(seen, 0, marks=marks),
        hand(seen.own),
        replay([seen], NAMES),
        snapshot(seen, NAMES, encode=compact),
        chart(seen, marks=marks, encode=compact),
    ]


def fingerprint():
    data = b"".join(picture.data for picture in pictures(midgame(seat=1)))
    return hashlib.sha256(data).hexdigest()


@pytest.mark.parametrize("players", [2, 5])
def test_what_a_seat_cannot_see_leaves_its_pictures_unchanged(players):
    states = turns(players)
    state = states[len(states) // 2]
    redealt = with_other_secrets(state, 1, random.Random(7))
    assert redealt.holdings != state.holdings
    assert pictures(view(redealt, 1)) == pictures(view(state, 1))


def test_pictures_of_the_board_show_nothing_of_the_viewer():
    assert snapshot(midgame(seat=2), NAMES) == snapshot(midgame(), NAMES)
    assert chart(midgame(seat=2)) == chart(midgame())
    assert zoom(midgame(seat=2), 0) == zoom(midgame(), 0)


def test_a_fresh_process_draws_the_same_bytes():
    script = "from tests.render.venedig.test_pictures import fingerprint; print(fingerprint())"
    fresh = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=CHECKOUT,
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    assert fresh.strip() == fingerprint()


def test_threads_draw_what_one_thread_does():
    views = [view(state, None) for state in turns(3)[::8]]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda each: snapshot(each, NAMES), views))
    assert together == [snapshot(each, NAMES) for each in views]


def test_every_cache_is_bounded():
    found = pkgutil.iter_modules(render.venedig.__path__, "render.venedig.")
    limits = {
        f"{name}.{cached.__name__}": cached.cache_info().maxsize
        for _, name, _ in found
        for cached in vars(importlib.import_module(name)).values()
        if hasattr(cached, "cache_info") and cached.__module__ == name
    }
    assert limits
    assert [name for name, limit in limits.items() if limit is None] == []


def test_alt_text_fits_whatever_the_names():
    late = view(turns(5)[-2], 0).but(supply=KINDS[:4])
    names = ["W" * 300] * 5
    for picture in (snapshot(late, names), replay([late], names), hand(late.own), zoom(late, 0)):
        assert 0 < len(picture.alt) <= ALT_LIMIT


@pytest.mark.parametrize("island", range(5))
def test_a_zoom_shows_every_space_of_its_island_and_the_far_banks(island):
    own = BOARD.islands[island].spaces
    far = {bank for banks in BOARD.crossings if set(banks) & set(own) for bank in banks}
    swampy = midgame().but(buildings=(), dry=0, swamp=(1 << 100) - 1)
    plain = zoom(swampy, island)
    assert BOARD.islands[island].name in plain.alt
    drained = zoom(swampy.but(dry=mask_of(far.union(own))), island)
    swamp, dry = (decoded(picture).convert("L") for picture in (plain, drained))
    # Only undimmed paving is this much paler than swamp.
    paled = ImageChops.subtract(dry, swamp).point(lambda gain: gain > 80)
    left, top, right, bottom = paled.getbbox()
    assert min(left, top, dry.width - right, dry.height - bottom) > 6
    xs, ys = zip(*(centre(BOARD.cells[space]) for space in far.union(own)), strict=True)
    span = (max(xs) - min(xs) + HEX_WIDTH) / (max(ys) - min(ys) + 2 * HEX_RADIUS)
    assert (right - left) / (bottom - top) == pytest.approx(span, rel=0.02)


def holding(**holdings):
    return midgame(seat=0).but(own=Holdings(**holdings))


def test_a_hand_raises_only_as_many_cards_as_are_chosen():
    seen = holding(hand=(CASA, PONTE, PONTE))
    one, both = (decoded(hand(seen.own, chosen=[PONTE] * count)) for count in (1, 2))
    first_raised = ImageChops.difference(decoded(hand(seen.own)), one).getbbox()
    second_raised = ImageChops.difference(one, both).getbbox()
    assert 150 < first_raised[0] < second_raised[0] - 150


def test_a_hand_says_what_it_shows():
    seen = holding(hand=(CASA, PONTE, PONTE), tiles=(0, 2, 2), treasures=(6,))
    assert hand(seen.own, chosen=[PONTE]).alt == (
        "Your cards: 1 Casa, 2 Ponte. Chosen: 1 Ponte. You have 10 gold. "
        "Swamp tiles: 2 worth 2, 1 worth 0. Treasures: 1 worth 6."
    )
    assert hand(holding(hand=()).own).alt.startswith("Your cards: none. You have 0 gold.")


def test_a_replay_has_a_frame_a_turn_and_rests_on_the_last():
    views = [view(state, None) for state in turns(2)[:12]]
    film = decoded(replay(views, NAMES))
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(film)]
    assert len(durations) == len(views)
    assert durations[-1] > 3 * durations[-2]


def test_an_overlong_replay_skips_turns_but_keeps_both_ends(monkeypatch):
    monkeypatch.setattr(replays, "MAX_FRAMES", 2)
    views = [view(state, None) for state in turns(2)]
    assert replay(views, NAMES) == replay([views[0], views[-1]], NAMES)


def test_a_replay_of_nothing_is_refused():
    with pytest.raises(ValueError, match="at least one"):
        replay([], NAMES)
