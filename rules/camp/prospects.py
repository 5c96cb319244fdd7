"""For the strong computer player: a safe start, and then the score a few turns from now."""

from msgspec.structs import replace

from rules.camp.board import Board
from rules.camp.computer import SAFE_START
from rules.camp.state import State
from rules.engine import Foresight, Seat, share_of_win

DOUBT = 4.0
"""In points. It is wide, since one colony can turn a game."""
HORIZON = 5


def prospects(state: State, seat: Seat) -> float:
    scores = [state.board.score(each) for each in range(state.board.seats)]
    if state.ending:
        return (scores[seat] == max(scores)) / scores.count(max(scores))
    if clock(state) <= 0:
        return _safety(state.board, seat)
    return share_of_win(scores, seat, DOUBT)


def _safety(board: Board, seat: Seat) -> float:
    rivals = {cell: owner for cell, owner in board.phages.items() if owner != seat}
    steps = replace(board, phages=rivals).distances()
    gaps = [steps[own] for own in board.phages_of(seat) if own in steps]
    return min([*gaps, SAFE_START]) / SAFE_START


def clock(state: State) -> int:
    """Turns since the set-up. A turn of the set-up is a whole playout, judged by its safety.

    The wins that a careless start allows are too deep for casual playouts to find.
    """
    turns = (state.round - 1) * state.board.seats + state.seat
    return turns * HORIZON if turns < 0 else turns


FORESIGHT = Foresight[State, State](prospects=prospects, clock=clock, horizon=HORIZON)
