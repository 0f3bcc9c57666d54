"""A snapshot against the usual way to draw a board in Python: python-chess and CairoSVG."""

import math
from collections import defaultdict
from statistics import median
from time import process_time

import pytest

from engine.venedig.view import view
from render.venedig.encoding import compact, jpeg
from render.venedig.replay import replay
from render.venedig.snapshot import paint, snapshot
from tests.render.venedig.games import NAMES, decoded, turns

MISSING = "needs the bench extra, and the Cairo library"
chess = pytest.importorskip("chess", reason=MISSING)
chess_svg = pytest.importorskip("chess.svg", reason=MISSING)
cairosvg = pytest.importorskip("cairosvg", reason=MISSING, exc_type=(ImportError, OSError))

ROUNDS = 20
# At 10 Mbit/s.
BYTES_A_MS = 1250
ITALIAN_GAME = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4 Bd2 Bxd2 Nbxd2 d5 exd5 Nxd5 Qb3 Nce7"


def cpu_ms(work, *arguments, **options):
    began = process_time()
    result = work(*arguments, **options)
    return 1000 * (process_time() - began), result


def chess_board_like(picture):
    """A function that draws a chess board with as many pixels as the picture, and its side."""
    side = round(math.sqrt(math.prod(decoded(picture).size)))
    board = chess.Board()
    for move in ITALIAN_GAME.split():
        board.push_san(move)

    def draw():
        drawing = chess_svg.board(board, lastmove=board.peek(), size=side)
        return cairosvg.svg2png(bytestring=drawing.encode())

    draw()
    return draw, side


def middle_turns():
    """Positions, each with the one before it, that a bot warmed by another game has not drawn."""
    for state in turns(5, "another game"):
        for encode in (jpeg, compact):
            paint(view(state, None), NAMES, scale=encode.scale)
    views = [view(state, None) for state in turns(5)]
    first = (len(views) - ROUNDS) // 2
    return [(views[turn], views[turn - 1]) for turn in range(first, first + ROUNDS)]


def test_a_warm_snapshot_takes_a_tenth_of_the_cpu_of_a_chess_board():
    cold, first = cpu_ms(snapshot, view(turns(5)[0], None), NAMES)
    chess_board, side = chess_board_like(first)
    ours, theirs, sizes = [], [], []
    for now, before in middle_turns():
        spent, picture = cpu_ms(snapshot, now, NAMES, since=before)
        ours.append(spent)
        sizes.append(len(picture.data))
        theirs.append(cpu_ms(chess_board)[0])
    ratio = median(theirs) / median(ours)
    width, height = decoded(first).size
    print(
        f"\nSnapshot, {width}×{height}: {median(ours):.1f} ms,"
        f" at most {max(sizes) / 1000:.0f} KB; the first of this test {cold:.0f} ms"
        f"\nChess board, {side}×{side}: {median(theirs):.1f} ms, {ratio:.1f} times as much"
    )
    assert width >= 1200
    assert height >= 1600
    assert max(sizes) <= 650_000
    assert ratio >= 10


def test_a_posted_board_is_drawn_and_sent_faster_than_a_chess_board():
    opening = view(turns(5)[0], None)
    like_posted = chess_board_like(snapshot(opening, NAMES, encode=compact))
    like_large = chess_board_like(snapshot(opening, NAMES))
    runs = defaultdict(list)
    for now, before in middle_turns():
        spent, picture = cpu_ms(snapshot, now, NAMES, since=before, encode=compact)
        runs["Posted board"].append((spent, len(picture.data)))
        for chess_board, side in (like_posted, like_large):
            spent, data = cpu_ms(chess_board)
            runs[f"Chess board, {side}×{side}"].append((spent, len(data)))

    waits = {
        what: median(spent + size / BYTES_A_MS for spent, size in run) for what, run in runs.items()
    }
    ours, *theirs = waits.values()
    print("\nDrawn and sent at 10 Mbit/s:")
    for what, run in runs.items():
        spent, size = map(median, zip(*run, strict=True))
        print(
            f"{what}: {spent:.0f} ms of CPU and {size / 1000:.0f} KB make {waits[what]:.0f} ms,"
            f" {waits[what] / ours:.2f} times the posted board"
        )
    assert max(size for _, size in runs["Posted board"]) <= 200_000
    assert min(theirs) / ours >= 1.7


def test_the_replay_of_a_long_game_fits_an_upload():
    states = (state for seed in range(9) for state in turns(5, f"long {seed}"))
    views = [view(state, None) for state in states][:150]
    paint(views[0], NAMES)
    spent, picture = cpu_ms(replay, views, NAMES)
    print(f"\nReplay, {len(views)} turns: {spent:.0f} ms, {len(picture.data) / 2**20:.1f} MiB")
    assert len(picture.data) < 8 * 2**20
