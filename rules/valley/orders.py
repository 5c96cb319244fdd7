"""Standing orders. Whether one answers or asks never depends on the cards in a hand."""

from collections.abc import Sequence

from rules.engine import ASK_ME, Menu, Picks, Seat, count
from rules.valley.components import SAND_THAT_BURIES
from rules.valley.state import Phase, TombView, View

LONGEST_HOLD = 6

SCORE = Menu(
    "score",
    "Playing sets",
    {
        **ASK_ME,
        "1": "Play every set at once",
        "2": "Play sets worth 2 or more, or any at two sand",
        "3": "Play sets worth 3, or any at two sand",
    },
    "Your turns then play themselves, with or without a set.",
)
WAKE = Menu(
    "wake",
    "Skip the hold for a turn",
    {
        "struck": "After a wind strikes my tomb",
        "danger": "While my tomb has two sand",
        "storm": "After any sandstorm",
        "never": "Never",
    },
    "That turn follows your order for playing sets, which by default asks you.",
)
TARGET = Menu(
    "target",
    "Aiming a wind",
    {**ASK_ME, "leader": "At the most artifacts", "hand": "At the largest hand"},
)
BID_LIMIT = Menu(
    "bid",
    "Bidding to be dug out",
    {
        **{str(limit): f"Up to {count(limit, 'artifact')}" for limit in range(1, 6)},
        "0": "Never bid",
        **ASK_ME,
    },
    "Bids rise by 1 up to your limit. The loser usually gets out a turn later for 1.",
)


def standing_orders(view: View) -> list[Menu]:
    return [SCORE, _hold_menu(view), WAKE, TARGET, BID_LIMIT]


def _hold_menu(view: View) -> Menu:
    """A hold is stored as its last turn, so turns that pass by themselves count it down too."""
    assert view.seat is not None
    seats = len(view.tombs)
    first = view.turn + 1 if view.phase is Phase.AUCTION else view.turn
    first += (view.seat - first) % seats
    spans = {
        str(first + index * seats): f"For my next {count(index + 1, 'turn')}"
        for index in range(LONGEST_HOLD)
    }
    note = "You draw and play no set. A turn that is waiting for you counts as the first."
    return Menu("hold", "Hold my hand", {"no": "No", **spans}, note)


def holds(view: View, seat: Seat, orders: Picks) -> bool:
    woken = {
        "struck": any(seat in gust.struck for gust in view.recent_gusts),
        "danger": in_danger(view.tombs[seat]),
        "storm": bool(view.recent_gusts),
        "never": False,
    }
    return orders["hold"] != "no" and not woken[orders[WAKE.id]]


def in_danger(tomb: TombView) -> bool:
    return tomb.sand == SAND_THAT_BURIES - 1


def preferred_target(view: View, targets: Sequence[Seat], preference: str) -> Seat:
    """The other measure breaks a tie, and after that the earlier target is taken."""
    tombs = view.tombs
    if preference == "leader":
        return max(targets, key=lambda seat: (tombs[seat].artifacts, tombs[seat].cards))
    return max(targets, key=lambda seat: (tombs[seat].cards, tombs[seat].artifacts))
