"""The casual computer player: each blob heads for a flower that no rival will reach first."""

import math
from collections.abc import Callable
from random import Random

from rules.blobs.board import enemies_of, partner_of
from rules.blobs.components import BLOBITE_STEPS, BOARD_SIZE, SLUG_STEPS, Blob, Form
from rules.blobs.play import MoveBlobite, MoveSlug, PushBlobite, SplitSlug
from rules.blobs.state import State
from rules.engine import Offer, Seat, Square, distance

PATIENCE = 0.6
"""The share of a flower's worth that is left after each turn of waiting for it."""
CONTESTED = 0.15
"""The share that is left if a rival can get there first."""
STUN = 0.3
"""What stunning a blobite is worth, in flowers."""
ELBOW_ROOM = 4
"""Partners this far apart cover the most ground between them."""
POSITION = 0.01
"""What one step toward the middle, or toward elbow room, is worth."""


def casual(view: State, offer: Offer, rng: Random) -> Square | bool:
    def best(worth: Callable[[Square], float]) -> Square:
        squares: list[Square] = rng.sample(offer.choices, len(offer.choices))
        return max(squares, key=worth)

    match offer.decision:
        case SplitSlug(slug=slug):
            return not BLOBITE_STEPS < _to_nearest_flower(view, slug.square) <= SLUG_STEPS
        case MoveBlobite(blobite=blobite):
            return best(_blobite_worth(view, blobite))
        case MoveSlug(slug=slug):
            return best(lambda square: _slug_worth(view, slug, square))
        case PushBlobite():
            return best(lambda square: _to_nearest_flower(view, square))
        case _:
            return best(lambda square: -_to_middle(square))


def _blobite_worth(view: State, blobite: Blob) -> Callable[[Square], float]:
    """The partners go after different flowers."""
    partner = partner_of(blobite, view.blobs)
    partner_steps = BLOBITE_STEPS if len(view.unmoved) == 2 else 0
    rivals = _rivals_turns(view, blobite.seat)
    partner_claims = {
        flower: _claim(distance(partner.square, flower) - partner_steps, rival_turns)
        for flower, rival_turns in rivals.items()
    }

    def worth(square: Square) -> float:
        plans = [0, *partner_claims.values()]
        for flower, rival_turns in rivals.items():
            others = [claim for other, claim in partner_claims.items() if other != flower]
            plans.append(_claim(distance(square, flower), rival_turns) + max(others, default=0))
        room = min(distance(square, partner.square), ELBOW_ROOM)
        return max(plans) + POSITION * (room - _to_middle(square))

    return worth


def _slug_worth(view: State, slug: Blob, square: Square) -> float:
    victim = enemies_of(slug.seat, view.blobs).get(square)
    spare_steps = view.slug_steps - distance(slug.square, square) if victim else 0
    claims = [
        _claim(distance(square, flower) - spare_steps, rival_turns)
        for flower, rival_turns in _rivals_turns(view, slug.seat).items()
    ]
    stun = STUN if victim and not victim.stunned else 0
    return max(claims, default=0) + stun - POSITION * _to_middle(square)


def _claim(steps_short: int, rival_turns: int) -> float:
    """What a flower is worth to a blob that ends this turn so many steps short of it."""
    turns = math.ceil(max(steps_short, 0) / BLOBITE_STEPS)
    return PATIENCE**turns * (CONTESTED if rival_turns <= turns else 1)


def _rivals_turns(view: State, seat: Seat) -> dict[Square, int]:
    """How soon the nearest rival could eat each flower."""
    rivals = enemies_of(seat, view.blobs).values()
    return {flower: min(_turns_to(flower, rival) for rival in rivals) for flower in view.flowers}


def _turns_to(flower: Square, blob: Blob) -> int:
    if blob.square == flower:
        return 1
    speed = SLUG_STEPS if blob.form is Form.SLUG else BLOBITE_STEPS
    return math.ceil(distance(blob.square, flower) / speed) + blob.stunned


def _to_nearest_flower(view: State, square: Square) -> float:
    return min((distance(square, flower) for flower in view.flowers), default=math.inf)


def _to_middle(square: Square) -> float:
    middle = (BOARD_SIZE - 1) / 2
    return abs(square.x - middle) + abs(square.y - middle)
