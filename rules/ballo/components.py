"""The cards, the tents and the Joker's place in the deck."""

from enum import IntEnum

from msgspec import Struct

JOKER = 0
"""His seat. The clowns follow, starting at his left."""
DIE = 6
BIG_TOP_DICE = 2
ESCORT = 3
"""The cards dealt into the Big Top when the Joker is the first out of the car."""

Tent = int
TENTS = range(4)


def tent_name(tent: Tent) -> str:
    return f"tent {tent + 1}"


class Rank(IntEnum):
    """A card. Suits play no part, so it has none."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def index(self) -> str:
        """As printed on the card: '9', 'Q'."""
        return self.name[0] if self > Rank.TEN else str(self.value)

    def __str__(self) -> str:
        return self.name.lower() if self > Rank.TEN else str(self.value)

    @property
    def with_article(self) -> str:
        return f"{'an' if self in (Rank.EIGHT, Rank.ACE) else 'a'} {self}"


RANKS = tuple(Rank)
DECK = RANKS * 4


class Components(Struct, frozen=True):
    """The figures that the designer left to us."""

    above_the_joker: range
    """How many cards may lie above him in the clown car, each number as likely as the next."""
    fair_fight_stacks: int
    """The fewest stacks in the Big Top, under the house rule."""


EDITIONS = {1: Components(above_the_joker=range(18, 35), fair_fight_stacks=4)}
