"""The lobby's options and the set-up."""

from rules.engine import Dealer, Menu, Picks, edition_in
from rules.magic import events
from rules.magic.components import EDITIONS, MISSIONS_PER_SEAT, OPEN_MISSIONS
from rules.magic.state import State, Wizard

TIE_BREAK = Menu(
    "ties",
    "Who picks the starter when several are poorest",
    {"youngest": "The youngest wizard, as designed", "fresh": "House rule: fresh tie-break"},
    notes={
        "youngest": "Ages are drawn once, so the youngest wizard has an edge all game.",
        "fresh": "Lots are drawn each round, so that no wizard has an edge all game.",
    },
)
OPTIONS = (TIE_BREAK,)


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    by_age = () if options[TIE_BREAK.id] == "fresh" else tuple(dealer.shuffled(range(seats)))
    if by_age:
        dealer.announce(events.AgesDrawn(by_age))
    edition = edition_in(options)
    components = EDITIONS[edition]
    return State(
        edition=edition,
        wizards=[Wizard() for _ in range(seats)],
        by_age=by_age,
        sealed={},
        monsters={},
        monster_deck=list(components.monsters),
        slain=[],
        missions=[None] * OPEN_MISSIONS,
        mission_box=list(components.missions),
        missions_to_come=OPEN_MISSIONS + MISSIONS_PER_SEAT * seats,
        completed=[],
    )
