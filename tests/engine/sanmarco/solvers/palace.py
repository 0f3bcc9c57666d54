"""Maps the palace by pressing buttons, then lays the drawing on it every way round."""

from itertools import combinations

from engine.sanmarco.puzzles.palace import Drawing, House

ARROWS = {"↑": -1j, "→": 1, "↓": 1j, "←": -1}
SIDES = (-1j, 1, 1j, -1)


def explore(table):
    """Each room by its place, measured from the middle of the house."""
    walks = [(0j, device) for device in table.devices if isinstance(device, House)]
    rooms = {0j: walks[0][1].face("house").figure}
    for here, house in walks:
        for button in house.buttons("house"):
            there, walked = (
                here + ARROWS[button.label],
                house.press("house", button.key, 0, (0,), 0),
            )
            if there not in rooms and walked != house:
                rooms[there] = walked.face("house").figure
                walks.append((there, walked))
    middle = sum(rooms) / len(rooms)
    return {at - middle: room for at, room in rooms.items()}


def solve(table):
    rooms, drawing = explore(table), table.figure(Drawing)
    if drawing is None:
        yield from combinations([room.letter for room in rooms.values()], 3)
        return
    doors = {at + SIDES[side] / 2 for at, room in rooms.items() for side in room.doors}
    [canal] = {SIDES[room.window] for room in rooms.values() if room.window is not None}
    for turn in SIDES:

        def laid(cell, turn=turn):
            return (complex(*cell) - (1.5 + 1.5j)) * turn

        drawn = {(laid(a) + laid(b)) / 2 for a, b in drawing.doorways}
        if drawn == doors and SIDES[drawing.canal] * turn == canal:
            ringed = [(rooms[laid(cell)], inlay) for cell, inlay in drawing.marks]
            if all(room.inlay == inlay for room, inlay in ringed):
                yield [room.letter for room, _ in ringed]
