"""The escape room's palette."""

from render.colours import Tint

INK = (46, 32, 21)
FADED = (104, 82, 55)
PARCHMENT = (239, 224, 189)
PAPER = (251, 244, 224)
GOLD = (214, 171, 74)
RED = (156, 42, 35)
GREEN = (44, 94, 66)
BLUE = (39, 77, 126)
PURPLE = (96, 53, 102)
WATER = (169, 201, 198)
WOOD = (122, 82, 48)
IRON = (74, 76, 82)
SILVER = (211, 212, 210)
SHADOW = Tint(INK, 72)
