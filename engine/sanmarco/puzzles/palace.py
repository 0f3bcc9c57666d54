"""A dark house, walked by buttons, one room at a time. Its plan lies another way round."""

from random import Random
from typing import Literal, Self

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged, StagedDevice

SIDE = 4
INLAYS = ("key", "bell", "crown", "fish")
RULES = {
    1: mark("Turn the drawing a quarter turn anticlockwise, and it lies as the rooms do."),
    2: mark("Turn the drawing upside down, and it lies as the rooms do."),
    3: mark("Turn the drawing a quarter turn clockwise, and it lies as the rooms do."),
}
# A side is 0 to 3, clockwise from the top.
_SIDES = (mark("top"), mark("right"), mark("bottom"), mark("left"))
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_ARROWS = "↑→↓←"
_SHORTCUTS = 3

Cell = tuple[int, int]
Doorway = tuple[Cell, Cell]

_CELLS = [(x, y) for y in range(SIDE) for x in range(SIDE)]


class Visit(Frozen):
    cell: Cell
    letter: str
    inlay: str
    doors: tuple[int, ...]
    window: int | None


class Room(Staged):
    kind: Literal["palace"] = "palace"
    letter: str
    inlay: str
    doors: tuple[int, ...]
    window: int | None
    trail: tuple[Visit, ...] = ()
    """The rooms walked so far, moved to the top left so as not to tell where in the house they are.

    Nights of the first edition have none.
    """


class Drawing(Figure):
    kind: Literal["palace.drawing"] = "palace.drawing"
    doorways: tuple[Doorway, ...]
    canal: int
    marks: tuple[tuple[Cell, str], ...]


class House(StagedDevice):
    kind: Literal["palace"] = "palace"
    rooms: tuple[Visit, ...]
    here: Cell
    walked: tuple[Cell, ...]

    def face(self, panel: str) -> Face:
        left, top = map(min, zip(*self.walked, strict=True))
        seen = (room for room in self.rooms if room.cell in self.walked)
        trail = tuple(room.but(cell=(room.cell[0] - left, room.cell[1] - top)) for room in seen)
        room = Room(**self._room.model_dump(exclude={"cell"}), trail=trail)
        return self.staged(Face(figure=room, alt=_described(room)))

    def buttons(self, panel: str) -> tuple[Button, ...]:
        # All four keep their places. One that meets a wall leaves the walker where it is.
        return tuple(Button(key=str(side), label=_ARROWS[side]) for side in (3, 0, 2, 1))

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        here = _beside(self.here, int(key)) if int(key) in self._room.doors else self.here
        return self.but(here=here, walked=tuple(dict.fromkeys((*self.walked, here))))

    @property
    def _room(self) -> Visit:
        return self.rooms[_CELLS.index(self.here)]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    turns, canal = rng.choice(list(RULES)), rng.randrange(4)
    doorways = _build(rng)
    for _ in tries("no house betrays a drawing that is not turned"):
        inlays = dict(zip(_CELLS, rng.sample(INLAYS * SIDE, len(_CELLS)), strict=True))
        start, *sought = rng.sample(_CELLS, 1 + INITIALS)
        misled = all(inlays[_turned(cell, turns)] != inlays[cell] for cell in sought)
        varied = len({inlays[cell] for cell in (start, *sought)}) == len(INLAYS)
        if misled and varied and _beside(start, canal) in _CELLS:
            break
    named = dict(zip(sought, brief.answer, strict=True))
    others = iter(brief.other_letters(len(_CELLS) - INITIALS))
    letters = {cell: named.get(cell) or next(others) for cell in _CELLS}

    rooms = tuple(
        Visit(
            cell=cell,
            letter=letters[cell],
            inlay=inlays[cell],
            doors=tuple(s for s in range(4) if _doorway(cell, _beside(cell, s)) in doorways),
            window=None if _beside(cell, canal) in _CELLS else canal,
        )
        for cell in _CELLS
    )
    card = Part(
        text=tr(
            "To escape the guards, you drop through a skylight into a shuttered palace. You have "
            "one candle, and chalk to map the way. Zanetta hid a page in each of three rooms. But "
            "which three?"
        ),
        panel="house",
    )
    drawing = Drawing(
        doorways=tuple(sorted(_doorway(_turned(a, turns), _turned(b, turns)) for a, b in doorways)),
        canal=(canal + turns) % 4,
        marks=tuple(sorted((_turned(cell, turns), inlays[cell]) for cell in sought)),
    )
    title = tr("A Builder’s Drawing")
    piece = Part(
        stray=True,
        title=title,
        text=tr("It smells of candle wax. Someone has ringed three rooms."),
        figure=drawing,
        alt=tr(
            "Four rows of four rooms, numbered 1 to 16 row by row from the top. The canal’s side: "
            "{side}. Doors join these: {doors}. Ringed: {marks}.",
            side=tr(_SIDES[drawing.canal]),
            doors=", ".join(f"{_number(a)}–{_number(b)}" for a, b in drawing.doorways),
            marks=listed(f"{_number(at)} ({emblem_name(inlay)})" for at, inlay in drawing.marks),
        ),
    )
    method = tr("Find your room by its doors, then walk to the three ringed rooms.")
    rows = (" ".join(letters[x, y] for x in range(SIDE)) for y in range(SIDE))
    return Draft(
        cards=(card,),
        pieces=(piece,),
        device=House(rooms=rooms, here=start, walked=(start,)),
        clues=(
            tr(
                "The card “{title}” shows this palace. Walk until you find a window on the canal, "
                "and see which side it is on.",
                title=title,
            ),
            f"{tr(RULES[turns])} {method}",
            tr(
                "As you walk them, the rooms are, row by row: {rows}. The answer is {answer}.",
                rows="; ".join(rows),
                answer=brief.answer,
            ),
        ),
        mistakes=("".join(letters[_turned(cell, turns)] for cell in sought),),
    )


