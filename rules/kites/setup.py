"""The lobby's house rule, and the deal."""

from rules.engine import Dealer, Menu, Picks, edition_in
from rules.kites import events, turn
from rules.kites.components import (
    EDITIONS,
    HAND_LIMIT,
    OPENING_WIND,
    SEATS,
    SHORT_FUSE_TARGET,
    TARGET,
)
from rules.kites.state import State

SHORT_FUSE = Menu(
    "fuse",
    "House rule, short fuse",
    {"off": f"Off, {TARGET} points win", "short": f"On, {SHORT_FUSE_TARGET} points win"},
    f"Fights almost never reach {TARGET} points before someone wins the race.",
)
OPTIONS = (SHORT_FUSE,)


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    edition = edition_in(options)
    components = EDITIONS[edition]
    deck = list(components.deck)
    state = State(
        edition=edition,
        target=SHORT_FUSE_TARGET if options[SHORT_FUSE.id] == "short" else TARGET,
        wind=OPENING_WIND,
        kites=list(components.starts),
        trails=[() for _ in SEATS],
        handlers=[components.track_start for _ in SEATS],
        tokens=[[] for _ in SEATS],
        scores=[0 for _ in SEATS],
        hands=[[dealer.draw(deck) for _ in range(HAND_LIMIT)] for _ in SEATS],
        deck=deck,
        discards=[],
    )
    dealer.announce(events.CardsDealt(state.wind))
    turn.begin_turn(state, dealer)
    return state
