"""For the strong computer player: how far each kite has to go, and what it holds to get there.

A climber is a 6 or a Dragon. The weights are in log odds, rounded from fits to the winners of
games between computer players.
"""

import math

from rules.engine import Seat, rival
from rules.engine.game import Foresight
from rules.engine.search import share_of_win
from rules.kites.components import CARDS_IN_A_MOVE, LONGEST_WALK, SEATS, Direction
from rules.kites.state import State, View

MOVING_NEXT = 0.2
HEX = 0.28
WALK = 0.53
"""For each turn that the handler needs to reach an end of the track."""
CLIMBER = 0.5
BARRED = 0.55
"""The share of those two that is left while the wind blows down."""
MISSING_CLIMBER = 0.18
CLOGGING_CARD = 0.1
"""For each other card, while it keeps a missing climber out of the hand."""
DIVING_CARD = 0.2
"""For each 1, which cannot be flown off without losing height."""
TOKEN = 0.15
POINT = 0.03
ALL_CLIMBERS = 0.4
ONE_MOVE_AWAY = 1.9
"""These two count double for the kite that moves next."""


def prospects(state: State, seat: Seat) -> float:
    if state.victory:
        return float(state.victory.seat == seat)
    return share_of_win([_standing(state, each) for each in SEATS], seat, doubt=1)


def _standing(state: State, seat: Seat) -> float:
    hand, place = state.hands[seat], state.handlers[seat]
    track = state.components.track
    longest_stride = 1 + track[0].bonus
    climbers = sum(Direction.UP in card.directions for card in hand)
    to_go = state.kites[seat].distance(state.components.apex)
    walks = math.ceil(min(place, len(track) - 1 - place) / LONGEST_WALK)
    barred, lift = state.wind == Direction.DOWN, state.wind == Direction.UP
    moves_next = seat == state.mover

    worth = MOVING_NEXT * moves_next + POINT * state.scores[seat] - HEX * to_go
    worth += (CLIMBER * climbers - WALK * walks) * (BARRED if barred else 1)
    worth -= DIVING_CARD * sum(card.value == Direction.DOWN for card in hand)
    if not state.tokens[rival(seat)]:
        worth += TOKEN * len(state.tokens[seat])
    missing = math.ceil(to_go / (longest_stride + lift)) - climbers
    if missing > 0:
        return worth - MISSING_CLIMBER * missing - CLOGGING_CARD * (len(hand) - climbers)
    if barred:
        return worth
    stride = (1 if walks else longest_stride) + lift
    in_reach = to_go <= stride * min(climbers, CARDS_IN_A_MOVE)
    return worth + (ALL_CLIMBERS + ONE_MOVE_AWAY * in_reach) * (1 + moves_next)


FORESIGHT = Foresight[State, View](prospects=prospects, clock=lambda state: state.turns, horizon=3)
