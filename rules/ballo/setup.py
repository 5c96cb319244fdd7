"""The lobby's options and the set-up."""

from rules.ballo import events, follies
from rules.ballo.components import BIG_TOP_DICE, DECK, DIE, TENTS
from rules.ballo.state import State
from rules.engine import Dealer, Menu, Picks, edition_in

FAIR_FIGHT = Menu(
    "fair-fight",
    "Fair fight (house rule)",
    {"off": "Off", "on": "On"},
    "The rules as written favour the Joker, who nearly always wins. "
    "This lets the clowns build with any higher card, on at least four stacks.",
)
WHO_IS_JOKER = Menu(
    "joker",
    "The Joker",
    {"computer": "A computer player, if one is seated", "random": "Anyone, at random"},
    "The Joker has almost nothing to decide. With a computer in the part, two people can play.",
)
OPTIONS = (FAIR_FIGHT, WHO_IS_JOKER)


def computer_is_joker(options: Picks) -> bool:
    return options[WHO_IS_JOKER.id] == "computer"


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    state = State(
        edition=edition_in(options),
        fair_fight=options[FAIR_FIGHT.id] == "on",
        tent_dice=tuple(dealer.roll(DIE) for _ in TENTS),
        big_top_dice=[dealer.roll(DIE) for _ in range(BIG_TOP_DICE)],
        car=list(DECK),
        hands={},
        tents=[[] for _ in TENTS],
        big_top=[],
        chips=[0] * seats,
        out=[],
    )
    dealer.announce(events.DiceRolled(state.tent_dice, tuple(state.big_top_dice)))
    dealer.announce(events.SidesTold())
    dealer.announce(events.JokerBriefed())
    follies.make_trip(state, dealer)
    return state
