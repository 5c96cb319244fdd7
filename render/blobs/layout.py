"""Where things lie in the picture, and the colour of the soil."""

from render.kit import Box, SquareGrid
from rules.blobs.components import BOARD_SIZE

GRID = SquareGrid(Box(48, 24, 896, 872), BOARD_SIZE)
SCORES = Box(914, 12, 1070, 920)
HAT = Box(10, 928, 590, 1070)
DRAW = Box(600, 928, 904, 1070)
GOAL = Box(914, 928, 1070, 1070)

SOIL = "#d9c6e4"
