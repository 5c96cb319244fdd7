"""Standing orders: who starts a round, and what a winning defender takes."""

from rules.engine import ASK, Menu
from rules.magic.state import View

STARTER = Menu(
    "starter",
    "When I am the poorest",
    {ASK: "Ask me who starts", "me": "I always start"},
    notes={
        ASK: "You see the dice, and then say who goes first.",
        "me": "Starting is usually best. If you are to miss the turn, nobody waits for you.",
    },
)
THEFT = Menu(
    "theft",
    "When I beat a challenger",
    {
        ASK: "Ask me what to take",
        "gold": "Take gold first",
        "cargo": "Take mission cargo first",
        "item": "Take a magic item first",
    },
    notes={
        ASK: "The challenger's turn waits for your answer.",
        "gold": "1 gold. If they have none, cargo, or else an item.",
        "cargo": "Cargo that is due here, or else the richest. If they have none, gold or an item.",
        "item": "The item that they have held longest. If they have none, gold or cargo.",
    },
)
COMPUTER_ORDERS = {THEFT.id: "cargo"}


def standing_orders(view: View) -> list[Menu]:
    return [STARTER, THEFT]
