"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine.upgrades import Plain, Upgrade, with_enums_named


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        ({"blobite": "BLOBITE", "slug": "SLUG"}, ["blobs.*.2", "unmoved.*.2"]),
        (
            {
                1: "SETTING_UP",
                2: "SPLITTING",
                3: "MOVING_BLOBITES",
                4: "MOVING_SLUG",
                5: "PUSHING",
                6: "OVER",
            },
            ["phase"],
        ),
        ({"flower": "FLOWER", "decoy": "DECOY"}, ["drawn"]),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
