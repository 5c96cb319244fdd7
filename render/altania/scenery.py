"""The steel plates behind every picture, and the streets under the city."""

from render.altania.layout import GRID, NIGHT, RIVET, SIDEBAR, STEEL
from render.kit import WIDTH, Box, Sketch, Sprite, cached_background


@cached_background
def plating(height: int) -> Sprite:
    return plated(height).sprite()


@cached_background
def streets() -> Sprite:
    sketch = plated(WIDTH)
    sketch.rectangle(Box(8, 8, 844, 846), STEEL, RIVET, radius=16)
    sketch.rectangle(GRID.box.inset(-3), NIGHT, radius=8)
    sketch.rectangle(SIDEBAR, STEEL, RIVET, radius=16)
    return sketch.sprite()


def plated(height: int) -> Sketch:
    """Riveted plates, to start a picture on."""
    sketch = Sketch(WIDTH, height, NIGHT)
    for top in range(0, height, 120):
        for left in range(-(top // 120 % 2) * 135, WIDTH, 270):
            plate = Box(left + 2, top + 2, left + 268, top + 118)
            sketch.rectangle(plate, "#1d2431", radius=6)
            for corner in plate.inset(11).corners:
                sketch.circle(corner, 3, STEEL)
    return sketch
