"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine.upgrades import Plain, Upgrade, with_enums_named


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (
            {"apple": "APPLE", "orange": "ORANGE", "pear": "PEAR", "banana": "BANANA"},
            ["orchard.crops.*", "orchard.fields.*.*.0", "marks.*.4", "target.1", "victory.1"],
        ),
        ({0: "NW", 1: "SW", 2: "NE", 3: "SE"}, ["due.*", "marks.*.1", "target.0"]),
        ({1: "PLANTED", 2: "ATTACKED", 3: "DESTROYED"}, ["marks.*.3"]),
        ({1: "ROTATE", 2: "MAKE_ROOM", 3: "TORNADO", 4: "AIM", 5: "SEND"}, ["step"]),
        (
            {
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
            },
            ["wind"],
        ),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
