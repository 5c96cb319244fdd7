"""The fruit, the fields and the two dice."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

SEATS = (0, 1)
SLOTS = range(4)
"""The spaces of a field, clockwise from its top left."""
CARDS_OF_EACH_FRUIT = 10
ATTACK_DIE = 6
ATTACK_WINS = (5, 6)


class Fruit(StrEnum):
    APPLE = "apple"
    ORANGE = "orange"
    PEAR = "pear"
    BANANA = "banana"

    @property
    def with_article(self) -> str:
        return f"{'an' if self in (Fruit.APPLE, Fruit.ORANGE) else 'a'} {self}"


class Card(NamedTuple):
    fruit: Fruit
    dormant: bool = False


class Field(IntEnum):
    NW = 0
    SW = 1
    NE = 2
    SE = 3

    def __str__(self) -> str:
        return self.name


FIELDS = tuple(Field)
WEST = (Field.NW, Field.SW)
EAST = (Field.NE, Field.SE)


class Wind(IntEnum):
    """The faces of the wind die."""

    CALM = 0
    NORTH = 1
    NORTHEAST = 2
    EAST = 3
    SOUTHEAST = 4
    SOUTH = 5
    SOUTHWEST = 6
    WEST = 7
    NORTHWEST = 8
    TORNADO = 9

    def __str__(self) -> str:
        return self.name.lower()


DOWNWIND = {
    Wind.NORTH: (Field.NW, Field.NE),
    Wind.NORTHEAST: (Field.NE,),
    Wind.EAST: (Field.NE, Field.SE),
    Wind.SOUTHEAST: (Field.SE,),
    Wind.SOUTH: (Field.SW, Field.SE),
    Wind.SOUTHWEST: (Field.SW,),
    Wind.WEST: (Field.NW, Field.SW),
    Wind.NORTHWEST: (Field.NW,),
}
"""The fields that each wind lets a player pollinate."""
