"""How leaves and children move."""

from collections.abc import Sequence

from rules.engine import Seat, clockwise
from rules.engine.squares import Square
from rules.leaves.components import HEADINGS, YARD_SIZE, Wind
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
    return [Fallen(blown(square, wind), leaf) for square, leaf in yard]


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
    gap = min((distance(child, square) for square, _ in yard), default=0)
    if gap == 0:
        return child
    nearest = [square for square, _ in yard if distance(child, square) == gap]
    for east, north in STEP_PRIORITY:
        step = Square(child.x + east, child.y + north)
        nearer = any(distance(step, leaf) < gap for leaf in nearest)
        if nearer and step.within(YARD_SIZE) and step not in children:
            return step
    return child
