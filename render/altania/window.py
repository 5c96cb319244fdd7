"""The part of the city that a picture shows."""

from collections.abc import Collection
from typing import NamedTuple, Self

from render.altania.layout import GRID
from render.kit import Box, Point
from rules.altania.components import CITY_SIZE
from rules.engine import Square

_SIZES = (4, 5, CITY_SIZE)
"""Few, because each has sprites of its own."""


class Window(NamedTuple):
    west: int
    south: int
    size: int

    @classmethod
    def around(cls, squares: Collection[Square]) -> Self:
        """The closest view that holds them all."""
        columns, rows = [each.x for each in squares], [each.y for each in squares]
        span = max(max(columns) - min(columns), max(rows) - min(rows)) + 1
        size = next(size for size in _SIZES if size >= span)
        return cls(_start(columns, size), _start(rows, size), size)

    @property
    def pitch(self) -> int:
        return round(GRID.box.width) // self.size

    def shows(self, square: Square) -> bool:
        return 0 <= square.x - self.west < self.size and 0 <= square.y - self.south < self.size

    def centre(self, square: Square) -> Point:
        return (
            GRID.box.left + (square.x - self.west + 0.5) * self.pitch,
            GRID.box.bottom - (square.y - self.south + 0.5) * self.pitch,
        )

    def cell(self, square: Square) -> Box:
        return Box.around(self.centre(square), self.pitch, self.pitch)


WHOLE_CITY = Window(0, 0, CITY_SIZE)


def _start(lines: list[int], size: int) -> int:
    centred = (min(lines) + max(lines) + 1 - size) // 2
    return min(max(centred, 0), CITY_SIZE - size)
