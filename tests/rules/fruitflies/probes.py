"""What the contract suite must know about this game, written without its views."""

from collections import Counter

from rules.fruitflies.components import Fruit


def check_pieces(state):
    """Four fields of four spaces, at most ten of a fruit, and only invaders asleep."""
    orchard = state.orchard
    assert sorted(orchard.crops) == sorted(Fruit)
    assert [len(cards) for cards in orchard.fields] == [4] * 4
    growing = Counter(card.fruit for cards in orchard.fields for card in cards if card)
    assert max(growing.values()) <= 10
    for field, cards in enumerate(orchard.fields):
        natives = orchard.crops[:2] if field < 2 else orchard.crops[2:]
        assert not any(card.dormant and card.fruit in natives for card in cards if card)


def scramble(state, seat, rng):
    """The game has no secrets."""


def is_sealed(state, decision):
    return False
