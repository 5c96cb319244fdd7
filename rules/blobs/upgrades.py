"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

# Version 1 stored each enum by its value.
_FORMS = {"blobite": "BLOBITE", "slug": "SLUG"}
_PHASES = {
    1: "SETTING_UP",
    2: "SPLITTING",
    3: "MOVING_BLOBITES",
    4: "MOVING_SLUG",
    5: "PUSHING",
    6: "OVER",
}
_TOKENS = {"flower": "FLOWER", "decoy": "DECOY"}


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (_FORMS, ["blobs.*.2", "unmoved.*.2"]),
        (_PHASES, ["phase"]),
        (_TOKENS, ["drawn"]),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
