"""The kinds of table, and every way in which they differ."""

from enum import StrEnum
from typing import NamedTuple

from hosting.model.players import DAY

TIME_TO_COME_BACK = DAY


class Kind(StrEnum):
    ORDINARY = "ordinary"
    PRACTICE = "practice"
    TOURNAMENT = "tournament"
    CHALLENGE = "challenge"


class Traits(NamedTuple):
    public: bool = True
    """It is in a server, with posts and sealed dice. If not, it is played in one person's panel."""
    counts: bool = True
    """It goes into its players' records."""
    calls: bool = True
    """It tells its players of their turns. If not, it only answers their taps."""
    coached: bool = False
    """It gives hints, and explains its questions even to those who know the game."""
    must_end: bool = False
    """Others wait for its result. So nobody may pause or end it by vote, it never sleeps, and it
    always gives places: a seat that was left to the computer forfeits."""
    waits_after_lapse: int = 0
    """So that a keen rival cannot finish the game before someone who is late is back."""
    takes_substitutes: bool = True
    prearranged: bool = False
    """It has no lobby to go back to, so it begins even if its seed's hash is not posted."""
    draws_seats: bool = True


TRAITS = {
    Kind.ORDINARY: Traits(),
    Kind.PRACTICE: Traits(
        public=False, counts=False, coached=True, takes_substitutes=False, prearranged=True
    ),
    Kind.TOURNAMENT: Traits(
        must_end=True,
        waits_after_lapse=TIME_TO_COME_BACK,
        takes_substitutes=False,
        prearranged=True,
        draws_seats=False,
    ),
    Kind.CHALLENGE: Traits(
        public=False,
        counts=False,
        calls=False,
        takes_substitutes=False,
        prearranged=True,
        draws_seats=False,
    ),
}
