"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine.upgrades import Plain, Upgrade, with_enums_named


def _to_version_2(state: Plain) -> Plain:
    return with_enums_named(
        state,
        (
            {
                "blue": "BLUE",
                "green": "GREEN",
                "purple": "PURPLE",
                "red": "RED",
                "yellow": "YELLOW",
            },
            ["tombs.*.hand.*.1", "tombs.*.haul.*.*.1", "deck.*.0.1", "discards.*.1"],
        ),
        (
            {
                "sand on an opponent": "SAND_OPPONENT",
                "sand on your own tomb": "SAND_SELF",
                "sand on every tomb": "SAND_EVERYONE",
                "bury an opponent": "BURY_OPPONENT",
                "bury your own tomb": "BURY_SELF",
            },
            ["winds.*", "gusts.*.2"],
        ),
        (
            {"draw": "DRAW", "aim": "AIM", "score": "SCORE", "auction": "AUCTION", "over": "OVER"},
            ["phase"],
        ),
    )


UPGRADES = (Upgrade(state=_to_version_2, storage_only=True),)
