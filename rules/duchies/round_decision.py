"""What every decision of the game has in common."""

from typing import TypeVar

from rules.duchies.state import State, View
from rules.engine import Decision

C = TypeVar("C")


class RoundDecision(Decision[State, View, C], frozen=True):
    round: int
    """Makes it a new question each round, so that an old button cannot answer it."""
