"""All that never moves: the sky's hexes, the hills behind them and the handler track."""

from random import Random

from render.kit import (
    BODY,
    SMALL,
    WIDTH,
    Box,
    Point,
    Sketch,
    Sprite,
    cached_background,
    draw_tuft,
    palette,
    smooth,
    star,
    symmetric,
    tabletop,
    turned,
)
from render.kit.palette import GOLD, INK, NAVY, PAPER, WHITE
from render.kites.layout import SCENE, centre, outline, track_spaces
from render.kites.pieces import LACQUER, TABLE
from rules.kites.components import EDITIONS, Components, Space

_SKY_BANDS = ("#3b82c8", "#5ba0dc", "#84c0e8", "#b8dcec", "#fbe6c4", "#fbcf9c")
_GROUND = 790
_PURPLE = "#7b3fc4"


@cached_background
def backdrop(edition: int) -> Sprite:
    components = EDITIONS[edition]
    sketch = tabletop(colour=TABLE)
    with sketch.clipped(SCENE.corners) as scene:
        _draw_sky(scene)
        _draw_land(scene)
    sketch.rectangle(SCENE.inset(-4), None, GOLD, 6, radius=10)
    _draw_hexes(sketch, components)
    for space, box in zip(components.track, track_spaces(components.track), strict=True):
        sketch.rectangle(box, PAPER, LACQUER, 3, radius=12)
        _draw_reward(sketch, space, box.centre)
    return sketch.sprite()


def _draw_reward(sketch: Sketch, space: Space, middle: Point) -> None:
    """A little card, and the extra steps that it earns."""
    x, y = middle
    sketch.rectangle(Box.around((x - 28, y), 32, 38), WHITE, NAVY, 2.5, radius=5)
    sketch.text((x - 28, y), str(space.direction), SMALL, NAVY)
    sketch.text((x + 20, y), f"+{space.bonus}", BODY, INK)


def _draw_sky(sketch: Sketch) -> None:
    for band, colour in enumerate(_SKY_BANDS):
        swell = [(x, band * 112 - 18 + (x // 180 + band) % 2 * 26) for x in range(-180, 1261, 180)]
        sketch.polygon([*smooth(swell, closed=False), (WIDTH, WIDTH), (0, WIDTH)], colour)
    sketch.circle((886, 470), 74, "#fbd9a0")
    sketch.circle((886, 470), 58, "#f2774e")
    for spot, size in [((404, 104), 34), ((196, 392), 54), ((842, 352), 40), ((922, 516), 38)]:
        _draw_cloud(sketch, spot, size)
    for x, y in [(326, 200), (356, 176), (150, 470), (184, 486)]:
        wings = [(-13, 0), (-6, -7), (0, 2), (0, 2), (6, -7), (13, 0)]
        sketch.line(smooth(turned(wings, to=(x, y)), closed=False), NAVY, 2.5)


def _draw_cloud(sketch: Sketch, spot: Point, size: float) -> None:
    x, y = spot
    puffs = [(-0.85, 0.1, 0.4), (-0.2, -0.2, 0.62), (0.6, 0.02, 0.48)]
    sketch.rectangle(
        Box(x - size * 1.7, y + size * 0.14, x + size * 1.6, y + size / 2), WHITE, radius=7
    )
    for across, down, radius in puffs:
        sketch.circle((x + across * size, y + down * size), radius * size, WHITE)
    for across, down, radius in puffs[1:]:
        eye = x + across * size, y + down * size
        coil = [
            turned([(radius * size * turn / 40, 0)], turn * 20, to=eye)[0] for turn in range(28)
        ]
        sketch.line(coil, "#b5d3ea", 2.5)


def _draw_land(sketch: Sketch) -> None:
    rng = Random(4)
    for colour, top, step in [("#a9b9cf", 520, 90), ("#7fa3a6", 630, 110), ("#5f9468", 720, 150)]:
        ridge = [
            (x, top + index % 2 * 110 + rng.uniform(-26, 26))
            for index, x in enumerate(range(-step * 3 // 4, WIDTH + 2 * step, step))
        ]
        slopes = smooth(ridge, closed=False, passes=2)
        sketch.polygon([*slopes, (WIDTH + step, WIDTH), (-step, WIDTH)], colour)
    sketch.rectangle(Box(0, _GROUND - 16, WIDTH, WIDTH), "#86b95f")
    _draw_pagoda(sketch, 130)
    _draw_blossom_tree(sketch, 950, rng)
    for _ in range(70):
        root = rng.uniform(0, WIDTH), rng.uniform(_GROUND, 842)
        draw_tuft(sketch, root, "#6ba04b", 2.2)
    sketch.rectangle(Box(0, 838, WIDTH, WIDTH), "#d3b27c")


def _draw_pagoda(sketch: Sketch, x: float) -> None:
    for storey in range(4):
        floor, half = _GROUND - 10 - storey * 38, 26 - storey * 4
        sketch.rectangle(Box(x - half, floor - 34, x + half, floor), "#c8372d")
        sketch.rectangle(Box(x - 5, floor - 18, x + 5, floor - 3), GOLD, radius=3)
        eaves = [(half - 8, -42), (half + 4, -30), (half + 18, -34), (half + 10, -22)]
        sketch.polygon(turned(symmetric(eaves), to=(x, floor)), "#33454f")
    sketch.line([(x, _GROUND - 166), (x, _GROUND - 190)], GOLD, 4)


def _draw_blossom_tree(sketch: Sketch, x: float, rng: Random) -> None:
    for lean in (-24, 2, 26):
        bough = [(x, _GROUND - 8), (x - 6, _GROUND - 50), (x + lean, _GROUND - 100)]
        sketch.line(smooth(bough, closed=False), "#5b3a26", 8)
    for _ in range(70):
        (spot,) = turned([(rng.uniform(4, 38), 0)], rng.uniform(0, 360), to=(x, _GROUND - 108))
        sketch.circle(spot, rng.uniform(6, 11), rng.choice(("#f7b9c9", "#fbd8e0", "#ee94ad")))


def _draw_hexes(sketch: Sketch, components: Components) -> None:
    apex = components.apex
    for cell in sorted(components.sky):
        air = palette.mix("#f4f9f6", "#b4dcf5", cell.height / apex.height)
        sketch.polygon(outline(centre(cell), 0), _PURPLE if cell == apex else air, "#5b8fbd", 2.5)
        ink = WHITE if cell == apex else "#5f8bb0"
        x, y = centre(cell)
        sketch.text((x, y + 13), str(cell), SMALL, ink, bold=False)
    x, y = centre(apex)
    sketch.polygon(outline((x, y), 0), None, GOLD, 5)
    sketch.polygon(star((x, y - 16), 17, waist=7 / 17), GOLD)
