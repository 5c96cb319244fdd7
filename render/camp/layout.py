"""Fitting a board of any shape into the dish."""

import math
from collections.abc import Collection
from typing import NamedTuple

from render.kit import Box, HexGrid, Point, turned
from rules.camp.components import Cell

LARGEST = 132
ROOMY = 84
"""From this radius there is room for the whole rim, and for labels on the hexes."""
CRAMPED = 36
"""Hexes of a smaller radius than this are worth turning the board for."""
_UNIT = HexGrid((0, 0), 1)
_ANGLES = sorted(range(-88, 90, 4), key=abs)
_SPACE_SHARE = 0.5
_SMALLEST_SPACE = 28


class Layout(NamedTuple):
    origin: Point
    radius: int
    angle: int
    shows_rim: bool

    @classmethod
    def with_rim(cls, rim: Collection[Cell], box: Box) -> "Layout":
        """Upright if it can be. A long thin board is laid along the box's diagonal instead."""
        upright = cls(*_fit(rim, box, 0, _SPACE_SHARE), 0, shows_rim=True)
        if upright.radius >= CRAMPED:
            return upright
        fits = (cls(*_fit(rim, box, each, _SPACE_SHARE), each, shows_rim=True) for each in _ANGLES)
        return max(fits, key=lambda layout: layout.radius)

    def closer(self, cells: Collection[Cell], box: Box) -> "Layout":
        """The same way up, with room for these cells only."""
        return Layout(*_fit(cells, box, self.angle, 1.1), self.angle, shows_rim=False)

    @property
    def space_radius(self) -> int:
        return max(_SMALLEST_SPACE, round(self.radius * _SPACE_SHARE))

    def centre(self, cell: Cell) -> Point:
        return turned([_UNIT.centre(*cell)], self.angle, scale=self.radius, to=self.origin)[0]


def _fit(cells: Collection[Cell], box: Box, angle: int, margin: float) -> tuple[Point, int]:
    """The origin and radius that centre the cells, with `margin` radii to spare around them."""
    xs, ys = zip(*turned((_UNIT.centre(*cell) for cell in cells), angle), strict=True)
    extent = Box(min(xs), min(ys), max(xs), max(ys))
    fit = min(
        min(room / (span + 2 * margin), (room - 2 * _SMALLEST_SPACE) / max(span, 1))
        for room, span in ((box.width, extent.width), (box.height, extent.height))
    )
    # Few distinct sizes mean that sprites are reused.
    radius = min(LARGEST, math.floor(fit) if fit < CRAMPED else math.floor(fit / 4) * 4)
    (x, y), (middle_x, middle_y) = box.centre, extent.centre
    return (x - middle_x * radius, y - middle_y * radius), radius
