"""Soldiers, castles, lands, seals and the marks of the war track."""

from render.kit import (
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
    turned,
)
from render.kit.palette import GOLD, INK, RED, WHITE
from rules.engine import Seat, seat_letter

STEEL, STONE, TIMBER = "#c9d2da", "#b9b3a8", "#6b4526"
_SKIN, _FIRE, _FOLIAGE = "#f0c39a", "#f2701d", "#2f6b35"

# fmt: off
_SHIELD: list[Point] = smooth([
    (-1, -.9), (-1, -.9), (0, -1.04), (1, -.9), (1, -.9), (1.02, .5), (0, 1.26), (0, 1.26),
    (-1.02, .5),
])
_FLAME: list[Point] = smooth([
    (0, 0), (-.62, -.06), (-.78, -.7), (-.5, -1.3), (-.5, -1.3), (-.3, -.9), (-.26, -1.4),
    (.1, -2), (.1, -2), (.26, -1.36), (.42, -1.04), (.6, -1.4), (.6, -1.4), (.8, -.64), (.6, -.06),
])
_BLADE: list[Point] = [(-.1, .5), (-.1, -.8), (0, -1.04), (.1, -.8), (.1, .5)]
# fmt: on


@cached
def soldier(seat: Seat, height: int) -> Sprite:
    """A spearman whose shield bears the seat's colour and letter."""
    sketch = Sketch(height * 0.7, height)
    colour, unit = palette.SEATS[seat], height / 100

    def at(*points: Point) -> list[Point]:
        return turned(points, scale=unit, to=(sketch.box.centre[0] - 3 * unit, 0))

    sketch.line(at((29, 16), (25, 96)), TIMBER, 4 * unit)
    sketch.polygon(at((30, 2), (35, 17), (29, 23), (24, 16)), STEEL, INK, 2)
    for side in (-1, 1):
        sketch.polygon(at((side * 3, 76), (side * 15, 76), (side * 18, 97), (side * 4, 97)), INK)
    plume = smooth(at((2, 14), (2, 0), (-14, 1), (-22, 16), (-9, 9)))
    sketch.polygon(plume, colour, INK, 2)
    sketch.circle(at((0, 29))[0], 14 * unit, _SKIN, INK, 2)
    helmet = smooth(at((-17, 27), (-17, 27), (-14, 8), (14, 8), (17, 27), (17, 27)))
    sketch.polygon(helmet, STEEL, INK, 2)
    for eye in at((-6, 32), (6, 32)):
        sketch.circle(eye, 2 * unit, INK)
    (boss,) = at((0, 62))
    shield = turned(_SHIELD, scale=23 * unit, to=boss)
    sketch.polygon(shield, None, INK, 7 * unit)
    sketch.polygon(shield, colour, WHITE, 2.6 * unit)
    sketch.text(boss, seat_letter(seat), max(SMALL, round(33 * unit)), palette.ink_on(colour))
    return shadowed(sketch.sprite(), 2)


@cached
def castle(seat: Seat, size: int) -> Sprite:
    sketch = Sketch(size, size)
    draw_castle(sketch, (size / 2, size - 2), size * 0.95, palette.SEATS[seat])
    return shadowed(sketch.sprite(), 2)


@cached
def estate(seat: Seat, width: int, height: int) -> Sprite:
    """The castle on its hill, for tables small enough to have room."""
    sketch = Sketch(width, height, palette.SKY)
    sketch.ellipse(Box(-width * 0.4, height * 0.5, width * 0.5, height * 1.6), "#b5d9a8")
    sketch.ellipse(Box(width * 0.5, height * 0.44, width * 1.5, height * 1.6), "#b5d9a8")
    sketch.ellipse(Box(-width * 0.2, height * 0.72, width * 1.2, height * 1.6), "#8fc56f")
    for share in (0.09, 0.91):
        draw_pine(sketch, (width * share, height * 0.9))
    draw_castle(sketch, (width / 2, height * 0.92), height * 0.88, palette.SEATS[seat])
    return sketch.sprite()


def draw_pine(sketch: Sketch, foot: Point) -> None:
    sketch.line(turned([(0, 0), (0, -14)], to=foot), TIMBER, 5)
    sketch.polygon(turned([(-15, -10), (0, -46), (15, -10)], to=foot), _FOLIAGE)


