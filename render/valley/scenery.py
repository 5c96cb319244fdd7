"""The desert, the cliff and the tombs cut into it."""

from functools import cache
from itertools import pairwise
from random import Random

from render.kit import WIDTH, Box, Point, Sketch, Sprite, palette, shadowed, smooth, spread, turned
from render.kit.palette import GOLD, INK, WHITE
from render.valley.pieces import DARK_SAND, PALE_SAND, SAND, TURQUOISE, Pen, mirrored
from rules.engine import Seat
from rules.valley.components import SAND_THAT_BURIES

GROUND = 612
"""Where the cliff meets the valley floor."""
TOMB_HEIGHT = 332
NIGHT = "#3a2418"
_SKY = ("#f29a5c", "#f5ab66", "#f8bc74", "#facd87", "#fcdc9d")
_STRATA = ("#b5623a", "#a85733", "#bb6c41", "#9f4f2f", "#b05f38", "#96492c")
_STONE, _DARK_STONE, _JOINT = "#e9cf9f", "#cfae78", "#7d5a30"
_TORCHLIGHT, _WOOD = "#54341c", "#8a5a30"
_SKIN = ("#f3c9a0", "#b97c50", "#fbd9bb", "#d39a6a", "#a86c44")


def tomb_centres(seats: int) -> list[float]:
    return spread(seats, WIDTH / 2, min(460, (WIDTH - 10) / seats))


