"""Squares of a grid, named as on a chessboard."""

from collections.abc import Sequence
from typing import NamedTuple


class Square(NamedTuple):
    x: int
    """The column, from 0 in the west."""
    y: int
    """The row, from 0 in the south."""

    def __str__(self) -> str:
        return f"{self.column}{self.y + 1}"

    @classmethod
    def named(cls, name: str) -> "Square":
        return cls(ord(name[0]) - ord("a"), int(name[1:]) - 1)

    @property
    def column(self) -> str:
        return chr(ord("a") + self.x)

    def within(self, size: int) -> bool:
        return 0 <= self.x < size and 0 <= self.y < size


def all_squares(size: int) -> tuple[Square, ...]:
    """A square board, column by column."""
    return tuple(Square(x, y) for x in range(size) for y in range(size))


def distance(one: Square, other: Square) -> int:
    """In steps, which are never diagonal."""
    return abs(one.x - other.x) + abs(one.y - other.y)


def neighbours(board: Sequence[Square]) -> dict[Square, list[Square]]:
    """For each square, those that share a side with it."""
    return {square: [each for each in board if distance(square, each) == 1] for square in board}
