"""The set-up."""

from rules.engine import Dealer, Picks, edition_in, unseen
from rules.valley.components import EDITIONS, TOMB_CARDS
from rules.valley.state import State, Tomb, tomb_deck


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    edition = edition_in(options)
    components = EDITIONS[edition]
    return State(
        edition=edition,
        tombs=[Tomb() for _ in range(seats)],
        deck=tomb_deck(components.sandstorms, unseen(TOMB_CARDS, components.sandstorms)),
        winds=list(components.winds),
    )
