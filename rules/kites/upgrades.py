"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine.upgrades import Plain, Upgrade, with_enums_named


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (
            {1: "DOWN", 2: "DOWN_RIGHT", 3: "DOWN_LEFT", 4: "UP_RIGHT", 5: "UP_LEFT", 6: "UP"},
            ["wind", "flight.wind", "flight.handler.0"],
        ),
        ({"act": "ACT", "stall": "STALL", "attack": "ATTACK", "defend": "DEFEND"}, ["phase"]),
        ({"apex": "APEX", "tokens": "TOKENS", "points": "POINTS"}, ["victory.1"]),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
