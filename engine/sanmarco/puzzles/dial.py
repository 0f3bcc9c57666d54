"""The clock tower's dial. The insight: the moon's shape tells how far round it is from the sun."""

from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind
from engine.sanmarco.vocabulary import worked_answer

HOURS = 24
SIGNS = (
    *("Ram", "Bull", "Twins", "Crab", "Lion", "Maiden"),
    *("Scales", "Scorpion", "Archer", "Goat", "Waterman", "Fishes"),
)
MOONS = (
    *("dark moon", "right crescent", "right half moon", "nearly full moon lit from the right"),
    *("full moon", "nearly full moon lit from the left", "left half moon", "left crescent"),
)
SHAPES = ("round", "square", "diamond", "shield")
HOURS_TO_A_SIGN, HOURS_TO_A_MOON = HOURS // len(SIGNS), HOURS // len(MOONS)
_DARK, _CRESCENT, _HALF, _FULL = 0, 1, 2, 4
_HARDER_MOONS = (3, 5, 6, 7)
_SPARE_LETTERS = "XY"
"""The rim has more places than the alphabet of answers has letters."""


class Tile(Frozen):
    letter: str | None
    shape: str

    def __str__(self) -> str:
        shapes = {
            "round": tr_as("clock tile", "round"),
            "square": tr_as("clock tile", "square"),
            "diamond": tr_as("clock tile", "diamond"),
            "shield": tr_as("clock tile", "shield"),
        }
        if self.letter:
            return f"{shapes[self.shape]} {self.letter}"
        return tr("{shape} with a question mark", shape=shapes[self.shape])


class Dial(Figure):
    kind: Literal["dial"] = "dial"
    rim: tuple[Tile, ...]
    """One for each hour, clockwise from the top."""
    signs: tuple[str, ...]
    """Clockwise, at every second hour from the top."""
    sun_hand: int
    moon_hand: int
    moon: str


class Night(Frozen):
    sign: str
    moon: str
    tile: Tile


class Log(Figure):
    kind: Literal["dial.log"] = "dial.log"
    month: tuple[str, ...]
    nights: tuple[Night, ...]


class _Sky(Frozen):
    sun: int
    """Its place on the rim."""
    age: int
    """The moon's age, as an index into MOONS."""

    @property
    def moon(self) -> int:
        return (self.sun + self.age * HOURS_TO_A_MOON) % HOURS

    @property
    def slips(self) -> set[int]:
        """The tiles reached by a mistake: off by a tile or a moon, not moving, or going back."""
        near = (self.moon + way * step for way in (-1, 1) for step in (1, HOURS_TO_A_MOON))
        return {place % HOURS for place in (*near, self.sun, 2 * self.sun - self.moon)}


