"""Points, boxes and outlines. The y axis points down; angles are degrees clockwise."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def inset(self, margin: float) -> "Box":
        return Box(self.left + margin, self.top + margin, self.right - margin, self.bottom - margin)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def spread(number: int, centre: float, step: float) -> list[float]:
    """Positions for a centred row of things."""
    return [centre + (index - (number - 1) / 2) * step for index in range(number)]


def turned(
    points: Iterable[Point], angle: float = 0, *, scale: float = 1, to: Point = (0, 0)
) -> list[Point]:
    """An outline drawn around (0, 0): rotated, scaled and moved."""
    cos, sin = math.cos(math.radians(angle)) * scale, math.sin(math.radians(angle)) * scale
    return [(to[0] + x * cos - y * sin, to[1] + x * sin + y * cos) for x, y in points]


def regular_polygon(centre: Point, radius: float, sides: int, angle: float = 0) -> list[Point]:
    """With no angle, one corner points up."""
    return [
        turned([(0, -radius)], angle + 360 * corner / sides, to=centre)[0]
        for corner in range(sides)
    ]


def star(
    centre: Point, radius: float, points: int = 5, waist: float = 0.48, angle: float = 0
) -> list[Point]:
    """With no angle, one tip points up. The dips lie at `waist` times the radius."""
    tips = regular_polygon(centre, radius, points, angle)
    dips = regular_polygon(centre, radius * waist, points, angle + 180 / points)
    return [point for pair in zip(tips, dips, strict=True) for point in pair]


def symmetric(half: Sequence[Point]) -> list[Point]:
    """A whole outline from its right half, given from top to bottom."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def smooth(points: Sequence[Point], *, closed: bool = True, passes: int = 3) -> list[Point]:
    """Round off an outline by cutting its corners. A point given twice stays nearly sharp."""
    outline = list(points)
    for _ in range(passes):
        edges = zip(outline, outline[1:] + (outline[:1] if closed else []), strict=False)
        cut = [between(start, end, share) for start, end in edges for share in (0.25, 0.75)]
        outline = cut if closed else [outline[0], *cut, outline[-1]]
    return outline
