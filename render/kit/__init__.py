"""The drawing kit that every game shares.

Draw a piece on a `Sketch`, with a `Pen` if it comes in several sizes, and place its sprite on a
`Canvas`. Mark the function that draws it `@cached`, or `@cached_background` if it is a background.
A picture is `WIDTH` pixels wide and must read at 400.

The names in `__all__` are public, and the modules are not.
"""

from render.kit import palette
from render.kit.caching import cached, cached_background
from render.kit.canvas import WIDTH, Canvas
from render.kit.geometry import (
    Box,
    Point,
    between,
    regular_polygon,
    smooth,
    spread,
    star,
    symmetric,
    turned,
)
from render.kit.grids import HexGrid, SquareGrid
from render.kit.lettering import BODY, HEADING, SMALL, TITLE, text_width, wrap
from render.kit.palette import Colour
from render.kit.pen import Pen
from render.kit.pieces import card, card_back, die, disc, seat_marker, tag, token
from render.kit.scenery import bare_table, draw_tuft, tabletop
from render.kit.sketch import Sketch, Sprite, faded, shadowed

__all__ = [
    "BODY",
    "HEADING",
    "SMALL",
    "TITLE",
    "WIDTH",
    "Box",
    "Canvas",
    "Colour",
    "HexGrid",
    "Pen",
    "Point",
    "Sketch",
    "Sprite",
    "SquareGrid",
    "bare_table",
    "between",
    "cached",
    "cached_background",
    "card",
    "card_back",
    "die",
    "disc",
    "draw_tuft",
    "faded",
    "palette",
    "regular_polygon",
    "seat_marker",
    "shadowed",
    "smooth",
    "spread",
    "star",
    "symmetric",
    "tabletop",
    "tag",
    "text_width",
    "token",
    "turned",
    "wrap",
]
