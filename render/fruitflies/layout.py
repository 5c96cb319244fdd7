"""Where the fields, their slots and the lane between them lie."""

from render.kit import Box, Point
from rules.fruitflies.components import Field

PLOTS = {
    Field.NW: Box(12, 168, 416, 612),
    Field.NE: Box(664, 168, 1068, 612),
    Field.SW: Box(12, 626, 416, 1070),
    Field.SE: Box(664, 626, 1068, 1070),
}
LANE = Box(428, 168, 652, 1070)
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
"""Clockwise from the top left, as the slots are."""


def slot_centre(field: Field, slot: int) -> Point:
    (x, y), (across, down) = PLOTS[field].centre, CORNERS[slot]
    return x + across * 96, y + 24 + down * 94
