"""The lobby's options and the set-up."""

from rules.duchies.components import USUAL_WARS, WAR_COUNTS
from rules.duchies.state import Duchy, State
from rules.duchies.turn import open_round, roll_dice
from rules.engine import Dealer, Menu, Picks

OPTIONS = (
    Menu(
        "wars",
        "The game ends at",
        {str(wars): f"{wars} wars" for wars in (USUAL_WARS, *WAR_COUNTS)},
        "Each war makes the game about three rounds longer.",
    ),
    Menu(
        "loot",
        "Shared loot (house rule)",
        {"each": "Off", "shared": "On"},
        "As designed, if everyone always pillages, nobody gains by stopping and all tie. "
        "This makes the loot one pot, so a crowded army pays less.",
    ),
)


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    state = State(
        last_war=int(options["wars"]),
        shared_loot=options["loot"] == "shared",
        duchies=[Duchy()] * seats,
        dice=roll_dice(dealer),
    )
    open_round(state, dealer)
    return state