def tomb_width(seats: int) -> int:
    return min(300, (WIDTH - 60) // seats)


@cache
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
    pen.shape(mirrored([(0, -3.1), (0.2, -2.8), (0.3, -0.2)]), _STONE, _JOINT)
    pen.shape(mirrored([(0, -3.1), (0.2, -2.8)]), GOLD, _JOINT)
    pen.block(Box(-0.42, -0.2, 0.42, 0), _DARK_STONE, _JOINT)
    for row in range(7):
        _draw_glyph(pen, (0, -2.55 + row * 0.34), row, 0.1)


def _draw_palm(pen: Pen, lean: int) -> None:
    crown = (lean * 0.12, -2.5)
    pen.curve([(0, 0), (-lean * 0.25, -1.3), crown], "#6b4524", 0.17)
    frond = smooth([(0, 0), (0.2, -0.45), (0, -0.9), (0, -0.9), (-0.14, -0.45)])
    for index, angle in enumerate((-140, 140, -100, 100, -58, 58, -18, 20)):
        pen.shape(turned(frond, angle, to=crown), "#2f7d45" if index // 2 % 2 else "#3f9a52", NIGHT)


def _draw_glyph(pen: Pen, centre: Point, kind: int, size: float) -> None:
    strokes: tuple[list[Point], ...] = (
        [(-1, 0.3), (-0.5, -0.3), (0, 0.3), (0.5, -0.3), (1, 0.3)],
        [(0, -0.9), (0.9, 0.7), (-0.9, 0.7), (0, -0.9)],
        [(-0.5, 1), (-0.5, -1), (0.7, -0.6), (-0.5, -0.1)],
        [(-1, 0), (0, -0.6), (1, 0), (0, 0.6), (-1, 0)],
    )
    pen.line(turned(strokes[kind % len(strokes)], scale=size, to=centre), _JOINT, size / 4)


@cache
def tomb(seat: Seat, width: int, sand: int) -> Sprite:
    """A gateway with a student in it, behind a drift that grows with the sand."""
    sketch = Sketch(width * 1.16, TOMB_HEIGHT)
    pen = Pen(sketch, (sketch.box.centre[0], TOMB_HEIGHT - 18), 100)
    half, paint = width / 200, palette.SEATS[seat]
    door = min(half * 0.46, 0.6)
    pen.shape(mirrored([(half * 0.84, -2.5), (half, 0)]), _STONE, _JOINT)
    pen.shape(mirrored([(half * 0.96, -2.98), (half * 0.84, -2.5)]), paint, NIGHT)
    for x in spread(width // 22, 0, 0.18):
        pen.line([(x * 1.08, -2.92), (x, -2.56)], palette.lighter(paint, 0.4), 0.04)
    pen.block(Box(-half * 0.98, -3.1, half * 0.98, -2.96), _DARK_STONE, _JOINT)
    pen.block(Box(-door - 0.1, -1.98, door + 0.1, 0), _DARK_STONE, _JOINT)
    pen.block(Box(-door, -1.86, door, 0), NIGHT)
    for side in (-1, 1):
        for feather, colour in enumerate((TURQUOISE, GOLD, palette.RED)):
            y, reach = -2.34 + feather * 0.1, half * (0.74 - feather * 0.14)
            pen.line([(0, y), (side * reach, y)], colour, 0.085)
        for row in range(5):
            x = side * (door + 0.1 + half * (0.88 + row * 0.02)) / 2
            _draw_glyph(pen, (x, -1.74 + row * 0.36), row + seat + side, half * 0.09)
    pen.dot((0, -2.25), 0.17, palette.RED, NIGHT)
    pen.block(Box(-half, -0.02, half, 0.12), _DARK_STONE, _JOINT)
    _draw_student(pen, seat)
    if sand:
        _draw_drift(pen, half, (0.55, 1.08, 2.6)[sand - 1])
    if sand == SAND_THAT_BURIES:
        _draw_shovel(pen)
    return shadowed(sketch.sprite())


def _draw_student(pen: Pen, seat: Seat) -> None:
    shirt, skin = palette.SEATS[seat], _SKIN[seat]
    pen.dot((0, -1.16), 0.44, _TORCHLIGHT)
    for side in (-1, 1):
        pen.line([(side * 0.1, -0.5), (side * 0.12, -0.08)], "#c9b27c", 0.16)
        pen.line([(side * 0.1, -0.05), (side * 0.2, -0.05)], _WOOD, 0.1)
    pen.line([(-0.18, -0.92), (-0.31, -0.58)], skin, 0.11)
    pen.line([(0.18, -0.9), (0.33, -0.86), (0.34, -1.06)], skin, 0.11)
    pen.shape(smooth(mirrored([(0.24, -1.04), (0.26, -0.8), (0.22, -0.46), (0.1, -0.46)])), shirt)
    pen.line([(0.34, -1), (0.35, -1.26)], _WOOD, 0.06)
    pen.shape(smooth([(0.35, -1.2), (0.48, -1.34), (0.36, -1.66), (0.25, -1.36)]), GOLD)
    pen.dot((0, -1.2), 0.2, skin)
    for side in (-1, 1):
        pen.dot((side * 0.075, -1.2), 0.028, INK)
    pen.shape(smooth(mirrored([(0.16, -1.56), (0.22, -1.34), (0.36, -1.26), (0.1, -1.28)])), WHITE)
    pen.line([(-0.18, -1.36), (0.18, -1.36)], _WOOD, 0.04)


def _draw_drift(pen: Pen, half: float, height: float) -> None:
    left, right = (-half * 1.12, 0.14), (half * 1.12, 0.14)
    peak = (-half * 0.1, -height * 1.1)
    slope = [(-half * 0.7, -height * 0.72), peak, (half * 0.66, -height * 0.76)]
    outline = smooth([left, *slope, right], closed=False)
    pen.shape(outline, PALE_SAND, DARK_SAND)
    crest = min(range(len(outline)), key=lambda index: outline[index][1])
    ridge = [(half * 0.1, 0.14), (half * 0.5, -height * 0.3), (0, -height * 0.6), outline[crest]]
    pen.shape([*outline[crest:], *smooth(ridge, closed=False)], SAND)
    pen.shape(outline, None, DARK_SAND)


def _draw_shovel(pen: Pen) -> None:
    def leaning(points: list[Point]) -> list[Point]:
        return turned(points, 20, to=(0.05, -1.05))

    pen.line(leaning([(0, -0.2), (0, -0.95)]), "#6b4524", 0.08)
    pen.line(leaning([(-0.13, -0.95), (0.13, -0.95)]), "#6b4524", 0.09)
    pen.shape(leaning(mirrored([(0.18, -0.28), (0.18, 0), (0, 0.16)])), "#8d99a3", NIGHT)
