"""For the strong computer player: flowers eaten, flowers within reach, and ground covered.

The weights are rounded from a fit to what seats went on to eat in casual games.
"""

from functools import cache

from rules.blobs.board import SQUARES
from rules.blobs.components import BLOBITE_STEPS, SLUG_STEPS, Blob, Form
from rules.blobs.state import Phase, State
from rules.engine import Foresight, Seat, clockwise, distance, share_of_win

FLOWER = {1: 0.7, 2: 0.5, 3: 0.3}
"""What a flower is worth to the seat that gets there first, by the turns that this takes."""
GROUND = {1: 1.5, 2: 1.1, 3: 0.8}
"""The same for the whole board, on which the next flowers will grow."""
SHARED = 0.45
"""The share of a square that counts when a rival is as near."""
DOUBT = 2.0
"""In flowers."""

Area = int
"""A set of squares, one bit each."""
_AREA_OF = {square: 1 << index for index, square in enumerate(SQUARES)}


def prospects(state: State, seat: Seat) -> float:
    if state.phase is Phase.OVER:
        return float(state.eaten[seat] == max(state.eaten))
    worth: list[float] = list(state.eaten)
    flowers = sum(_AREA_OF[flower] for flower in state.flowers)
    claimed = 0
    for turns in FLOWER:
        reaches = [0] * state.seats
        for blob in state.blobs:
            reaches[blob.seat] |= _reach(blob, turns) & ~claimed
        contested = 0
        for reach in reaches:
            contested |= claimed & reach
            claimed |= reach
        for each in clockwise(state.mover, state.seats):
            reach = reaches[each]
            ground = (reach & ~contested).bit_count() + SHARED * (reach & contested).bit_count()
            worth[each] += GROUND[turns] * ground / len(SQUARES)
            worth[each] += FLOWER[turns] * (reach & flowers).bit_count()
            flowers &= ~reach
    return share_of_win(worth, seat, DOUBT)


@cache
def _reach(blob: Blob, turns: int) -> Area:
    steps = (turns - blob.stunned) * (SLUG_STEPS if blob.form is Form.SLUG else BLOBITE_STEPS)
    return sum(area for square, area in _AREA_OF.items() if distance(blob.square, square) <= steps)


FORESIGHT = Foresight[State, State](
    prospects=prospects, clock=lambda state: state.round * state.seats + state.mover, horizon=1
)
