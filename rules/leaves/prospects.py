"""For the strong computer player: the score so far, and how well each child is placed.

The weights are rounded from a fit to what children went on to catch in casual games.
"""

from random import Random

from rules.engine import Offer, Seat
from rules.engine.game import Foresight
from rules.engine.search import share_of_win
from rules.leaves.components import VARIETY_BONUS, YARD_SIZE
from rules.leaves.computer import Scene, best_wind
from rules.leaves.missions import colours, mission_bonus, species
from rules.leaves.scoring import final_scores, leaf_points
from rules.leaves.state import Fallen, State, View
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
RIVALS_GUESSES = 4


def prospects(state: State, seat: Seat) -> float:
    if state.over:
        totals = [sum(each) for each in final_scores(state)]
        return share_of_win(totals, seat, DOUBT / 4)
    points = [
        leaf_points(state.collections[each]) + _placing(state, each)
        for each in range(len(state.children))
    ]
    if state.missions:
        mission = state.components.missions[state.missions[seat]]
        points[seat] += mission_bonus(mission, state.collections[seat])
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


def read_hidden_wind(state: State, seat: Seat) -> None:
    """The rival picked the face-down card to suit the yard as it was, so imagine such a card."""
    if not state.queued:
        return
    ((rival, hidden),) = state.queued.items()
    scene, guesses = Scene(state.children, state.yard), []
    if gust := state.gust:
        # Which leaves those were is not kept, only where they lay.
        yard = [Fallen(square, state.components.leaves[0]) for square in gust.leaves_from]
        scene, guesses = Scene(gust.children_from, yard), state.deck[:RIVALS_GUESSES]
    alike = [{leaf: 1.0 for _, leaf in scene.yard}] * state.seats
    hand = state.hands[rival]
    state.queued[rival] = picked = best_wind(hand, rival, scene, guesses, alike)
    hand[hand.index(picked)] = hidden


def first_choice(view: View, offer: Offer, rng: Random) -> object:
    """A playout stops before a rival's new card blows, so it matters little which that is."""
    return offer.choices[0]


FORESIGHT = Foresight[State, View](
    prospects=prospects,
    clock=lambda state: len(state.children) + state.turns,
    horizon=2,
    policy=first_choice,
    unseal=read_hidden_wind,
)
