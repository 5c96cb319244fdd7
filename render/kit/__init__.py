"""The drawing kit that every game shares.

Draw a piece once on a `Sketch`, cache its sprite, and place sprites on a `Canvas`.
A picture is `WIDTH` pixels wide and must read at 400.
"""

from render.kit import palette
from render.kit.canvas import WIDTH, Canvas, tabletop
from render.kit.geometry import Box, Point, between, regular_polygon, smooth, spread, turned
from render.kit.grids import HexGrid, SquareGrid
from render.kit.lettering import BODY, HEADING, SMALL, TITLE, text_width, wrap
from render.kit.pieces import card, card_back, die, seat_marker, tag, token
from render.kit.sketch import Sketch, Sprite, faded, shadowed

__all__ = [
    "BODY",
    "HEADING",
    "SMALL",
    "TITLE",
    "WIDTH",
    "Box",
    "Canvas",
    "HexGrid",
    "Point",
    "Sketch",
    "Sprite",
    "SquareGrid",
    "between",
    "card",
    "card_back",
    "die",
    "faded",
    "palette",
    "regular_polygon",
    "seat_marker",
    "shadowed",
    "smooth",
    "spread",
    "tabletop",
    "tag",
    "text_width",
    "token",
    "turned",
    "wrap",
]
