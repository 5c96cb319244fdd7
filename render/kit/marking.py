"""Pointing at what a picture shows, for lessons, keys and rules pages."""

from collections.abc import Sequence

from render.kit.canvas import WIDTH, Canvas
from render.kit.geometry import Box, Point
from render.kit.palette import WHITE
from render.kit.pieces import token

POINTER = "#ff1fc8"
_NUMBER = 62


def ring(canvas: Canvas, names: Sequence[str]) -> None:
    """Each is a symbol, for all that the picture has of it, or `symbol:which`."""
    for box in (box for name in names for box in canvas.places(name)):
        for margin, colour in ((-14, WHITE), (-10, POINTER), (-6, POINTER), (-2, WHITE)):
            canvas.panel(box.inset(margin), None, colour)


def number(canvas: Canvas, symbols: Sequence[str]) -> None:
    """One of each symbol that the picture has gets its place in the list, from 1."""
    taken: list[tuple[Box, Point, int]] = []
    for at, symbol in enumerate(symbols, 1):
        spots = [(box, spot) for box in canvas.places(symbol) for spot in _corners(box)]
        if spots:
            box, spot = max(spots, key=lambda each: _room(each[0], each[1], taken))
            taken.append((box, spot, at))
    for box, _, _ in taken:
        canvas.panel(box.inset(-4), None, POINTER)
    for _, spot, at in taken:
        canvas.place(token(str(at), _NUMBER, POINTER), spot)


def _corners(box: Box) -> list[Point]:
    edge = _NUMBER / 2
    return [(min(max(x, edge), WIDTH - edge), max(y, edge)) for x, y in box.inset(-10).corners]


def _room(box: Box, spot: Point, taken: Sequence[tuple[Box, Point, int]]) -> tuple[float, int]:
    """First the room for its number, up to what that needs, and then the fewest frames crossed."""
    gaps = (max(abs(spot[0] - x), abs(spot[1] - y)) for _, (x, y), _ in taken)
    crossed = sum(
        other.left < box.right and box.left < other.right
        for other, _, _ in taken
        if other.top < box.bottom and box.top < other.bottom
    )
    return min([1.5 * _NUMBER, *gaps]), -crossed
