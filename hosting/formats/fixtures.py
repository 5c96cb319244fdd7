"""What every format is made of. Entrants are known by number, from 1, in the order of the draw."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

Number = int


class Format(StrEnum):
    LEAGUE = "league"
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class Shape(NamedTuple):
    """A game, and how many an event seats at it."""

    game_id: str
    size: int
    fewest: int


@dataclass
class Fixture:
    """One game of a tournament, or a bye."""

    stage: int
    """A round or, in a league, a wave of games."""
    game_id: str
    entrants: list[Number]
    """In seat order."""
    places: list[int] | None = None
    """With the next two, a copy of its table's result."""
    times: list[int] = field(default_factory=list)
    """The seconds that each entrant used."""
    forfeits: list[Number] = field(default_factory=list)
    table_id: int | None = None
    is_bye: bool = False
    """For each of its entrants, who are too few for a game."""
    announced: bool = False

    @property
    def winners(self) -> list[Number]:
        placed = zip(self.entrants, self.places or (), strict=False)
        return [number for number, place in placed if place == 1 and number not in self.forfeits]

    @property
    def is_draw(self) -> bool:
        return not self.is_bye and self.winners == self.entrants


def places_of(ranks: Sequence[Any]) -> list[int]:
    """From 1 for the lowest. Equal ranks share a place."""
    return [1 + sum(other < own for other in ranks) for own in ranks]


def bye(stage: int, game_id: str, entrant: Number) -> Fixture:
    return Fixture(stage, game_id, [entrant], places=[1], is_bye=True)


def table_sizes(entrants: int, shape: Shape) -> list[int]:
    """As even as they can be. Smaller tables come before byes, which are whoever is left over."""
    for tables in range(-(-entrants // shape.size), 0, -1):
        smallest, larger = divmod(min(entrants, tables * shape.size), tables)
        if smallest >= shape.fewest:
            return [smallest + 1] * larger + [smallest] * (tables - larger)
    return []


def owed_a_bye(candidates: Sequence[Number], played: Sequence[Fixture], byes: int) -> list[Number]:
    """Those with the fewest so far and the longest ago, and among equals the last listed."""
    had = {
        each: [f.stage for f in played if f.is_bye and each in f.entrants] for each in candidates
    }
    least_owed_first = sorted(candidates, key=lambda n: (len(had[n]), had[n][-1:]), reverse=True)
    return least_owed_first[::-1][:byes]
