"""For the strong computer player: the score so far, and how well each child is placed."""

from random import Random

from rules.engine import Foresight, Offer, Seat, share_of_win
from rules.leaves.computer import Scene, best_wind, nearness
from rules.leaves.missions import colours, mission_bonus, species
from rules.leaves.scoring import final_scores, leaf_points
from rules.leaves.state import Fallen, State, View
from rules.leaves.weights import WEIGHTS
from rules.leaves.yard import distance, near_fence

ROOM_ENOUGH = 5
"""In steps to the nearest other child."""
LONG_GAME = 10
"""With this many leaves in the bag, or more, a place in the yard has its full worth."""
DOUBT = 8.0
"""In points."""
RIVALS_GUESSES = 4
UNPLACED = {"room": 4.0, "near the fence": 0.5}
"""The features of an ordinary square, for a child who has yet to be placed."""


def prospects(state: State, seat: Seat) -> float:
    if state.over:
        totals = [sum(each) for each in final_scores(state)]
        return share_of_win(totals, seat, DOUBT / 4)
    points = [
        sum(WEIGHTS[name] * value for name, value in features(state, each).items())
        for each in range(state.seats)
    ]
    return share_of_win(points, seat, DOUBT)


def features(state: State, seat: Seat) -> dict[str, float]:
    if seat >= len(state.children):
        return UNPLACED
    child, held = state.children[seat], state.collections[seat]
    gaps = [distance(child, other) for other in state.children if other != child]
    shares, future = nearness(child), min(state.in_bag / LONG_GAME, 1)
    mission = state.components.missions[state.missions[seat]] if state.missions else None
    return {
        "leaves": leaf_points(held),
        "kinds": colours(held) + species(held),
        "mission": mission_bonus(mission, held) if mission else 0,
        "mission early": mission_bonus(mission, held) * state.in_bag / LONG_GAME if mission else 0,
        "leaves nearby": sum(leaf.size * shares[square] for square, leaf in state.yard),
        "room": min([*gaps, ROOM_ENOUGH]) * future,
        "near the fence": future if near_fence(child) else 0,
    }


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
