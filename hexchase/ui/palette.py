"""The colours that the pictures and the interface share."""

from hexchase.core.sides import FUGITIVES, PURSUERS

Colour = tuple[int, int, int]

INK = (59, 42, 32)
FAINT = (113, 92, 71)
PAPER = (246, 235, 208)
CARD = (236, 220, 182)
CREAM = (255, 250, 236)
WOOD = (107, 70, 48)
GOLD = (240, 182, 63)
GREEN = (95, 148, 68)
RED = (196, 71, 47)
BLUE = (47, 111, 174)
MEADOW = (169, 200, 106)
FOREST = (38, 61, 51)

SIDE_COLOURS = {FUGITIVES: BLUE, PURSUERS: RED}
