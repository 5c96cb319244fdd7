"""For the strong computer player: artifacts, and the hands that the sand may yet spare.

The weights are rounded from a logistic fit to the winners of casual games.
"""

from rules.engine import Seat
from rules.engine.game import Foresight
from rules.engine.search import share_of_win
from rules.valley.state import Phase, State, Tomb, View

CARD = 0.55
"""In artifacts, for each card in hand that is safe from the sand."""
RISK = (0.15, 0.35, 0.7)
"""The chance of losing a hand, by the sand on its tomb, with every sandstorm still to come."""
SAND = (0.0, 1.0, 2.2)
"""In artifacts, for the burial that it brings nearer."""
BURIED = 1.5
"""In artifacts, for the fee and the lost turns."""
DOUBT = 1.5
"""In artifacts, at the end. It doubles toward the start."""


def prospects(state: State, seat: Seat) -> float:
    if state.phase is Phase.OVER:
        return share_of_win([tomb.artifacts for tomb in state.tombs], seat, DOUBT)
    storms = state.sandstorms_left / len(state.components.sandstorms)
    worth = [_worth(tomb, storms) for tomb in state.tombs]
    return share_of_win(worth, seat, DOUBT * (1 + storms))


def _worth(tomb: Tomb, storms: float) -> float:
    hand = CARD * len(tomb.hand) * (1 - RISK[tomb.sand] * storms)
    return tomb.artifacts + hand - SAND[tomb.sand] * storms - BURIED * tomb.buried


FORESIGHT = Foresight[State, View](prospects=prospects, clock=lambda state: state.turn, horizon=10)
