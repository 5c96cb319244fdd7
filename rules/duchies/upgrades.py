"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine.upgrades import Plain, Upgrade, with_enums_named


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        ({1: "ORDERS", 2: "TIE", 3: "VOTE", 4: "OVER"}, ["phase"]),
        (
            {
                "Farm": "FARM",
                "Steal": "STEAL",
                "Guard": "GUARD",
                "Pillage": "PILLAGE",
                "War": "WAR",
                "Conquer": "CONQUER",
            },
            ["plans.*.*", "sealed.*.0.*", "reveal.orders.*.0.*", "reveal.action"],
        ),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
