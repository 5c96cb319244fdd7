"""Hexes, spaces, phages and colonies."""

import math
from random import Random

from render.kit import (
    SMALL,
    Box,
    Colour,
    Point,
    Sketch,
    Sprite,
    cached,
    faded,
    palette,
    regular_polygon,
    seat_marker,
    shadowed,
    smooth,
    symmetric,
    turned,
)
from render.kit.palette import HIGHLIGHT, INK, darker, lighter
from rules.engine import Seat, seat_letter

AGAR = "#3d2154"
MIST = "#b79bd0"
WOODS = ("#ecd0a0", "#e4c28c", "#f0d9b0")
_STALK = "#f6ecd2"
_MEMBER = 0.44
"""The share of a colony's size that each of its other members takes."""
_SMALLEST_MARKER, _SMALLEST_MEMBER = 50, 32
"""The sizes at which a seat's marker, and a phage, can still carry a letter in `SMALL` type."""


def _hexagon(sketch: Sketch, radius: float, angle: int) -> list[Point]:
    corners = regular_polygon(sketch.box.centre, radius, 6, 30 + angle)
    return smooth([corner for corner in corners for _ in range(3)], passes=2)


@cached
def tile(radius: int, angle: int, wood: Colour) -> Sprite:
    sketch = Sketch(radius * 2 + 4, radius * 2 + 4)
    rng = Random(wood)
    sketch.polygon(_hexagon(sketch, radius * 0.97, angle), darker(wood, 0.3))
    face = _hexagon(sketch, radius * 0.9, angle)
    sketch.polygon(face, wood)
    lean = rng.uniform(-40, 40)
    with sketch.clipped(face) as grain:
        for row in range(-5, 6):
            wave = [(x / 2, row / 5.5 + rng.uniform(-0.05, 0.05)) for x in range(-3, 4)]
            line = turned(smooth(wave, closed=False), lean, scale=radius, to=sketch.box.centre)
            grain.line(line, darker(wood, 0.08), max(1, radius / 45))
    sketch.polygon(face, None, lighter(wood, 0.4), max(1, radius / 40))
    return shadowed(sketch.sprite())


@cached
def lifted_tile(radius: int, angle: int) -> Sprite:
    return faded(tile(radius, angle, WOODS[0]), 0.65)


@cached
def frame(radius: int, angle: int, colour: Colour) -> Sprite:
    """A bold line just inside a hex's edge."""
    sketch = Sketch(radius * 2 + 4, radius * 2 + 4)
    width = max(4, radius * 0.1)
    outline = _hexagon(sketch, radius * 0.97 - width / 2, angle)
    sketch.polygon(outline, None, INK, width + 3)
    sketch.polygon(outline, None, colour, width)
    return sketch.sprite()


@cached
def space(radius: int, *, offered: bool) -> Sprite:
    sketch = Sketch(radius * 2 + 6, radius * 2 + 6)
    if offered:
        sketch.polygon(_hexagon(sketch, radius, 0), HIGHLIGHT, INK, 2)
    else:
        sketch.polygon(_hexagon(sketch, radius, 0), darker(AGAR, 0.14), lighter(AGAR, 0.18), 2)
    return sketch.sprite()


def _draw_amoeba(sketch: Sketch, centre: Point, radius: float, seat: Seat) -> None:
    """A glassy blob. Each seat's has its own number of lobes."""
    colour, lobes = palette.SEATS[seat], 5 + seat % 4
    outline = [
        turned([(0, -0.92 - 0.08 * math.cos(math.radians(angle) * lobes))], angle + 25 * seat)[0]
        for angle in range(0, 360, 4)
    ]
    body = turned(outline, scale=radius, to=centre)
    sketch.polygon(body, darker(colour, 0.2), darker(colour, 0.65), max(1.5, radius / 16))
    x, y = centre
    sketch.polygon(
        turned(outline, scale=radius * 0.84, to=(x - radius / 30, y - radius / 20)), colour
    )
    shine = Box.around(centre, radius * 1.42, radius * 1.42)
    sketch.arc(shine, 200, 245, lighter(colour, 0.75), max(1.5, radius / 10))
    for angle, size in ((112, 0.08), (136, 0.055), (242, 0.06)):
        (vacuole,) = turned([(0, -0.66)], angle, scale=radius, to=centre)
        sketch.circle(vacuole, radius * size, lighter(colour, 0.4))


@cached
def phage(seat: Seat, size: int) -> Sprite:
    sketch = Sketch(size + 6, size + 6)
    centre = sketch.box.centre
    _draw_amoeba(sketch, centre, size / 2, seat)
    letter = max(SMALL, size // 2)
    sketch.text(centre, seat_letter(seat), letter, palette.ink_on(palette.SEATS[seat]))
    return shadowed(sketch.sprite(), 2)


@cached
def taken(seat: Seat, size: int) -> Sprite:
    """The ghost of a captured phage, struck out."""
    sketch = Sketch(size + 20, size + 20)
    sketch.place(faded(phage(seat, size), 0.4), sketch.box.centre)
    for angle in (45, 135):
        stroke = turned([(-0.4, 0), (0.4, 0)], angle, scale=size, to=sketch.box.centre)
        sketch.line(stroke, palette.RED, max(4, size / 14))
    return sketch.sprite()


@cached
def colony(members: tuple[Seat, ...], size: int) -> Sprite:
    """A fruiting body: the owner's spore head on a stalk, with the other two at its foot."""
    sketch = Sketch(size * 1.7, size * 1.7)
    small = size * _MEMBER < _SMALLEST_MARKER

    def at(*points: Point) -> list[Point]:
        return turned(points, scale=size, to=sketch.box.centre)

    owner, *others = members
    half = [(0.05, -0.3), (0.05, 0.1), (0.14, 0.32), (0.6, 0.36), (0.5, 0.52)]
    stalk = smooth(at(*symmetric(half)))
    sketch.polygon(stalk, _STALK, INK, max(1.5, size / 45))
    (head,) = at((0, -0.3))
    for spore in regular_polygon(head, size * 0.33, 14):
        sketch.circle(spore, size * 0.06, "#8e3fb5", INK, 1)
    _draw_amoeba(sketch, head, size * 0.32, owner)
    ink = palette.ink_on(palette.SEATS[owner])
    sketch.text(head, seat_letter(owner), max(SMALL, round(size * 0.36)), ink)
    for seat, foot in zip(others, at((-0.43, 0.22), (0.43, 0.22)), strict=True):
        sketch.place(
            phage(seat, _SMALLEST_MEMBER) if small else seat_marker(seat, round(size * _MEMBER)),
            foot,
        )
    return shadowed(sketch.sprite(), 2)
