"""For the strong computer player: playouts are short, so they run to the end."""

from rules.ballo.components import JOKER
from rules.ballo.state import State, View
from rules.engine import Seat
from rules.engine.game import Foresight
from rules.engine.search import WARY

BUILT = 0.05
"""What each card in the Big Top is worth in a lost game, so that a near miss counts."""
NEAREST_MISS = 0.8


def prospects(state: State, seat: Seat) -> float:
    clowns_won = state.ending is not None and not state.ending.joker_wins
    built = sum(len(stack) - 1 for stack in state.big_top)
    clowns = 1 if clowns_won else min(BUILT * built, NEAREST_MISS)
    return -clowns if seat == JOKER else clowns


FORESIGHT = Foresight[State, View](
    prospects=prospects, clock=lambda state: state.trip, caution=WARY
)
