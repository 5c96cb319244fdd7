"""The fairground at dusk: all that never moves."""

from random import Random

from render.ballo.layout import BIG_TOP, NIGHT, TENT_WALLS, TROUPE
from render.ballo.pieces import PLUM
from render.kit import (
    WIDTH,
    Box,
    Colour,
    Point,
    Sketch,
    Sprite,
    between,
    cached_background,
    palette,
    smooth,
    star,
)
from render.kit.palette import GOLD, INK, PAPER, RED

_GRASS, _SAWDUST, _INDOORS = "#3c7048", "#e2b877", "#33202e"
_STRIPES = ("#2f80c8", "#2e9a5c", "#ec8420", PLUM)


@cached_background
def fairground(*, curtain_up: bool) -> Sprite:
    sketch = _dusk(WIDTH, horizon=380)
    sketch.rectangle(Box(0, TROUPE.top - 10, WIDTH, WIDTH), palette.WOOD)
    _draw_walls(sketch, BIG_TOP, RED)
    if not curtain_up:
        _draw_curtain(sketch, _doorway(BIG_TOP))
    _draw_roof(sketch, BIG_TOP, RED, roof=134, stripes=16)
    for walls, colour in zip(TENT_WALLS, _STRIPES, strict=True):
        _draw_walls(sketch, walls, colour)
        _draw_roof(sketch, walls, colour, roof=116, stripes=7)
    return sketch.sprite()


@cached_background
def roadside() -> Sprite:
    sketch = _dusk(720, horizon=470)
    sketch.ellipse(Box(40, 520, 1040, 690), _SAWDUST)
    return sketch.sprite()


def _dusk(height: int, horizon: int) -> Sketch:
    sketch = Sketch(WIDTH, height, NIGHT)
    rng = Random(3)
    for band, colour in enumerate(("#2c2c62", "#46346f", "#6b3f78")):
        sketch.rectangle(Box(0, horizon - 240 + band * 80, WIDTH, horizon), colour)
    for _ in range(60):
        spot = rng.uniform(0, WIDTH), rng.uniform(0, horizon - 200)
        sketch.polygon(star(spot, rng.uniform(3, 8), waist=0.45), "#5d5c9c")
    sketch.rectangle(Box(0, horizon, WIDTH, height), _GRASS)
    for _ in range(260):
        spot = rng.uniform(0, WIDTH), rng.uniform(horizon + 8, height)
        sketch.circle(spot, 3, rng.choice(("#4d8758", "#4d8758", "#e9c75a", "#d9788f")))
    return sketch


def _doorway(walls: Box) -> Box:
    return Box(walls.left + 24, walls.top, walls.right - 24, walls.bottom)


def _draw_walls(sketch: Sketch, walls: Box, colour: Colour) -> None:
    sketch.rectangle(walls, PAPER, INK)
    door = _doorway(walls)
    sketch.rectangle(door, _INDOORS)
    with sketch.clipped(door.inset(2).corners) as floor:
        ring = Box(door.left - 20, door.bottom - 74, door.right + 20, door.bottom + 60)
        floor.ellipse(ring, _SAWDUST, colour, 9)
    for edge, inward in ((walls.left, 1), (walls.right, -1)):
        tie = edge + inward * 24, walls.bottom - 80
        drape = smooth(
            [(edge + inward * 56, walls.top), (edge + inward * 48, tie[1] - 50), tie], closed=False
        )
        hem = [(edge + inward * 34, walls.bottom), (edge, walls.bottom), (edge, walls.top)]
        sketch.polygon([*drape, *hem], colour, INK)
        sketch.line([(edge, tie[1]), tie], GOLD, 8)


def _draw_curtain(sketch: Sketch, door: Box) -> None:
    folds = 22
    width = door.width / folds
    for fold in range(folds):
        left = door.left + fold * width
        shade = palette.darker(RED, 0.5 if fold % 2 else 0.38)
        sketch.rectangle(Box(left, door.top, left + width + 1, door.bottom - 2), shade)


def _draw_roof(sketch: Sketch, walls: Box, colour: Colour, roof: int, stripes: int) -> None:
    peak = walls.centre[0], walls.top - roof
    eaves = (walls.left - 8, walls.top), (walls.right + 8, walls.top)

    def seam(number: float) -> list[Point]:
        foot = between(*eaves, number / stripes)
        x, y = between(peak, foot)
        return smooth([peak, (x, y + roof * 0.14), foot], closed=False)

    x, y = peak
    sketch.line([peak, (x, y - 32)], PAPER, 4)
    sketch.polygon([(x, y - 34), (x + 44, y - 23), (x, y - 12)], GOLD, INK, 2)
    scallop = (eaves[1][0] - eaves[0][0]) / stripes
    for stripe in range(stripes):
        paint = PAPER if stripe % 2 else colour
        left, top = seam(stripe)[-1]
        first, *others = Box(left, top, left + scallop, top + 22).corners
        frill = smooth([*others, first], closed=False)
        sketch.polygon(frill, paint, INK, 2)
        sketch.polygon([*seam(stripe), *reversed(seam(stripe + 1))], paint)
    sketch.line([*reversed(seam(0)), *seam(stripes)], INK)
    sketch.line(eaves, GOLD, 5)
