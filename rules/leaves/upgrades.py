"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

_SPECIES = {name: name.upper() for name in ("maple", "oak", "birch", "elm", "sycamore")}
_COLOURS = {name: name.upper() for name in ("red", "orange", "yellow", "green", "brown")}
_DIRECTIONS = {name: name.upper() for name in ("North", "East", "South", "West")}


def _to_version_2(state: Plain) -> Plain:
    named = with_enums_named(
        state,
        (_SPECIES, ["yard.*.1.0", "collections.*.*.0", "box.*.0"]),
        (_COLOURS, ["yard.*.1.1", "collections.*.*.1", "box.*.1"]),
        (_DIRECTIONS, ["deck.*.0", "discards.*.0", "hands.*.*.0", "queued.*.0", "gust.wind.0"]),
    )
    return named | {"edition": 1}


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
