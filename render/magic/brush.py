"""Outlined shapes in a drawing's own coordinates, so that one drawing serves at any size."""

from typing import NamedTuple

from render.kit import Box, Point, Sketch, smooth
from render.kit.palette import INK, Colour

Outline = str
"""Points as in SVG: 'x,y x,y'."""


class Brush(NamedTuple):
    sketch: Sketch
    origin: Point
    scale: float = 1
    mirrored: bool = False

    def at(self, x: float, y: float, scale: float = 1) -> "Brush":
        return self._replace(origin=self._point(x, y), scale=self.scale * scale)

    def both_sides(self) -> tuple["Brush", "Brush"]:
        return self, self._replace(mirrored=not self.mirrored)

    def shape(self, outline: Outline, fill: Colour, edge: Colour | None = INK) -> None:
        self.sketch.polygon(self._points(outline), fill, edge, self._pen)

    def blob(self, outline: Outline, fill: Colour, edge: Colour | None = INK) -> None:
        self.sketch.polygon(smooth(self._points(outline)), fill, edge, self._pen)

    def block(self, left: float, top: float, right: float, bottom: float, fill: Colour) -> None:
        self.shape(f"{left},{top} {right},{top} {right},{bottom} {left},{bottom}", fill)

    def arch(self, x: float, bottom: float, width: float, height: float, fill: Colour) -> None:
        """A door or a window."""
        box = Box(*self._point(x - width / 2, bottom - height), *self._point(x + width / 2, bottom))
        left, right = sorted((box.left, box.right))
        self.sketch.circle(
            ((left + right) / 2, box.top + (right - left) / 2), (right - left) / 2, fill
        )
        self.sketch.rectangle(Box(left, box.top + (right - left) / 2, right, box.bottom), fill)

    def oval(
        self,
        x: float,
        y: float,
        across: float,
        down: float,
        fill: Colour,
        edge: Colour | None = INK,
    ) -> None:
        box = Box.around(self._point(x, y), 2 * across * self.scale, 2 * down * self.scale)
        self.sketch.ellipse(box, fill, edge, self._pen)

    def dot(self, x: float, y: float, radius: float, fill: Colour = INK) -> None:
        self.oval(x, y, radius, radius, fill, None)

    def line(self, outline: Outline, colour: Colour = INK, width: float = 2) -> None:
        self.sketch.line(self._points(outline), colour, width * self.scale)

    def curve(self, outline: Outline, colour: Colour = INK, width: float = 2) -> None:
        self.sketch.line(smooth(self._points(outline), closed=False), colour, width * self.scale)

    def limb(self, outline: Outline, colour: Colour, width: float) -> None:
        """A thick, outlined curve."""
        self.curve(outline, INK, width + 4)
        self.curve(outline, colour, width)

    @property
    def _pen(self) -> float:
        return 1 + self.scale

    def _point(self, x: float, y: float) -> Point:
        across = -x if self.mirrored else x
        return self.origin[0] + across * self.scale, self.origin[1] + y * self.scale

    def _points(self, outline: Outline) -> list[Point]:
        return [self._point(*map(float, point.split(","))) for point in outline.split()]


def blank(width: float, height: float, scale: float = 1) -> Brush:
    """A brush at the middle of a new, clear sketch."""
    sketch = Sketch(width, height)
    return Brush(sketch, sketch.box.centre, scale)
