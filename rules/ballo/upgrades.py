"""The steps that bring a stored table up to date. A released step is never edited."""

from rules.engine import Plain, Upgrade
from rules.engine.upgrades import with_enums_named

_LOW_RANKS = {2: "TWO", 3: "THREE", 4: "FOUR", 5: "FIVE", 6: "SIX", 7: "SEVEN", 8: "EIGHT"}
_RANKS = _LOW_RANKS | {9: "NINE", 10: "TEN", 11: "JACK", 12: "QUEEN", 13: "KING", 14: "ACE"}
_ENDINGS = {
    "Joker bankrupt": "BANKRUPTCY",
    "showdown lost": "SHOWDOWN_LOST",
    "showdown won": "SHOWDOWN_WON",
    "all clowns out": "ALL_OUT",
}


def _to_version_2(state: Plain) -> Plain:
    named = with_enums_named(
        state,
        (_RANKS, ["car.*", "hands.*", "tents.*.*", "big_top.*.*"]),
        (_ENDINGS, ["ending"]),
    )
    return named | {"edition": 1}


UPGRADES = (
    Upgrade(state=_to_version_2, storage_only=True),
    Upgrade(
        rule_change="The Joker is now asked before a showdown, unless he has given an order.",
        records_hold=True,
    ),
)
