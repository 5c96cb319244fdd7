"""The lobby's options, the set-up, whose turn it is, and who won."""

from rules.ballo import big_top, events, follies
from rules.ballo.components import BIG_TOP_DICE, DECK, DIE, JOKER, TENTS
from rules.ballo.state import Ending, State, View
from rules.engine import AnyDecision, Dealer, Menu, Outcome, Picks, Seat, count

FAIR_FIGHT = Menu(
    "fair-fight",
    "Fair fight (house rule)",
    {"off": "Off", "on": "On"},
    "The rules as written favour the Joker: he wins about nine games in ten. "
    "Fair fight lets the clowns build with any higher rank, on at least four stacks.",
)
WHO_IS_JOKER = Menu(
    "joker",
    "The Joker",
    {"random": "Anyone, at random", "computer": "A computer player, if one is seated"},
    "The Joker has almost nothing to decide. With a computer in the part, two people can play.",
)

SUMMARIES = {
    Ending.BANKRUPTCY: "The Joker could not pay, so the clowns share the spotlight.",
    Ending.SHOWDOWN_LOST: "The Joker lost his showdown, so the clowns share the spotlight.",
    Ending.SHOWDOWN_WON: "The Joker won his showdown and steals the spotlight.",
    Ending.ALL_OUT: "Every clown is out, so the Joker steals the spotlight.",
}


def computer_is_joker(options: Picks) -> bool:
    return options[WHO_IS_JOKER.id] == "computer"


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    state = State(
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
    follies.make_trip(state, dealer)
    return state


def decisions(state: State) -> list[AnyDecision]:
    if state.ending:
        return []
    if not state.big_top:
        return [follies.Place(state.turn)]
    return [big_top.PassOrCall(JOKER) if state.turn == JOKER else big_top.BuildOrPay(state.turn)]


def standing_orders(view: View) -> list[Menu]:
    if view.seat == JOKER:
        return [big_top.SHOWDOWN_ORDER]
    return [follies.tent_order(view)] if view.card else []


def outcome(state: State) -> Outcome | None:
    """The clowns win or lose as one, including any who are out."""
    if state.ending is None:
        return None
    seats = range(len(state.chips))
    return Outcome(
        ending=state.ending.value,
        summary=SUMMARIES[state.ending],
        merit=[(int((seat == JOKER) == state.ending.joker_wins),) for seat in seats],
        breakdown=[_standing(state, seat) for seat in seats],
    )


def _standing(state: State, seat: Seat) -> str:
    if seat in state.out:
        return "A clown, out of the game."
    return (
        f"{'The Joker' if seat == JOKER else 'A clown'}, with {count(state.chips[seat], 'chip')}."
    )
