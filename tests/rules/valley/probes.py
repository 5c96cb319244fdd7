"""What the contract suite must know about this game, written without its views."""

from collections import Counter

from rules.valley.components import SAND_THAT_BURIES, TOMB_CARDS
from rules.valley.state import Undrawn


def check_pieces(state):
    """Every card is somewhere, once, and every sandstorm drawn has brought one wind."""
    components = state.components
    held = [card for tomb in state.tombs for card in tomb.hand]
    assert Counter(held + state.discards + [card for card, _ in state.deck]) == Counter(TOMB_CARDS)
    assert Counter(state.winds + [gust.wind for gust in state.gusts]) == Counter(components.winds)
    storms = [card for card, sandstorm in state.deck if sandstorm]
    assert Counter(storms) <= Counter(components.sandstorms)
    assert len(storms) + len(state.gusts) == len(components.sandstorms)
    for tomb in state.tombs:
        assert tomb.artifacts >= 0
        assert 0 <= tomb.sand < SAND_THAT_BURIES
        assert not (tomb.buried and (tomb.hand or tomb.sand))


def scramble(state, seat, rng):
    """Change all that the seat, or with None a spectator, must not know."""
    others = [tomb for each, tomb in enumerate(state.tombs) if each != seat]
    pool = [card for card, _ in state.deck] + [card for tomb in others for card in tomb.hand]
    storms_left = sum(sandstorm for _, sandstorm in state.deck)
    storms = rng.sample([card for card in state.components.sandstorms if card in pool], storms_left)
    for card in storms:
        pool.remove(card)
    rng.shuffle(pool)
    for tomb in others:
        tomb.hand = [pool.pop() for _ in tomb.hand]
    state.deck = [Undrawn(card, True) for card in storms] + [Undrawn(card, False) for card in pool]
    rng.shuffle(state.deck)
    rng.shuffle(state.winds)


def is_sealed(state, decision):
    """Every choice is made in the open."""
    return False
