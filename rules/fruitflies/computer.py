"""The casual computer player: it takes the change that most improves its fields, on average.

It looks at no wind to come, and so at no card's place within its field.
"""

from collections.abc import Sequence
from random import Random

from rules.engine import Offer, Seat, rival
from rules.fruitflies.components import ATTACK_ODDS, CARDS_OF_EACH_FRUIT, Field, Fruit
from rules.fruitflies.orchard import Orchard, Target
from rules.fruitflies.play import Aim, Rotate, Send
from rules.fruitflies.scoring import victory_in
from rules.fruitflies.state import State

VICTORY = 40.0
REACH = {1: 0.0, 2: 3.0, 3: 10.0}
"""What a fruit is worth, by the number of fields that it grows in."""
SCARCITY = {1: 5.0, 2: 2.0, 3: 0.7, 4: 0.2}
"""The risk of being wiped out, by the number of its cards."""
FULL_FIELD = 0.6


def casual(view: State, offer: Offer, rng: Random) -> Field | Target | Fruit | None:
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
    targets = _one_of_each_kind(offer.choices, rng)
    if isinstance(offer.decision, Aim):
        return max([*targets, None], key=best_gain)
    return max(targets, key=lambda lost: _lead(orchard.without(lost), seat))


def _one_of_each_kind(choices: Sequence[Target | None], rng: Random) -> list[Target]:
    kinds: dict[tuple[Field, Fruit | None], list[Target]] = {}
    for target in filter(None, choices):
        kinds.setdefault((target.field, target.fruit), []).append(target)
    return [rng.choice(alike) for alike in kinds.values()]


def _lead(orchard: Orchard, seat: Seat) -> float:
    if victory := victory_in(orchard, seat):
        return VICTORY if victory.seat == seat else -VICTORY
    return _standing(orchard, seat) - _standing(orchard, rival(seat))


def _standing(orchard: Orchard, seat: Seat) -> float:
    """A fruit with no card at home can spread no further, so its reach is worth nothing."""
    nw, sw, ne, se = fields = orchard.harvest()
    north, south = orchard.home(seat)
    everything, at_home, worth = nw + sw + ne + se, fields[north] + fields[south], 0.0
    for field in north, south:
        fruit = orchard.crops[field]
        cards = everything.count(fruit)
        if fruit in at_home and cards < CARDS_OF_EACH_FRUIT:
            worth += REACH[(fruit in nw) + (fruit in sw) + (fruit in ne) + (fruit in se)]
        worth -= SCARCITY.get(cards, 0) + (FULL_FIELD if orchard.is_full(field) else 0)
    return worth
