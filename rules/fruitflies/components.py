"""The fruit, the fields and the two dice."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum
from typing import NamedTuple

from msgspec import Struct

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


COMPASS = tuple(wind for wind in Wind if wind not in (Wind.CALM, Wind.TORNADO))
"""The winds that blow somewhere."""

Spaces = Mapping[Field, tuple[int, ...]]
"""Some of the board: fields, each with some of its slots."""


def whole(*fields: Field) -> Spaces:
    return dict.fromkeys(fields, tuple(SLOTS))


EVERYWHERE = whole(*FIELDS)


class Components(Struct, frozen=True, kw_only=True):
    """What the designer left for us to supply."""

    downwind: Mapping[Wind, Spaces]
    """The spaces that each wind of the compass lets a player pollinate."""


EDITIONS = {
    1: Components(
        downwind={
            Wind.NORTH: whole(Field.NW, Field.NE),
            Wind.NORTHEAST: whole(Field.NE),
            Wind.EAST: whole(Field.NE, Field.SE),
            Wind.SOUTHEAST: whole(Field.SE),
            Wind.SOUTH: whole(Field.SW, Field.SE),
            Wind.SOUTHWEST: whole(Field.SW),
            Wind.WEST: whole(Field.NW, Field.SW),
            Wind.NORTHWEST: whole(Field.NW),
        }
    ),
}
