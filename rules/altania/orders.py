"""Standing orders, which settle a battle without waiting for its defender."""

from collections.abc import Callable

from rules.altania.components import Card, Mecha
from rules.altania.forces import firepower
from rules.altania.state import View
from rules.engine import ASK, ASK_ME, Menu

RETREAT = Menu(
    "retreat",
    "When attacked",
    {
        "never": "Stand and fight",
        "danger": "Retreat when one hit from a loss",
        "always": "Retreat after the first round",
        ASK: "Ask me after each round",
    },
    "Units retreat toward home. No order takes a garrison off your Home Base.",
)
CASUALTY = Menu(
    "casualty",
    "When a stack must lose a mecha",
    {
        "cheapest": "Lose the cheapest",
        "slowest": "Lose the slowest",
        "weakest": "Lose the worst armed",
        **ASK_ME,
    },
)
OPENING = Menu(
    "opening",
    "Ambush and Overcharge, when attacked",
    {
        "keep": "Keep them",
        "both": "Play both",
        "ambush": "Play Ambush only",
        "overcharge": "Play Overcharge only",
        "home": "Play both, but only at my Home Base",
        **ASK_ME,
    },
    "Ask me pauses whenever you hold any card at all, so a pause gives nothing away.",
)
DEFLECTOR = Menu(
    "deflector",
    "Deflector, when hit",
    {
        "keep": "Keep it",
        "loss": "Play it to save a mecha or my base",
        "always": "Play it on the first hit",
        **ASK_ME,
    },
)
COMMAND = Menu(
    "aliens",
    "On the aliens' turn",
    {**ASK_ME, "algorithm": "Let the algorithm move them"},
    "An alien victory is yours either way.",
)

OPENING_CARDS = {
    "keep": (),
    "both": (Card.AMBUSH, Card.OVERCHARGE),
    "ambush": (Card.AMBUSH,),
    "overcharge": (Card.OVERCHARGE,),
    "home": (Card.AMBUSH, Card.OVERCHARGE),
}
FIRST_TO_LOSE: dict[str, Callable[[Mecha], tuple[float, ...]]] = {
    "cheapest": lambda mecha: (mecha.price, firepower(mecha)),
    "slowest": lambda mecha: (mecha.move, mecha.price),
    "weakest": lambda mecha: (firepower(mecha), mecha.price),
}


def standing_orders(view: View) -> list[Menu]:
    if view.seat in view.bases:
        return [RETREAT, CASUALTY, OPENING, DEFLECTOR]
    return [COMMAND] if view.seat == view.commander else []
