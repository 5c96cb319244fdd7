"""The four fruits, and the cards that they grow on."""

from render.kit import (
    BODY,
    HEADING,
    Point,
    Sketch,
    Sprite,
    cached,
    card,
    palette,
    regular_polygon,
    seat_marker,
    shadowed,
    smooth,
    symmetric,
    turned,
)
from render.kit.palette import NAVY, PAPER, WHITE
from rules.engine import Seat
from rules.fruitflies.components import Card, Fruit

CARD = 172
PAINT = {
    Fruit.APPLE: "#d8322b",
    Fruit.ORANGE: "#f68b1f",
    Fruit.PEAR: "#a5c63b",
    Fruit.BANANA: "#fbd835",
}
_STALK, _LEAF = "#5e3a1c", "#3d9443"


# fmt: off
_OUTLINES = {
    Fruit.APPLE: smooth(symmetric([
        (0, -.48), (.3, -.76), (.82, -.62), (.94, .1), (.6, .84), (.26, .96), (0, .82),
    ])),
    Fruit.ORANGE: regular_polygon((0, .12), .82, 48),
    Fruit.PEAR: smooth(symmetric([
        (.2, -.8), (.33, -.48), (.38, -.14), (.74, .24), (.72, .78), (.26, 1),
    ])),
    Fruit.BANANA: smooth([
        (.5, -.96), (.5, -.96), (.72, -.94), (.72, -.94), (.7, -.68), (1, -.3), (.82, .46),
        (.1, .94), (-.66, .82), (-1, .5), (-1, .5), (-.94, .36), (-.94, .36), (-.3, .34),
        (.26, .04), (.46, -.5), (.54, -.68),
    ]),
}
_LEAF_SHAPE = smooth([(0, 0), (0, 0), (.3, -.24), (.66, 0), (.66, 0), (.3, .2)])
_WING = smooth([(0, 0), (.3, -.42), (1.05, -.4), (1.1, .1), (.5, .26)])
# fmt: on
_STALK_FOOT = {Fruit.APPLE: -0.5, Fruit.ORANGE: -0.64, Fruit.PEAR: -0.76}
_SHINE: dict[Fruit, list[Point]] = {
    Fruit.APPLE: [(-0.62, 0.02), (-0.66, -0.34), (-0.4, -0.46)],
    Fruit.ORANGE: [(-0.6, 0.06), (-0.56, -0.28), (-0.28, -0.42)],
    Fruit.PEAR: [(-0.5, 0.54), (-0.5, 0.26), (-0.3, 0.08)],
    Fruit.BANANA: [(-0.5, 0.48), (0.22, 0.34), (0.56, -0.24)],
}


@cached
def fruit_shape(fruit: Fruit, size: int) -> Sprite:
    sketch = Sketch(size * 1.4, size * 1.4)
    unit, paint = size / 2, PAINT[fruit]
    rim, pen = palette.darker(paint, 0.6), max(2, size / 38)

    def placed(points: list[Point]) -> list[Point]:
        return turned(points, scale=unit, to=sketch.box.centre)

    outline = placed(_OUTLINES[fruit])
    sketch.polygon(outline, palette.darker(paint, 0.14))
    with sketch.clipped(outline) as skin:
        skin.polygon([(x - unit * 0.13, y - unit * 0.13) for x, y in outline], paint)
        if fruit is Fruit.ORANGE:
            for pore in placed([(0.4, 0.1), (0.52, 0.3), (0.3, 0.36), (0.36, 0.58), (0.08, 0.6)]):
                skin.circle(pore, unit * 0.035, palette.darker(paint, 0.3))
        if fruit is Fruit.BANANA:
            ridge = smooth([(-0.94, 0.46), (0, 0.76), (0.76, 0.1), (0.62, -0.66)], closed=False)
            skin.line(placed(ridge), palette.darker(paint, 0.3), pen * 0.7)
            for tip in placed([(-1, 0.43), (0.61, -1)]):
                skin.circle(tip, unit * 0.16, _STALK)
    sketch.line(placed(smooth(_SHINE[fruit], closed=False)), palette.lighter(paint, 0.6), unit / 9)
    sketch.polygon(outline, None, rim, pen)
    if foot := _STALK_FOOT.get(fruit):
        length = 0.08 if fruit is Fruit.ORANGE else 0.32
        sketch.line(placed([(0, foot), (-length / 4, foot - length)]), _STALK, unit / 8)
        leaf = turned(_LEAF_SHAPE, -24, to=(0, foot - length / 2))
        sketch.polygon(placed(leaf), _LEAF, palette.darker(_LEAF, 0.5), pen * 0.8)
    return sketch.sprite()


@cached
def fruit_card(shown: Card, grower: Seat, *, invader: bool) -> Sprite:
    """An invader has wings, and a dormant one sleeps on a dark card."""
    sketch = card(CARD, CARD, NAVY if shown.dormant else PAPER)
    x, y = sketch.box.centre
    if invader:
        for side in (-1, 1):
            for lift, span in ((14, 50), (-22, 66)):
                wing = turned(_WING, lift, scale=span)
                outline = [(x + side * (12 + across), y + down) for across, down in wing]
                sketch.polygon(outline, palette.SKY, "#5b8fb0", 2.5)
    sketch.place(fruit_shape(shown.fruit, 98 if invader else 118), (x, y + 5))
    sketch.place(seat_marker(grower, 40), (27, 27))
    if shown.dormant:
        sketch.text((CARD - 54, 36), "z", BODY, WHITE, halo=NAVY)
        sketch.text((CARD - 28, 30), "Z", HEADING, WHITE, halo=NAVY)
    return shadowed(sketch.sprite())


@cached
def hedge() -> Sprite:
    """It rings a space that no wind reaches."""
    sketch = Sketch(CARD + 34, CARD + 34)
    x, y = sketch.box.centre
    side = [(along * CARD / 10, -CARD / 2 - 3) for along in range(-5, 5)]
    bushes = [spot for turn in range(4) for spot in turned(side, 90 * turn, to=(x, y))]
    for colour, radius, lift in (("#1d5226", 13, 0), (_LEAF, 10, 0), ("#6cc06a", 4, 3)):
        for across, down in bushes:
            sketch.circle((across - lift, down - lift), radius, colour)
    return sketch.sprite()
