"""What backgrounds have in common."""

from random import Random

from render.kit import palette
from render.kit.caching import cached_background
from render.kit.canvas import WIDTH
from render.kit.geometry import Point, smooth, turned
from render.kit.palette import Colour
from render.kit.sketch import Sketch, Sprite


def tabletop(height: int = WIDTH, colour: Colour = palette.WOOD) -> Sketch:
    """A grained surface to start a background on. Heights from 720 to 1080 suit a phone."""
    sketch = Sketch(WIDTH, height, colour)
    rng = Random(0)
    for y in range(6, height, 17):
        grain = [(x, y + rng.uniform(-6, 6)) for x in range(-180, WIDTH + 181, 180)]
        sketch.line(smooth(grain, closed=False), palette.darker(colour, 0.16), rng.uniform(1, 3))
    return sketch


@cached_background
def bare_table(height: int, colour: Colour = palette.WOOD) -> Sprite:
    """The background of a hand or a sheet."""
    return tabletop(height, colour).sprite()


def draw_tuft(sketch: Sketch, root: Point, colour: Colour, width: float = 2) -> None:
    """Three blades of grass."""
    for lean in (-30, 0, 30):
        sketch.line(turned([(0, 0), (0, -9)], lean, to=root), colour, width)
