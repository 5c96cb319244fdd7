"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine.upgrades import Plain, Upgrade, with_enums_named


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (
            {
                "maple": "MAPLE",
                "oak": "OAK",
                "birch": "BIRCH",
                "elm": "ELM",
                "sycamore": "SYCAMORE",
            },
            ["yard.*.1.0", "collections.*.*.0", "box.*.0"],
        ),
        (
            {
                "red": "RED",
                "orange": "ORANGE",
                "yellow": "YELLOW",
                "green": "GREEN",
                "brown": "BROWN",
            },
            ["yard.*.1.1", "collections.*.*.1", "box.*.1"],
        ),
        (
            {"North": "NORTH", "East": "EAST", "South": "SOUTH", "West": "WEST"},
            ["deck.*.0", "discards.*.0", "hands.*.*.0", "queued.*.0", "gust.wind.0"],
        ),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
