"""The schoolyard in autumn: all that never moves."""

from random import Random

from render.kit import (
    SMALL,
    WIDTH,
    Box,
    Colour,
    Pen,
    Point,
    Sketch,
    Sprite,
    cached_background,
    draw_tuft,
    palette,
    regular_polygon,
    spread,
    turned,
)
from render.kit.palette import GOLD, HIGHLIGHT, INK, PAPER, WHITE, darker, lighter
from render.leaves.layout import GRID, SIDE
from rules.leaves.components import YARD

_HORIZON = 84
_SKY, _HILLS, _GRASS, _KERB = "#bfe0ee", "#d9c39a", "#556b2f", "#a5977e"
_SLABS, _JOINT, _MOSS = ("#d3c9b6", "#dfd7c6"), "#bfb39c", "#b0b487"
_CHALK, _PINK_CHALK, _BLUE_CHALK = "#faf8f2", "#e9b4bc", "#a9c6da"
_BRICK, _SLATE, _GLASS, _BARK = "#b8503a", "#4a5566", "#ffe9a8", "#5d3d24"
_RUSSET, _AMBER, _OCHRE = "#c8502a", "#e8892b", "#e9b934"
_CROWN = ((-24, 8, 20), (24, 9, 20), (0, 13, 22), (-17, -12, 21), (17, -11, 21), (0, -22, 19))
"""The clumps of a tree: across, down and radius."""
_HOPSCOTCH = ((0,), (0,), (-1, 1), (0,), (-1, 1), (0,))


@cached_background
def schoolyard() -> Sprite:
    sketch, rng = Sketch(WIDTH, WIDTH, _GRASS), Random(1)
    for _ in range(700):
        draw_tuft(sketch, (rng.uniform(0, WIDTH), rng.uniform(0, WIDTH)), lighter(_GRASS, 0.08))
    _draw_skyline(sketch, rng)
    _draw_paving(sketch, rng)
    _draw_chalk(sketch)
    _draw_fence(sketch)
    _draw_schoolhouse(Pen(sketch, (GRID.box.centre[0], GRID.box.top - 6), 1, INK))
    trees = (160, _OCHRE), (270, _RUSSET), (384, _AMBER), (580, _OCHRE), (694, _AMBER)
    for y, colour in (*trees, (812, _RUSSET)):
        _draw_tree(Pen(sketch, (862, y), rng.uniform(0.76, 0.82)), colour, rng)
    GRID.draw_coordinates(sketch, PAPER, 27)
    _draw_compass(sketch)
    sketch.rectangle(SIDE, PAPER, radius=16)
    for rule in (340, 470):
        sketch.line([(SIDE.left + 14, rule), (SIDE.right - 14, rule)], palette.PARCHMENT)
    return sketch.sprite()


def _draw_compass(sketch: Sketch) -> None:
    x, y = GRID.box.centre
    for name, at in {"N": (x, 57), "E": (860, y), "S": (x, 894), "W": (28, y)}.items():
        sketch.text(at, name, SMALL, HIGHLIGHT, halo=darker(_GRASS, 0.6))


def _draw_skyline(sketch: Sketch, rng: Random) -> None:
    sketch.rectangle(Box(0, 0, WIDTH, _HORIZON), _SKY)
    pen = Pen(sketch, (0, _HORIZON))
    for x in (90, 330, 640, 900):
        pen.blob(turned([(-190, 0), (-190, 0), (0, -64), (190, 0), (190, 0)], to=(x, 0)), _HILLS)
    for gust in ("196,-62 230,-72 270,-62 296,-70 284,-80", "590,-66 620,-74 650,-64 672,-72"):
        pen.curve(gust, WHITE, 3)
    trees = (38, _AMBER), (190, _OCHRE), (112, _RUSSET), (690, _RUSSET), (846, _AMBER)
    for x, colour in (*trees, (768, _OCHRE)):
        _draw_tree(Pen(sketch, (x, rng.uniform(42, 50)), rng.uniform(0.9, 1.02)), colour, rng)


def _draw_tree(pen: Pen, colour: Colour, rng: Random) -> None:
    """Round and cloudy, so that no tree is taken for a leaf."""
    pen.oval((0, 58), 30, 7, darker(_GRASS, 0.2))
    pen.shape("-5,20 5,20 6,50 11,58 -11,58 -6,50", _BARK)
    for x, y, radius in _CROWN:
        pen.dot((x, y), radius + 2, darker(colour, 0.4))
    for x, y, radius in _CROWN:
        pen.dot((x, y), radius, darker(colour, 0.14))
        pen.dot((x - 2, y - 3), radius - 4, colour)
    for _ in range(14):
        pen.oval((rng.uniform(-30, 24), rng.uniform(-28, 16)), 4, 2.6, lighter(colour, 0.3))


