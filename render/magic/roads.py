"""The line of each road, and a wizard's trail along it."""

import math
from functools import cache

from render.kit import Box, Point, Sketch, Sprite, between, cached, palette, smooth, turned
from render.kit.palette import Colour
from render.magic.layout import foot, in_the_open
from rules.magic.components import EDITIONS, Place

_SWERVE = 46


@cache
def course(edition: int, start: Place, end: Place) -> list[Point]:
    """A road's line. One that runs north to south swings wide, to clear the name on its way."""
    if (start, end) not in EDITIONS[edition].roads:
        return course(edition, end, start)[::-1]
    one, other = (foot(place) for place in (start, end))
    x, y = between(one, other)
    if abs(one[0] - other[0]) < abs(one[1] - other[1]):
        bends = [(x + (_SWERVE if start > end else -_SWERVE), y)]
    else:
        (x1, y1), (x2, y2) = between(one, other, 0.35), between(one, other, 0.65)
        bends = [(x1, y1 - 12), (x2, y2 + 12)]
    return smooth([one, *bends, other], closed=False)


def extent(edition: int, start: Place, end: Place) -> Box:
    xs, ys = zip(*course(edition, start, end), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys)).inset(-24)


@cached
def trail(edition: int, start: Place, end: Place, colour: Colour) -> Sprite:
    """A road in a wizard's colour, with an arrowhead. It fills the road's `extent`."""
    points, box = course(edition, start, end), extent(edition, start, end)
    sketch = Sketch(box.width, box.height)
    line = [(x - box.left, y - box.top) for x, y in points if in_the_open(edition, (x, y), 54, 34)]
    sketch.line(line, colour, 13)
    (x1, y1), (x2, y2) = line[len(line) // 2 - 1 : len(line) // 2 + 1]
    heading = math.degrees(math.atan2(y2 - y1, x2 - x1))
    head = turned([(16, 0), (-12, 17), (-12, -17)], heading, to=(x2, y2))
    sketch.polygon(head, colour, palette.INK)
    return sketch.sprite()
