"""For the strong computer player: the score, once a few more turns have been played."""

from rules.camp.state import State, View
from rules.engine import Seat
from rules.engine.game import Foresight
from rules.engine.search import share_of_win

DOUBT = 4.0
"""In points. It is wide, since one colony can turn a game."""


def prospects(state: State, seat: Seat) -> float:
    scores = [state.board.score(each) for each in range(state.board.seats)]
    if state.ending:
        return (scores[seat] == max(scores)) / scores.count(max(scores))
    return share_of_win(scores, seat, DOUBT)


FORESIGHT = Foresight[State, View](
    prospects=prospects, clock=lambda state: state.round * state.board.seats + state.seat, horizon=5
)
