"""Tries every two folds. Those that lay the stamp on its print give the holes to read."""

from engine.sanmarco.puzzles.sail import PRINT, STAMP, Cloth


def pierced(table):
    """Every face that the awl can leave."""
    faces = (face.figure for machine in table.machines for face in machine.positions)
    return [cloth for cloth in faces if isinstance(cloth, Cloth) and cloth.holes]


def letters(cloth):
    return [mark for row, column in cloth.holes if (mark := cloth.rows[row][column]).isalpha()]


def solve(table):
    for cloth in pierced(table):
        stamp, faint = (divmod("".join(cloth.rows).index(star), 6) for star in (STAMP, PRINT))
        ends = zip(stamp, faint, cloth.folds, strict=True)
        if all(abs(a + 0.5 - seam) == abs(b + 0.5 - seam) for a, b, seam in ends):
            yield letters(cloth)
