"""A floor with three holes. The insight: each quarter is the last, turned and counterchanged."""

from itertools import product
from random import Random
from typing import Literal, Self

from engine.game import Frozen
from engine.language import mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind

Motif = Literal["spear", "leaf", "dome", "lily", "disc", "star"]
Gap = Literal["hole", "brick", "rose"]
Place = tuple[int, int]
"""A row and a column."""

SIDE = 6
_WAYS = ("up", "right", "down", "left")
_POINTED: tuple[Motif, ...] = ("spear", "leaf", "dome", "lily")
_PLAIN: tuple[Motif, ...] = ("disc", "star")
_TWINS = (((0, 1), (1, 0)), ((0, 2), (2, 0)), ((1, 2), (2, 1)))
"""Each pair shares a motif, so that at a glance the floor seems to be its own mirror image."""
_ROSE = (2, 2)
_SOLDI = range(1, 10)
_FITTING_THE_BILL = 4
"""At least this many sets of three tiles match the bill, so the bill alone gives no answer."""
_TRIES = 1000


class Tile(Frozen):
    motif: Motif
    dark: bool
    """A dark motif on a pale ground, or else a pale one on a dark ground."""
    facing: int | None = None
    """Quarter turns clockwise from pointing up, if the motif points anywhere."""

    def turned(self) -> Self:
        """The tile as it lies in the next quarter of the floor, clockwise."""
        facing = None if self.facing is None else (self.facing + 1) % len(_WAYS)
        return self.but(dark=not self.dark, facing=facing)

    def mirrored(self) -> Self:
        return self.but(facing=None if self.facing is None else -self.facing % len(_WAYS))

    @property
    def in_words(self) -> str:
        motifs = {
            "spear": tr_as("floor tile", "spear"),
            "leaf": tr_as("floor tile", "leaf"),
            "dome": tr_as("floor tile", "dome"),
            "lily": tr_as("floor tile", "lily"),
            "disc": tr_as("floor tile", "disc"),
            "star": tr_as("floor tile", "star"),
        }
        ways = {
            "up": tr_as("floor tile", "up"),
            "right": tr_as("floor tile", "right"),
            "down": tr_as("floor tile", "down"),
            "left": tr_as("floor tile", "left"),
        }
        motif, way = motifs[self.motif], "" if self.facing is None else ways[_WAYS[self.facing]]
        if self.dark:
            return tr("dark {motif} {way}", motif=motif, way=way).strip()
        return tr("pale {motif} {way}", motif=motif, way=way).strip()


class Floor(Figure):
    kind: Literal["mosaic"] = "mosaic"
    rows: tuple[tuple[Tile | Gap, ...], ...]


class Tray(Figure):
    kind: Literal["mosaic.tray"] = "mosaic.tray"
    spares: tuple[tuple[str, Tile], ...]
    prices: tuple[int, ...]
    """The price of each spare tile, in soldi."""
    bill: int
    """What the three right ones cost together."""


def make(brief: Brief) -> Draft:
    rng = brief.rng
    tiles, holes = _lay(rng)
    gaps: dict[Place, Tile | Gap] = dict.fromkeys(_round_from(_ROSE), "rose")
    for hole in holes:
        # The tile straight across would give the answer without the change of colours.
        gaps |= {hole: "hole", _round_from(hole)[2]: "brick"}
    laid = tiles | gaps
    floor = Floor(rows=tuple(tuple(laid[r, c] for c in range(SIDE)) for r in range(SIDE)))

    wanted = [tiles[hole] for hole in holes]
    mirrored = [_in_the_mirror(tiles, hole) for hole in holes]
    spares = [t.but(dark=dark) for t, dark in product(wanted + mirrored, (True, False))]
    others = [tile for tile in spares if tile not in wanted]
    marks = [*brief.answer, *brief.other_letters(len(others))]
    letters = dict(zip(wanted + others, marks, strict=True))
    rng.shuffle(spares)
    mistakes = [_counterchanged(wanted), mirrored, _counterchanged(mirrored)]
    prices = _prices(rng, spares, wanted, mistakes)
    tray = Tray(
        spares=tuple((letters[tile], tile) for tile in spares),
        prices=tuple(prices[tile] for tile in spares),
        bill=sum(prices[tile] for tile in wanted),
    )

    card = Face(
        text=tr(
            "The floor of St Mark’s has three fresh holes. The old brick patches may stay, but "
            "the holes need spare tiles from the mason’s tray. He never used a mirror, they say: "
            "he worked his way round the rose, as night follows day."
        ),
        figure=floor,
        alt=_floor_in_words(floor),
    )
    priced = (f"{letter}, {tile.in_words}, {prices[tile]}" for letter, tile in tray.spares)
    piece = Face(
        text=tr(
            "A mason’s tray of spare floor tiles, each with its price. They lie just as they "
            "would be set: turn none. He has already sent his bill for the three you need."
        ),
        figure=tray,
        alt=tr(
            "Twelve lettered tiles, each with a shape, the way it points and a price in soldi: "
            "{tiles}. A bill reads: three tiles, {bill} soldi.",
            tiles="; ".join(priced),
            bill=tray.bill,
        ),
    )
    worked = (
        tr(
            "Row {row}, column {column} takes {letter} ({tile}).",
            row=row + 1,
            column=column + 1,
            letter=letters[tile],
            tile=tile.in_words,
        )
        for (row, column), tile in zip(holes, wanted, strict=True)
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The spare tiles are with {place}. Cut the floor into four quarters in your mind. "
                "Walk once round the edge of the floor, and compare what you meet on each side: "
                "the shapes, the way they point, and their colours.",
                place=brief.places[0],
            ),
            tr(
                "Each quarter is the one before it, given a quarter turn clockwise round the "
                "rose, with dark and pale exchanged. For each hole, find the tile a quarter turn "
                "back, turn it clockwise and swap its colours. The tile a quarter turn on will "
                "agree."
            ),
            tr(
                "Counting from the top left: {working} They cost {bill} soldi, as the bill says. "
                "The answer is {answer}.",
                working=" ".join(worked),
                bill=tray.bill,
                answer=brief.answer,
            ),
        ),
        mistakes=tuple("".join(letters[tile] for tile in mistake) for mistake in mistakes),
    )


