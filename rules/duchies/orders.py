"""Standing orders, for the tie loop and the vote."""

from rules.duchies.components import ARMY
from rules.duchies.state import View, rivals
from rules.engine import ASK_ME, Menu, who


def standing_orders(view: View) -> list[Menu]:
    assert view.seat is not None
    moves = {space.value: f"Move all mine to {space}" for space in ARMY}
    favours = {str(seat): f"Vote for {who(seat)}" for seat in rivals(view, view.seat)}
    return [
        Menu(
            "tie",
            "When the army is tied",
            {**ASK_ME, "stay": "Stay", **moves},
            "This answers every tie until you change it.",
        ),
        Menu(
            "vote",
            "When a land is voted on",
            {**ASK_ME, str(view.seat): "Vote for myself", **favours},
            "All your votes go there. You are asked if your pick is not in the army.",
        ),
    ]
