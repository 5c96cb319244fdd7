"""Kites, handlers, tokens, lanterns and the wind rose."""

import math

from render.kit import (
    BODY,
    SMALL,
    Box,
    Colour,
    Point,
    Sketch,
    Sprite,
    cached,
    palette,
    regular_polygon,
    shadowed,
    smooth,
    star,
    symmetric,
    turned,
)
from render.kit.palette import GOLD, GREEN, INK, NAVY, PAPER, RED, WHITE
from rules.engine import Seat, seat_letter
from rules.kites.components import Direction

ANGLES = {
    Direction.UP: 0,
    Direction.UP_RIGHT: 60,
    Direction.DOWN_RIGHT: 120,
    Direction.DOWN: 180,
    Direction.DOWN_LEFT: 240,
    Direction.UP_LEFT: 300,
}
LACQUER, TABLE = "#8f2420", "#4a1d1a"
_SKIN, _STRAW = "#f0c39a", "#ecc873"


# fmt: off
_WINGS = (
    symmetric([
        (0, -.6), (.42, -.52), (.7, -.76), (1.16, -.2), (.9, -.16), (.92, .26), (.62, .14),
        (.5, .58), (.26, .42), (0, .84),
    ]),
    symmetric([
        (0, -.72), (.6, -.56), (1.16, .12), (.72, .04), (.84, .66), (.34, .4), (0, .84),
    ]),
)
_HEAD = symmetric([
    (.08, -1.2), (.17, -1.1), (.16, -.96), (.28, -.82), (.46, -.5), (.2, -.62), (.14, -.4),
])
_TAIL: list[Point] = smooth(
    [(0, .6), (0, .95), (.42, 1.1), (-.34, 1.42), (.22, 1.68)], closed=False,
)
_DRAGON_FACE = symmetric([
    (0, -.5), (.2, -.56), (.42, -.8), (.5, -1.08), (.62, -.74), (.46, -.38), (.92, -.44),
    (.68, -.14), (.98, .06), (.6, .16), (.72, .44), (.36, .4), (.38, .76), (.2, .92), (0, .96),
])
_ROBE = symmetric([(.2, -.42), (.5, -.3), (.66, .86), (.2, .86)])
# fmt: on


