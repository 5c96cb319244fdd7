"""How a kite moves: one or two cards, each with its wind and handler bonuses."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import Seat
from rules.kites.components import (
    CARDS_IN_A_MOVE,
    EDITIONS,
    OTHER_RETREAT_AWARD,
    STALL_FALL,
    UPWARD_RETREAT_AWARD,
    Card,
    Direction,
    Hex,
    Space,
)

Path = tuple[Hex, ...]


class Manoeuvre(Struct, frozen=True):
    """A card, and the way that it is flown. Only a Dragon has a choice."""

    card: Card
    direction: Direction


class Flight(Struct, frozen=True):
    """A move in the making. The kite leaves its hex only when the move ends."""

    edition: int
    """Says which sky it is flown in."""
    seat: Seat
    wind: Direction
    handler: Space
    retreat: bool
    path: Path
    """Every hex so far, from the one where the move began."""
    cards: tuple[Card, ...] = ()
    bonus: int = 0
    """Handler steps that the last card earned, still to be taken or waived."""

    @property
    def start(self) -> Hex:
        return self.path[0]

    @property
    def end(self) -> Hex:
        return self.path[-1]

    @property
    def may_stop(self) -> bool:
        return not self.retreat or self.end != self.start

    @property
    def award(self) -> int:
        """What the attacker scores if this retreat stops here."""
        return self.award_at(self.end)

    def award_at(self, end: Hex) -> int:
        return UPWARD_RETREAT_AWARD if end.height > self.start.height else OTHER_RETREAT_AWARD

    def manoeuvres(self, hand: Iterable[Card]) -> list[Manoeuvre]:
        """The ways to play a next card."""
        if len(self.cards) == CARDS_IN_A_MOVE:
            return []
        ways = _open_ways(self.edition, self.end, self.wind)
        flyable = [
            each
            for card in sorted(set(hand), reverse=True)
            for each in _manoeuvres_with(card)
            if each.direction in ways
        ]
        if self.retreat:
            return [each for each in flyable if self.after(each).can_get_away()]
        return flyable

    def after(self, manoeuvre: Manoeuvre) -> "Flight":
        return replace(
            self,
            path=self.path + glide(self.edition, self.end, manoeuvre.direction, self.wind),
            cards=(*self.cards, manoeuvre.card),
            bonus=self.handler.bonus if manoeuvre.direction == self.handler.direction else 0,
        )

    @property
    def reach(self) -> Mapping[Hex, Path]:
        """Where the bonus steps lead, beginning with where the kite is."""
        return wander(self.edition, self.end, self.bonus, self.wind)

    def bonus_targets(self, hand: Sequence[Card]) -> list[Hex]:
        """A retreat may step back to where it began only if another card takes it away again."""
        if not self.retreat or self.start not in self.reach:
            return list(self.reach)
        may_return = bool(self.after_bonus(self.start).manoeuvres(hand))
        return [target for target in self.reach if may_return or target != self.start]

    def after_bonus(self, target: Hex) -> "Flight":
        return replace(self, path=self.path + self.reach[target], bonus=0)

    def endings(self, hand: Iterable[Card]) -> list[Hex]:
        """Where the move can still end, with its extra steps and a further card from this hand."""
        ends = reach = tuple(self.reach)
        if len(self.cards) < CARDS_IN_A_MOVE:
            for card in hand:
                ends += landings(self.edition, reach, card.value, self.wind, self.handler)
        return [end for end in dict.fromkeys(ends) if not self.retreat or end != self.start]

    def can_get_away(self) -> bool:
        return any(target != self.start for target in self.reach)


def without(hand: Iterable[Card], card: Card) -> list[Card]:
    rest = list(hand)
    rest.remove(card)
    return rest


def is_open(edition: int, start: Hex, direction: Direction, wind: Direction) -> bool:
    return direction != wind.opposite and start.toward(direction) in EDITIONS[edition].sky


@cache
def glide(edition: int, start: Hex, direction: Direction, wind: Direction) -> Path:
    """The hexes that one card crosses: two with the wind, and none if it cannot be played."""
    if not is_open(edition, start, direction, wind):
        return ()
    return _straight(edition, start, direction, 2 if direction == wind else 1)


@cache
def _open_ways(edition: int, start: Hex, wind: Direction) -> tuple[Direction, ...]:
    return tuple(way for way in Direction if is_open(edition, start, way, wind))


@cache
def _manoeuvres_with(card: Card) -> tuple[Manoeuvre, ...]:
    return tuple(Manoeuvre(card, direction) for direction in reversed(card.directions))


def fall(edition: int, start: Hex) -> Path:
    return _straight(edition, start, Direction.DOWN, STALL_FALL)


@cache
def wander(edition: int, start: Hex, steps: int, wind: Direction) -> Mapping[Hex, Path]:
    """Each hex within some free steps, with a shortest way to it."""
    ways: dict[Hex, Path] = {start: ()}
    for _ in range(steps):
        for here, way in list(ways.items()):
            for direction in Direction:
                if is_open(edition, here, direction, wind):
                    ways.setdefault(here.toward(direction), (*way, here.toward(direction)))
    return ways


@lru_cache(maxsize=4096)
def landings(
    edition: int, starts: tuple[Hex, ...], value: int, wind: Direction, handler: Space
) -> tuple[Hex, ...]:
    """Where a card of this value can take a kite from any of some hexes, with its extra steps."""
    ends: dict[Hex, Path] = {}
    for direction in Card(value).directions:
        steps = handler.bonus if direction == handler.direction else 0
        for start in starts:
            if path := glide(edition, start, direction, wind):
                ends |= wander(edition, path[-1], steps, wind)
    return tuple(ends)


def _straight(edition: int, start: Hex, direction: Direction, steps: int) -> Path:
    """A straight line, cut short at the edge of the sky."""
    following = start.toward(direction)
    if steps == 0 or following not in EDITIONS[edition].sky:
        return ()
    return (following, *_straight(edition, following, direction, steps - 1))
