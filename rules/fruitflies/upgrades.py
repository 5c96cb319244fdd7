"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

# Version 1 stored each enum by its value.
_FRUITS = {"apple": "APPLE", "orange": "ORANGE", "pear": "PEAR", "banana": "BANANA"}
_FIELDS = {0: "NW", 1: "SW", 2: "NE", 3: "SE"}
_DEEDS = {1: "PLANTED", 2: "ATTACKED", 3: "DESTROYED"}
_STEPS = {1: "ROTATE", 2: "MAKE_ROOM", 3: "TORNADO", 4: "AIM", 5: "SEND"}
_WINDS = {
    0: "CALM",
    1: "NORTH",
    2: "NORTHEAST",
    3: "EAST",
    4: "SOUTHEAST",
    5: "SOUTH",
    6: "SOUTHWEST",
    7: "WEST",
    8: "NORTHWEST",
    9: "TORNADO",
}


def _to_version_2(state: Plain) -> Plain:
    state = with_enums_named(
        state,
        (
            _FRUITS,
            ["orchard.crops.*", "orchard.fields.*.*.0", "marks.*.4", "target.1", "victory.1"],
        ),
        (_FIELDS, ["due.*", "marks.*.1", "target.0"]),
        (_DEEDS, ["marks.*.3"]),
        (_STEPS, ["step"]),
        (_WINDS, ["wind"]),
    )
    return state | {"edition": 1}


def _to_version_3(state: Plain) -> Plain:
    target = state["target"] and [*state["target"], None]
    return state | {"target": target, "forecast": [], "turns": 0}


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True), Upgrade(state=_to_version_3))
