"""The standing order: a card picked ahead of time."""

from functools import cache

from rules.engine import ASK_ME, Menu
from rules.leaves.components import Wind
from rules.leaves.state import View

NEXT_CARD = "next"


def standing_orders(view: View) -> list[Menu]:
    cards = dict(map(_order_to_play, view.hand))
    note = "Pick a card now and your next turn plays itself."
    return [Menu(NEXT_CARD, "On my next turn", {**ASK_ME, **cards}, note)] if cards else []


@cache
def _order_to_play(wind: Wind) -> tuple[str, str]:
    return str(wind), f"Play {wind}"
