"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

_COLOURS = {name: name.upper() for name in ("blue", "green", "purple", "red", "yellow")}
_PHASES = {name: name.upper() for name in ("draw", "aim", "score", "auction", "over")}
_WINDS = {
    "sand on an opponent": "SAND_OPPONENT",
    "sand on your own tomb": "SAND_SELF",
    "sand on every tomb": "SAND_EVERYONE",
    "bury an opponent": "BURY_OPPONENT",
    "bury your own tomb": "BURY_SELF",
}


def _to_version_2(state: Plain) -> Plain:
    named = with_enums_named(
        state,
        (_COLOURS, ["tombs.*.hand.*.1", "tombs.*.haul.*.*.1", "deck.*.0.1", "discards.*.1"]),
        (_PHASES, ["phase"]),
        (_WINDS, ["winds.*", "gusts.*.2"]),
    )
    return named | {"edition": 1}


UPGRADES = (
    Upgrade(state=_to_version_2, storage_only=True),
    Upgrade(
        rule_change=(
            "Buried players are now asked to bid, unless they have set a limit. "
            "An order to hold a hand now counts only the turns that it answers."
        ),
        records_hold=True,
    ),
)
