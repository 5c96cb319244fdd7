"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

_PHASES = {1: "ORDERS", 2: "TIE", 3: "VOTE", 4: "OVER"}
_SPACES = {name: name.upper() for name in ("Farm", "Steal", "Guard", "Pillage", "War", "Conquer")}


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (_PHASES, ["phase"]),
        (_SPACES, ["plans.*.*", "sealed.*.0.*", "reveal.orders.*.0.*", "reveal.action"]),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
