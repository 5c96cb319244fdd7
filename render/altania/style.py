"""Altania's colours, its steel backdrop, and a pen for drawing at any size."""

from render.kit import WIDTH, Box, Pen, Sketch, Sprite, cached_background, palette
from render.kit.palette import Colour
from rules.altania.pieces import ALIENS, Side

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
WEAPON_COLOURS = ("#e8433f", "#f0a92c", "#3d9be8")


def side_colour(side: Side) -> Colour:
    return ALIEN_GREY if side == ALIENS else palette.SEATS[side]


@cached_background
def plating(height: int) -> Sprite:
    return plated(height).sprite()


def plated(height: int) -> Sketch:
    """Riveted plates, to start a picture on."""
    sketch = Sketch(WIDTH, height, NIGHT)
    for top in range(0, height, 120):
        for left in range(-(top // 120 % 2) * 135, WIDTH, 270):
            plate = Box(left + 2, top + 2, left + 268, top + 118)
            sketch.rectangle(plate, "#1d2431", radius=6)
            for corner in plate.inset(11).corners:
                sketch.circle(corner, 3, STEEL)
    return sketch


def square_pen(size: float) -> Pen:
    """Draws on a new square whose sides run from -50 to 50, whatever its size in pixels."""
    sketch = Sketch(size, size)
    return Pen(sketch, sketch.box.centre, size / 100, NIGHT, max(size / 50, 1.5))
