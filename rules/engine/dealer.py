"""The one object through which rules roll, draw and announce."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rules.engine.chance import Chance
from rules.engine.events import Event

T = TypeVar("T")


Roll = tuple[int, int]
"""How many results were possible, and the one that came, counted from 0."""


class Dealer:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.rolls: list[Roll] = []
        self.events: list[Event] = []

    def announce(self, event: Event) -> None:
        self.events.append(event)

    def roll(self, sides: int) -> int:
        """One die, from 1 to `sides`."""
        return self._below(sides) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self._below(len(items))]

    def draw(self, bag: list[T]) -> T:
        """Take one item out at random. A pile has no order, so no next card exists to leak."""
        return bag.pop(self._below(len(bag)))

    def draw_reshuffling(self, deck: list[T], discards: list[T], reshuffled: Event) -> T:
        """Draw a card. If the deck is empty, the discards first become the deck."""
        if not deck:
            deck += discards
            discards.clear()
            self.announce(reshuffled)
        return self.draw(deck)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        bag = list(items)
        return [self.draw(bag) for _ in range(len(bag))]

    def _below(self, limit: int) -> int:
        result = self._chance.below(limit)
        self.rolls.append((limit, result))
        return result
