"""The casual computer player: it holds out for good sets until the sand is at the door."""

from random import Random

from rules.engine import Offer, Seat
from rules.valley.components import DIGGING_FEE, SAND_THAT_BURIES
from rules.valley.digging import lowest_bid
from rules.valley.play import Play, PlaySets
from rules.valley.state import View
from rules.valley.winds import AimWind

WORTH_PLAYING = 2
CARD_WORTH = 0.5
"""The artifacts that a card in hand brings, roughly."""


def casual(view: View, offer: Offer, rng: Random) -> Play | int:
    decision, choices = offer
    if isinstance(decision, PlaySets):
        return decision.holding_out_for(view, WORTH_PLAYING)
    if isinstance(decision, AimWind):
        target: Seat = max(choices, key=lambda seat: _harm(view, seat))
        return target
    return lowest_bid(choices, DIGGING_FEE)


def _harm(view: View, seat: Seat) -> float:
    """How near the wind brings the tomb to burial, times all that its owner has."""
    tomb = view.tombs[seat]
    nearness = 1 if view.gusts[-1].wind.buries else (tomb.sand + 1) / SAND_THAT_BURIES
    return nearness * (tomb.artifacts + CARD_WORTH * tomb.cards)
