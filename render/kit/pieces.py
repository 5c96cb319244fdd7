"""Pieces that many games use."""

from render.kit import palette
from render.kit.caching import cached
from render.kit.geometry import Point, regular_polygon, star, turned
from render.kit.lettering import SMALL, text_width
from render.kit.palette import INK, PAPER, WHITE, Colour
from render.kit.sketch import Sketch, Sprite, shadowed
from rules.engine import Seat, seat_letter

_ORIGIN = (0, 0)
_SEAT_SHAPES: tuple[list[Point], ...] = (
    regular_polygon(_ORIGIN, 0.94, 48),
    regular_polygon(_ORIGIN, 1.17, 4, 45),
    regular_polygon(_ORIGIN, 1.1, 4),
    regular_polygon(_ORIGIN, 1.02, 6, 30),
    regular_polygon((0, 0.06), 1.05, 5),
    [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.35), (0, 1.05), (-0.85, 0.35)],
    [(-0.55, -0.85), (0.55, -0.85), (1.02, 0.85), (-1.02, 0.85)],
    star(_ORIGIN, 1.08, 8, 0.78 / 1.08, 22.5),
)
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


@cached
def seat_marker(seat: Seat, size: int = 56) -> Sprite:
    """Each seat has its own colour, shape and letter."""
    sketch = Sketch(size * 1.2, size * 1.2)
    colour, centre = palette.SEATS[seat], sketch.box.centre
    outline = turned(_SEAT_SHAPES[seat], scale=size * 0.46, to=centre)
    sketch.polygon(outline, None, INK, size * 0.13)
    sketch.polygon(outline, colour, WHITE, size * 0.06)
    sketch.text(centre, seat_letter(seat), round(size * 0.56), palette.ink_on(colour))
    return shadowed(sketch.sprite(), 2)


@cached
def die(value: int, size: int = 72, colour: Colour = WHITE, *, sides: int = 6) -> Sprite:
    """A six-sided die shows pips; any other shows its number."""
    sketch = Sketch(size, size)
    centre, ink = sketch.box.centre, palette.ink_on(colour)
    if sides == 6:
        sketch.rectangle(sketch.box, colour, INK, size / 24, radius=size / 5)
        for pip in turned(_PIPS[value], scale=size * 0.24, to=centre):
            sketch.circle(pip, size * 0.095, ink)
    else:
        sketch.polygon(regular_polygon(centre, size * 0.47, 6), colour, INK, size / 24)
        sketch.text(centre, str(value), size // 2, ink)
    return shadowed(sketch.sprite())


@cached
def token(text: str, size: int = 52, colour: Colour = palette.GOLD) -> Sprite:
    """A coin, chip or counter with a short mark on it."""
    sketch = Sketch(size, size)
    centre = sketch.box.centre
    sketch.circle(centre, size / 2, colour, palette.darker(colour, 0.5), size / 18)
    sketch.circle(centre, size * 0.41, None, palette.lighter(colour), size / 26)
    share = 0.56 if len(text) < 2 else 0.46
    sketch.text(centre, text, round(size * share), palette.ink_on(colour))
    return shadowed(sketch.sprite(), 2)


@cached
def disc(size: int, fill: Colour, edge: Colour | None = None) -> Sprite:
    sketch = Sketch(size, size)
    sketch.circle(sketch.box.centre, size / 2, fill, edge, 2)
    return sketch.sprite()


@cached
def tag(text: str, colour: Colour = palette.HIGHLIGHT) -> Sprite:
    """A small label on the board, for the words that a choice uses."""
    sketch = Sketch(max(text_width(text, SMALL) + 16, 38), 38)
    sketch.rectangle(sketch.box, colour, INK, 2, radius=12)
    sketch.text(sketch.box.centre, text, SMALL, palette.ink_on(colour))
    return sketch.sprite()


def card(width: int, height: int, face: Colour = PAPER) -> Sketch:
    """A blank card with a white border, to draw on. Finish it with `shadowed(card.sprite())`."""
    sketch = Sketch(width, height)
    sketch.rectangle(sketch.box, WHITE, INK, 2, radius=14)
    sketch.rectangle(sketch.box.inset(7), face, radius=9)
    return sketch


@cached
def card_back(width: int, height: int, colour: Colour = palette.NAVY) -> Sprite:
    sketch = card(width, height, colour)
    inner = sketch.box.inset(12)
    with sketch.clipped(inner.corners) as lattice:
        for x in range(-height, width + height, 18):
            lattice.line([(x, 0), (x + height, height)], palette.lighter(colour, 0.22), 2)
            lattice.line([(x, height), (x + height, 0)], palette.lighter(colour, 0.22), 2)
    sketch.rectangle(inner, None, palette.lighter(colour, 0.5), 2, radius=6)
    return shadowed(sketch.sprite())
