"""Planet X: all that never changes."""

from random import Random

from render.blobs.layout import DRAW, GOAL, GRID, HAT, SOIL
from render.blobs.pieces import upturned_hat
from render.kit import SMALL, WIDTH, Box, Sketch, Sprite, cached_background, palette, star
from render.kit.palette import FADED_INK, PAPER
from rules.blobs.board import SQUARES
from rules.engine import Square

_PALE_SOIL, _CRUST, _SPACE = "#e8dbee", "#8c6bb0", "#1e1740"


@cached_background
def planet() -> Sprite:
    sketch, rng = Sketch(WIDTH, WIDTH, _SPACE), Random(3)
    for _ in range(900):
        spot = rng.uniform(0, WIDTH), rng.uniform(0, WIDTH)
        sketch.polygon(star(spot, rng.uniform(2, 5), 4, 0.35), "#62579c")
    sketch.rectangle(GRID.box.inset(-8), _CRUST, radius=14)
    GRID.draw_cells(sketch, SOIL, _PALE_SOIL)
    for square in rng.sample(SQUARES, 46):
        _draw_ground(sketch, square, rng)
    GRID.draw_coordinates(sketch, PAPER, margin=28)
    for plate in (HAT, DRAW, GOAL):
        sketch.rectangle(plate, PAPER, radius=16)
    sketch.place(upturned_hat(112), (HAT.left + 78, HAT.centre[1] + 2))
    sketch.text((GOAL.centre[0], GOAL.top + 28), "To win", SMALL, FADED_INK, bold=False)
    return sketch.sprite()


def _draw_ground(sketch: Sketch, square: Square, rng: Random) -> None:
    """A crater or some spores, faint enough never to be taken for a piece."""
    x, y = GRID.centre(square)
    x, y = x + rng.uniform(-26, 26), y + rng.uniform(-28, 32)
    shade = palette.mix(SOIL, _CRUST, 0.2)
    if rng.random() < 0.5:
        width = rng.uniform(22, 42)
        sketch.ellipse(Box.around((x, y + 2), width + 7, width * 0.55 + 6), "#f1e9f5")
        sketch.ellipse(Box.around((x, y), width, width * 0.55), shade)
        sketch.ellipse(Box.around((x + 1, y + width * 0.09), width * 0.76, width * 0.36), SOIL)
    else:
        for lean, height in ((-9, 11), (0, 18), (9, 9)):
            sketch.line([(x + lean / 2, y + 6), (x + lean, y + 6 - height)], shade, 2.4)
            sketch.circle((x + lean, y + 4 - height), 3.8, shade)
