"""The desert and the cliff."""

from itertools import pairwise
from random import Random

from render.kit import (
    WIDTH,
    Box,
    Pen,
    Point,
    Sketch,
    Sprite,
    cached_background,
    palette,
    smooth,
    symmetric,
    turned,
)
from render.kit.palette import GOLD
from render.valley.pieces import NIGHT, SAND
from render.valley.tombs import DARK_STONE, JOINT, STONE, draw_glyph, tomb_centres

GROUND = 612
"""Where the cliff meets the valley floor."""
_SKY = ("#f29a5c", "#f5ab66", "#f8bc74", "#facd87", "#fcdc9d")
_STRATA = ("#b5623a", "#a85733", "#bb6c41", "#9f4f2f", "#b05f38", "#96492c")


@cached_background
def valley(seats: int) -> Sprite:
    sketch, rng = Sketch(WIDTH, WIDTH, _SKY[-1]), Random(2)
    _draw_sky(sketch)
    _draw_cliff(sketch, rng)
    _draw_floor(sketch, rng)
    if seats == 2:
        _draw_obelisk(Pen(sketch, (WIDTH / 2, GROUND + 14), 100))
        for x, lean in ((70, 1), (WIDTH - 70, -1)):
            _draw_palm(Pen(sketch, (x, GROUND + 60), 100), lean)
    if seats == 3:
        for left, right in pairwise(tomb_centres(seats)):
            _draw_obelisk(Pen(sketch, ((left + right) / 2, GROUND + 14), 70))
    return sketch.sprite()


def _draw_sky(sketch: Sketch) -> None:
    for band, colour in enumerate(_SKY):
        sketch.rectangle(Box(0, band * 52, WIDTH, band * 52 + 53), colour)
    sketch.circle((560, 104), 78, "#fde3a4")
    sketch.circle((560, 104), 58, "#fff6d6")
    for x, top in ((610, 130), (500, 160), (700, 186)):
        half = (290 - top) * 1.05
        sketch.polygon([(x, top), (x + half, 290), (x - half, 290)], "#e9a85f")
        sketch.polygon([(x, top), (x + half, 290), (x + half * 0.3, 290)], "#cd8647")
    for x, y in ((432, 78), (486, 46), (640, 44)):
        sketch.line(
            [(x - 13, y - 5), (x - 5, y - 6), (x, y), (x + 5, y - 6), (x + 13, y - 5)], NIGHT
        )


def _draw_cliff(sketch: Sketch, rng: Random) -> None:
    for layer, colour in enumerate(_STRATA):
        top = 250 + layer * 62
        ledge = [(x, top + rng.uniform(-14, 14)) for x in range(-40, WIDTH + 80, 70)]
        sketch.polygon([*ledge, (WIDTH, GROUND + 30), (0, GROUND + 30)], colour)
        sketch.line(ledge, palette.lighter(colour, 0.16), 4)
        for x, y in rng.sample(ledge, 7):
            crack: list[Point] = [(x, y + 4), (x + rng.uniform(-9, 9), y + 22), (x + 3, y + 42)]
            sketch.line(crack, palette.darker(colour, 0.2), 3)


def _draw_floor(sketch: Sketch, rng: Random) -> None:
    for top, colour in ((GROUND - 8, "#e3b25e"), (GROUND + 50, SAND), (GROUND + 140, "#f2cf85")):
        dune = [(x, top + rng.uniform(-16, 16)) for x in range(-150, WIDTH + 300, 150)]
        sketch.polygon([*smooth(dune, closed=False), (WIDTH, WIDTH), (0, WIDTH)], colour)
    for _ in range(70):
        x, y = rng.uniform(0, WIDTH), rng.uniform(GROUND + 24, 860)
        ripple = [(x, y), (x + 14, y - 6), (x + 30, y + 3), (x + 44, y - 2)]
        sketch.line(smooth(ripple, closed=False), "#dca955", 2)


def _draw_obelisk(pen: Pen) -> None:
    pen.shape(symmetric([(0, -3.1), (0.2, -2.8), (0.3, -0.2)]), STONE, JOINT)
    pen.shape(symmetric([(0, -3.1), (0.2, -2.8)]), GOLD, JOINT)
    pen.block(Box(-0.42, -0.2, 0.42, 0), DARK_STONE, JOINT)
    for row in range(7):
        draw_glyph(pen, (0, -2.55 + row * 0.34), row, 0.1)


def _draw_palm(pen: Pen, lean: int) -> None:
    crown = (lean * 0.12, -2.5)
    pen.curve([(0, 0), (-lean * 0.25, -1.3), crown], "#6b4524", 0.17)
    frond = smooth([(0, 0), (0.2, -0.45), (0, -0.9), (0, -0.9), (-0.14, -0.45)])
    for index, angle in enumerate((-140, 140, -100, 100, -58, 58, -18, 20)):
        pen.shape(turned(frond, angle, to=crown), "#2f7d45" if index // 2 % 2 else "#3f9a52", NIGHT)