def draw_castle(
    sketch: Sketch, foot: Point, size: float, roofs: Colour, stone: Colour = STONE
) -> None:
    def at(*points: Point) -> list[Point]:
        return turned(points, scale=size / 100, to=foot)

    edge = palette.darker(stone, 0.6)
    sketch.line(at((0, -70), (0, -99)), edge, 2)
    sketch.polygon(at((0, -99), (22, -93), (0, -86)), roofs, edge, 1.5)
    keep = at((-17, 0), (-17, -76), (17, -76), (17, 0))
    sketch.polygon(keep, palette.darker(stone, 0.12), edge, 2)
    draw_wall(sketch, Box(*at((-21, -82))[0], *at((21, -66))[0]), stone, 3)
    draw_wall(sketch, Box(*at((-34, -52))[0], *at((34, 0))[0]), stone, 5)
    for x in (-37, 37):
        tower = at((x - 10, 0), (x - 10, -58), (x + 10, -58), (x + 10, 0))
        sketch.polygon(tower, palette.lighter(stone, 0.25), edge, 2)
        sketch.polygon(at((x - 14, -58), (x, -86), (x + 14, -58)), roofs, edge, 2)
        sketch.line(at((x, -47), (x, -38)), edge, size / 26)
    sketch.polygon(smooth(at((-10, 0), (-10, 0), (-10, -28), (10, -28), (10, 0), (10, 0))), edge)


def draw_wall(sketch: Sketch, box: Box, stone: Colour, merlons: int) -> None:
    step = box.width / (2 * merlons - 1)
    outline = [(box.right, box.bottom), (box.left, box.bottom)]
    for index in range(2 * merlons - 1):
        y = box.top + index % 2 * step * 0.8
        outline += [(box.left + index * step, y), (box.left + (index + 1) * step, y)]
    sketch.polygon(outline, stone, palette.darker(stone, 0.6), 2)


def draw_flame(sketch: Sketch, foot: Point, height: float) -> None:
    for colour, share in ((RED, 1), (_FIRE, 0.76), (palette.HIGHLIGHT, 0.44)):
        sketch.polygon(turned(_FLAME, scale=height / 2 * share, to=foot), colour)


def draw_swords(sketch: Sketch, centre: Point, size: float) -> None:
    for angle in (-42, 42):
        blade, grip, hilt = (
            turned(part, angle, scale=size / 2, to=centre)
            for part in (_BLADE, [(0, 0.5), (0, 0.92)], [(-0.26, 0.5), (0.26, 0.5)])
        )
        sketch.polygon(blade, STEEL, INK, 2)
        sketch.line(grip, TIMBER, size / 12)
        sketch.line(hilt, GOLD, size / 13)


@cached
def war_mark(size: int, *, appeared: bool, active: bool) -> Sprite:
    """An empty socket for a war to come, a fire while it lasts, and swords once it is ended."""
    sketch = Sketch(size, size)
    x, y = centre = sketch.box.centre
    fill = INK if active else palette.GREEN if appeared else palette.PARCHMENT
    sketch.circle(centre, size / 2, fill, palette.darker(fill, 0.35), 3)
    if active:
        draw_flame(sketch, (x, y + size * 0.38), size * 0.82)
    elif appeared:
        draw_swords(sketch, centre, size * 0.8)
    return sketch.sprite()


@cached
def land(size: int) -> Sprite:
    sketch = Sketch(size, size)
    x, y = centre = sketch.box.centre
    sketch.polygon(regular_polygon(centre, size * 0.47, 6, 30), "#8cc063", "#35602c")
    sketch.line([(x, y), (x, y + size * 0.28)], TIMBER, size / 10)
    for across, down in ((-0.12, 0), (0.12, 0), (0, -0.14)):
        sketch.circle((x + across * size, y + down * size), size * 0.15, _FOLIAGE)
    return shadowed(sketch.sprite(), 2)


@cached
def sealed_letter(width: int) -> Sprite:
    sketch = Sketch(width * 1.2, width)
    centre = sketch.box.centre
    paper = turned(Box(-0.5, -0.33, 0.5, 0.33).corners, -10, scale=width, to=centre)
    sketch.polygon(paper, WHITE, INK, 2.5)
    sketch.line([paper[0], centre, paper[1]], INK, 2)
    for drop in regular_polygon(centre, width * 0.13, 7):
        sketch.circle(drop, width * 0.08, RED)
    sketch.circle(centre, width * 0.12, RED, palette.darker(RED), 2)
    return shadowed(sketch.sprite(), 2)
