"""Finding the sets in a hand, and the best way to divide a hand into sets."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, combinations, product
from typing import NamedTuple

from rules.valley.components import COMBINATIONS, Card, Cards, Colour, Combination, Numbers

_ANY_COLOURS = {p: each for each in COMBINATIONS if not each.one_colour for p in each.patterns}
_ONE_COLOUR = {p: each for each in COMBINATIONS if each.one_colour for p in each.patterns}
_ONE_COLOUR_SIZES = sorted({len(pattern) for pattern in _ONE_COLOUR})


@lru_cache(maxsize=4096)
def combination(cards: Cards) -> Combination:
    """The best kind of set that these cards make. They must be sorted, and make one."""
    numbers = tuple(card.number for card in cards)
    if numbers in _ONE_COLOUR and len({card.colour for card in cards}) == 1:
        return _ONE_COLOUR[numbers]
    return _ANY_COLOURS[numbers]


def worth(sets: Iterable[Cards]) -> int:
    return sum(combination(cards).worth for cards in sets)


def sets_in(hand: Iterable[Card]) -> list[Cards]:
    """Every different set that the hand holds, the most valuable first."""
    return list(_sets_in(tuple(sorted(hand))))


@lru_cache(maxsize=256)
def _sets_in(cards: Cards) -> list[Cards]:
    found = [
        tuple(Card(number, colour) for number in pattern)
        for colour, suit in _by_colour(cards).items()
        for pattern in _one_colour_patterns(suit)
    ]
    for pattern in _any_colour_patterns(tuple([card.number for card in cards])):
        found += _ways_to_make(pattern, cards)
    return sorted(set(found), key=_rank)


def _rank(cards: Cards) -> tuple[int, str, Cards]:
    kind = combination(cards)
    return -kind.worth, kind.name, cards


def best_sets(hand: Iterable[Card], at_least: int = 1) -> list[Cards]:
    """The sets, each worth `at_least`, that share no card and together pay the most."""
    left = sorted(hand)
    sets = []
    for colour, pattern in _best_division(tuple(left), at_least).parts:
        cards = []
        for number in pattern:
            cards.append(next(c for c in left if c.number == number and colour in (None, c.colour)))
            left.remove(cards[-1])
        sets.append(tuple(cards))
    return sets


def best_worth(hand: Iterable[Card]) -> int:
    """What those sets pay, if any set will do."""
    return _best_division(tuple(sorted(hand)), 1).worth


class _Division(NamedTuple):
    worth: int = 0
    cards_used: int = 0
    parts: tuple[tuple[Colour | None, Numbers], ...] = ()
    """Each set's colour, if that matters, and its numbers. One-colour sets come first."""

    def after(self, colour: Colour | None, pattern: Numbers, pays: int) -> "_Division":
        parts = ((colour, pattern), *self.parts)
        return _Division(self.worth + pays, self.cards_used + len(pattern), parts)

    def merit(self) -> tuple[int, int]:
        return self.worth, -self.cards_used


@lru_cache(maxsize=256)
def _best_division(hand: Cards, at_least: int) -> _Division:
    """Take one-colour sets from each colour in turn, and pool the rest as bare numbers.

    Forgetting the pool's colours is what keeps this quick for a hand of half the deck.
    """
    suits: list[tuple[Colour, Numbers]] = []
    pool: Numbers = ()
    for colour, suit in _by_colour(hand).items():
        if _one_colour_patterns(suit):
            suits.append((colour, suit))
        else:
            pool += suit
    return _from_suits(tuple(suits), tuple(sorted(pool)), at_least)


@lru_cache(maxsize=4096)
def _from_suits(
    suits: tuple[tuple[Colour, Numbers], ...], pool: Numbers, at_least: int
) -> _Division:
    if not suits:
        return _from_pool(pool, at_least)
    (colour, suit), others = suits[0], suits[1:]
    ways = [_from_suits(others, tuple(sorted(pool + suit)), at_least)]
    for pattern in _one_colour_patterns(suit):
        pays = _ONE_COLOUR[pattern].worth
        if pays >= at_least and (rest := _without(suit, pattern)) is not None:
            rest_divided = _from_suits(((colour, rest), *others), pool, at_least)
            ways.append(rest_divided.after(colour, pattern, pays))
    return max(ways, key=_Division.merit)


@lru_cache(maxsize=8192)
def _from_pool(pool: Numbers, at_least: int) -> _Division:
    """The lowest number is either left over or the start of a set."""
    if not pool:
        return _Division()
    ways = [_from_pool(pool[1:], at_least)]
    for pattern, kind in _ANY_COLOURS.items():
        wanted = pattern[0] == pool[0] and kind.worth >= at_least
        if wanted and (rest := _without(pool, pattern)) is not None:
            ways.append(_from_pool(rest, at_least).after(None, pattern, kind.worth))
    return max(ways, key=_Division.merit)


@lru_cache(maxsize=2048)
def _any_colour_patterns(numbers: Numbers) -> list[Numbers]:
    return [pattern for pattern in _ANY_COLOURS if _without(numbers, pattern) is not None]


def _by_colour(hand: Cards) -> dict[Colour, Numbers]:
    suits: dict[Colour, Numbers] = {}
    for number, colour in hand:
        suits[colour] = (*suits.get(colour, ()), number)
    return suits


@cache
def _one_colour_patterns(suit: Numbers) -> list[Numbers]:
    picks = (pick for size in _ONE_COLOUR_SIZES for pick in combinations(suit, size))
    return sorted({pick for pick in picks if pick in _ONE_COLOUR})


def _ways_to_make(pattern: Numbers, hand: Cards) -> Iterator[Cards]:
    picks = [
        set(combinations([card for card in hand if card.number == number], needed))
        for number, needed in Counter(pattern).items()
    ]
    return (tuple(chain(*way)) for way in product(*picks))


def _without(numbers: Numbers, pattern: Numbers) -> Numbers | None:
    """What is left once the pattern is taken out, or None if it is not there."""
    rest = list(numbers)
    for number in pattern:
        if number not in rest:
            return None
        rest.remove(number)
    return tuple(rest)
