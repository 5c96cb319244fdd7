"""Where things lie in the picture."""

from render.kit import Box, SquareGrid
from rules.leaves.components import YARD_SIZE

GRID = SquareGrid(Box(56, 112, 816, 872), YARD_SIZE)
SIDE = Box(900, 10, 1070, 902)
FOOT = Box(10, 912, 1070, 1072)
