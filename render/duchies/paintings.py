"""The painting on each of the six spaces."""

from collections.abc import Callable

from render.duchies.pieces import (
    STONE,
    TIMBER,
    draw_castle,
    draw_flame,
    draw_pine,
    draw_swords,
    draw_wall,
)
from render.kit import Box, Colour, Point, Sketch, Sprite, cached, palette, smooth, turned
from render.kit.palette import GOLD, INK, PAPER, RED, WHITE
from rules.duchies.components import Space

WIDE, HIGH = 338, 214
_HORIZON = 112
_SACK = [(-8, -52), (-20, -70), (20, -70), (8, -52), (38, -22), (30, 4), (-30, 4), (-38, -22)]


@cached
def scene(space: Space) -> Sprite:
    sky, ground, paint = _SCENES[space]
    sketch = Sketch(WIDE, HIGH, sky)
    _hills(sketch, palette.mix(ground, sky, 0.55), [96, 62, 88, 100, 70, 92])
    _hills(sketch, ground, [_HORIZON + rise for rise in (0, -8, 2, 4, -6, 0)])
    paint(sketch)
    return sketch.sprite()


def _hills(sketch: Sketch, colour: Colour, heights: list[int]) -> None:
    ridge = [(index * WIDE / (len(heights) - 1), y) for index, y in enumerate(heights)]
    sketch.polygon([*smooth(ridge, closed=False), (WIDE, HIGH), (0, HIGH)], colour)


def _cloud(sketch: Sketch, centre: Point, colour: Colour = WHITE) -> None:
    for x, y, radius in ((-20, 4, 11), (0, -2, 16), (20, 4, 12)):
        sketch.circle((centre[0] + x, centre[1] + y), radius, colour)


def _house(sketch: Sketch, foot: Point, size: float, wall: Colour, roof: Colour) -> None:
    def at(*points: Point) -> list[Point]:
        return turned(points, scale=size, to=foot)

    edge = palette.darker(roof, 0.5)
    sketch.polygon(at(*Box(-0.5, -0.55, 0.5, 0).corners), wall, edge, 2)
    sketch.polygon(at((-0.62, -0.5), (-0.36, -0.98), (0.36, -0.98), (0.62, -0.5)), roof, edge, 2)
    sketch.polygon(at(*Box(-0.32, -0.36, -0.08, 0).corners), edge)
    sketch.polygon(at(*Box(0.1, -0.38, 0.34, -0.16).corners), palette.HIGHLIGHT, edge, 1.5)


def _tent(sketch: Sketch, foot: Point, size: float, stripe: Colour) -> None:
    def at(*points: Point) -> list[Point]:
        return turned(points, scale=size, to=foot)

    sketch.line(at((0, -0.9), (0, -1.22)), INK, 2)
    sketch.polygon(at((0, -1.22), (0.3, -1.13), (0, -1.04)), stripe)
    sketch.polygon(at((-0.6, 0), (0, -0.95), (0.6, 0)), PAPER, INK, 2)
    sketch.polygon(at((-0.36, 0), (0, -0.95), (0.36, 0)), stripe)
    sketch.polygon(at((-0.14, 0), (0, -0.5), (0.14, 0)), INK)


def _coins(sketch: Sketch, *centres: Point) -> None:
    for centre in centres:
        sketch.ellipse(Box.around(centre, 20, 13), GOLD, palette.darker(GOLD, 0.5), 2)


def _farm(sketch: Sketch) -> None:
    sketch.circle((176, 34), 20, palette.HIGHLIGHT)
    _cloud(sketch, (140, 42))
    for furrow in range(-6, 7):
        sketch.line([(169 + furrow * 27, 124), (169 + furrow * 52, HIGH)], "#d2a83f", 5)
    _house(sketch, (62, 116), 70, PAPER, "#b5532f")
    sketch.polygon([(254, 118), (264, 48), (276, 36), (288, 48), (298, 118)], PAPER, TIMBER, 2)
    sketch.rectangle(Box(269, 96, 283, 118), TIMBER)
    for angle in range(25, 360, 90):
        sail = turned(Box(0, -48, 13, -10).corners, angle, to=(276, 54))
        sketch.polygon(sail, WHITE, TIMBER, 2)
        sketch.line(turned([(0, 0), (0, -48)], angle, to=(276, 54)), TIMBER, 3)


