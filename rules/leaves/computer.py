"""The casual computer player: it guesses at the hidden wind and tries each card after it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.engine import Offer, Seat
from rules.engine.squares import Square
from rules.leaves.components import Leaf, Wind
from rules.leaves.missions import MISSIONS, colours, species
from rules.leaves.play import PlaceChild
from rules.leaves.state import Fallen, View, unseen_winds
from rules.leaves.yard import blow, chase, distance

GUESSES = 16
NEW_VARIETY = 1.0
"""What a first leaf of some colour or species is worth, toward the bonuses."""
NEARBY = 0.3
"""The share of a leaf's worth that counts when it lies one step away."""


class _Future(NamedTuple):
    children: Sequence[Square]
    yard: Sequence[Fallen]


def casual(view: View, offer: Offer, rng: Random) -> Wind | None:
    if isinstance(offer.decision, PlaceChild):
        return None
    seat = offer.decision.seat
    now = _Future(view.children, view.yard)
    futures = [now]
    if view.queued_by:
        unseen = unseen_winds(view)
        guesses = rng.sample(unseen, min(GUESSES, len(unseen)))
        futures = [_without_caught(_after(now, wind, seat)) for wind in guesses]
    worth = [
        {leaf: _worth(view, holder, leaf) for _, leaf in view.yard} for holder in range(view.seats)
    ]

    def lead(wind: Wind) -> float:
        total = 0.0
        for future in futures:
            children, yard = _after(future, wind, (seat + 1) % view.seats)
            hauls = [_haul(child, yard, worth[each]) for each, child in enumerate(children)]
            total += hauls[seat] - (sum(hauls) - hauls[seat]) / (view.seats - 1)
        return total

    winds: Sequence[Wind] = offer.choices
    return max(winds, key=lead)


def _after(future: _Future, wind: Wind, first: Seat) -> _Future:
    yard = blow(future.yard, wind)
    return _Future(chase(future.children, yard, first), yard)


def _without_caught(future: _Future) -> _Future:
    left = [fallen for fallen in future.yard if fallen.square not in future.children]
    return _Future(future.children, left)


def _haul(child: Square, yard: Sequence[Fallen], worth: dict[Leaf, float]) -> float:
    return sum(worth[leaf] * NEARBY ** distance(child, square) for square, leaf in yard)


def _worth(view: View, seat: Seat, leaf: Leaf) -> float:
    held = view.collections[seat]
    more = (*held, leaf)
    novelty = colours(more) - colours(held) + species(more) - species(held)
    worth = leaf.size + NEW_VARIETY * novelty
    if seat == view.seat and view.mission:
        mission = MISSIONS[view.mission]
        worth += mission.bonus(more) - mission.bonus(held)
    return worth
