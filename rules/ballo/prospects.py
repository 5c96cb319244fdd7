"""For the strong computer player: how well the tents are stacked, and then how far they got.

So much of act one is luck that a playout there says little, and it stops after one card. Act two
has no luck, and is played to the end. The weights were tuned on the clowns' share of wins.
"""

import math
from collections.abc import Sequence
from itertools import combinations

from rules.ballo.big_top import fits
from rules.ballo.components import JOKER, Rank
from rules.ballo.computer import tent_yield
from rules.ballo.state import State, View
from rules.engine import Seat
from rules.engine.game import Foresight

BUILT = 0.05
"""What each card in the Big Top is worth in a lost game, so that a near miss counts."""
NEAREST_MISS = 0.8
STACKING = 0.0001
"""Keeps the best-stacked tents below the worth of one card that was built."""

LENGTH = 1.6
"""A power, because one long run is worth more than two short ones."""
HARD_TO_REACH = {Rank.TWO: 0.0, Rank.THREE: 0.7}
"""The share of a run's worth that is left when few cards, or none, lie below its first."""
DEAD_END = 0.8
"""The same, for a run that ends in an ace."""
SHARED_RANK = 1.3
"""Two runs that hold the same rank need two stacks."""


def prospects(state: State, seat: Seat) -> float:
    if state.ending and not state.ending.joker_wins:
        clowns = 1.0
    elif built := sum(len(stack) - 1 for stack in state.big_top):
        clowns = min(BUILT * built, NEAREST_MISS)
    else:
        clowns = STACKING * _stacking(state)
    return -clowns if seat == JOKER else clowns


def _stacking(state: State) -> float:
    yields = [tent_yield(cards, fair_fight=state.fair_fight) for cards in state.tents]
    if state.fair_fight:
        return math.fsum(each**LENGTH for each in yields)
    runs = [_top_run(cards) for cards in state.tents if cards]
    shared = sum(len({*one} & {*other}) for one, other in combinations(runs, 2))
    return sum(yields) + sum(map(_worth, runs)) - SHARED_RANK * shared


def _top_run(cards: Sequence[Rank]) -> list[Rank]:
    """The cards that can leave a tent one after another, under the rules as written."""
    run = [cards[-1]]
    for card in reversed(cards[:-1]):
        if not fits(card, run[-1], fair_fight=False):
            break
        run.append(card)
    return run


def _worth(run: Sequence[Rank]) -> float:
    share = HARD_TO_REACH.get(run[0], 1) * (DEAD_END if run[-1] is Rank.ACE else 1)
    return share * math.pow(len(run), LENGTH)


def cards_placed(state: State) -> int:
    """In act two, cards only move from the tents to the Big Top, so this stands still."""
    return sum(map(len, state.tents + state.big_top))


FORESIGHT = Foresight[State, View](prospects=prospects, clock=cards_placed, horizon=1)
