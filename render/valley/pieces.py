"""Emblems, tomb cards and the small things that are counted."""

import math

from render.kit import (
    SMALL,
    Box,
    Pen,
    Sketch,
    Sprite,
    cached,
    card,
    palette,
    shadowed,
    symmetric,
    turned,
)
from render.kit.palette import GOLD, INK, NAVY, PAPER, WHITE
from rules.valley.components import Card, Colour

SAND, DARK_SAND, PALE_SAND = "#eec470", "#b9822f", "#f8dfa0"
NIGHT = "#3a2418"
TURQUOISE = "#2aa9a0"
PAINT = {
    Colour.BLUE: "#1f66c1",
    Colour.GREEN: "#2c8a45",
    Colour.PURPLE: "#7a3fb0",
    Colour.RED: "#cc3327",
    Colour.YELLOW: "#f7cb2d",
}


def _scarab(pen: Pen, ink: str, ground: str) -> None:
    for side in (-1, 1):
        pen.line([(side * 0.3, -0.3), (side * 0.72, -0.55), (side * 0.5, -0.95)], ink, 0.14)
        pen.line([(side * 0.4, 0.05), (side * 0.9, 0.15)], ink, 0.14)
        pen.line([(side * 0.4, 0.4), (side * 0.76, 0.6), (side * 0.66, 0.95)], ink, 0.14)
    pen.dot((0, -0.6), 0.25, ink)
    pen.blob(symmetric([(0.46, -0.5), (0.62, 0.3), (0.26, 0.95)]), ink)
    pen.line([(-0.46, -0.08), (0.46, -0.08)], ground, 0.09)
    pen.line([(0, -0.08), (0, 0.9)], ground, 0.09)


def _papyrus(pen: Pen, ink: str, ground: str) -> None:
    fan = [(0.5, -1), (0.98, -0.55), (0.98, -0.55), (0.1, 0), (0.1, 0.95), (0.1, 0.95)]
    pen.blob(symmetric(fan), ink)
    for angle in (-28, 0, 28):
        pen.line(turned([(0, -0.4), (0, -0.98)], angle, to=(0, 0.15)), ground, 0.08)
    pen.line([(-0.6, 0.4), (0, 0.9), (0.6, 0.4)], ink, 0.17)


def _eye(pen: Pen, ink: str, ground: str) -> None:
    pen.blob(symmetric([(0.3, -0.72), (1.05, -0.15), (1.05, -0.15), (0.3, 0.36)]), ink)
    pen.dot((0, -0.18), 0.35, ground)
    pen.dot((0, -0.18), 0.19, ink)
    pen.line([(-0.25, 0.25), (-0.25, 0.8)], ink, 0.17)
    pen.curve([(-0.05, 0.3), (0.4, 0.85), (0.85, 0.75), (0.72, 0.42)], ink, 0.14)


def _ankh(pen: Pen, ink: str, ground: str) -> None:
    pen.blob(symmetric([(0.3, -1.06), (0.56, -0.6), (0.1, 0.1)]), ink)
    pen.blob(symmetric([(0.14, -0.82), (0.26, -0.58), (0.02, -0.18)]), ground)
    pen.shape(symmetric([(0, -0.02), (0.72, -0.1), (0.72, 0.28), (0.12, 0.2), (0.22, 1)]), ink)


def _pyramid(pen: Pen, ink: str, ground: str) -> None:
    pen.shape([(0, -0.85), (1, 0.8), (-1, 0.8)], ink)
    for y in (-0.2, 0.3):
        pen.line([(-0.38 - y * 0.6, y), (0.38 + y * 0.6, y)], ground, 0.09)


_EMBLEMS = {
    Colour.BLUE: _scarab,
    Colour.GREEN: _papyrus,
    Colour.PURPLE: _eye,
    Colour.RED: _ankh,
    Colour.YELLOW: _pyramid,
}


