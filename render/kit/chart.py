"""A line chart, whose every line ends in a marker of its own."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from render.kit import palette
from render.kit.canvas import WIDTH, Canvas
from render.kit.geometry import Box, Point
from render.kit.lettering import HEADING, SMALL
from render.kit.palette import Colour
from render.kit.sketch import Sketch, Sprite

_HEIGHT = 800
_PLOT = Box(120, 120, WIDTH - 130, _HEIGHT - 130)
_MARKER_GAP = 64
LABEL_WIDTH = 290


class Line(NamedTuple):
    values: Sequence[float]
    """At steps 0, 1, 2 and so on."""
    colour: Colour
    marker: Sprite
    label: str = ""


def draw_chart(
    lines: Sequence[Line],
    title: str,
    caption: str,
    steps: Mapping[int, str],
    ticks: Mapping[int, str],
    top: float,
    flags: Sequence[tuple[int, Sprite]] = (),
) -> Canvas:
    """`steps` and `ticks` label the two axes. Each flag stands over a step."""
    left, upper, right, lower = _PLOT
    if any(line.label for line in lines):
        right -= LABEL_WIDTH
    last = max(*steps, *(len(line.values) - 1 for line in lines), 1)

    def at(step: float, value: float) -> Point:
        return left + (right - left) * step / last, lower - _PLOT.height * value / top

    sketch = Sketch(WIDTH, _HEIGHT, palette.PAPER)
    for value in ticks:
        sketch.line([at(0, value), at(last, value)], palette.PARCHMENT, 3)
    for step, _ in flags:
        sketch.line([at(step, 0), at(step, top)], palette.FADED_INK, 3)
    ends = _apart([at(0, line.values[-1])[1] for line in lines])
    for line, height in reversed(list(zip(lines, ends, strict=True))):
        path = [at(step, value) for step, value in enumerate(line.values)]
        sketch.line(
            [path[-1], (right + 70, height)], palette.mix(line.colour, palette.FADED_INK, 0.3), 2
        )
        if len(path) > 1:
            sketch.line(path, palette.INK, 10)
            sketch.line(path, line.colour, 7)
        sketch.circle(path[-1], 9, line.colour, palette.INK)
    canvas = Canvas(sketch.sprite())
    canvas.text((WIDTH / 2, 44), title, HEADING)
    canvas.text((WIDTH / 2, _HEIGHT - 40), caption, SMALL, palette.FADED_INK)
    for value, label in ticks.items():
        canvas.text((left - 20, at(0, value)[1]), label, SMALL, palette.FADED_INK, align="right")
    for step, label in steps.items():
        canvas.text((at(step, 0)[0], lower + 36), label, SMALL, palette.FADED_INK)
    for step, flag in flags:
        canvas.place(flag, (at(step, 0)[0], upper - 16))
    for line, height in zip(lines, ends, strict=True):
        canvas.place(line.marker, (right + 80, height))
        if line.label:
            canvas.text((right + 116, height), line.label, align="left")
    return canvas


def _apart(heights: Sequence[float]) -> list[float]:
    """The heights, moved until no two markers overlap."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    moved = list(heights)
    for above, below in pairwise(order):
        moved[below] = max(moved[below], moved[above] + _MARKER_GAP)
    limit = _PLOT[3] + _MARKER_GAP
    for each in reversed(order):
        limit = moved[each] = min(moved[each], limit - _MARKER_GAP)
    return moved
