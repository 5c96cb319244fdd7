"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

# Version 1 stored each enum by its value.
_STEPS = {
    "lay starting hex": "LAY_STARTING_HEX",
    "place starting phage": "PLACE_STARTING_PHAGE",
    "choose action": "CHOOSE_ACTION",
    "place phage": "PLACE_PHAGE",
    "pick phage": "PICK_PHAGE",
    "move phage": "MOVE_PHAGE",
    "lay hex": "LAY_HEX",
    "pick hex": "PICK_HEX",
    "move hex": "MOVE_HEX",
    "place spore": "PLACE_SPORE",
    "follow up": "FOLLOW_UP",
    "pick partners": "PICK_PARTNERS",
}
_ENDINGS = {
    "collapse": "COLLAPSE",
    "limit of standstill": "STANDSTILL",
    "limit of rounds": "LAST_ROUND",
}


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (_STEPS, ["step"]),
        (_ENDINGS, ["ending"]),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
