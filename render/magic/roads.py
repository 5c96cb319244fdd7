"""The line of each road, and a wizard's trail along it."""

import math
from functools import cache

from render.kit import (
    Box,
    Canvas,
    Colour,
    Point,
    Sketch,
    Sprite,
    between,
    cached,
    palette,
    smooth,
    turned,
)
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


def draw_trail(canvas: Canvas, edition: int, start: Place, end: Place, colour: Colour) -> None:
    """A road in a wizard's colour, with an arrowhead."""
    road = (edition, min(start, end), max(start, end))
    canvas.paint(_stencil(*road), _extent(*road).centre, colour)
    line = _in_sight(edition, start, end)
    (x1, y1), (x2, y2) = line[len(line) // 2 - 1 : len(line) // 2 + 1]
    heading = math.degrees(math.atan2(y2 - y1, x2 - x1))
    canvas.place(_arrowhead(round(heading), colour), (x2, y2))


@cache
def _in_sight(edition: int, start: Place, end: Place) -> list[Point]:
    return [point for point in course(edition, start, end) if in_the_open(edition, point, 54, 34)]


@cache
def _extent(edition: int, start: Place, end: Place) -> Box:
    xs, ys = zip(*_in_sight(edition, start, end), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys)).inset(-8)


@cached
def _stencil(edition: int, start: Place, end: Place) -> Sprite:
    box = _extent(edition, start, end)
    sketch = Sketch(box.width, box.height)
    line = [(x - box.left, y - box.top) for x, y in _in_sight(edition, start, end)]
    sketch.line(line, palette.INK, 13)
    return sketch.sprite().getchannel("A")


@cached
def _arrowhead(heading: int, colour: Colour) -> Sprite:
    sketch = Sketch(46, 46)
    head = turned([(16, 0), (-12, 17), (-12, -17)], heading, to=sketch.box.centre)
    sketch.polygon(head, colour, palette.INK)
    return sketch.sprite()
