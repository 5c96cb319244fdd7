"""For the strong computer player: artifacts, and the hands that the sand may yet spare."""

from rules.engine import Foresight, Seat, share_of_win
from rules.valley.computer import draws_left
from rules.valley.sets import best_worth
from rules.valley.state import Phase, State, View
from rules.valley.weights import WEIGHTS

DOUBT = 1.0
"""In artifacts, at the end. It doubles toward the start."""
SOON = 4
"""With this many draws or sandstorms to come, or more, they have their full weight."""


def prospects(state: State, seat: Seat) -> float:
    if state.phase is Phase.OVER:
        return share_of_win([tomb.artifacts for tomb in state.tombs], seat, DOUBT)
    scores = [
        sum(WEIGHTS[name] * value for name, value in features(state, each).items())
        for each in range(len(state.tombs))
    ]
    return share_of_win(scores, seat, DOUBT * (1 + _storms(state)))


def features(state: State, seat: Seat) -> dict[str, float]:
    tomb, storms = state.tombs[seat], _storms(state)
    draws = draws_left(state.turn + 1, len(state.deck), len(state.tombs), seat)
    sets, cards = best_worth(tomb.hand), len(tomb.hand) * min(draws / SOON, 1)
    threat = min(state.sandstorms_left / SOON, 1)
    one = threat if tomb.sand == 1 else 0
    two = threat if tomb.sand == 2 else 0
    return {
        "artifacts": tomb.artifacts,
        "artifacts in storms": tomb.artifacts * storms,
        "a fee to lose": threat if tomb.artifacts else 0,
        "a fee to lose at two sand": two if tomb.artifacts else 0,
        "draws": draws,
        "buried": tomb.buried,
        "one sand": one,
        "two sand": two,
        "sets": sets,
        "sets in storms": sets * storms,
        "cards": cards,
        "cards at one sand": cards * one,
        "cards at two sand": cards * two,
    }


def _storms(state: State) -> float:
    """The share of the sandstorms that is still to come."""
    return state.sandstorms_left / len(state.components.sandstorms)


FORESIGHT = Foresight[State, View](
    prospects=prospects, clock=lambda state: state.turn, horizon=7, caution=0.4
)
