"""The palette, and the emoji that stand for seats and buildings in a message."""

from render.colours import Colour

# A seat's emoji has both the colour and the shape of its emblem.
SEAT_EMOJI = ("🔴", "⭐", "🔷", "💗", "🍀")
SEAT_COLOURS: tuple[Colour, ...] = (
    (226, 48, 50),
    (255, 204, 40),
    (48, 128, 240),
    (252, 122, 184),
    (70, 186, 76),
)

KIND_EMOJI = ("⬜", "🟧", "🟩", "🟦", "🟪")
KIND_COLOURS: tuple[Colour, ...] = (
    (252, 249, 240),
    (244, 140, 44),
    (62, 176, 84),
    (62, 134, 222),
    (146, 88, 204),
)

INK = (44, 32, 36)
PARCHMENT = (250, 240, 214)
GOLD = (240, 194, 84)
NIGHT = (14, 32, 50)
SLATE = (30, 56, 78)
MIST = (166, 192, 204)

DEEP_WATER = (18, 74, 104)
SHALLOWS = (36, 128, 146)
CANAL = (88, 186, 196)
FOAM = (214, 242, 236)

SWAMP = (104, 122, 70)
PAVING = (240, 222, 180)
QUAY = (206, 184, 142)
JOINT = (178, 152, 112)
BRICK = (150, 84, 60)
ROOF = (204, 84, 54)
WOOD = (138, 90, 50)
