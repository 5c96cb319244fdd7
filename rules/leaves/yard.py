"""How leaves and children move."""

from collections.abc import Sequence
from functools import cache

from rules.engine import Seat, Square, clockwise
from rules.leaves.components import HEADINGS, YARD, YARD_SIZE, Wind
from rules.leaves.state import Fallen

STEP_PRIORITY = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1))
"""North, east, south, west, then north-east, south-east, south-west, north-west."""


def blown(square: Square, wind: Wind) -> Square:
    """Where a leaf lands. Only the edge of the yard stops it."""
    east, north = HEADINGS[wind.direction]
    return Square(
        min(max(square.x + east * wind.strength, 0), YARD_SIZE - 1),
        min(max(square.y + north * wind.strength, 0), YARD_SIZE - 1),
    )


def blow(yard: Sequence[Fallen], wind: Wind) -> list[Fallen]:
    landings = _landings(wind)
    return [Fallen(landings[square], leaf) for square, leaf in yard]


@cache
def _landings(wind: Wind) -> dict[Square, Square]:
    return {square: blown(square, wind) for square in YARD}


def distance(one: Square, other: Square) -> int:
    """In steps, where a diagonal counts as one."""
    return max(abs(one.x - other.x), abs(one.y - other.y))


def near_fence(square: Square) -> bool:
    """Whether a child there is within a step of the edge, where leaves pile up."""
    return min(*square, YARD_SIZE - 1 - max(square)) <= 1


def chase(children: Sequence[Square], yard: Sequence[Fallen], first: Seat) -> list[Square]:
    """Where the children stand after each has stepped, one at a time from `first`."""
    children = list(children)
    for seat in clockwise(first, len(children)):
        children[seat] = _step(children[seat], yard, children)
    return children


def _step(child: Square, yard: Sequence[Fallen], children: Sequence[Square]) -> Square:
    """The first free step, in order of priority, that leads to one of the nearest leaves."""
    approaches = _approaches(child)
    least, good = YARD_SIZE, 0
    for square, _ in yard:
        gap, steps = approaches[square]
        if gap < least:
            least, good = gap, steps
        elif gap == least:
            good |= steps
    for bit, step in _steps(child):
        if good & bit and step not in children:
            return step
    return child


@cache
def _steps(child: Square) -> list[tuple[int, Square]]:
    """The squares around, in order of priority, each with a bit to stand for it."""
    around = (Square(child.x + east, child.y + north) for east, north in STEP_PRIORITY)
    return [(1 << rank, step) for rank, step in enumerate(around) if step.within(YARD_SIZE)]


@cache
def _approaches(child: Square) -> dict[Square, tuple[int, int]]:
    """For each square, its distance and the bits of the steps that lead nearer to it."""
    return {
        square: (gap, sum(bit for bit, step in _steps(child) if distance(step, square) < gap))
        for square in YARD
        for gap in [distance(child, square)]
    }