def make(brief: Brief) -> Draft:
    rng = brief.rng
    first_sign = rng.randrange(len(SIGNS))
    signs = SIGNS[first_sign:] + SIGNS[:first_sign]
    sign_at = dict(zip(range(0, HOURS, HOURS_TO_A_SIGN), signs, strict=True))
    ages = [_CRESCENT, _DARK, _HALF, _FULL, *rng.sample(_HARDER_MOONS, 2)]
    tonight, dark, half, *asked = _skies(rng, ages)

    wanted = {sky.moon: letter for sky, letter in zip(asked, brief.answer, strict=True)}
    others = [*brief.other_letters(len(ALPHABET) - len(wanted)), *_SPARE_LETTERS]
    rng.shuffle(others)
    letters = [wanted.get(place) or others.pop() for place in range(HOURS)]
    shapes = _shapes(rng, asked)
    rim = tuple(Tile(letter=letters[place], shape=shapes[place]) for place in range(HOURS))
    nights = tuple(
        Night(
            sign=sign_at[sky.sun],
            moon=MOONS[sky.age],
            tile=rim[sky.moon].but(letter=None) if sky in asked else rim[sky.moon],
        )
        for sky in (half, dark, *asked)
    )

    card = Face(
        text=tr(
            "From the window you can see the great clock. Its numerals are away being gilded, and "
            "lettered tiles keep their places. It has two hands, and neither cares about minutes."
        ),
        figure=Dial(
            rim=rim,
            signs=signs,
            sun_hand=tonight.sun,
            moon_hand=tonight.moon,
            moon=MOONS[_CRESCENT],
        ),
        alt=tr(
            "A round dial with 24 tiles, clockwise from the top: {tiles}. On an inner ring twelve "
            "signs point at every second tile, clockwise from the top: {signs}. A hand with a sun "
            "points at the {sign}, and a hand with a right crescent at {letter}.",
            tiles=", ".join(map(str, rim)),
            signs=", ".join(map(sign_name, signs)),
            sign=sign_name(sign_at[tonight.sun]),
            letter=letters[tonight.moon],
        ),
    )
    rows = (
        tr(
            "sun in the {sign}, {moon}, tile {tile}",
            sign=sign_name(night.sign),
            moon=_moon_name(night.moon),
            tile=night.tile,
        )
        for night in nights
    )
    piece = Face(
        text=tr(
            "From the clock-keeper’s log: “A lady came on five nights and asked where the moon "
            "stood. After the second I stopped going out to look. Tell me where the sun is, and I "
            "can read the rest in the moon’s face.”"
        ),
        figure=Log(month=MOONS, nights=nights),
        alt=tr(
            "A row of eight moons: {moons}. Below are five nights: {nights}.",
            moons=", ".join(map(_moon_name, MOONS)),
            nights="; ".join(rows),
        ),
    )
    worked = (
        tr(
            "Go {steps} tiles clockwise from the {sign}, to {letter}.",
            steps=sky.age * HOURS_TO_A_MOON,
            sign=sign_name(sign_at[sky.sun]),
            letter=letters[sky.moon],
        )
        for sky in asked
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The log is {place}. Find its first two nights on the dial: the {first_sign} and "
                "{first_letter}, then the {second_sign} and {second_letter}. How far apart are "
                "sun and moon each time, and on the dial tonight?",
                place=brief.places[0],
                first_sign=sign_name(sign_at[half.sun]),
                first_letter=letters[half.moon],
                second_sign=sign_name(sign_at[dark.sun]),
                second_letter=letters[dark.moon],
            ),
            tr(
                "The moon goes once round the dial as it goes through its eight shapes. Dark, it "
                "is with the sun; each later shape is {steps} tiles further clockwise, so the "
                "full moon is opposite. The tile you reach must have the outline shown in the log.",
                steps=HOURS_TO_A_MOON,
            ),
            worked_answer(worked, brief.answer),
        ),
        mistakes=("".join(letters[sky.sun] for sky in asked),),
    )


def sign_name(sign: str) -> str:
    names = {
        "Ram": tr_as("zodiac", "Ram"),
        "Bull": tr_as("zodiac", "Bull"),
        "Twins": tr_as("zodiac", "Twins"),
        "Crab": tr_as("zodiac", "Crab"),
        "Lion": tr_as("zodiac", "Lion"),
        "Maiden": tr_as("zodiac", "Maiden"),
        "Scales": tr_as("zodiac", "Scales"),
        "Scorpion": tr_as("zodiac", "Scorpion"),
        "Archer": tr_as("zodiac", "Archer"),
        "Goat": tr_as("zodiac", "Goat"),
        "Waterman": tr_as("zodiac", "Waterman"),
        "Fishes": tr_as("zodiac", "Fishes"),
    }
    return names[sign]


def _moon_name(moon: str) -> str:
    names = (
        tr("dark moon"),
        tr("right crescent"),
        tr("right half moon"),
        tr("nearly full moon lit from the right"),
        tr("full moon"),
        tr("nearly full moon lit from the left"),
        tr("left half moon"),
        tr("left crescent"),
    )
    return names[MOONS.index(moon)]


def _skies(rng: Random, ages: list[int]) -> list[_Sky]:
    """A sky for each age of the moon. No two share a sign or a tile."""
    suns = range(0, HOURS, HOURS_TO_A_SIGN)
    skies: list[_Sky] = []
    for age in ages:
        # Each earlier sky rules out two of the twelve signs at most, so six always fit.
        free = [
            sky
            for sky in (_Sky(sun=sun, age=age) for sun in suns)
            if all(sky.sun != other.sun and sky.moon != other.moon for other in skies)
        ]
        skies.append(rng.choice(free))
    return skies


def _shapes(rng: Random, asked: list[_Sky]) -> dict[int, str]:
    """A shape for each tile, evenly spread. A likely mistake never lands on the wanted shape."""
    shapes = dict(zip((sky.moon for sky in asked), rng.sample(SHAPES, len(asked)), strict=True))
    for place in rng.sample(range(HOURS), HOURS):
        barred = [shapes[sky.moon] for sky in asked if place in sky.slips]
        allowed = [shape for shape in rng.sample(SHAPES, len(SHAPES)) if shape not in barred]
        shapes.setdefault(place, min(allowed, key=list(shapes.values()).count))
    return shapes


KIND = Kind(mark("The Clock Tower"), make)
