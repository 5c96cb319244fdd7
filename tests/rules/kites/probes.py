"""What the contract suite must know about this game, written without its views."""

from collections import Counter

from rules.kites.fight import Attack


def check_pieces(state):
    """Every piece and card is somewhere, once."""
    in_play = list(state.flight.cards) if state.flight else []
    held = state.hands[0] + state.hands[1]
    assert Counter(held + in_play + state.deck + state.discards) == Counter(state.components.deck)
    assert all(len(hand) <= 7 for hand in state.hands)
    assert Counter(state.tokens[0] + state.tokens[1]) <= Counter(state.components.tokens)
    assert set(state.kites) <= state.components.sky
    assert min(state.scores) >= 0
    assert state.sealed is None or state.sealed in state.hands[state.turns % 2]


def scramble(state, seat, rng):
    """Change all that the seat, or with None a spectator, must not know."""
    others = [each for each in (0, 1) if each != seat]
    pool = state.deck + [card for each in others for card in state.hands[each]]
    rng.shuffle(pool)
    for each in others:
        state.hands[each] = [pool.pop() for _ in state.hands[each]]
    state.deck = pool
    attacker = state.turns % 2
    if state.sealed and attacker != seat:
        hand = state.hands[attacker]
        state.sealed = rng.choice([card for card in hand if card != state.sealed] or hand)


def is_sealed(state, decision):
    """Whether the other seats must not learn which choice was made."""
    return isinstance(decision, Attack)
