"""How many days a game takes."""

from collections.abc import Mapping

from rules.engine import AnyGame

USUAL_TABLE = 4
ENOUGH_TO_TELL = 3
"""From this many of a server's own games at one pace, their mean replaces the estimate."""
_DAYS_A_WAIT = {"12h": 0.25, "1d": 0.4, "3d": 0.5, "7d": 1.5, "none": 1.5}
"""At three days a turn, most players look in daily."""


def usual_days(game: AnyGame, seats: int, pace: str, measured: Mapping[str, float]) -> float:
    estimate = game.usual_waits * max(1, seats / USUAL_TABLE) * _DAYS_A_WAIT[pace]
    return measured.get(pace, estimate)
