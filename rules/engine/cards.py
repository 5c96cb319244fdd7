"""Working out which cards could be where."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import TypeVar

Card = TypeVar("Card", bound=Hashable)


def unseen(deck: Iterable[Card], *seen: Iterable[Card]) -> list[Card]:
    """What is left of a whole deck without the cards in each of the `seen` places."""
    left = Counter(deck)
    for place in seen:
        left.subtract(place)
    return list(left.elements())
