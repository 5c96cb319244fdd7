"""The city's blocks."""

from random import Random

from render.altania.layout import KRATOSIUM, NIGHT, square_pen
from render.kit import (
    BODY,
    Box,
    Pen,
    Point,
    Sketch,
    Sprite,
    cached,
    faded,
    turned,
)
from render.kit.palette import darker, lighter
from rules.altania.components import Tile

VARIANTS = 3
_GROUND = {
    Tile.GIANT: "#3c5a3a",
    Tile.BASE: "#dfe3ea",
    Tile.FACTORY: "#d9b382",
    Tile.LAB: "#a9cfdc",
    Tile.METEOROID: "#9aa583",
    Tile.ABANDONED: "#7d7f88",
}
_ROCK = "#5c5049"


@cached
def block(tile: Tile, variant: int, kr: int, size: int, *, occupied: bool) -> Sprite:
    """An occupied block is washed out, so that the unit on it stands clear."""
    sketch = Sketch(size, size, NIGHT)
    ground = lighter(_GROUND[tile], 0.6) if occupied else _GROUND[tile]
    sketch.rectangle(sketch.box.inset(2), ground, radius=7)
    sketch.place(faded(_scenery(tile, variant, size), 0.22 if occupied else 1), sketch.box.centre)
    if kr and tile is not Tile.BASE:
        digit = max(BODY, size // 5 + 3)
        corner = Box(2, 2, digit + 2, digit + 5)
        sketch.rectangle(corner, NIGHT, radius=7)
        sketch.text(corner.centre, str(kr), digit, KRATOSIUM)
    return sketch.sprite().convert("RGB")


def _scenery(tile: Tile, variant: int, size: int) -> Sprite:
    pen, ground = square_pen(size), _GROUND[tile]
    match tile:
        case Tile.GIANT:
            _draw_meteoroid(pen, (2, 8), 1.0, ground, Random(4))
        case Tile.METEOROID:
            _draw_meteoroid(pen, (6 - 3 * variant, 10 + 3 * variant), 0.58, ground, Random(variant))
        case Tile.FACTORY:
            _draw_factory(pen)
        case Tile.LAB:
            _draw_lab(pen)
        case Tile.ABANDONED:
            _draw_ruins(pen, ground, Random(variant))
    return pen.sketch.sprite()


def _draw_meteoroid(pen: Pen, at: Point, scale: float, ground: str, rng: Random) -> None:
    x, y = at
    pen.oval((x, y + 16 * scale), 46 * scale, 22 * scale, darker(ground, 0.3), None)
    rock = [turned([(0, rng.uniform(29, 38))], corner * 40)[0] for corner in range(9)]
    pen.shape(turned(rock, scale=scale, to=at), _ROCK)
    for pit in turned([(-17, 12), (14, 18), (20, 0)], scale=scale, to=at):
        pen.dot(pit, 5 * scale, darker(_ROCK, 0.3))
    shard = [(-7, 0), (-9, -26), (0, -40), (9, -26), (7, 0)]
    for lean, length in ((-40, 0.9), (42, 0.95), (rng.uniform(-8, 8), 1.25)):
        pen.shape(turned(shard, lean, scale=scale * length, to=at), KRATOSIUM)
        facet = turned([(0, -2), (0, -37), (7, -25), (5, -2)], lean, scale=scale * length, to=at)
        pen.shape(facet, darker(KRATOSIUM, 0.25), None)


def _draw_factory(pen: Pen) -> None:
    brick, edge = "#b0603f", "#5d3222"
    for at, radius in (((27, -33), 7), ((16, -38), 6), ((5, -39), 4)):
        pen.dot(at, radius, "#f0e2cb")
    pen.shape([(25, -26), (35, -26), (38, 20), (23, 20)], darker(brick, 0.15), edge)
    roof = [(-38, 6), (-18, -8), (-18, 6), (2, -8), (2, 6), (22, -8), (22, 6), (40, 6)]
    pen.shape([*roof, (40, 39), (-38, 39)], brick, edge)
    for x in (-31, -14, 3):
        pen.block(Box(x, 15, x + 11, 26), "#ffdf8a", None)
    pen.block(Box(22, 19, 34, 38), edge, None)


def _draw_lab(pen: Pen) -> None:
    wall, glass, edge = "#f1f6f8", "#4f9fc4", "#3b6478"
    pen.line([(30, 10), (30, -24)], edge, 3)
    pen.blob([(18, -36), (18, -36), (20, -18), (40, -20), (40, -20)], wall, edge)
    pen.oval((-7, 8), 25, 25, glass, edge)
    pen.line([(-7, -16), (-7, 10)], lighter(glass, 0.5))
    pen.line([(-27, -2), (13, -2)], lighter(glass, 0.5))
    pen.block(Box(-38, 10, 39, 39), wall, edge)
    for x in (-31, -14, 3, 20):
        pen.block(Box(x, 19, x + 12, 28), glass, None)


def _draw_ruins(pen: Pen, ground: str, rng: Random) -> None:
    wall, hollow = darker(ground, 0.22), darker(ground, 0.42)
    for left in (-38, -11, 16):
        top = rng.uniform(-34, 6)
        broken = [(left + step * 7.5, top + rng.uniform(0, 15)) for step in range(4)]
        pen.shape([(left, 36), *broken, (left + 22.5, 36)], wall, None)
        for y in range(round(top) + 19, 28, 12):
            for x in (left + 4, left + 13):
                if rng.random() < 0.75:
                    pen.block(Box(x, y, x + 5, y + 6), hollow, None)
    for _ in range(5):
        rubble = turned([(-6, 3), (-2, -4), (6, -1), (5, 3)], to=(rng.uniform(-36, 36), 38))
        pen.shape(rubble, lighter(ground, 0.18), None)
