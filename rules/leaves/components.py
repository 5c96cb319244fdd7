"""The board, leaves and wind cards."""

from enum import StrEnum
from typing import NamedTuple

from rules.engine.squares import all_squares

YARD_SIZE = 10
YARD = all_squares(YARD_SIZE)
LEAVES_IN_YARD = 5
HAND_SIZE = 5
VARIETY_BONUS = 5
TURN_LIMIT = 200
BAG_SIZE = {2: 25, 3: 35, 4: 40, 5: 45, 6: 50}
"""By number of seats. It includes the five leaves that fall first."""


class Species(StrEnum):
    MAPLE = "maple"
    OAK = "oak"
    BIRCH = "birch"
    ELM = "elm"
    SYCAMORE = "sycamore"


class Colour(StrEnum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BROWN = "brown"


class Leaf(NamedTuple):
    species: Species
    colour: Colour
    size: int

    def __str__(self) -> str:
        return f"{self.colour} {self.species} {self.size}"


_SPECIES_IN_BOX = (
    [Species.MAPLE] * 15
    + [Species.OAK] * 10
    + [Species.BIRCH] * 10
    + [Species.ELM] * 10
    + [Species.SYCAMORE] * 5
)
LEAVES = tuple(
    Leaf(species, list(Colour)[index % 5], 1 + index % 4)
    for index, species in enumerate(_SPECIES_IN_BOX)
)


class Direction(StrEnum):
    NORTH = "North"
    EAST = "East"
    SOUTH = "South"
    WEST = "West"


HEADINGS = {
    Direction.NORTH: (0, 1),
    Direction.EAST: (1, 0),
    Direction.SOUTH: (0, -1),
    Direction.WEST: (-1, 0),
}


class Wind(NamedTuple):
    direction: Direction
    """Where the leaves travel toward."""
    strength: int

    def __str__(self) -> str:
        return f"{self.direction} {self.strength}"


WINDS = tuple(Wind(direction, strength) for direction in Direction for strength in range(1, 7)) * 2
