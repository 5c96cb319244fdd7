"""The casual computer player: it takes the change that most improves its fields, on average."""

from collections.abc import Sequence
from random import Random

from rules.engine import Offer, Seat, rival
from rules.fruitflies.components import ATTACK_DIE, ATTACK_WINS, Field, Fruit
from rules.fruitflies.orchard import Orchard, Target
from rules.fruitflies.play import Aim, Rotate, Send
from rules.fruitflies.scoring import victory_in
from rules.fruitflies.state import View

VICTORY = 40.0
REACH = {1: 0.0, 2: 3.0, 3: 10.0}
"""What a fruit is worth, by the number of fields that it grows in."""
SCARCITY = {1: 5.0, 2: 2.0, 3: 0.7, 4: 0.2}
"""The risk of being wiped out, by the number of its cards."""
FULL_FIELD = 0.6
ATTACK_ODDS = len(ATTACK_WINS) / ATTACK_DIE


def casual(view: View, offer: Offer, rng: Random) -> Field | Target | Fruit | None:
    orchard, seat = view.orchard, view.turn
    now = _lead(orchard, seat)

    def gain(target: Target, fruit: Fruit) -> float:
        odds = ATTACK_ODDS if target.fruit else 1
        return odds * (_lead(orchard.planted(target, fruit), seat) - now)

    def best_gain(target: Target | None) -> float:
        return max(gain(target, fruit) for fruit in orchard.senders(seat, target)) if target else 0

    if isinstance(offer.decision, Rotate):
        fields: Sequence[Field] = offer.choices
        return min(fields, key=orchard.is_full)
    if isinstance(offer.decision, Send) and (target := view.target):
        return max(orchard.senders(seat, target), key=lambda fruit: gain(target, fruit))
    targets: Sequence[Target] = offer.choices
    if isinstance(offer.decision, Aim):
        return max(targets, key=best_gain)
    return max(targets, key=lambda lost: _lead(orchard.without(lost), seat))


def _lead(orchard: Orchard, seat: Seat) -> float:
    if victory := victory_in(orchard, seat):
        return VICTORY if victory.seat == seat else -VICTORY
    return _standing(orchard, seat) - _standing(orchard, rival(seat))


def _standing(orchard: Orchard, seat: Seat) -> float:
    """A fruit with no card at home can spread no further, so its reach is worth nothing."""
    reach = sum(REACH[len(orchard.reach(fruit))] for fruit in orchard.sources(seat))
    risk = sum(SCARCITY.get(orchard.on_board(fruit), 0) for fruit in orchard.fruits_of(seat))
    return reach - risk - FULL_FIELD * sum(map(orchard.is_full, orchard.home(seat)))
