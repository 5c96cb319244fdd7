"""The standing order: a card picked ahead of time."""

from rules.engine import ASK_ME, Menu
from rules.leaves.state import View

NEXT_CARD = "next"


def standing_orders(view: View) -> list[Menu]:
    cards = {str(wind): f"Play {wind}" for wind in view.hand}
    note = "Pick a card now and your next turn plays itself."
    return [Menu(NEXT_CARD, "On my next turn", {**ASK_ME, **cards}, note)] if cards else []
