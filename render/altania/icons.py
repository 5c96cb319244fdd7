"""Small symbols that carry a number or a letter: Kr, health, move and dice."""

from collections.abc import Sequence

from render.altania.layout import DAMAGE, KRATOSIUM, MIST, NIGHT, WEAPON_COLOURS, square_pen
from render.kit import (
    SMALL,
    Box,
    Canvas,
    Point,
    Sketch,
    Sprite,
    cached,
    regular_polygon,
    smooth,
    symmetric,
    token,
    turned,
)
from render.kit.palette import PAPER, WHITE, Colour, darker, ink_on
from rules.altania.components import WEAPONS, Dice

_DIE_SHAPES: tuple[Sequence[Point], ...] = (
    Box(-43, -43, 43, 43).corners,
    regular_polygon((0, 0), 49, 8, 22.5),
    symmetric([(0, -49), (48, -22), (48, 30), (0, 49)]),
)
_SHIELD = symmetric([(46, -46), (46, 18), (26, 38), (0, 49)])
_HEART = smooth(symmetric([(0, -28), (0, -28), (18, -52), (52, -38), (48, 14), (0, 50), (0, 50)]))
_CHEVRON: Sequence[Point] = [(-44, -36), (20, -36), (48, 0), (20, 36), (-44, 36)]


def _marked(outline: Sequence[Point], fill: Colour, mark: object, size: int) -> Sprite:
    pen = square_pen(size)
    pen.shape(outline, fill)
    pen.sketch.text((size / 2, size / 2 - 1), str(mark), max(SMALL, size // 2), ink_on(fill))
    return pen.sketch.sprite()


@cached
def kr(amount: int, size: int = 48) -> Sprite:
    """A crystal, which grows wider for a second digit."""
    half = 48 if amount < 10 else 60
    sketch = Sketch(size * (half + 2) / 50, size)
    pen = square_pen(size)._replace(sketch=sketch, origin=sketch.box.centre)
    pen.shape(symmetric([(half - 20, -40), (half, 0), (half - 20, 40)]), KRATOSIUM)
    sketch.text(sketch.box.centre, str(amount), max(SMALL, size // 2))
    return sketch.sprite()


@cached
def health(amount: int, size: int = 48) -> Sprite:
    return _marked(_HEART, "#1f8f5f", amount, size)


@cached
def move(squares: int, size: int = 44) -> Sprite:
    return _marked(_CHEVRON, MIST, squares, size)


@cached
def cards(number: int) -> Sprite:
    pen, outline = square_pen(52), Box(-32, -41, 32, 41).corners
    pen.shape(turned(outline, -14, to=(-6, 0)), MIST)
    pen.shape(turned(outline, to=(6, 0)), PAPER)
    pen.sketch.text((29, 26), str(number), SMALL)
    return pen.sketch.sprite()


def damage(amount: int) -> Sprite:
    return token(str(amount), 50, DAMAGE)


@cached
def weapon(kind: int, size: int = 36) -> Sprite:
    return _marked(_DIE_SHAPES[kind], WEAPON_COLOURS[kind], WEAPONS[kind].letter, size)


@cached
def defence(kind: int, size: int = 36) -> Sprite:
    """A dark shield with the letter of the weapon that it stops."""
    return _marked(_SHIELD, darker(WEAPON_COLOURS[kind], 0.55), WEAPONS[kind].letter, size)


def draw_totals(canvas: Canvas, at: Point, numbers: Dice, *, defending: bool = False) -> float:
    """Each kind of die with how many there are, from `at` rightward. Returns where it ends."""
    x, y = at
    for kind, number in enumerate(numbers):
        if number:
            canvas.place(defence(kind) if defending else weapon(kind), (x + 18, y))
            canvas.text((x + 39, y), str(number), SMALL, WHITE, align="left", halo=NIGHT)
            x += 48 + 19 * len(str(number))
    return x
