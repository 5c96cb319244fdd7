"""The farm: where its fields and slots lie, and all that never moves."""

from random import Random

from render.kit import (
    HEADING,
    SMALL,
    WIDTH,
    Box,
    Point,
    Sketch,
    Sprite,
    cached_background,
    die,
    draw_tuft,
    palette,
)
from render.kit.palette import FADED_INK, PAPER, WHITE
from rules.fruitflies.components import ATTACK_WINS, SLOTS, Field

PLOTS = {
    Field.NW: Box(12, 168, 416, 612),
    Field.NE: Box(664, 168, 1068, 612),
    Field.SW: Box(12, 626, 416, 1070),
    Field.SE: Box(664, 626, 1068, 1070),
}
LANE = Box(428, 168, 652, 1070)
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
"""Clockwise from the top left, as the slots are."""
_GRASS, _SOIL, _FENCE = "#6fae58", "#8a5a36", "#d9b97c"


def slot_centre(field: Field, slot: int) -> Point:
    (x, y), (across, down) = PLOTS[field].centre, CORNERS[slot]
    return x + across * 96, y + 24 + down * 94


@cached_background
def farm() -> Sprite:
    sketch = Sketch(WIDTH, WIDTH, _GRASS)
    rng = Random(2)
    for _ in range(900):
        root = rng.uniform(0, WIDTH), rng.uniform(0, WIDTH)
        draw_tuft(sketch, root, "#5c9a49")
    sketch.rectangle(LANE, palette.SKY, WHITE, 4, radius=26)
    for field, plot in PLOTS.items():
        sketch.rectangle(plot, _FENCE, palette.darker(_FENCE, 0.5), 3, radius=18)
        soil = Box(plot.left + 10, plot.top + 58, plot.right - 10, plot.bottom - 10)
        sketch.rectangle(soil, _SOIL, radius=12)
        for y in range(round(soil.top) + 14, round(soil.bottom), 22):
            sketch.line([(soil.left + 8, y), (soil.right - 8, y)], palette.darker(_SOIL, 0.16), 6)
        sketch.text((plot.left + 58, plot.top + 32), str(field), HEADING)
        for slot in SLOTS:
            _draw_hole(sketch, slot_centre(field, slot))
    sketch.rectangle(Box(LANE.left + 10, 930, LANE.right - 10, 1060), PAPER, radius=18)
    sketch.text((WIDTH / 2, 956), "Attack on", SMALL, FADED_INK, bold=False)
    for face, x in zip(ATTACK_WINS, (502, 578), strict=True):
        sketch.place(die(face, 62), (x, 1014))
    return sketch.sprite()


def _draw_hole(sketch: Sketch, centre: Point) -> None:
    x, y = centre
    sketch.ellipse(Box.around((x, y + 4), 128, 92), palette.lighter(_SOIL, 0.18))
    sketch.ellipse(Box.around(centre, 98, 62), palette.darker(_SOIL, 0.55))