def _steal(sketch: Sketch) -> None:
    sketch.circle((190, 36), 21, PAPER)
    sketch.circle((200, 30), 18, _SCENES[Space.STEAL][0])
    for star in ((24, 20), (110, 18), (140, 50), (240, 22), (312, 16), (70, 12)):
        sketch.circle(star, 2.4, PAPER)
    _house(sketch, (48, 116), 76, "#8b8fb5", "#3a3564")
    _house(sketch, (120, 114), 50, "#8b8fb5", "#3a3564")
    sketch.polygon(turned(smooth(_SACK), 8, to=(282, 118)), "#d9b97c", TIMBER, 2)
    sketch.line([(279, 65), (299, 68)], RED, 5)
    _coins(sketch, (236, 124), (206, 136), (172, 142), (130, 160), (96, 184))


def _guard(sketch: Sketch) -> None:
    _cloud(sketch, (168, 24))
    sketch.polygon([(148, 120), (190, 120), (236, HIGH), (102, HIGH)], "#d5c9a5")
    draw_wall(sketch, Box(40, 56, 298, 122), STONE, 9)
    for row, y in enumerate((84, 103)):
        for x in range(84 + row * 17, 260, 34):
            sketch.line([(x, y), (x + 16, y)], palette.darker(STONE, 0.2), 3)
    for x in (44, 294):
        draw_wall(sketch, Box(x - 30, 18, x + 30, 126), palette.lighter(STONE, 0.25), 3)
        banner = [(x - 12, 46), (x + 12, 46), (x + 12, 92), (x, 82), (x - 12, 92)]
        sketch.polygon(banner, palette.NAVY, GOLD, 2)
    gate = smooth([(146, 122), (146, 122), (146, 76), (192, 76), (192, 122), (192, 122)])
    sketch.polygon(gate, TIMBER, INK, 2)
    sketch.line([(169, 78), (169, 121)], INK, 2)


def _pillage(sketch: Sketch) -> None:
    for x, size in ((50, 68), (128, 50)):
        _cloud(sketch, (x + 34, 84 - size), "#a98a7a")
        draw_flame(sketch, (x, 116 - size * 0.7), size * 0.86)
        _house(sketch, (x, 116), size, "#e8cfa5", "#6e3b24")
    sketch.rectangle(Box(240, 48, 316, 92), palette.darker(TIMBER), INK, 2, radius=12)
    _coins(sketch, (256, 84), (278, 84), (300, 84), (267, 76), (289, 76), (278, 68))
    sketch.rectangle(Box(238, 86, 318, 126), "#96592b", INK, 2, radius=4)
    for x in (252, 304):
        sketch.line([(x, 89), (x, 123)], GOLD, 5)
    sketch.circle((278, 100), 7, GOLD, INK, 2)
    _coins(sketch, (222, 130), (300, 142), (196, 152), (60, 170), (262, 186))


def _war(sketch: Sketch) -> None:
    for centre in ((104, 22), (236, 20)):
        _cloud(sketch, centre, "#8d6f78")
    _tent(sketch, (50, 120), 72, RED)
    _tent(sketch, (288, 120), 72, palette.NAVY)
    draw_swords(sketch, (169, 64), 116)
    for x, y in ((34, 176), (112, 150), (150, 196), (232, 164), (306, 190)):
        sketch.line([(x, y), (x + 9, y - 22)], TIMBER, 2.5)
        sketch.line([(x + 8, y - 20), (x + 11, y - 27)], PAPER, 5)


def _conquer(sketch: Sketch) -> None:
    _cloud(sketch, (150, 28))
    road = smooth([(262, 112), (252, 146), (130, 160), (110, HIGH + 20)], closed=False)
    sketch.line(road, "#dccf9f", 18)
    draw_castle(sketch, (262, 116), 106, RED)
    for foot in ((112, 116), (144, 120), (180, 114)):
        draw_pine(sketch, foot)
    sketch.line([(30, 124), (30, 18)], TIMBER, 5)
    flag = [(32, 20), (92, 26), (76, 42), (94, 60), (32, 58)]
    sketch.polygon(flag, GOLD, INK, 2)


_SCENES: dict[Space, tuple[Colour, Colour, Callable[[Sketch], None]]] = {
    Space.FARM: (palette.SKY, "#ecca66", _farm),
    Space.STEAL: ("#2c3262", "#7479a8", _steal),
    Space.GUARD: ("#d3e8f0", "#a3c585", _guard),
    Space.PILLAGE: ("#f7c98b", "#c99a66", _pillage),
    Space.WAR: ("#d9a9a0", "#a8937a", _war),
    Space.CONQUER: ("#cdeaf2", "#8fc56f", _conquer),
}
"""Each space's sky, ground and painter."""
