"""The set-up. Leaves fall and cards are dealt later, once every child is placed."""

from rules.engine import Dealer, Picks, edition_in
from rules.leaves.components import EDITIONS
from rules.leaves.state import State


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    edition = edition_in(options)
    components = EDITIONS[edition]
    return State(
        edition=edition,
        seats=seats,
        children=[],
        yard=[],
        collections=[[] for _ in range(seats)],
        box=list(components.leaves),
        in_bag=components.bag_sizes[seats],
        deck=list(components.winds),
        discards=[],
        hands=[[] for _ in range(seats)],
        missions=[],
        queued={},
    )