@cached
def tomb_card(face: Card, width: int) -> Sprite:
    """The corner alone tells the card, for when a large hand overlaps."""
    paint = PAINT[face.colour]
    sketch, ink, emblem = (
        card(width, width * 7 // 5, paint),
        palette.ink_on(paint),
        _EMBLEMS[face.colour],
    )
    height = sketch.box.height
    cartouche = Box(width * 0.36, height * 0.11, width * 0.88, height * 0.89)
    sketch.rectangle(cartouche, PAPER, palette.darker(paint), 3, radius=width * 0.24)
    x, deep = cartouche.centre[0], palette.darker(paint, 0.35 if ink == INK else 0.1)
    sketch.text((x, height * 0.35), str(face.number), round(width * 0.44), INK)
    emblem(Pen(sketch, (x, height * 0.67), width * 0.19), deep, PAPER)
    sketch.text((width * 0.2, height * 0.16), str(face.number), max(SMALL, width // 4), ink)
    emblem(Pen(sketch, (width * 0.2, height * 0.35), width * 0.11), ink, paint)
    for step in range(4):
        y = height * (0.54 + step * 0.1)
        zigzag = [(width * (0.11 + i * 0.045), y + i % 2 * height * 0.03) for i in range(5)]
        sketch.line(zigzag, palette.lighter(paint, 0.45), 2)
    return shadowed(sketch.sprite())


@cached
def small_card(face: Card, width: int = 40) -> Sprite:
    paint, height = PAINT[face.colour], width * 1.7
    sketch, ink = Sketch(width, height), palette.ink_on(paint)
    sketch.rectangle(sketch.box, paint, WHITE, 2, radius=7)
    sketch.text((width / 2, height * 0.28), str(face.number), round(width * 0.72), ink)
    _EMBLEMS[face.colour](Pen(sketch, (width / 2, height * 0.72), width * 0.32), ink, paint)
    return shadowed(sketch.sprite(), 1)


@cached
def tomb_card_back(width: int) -> Sprite:
    sketch = Sketch(width, width * 1.4)
    sketch.rectangle(sketch.box, WHITE, INK, 2, radius=width / 9)
    sketch.rectangle(sketch.box.inset(2 + width / 22), NAVY, radius=width / 14)
    if width > 2 * SMALL:
        sketch.rectangle(sketch.box.inset(width / 8), None, GOLD, 2, radius=6)
    _scarab(Pen(sketch, sketch.box.centre, width * 0.3), GOLD, NAVY)
    return shadowed(sketch.sprite(), 2)


@cached
def artifact(size: int) -> Sprite:
    """A golden urn."""
    sketch = Sketch(size, size)
    pen, rim = Pen(sketch, sketch.box.centre, size * 0.47), palette.darker(GOLD, 0.55)
    for side in (-1, 1):
        pen.curve([(side * 0.3, -0.65), (side * 0.95, -0.8), (side * 0.6, 0)], rim, 0.13)
    side_view = [(0.5, -1), (0.5, -1), (0.14, -0.6), (0.85, -0.2), (0.6, 0.45), (0.1, 0.75)]
    pen.blob(symmetric([*side_view, (0.5, 1), (0.5, 1)]), GOLD, rim)
    pen.line([(-0.56, -0.05), (0.56, -0.05)], TURQUOISE, 0.22)
    return sketch.sprite()


@cached
def sand_counter(size: int, *, present: bool = True) -> Sprite:
    """A heap of sand, or the empty place for one."""
    sketch = Sketch(size, size)
    pen = Pen(sketch, sketch.box.centre, size / 2)
    if not present:
        pen.disc((0, 0), 0.8, palette.PARCHMENT, palette.darker(palette.PARCHMENT, 0.2))
        return sketch.sprite()
    pen.disc((0, 0), 1, "#a8501f", INK)
    pen.blob(symmetric([(0.1, -0.75), (0.45, 0), (0.9, 0.5), (0.4, 0.55)]), PALE_SAND)
    return sketch.sprite()


@cached
def whirl(size: int, colour: str) -> Sprite:
    """The sandstorm icon."""
    sketch = Sketch(size, size)
    pen = Pen(sketch, sketch.box.centre, size / 2)
    for row in range(5):
        x, y, reach = math.sin(row * 1.1) * 0.16, row * 0.39 - 0.8, 0.84 - row * 0.18
        pen.curve([(x - reach, y), (x, y + 0.16 * reach), (x + reach, y)], colour, 0.22)
    return sketch.sprite()


@cached
def tile(mark: str, colour: str) -> Sprite:
    """One card of a pattern, in the key."""
    sketch = Sketch(28, 44)
    sketch.rectangle(sketch.box, colour, INK, 1.5, radius=5)
    sketch.text(sketch.box.centre, mark, SMALL, palette.ink_on(colour))
    return sketch.sprite()
