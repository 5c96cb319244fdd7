"""Where things lie in the picture, and the colour of the night."""

from render.kit import WIDTH, Box, spread

BIG_TOP = Box(246, 178, 1066, 428)
"""Its walls, as for each of the `TENT_WALLS`. The roofs stand above them."""
TENT_WALLS = [Box(x - 122, 584, x + 122, 806) for x in spread(4, WIDTH / 2, 267)]
TROUPE = Box(10, 866, 1070, 1070)
NIGHT = "#1d2450"
