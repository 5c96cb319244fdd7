"""The pieces, the numbers in the rules, and the grid that hexes are laid on."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

HEXES_EACH = 3
PHAGES_EACH = 4
STARTING_HEXES = 2
CROWD = 3
"""A phage with this many neighbours can be captured."""
CAPTIVE_POINTS = 2
FIRST_FRUITING_ROUND = 2
LAST_ROUND = 40

LETTERS = "abcdefghjkmnpqrstuvwxyz"
"""No i, l or o, which would pass for the numbers of hexes."""
SPACE_NAMES = tuple(letter + lap for lap in ("", "2", "3") for letter in LETTERS)


class Cell(NamedTuple):
    """A place for a hex, in axial coordinates. The grid has no edge, since the board drifts."""

    q: int
    r: int


ORIGIN = Cell(0, 0)
_CLOCKWISE = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


@lru_cache(maxsize=4096)
def around(cell: Cell) -> tuple[Cell, ...]:
    """The six neighbouring cells, clockwise from the lower right."""
    return tuple(Cell(cell.q + q, cell.r + r) for q, r in _CLOCKWISE)


def linked(starts: Iterable[Cell], through: Container[Cell]) -> set[Cell]:
    """The starting cells, and all that can be reached from them by steps within `through`."""
    frontier = list(starts)
    found = set(frontier)
    while frontier:
        for cell in around(frontier.pop()):
            if cell in through and cell not in found:
                found.add(cell)
                frontier.append(cell)
    return found
