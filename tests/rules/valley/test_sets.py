from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from rules.valley.components import COMBINATIONS, TOMB_CARDS
from rules.valley.sets import best_sets, combination, sets_in, worth
from tests.rules.valley.positions import cards

EVERY_KIND = {
    "R1 R1 R3 R5": 1,
    "R1 B1 G1": 1,
    "R2 R2 R2": 1,
    "R2 R3 B4": 1,
    "R3 B3 G3": 2,
    "R4 R4 B4": 2,
    "R1 R1 B1 G1": 2,
    "R2 B2 G2 Y2": 2,
    "R1 R2 R3 B4": 2,
    "R2 R3 R4": 2,
    "R1 R1 R1 B1 G1": 3,
    "R2 B2 G2 Y2 P2": 3,
    "R3 R3 B3 B3": 3,
    "R4 B4 G4 Y4": 3,
    "R5 B5 G5": 3,
    "R1 B2 R3 G4 R5": 3,
    "R1 R2 R3 R4": 3,
}


def paid_for(hand):
    """The designer's table, written out apart from the game's own."""
    numbers = sorted(card.number for card in hand)
    size, one_colour = len(hand), len({card.colour for card in hand}) == 1
    if numbers == list(range(numbers[0], numbers[0] + size)):
        return min(size - 2 + one_colour, 3)
    if len(set(numbers)) == 1:
        pays = size - 2 + (numbers[0] - 1) // 2
        return pays if pays <= 3 else 0
    return int(one_colour and size == 4)


def every_set(hand):
    picks = (pick for size in (3, 4, 5) for pick in combinations(hand, size))
    return {pick: paid_for(pick) for pick in picks if paid_for(pick)}


def without(hand, played):
    return tuple(sorted((Counter(hand) - Counter(played)).elements()))


@cache
def most_by_trial(hand):
    tries = (pays + most_by_trial(without(hand, pick)) for pick, pays in every_set(hand).items())
    return max(tries, default=0)


def test_every_kind_of_set_pays_its_worth():
    kinds = {hand: combination(cards(hand)) for hand in EVERY_KIND}
    assert {hand: kind.worth for hand, kind in kinds.items()} == EVERY_KIND
    assert sorted(kinds.values()) == sorted(COMBINATIONS)


@pytest.mark.parametrize("hand", ["R1 B2 G5", "R4 B5 G1", "R5 R1 R2", "R1 R1 R3 B5"])
def test_gaps_and_wrapping_runs_make_no_set(hand):
    assert sets_in(cards(hand)) == best_sets(cards(hand)) == []


@pytest.mark.parametrize("hand", ["R1 R2 R3 R4 R5", "R5 B5 G5 Y5", "R3 R3 B3 B3 G3"])
def test_an_unlisted_set_earns_nothing_extra(hand):
    assert worth(best_sets(cards(hand))) == 3


def test_the_best_division_may_pass_over_the_best_set():
    hand = cards("R1 R2 R3 R4 B4 G4")
    assert best_sets(hand) == [cards("R1 R2 R3"), cards("R4 B4 G4")]
    assert best_sets(hand, at_least=3) == [cards("R1 R2 R3 R4")]


def test_sets_and_divisions_agree_with_trying_everything():
    rng = Random(0)
    for colours in [2, 3, 5] * 20:
        hand = tuple(sorted(rng.sample(TOMB_CARDS[: colours * 11], rng.randint(4, 10))))
        assert {found: worth([found]) for found in sets_in(hand)} == every_set(hand)
        best = best_sets(hand)
        assert worth(best) == most_by_trial(hand)
        assert Counter(card for found in best for card in found) <= Counter(hand)
