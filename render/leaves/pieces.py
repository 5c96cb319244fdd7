"""Leaves, children and the bag."""

import math

from PIL import Image

from render.kit import (
    Box,
    Point,
    Sketch,
    Sprite,
    cached,
    palette,
    shadowed,
    smooth,
    symmetric,
    turned,
)
from render.kit.palette import INK, WHITE
from rules.engine import Seat, seat_letter
from rules.leaves.components import Colour, Leaf, Species

PAINT = {
    Colour.RED: "#d42a24",
    Colour.ORANGE: "#f58a1f",
    Colour.YELLOW: "#fadb2e",
    Colour.GREEN: "#2c9039",
    Colour.BROWN: "#80502b",
}


def _toothed(half: list[Point], depth: float) -> list[Point]:
    edge = smooth(half, closed=False, passes=2)
    return [(x + depth if index % 2 and x > 0.1 else x, y) for index, (x, y) in enumerate(edge)]


# fmt: off
_OUTLINES = {
    Species.MAPLE: symmetric([
        (0, -1.05), (.17, -.7), (.36, -.8), (.28, -.27), (.58, -.56), (.64, -.36), (1, -.42),
        (.86, -.06), (1.02, .04), (.5, .46), (.58, .72), (0, .62),
    ]),
    Species.OAK: smooth(symmetric([
        (.16, -1.08), (.3, -.84), (.14, -.56), (.56, -.8), (.7, -.5), (.24, -.2), (.76, -.3),
        (.82, .06), (.26, .22), (.66, .26), (.6, .58), (.14, .62), (.04, .86),
    ])),
    Species.BIRCH: symmetric(_toothed(
        [(0, -1.12), (.1, -.7), (.56, -.26), (.92, .3), (.52, .76), (0, .66)], .09,
    )),
    Species.ELM: symmetric(_toothed(
        [(0, -1.08), (.36, -.7), (.56, -.14), (.52, .4), (.24, .76), (0, .86)], .08,
    )),
    Species.SYCAMORE: smooth(symmetric([
        (0, -1.06), (0, -1.06), (.44, -.7), (.34, -.34), (.34, -.34), (.72, -.58), (1.04, -.46),
        (1.04, -.46), (1, .02), (.68, .2), (.68, .2), (.86, .62), (.86, .62), (.4, .9), (0, .62),
    ])),
}
_VEINS: dict[Species, list[tuple[float, Point]]] = {
    Species.MAPLE: [(.5, (.74, -.26)), (.5, (.42, .5))],
    Species.OAK: [(-.2, (.46, -.56)), (.2, (.58, -.08)), (.52, (.44, .4))],
    Species.BIRCH: [(-.1, (.26, -.36)), (.25, (.54, -.06)), (.56, (.62, .34))],
    Species.ELM: [(-.3, (.24, -.58)), (.05, (.38, -.26)), (.4, (.4, .08)), (.66, (.32, .42))],
    Species.SYCAMORE: [(.5, (.8, -.32)), (.5, (.62, .56))],
}
"""Each vein on the right: where it leaves the midrib, and where it ends."""
_SACK: list[Point] = smooth(symmetric([
    (.1, -.86), (.5, -1.04), (.56, -.88), (.26, -.56), (.26, -.56), (.8, -.16), (1.04, .6),
    (.74, 1), (.2, 1),
]))
_BODY: list[Point] = smooth(symmetric([
    (.2, -.36), (.5, -.4), (.98, -.74), (1.14, -.46), (.66, -.02), (.66, -.02), (.74, .84),
    (.74, .84), (.2, .86),
]), passes=2)
# fmt: on
_HAIR = ("#5a3418", "#e0a62f", "#201a18", "#b5481d", "#3a2a20", "#d9c08a")
_SKIN = ("#f3c9a0", "#fbd9bb", "#9c6440", "#f8d2b4", "#c98d5e", "#f3c9a0")


@cached
def leaf_shape(species: Species, colour: Colour | None, size: int) -> Sprite:
    """With no colour, a pale outline for the key. Every size is shrunk from one drawing."""
    side = round(size * 1.2)
    return shadowed(_large_leaf(species, colour).resize((side, side), Image.Resampling.LANCZOS), 2)


@cached
def _large_leaf(species: Species, colour: Colour | None) -> Sprite:
    size = 92
    sketch = Sketch(size * 1.2, size * 1.2)
    paint = PAINT[colour] if colour else palette.PARCHMENT
    rim, stroke = palette.darker(paint, 0.62), 3

    def placed(points: list[Point]) -> list[Point]:
        return turned(points, -12, scale=size / 2, to=sketch.box.centre)

    outline, stalk = placed(_OUTLINES[species]), placed([(0, 0.5), (0, 0.85), (0.07, 1.04)])
    sketch.polygon(outline, None, WHITE, stroke + 4)
    sketch.line(stalk, WHITE, 8)
    sketch.line(stalk, rim, 4)
    sketch.polygon(outline, palette.lighter(paint, 0.12))
    with sketch.clipped(outline) as blade:
        blade.polygon(placed(Box(0, -1.2, 1.2, 1.2).corners), palette.darker(paint, 0.07))
        if colour:
            _pattern(blade, colour, size / 6)
    vein = palette.darker(paint, 0.5)
    sketch.polygon(placed([(0, -0.86), (0.035, 0.72), (-0.035, 0.72)]), vein)
    for root, (x, y) in _VEINS[species]:
        sketch.line(placed([(-x, y), (0, root), (x, y)]), vein, stroke * 0.7)
    sketch.polygon(outline, None, rim, stroke)
    return sketch.sprite()


