"""What the contract suite must know about this game, written without its views."""

from itertools import combinations

from rules.blobs.components import Form
from rules.blobs.state import Phase


def check_pieces(state):
    """Each seat has both its blobs, and enemies share a square only until one is moved off it."""
    landed = state.mover + 1 if state.phase is Phase.SETTING_UP else state.seats
    for seat in range(state.seats):
        forms = [blob.form for blob in state.blobs if blob.seat == seat]
        assert forms in ([[Form.SLUG], [Form.BLOBITE] * 2] if seat < landed else [[]])
    for one, other in combinations(state.blobs, 2):
        if one.square == other.square:
            assert state.mover in (one.seat, other.seat)
            assert one.seat == other.seat or state.phase in (Phase.SETTING_UP, Phase.PUSHING)
    assert not any(blob.stunned for blob in state.blobs if blob.form is Form.SLUG)
    assert len(set(state.flowers)) == len(state.flowers) <= 4
    assert all(square.within(8) for square in state.flowers + [b.square for b in state.blobs])


def scramble(state, seat, rng):
    """Nothing is secret."""


def is_sealed(state, decision):
    return False
