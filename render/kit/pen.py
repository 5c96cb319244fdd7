"""Drawing in a figure's own units, so that one drawing serves at any size."""

from collections.abc import Sequence
from typing import NamedTuple

from render.kit.geometry import Box, Point, smooth
from render.kit.palette import INK, Colour
from render.kit.sketch import Sketch

Outline = Sequence[Point] | str
"""Points, or for short their spelling in SVG: 'x,y x,y'."""

_OWN_INK = "the pen's own"


class Pen(NamedTuple):
    """Shapes are edged with `ink`, `stroke` pixels wide, unless given another edge or None."""

    sketch: Sketch
    origin: Point
    scale: float = 1
    ink: Colour | None = None
    stroke: float = 2
    flipped: bool = False

    def at(self, x: float, y: float, scale: float = 1) -> "Pen":
        """A pen for one part of the figure. Its edges never thin to less than a pixel."""
        stroke = 1 + (self.stroke - 1) * scale
        return self._replace(origin=self.point(x, y), scale=self.scale * scale, stroke=stroke)

    def both_sides(self) -> tuple["Pen", "Pen"]:
        return self, self._replace(flipped=not self.flipped)

    def point(self, x: float, y: float) -> Point:
        """Where a point of the figure lies on the sketch."""
        across = -x if self.flipped else x
        return self.origin[0] + across * self.scale, self.origin[1] + y * self.scale

    def shape(self, outline: Outline, fill: Colour | None, edge: Colour | None = _OWN_INK) -> None:
        self.sketch.polygon(self._placed(outline), fill, self._edge(edge), self.stroke)

    def blob(self, outline: Outline, fill: Colour, edge: Colour | None = _OWN_INK) -> None:
        """A shape with its corners rounded off."""
        self.shape(smooth(_points(outline)), fill, edge)

    def pair(self, outline: Outline, fill: Colour, edge: Colour | None = _OWN_INK) -> None:
        """A shape and its mirror image."""
        for side in self.both_sides():
            side.shape(outline, fill, edge)

    def block(self, box: Box, fill: Colour, edge: Colour | None = _OWN_INK) -> None:
        self.shape(box.corners, fill, edge)

    def oval(
        self, at: Point, across: float, down: float, fill: Colour, edge: Colour | None = _OWN_INK
    ) -> None:
        """`across` and `down` are its radii."""
        box = Box.around(self.point(*at), 2 * across * self.scale, 2 * down * self.scale)
        self.sketch.ellipse(box, fill, self._edge(edge), self.stroke)

    def disc(self, at: Point, radius: float, fill: Colour, edge: Colour | None = _OWN_INK) -> None:
        self.oval(at, radius, radius, fill, edge)

    def dot(self, at: Point, radius: float, fill: Colour = INK) -> None:
        """A disc with no edge."""
        self.disc(at, radius, fill, None)

    def line(self, outline: Outline, colour: Colour = INK, width: float = 2) -> None:
        self.sketch.line(self._placed(outline), colour, max(width * self.scale, 1))

    def curve(self, outline: Outline, colour: Colour = INK, width: float = 2) -> None:
        self.line(smooth(_points(outline), closed=False), colour, width)

    def strut(self, outline: Outline, colour: Colour, width: float) -> None:
        """A thick line, edged two units wide."""
        self.line(outline, self.ink or INK, width + 4)
        self.line(outline, colour, width)

    def limb(self, outline: Outline, colour: Colour, width: float) -> None:
        """A curved strut."""
        self.strut(smooth(_points(outline), closed=False), colour, width)

    def _edge(self, edge: Colour | None) -> Colour | None:
        return self.ink if edge == _OWN_INK else edge

    def _placed(self, outline: Outline) -> list[Point]:
        return [self.point(x, y) for x, y in _points(outline)]


def _points(outline: Outline) -> Sequence[Point]:
    if isinstance(outline, str):
        return [(float(x), float(y)) for x, y in (pair.split(",") for pair in outline.split())]
    return outline
