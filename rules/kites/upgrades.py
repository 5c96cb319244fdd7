"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

# Version 1 stored each enum by its value.
_DIRECTIONS = {1: "DOWN", 2: "DOWN_RIGHT", 3: "DOWN_LEFT", 4: "UP_RIGHT", 5: "UP_LEFT", 6: "UP"}
_PHASES = {"act": "ACT", "stall": "STALL", "attack": "ATTACK", "defend": "DEFEND"}
_ROUTES = {"apex": "APEX", "tokens": "TOKENS", "points": "POINTS"}


def _to_version_2(state: Plain) -> Plain:
    state = with_enums_named(
        state,
        (_DIRECTIONS, ["wind", "flight.wind", "flight.handler.0"]),
        (_PHASES, ["phase"]),
        (_ROUTES, ["victory.1"]),
    )
    if state["flight"]:
        state["flight"] |= {"edition": 1}
    return state | {"edition": 1}


def _to_version_3(state: Plain) -> Plain:
    return state | {"plunder": False}


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True), Upgrade(state=_to_version_3))
