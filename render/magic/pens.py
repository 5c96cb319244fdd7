"""The realm is drawn in ink, with edges that thicken as a drawing grows."""

from render.kit import Pen, Point, Sketch
from render.kit.palette import INK


def inked(sketch: Sketch, origin: Point, scale: float = 1) -> Pen:
    return Pen(sketch, origin, scale, INK, 1 + scale)


def blank(width: float, height: float, scale: float = 1) -> Pen:
    """A pen at the middle of a new, clear sketch."""
    sketch = Sketch(width, height)
    return inked(sketch, sketch.box.centre, scale)
