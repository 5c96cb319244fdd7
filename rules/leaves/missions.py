"""The twelve secret missions."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.leaves.components import Colour, Leaf, Species

Collection = Sequence[Leaf]


class Mission(NamedTuple):
    task: str
    points: int
    times_met: Callable[[Collection], int]

    def bonus(self, leaves: Collection) -> int:
        return self.points * self.times_met(leaves)


def _holding(leaves: Collection, trait: Species | Colour | int) -> int:
    """How many of the leaves have this species, colour or size."""
    return sum(trait in leaf for leaf in leaves)


def _at_least(number: int, trait: Species | Colour | int) -> Callable[[Collection], bool]:
    return lambda leaves: _holding(leaves, trait) >= number


def _none(trait: Species | Colour) -> Callable[[Collection], bool]:
    return lambda leaves: _holding(leaves, trait) == 0


def colours(leaves: Collection) -> int:
    return len({leaf.colour for leaf in leaves})


def species(leaves: Collection) -> int:
    return len({leaf.species for leaf in leaves})


def _four_of_one_colour(leaves: Collection) -> bool:
    return any(number >= 4 for number in Counter(leaf.colour for leaf in leaves).values())


MISSIONS = {
    "Canadian Pride": Mission("collect 4 maples", 10, _at_least(4, Species.MAPLE)),
    "Mulch": Mission("each leaf of size 1", 1, lambda leaves: _holding(leaves, 1)),
    "Allergy": Mission("collect no sycamore", 6, _none(Species.SYCAMORE)),
    "Acorn Hunter": Mission("collect 3 oaks", 8, _at_least(3, Species.OAK)),
    "Paper Maker": Mission("collect 3 birches", 8, _at_least(3, Species.BIRCH)),
    "Elm Street": Mission("collect 3 elms", 8, _at_least(3, Species.ELM)),
    "Bonfire": Mission("collect 3 red leaves", 8, _at_least(3, Colour.RED)),
    "Rainbow": Mission("collect all five colours", 5, lambda leaves: colours(leaves) == 5),
    "Nesting Set": Mission(
        "collect all four sizes", 4, lambda leaves: len({leaf.size for leaf in leaves}) == 4
    ),
    "Giants": Mission("collect 3 leaves of size 4", 6, _at_least(3, 4)),
    "Matching Outfit": Mission("collect 4 of one colour", 7, _four_of_one_colour),
    "True Autumn": Mission("collect no green leaf", 8, _none(Colour.GREEN)),
}
