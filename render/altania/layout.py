"""Altania's colours, the parts of its board, and a pen for drawing at any size."""

from render.kit import Box, Colour, Pen, Sketch, SquareGrid, palette
from rules.altania.components import CITY_SIZE
from rules.altania.units import ALIENS, Side

NIGHT = "#151a24"
STEEL = "#2b3446"
RIVET = "#46536b"
METAL = "#8d97a8"
MIST = "#c5cedd"
KRATOSIUM = "#8ef05a"
ALIEN_GREY = "#b4b9c2"
ALIEN_GLOW = "#ff4fe0"
FIRE = "#ff8a2a"
DAMAGE = "#e0302a"
MOVER_TINT = f"{palette.HIGHLIGHT}70"
WEAPON_COLOURS = ("#e8433f", "#f0a92c", "#3d9be8")

SIDEBAR = Box(852, 8, 1072, 846)
GRID = SquareGrid(Box(48, 18, 832, 802), CITY_SIZE)
FOOT = Box(10, 854, 1070, 1072)


def side_colour(side: Side) -> Colour:
    return ALIEN_GREY if side == ALIENS else palette.SEATS[side]


def square_pen(size: float) -> Pen:
    """Draws on a new square whose sides run from -50 to 50, whatever its size in pixels."""
    sketch = Sketch(size, size)
    return Pen(sketch, sketch.box.centre, size / 100, NIGHT, max(size / 50, 1.5))
