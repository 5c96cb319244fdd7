"""The lobby's house rules, and the deal."""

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
PLUNDER = Menu(
    "plunder",
    "House rule, plunder",
    {"off": "Off, fights score only points", "on": "On, an attack that scores wins a token"},
    "Without it a fight gains so little that good players avoid them.",
)
OPTIONS = (SHORT_FUSE, PLUNDER)
RECOMMENDED = {SHORT_FUSE.id: "short", PLUNDER.id: "on"}


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    """Edition 1 is older than plunder, and stays as it was released."""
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
        plunder=edition > 1 and options[PLUNDER.id] == "on",
    )
    dealer.announce(events.CardsDealt(state.wind))
    turn.begin_turn(state, dealer)
    return state