def _described(room: Room) -> str:
    alt = tr(
        "A room from above. In its floor: the letter {letter}, and a picture ({inlay}). "
        "Doors: {doors}.",
        letter=room.letter,
        inlay=emblem_name(room.inlay),
        doors=listed(tr(_SIDES[side]) for side in room.doors),
    )
    if room.window is not None:
        alt += " " + tr("A window on the canal: {side}.", side=tr(_SIDES[room.window]))
    mapped = (
        f"{seen.letter} {seen.cell[1] + 1}/{seen.cell[0] + 1} {emblem_name(seen.inlay)} "
        + "".join(_ARROWS[side] for side in seen.doors)
        for seen in room.trail
    )
    chalk = tr("The chalk map, with row/column and doors: {rooms}.", rooms="; ".join(mapped))
    return f"{alt} {chalk}"


def _build(rng: Random) -> list[Doorway]:
    """Doorways that join every room, and a few more to shorten the walks."""
    walls = [(a, b) for a in _CELLS for b in (_beside(a, 1), _beside(a, 2)) if b in _CELLS]
    rng.shuffle(walls)
    wing = {cell: cell for cell in _CELLS}
    doorways = []
    for a, b in walls:
        if wing[a] != wing[b]:
            doorways.append((a, b))
            wing = {cell: wing[a] if its == wing[b] else its for cell, its in wing.items()}
    return doorways + [wall for wall in walls if wall not in doorways][:_SHORTCUTS]


def _beside(cell: Cell, side: int) -> Cell:
    return cell[0] + _STEPS[side][0], cell[1] + _STEPS[side][1]


def _doorway(a: Cell, b: Cell) -> Doorway:
    return min(a, b), max(a, b)


def _turned(cell: Cell, quarters: int) -> Cell:
    for _ in range(quarters):
        cell = SIDE - 1 - cell[1], cell[0]
    return cell


def _number(cell: Cell) -> int:
    return _CELLS.index(cell) + 1


KIND = Kind(
    mark("The Dark Palace"),
    make,
    intro=mark("Anyone can walk with the arrows, and the whole team sees the map grow."),
)
