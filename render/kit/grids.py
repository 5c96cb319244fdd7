"""Where the cells of a board lie in the picture."""

import math
from typing import NamedTuple

from render.kit.geometry import Box, Point, regular_polygon
from render.kit.lettering import SMALL
from render.kit.palette import Colour
from render.kit.sketch import Sketch
from rules.engine.squares import Square, all_squares


class SquareGrid(NamedTuple):
    """A square board with a1 at the bottom left."""

    box: Box
    size: int

    @property
    def pitch(self) -> float:
        return self.box.width / self.size

    def centre(self, square: Square) -> Point:
        return (
            self.box.left + (square.x + 0.5) * self.pitch,
            self.box.bottom - (square.y + 0.5) * self.pitch,
        )

    def cell(self, square: Square) -> Box:
        return Box.around(self.centre(square), self.pitch, self.pitch)

    def draw_cells(self, sketch: Sketch, dark: Colour, light: Colour) -> None:
        for square in all_squares(self.size):
            sketch.rectangle(self.cell(square), light if (square.x + square.y) % 2 else dark)

    def draw_coordinates(self, sketch: Sketch, colour: Colour, margin: float = 24) -> None:
        """Letters below the board and numbers to its left."""
        for index in range(self.size):
            square = Square(index, index)
            x, y = self.centre(square)
            sketch.text((x, self.box.bottom + margin - 3), square.column, SMALL + 2, colour)
            sketch.text((self.box.left - margin, y), str(index + 1), SMALL, colour)


class HexGrid(NamedTuple):
    """Flat-topped hexes in axial coordinates: q runs down and to the right, r straight down."""

    origin: Point
    radius: float

    def centre(self, q: float, r: float) -> Point:
        x, y = self.origin
        return x + self.radius * 1.5 * q, y + self.radius * math.sqrt(3) * (r + q / 2)

    def outline(self, q: float, r: float, inset: float = 0) -> list[Point]:
        return regular_polygon(self.centre(q, r), self.radius - inset, 6, 30)
