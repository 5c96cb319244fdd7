"""Standing orders: the Joker's showdown, and where a clown's card goes."""

from rules.ballo.components import JOKER, TENTS, Tent, tent_name
from rules.ballo.state import View
from rules.engine import ASK, ASK_ME, Menu

ASK_WHEN_AHEAD = "ask when ahead"
CALL_WHEN_AHEAD = "when ahead"
SHOWDOWN_ORDER = Menu(
    "showdown",
    "On my turn",
    {
        ASK_WHEN_AHEAD: "Ask me once a showdown would win",
        CALL_WHEN_AHEAD: "Call a showdown if it wins, otherwise pass",
        ASK: "Ask me every turn while a card fits",
    },
    notes={
        ASK_WHEN_AHEAD: "Until then you pass, since calling would lose you the game.",
        CALL_WHEN_AHEAD: "You are never asked. All chips are public, so a showdown is no gamble.",
        ASK: "The clowns wait for you each round. Once no card fits, you pass until you would win.",
    },
)
TENT_ORDER = "tent"


def standing_orders(view: View) -> list[Menu]:
    if view.seat == JOKER:
        return [SHOWDOWN_ORDER]
    return [_tent_order(view)] if view.card else []


def _tent_order(view: View) -> Menu:
    """Its values name the trip, so one that went unused cannot apply to a later card."""
    values = dict(ASK_ME)
    for tent, top in enumerate(view.tent_tops):
        condition = f"its top is still this {top}" if top else "it is still empty"
        values[if_unchanged(view, tent)] = f"In {tent_name(tent)} if {condition}, otherwise ask me"
    for tent in TENTS:
        values[regardless(view, tent)] = f"In {tent_name(tent)}, whatever is on top"
    note = "Decide now and your turn plays itself. The order is for this card only."
    return Menu(TENT_ORDER, "Place my card", values, note)


def regardless(view: View, tent: Tent) -> str:
    return f"trip {view.trip}, {tent_name(tent)}"


def if_unchanged(view: View, tent: Tent) -> str:
    return f"{regardless(view, tent)}, height {view.tent_heights[tent]}"
