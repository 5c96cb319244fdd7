"""A tomb, with its student and the sand that drifts over it."""

from render.kit import (
    WIDTH,
    Box,
    Pen,
    Point,
    Sketch,
    Sprite,
    cached,
    palette,
    shadowed,
    smooth,
    spread,
    symmetric,
    turned,
)
from render.kit.palette import GOLD, INK, WHITE
from render.valley.pieces import DARK_SAND, NIGHT, PALE_SAND, SAND, TURQUOISE
from rules.engine import Seat
from rules.valley.components import SAND_THAT_BURIES

TOMB_HEIGHT = 332
STONE, DARK_STONE, JOINT = "#e9cf9f", "#cfae78", "#7d5a30"
_TORCHLIGHT, _WOOD = "#54341c", "#8a5a30"
_SKIN = ("#f3c9a0", "#b97c50", "#fbd9bb", "#d39a6a", "#a86c44")


def tomb_centres(seats: int) -> list[float]:
    return spread(seats, WIDTH / 2, min(460, (WIDTH - 10) / seats))


def tomb_width(seats: int) -> int:
    return min(300, (WIDTH - 60) // seats)


@cached
def tomb(seat: Seat, width: int, sand: int) -> Sprite:
    """A gateway with a student in it, behind a drift that grows with the sand."""
    sketch = Sketch(width * 1.16, TOMB_HEIGHT)
    pen = Pen(sketch, (sketch.box.centre[0], TOMB_HEIGHT - 18), 100)
    half, paint = width / 200, palette.SEATS[seat]
    door = min(half * 0.46, 0.6)
    pen.shape(symmetric([(half * 0.84, -2.5), (half, 0)]), STONE, JOINT)
    pen.shape(symmetric([(half * 0.96, -2.98), (half * 0.84, -2.5)]), paint, NIGHT)
    for x in spread(width // 22, 0, 0.18):
        pen.line([(x * 1.08, -2.92), (x, -2.56)], palette.lighter(paint, 0.4), 0.04)
    pen.block(Box(-half * 0.98, -3.1, half * 0.98, -2.96), DARK_STONE, JOINT)
    pen.block(Box(-door - 0.1, -1.98, door + 0.1, 0), DARK_STONE, JOINT)
    pen.block(Box(-door, -1.86, door, 0), NIGHT)
    for side in (-1, 1):
        for feather, colour in enumerate((TURQUOISE, GOLD, palette.RED)):
            y, reach = -2.34 + feather * 0.1, half * (0.74 - feather * 0.14)
            pen.line([(0, y), (side * reach, y)], colour, 0.085)
        for row in range(5):
            x = side * (door + 0.1 + half * (0.88 + row * 0.02)) / 2
            draw_glyph(pen, (x, -1.74 + row * 0.36), row + seat + side, half * 0.09)
    pen.disc((0, -2.25), 0.17, palette.RED, NIGHT)
    pen.block(Box(-half, -0.02, half, 0.12), DARK_STONE, JOINT)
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
    pen.blob(symmetric([(0.24, -1.04), (0.26, -0.8), (0.22, -0.46), (0.1, -0.46)]), shirt)
    pen.line([(0.34, -1), (0.35, -1.26)], _WOOD, 0.06)
    pen.blob([(0.35, -1.2), (0.48, -1.34), (0.36, -1.66), (0.25, -1.36)], GOLD)
    pen.dot((0, -1.2), 0.2, skin)
    for side in (-1, 1):
        pen.dot((side * 0.075, -1.2), 0.028, INK)
    pen.blob(symmetric([(0.16, -1.56), (0.22, -1.34), (0.36, -1.26), (0.1, -1.28)]), WHITE)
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
    pen.shape(leaning(symmetric([(0.18, -0.28), (0.18, 0), (0, 0.16)])), "#8d99a3", NIGHT)


def draw_glyph(pen: Pen, centre: Point, kind: int, size: float) -> None:
    strokes: tuple[list[Point], ...] = (
        [(-1, 0.3), (-0.5, -0.3), (0, 0.3), (0.5, -0.3), (1, 0.3)],
        [(0, -0.9), (0.9, 0.7), (-0.9, 0.7), (0, -0.9)],
        [(-0.5, 1), (-0.5, -1), (0.7, -0.6), (-0.5, -0.1)],
        [(-1, 0), (0, -0.6), (1, 0), (0, 0.6), (-1, 0)],
    )
    pen.line(turned(strokes[kind % len(strokes)], scale=size, to=centre), JOINT, size / 4)