@cached
def leaf_token(leaf: Leaf, size: int) -> Sprite:
    """The leaf with its size on it. A bigger leaf is drawn bigger too."""
    token, middle = Image.new("RGBA", (size * 3 // 2,) * 2), size * 3 // 4
    shape = leaf_shape(leaf.species, leaf.colour, round(size * (0.8 + leaf.size * 0.05)))
    for part, across, down in ((shape, -0.04, 0), (_size_badge(leaf.size), 0.3, 0.29)):
        left, top = middle + size * across - part.width / 2, middle + size * down - part.height / 2
        token.alpha_composite(part, (round(left), round(top)))
    return token


@cached
def _size_badge(number: int) -> Sprite:
    sketch = Sketch(36, 36)
    sketch.circle(sketch.box.centre, 17, WHITE, INK, 2)
    sketch.text(sketch.box.centre, str(number), 28)
    return sketch.sprite()


@cached
def swatch(colour: Colour) -> Sprite:
    sketch = Sketch(54, 54)
    tile = sketch.box.inset(5).corners
    sketch.polygon(tile, PAINT[colour])
    with sketch.clipped(tile) as layer:
        _pattern(layer, colour, 13)
    sketch.polygon(tile, None, palette.darker(PAINT[colour], 0.62))
    return sketch.sprite()


def _pattern(layer: Sketch, colour: Colour, step: float) -> None:
    """Red is plain, orange striped, yellow dotted, green crossed and brown waved."""
    paint, span = PAINT[colour], layer.box.width
    lines = [index * step for index in range(-8, 9)]
    for at in lines:
        if colour is Colour.ORANGE:
            layer.line([(at, 0), (at + span, span)], palette.lighter(paint, 0.75), step / 4.5)
        elif colour is Colour.YELLOW and at >= -step:
            for index, y in enumerate(lines):
                layer.circle(
                    (at + index % 2 * step / 2, y), step / 4.4, palette.darker(paint, 0.55)
                )
        elif colour is Colour.GREEN:
            layer.line([(at, 0), (at, span)], palette.lighter(paint, 0.6), step / 7)
            layer.line([(0, at), (span, at)], palette.lighter(paint, 0.6), step / 7)
        elif colour is Colour.BROWN and at >= 0:
            wave = [(x, at + math.sin(x * 5 / step) * step / 6) for x in range(round(span))]
            layer.line(wave, palette.lighter(paint, 0.6), step / 6)


@cached
def child(seat: Seat, size: int) -> Sprite:
    """A child with arms up, in the seat's colour and with its letter on the shirt."""
    sketch = Sketch(size * 1.2, size * 1.2)
    (x, y), unit = sketch.box.centre, size * 0.42
    shirt = palette.SEATS[seat]
    y += unit * 0.16
    for side in (-1, 1):
        shoe = Box.around((x + side * unit * 0.36, y + unit * 0.92), unit * 0.52, unit * 0.3)
        sketch.ellipse(shoe, INK)
        sketch.circle((x + side * unit * 1.04, y - unit * 0.62), unit * 0.2, _SKIN[seat], INK, 2)
    sketch.polygon(turned(_BODY, scale=unit, to=(x, y)), shirt, INK, 2.5)
    head = (x, y - unit * 0.8)
    sketch.circle(head, unit * 0.52, _HAIR[seat], INK, 2)
    sketch.ellipse(Box.around((x, head[1] + unit * 0.12), unit * 0.8, unit * 0.68), _SKIN[seat])
    for side in (-1, 1):
        sketch.circle((x + side * unit * 0.17, head[1] + unit * 0.08), unit * 0.065, INK)
    sketch.arc(Box.around((x, head[1] + unit * 0.18), unit * 0.4, unit * 0.34), 25, 155, INK, 1.5)
    sketch.text((x, y + unit * 0.3), seat_letter(seat), round(unit * 1.04), palette.ink_on(shirt))
    return shadowed(sketch.sprite(), 2)


@cached
def bag(size: int) -> Sprite:
    sketch = Sketch(size * 1.1, size * 1.1)
    (x, y), unit = sketch.box.centre, size / 2
    sketch.polygon(turned(_SACK, scale=unit, to=(x, y)), "#d9b97c", "#6b4a22")
    sketch.line(
        [(x - unit * 0.3, y - unit * 0.55), (x + unit * 0.3, y - unit * 0.55)], "#a8322a", 7
    )
    return shadowed(sketch.sprite())
