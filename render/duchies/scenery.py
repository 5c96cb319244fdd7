"""The table and the card of spaces: all that never moves."""

from render.duchies import spaces
from render.duchies.layout import CARD_TOP, MUSTER, ROUND, WARS
from render.kit import Sprite, cached_background, tabletop
from render.kit.palette import PAPER


@cached_background
def table(height: int) -> Sprite:
    sketch = tabletop(height)
    for box in (ROUND, MUSTER, WARS):
        sketch.rectangle(box, PAPER, radius=16)
    spaces.paint_spaces(sketch, CARD_TOP)
    return sketch.sprite()
