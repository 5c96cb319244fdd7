"""The casual computer player: it holds out for good sets until the sand is at the door."""

import math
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
THREAT = 2
"""A rival who can expect one more artifact is this many times the threat."""


def casual(view: View, offer: Offer, rng: Random) -> Play | int:
    decision, choices = offer
    if isinstance(decision, PlaySets):
        return decision.holding_out_for(view, WORTH_PLAYING)
    if isinstance(decision, AimWind):
        target: Seat = max(choices, key=lambda seat: (_harm(view, seat), rng.random()))
        return target
    return lowest_bid(choices, DIGGING_FEE)


def _harm(view: View, seat: Seat) -> float:
    """How near the wind brings the tomb to burial, times the threat that its owner poses."""
    tomb = view.tombs[seat]
    nearness = 1 if view.gusts[-1].wind.buries else (tomb.sand + 1) / SAND_THAT_BURIES
    cards = tomb.cards + draws_left(view.turn + 1, view.in_deck, len(view.tombs), seat)
    return nearness * math.pow(THREAT, tomb.artifacts + CARD_WORTH * cards)


def draws_left(turn: int, in_deck: int, seats: int, seat: Seat) -> int:
    """From that turn on, if nobody loses one. An early seat's hand is larger only for now."""
    return len(range((seat - turn) % seats, in_deck, seats))
