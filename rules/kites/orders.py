"""The standing order: what to do when attacked."""

from enum import StrEnum

from rules.engine import Menu, Picks


class Defence(StrEnum):
    ASK = "ask"
    HIGHEST = "highest"
    LOWEST = "lowest"
    RETREAT = "retreat"


WHEN_ATTACKED = Menu(
    "defence",
    "When I am attacked",
    {
        Defence.ASK.value: "Ask me",
        Defence.HIGHEST.value: "Stand with my highest card",
        Defence.LOWEST.value: "Stand with my lowest card",
        Defence.RETREAT.value: "Retreat as high as one card takes me",
    },
    "If you cannot retreat, or the points might lose you the game, you stand with your highest.",
)


def defence_in(orders: Picks) -> Defence:
    return Defence(orders[WHEN_ATTACKED.id])
