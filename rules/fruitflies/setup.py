"""Setting up: chance picks the crops, the gaps and the sides."""

from rules.engine import Dealer, Picks, edition_in
from rules.fruitflies import events
from rules.fruitflies.components import SEATS, SLOTS, Card, Fruit
from rules.fruitflies.orchard import Orchard
from rules.fruitflies.state import State


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    crops = tuple(dealer.shuffled(Fruit))
    gaps = [dealer.pick(SLOTS) for _ in crops]
    fields = tuple(
        tuple(None if slot == gap else Card(fruit) for slot in SLOTS)
        for fruit, gap in zip(crops, gaps, strict=True)
    )
    orchard = Orchard(dealer.pick(SEATS), crops, fields)
    for seat in SEATS:
        sown = tuple((field, crops[field]) for field in orchard.home(seat))
        dealer.announce(events.Sown(seat, orchard.side(seat), sown))
    return State(edition_in(options), orchard, due=[None for _ in SEATS], marks=[])
