"""The board, leaves, wind cards and missions."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from rules.engine import all_squares

YARD_SIZE = 10
YARD = all_squares(YARD_SIZE)
LEAVES_IN_YARD = 5
HAND_SIZE = 5
VARIETY_BONUS = 5
TURN_LIMIT = 200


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


class Goal(Enum):
    """What a mission asks for. A number means at least that many."""

    COLLECT = auto()
    """A number of leaves with the trait."""
    AVOID = auto()
    """No leaf with the trait."""
    EACH = auto()
    """It pays for every leaf with the trait."""
    COLOURS = auto()
    """A number of different colours."""
    SIZES = auto()
    """A number of different sizes."""
    ONE_COLOUR = auto()
    """A number of leaves that share a colour."""


class Mission(NamedTuple):
    task: str
    points: int
    goal: Goal
    number: int = 0
    trait: Species | Colour | int | None = None
    """A species, a colour or a size."""


class Components(Struct, frozen=True):
    """What the designer left to us."""

    leaves: tuple[Leaf, ...]
    bag_sizes: dict[int, int]
    """By number of seats. Each includes the five leaves that fall first."""
    winds: tuple[Wind, ...]
    missions: dict[str, Mission]


def _leaves(numbers: dict[Species, int]) -> tuple[Leaf, ...]:
    """So many of each species, spread evenly over the colours and the four sizes."""
    box = [species for species, number in numbers.items() for _ in range(number)]
    return tuple(
        Leaf(species, list(Colour)[index % 5], 1 + index % 4) for index, species in enumerate(box)
    )


EDITIONS = {
    1: Components(
        leaves=_leaves(
            {
                Species.MAPLE: 15,
                Species.OAK: 10,
                Species.BIRCH: 10,
                Species.ELM: 10,
                Species.SYCAMORE: 5,
            }
        ),
        bag_sizes={2: 25, 3: 35, 4: 40, 5: 45, 6: 50},
        winds=tuple(Wind(way, strength) for way in Direction for strength in range(1, 7)) * 2,
        missions={
            "Canadian Pride": Mission("collect 4 maples", 10, Goal.COLLECT, 4, Species.MAPLE),
            "Mulch": Mission("each leaf of size 1", 1, Goal.EACH, trait=1),
            "Allergy": Mission("collect no sycamore", 6, Goal.AVOID, trait=Species.SYCAMORE),
            "Acorn Hunter": Mission("collect 3 oaks", 8, Goal.COLLECT, 3, Species.OAK),
            "Paper Maker": Mission("collect 3 birches", 8, Goal.COLLECT, 3, Species.BIRCH),
            "Elm Street": Mission("collect 3 elms", 8, Goal.COLLECT, 3, Species.ELM),
            "Bonfire": Mission("collect 3 red leaves", 8, Goal.COLLECT, 3, Colour.RED),
            "Rainbow": Mission("collect all five colours", 5, Goal.COLOURS, 5),
            "Nesting Set": Mission("collect all four sizes", 4, Goal.SIZES, 4),
            "Giants": Mission("collect 3 leaves of size 4", 6, Goal.COLLECT, 3, trait=4),
            "Matching Outfit": Mission("collect 4 of one colour", 7, Goal.ONE_COLOUR, 4),
            "True Autumn": Mission("collect no green leaf", 8, Goal.AVOID, trait=Colour.GREEN),
        },
    ),
}
