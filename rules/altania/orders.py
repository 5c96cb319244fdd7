"""Standing orders, which settle a battle without waiting for its defender."""

from collections.abc import Callable

from rules.altania.components import Card, Mecha
from rules.altania.forces import firepower
from rules.altania.state import Loss, View
from rules.engine import ASK, ASK_ME, Menu, Picks

EACH = "each"
"""Ask at every moment when the answer is needed, where `ASK` asks once for the whole battle."""
_IN_THE_PLAN = {ASK: "Ask me with the plan"}
_AND_THE_REST = "Unless ordered otherwise, plays your cards and loses the cheapest."
_ON_RETREATING = (
    "Garrisons stay; joins only if it must. By default plays your cards and loses the cheapest."
)
_OVERRIDDEN = "A plan that you pick overrides it."
_ANY_CARD = f"Pauses for any card at all, so it gives nothing away. {_OVERRIDDEN}"

RETREAT = Menu(
    "retreat",
    "When attacked",
    {
        ASK: "Ask me for a plan",
        "never": "Stand and fight",
        "danger": "Retreat homeward once a round ends one hit from a loss",
        "always": "Retreat homeward after the first round",
        EACH: "Ask me after each round",
    },
    notes={
        ASK: "You are asked once, as a battle opens, if there is anything to decide.",
        "never": f"Never retreats. {_AND_THE_REST}",
        "danger": _ON_RETREATING,
        "always": _ON_RETREATING,
        EACH: "You pick the moment and the square, and the attacker waits for you every round.",
    },
)
CASUALTY = Menu(
    "casualty",
    "When a stack must lose a mecha",
    {
        **_IN_THE_PLAN,
        "cheapest": "Lose the cheapest",
        "slowest": "Lose the slowest",
        "weakest": "Lose the worst armed",
        EACH: "Ask me at each loss",
    },
    f"It serves in your attacks too, unless round by round. {_OVERRIDDEN}",
    {
        ASK: "In your own attacks you pick. If an order replaces the plan, the cheapest goes.",
        EACH: f"The battle waits whenever unlike mechas could be lost. {_OVERRIDDEN}",
    },
)
OPENING = Menu(
    "opening",
    "Ambush and Overcharge, when attacked",
    {
        **_IN_THE_PLAN,
        "keep": "Keep them",
        "both": "Play both",
        "ambush": "Play Ambush only",
        "overcharge": "Play Overcharge only",
        "home": "Play both, but only at my Home Base",
        EACH: "Ask me before the first shot",
    },
    f"Ambush fires first and Overcharge adds a laser, for one battle. {_OVERRIDDEN}",
    {
        ASK: "If an order replaces the plan, both are played.",
        "keep": "No order plays them, even to save your base.",
        EACH: _ANY_CARD,
    },
)
DEFLECTOR = Menu(
    "deflector",
    "Deflector, when hit",
    {
        **_IN_THE_PLAN,
        "keep": "Keep it",
        "loss": "Play it to save a mecha or my base",
        "always": "Play it on the first hit",
        EACH: "Ask me at each hit",
    },
    f"In your attacks too, except at a loss when round by round. {_OVERRIDDEN}",
    {
        ASK: "In your own attacks you are asked. If an order replaces the plan, it stops a loss.",
        "keep": "No order plays it, even to save your base.",
        EACH: _ANY_CARD,
    },
)
COMMAND = Menu(
    "aliens",
    "On the aliens' turn",
    {**ASK_ME, "algorithm": "Let the algorithm move them"},
    "An alien victory is yours either way, unless another player falls and takes command.",
)

_WITHOUT_ASKING = {CASUALTY.id: "cheapest", OPENING.id: "both", DEFLECTOR.id: "loss"}

_OPENING_CARDS = {
    "keep": (),
    "both": (Card.AMBUSH, Card.OVERCHARGE),
    "ambush": (Card.AMBUSH,),
    "overcharge": (Card.OVERCHARGE,),
    "home": (Card.AMBUSH, Card.OVERCHARGE),
}
FIRST_TO_LOSE: dict[Loss, Callable[[Mecha], tuple[float, ...]]] = {
    Loss.CHEAPEST: lambda mecha: (mecha.price, firepower(mecha)),
    Loss.SLOWEST: lambda mecha: (mecha.move, mecha.price),
    Loss.WEAKEST: lambda mecha: (firepower(mecha), mecha.price),
}


def in_defence(orders: Picks, menu: Menu) -> str | None:
    """The order that a defender with no plan follows, or None to be asked."""
    order = orders[menu.id]
    if order == ASK and orders[RETREAT.id] not in (ASK, EACH):
        return _WITHOUT_ASKING[menu.id]
    return None if order in (ASK, EACH) else order


def in_attack(orders: Picks, *, fatal: bool) -> tuple[str | None, str | None]:
    """An attacker's orders for a loss and for Deflector, each None if it is to be asked.

    By default Deflector is offered once a mecha is at stake.
    """
    loss, deflector = orders[CASUALTY.id], orders[DEFLECTOR.id]
    if deflector == ASK and not fatal:
        deflector = "keep"
    return None if loss in (ASK, EACH) else loss, None if deflector in (ASK, EACH) else deflector


def opening_cards(view: View, order: str) -> tuple[Card, ...]:
    """Those in the defender's hand that the order plays in this battle."""
    battle = view.battle
    if order == "home" and battle and battle.square != view.components.homes[battle.defender]:
        return ()
    return tuple(card for card in _OPENING_CARDS[order] if card in view.hand)


def standing_orders(view: View) -> list[Menu]:
    if view.seat in view.bases:
        return [RETREAT, CASUALTY, OPENING, DEFLECTOR]
    return [COMMAND] if view.seat == view.commander else []
