"""Clowns, the Joker, the cards and the car."""

from render.kit import (
    Box,
    Colour,
    Pen,
    Point,
    Sketch,
    Sprite,
    cached,
    card,
    card_back,
    palette,
    shadowed,
    star,
    turned,
)
from render.kit.palette import GOLD, INK, PAPER, RED, WHITE
from rules.ballo.components import JOKER, Rank
from rules.engine import Seat

PLUM = "#6a2c7a"
_WIGS = ("#f0702a", "#2f9fd8", "#48a84f", "#e4508f", "#8a55cc")
_CARD_SHAPE = 1.4
_ORIGIN = (0, 0)


def _face_pen(sketch: Sketch, centre: Point, radius: float) -> Pen:
    """Draws in units of a head's radius, around the middle of the face."""
    return Pen(sketch, centre, radius, INK, max(1.5, radius / 18))


def _draw_clown(pen: Pen, wig: Colour, costume: Colour, *, sad: bool = False) -> None:
    for x in (-0.9, 0.9, -0.46, 0.46, 0):
        pen.disc((x, 1.2 - abs(x) * 0.26), 0.34, costume)
    for side in (-1, 1):
        for x, y in ((0.72, -0.72), (1.02, 0.1), (1.08, -0.38)):
            pen.disc((side * x, y), 0.4, wig)
    pen.disc(_ORIGIN, 1, WHITE)
    pen.shape([(-0.5, -0.82), (0.08, -1.62), (0.54, -0.8), (0, -0.74)], costume)
    pen.disc((0.08, -1.62), 0.17, GOLD)
    for x in (-0.4, 0.4):
        pen.shape([(x, -0.66), (x + 0.2, -0.28), (x, 0.1), (x - 0.2, -0.28)], "#8fd0f0", None)
        pen.disc((x, -0.28), 0.11, INK)
    corners, middle = (0.68, 0.3) if sad else (0.34, 0.86)
    mouth = [(-0.54, corners), (0, middle), (0.54, corners)]
    pen.curve(mouth, RED, 0.3)
    pen.curve(mouth, WHITE, 0.07)
    pen.disc((0, 0.08), 0.24, RED)


@cached
def clown(seat: Seat, size: int, *, sad: bool) -> Sprite:
    """A seat's clown, in its colour. `size` is the height."""
    sketch = Sketch(size, size)
    pen = _face_pen(sketch, (size / 2, size * 0.535), size / 3.45)
    _draw_clown(pen, _WIGS[(seat - 1) % len(_WIGS)], palette.SEATS[seat], sad=sad)
    return shadowed(sketch.sprite(), 2)


@cached
def joker(size: int, *, sad: bool) -> Sprite:
    sketch = Sketch(size, size)
    pen = _face_pen(sketch, (size / 2, size * 0.56), size / 4.7)
    colours = palette.SEATS[JOKER], PLUM
    for point, angle in enumerate((-58, 58, -29, 29, 0)):
        pen.shape(turned([(-0.5, 0.7), (0, 1.8), (0.5, 0.7)], angle), colours[point // 2 % 2])
        pen.disc(turned([(0, 1.8)], angle)[0], 0.15, GOLD)
    pen.blob([(-0.6, -0.6), (-0.4, -1.7), (0, -2.4), (0, -2.4), (0.6, -1.2)], RED)
    pen.disc((0, -2.36), 0.2, GOLD)
    for side, colour in zip((-1, 1), colours, strict=True):
        horn = [(0, -0.5), (0.2, -1.6), (1.5, -2), (2.1, -0.8), (2.1, -0.8), (1.3, -1.3), (1, -0.4)]
        pen.blob([(side * x, y) for x, y in horn], colour)
        pen.disc((side * 2.08, -0.72), 0.2, GOLD)
    pen.blob([(-1, -1), (1, -1), (1.05, 0.4), (0, 1.4), (-1.05, 0.4)], WHITE)
    pen.curve([(-0.94, -0.56), (0, -1.02), (0.94, -0.56)], GOLD, 0.28)
    for side in (-1, 1):
        x = side * 0.4
        pen.shape([(x - 0.13, -0.08), (x, 0.36), (x + 0.13, -0.08)], PLUM, None)
        pen.disc((x, -0.14), 0.11, INK)
        pen.curve([(side * 0.16, -0.26), (side * 0.68, -0.48)], INK, 0.1)
    if sad:
        pen.curve([(-0.4, 0.76), (0, 0.4), (0.4, 0.76)], RED, 0.13)
    else:
        grin = [(-0.62, 0.34), (0, 0.62), (0.62, 0.3), (0.62, 0.3), (0, 1.08), (-0.62, 0.34)]
        pen.blob(grin, RED)
    return shadowed(sketch.sprite(), 2)


@cached
def face_up(rank: Rank, width: int) -> Sprite:
    height = round(width * _CARD_SHAPE)
    wig = _WIGS[rank % len(_WIGS)]
    sketch = card(width, height, palette.lighter(wig, 0.84))
    sketch.text((width / 2, height * 0.235), rank.index, round(width * 0.56))
    pen = _face_pen(sketch, (width / 2, height * 0.715), width * 0.195)
    _draw_clown(pen, wig, _WIGS[(rank + 2) % len(_WIGS)])
    return shadowed(sketch.sprite())


@cached
def face_down(width: int) -> Sprite:
    back = card_back(width, round(width * _CARD_SHAPE), PLUM)
    sketch = Sketch(*back.size)
    sketch.place(back, sketch.box.centre)
    sketch.polygon(star(sketch.box.centre, width * 0.26, waist=0.45), GOLD)
    return sketch.sprite()


@cached
def clown_car() -> Sprite:
    sketch = Sketch(400, 250)
    for puff, radius in (((26, 190), 9), ((15, 166), 13), ((17, 130), 17)):
        sketch.circle(puff, radius, PAPER)
    sketch.rectangle(Box(84, 14, 296, 170), GOLD, INK, 4, radius=70)
    for left, wig, costume in ((102, _WIGS[0], _WIGS[1]), (194, _WIGS[2], _WIGS[3])):
        window = Box(left, 34, left + 84, 124)
        sketch.rectangle(window, palette.SKY, INK, radius=30)
        _draw_clown(_face_pen(sketch, (window.centre[0], 88), 27), wig, costume)
    sketch.rectangle(Box(36, 116, 380, 212), GOLD, INK, 4, radius=44)
    for spot, wig in zip(((66, 150), (100, 136), (306, 136), (338, 152)), _WIGS, strict=False):
        sketch.circle(spot, 11, wig)
    sketch.circle((378, 148), 16, WHITE, INK)
    for x in (92, 322):
        sketch.circle((x, 208), 40, INK)
        sketch.circle((x, 208), 26, WHITE)
        sketch.polygon(star((x, 208), 23, waist=0.45), RED)
    return shadowed(sketch.sprite())
