"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

_PLACE_NAMES = (
    "Academy Meadow Forest Marketplace Bridge Farm Swamp Mill Pass Tower Moor Ruins Cliffs "
    "Harbour Dunes Oasis Delta Temple Heath Cave Glacier Mine Quarry Castle Lake"
)
_PLACES = {name: name.upper() for name in _PLACE_NAMES.split()}
_SPELLS = {name: name.upper() for name in ("Dark", "Fire", "Life", "Fly", "Shield", "Luck")}
_ITEMS = {
    "Swift Boots": "BOOTS",
    "Onyx Focus": "ONYX",
    "Ruby Focus": "RUBY",
    "Emerald Focus": "EMERALD",
    "Duelling Staff": "STAFF",
    "Waking Charm": "CHARM",
    "Bottled Gale": "GALE",
}
_MISSION_LISTS = ("wizards.*.cargo", "missions", "mission_box", "completed")


def _to_version_2(state: Plain) -> Plain:
    named = with_enums_named(
        state,
        (_PLACES, ["wizards.*.place", "wizards.*.retreat", "monsters.@"]),
        (_PLACES, ["turn.path.*", "turn.wounded", "last_trip.1.*"]),
        (_PLACES, [f"{missions}.*.{end}" for missions in _MISSION_LISTS for end in (0, 1)]),
        (_SPELLS, ["wizards.*.spells.*", "sealed.*.*"]),
        (_ITEMS, ["wizards.*.items.*"]),
    )
    return named | {"edition": 1}


UPGRADES = (
    Upgrade(state=_to_version_2, storage_only=True),
    Upgrade(
        rule_change=(
            "Casting Luck, Shield or Fly on arrival no longer costs you the duel. A winning "
            "defender is now asked what to take, unless a standing order says. A tough monster "
            "cannot be wounded when no second hit could follow."
        ),
        records_hold=True,
    ),
    Upgrade(
        rule_change="Mission 1, 2 and 3 now try every road, and cast Luck where it gets further.",
        records_hold=True,
    ),
)
