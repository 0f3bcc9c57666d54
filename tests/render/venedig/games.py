"""Played games to draw."""

from functools import cache
from io import BytesIO

from PIL import Image

from engine.venedig.view import view
from render.venedig.snapshot import chart, paint
from tests.engine.venedig.positions import random_game

NAMES = ("Ana", "Benedetta", "Cat", "Dmitri", "Élodie")


@cache
def turns(players, seed="pictures"):
    """The state at the start of each turn of a random game, and then its end."""
    steps = list(random_game(players, seed))
    later = [after for before, _, _, after in steps if after.turn > before.turn]
    return [steps[0][0], *later, steps[-1][-1]]


def midgame(players=4, seat=None):
    states = turns(players)
    return view(states[len(states) // 2], seat)


def painted(*args, **options):
    return paint(*args, **options).image


def marked(view, marks):
    """The chart before it is encoded."""

    def unencoded(canvas, _):
        return canvas.image

    unencoded.scale = 1
    return chart(view, None, marks, unencoded)


def decoded(picture):
    return Image.open(BytesIO(picture.data))
