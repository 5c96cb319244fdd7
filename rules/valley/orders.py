"""Standing orders. Whether one answers or asks never depends on the cards in a hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from rules.engine import ASK, ASK_ME, Menu, Picks, Seat, count
from rules.valley.components import DIGGING_FEE, SAND_THAT_BURIES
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
    notes={
        ASK: "Until the last sandstorm, three cards or more mean that you are asked, set or not.",
        "1": "Turns play themselves, unless you aim a wind. You never hold out for a better set.",
        "2": "Turns play themselves, unless you aim a wind. Sets worth 1 wait for two sand.",
        "3": "Turns play themselves, unless you aim a wind. Lesser sets wait for two sand.",
    },
)
_HOLDS = ("no", *(f"next{turns}" for turns in range(1, LONGEST_HOLD + 1)))
"""By the number of turns that are left."""
HOLD = Menu(
    "hold",
    "Hold my hand",
    {
        value: f"For {count(turns, 'more turn')}" if turns else "No"
        for turns, value in enumerate(_HOLDS)
    },
    "You draw and play no set. Only the turns that it answers for you count.",
)
WAKE = Menu(
    "wake",
    "Interrupt that hold",
    {
        "struck": "After a wind strikes my tomb",
        "danger": "While my tomb has two sand",
        "storm": "After any sandstorm",
        "never": "Never",
    },
    "That turn follows your order for playing sets, which by default asks you.",
    {"never": "You hold for all those turns, however high the sand."},
)
TARGET = Menu(
    "target",
    "Aiming a wind",
    {**ASK_ME, "leader": "At the most artifacts", "hand": "At the largest hand"},
    notes={
        ASK: "You are asked whenever a wind of yours leaves you a choice of rivals.",
        "leader": "Of rivals with as many artifacts, the one with more cards.",
        "hand": "Of rivals with as many cards, the one with more artifacts.",
    },
)
BID_LIMIT = Menu(
    "bid",
    "Bidding to be dug out",
    {
        **ASK_ME,
        **{str(limit): f"Up to {count(limit, 'artifact')}" for limit in range(1, 6)},
        "0": "Never bid",
    },
    "Bids rise by 1 up to your limit. The loser usually gets out a turn later for 1.",
    {
        ASK: "You are asked whenever you can afford to beat the last bid.",
        "0": "You wait for the digging team, which usually comes within a turn and costs 1.",
    },
)
COMPUTER_ORDERS = {BID_LIMIT.id: str(DIGGING_FEE)}


def standing_orders(view: View) -> list[Menu]:
    assert view.seat is not None
    earliest = view.turn + 1 if view.phase is Phase.AUCTION else view.turn
    return [SCORE, _hold_menu(earliest, view.seat, len(view.tombs)), WAKE, TARGET, BID_LIMIT]


@cache
def _hold_menu(earliest: int, seat: Seat, seats: int) -> Menu:
    """Before version 3 a hold was stored as its last turn. Once that is past, it is spent."""
    next_turn = earliest + (seat - earliest) % seats
    spans = {str(next_turn + later * seats): value for later, value in enumerate(_HOLDS[1:])}
    return replace(HOLD, aliases=spans)


def counted_down(orders: Picks) -> Picks:
    """The hold, once it has answered a turn."""
    return {HOLD.id: _HOLDS[_HOLDS.index(orders[HOLD.id]) - 1]}


def holds(view: View, seat: Seat, orders: Picks) -> bool:
    if orders[HOLD.id] == HOLD.default:
        return False
    woken = {
        "struck": any(seat in gust.struck for gust in view.recent_gusts),
        "danger": in_danger(view.tombs[seat]),
        "storm": bool(view.recent_gusts),
        "never": False,
    }
    return not woken[orders[WAKE.id]]


def in_danger(tomb: TombView) -> bool:
    return tomb.sand == SAND_THAT_BURIES - 1


def preferred_target(view: View, targets: Sequence[Seat], preference: str) -> Seat:
    """The other measure breaks a tie, and after that the earlier target is taken."""
    tombs = view.tombs
    if preference == "leader":
        return max(targets, key=lambda seat: (tombs[seat].artifacts, tombs[seat].cards))
    return max(targets, key=lambda seat: (tombs[seat].cards, tombs[seat].artifacts))
