"""Where things lie in the picture."""

from render.duchies import spaces
from render.kit import Box

ROUND, MUSTER, WARS = Box(10, 10, 170, 160), Box(178, 10, 536, 160), Box(544, 10, 1070, 160)
CAPTION_Y = 192
CARD_TOP = 224
DUCHIES = Box(10, CARD_TOP + spaces.HEIGHT + 10, 1070, 1070)
