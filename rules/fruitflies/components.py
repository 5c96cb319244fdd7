"""The fruit, the fields and the two dice."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum
from functools import cache
from typing import NamedTuple

from msgspec import Struct

SEATS = (0, 1)
SLOTS = range(4)
"""The spaces of a field, clockwise from its top left."""
CORNERS = ("top left", "top right", "bottom right", "bottom left")
"""The names of the slots."""
CARDS_OF_EACH_FRUIT = 10
ATTACK_DIE = 6
ATTACK_WINS = (5, 6)
ATTACK_ODDS = len(ATTACK_WINS) / ATTACK_DIE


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


WINDS = tuple(Wind)
COMPASS = tuple(wind for wind in WINDS if wind not in (Wind.CALM, Wind.TORNADO))
"""The winds that blow somewhere."""

Spaces = Mapping[Field, tuple[int, ...]]
"""Some of the board: fields, each with some of its slots."""


def turned(slot: int) -> int:
    """Where a rotation takes whatever is in this slot."""
    return (slot + 1) % len(SLOTS)


def whole(*fields: Field) -> Spaces:
    return dict.fromkeys(fields, tuple(SLOTS))


def outer(*fields: Field) -> Spaces:
    """All of these fields but the corners that meet in the middle of the board."""
    inner = {Field.NW: 2, Field.NE: 3, Field.SE: 0, Field.SW: 1}
    return {field: tuple(slot for slot in SLOTS if slot != inner[field]) for field in fields}


EVERYWHERE = whole(*FIELDS)


class Components(Struct, frozen=True, kw_only=True):
    """What the designer left for us to supply."""

    downwind: Mapping[Wind, Spaces]
    """The spaces that each wind of the compass lets a player pollinate."""

    def sheltered(self, field: Field) -> tuple[int, ...]:
        """The field's slots that no wind reaches."""
        reached = {slot for spaces in self.downwind.values() for slot in spaces.get(field, ())}
        return tuple(slot for slot in SLOTS if slot not in reached)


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
    2: Components(
        downwind={
            Wind.NORTH: outer(Field.NW, Field.NE),
            Wind.NORTHEAST: outer(Field.NE),
            Wind.EAST: outer(Field.NE, Field.SE),
            Wind.SOUTHEAST: outer(Field.SE),
            Wind.SOUTH: outer(Field.SW, Field.SE),
            Wind.SOUTHWEST: outer(Field.SW),
            Wind.WEST: outer(Field.NW, Field.SW),
            Wind.NORTHWEST: outer(Field.NW),
        }
    ),
}


@cache
def places_matter(edition: int) -> bool:
    """Whether a card's place in its field can make a difference, so that players pick spaces."""
    downwind = EDITIONS[edition].downwind
    return any(len(slots) < len(SLOTS) for each in downwind.values() for slots in each.values())
