"""The four fields: who owns what, and what can be planted, attacked or lost."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from rules.engine import Seat, rival
from rules.fruitflies.components import (
    CARDS_OF_EACH_FRUIT,
    CORNERS,
    EAST,
    EVERYWHERE,
    FIELDS,
    WEST,
    Card,
    Field,
    Fruit,
    Spaces,
    whole,
)


class Target(NamedTuple):
    """A fruit or a gap in a field."""

    field: Field
    fruit: Fruit | None
    slot: int | None = None
    """None where places make no difference. It then means the first such slot in reach."""

    def __str__(self) -> str:
        return f"{self.place} {self.fruit or 'gap'}"

    @property
    def place(self) -> str:
        return str(self.field) if self.slot is None else f"{self.field} {CORNERS[self.slot]}"


Cards = tuple[Card | None, ...]


@lru_cache(maxsize=1024)
def _growing(cards: Cards) -> tuple[Fruit, ...]:
    return tuple(card.fruit for card in cards if card)


class Orchard(Struct, frozen=True):
    west: Seat
    crops: tuple[Fruit, ...]
    """The fruit that each field started with."""
    fields: tuple[tuple[Card | None, ...], ...]

    def side(self, seat: Seat) -> str:
        return "West" if seat == self.west else "East"

    def home(self, seat: Seat) -> tuple[Field, Field]:
        return WEST if seat == self.west else EAST

    def fruits_of(self, seat: Seat) -> list[Fruit]:
        north, south = self.home(seat)
        return [self.crops[north], self.crops[south]]

    def beside(self, field: Field) -> Field:
        """Its host's other field."""
        north, south = WEST if field in WEST else EAST
        return south if field == north else north

    def host(self, field: Field) -> Seat:
        return self.west if field in WEST else rival(self.west)

    def grower(self, fruit: Fruit) -> Seat:
        return self.host(FIELDS[self.crops.index(fruit)])

    def growing(self, field: Field) -> tuple[Fruit, ...]:
        return _growing(self.fields[field])

    def harvest(self) -> list[tuple[Fruit, ...]]:
        """What is growing, field by field."""
        return [*map(_growing, self.fields)]

    def is_full(self, field: Field) -> bool:
        return None not in self.fields[field]

    def on_board(self, fruit: Fruit) -> int:
        return sum(self.harvest(), ()).count(fruit)

    def spares(self, fruit: Fruit) -> int:
        return CARDS_OF_EACH_FRUIT - self.on_board(fruit)

    def reach(self, fruit: Fruit) -> list[Field]:
        """The fields that hold this fruit, dormant or not."""
        return [field for field in FIELDS if fruit in _growing(self.fields[field])]

    def sources(self, seat: Seat) -> list[Fruit]:
        """The seat's fruits that grow in a home field and have a spare card."""
        north, south = self.home(seat)
        at_home = self.growing(north) + self.growing(south)
        return [fruit for fruit in self.fruits_of(seat) if fruit in at_home and self.spares(fruit)]

    def senders(self, seat: Seat, target: Target) -> list[Fruit]:
        return [fruit for fruit in self.sources(seat) if fruit != target.fruit]

    def targets(self, seat: Seat, spaces: Spaces) -> list[Target]:
        """Gaps to plant in, and cards to attack."""
        sources = self.sources(seat)
        return [each for each in self._exposed(spaces) if sources and sources != [each.fruit]]

    def _own(self, seat: Seat, fields: Iterable[Field]) -> list[Target]:
        """The seat's own cards in these fields."""
        own = self.fruits_of(seat)
        return [target for target in self._exposed(whole(*fields)) if target.fruit in own]

    def crowded_out(self, field: Field) -> list[Target]:
        """What a full field can lose: its host's own fruit, or failing that an awake invader."""
        return self._own(self.host(field), [field]) or self._exposed(whole(field))

    def in_tornado(self, seat: Seat) -> list[Target]:
        """What a tornado can take: the seat's fruit at home, or failing that abroad."""
        return self._own(seat, self.home(seat)) or self._own(seat, self.home(rival(seat)))

    def by_kind(self, targets: Iterable[Target]) -> list[Target]:
        """Field by field, a gap and each kind of card among these, whatever their slots."""
        kinds = [(field, fruit) for field, fruit, _ in targets]
        return [
            Target(field, fruit)
            for field in dict.fromkeys(field for field, _ in kinds)
            for fruit in (None, *self.crops)
            if (field, fruit) in kinds
        ]

    def slot_of(self, target: Target, within: Spaces = EVERYWHERE) -> int:
        if target.slot is not None:
            return target.slot
        cards, wanted = self.fields[target.field], Card(target.fruit) if target.fruit else None
        return next(slot for slot in within[target.field] if cards[slot] == wanted)

    def planted(self, target: Target, fruit: Fruit, within: Spaces = EVERYWHERE) -> "Orchard":
        invades = self.grower(fruit) != self.host(target.field)
        return self._with_card(target, Card(fruit, dormant=invades), within)

    def without(self, target: Target) -> "Orchard":
        return self._with_card(target, None, EVERYWHERE)

    def rotated(self, field: Field) -> "Orchard":
        *others, last = self.fields[field]
        return self._with_field(field, [last, *others])

    def awakened(self, field: Field) -> "Orchard":
        return self._with_field(field, (card and Card(card.fruit) for card in self.fields[field]))

    def _exposed(self, spaces: Spaces) -> list[Target]:
        """Each gap and each awake card."""
        return [
            Target(field, card and card.fruit, slot)
            for field, slots in spaces.items()
            for slot in slots
            if not (card := self.fields[field][slot]) or not card.dormant
        ]

    def _with_card(self, target: Target, card: Card | None, within: Spaces) -> "Orchard":
        cards = list(self.fields[target.field])
        cards[self.slot_of(target, within)] = card
        return self._with_field(target.field, cards)

    def _with_field(self, field: Field, cards: Iterable[Card | None]) -> "Orchard":
        fields = (*self.fields[:field], tuple(cards), *self.fields[field + 1 :])
        return Orchard(self.west, self.crops, fields)
