"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine.upgrades import Plain, Upgrade, with_enums_named


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (
            {
                "Academy": "ACADEMY",
                "Meadow": "MEADOW",
                "Forest": "FOREST",
                "Marketplace": "MARKETPLACE",
                "Bridge": "BRIDGE",
                "Farm": "FARM",
                "Swamp": "SWAMP",
                "Mill": "MILL",
                "Pass": "PASS",
                "Tower": "TOWER",
                "Moor": "MOOR",
                "Ruins": "RUINS",
                "Cliffs": "CLIFFS",
                "Harbour": "HARBOUR",
                "Dunes": "DUNES",
                "Oasis": "OASIS",
                "Delta": "DELTA",
                "Temple": "TEMPLE",
                "Heath": "HEATH",
                "Cave": "CAVE",
                "Glacier": "GLACIER",
                "Mine": "MINE",
                "Quarry": "QUARRY",
                "Castle": "CASTLE",
                "Lake": "LAKE",
            },
            [
                "wizards.*.place",
                "wizards.*.retreat",
                "wizards.*.cargo.*.0",
                "wizards.*.cargo.*.1",
                "monsters.@",
                "missions.*.0",
                "missions.*.1",
                "mission_box.*.0",
                "mission_box.*.1",
                "completed.*.0",
                "completed.*.1",
                "turn.path.*",
                "turn.wounded",
                "last_trip.1.*",
            ],
        ),
        (
            {
                "Dark": "DARK",
                "Fire": "FIRE",
                "Life": "LIFE",
                "Fly": "FLY",
                "Shield": "SHIELD",
                "Luck": "LUCK",
            },
            ["wizards.*.spells.*", "sealed.*.*"],
        ),
        (
            {
                "Swift Boots": "BOOTS",
                "Onyx Focus": "ONYX",
                "Ruby Focus": "RUBY",
                "Emerald Focus": "EMERALD",
                "Duelling Staff": "STAFF",
                "Waking Charm": "CHARM",
                "Bottled Gale": "GALE",
            },
            ["wizards.*.items.*"],
        ),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
