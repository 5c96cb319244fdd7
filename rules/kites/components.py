"""The sky, the cards and the handler track."""

from enum import IntEnum
from typing import NamedTuple, Self

from msgspec import Struct

from rules.engine import count

SEATS = (0, 1)
HAND_LIMIT = 7
DRAGON_TOKENS = 3
CARDS_IN_A_MOVE = 2
LONGEST_WALK = 2
STALL_FALL = 2
STALL_DRAW = 4
CARDS_TO_RETREAT = 2
UPWARD_RETREAT_AWARD = 2
OTHER_RETREAT_AWARD = 1
EMPTY_HANDS_PENALTY = 1
TARGET = 12
SHORT_FUSE_TARGET = 6
TURN_LIMIT = 200


class Direction(IntEnum):
    """The number on a card or on the wind die. Opposites total 7."""

    DOWN = 1
    DOWN_RIGHT = 2
    DOWN_LEFT = 3
    UP_RIGHT = 4
    UP_LEFT = 5
    UP = 6

    @property
    def opposite(self) -> "Direction":
        return Direction(7 - self)

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", "-")


OPENING_WIND = Direction.DOWN
STEPS = {
    Direction.DOWN: (0, -2),
    Direction.DOWN_RIGHT: (1, -1),
    Direction.DOWN_LEFT: (-1, -1),
    Direction.UP_RIGHT: (1, 1),
    Direction.UP_LEFT: (-1, 1),
    Direction.UP: (0, 2),
}
COLUMNS = dict(zip(range(-5, 6), "abcdefghijk", strict=True))


class Hex(NamedTuple):
    x: int
    """Columns to the right of the middle one."""
    height: int
    """In half hexes, since each column sits half a hex above its neighbours."""

    def __str__(self) -> str:
        return f"{COLUMNS[self.x]}{self.height}"

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(ord(name[0]) - ord(COLUMNS[0]), int(name[1:]))

    def toward(self, direction: Direction) -> "Hex":
        across, up = STEPS[direction]
        return Hex(self.x + across, self.height + up)

    def distance(self, other: "Hex") -> int:
        across, up = abs(self.x - other.x), abs(self.height - other.height)
        return max(across, (across + up) // 2)


class Card(NamedTuple):
    value: int
    """Its strength in a fight. On any card but a Dragon, also its direction."""
    windy: bool = False

    def __str__(self) -> str:
        if self == DRAGON:
            return "Dragon"
        return f"windy {self.value}" if self.windy else f"{self.value}"

    @property
    def directions(self) -> tuple[Direction, ...]:
        return tuple(Direction) if self == DRAGON else (Direction(self.value),)


DRAGON = Card(0)


class Space(NamedTuple):
    """A place on the handler track: a card of this direction earns these extra steps."""

    direction: Direction
    bonus: int

    @property
    def reward(self) -> str:
        return f"each {self.direction} earns {count(self.bonus, 'extra step')}"


class Components(Struct, frozen=True, kw_only=True):
    """What the designer left for us to supply."""

    sky: frozenset[Hex]
    apex: Hex
    starts: tuple[Hex, Hex]
    tokens: tuple[Hex, Hex, Hex]
    deck: tuple[Card, ...]
    track: tuple[Space, ...]
    """From its left end."""
    track_start: int


def sky_under(tops: str) -> frozenset[Hex]:
    """Columns that rise from the ground to the hexes named."""
    return frozenset(
        Hex(x, height)
        for x, top in map(Hex.named, tops.split())
        for height in range(x % 2, top + 1, 2)
    )


EDITIONS = {
    1: Components(
        sky=sky_under("a3 b6 c9 d12 e15 f18 g15 h12 i9 j6 k3"),
        apex=Hex.named("f18"),
        starts=(Hex.named("d0"), Hex.named("h0")),
        tokens=(Hex.named("d6"), Hex.named("h6"), Hex.named("f10")),
        deck=(
            *[Card(number) for number in range(1, 7)] * 6,
            *[Card(number, windy=True) for number in range(1, 7)] * 2,
            *[DRAGON] * 4,
        ),
        track=tuple(
            Space(Direction(number), bonus)
            for number, bonus in [(6, 2), (3, 2), (5, 1), (1, 1), (4, 1), (2, 2), (6, 2)]
        ),
        track_start=3,
    ),
    2: Components(
        sky=sky_under("c1 d6 e11 f18 g11 h6 i1"),
        apex=Hex.named("f18"),
        starts=(Hex.named("e1"), Hex.named("g1")),
        tokens=(Hex.named("f4"), Hex.named("f6"), Hex.named("f8")),
        deck=(
            *[Card(1)] * 2,
            *[Card(2), Card(3), Card(6)] * 4,
            *[Card(4), Card(5)] * 10,
            *[Card(number, windy=True) for number in range(1, 7)] * 2,
            *[DRAGON] * 4,
        ),
        track=tuple(
            Space(Direction(number), bonus)
            for number, bonus in [(6, 1), (3, 2), (5, 1), (1, 1), (4, 1), (2, 2), (6, 1)]
        ),
        track_start=3,
    ),
}