def _draw_fence(sketch: Sketch) -> None:
    pen = Pen(sketch, (0, GRID.box.top - 6), 1, darker(PAPER, 0.45), 1.5)
    for y in (-20, -9):
        pen.block(Box(-4, y, SIDE.left + 20, y + 4), palette.PARCHMENT)
    for x in range(8, round(SIDE.left) + 20, 17):
        pen.at(x, 0).shape("-5,0 -5,-25 0,-32 5,-25 5,0", PAPER)


def _draw_schoolhouse(pen: Pen) -> None:
    """It stands on y = 0, with room for the compass's N on its gable."""
    pen.block(Box(118, -88, 134, -60), darker(_BRICK, 0.15))
    pen.block(Box(-176, -48, 176, 0), _BRICK)
    for y in range(-40, 0, 8):
        pen.line([(-174, y), (174, y)], darker(_BRICK, 0.14), 1)
    pen.shape("-188,-46 -160,-74 160,-74 188,-46", _SLATE)
    for y in (-64, -55):
        pen.line([(-166, y), (166, y)], lighter(_SLATE, 0.14), 1.5)
    for x in (*spread(3, -112, 42), *spread(3, 112, 42)):
        window = pen.at(x, -24)
        window.block(Box(-12, -14, 12, 14), _GLASS, WHITE)
        window.line("0,-14 0,14 0,0 -12,0 12,0", WHITE)
    pen.block(Box(-12, -93, 12, -70), PAPER)
    pen.shape("-19,-92 0,-104 19,-92", _SLATE)
    pen.blob("-8,-78 -8,-78 -5,-90 5,-90 8,-78 8,-78", GOLD)
    pen.shape("-44,0 -44,-50 0,-74 44,-50 44,0", lighter(_BRICK, 0.12))
    pen.strut("-51,-47 0,-75 51,-47", PAPER, 4)
    for side in pen.both_sides():
        side.block(Box(0, -29, 16, 0), palette.NAVY, PAPER)
        side.dot((5, -13), 1.8, GOLD)


def _draw_paving(sketch: Sketch, rng: Random) -> None:
    sketch.rectangle(GRID.box.inset(-7), _KERB, darker(_KERB, 0.4), 2, radius=8)
    sketch.rectangle(GRID.box.inset(-1), _JOINT)
    for square in YARD:
        slab, stone = GRID.cell(square).inset(1.5), _SLABS[(square.x + square.y) % 2]
        sketch.rectangle(slab, stone, radius=6)
        for _ in range(5):
            sketch.circle(_somewhere(slab.inset(6), rng), rng.uniform(1, 2), darker(stone, 0.06))
    for square in rng.sample(YARD, 22):
        slab = GRID.cell(square)
        draw_tuft(sketch, (rng.uniform(slab.left + 8, slab.right - 8), slab.bottom - 1), _MOSS, 2.4)


def _somewhere(box: Box, rng: Random) -> Point:
    return rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)


def _draw_chalk(sketch: Sketch) -> None:
    """Thin lines with no fill, shadow or arrow, so that none is taken for a piece or a move."""

    def chalk(points: list[Point], colour: Colour, at: Point, angle: float = 0) -> None:
        sketch.line(turned(points, angle, to=at), colour, 3.5)

    start, number = (166, 786), 0
    for row, hops in enumerate(_HOPSCOTCH):
        for side in hops:
            hop, number = Box.around((side * 25, row * -50), 50, 50), number + 1
            chalk([*hop.corners, hop.corners[0]], _CHALK, start, 14)
            (middle,) = turned([hop.centre], 14, to=start)
            sketch.text(middle, str(number), SMALL, _CHALK, bold=False)

    sun = 664, 264
    sketch.circle(sun, 34, None, _CHALK, 3.5)
    sketch.arc(Box.around(sun, 40, 40), 30, 150, _CHALK, 3.5)
    for eye in (-11, 11):
        chalk([(eye, -11), (eye, -6)], _CHALK, sun)
    for angle in range(0, 360, 30):
        chalk([(0, 44), (0, 56 if angle % 60 else 66)], _CHALK, sun, angle)

    for radius, colour in ((92, _PINK_CHALK), (78, _CHALK), (64, _BLUE_CHALK)):
        sketch.arc(Box.around((238, 306), radius * 2, radius * 2), 172, 352, colour, 5)

    game = 664, 724
    for angle in (-12, 78, 168, 258):
        chalk([(-62, 21), (62, 21)], _CHALK, game, angle)
    for nought in turned([(0, 0), (42, -42)], -12, to=game):
        sketch.circle(nought, 13, None, _BLUE_CHALK, 3.5)
    for cross in turned([(-42, -42), (-42, 42), (42, 0)], -12, to=game):
        for angle in (33, 123):
            chalk([(-13, 0), (13, 0)], _PINK_CHALK, cross, angle)

    ring = regular_polygon(GRID.box.centre, 112, 72)
    for index in range(0, len(ring), 4):
        sketch.line(ring[index : index + 3], _CHALK, 3.5)
