"""Where the sky's hexes, the track and the lanterns lie."""

from collections.abc import Sequence

from render.kit import WIDTH, Box, HexGrid, Point, spread
from rules.kites.components import Hex, Space

SCENE = Box(10, 10, 1070, 900)
FOOT = Box(10, 908, 1070, 1072)
POLES = (52, 1028)
"""Where each seat's string of lanterns hangs."""
GRID = HexGrid((WIDTH / 2, 736), 43)


def centre(cell: Hex) -> Point:
    return GRID.centre(cell.x, -(cell.height + cell.x) / 2)


def outline(middle: Point, inset: float) -> list[Point]:
    return GRID._replace(origin=middle).outline(0, 0, inset)


def track_spaces(track: Sequence[Space]) -> list[Box]:
    """A long track has narrower spaces."""
    pitch = min(135, 945 / len(track))
    return [Box.around((x, 869), pitch - 13, 46) for x in spread(len(track), WIDTH / 2, pitch)]
