"""Altania's colours, its steel backdrop, and a pen for drawing at any size."""

from collections.abc import Sequence
from functools import lru_cache

from render.kit import WIDTH, Box, Point, Sketch, Sprite, palette, turned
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


@lru_cache(maxsize=8)
def plating(height: int) -> Sprite:
    """Riveted plates, to start a picture on."""
    sketch = Sketch(WIDTH, height, NIGHT)
    for top in range(0, height, 120):
        for left in range(-(top // 120 % 2) * 135, WIDTH, 270):
            plate = Box(left + 2, top + 2, left + 268, top + 118)
            sketch.rectangle(plate, "#1d2431", radius=6)
            for corner in plate.inset(11).corners:
                sketch.circle(corner, 3, STEEL)
    return sketch.sprite()


class Pen:
    """Draws on a square whose sides run from -50 to 50, whatever its size in pixels."""

    def __init__(self, size: float) -> None:
        self.sketch = Sketch(size, size)
        self._scale = size / 100

    def shape(self, points: Sequence[Point], fill: Colour, edge: Colour | None = NIGHT) -> None:
        self.sketch.polygon(self._placed(points), fill, edge, max(2 * self._scale, 1.5))

    def pair(self, points: Sequence[Point], fill: Colour, edge: Colour | None = NIGHT) -> None:
        """A shape and its mirror image."""
        self.shape(points, fill, edge)
        self.shape(mirrored(points), fill, edge)

    def block(self, box: Box, fill: Colour, edge: Colour | None = NIGHT) -> None:
        self.shape(box.corners, fill, edge)

    def oval(self, box: Box, fill: Colour | None, edge: Colour | None = NIGHT) -> None:
        start, _, end, _ = self._placed(box.corners)
        self.sketch.ellipse(Box(*start, *end), fill, edge, max(2 * self._scale, 1.5))

    def disc(self, at: Point, radius: float, fill: Colour, edge: Colour | None = None) -> None:
        self.oval(Box.around(at, radius * 2, radius * 2), fill, edge)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        self.sketch.line(self._placed(points), colour, max(width * self._scale, 1))

    def limb(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """An outlined line."""
        self.line(points, NIGHT, width + 4)
        self.line(points, colour, width)

    def sprite(self) -> Sprite:
        return self.sketch.sprite()

    def _placed(self, points: Sequence[Point]) -> list[Point]:
        return turned(points, scale=self._scale, to=self.sketch.box.centre)


def mirrored(points: Sequence[Point]) -> list[Point]:
    return [(-x, y) for x, y in points]


def symmetric(half: Sequence[Point]) -> list[Point]:
    """A whole outline from its right half, given from top to bottom."""
    return [*half, *reversed(mirrored(half))]
