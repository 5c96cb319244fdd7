"""The position. Nothing in it is secret, so every seat has the same view."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from rules.blobs.board import Route
from rules.blobs.components import Blob, Token
from rules.engine import Seat, Square


class Phase(Enum):
    SETTING_UP = auto()
    SPLITTING = auto()
    MOVING_BLOBITES = auto()
    MOVING_SLUG = auto()
    PUSHING = auto()
    OVER = auto()


class Trail(NamedTuple):
    """The slime that a move leaves behind, so that players can see what happened."""

    seat: Seat
    route: Route
    pushed: bool = False


class State(Struct):
    target: int
    eaten: list[int]
    """How many flowers each seat has eaten."""
    blobs: list[Blob] = []
    flowers: list[Square] = []
    """The flowers on the board, oldest first."""
    round: int = 1

    mover: Seat = 0
    phase: Phase = Phase.SETTING_UP
    drawn: Token | None = None
    """What the mover drew from the hat this turn."""
    unmoved: list[Blob] = []
    """The mover's blobites that are still to move, in the order that they are asked about."""
    slug_steps: int = 0
    """The steps that the mover's slug has left."""
    trails: list[Trail] = []

    last_trails: tuple[Trail, ...] = ()
    last_meals: tuple[Square, ...] = ()
    """With `last_trails`, the marks of the last turn in which anything moved or ate."""

    @property
    def seats(self) -> int:
        return len(self.eaten)

    def change(self, blob: Blob, into: Blob) -> None:
        self.blobs[self.blobs.index(blob)] = into
