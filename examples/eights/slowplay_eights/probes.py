"""What `slowplay check` needs to be told about the game."""

from random import Random

from rules.engine import Seat

from . import DECK, State


def scramble(state: State, seat: Seat | None, rng: Random) -> None:
    """Deal again all the cards that the seat cannot see."""
    hidden = [state.stock, *(hand for owner, hand in enumerate(state.hands) if owner != seat)]
    cards = [card for place in hidden for card in place]
    rng.shuffle(cards)
    for place in hidden:
        place[:] = [cards.pop() for _ in place]


def check_pieces(state: State) -> None:
    held = [card for hand in state.hands for card in hand]
    assert sorted(held + state.stock + state.pile) == sorted(DECK), "a card is lost or doubled"
