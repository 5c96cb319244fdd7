"""Flowers, decoys, the hat, and the marks that a move leaves."""

from render.kit import (
    Box,
    Colour,
    Point,
    Sketch,
    Sprite,
    cached,
    palette,
    shadowed,
    smooth,
    star,
    turned,
)
from render.kit.palette import HIGHLIGHT, INK, WHITE

_PETAL, _LEAF, _PEBBLE, _FELT = "#ff6a2b", "#3da84e", "#cfcad6", "#3a3050"

_PETAL_SHAPE = smooth([(0, 0), (-0.38, -0.58), (-0.22, -1.02), (0.22, -1.02), (0.38, -0.58)])
_LEAF_SHAPE = smooth([(0, 0), (-0.36, -0.86), (0, -1.3), (0, -1.3), (0.36, -0.86)])
_PEBBLE_SHAPE = smooth([(-0.95, 0.3), (-0.6, -0.6), (0.3, -0.8), (1, 0), (0.7, 0.7), (-0.5, 0.75)])


@cached
def flower(size: int) -> Sprite:
    """At the size of a square, its petals and leaves show all round a blob that sits on it."""
    sketch = Sketch(size, size)
    centre, unit, edge = sketch.box.centre, size * 0.46, max(1.2, size / 48)
    for angle in range(45, 360, 90):
        leaf = turned(_LEAF_SHAPE, angle, scale=unit, to=centre)
        sketch.polygon(leaf, _LEAF, palette.darker(_LEAF, 0.5), edge)
    for angle in range(0, 360, 60):
        petal = turned(_PETAL_SHAPE, angle, scale=unit, to=centre)
        sketch.polygon(petal, _PETAL, palette.darker(_PETAL, 0.5), edge)
        blush = turned(_PETAL_SHAPE, angle, scale=unit * 0.66, to=centre)
        sketch.polygon(blush, palette.lighter(_PETAL, 0.5))
    sketch.circle(centre, unit * 0.32, HIGHLIGHT, palette.darker(_PETAL, 0.5), edge)
    for angle in range(0, 360, 72):
        sketch.circle(turned([(0, 0.15)], angle, scale=unit, to=centre)[0], unit / 24, _PETAL)
    return sketch.sprite()


@cached
def flower_bed(size: int) -> Sprite:
    """The place for a flower that is still to be eaten."""
    sketch = Sketch(size, size)
    for angle in range(0, 360, 60):
        petal = turned(_PETAL_SHAPE, angle, scale=size * 0.42, to=sketch.box.centre)
        sketch.polygon(petal, "#d8c9ac")
    return sketch.sprite()


@cached
def crumbs(size: int) -> Sprite:
    """Petals flying from a meal."""
    sketch = Sketch(size * 1.3, size * 1.3)
    centre = sketch.box.centre
    sketch.polygon(star(centre, size * 0.62, 12, 0.72), WHITE)
    for angle in (-128, -72, -38, 40, 78, 122):
        (root,) = turned([(0, -size * 0.4)], angle, to=centre)
        petal = turned(_PETAL_SHAPE, angle + 20, scale=size * 0.21, to=root)
        sketch.polygon(petal, _PETAL, palette.darker(_PETAL, 0.5), 1.5)
    return sketch.sprite()


@cached
def sparkles(size: int) -> Sprite:
    """Around a flower that has just grown."""
    sketch = Sketch(size * 1.3, size * 1.3)
    spots = turned([(0.44, -0.36), (-0.46, 0.24), (0.4, 0.42)], scale=size, to=sketch.box.centre)
    for spot, radius in zip(spots, (21, 17, 14), strict=True):
        sketch.polygon(star(spot, radius, 4, 0.38), WHITE, INK, 1.6)
    return sketch.sprite()


@cached
def decoy(size: int) -> Sprite:
    sketch = Sketch(size, size)
    centre, unit = sketch.box.centre, size * 0.48
    outline = turned(_PEBBLE_SHAPE, scale=unit, to=centre)
    sketch.polygon(outline, palette.darker(_PEBBLE, 0.18))
    with sketch.clipped(outline) as stone:
        stone.polygon(turned(outline, to=(-unit * 0.14, -unit * 0.2)), _PEBBLE)
    for pit in turned([(-0.35, 0), (0.15, -0.3), (0.2, 0.15)], scale=unit, to=centre):
        sketch.circle(pit, unit / 11, palette.darker(_PEBBLE, 0.3))
    sketch.polygon(outline, None, palette.darker(_PEBBLE, 0.6), 2)
    return sketch.sprite()


@cached
def upturned_hat(size: int) -> Sprite:
    sketch = Sketch(size * 1.2, size)
    (x, y), unit = sketch.box.centre, size / 2
    crown = [(-0.72, -0.6), (0.72, -0.6), (0.6, 0.1), (0.72, 0.8), (0.72, 0.8), (0, 0.98)]
    crown += [(-0.72, 0.8), (-0.72, 0.8), (-0.6, 0.1)]
    outline = turned(smooth(crown), scale=unit, to=(x, y))
    sketch.polygon(outline, _FELT)
    with sketch.clipped(outline) as felt:
        felt.ellipse(Box.around((x, y - unit * 0.3), unit * 2, unit * 0.8), _PETAL)
        shine = turned([(-0.42, 0.24), (-0.46, 0.66)], scale=unit, to=(x, y))
        felt.line(shine, palette.lighter(_FELT, 0.3), unit / 8)
    sketch.polygon(outline, None, INK, 2)
    brim = (x, y - unit * 0.56)
    sketch.ellipse(Box.around(brim, unit * 2.2, unit * 0.72), palette.lighter(_FELT, 0.16), INK, 2)
    sketch.ellipse(Box.around(brim, unit * 1.3, unit * 0.38), palette.darker(_FELT, 0.6))
    return shadowed(sketch.sprite(), 2)


@cached
def slime(across: int, down: int, colour: Colour) -> Sprite:
    """One step of a trail, from the middle of a square to the middle of the next."""
    sketch = Sketch(abs(across) + 40, abs(down) + 40)
    x, y = sketch.box.centre
    ends: list[Point] = [(x - across / 2, y - down / 2), (x + across / 2, y + down / 2)]
    sketch.line(ends, colour, 34)
    return sketch.sprite()


@cached
def puddle(colour: Colour) -> Sprite:
    """Where a blob set out from."""
    sketch = Sketch(88, 88)
    centre = sketch.box.centre
    sketch.polygon(smooth(star(centre, 40, 7, 0.55)), colour)
    for drop in turned([(-33, -27), (36, 22), (-24, 35)], to=centre):
        sketch.circle(drop, 4.5, colour)
    return sketch.sprite()


@cached
def impact() -> Sprite:
    """Where a slug hit a blobite."""
    sketch = Sketch(56, 56)
    sketch.polygon(star(sketch.box.centre, 26, 9, 0.66), WHITE, palette.RED, 2.5)
    return sketch.sprite()
