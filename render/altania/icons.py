"""Small symbols that carry a number or a word, in type that reads on a phone."""

from collections.abc import Sequence

from render.altania.layout import DAMAGE, KRATOSIUM, MIST, NIGHT, WEAPON_COLOURS, square_pen
from render.kit import (
    BODY,
    Box,
    Canvas,
    Colour,
    Point,
    Sketch,
    Sprite,
    cached,
    regular_polygon,
    smooth,
    symmetric,
    text_width,
)
from render.kit.palette import WHITE, darker, ink_on
from rules.altania.components import WEAPONS, Dice

_DIE_SHAPES: tuple[Sequence[Point], ...] = (
    Box(-43, -43, 43, 43).corners,
    regular_polygon((0, 0), 49, 8, 22.5),
    symmetric([(0, -49), (48, -22), (48, 30), (0, 49)]),
)
_SHIELD = symmetric([(46, -46), (46, 18), (26, 38), (0, 49)])
_HEART = smooth(symmetric([(0, -28), (0, -28), (18, -52), (52, -38), (48, 14), (0, 50), (0, 50)]))
_TOWER = symmetric([(11, -48), (11, -34), (26, -34), (26, -48), (47, -48), (47, 48)])
_CHEVRON: Sequence[Point] = [(-44, -36), (20, -36), (48, 0), (20, 36), (-44, 36)]


def _marked(outline: Sequence[Point], fill: Colour, mark: object, size: int) -> Sprite:
    pen = square_pen(size)
    pen.shape(outline, fill)
    pen.sketch.text((size / 2, size / 2 - 1), str(mark), max(BODY, size * 9 // 16), ink_on(fill))
    return pen.sketch.sprite()


@cached
def kr(amount: int, size: int = 52) -> Sprite:
    """A crystal, which grows wider for a second digit."""
    half = 48 if amount < 10 else 60
    sketch = Sketch(size * (half + 2) / 50, size)
    pen = square_pen(size)._replace(sketch=sketch, origin=sketch.box.centre)
    pen.shape(symmetric([(half - 20, -40), (half, 0), (half - 20, 40)]), KRATOSIUM)
    sketch.text(sketch.box.centre, str(amount), max(BODY, size // 2))
    return sketch.sprite()


@cached
def health(amount: int, size: int = 52) -> Sprite:
    return _marked(_HEART, "#1f8f5f", amount, size)


@cached
def move(squares: int, size: int = 48) -> Sprite:
    return _marked(_CHEVRON, MIST, squares, size)


@cached
def label(text: str, colour: Colour, type_size: int = BODY) -> Sprite:
    sketch = Sketch(text_width(text, type_size) + type_size * 0.4, type_size * 1.14)
    sketch.rectangle(sketch.box, colour, NIGHT, 2, radius=type_size / 4)
    sketch.text(sketch.box.centre, text, type_size, ink_on(colour))
    return sketch.sprite()


def chip(mechas: int, type_size: int = BODY) -> Sprite:
    """Stands for one unit."""
    return _counter(mechas, WHITE, type_size)


def damage(amount: int, type_size: int = BODY) -> Sprite:
    return _counter(amount, DAMAGE, type_size)


@cached
def _counter(number: int, colour: Colour, type_size: int) -> Sprite:
    sketch = Sketch(type_size * 1.2, type_size * 1.2)
    sketch.circle(sketch.box.centre, type_size * 0.6, colour, NIGHT, 3)
    sketch.text(sketch.box.centre, str(number), type_size, ink_on(colour))
    return sketch.sprite()


@cached
def base_damage(amount: int, type_size: int = BODY) -> Sprite:
    pen = square_pen(round(type_size * 1.25))
    x, y = pen.sketch.box.centre
    pen.shape(_TOWER, DAMAGE)
    pen.sketch.text((x, y + type_size * 0.1), str(amount), type_size, WHITE)
    return pen.sketch.sprite()


@cached
def weapon(kind: int, size: int = 42) -> Sprite:
    return _marked(_DIE_SHAPES[kind], WEAPON_COLOURS[kind], WEAPONS[kind].letter, size)


@cached
def defence(kind: int, size: int = 42) -> Sprite:
    """A dark shield with the letter of the weapon that it stops."""
    return _marked(_SHIELD, darker(WEAPON_COLOURS[kind], 0.55), WEAPONS[kind].letter, size)


def draw_totals(canvas: Canvas, at: Point, numbers: Dice, *, defending: bool = False) -> float:
    """Each kind of die with how many there are, from `at` rightward. Returns where it ends."""
    x, y = at
    icon, symbol = (defence, "defence") if defending else (weapon, "weapon")
    for kind, number in enumerate(numbers):
        if number:
            canvas.place(icon(kind), (x + 21, y), symbol)
            canvas.text((x + 45, y), str(number), BODY, WHITE, align="left", halo=NIGHT)
            x += 56 + 24 * len(str(number))
    return x