@cached
def kite(seat: Seat, heading: Direction, size: int) -> Sprite:
    """A dragon with its nose the way it flew. Each seat's wings have their own cut."""
    sketch = Sketch(size * 1.9, size * 1.9)
    centre, colour = sketch.box.centre, palette.SEATS[seat]

    def placed(points: list[Point]) -> list[Point]:
        return turned(points, ANGLES[heading], scale=size / 2, to=centre)

    tail = placed(_TAIL)
    sketch.line(tail, INK, size / 10)
    sketch.line(tail, colour, size / 17)
    for bow in tail[len(tail) // 3 :: len(tail) // 5]:
        sketch.polygon(regular_polygon(bow, size / 12, 4), GOLD, INK, 1.5)
    sketch.polygon(placed(_WINGS[seat]), None, WHITE, 8)
    sketch.polygon(placed(_WINGS[seat]), colour, INK, 2.5)
    for tip in placed(_WINGS[seat]):
        if math.dist(tip, centre) > size * 0.37:
            sketch.line([centre, tip], palette.lighter(colour, 0.55), 2)
    sketch.polygon(placed(_HEAD), GOLD, INK, 2)
    for eye in placed([(-0.11, -0.82), (0.11, -0.82)]):
        sketch.circle(eye, size / 34, INK)
    sketch.circle(centre, size * 0.23, palette.darker(colour, 0.2), WHITE, 2.5)
    sketch.text(centre, seat_letter(seat), max(SMALL, round(size * 0.33)), WHITE)
    return shadowed(sketch.sprite(), 2)


def draw_dragon_face(sketch: Sketch, centre: Point, size: float, colour: Colour) -> None:
    def placed(points: list[Point]) -> list[Point]:
        return turned(points, scale=size / 2, to=centre)

    dark, pen = palette.darker(colour, 0.6), max(1.5, size / 40)
    sketch.polygon(placed(_DRAGON_FACE), colour, dark, pen)
    for side in (-1, 1):
        eye = [(side * 0.1, 0.08), (side * 0.48, -0.2), (side * 0.4, 0.12)]
        whisker = [(side * x, y) for x, y in [(0.3, 0.62), (0.7, 0.56), (0.7, 0.9), (0.92, 0.76)]]
        sketch.polygon(placed(eye), WHITE, dark, pen * 0.7)
        sketch.line(smooth(placed(whisker), closed=False), dark, pen)
        for spot in placed([(side * 0.31, 0.02), (side * 0.14, 0.68)]):
            sketch.circle(spot, size / 28, INK)
    sketch.line(placed([(-0.12, -0.3), (0, -0.16), (0.12, -0.3)]), dark, pen)


@cached
def dragon_token(size: int) -> Sprite:
    sketch = Sketch(size, size)
    centre = sketch.box.centre
    sketch.circle(centre, size / 2, GOLD, palette.darker(GOLD, 0.5), size / 20)
    draw_dragon_face(sketch, centre, size * 0.68, RED)
    return shadowed(sketch.sprite(), 2)


@cached
def fan_of_cards() -> Sprite:
    sketch = Sketch(60, 48)
    for lean in (-22, 0, 22):
        sketch.polygon(turned(Box(-12, -52, 12, -16).corners, lean, to=(30, 56)), LACQUER, WHITE, 2)
    return shadowed(sketch.sprite(), 2)


@cached
def handler(seat: Seat) -> Sprite:
    """A figure in a straw hat, with a reel held up."""
    sketch = Sketch(84, 92)
    (x, y), unit, colour = (42, 56), 36, palette.SEATS[seat]
    reel = (x + 28, y - 24)
    for side in (-1, 1):
        sketch.ellipse(Box.around((x + side * 11, y + 32), 18, 8), INK)
    for paint, width in ((INK, 13), (colour, 9)):
        sketch.line([(x + 12, y - 6), (x + 24, y - 8), reel], paint, width)
        sketch.line([(x - 14, y - 7), (x - 27, y + 10)], paint, width)
    sketch.polygon(turned(_ROBE, scale=unit, to=(x, y)), colour, INK, 2)
    sketch.circle(reel, 8, _STRAW, INK, 2)
    sketch.circle((x, y - 26), 13, _SKIN, INK, 2)
    for side in (-1, 1):
        sketch.circle((x + side * 5, y - 25), 1.8, INK)
    sketch.polygon([(x - 25, y - 31), (x, y - 51), (x + 25, y - 31)], _STRAW, INK, 2)
    sketch.text((x, y + 10), seat_letter(seat), SMALL + 2, WHITE)
    return shadowed(sketch.sprite(), 2)


@cached
def lantern(points: int, seat: Seat, *, lit: bool) -> Sprite:
    """One space of a scoring track."""
    sketch = Sketch(58, 40)
    colour = palette.SEATS[seat] if lit else PAPER
    sketch.rectangle(Box(18, 0, 40, 40), GOLD if lit else LACQUER, radius=3)
    sketch.rectangle(Box(1, 3, 57, 37), colour, GOLD if lit else LACQUER, 2.5, radius=17)
    sketch.text(sketch.box.centre, str(points), SMALL, WHITE if lit else "#b39c7c", bold=lit)
    return sketch.sprite()


@cached
def burst() -> Sprite:
    sketch = Sketch(160, 160)
    for radius, colour in ((78, "#f2622e"), (62, palette.HIGHLIGHT)):
        sketch.polygon(star(sketch.box.centre, radius, 12, 0.62, 15), colour)
    return sketch.sprite()


@cached
def wind_rose(wind: Direction) -> Sprite:
    """The six directions, with the green marker on the wind and the black one against it."""
    sketch = Sketch(270, 270)
    centre = sketch.box.centre
    sketch.circle(centre, 134, PAPER, LACQUER, 7)
    sketch.circle(centre, 124, None, GOLD, 2)
    for direction, angle in ANGLES.items():
        (spot,) = turned([(0, -92)], angle, to=centre)
        fill = {wind: GREEN, wind.opposite: INK}.get(direction, palette.PARCHMENT)
        sketch.line([centre, spot], palette.PARCHMENT, 4)
        sketch.circle(spot, 28, fill)
        sketch.text(spot, str(direction), BODY, NAVY if fill == palette.PARCHMENT else WHITE)
        if direction == wind.opposite:
            sketch.circle(spot, 30, None, RED, 5)
            for side in (-1, 1):
                sketch.line(turned([(side * 17, 0), (side * 27, 0)], 45, to=spot), RED, 6)
    arrow = [(0, -62), (42, -12), (24, -12), (24, 52), (0, 38), (-24, 52), (-24, -12), (-42, -12)]
    sketch.polygon(turned(arrow, ANGLES[wind], to=centre), GREEN, palette.darker(GREEN), 2)
    sketch.text(turned([(0, -6)], ANGLES[wind], to=centre)[0], "+1", SMALL, WHITE)
    return shadowed(sketch.sprite())
