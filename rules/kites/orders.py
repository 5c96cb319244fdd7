"""The standing order: what to do when attacked."""

from enum import StrEnum

from rules import engine
from rules.engine import ASK_ME, Menu, Picks
from rules.kites.state import View


class Defence(StrEnum):
    ASK = engine.ASK
    HIGHEST = "highest"
    LOWEST = "lowest"
    RETREAT = "retreat"


WHEN_ATTACKED = Menu(
    "defence",
    "When I am attacked",
    {
        **ASK_ME,
        Defence.HIGHEST.value: "Stand with my highest card",
        Defence.LOWEST.value: "Stand with my lowest card",
        Defence.RETREAT.value: "Retreat as high as one card takes me",
    },
    notes={
        Defence.ASK.value: "You choose whenever you hold two cards or more.",
        Defence.HIGHEST.value: "Your best chance in the fight, but it is high cards that climb.",
        Defence.LOWEST.value: (
            "Keeps high cards, but spends a Dragon first, and the points can lose you the game."
        ),
        Defence.RETREAT.value: (
            "If you cannot, or an upward retreat would lose you the game, "
            "you stand with your highest."
        ),
    },
)


def standing_orders(view: View) -> list[Menu]:
    return [WHEN_ATTACKED]


def defence_in(orders: Picks) -> Defence:
    return Defence(orders[WHEN_ATTACKED.id])
