"""The tomb cards, the wind cards and the table of sets."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import combinations, groupby
from typing import NamedTuple

from msgspec import Struct

SAND_THAT_BURIES = 3
DIGGING_FEE = 1
SMALLEST_SET = 3


class Colour(StrEnum):
    BLUE = "blue"
    GREEN = "green"
    PURPLE = "purple"
    RED = "red"
    YELLOW = "yellow"


class Card(NamedTuple):
    number: int
    colour: Colour


Cards = tuple[Card, ...]
Numbers = tuple[int, ...]
"""The numbers on some cards, from low to high."""

NUMBERS_IN_A_COLOUR = (1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5)
TOMB_CARDS = tuple(Card(number, colour) for colour in Colour for number in NUMBERS_IN_A_COLOUR)


def named(cards: Iterable[Card]) -> str:
    """In order of number: 'red 2 3, blue 4'."""
    stretches = groupby(sorted(cards), key=lambda card: card.colour)
    return ", ".join(
        " ".join([colour, *(str(card.number) for card in stretch)]) for colour, stretch in stretches
    )


class Wind(StrEnum):
    SAND_OPPONENT = "sand on an opponent"
    SAND_SELF = "sand on your own tomb"
    SAND_EVERYONE = "sand on every tomb"
    BURY_OPPONENT = "bury an opponent"
    BURY_SELF = "bury your own tomb"

    @property
    def buries(self) -> bool:
        return self in (Wind.BURY_OPPONENT, Wind.BURY_SELF)


class Combination(NamedTuple):
    """A kind of set."""

    worth: int
    name: str
    patterns: list[Numbers]
    one_colour: bool = False


def _runs(length: int) -> list[Numbers]:
    highest_start = max(NUMBERS_IN_A_COLOUR) - length + 1
    return [tuple(range(low, low + length)) for low in range(1, highest_start + 1)]


_ANY_FOUR: list[Numbers] = sorted(set(combinations(NUMBERS_IN_A_COLOUR, 4)))

COMBINATIONS = (
    Combination(1, "three 1s", [(1, 1, 1)]),
    Combination(1, "three 2s", [(2, 2, 2)]),
    Combination(1, "a run of 3", _runs(3)),
    Combination(1, "four of one colour", _ANY_FOUR, one_colour=True),
    Combination(2, "four 1s", [(1, 1, 1, 1)]),
    Combination(2, "four 2s", [(2, 2, 2, 2)]),
    Combination(2, "three 3s", [(3, 3, 3)]),
    Combination(2, "three 4s", [(4, 4, 4)]),
    Combination(2, "a run of 4", _runs(4)),
    Combination(2, "a one-colour run of 3", _runs(3), one_colour=True),
    Combination(3, "five 1s", [(1, 1, 1, 1, 1)]),
    Combination(3, "five 2s", [(2, 2, 2, 2, 2)]),
    Combination(3, "four 3s", [(3, 3, 3, 3)]),
    Combination(3, "four 4s", [(4, 4, 4, 4)]),
    Combination(3, "three 5s", [(5, 5, 5)]),
    Combination(3, "a run of 5", _runs(5)),
    Combination(3, "a one-colour run of 4", _runs(4), one_colour=True),
)
"""From the cheapest up, so that the last one that a set fits is its best."""

COMBINATIONS_BY_WORTH = {
    worth: [each for each in COMBINATIONS if each.worth == worth] for worth in (1, 2, 3)
}


class Components(Struct, frozen=True):
    """What the designer left to us."""

    sandstorms: Cards
    """The tomb cards of which one copy bears the sandstorm icon."""
    winds: tuple[Wind, ...]
    """It is never reshuffled, so it needs a card for every sandstorm."""


EDITIONS = {
    1: Components(
        sandstorms=tuple(Card(number, colour) for colour in Colour for number in (1, 2)),
        winds=(
            *[Wind.SAND_OPPONENT] * 7,
            *[Wind.SAND_SELF] * 7,
            *[Wind.SAND_EVERYONE] * 3,
            *[Wind.BURY_OPPONENT] * 2,
            Wind.BURY_SELF,
        ),
    ),
}
