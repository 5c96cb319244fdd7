"""The farm: all that never moves."""

from random import Random

from render.fruitflies.layout import LANE, PLOTS, slot_centre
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
from rules.fruitflies.components import ATTACK_WINS, SLOTS

_GRASS, _SOIL, _FENCE = "#6fae58", "#8a5a36", "#d9b97c"


@cached_background
def farm(*, forecast: bool) -> Sprite:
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
    sketch.rectangle(Box(LANE.left + 6, 930, LANE.right - 6, 1062), PAPER, radius=18)
    if forecast:
        sketch.text((WIDTH / 2, 952), "Next winds", SMALL, FADED_INK, bold=False)
    else:
        sketch.text((WIDTH / 2, 956), "Attack on", SMALL, FADED_INK, bold=False)
        for face, x in zip(ATTACK_WINS, (502, 578), strict=True):
            sketch.place(die(face, 62), (x, 1014))
    return sketch.sprite()


def _draw_hole(sketch: Sketch, centre: Point) -> None:
    x, y = centre
    sketch.ellipse(Box.around((x, y + 4), 128, 92), palette.lighter(_SOIL, 0.18))
    sketch.ellipse(Box.around(centre, 98, 62), palette.darker(_SOIL, 0.55))
