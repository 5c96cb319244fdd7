"""The culture dish: all that never moves."""

from random import Random

from render.camp.pieces import AGAR, MIST
from render.kit import (
    Box,
    Point,
    Sketch,
    Sprite,
    between,
    cached_background,
    smooth,
    tabletop,
    turned,
)
from render.kit.palette import darker, lighter

DISH = Box(8, 22, 1072, 920)


@cached_background
def dish() -> Sprite:
    """Agar, crossed by the spiral waves of cAMP that call amoebae together."""
    sketch = tabletop(colour="#23172b")
    rng = Random(4)
    sketch.rectangle(DISH, "#8d77a8", "#d9cbea", 3, radius=64)
    sketch.rectangle(DISH.inset(9), AGAR, darker(AGAR), 3, radius=56)
    inside = DISH.inset(13)
    corners = zip(inside.inset(52).corners, (180, 270, 0, 90), strict=True)
    outline = [
        turned([(52, 0)], start + step, to=corner)[0]
        for corner, start in corners
        for step in range(0, 91, 10)
    ]
    with sketch.clipped(outline) as agar:
        for eye, turns in (((880, 190), 11), ((170, 330), 5), ((640, 800), 3)):
            agar.circle(eye, turns * 54, AGAR)
            spiral = [
                turned([(angle * 0.15, 0)], angle, to=eye)[0] for angle in range(0, turns * 360, 4)
            ]
            agar.line(spiral, lighter(AGAR, 0.05), 15)
        for _ in range(240):
            speck = rng.uniform(0, DISH.right), rng.uniform(0, DISH.bottom)
            agar.circle(speck, rng.uniform(1.5, 3.5), lighter(AGAR, 0.13))
        for x, side in ((58, 1), (1022, -1)):
            for step, height in enumerate((150, 104, 124, 66)):
                root = x + side * step * 24, inside.bottom + 4
                _draw_fruiting_body(agar, root, height, side * (step * 9 - 6) - 8)
    return sketch.sprite()


def _draw_fruiting_body(sketch: Sketch, root: Point, height: float, lean: float) -> None:
    """The purple slime mould that the game is named for."""
    curve = turned([(0, 0), (-0.06, -0.4), (0.02, -0.75), (0.16, -1)], lean, scale=height, to=root)
    sketch.line(smooth(curve, closed=False), lighter(AGAR, 0.3), 2 + height / 60)
    head, radius = curve[-1], height * 0.1
    sketch.circle(head, radius, "#7d3fa6")
    sketch.circle(between(head, (head[0] - radius, head[1] - radius), 0.35), radius / 4, MIST)
