"""For the strong computer player: how far each kite has to go, and what it holds to get there.

A climber is a 6 or a Dragon. The weights are in log odds, rounded from fits to the winners of
games between computer players.
"""

import math

from rules.engine import Seat, rival
from rules.engine.game import Foresight
from rules.engine.search import share_of_win
from rules.kites.components import (
    APEX,
    CARDS_IN_A_MOVE,
    DRAGON,
    LONGEST_WALK,
    SEATS,
    TRACK,
    Direction,
)
from rules.kites.state import State, View

HEX = 0.2
WALK = 0.3
"""For each turn that the handler needs to reach an end of the track."""
CLIMBER = 0.42
BARRED_CLIMBER = 0.08
MISSING_CLIMBER = 0.4
SLANTING_CARD = -0.05
DIVING_CARD = -0.2
"""These two keep climbers out of the hand."""
TOKEN = 0.15
POINT = 0.02
ONE_MOVE_AWAY = 1.3
WINS_NEXT = 3.2
"""The same, for the kite that moves first."""

_LONGEST_STRIDE = 1 + TRACK[0].bonus


def prospects(state: State, seat: Seat) -> float:
    if state.victory:
        return float(state.victory.seat == seat)
    return share_of_win([_standing(state, each) for each in SEATS], seat, doubt=1)


def _standing(state: State, seat: Seat) -> float:
    hand, place = state.hands[seat], state.handlers[seat]
    climbers = sum(card == DRAGON or card.value == Direction.UP for card in hand)
    slanting = sum(card.value in (Direction.UP_LEFT, Direction.UP_RIGHT) for card in hand)
    to_go = state.kites[seat].distance(APEX)
    walks = math.ceil(min(place, len(TRACK) - 1 - place) / LONGEST_WALK)
    barred = state.wind == Direction.DOWN

    worth = POINT * state.scores[seat] - HEX * to_go - WALK * walks
    worth += (BARRED_CLIMBER if barred else CLIMBER) * climbers
    worth -= MISSING_CLIMBER * max(math.ceil(to_go / _LONGEST_STRIDE) - climbers, 0)
    worth += SLANTING_CARD * slanting + DIVING_CARD * (len(hand) - climbers - slanting)
    if not state.tokens[rival(seat)]:
        worth += TOKEN * len(state.tokens[seat])
    stride = (1 if walks else _LONGEST_STRIDE) + (state.wind == Direction.UP)
    if not barred and to_go <= stride * min(climbers, CARDS_IN_A_MOVE):
        worth += WINS_NEXT if seat == state.mover else ONE_MOVE_AWAY
    return worth


FORESIGHT = Foresight[State, View](prospects=prospects, clock=lambda state: state.turns, horizon=1)
