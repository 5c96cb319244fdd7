"""The casual computer player: it guesses at the hidden wind and tries each card after it."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from rules.engine import Offer, Seat, Square
from rules.leaves.components import YARD, Leaf, Wind
from rules.leaves.missions import colours, mission_bonus, species
from rules.leaves.play import PlaceChild
from rules.leaves.state import Fallen, View, unseen_winds
from rules.leaves.yard import blow, chase, distance

GUESSES = 16
NEW_VARIETY = 1.0
"""What a first leaf of some colour or species is worth, toward the bonuses."""
NEARBY = 0.3
"""The share of a leaf's worth that counts when it lies one step away."""


class Scene(NamedTuple):
    children: Sequence[Square]
    yard: Sequence[Fallen]


def casual(view: View, offer: Offer, rng: Random) -> Wind | None:
    if isinstance(offer.decision, PlaceChild):
        return None
    unseen = unseen_winds(view) if view.queued_by else []
    guesses = rng.sample(unseen, min(GUESSES, len(unseen)))
    worth = [
        {leaf: _worth(view, holder, leaf) for _, leaf in view.yard} for holder in range(view.seats)
    ]
    now = Scene(view.children, view.yard)
    return best_wind(offer.choices, offer.decision.seat, now, guesses, worth)


def best_wind(
    winds: Sequence[Wind],
    seat: Seat,
    now: Scene,
    guesses: Sequence[Wind],
    worth: Sequence[Mapping[Leaf, float]],
) -> Wind:
    """The one that brings the seat most, and its rivals least, after each guess has blown."""
    seats = len(now.children)
    futures = [_without_caught(_after(now, wind, seat)) for wind in guesses] or [now]

    def lead(wind: Wind) -> float:
        total = 0.0
        for future in futures:
            children, yard = _after(future, wind, (seat + 1) % seats)
            hauls = [_haul(child, yard, worth[each]) for each, child in enumerate(children)]
            total += hauls[seat] - (sum(hauls) - hauls[seat]) / (seats - 1)
        return total

    return max(winds, key=lead)


def _after(scene: Scene, wind: Wind, first: Seat) -> Scene:
    yard = blow(scene.yard, wind)
    return Scene(chase(scene.children, yard, first), yard)


def _without_caught(scene: Scene) -> Scene:
    left = [fallen for fallen in scene.yard if fallen.square not in scene.children]
    return Scene(scene.children, left)


def _haul(child: Square, yard: Sequence[Fallen], worth: Mapping[Leaf, float]) -> float:
    shares = nearness(child)
    return sum([worth[leaf] * shares[square] for square, leaf in yard])


@cache
def nearness(child: Square) -> dict[Square, float]:
    """The share of a leaf's worth that counts, by the square where it lies."""
    return {square: NEARBY ** distance(child, square) for square in YARD}


def _worth(view: View, seat: Seat, leaf: Leaf) -> float:
    held = view.collections[seat]
    more = (*held, leaf)
    novelty = colours(more) - colours(held) + species(more) - species(held)
    worth = leaf.size + NEW_VARIETY * novelty
    if seat == view.seat and view.mission:
        mission = view.components.missions[view.mission]
        worth += mission_bonus(mission, more) - mission_bonus(mission, held)
    return worth
