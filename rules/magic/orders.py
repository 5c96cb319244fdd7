"""Standing orders: who starts a round, and what a winning defender takes."""

from rules.engine import ASK, ASK_ME, Menu
from rules.magic.state import View

STARTER = Menu(
    "starter",
    "When I am the poorest",
    {ASK: "Ask me who starts", "me": "I always start"},
    "Starting is usually best, and this saves a tap.",
)
THEFT = Menu(
    "theft",
    "When I beat a challenger",
    {
        "gold": "Take gold first",
        "cargo": "Take mission cargo first",
        "item": "Take a magic item first",
        **ASK_ME,
    },
    "If there is none, you take gold, cargo or an item, in that order. Asking holds up their turn.",
)


def standing_orders(view: View) -> list[Menu]:
    return [STARTER, THEFT]
