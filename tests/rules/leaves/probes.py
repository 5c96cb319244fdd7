"""What the contract suite must know about this game, written without its views."""

from collections import Counter

from rules.leaves.play import PlayWind


def check_pieces(state):
    """Every piece and card is somewhere, once."""
    drawn = [leaf for _, leaf in state.yard] + [x for held in state.collections for x in held]
    assert Counter(drawn + state.box) == Counter(state.components.leaves)
    assert len(drawn) + state.in_bag == state.components.bag_sizes[state.seats]
    held = [wind for hand in state.hands for wind in hand] + list(state.queued.values())
    assert Counter(held + state.deck + state.discards) == Counter(state.components.winds)
    assert len(set(state.children)) == len(state.children)


def scramble(state, seat, rng):
    """Change all that the seat, or with None a spectator, must not know."""
    others = [each for each in range(state.seats) if each != seat]
    queued = [each for each in state.queued if each != seat]
    pool = state.deck + [wind for each in others for wind in state.hands[each]]
    pool += [state.queued[each] for each in queued]
    rng.shuffle(pool)
    for each in others:
        state.hands[each] = [pool.pop() for _ in state.hands[each]]
    for each in queued:
        state.queued[each] = pool.pop()
    state.deck = pool
    rng.shuffle(state.box)
    if state.missions:
        spare = [
            name
            for name in state.components.missions
            if seat is None or name != state.missions[seat]
        ]
        for each, name in zip(others, rng.sample(spare, len(others)), strict=True):
            state.missions[each] = name


def is_sealed(state, decision):
    """Whether the other seats must not learn which choice was made."""
    return isinstance(decision, PlayWind)
