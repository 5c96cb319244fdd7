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
            "You are asked whenever a tie reaches you, which leaves time for a bribe.",
            {
                "stay": "Your soldiers keep their spaces, so a rival or the die settles every tie.",
                **{
                    space.value: f"Whenever a tie reaches you, all your army soldiers back {space}."
                    for space in ARMY
                },
            },
        ),
        Menu(
            "vote",
            "When a land is voted on",
            {**ASK_ME, str(view.seat): "Vote for myself", **favours},
            "You are asked whenever you have a vote, which leaves time for a bribe.",
            {
                str(view.seat): "All your votes go to you, in every vote.",
                **dict.fromkeys(
                    favours,
                    "All your votes go to them. If they are not in the army, you are asked.",
                ),
            },
        ),
    ]
