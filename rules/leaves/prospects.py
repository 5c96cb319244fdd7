"""For the strong computer player: the score so far, and how well each child is placed.

The weights are rounded from a fit to what children went on to catch in casual games.
"""

from random import Random

from rules.engine import Offer, Seat
from rules.engine.game import Foresight
from rules.engine.search import WARY, share_of_win
from rules.leaves.components import VARIETY_BONUS, YARD_SIZE
from rules.leaves.missions import MISSIONS, colours, species
from rules.leaves.scoring import leaf_points, score
from rules.leaves.state import State, View
from rules.leaves.yard import distance

NEARBY = 0.3
"""The share of a leaf's points that is left for each step to it."""
ROOM = 0.6
"""In points, for each step to the nearest other child."""
ROOM_ENOUGH = 5
FENCE = 0.5
"""In points, for standing at the edge of the yard, where leaves pile up."""
LONG_GAME = 10
"""With this many leaves in the bag, or more, a place in the yard has its full worth."""
DOUBT = 8.0
"""In points."""


def prospects(state: State, seat: Seat) -> float:
    if state.over:
        totals = [sum(score(state.collections, *each)) for each in enumerate(state.missions)]
        return share_of_win(totals, seat, DOUBT / 4)
    points = [
        leaf_points(state.collections[each]) + _placing(state, each)
        for each in range(len(state.children))
    ]
    if state.missions:
        points[seat] += MISSIONS[state.missions[seat]].bonus(state.collections[seat])
        for variety in (colours, species):
            kinds = [variety(held) for held in state.collections]
            for each in range(state.seats):
                points[each] += VARIETY_BONUS * share_of_win(kinds, each, doubt=1)
    return share_of_win(points, seat, DOUBT)


def _placing(state: State, seat: Seat) -> float:
    child = state.children[seat]
    near = sum(leaf.size * NEARBY ** distance(child, square) for square, leaf in state.yard)
    gaps = [distance(child, other) for other in state.children if other != child]
    at_fence = min(*child, YARD_SIZE - 1 - max(child)) <= 1
    place = ROOM * min([*gaps, ROOM_ENOUGH]) + FENCE * at_fence
    return near + place * min(state.in_bag / LONG_GAME, 1)


def first_choice(view: View, offer: Offer, rng: Random) -> object:
    """A playout stops before a rival's new card blows, so it matters little which that is."""
    return offer.choices[0]


FORESIGHT = Foresight[State, View](
    prospects=prospects,
    clock=lambda state: len(state.children) + state.turns,
    horizon=2,
    caution=WARY,
    policy=first_choice,
)
