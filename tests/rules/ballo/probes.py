"""What the contract suite must know about this game, written without its views."""

from collections import Counter
from itertools import chain

from rules.ballo.components import DECK


def check_pieces(state):
    """Every card is somewhere, once, and no die or purse is impossible."""
    cards = chain(state.car, state.hands.values(), *state.tents, *state.big_top)
    assert Counter(cards) == Counter(DECK)
    assert all(1 <= die <= 6 for die in [*state.tent_dice, *state.big_top_dice])
    assert min(state.chips) >= 0
    assert not any(state.chips[seat] for seat in state.out)


def scramble(state, seat, rng):
    """Swap every other clown's card for a different one. Covered cards were public once."""
    for holder, held in state.hands.items():
        if holder != seat:
            index = rng.choice([index for index, card in enumerate(state.car) if card != held])
            state.hands[holder], state.car[index] = state.car[index], held
    rng.shuffle(state.car)


def is_sealed(state, decision):
    return False