def _counterchanged(tiles: list[Tile]) -> list[Tile]:
    return [tile.but(dark=not tile.dark) for tile in tiles]


def _prices(
    rng: Random, spares: list[Tile], wanted: list[Tile], mistakes: list[list[Tile]]
) -> dict[Tile, int]:
    """Prices by which one wrong tile, or one wrong idea, never adds up to the bill."""
    rivals = [[spare for spare in spares if spare.motif == tile.motif] for tile in wanted]
    for _ in range(_TRIES):
        prices = {
            tile: price
            for alike in rivals
            for tile, price in zip(alike, rng.sample(_SOLDI, len(alike)), strict=True)
        }
        bill = sum(prices[tile] for tile in wanted)
        fitting = [
            list(three) for three in product(*rivals) if sum(prices[t] for t in three) == bill
        ]
        if len(fitting) >= _FITTING_THE_BILL and not any(m in fitting for m in mistakes):
            return prices
    raise RuntimeError("the spare tiles could not be priced")


def _lay(rng: Random) -> tuple[dict[Place, Tile], list[Place]]:
    """The unbroken floor, and a hole in each of three quarters at which a mirror misleads."""
    for _ in range(_TRIES):
        quarter = {
            (step, step): Tile(motif=motif, dark=rng.random() < 0.5)
            for step, motif in enumerate(rng.sample(_PLAIN, len(_PLAIN)))
        }
        for twins, motif in zip(_TWINS, rng.sample(_POINTED, len(_TWINS)), strict=True):
            for place in twins:
                quarter[place] = Tile(motif=motif, dark=rng.random() < 0.5, facing=rng.randrange(4))
        tiles = {}
        for first, tile in quarter.items():
            for place in _round_from(first):
                tiles[place], tile = tile, tile.turned()
        quarters = zip(_TWINS, rng.sample(range(4), len(_TWINS)), strict=True)
        holes = sorted(_round_from(rng.choice(twins))[turns] for twins, turns in quarters)
        if all(_in_the_mirror(tiles, hole).facing != tiles[hole].facing for hole in holes):
            return tiles, holes
    raise RuntimeError("no floor could be laid")


def _round_from(place: Place) -> list[Place]:
    """A place, and where it falls in each of the next three quarters, clockwise."""
    row, column, last = *place, SIDE - 1
    return [place, (column, last - row), (last - row, last - column), (last - column, row)]


def _in_the_mirror(tiles: dict[Place, Tile], place: Place) -> Tile:
    return tiles[place[0], SIDE - 1 - place[1]].mirrored()


def _floor_in_words(floor: Floor) -> str:
    gaps = {
        "hole": tr_as("floor tile", "hole"),
        "brick": tr_as("floor tile", "brick"),
        "rose": tr_as("floor tile", "rose"),
    }
    rows = (
        ", ".join(tile.in_words if isinstance(tile, Tile) else gaps[tile] for tile in row)
        for row in floor.rows
    )
    return tr(
        "A floor of six by six tiles. A whirling rose of dark and pale vanes fills the middle "
        "four. Each tile has a dark or pale shape, and most point some way. Rows from the top, "
        "from the left: {rows}.",
        rows="; ".join(rows),
    )


KIND = Kind(mark("The Basilica Floor"), make)
