"""What a server is told of itself: its weekly post, and its moderators' report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hosting.model.challenges import Challenge
from hosting.model.players import DAY
from hosting.model.service_clock import Reading
from hosting.model.table import Table
from hosting.model.table_parts import Venue
from hosting.model.tournaments import Tournament
from hosting.model.weeks import Week
from rules import GAMES

IDLE_AFTER = 30 * DAY
WEEKS_REPORTED = 12
DRIFTED_AFTER = 14 * DAY


@dataclass
class Bulletin:
    """The facts of a weekly post, as they stood when it was read."""

    week: Week
    venue: Venue
    """NOWHERE if the post is turned off."""
    clock: Reading
    challenge: Challenge | None
    last_challenge: Challenge | None
    results: Sequence[Table]
    """The latest first."""
    lobbies: Sequence[Table]
    tournaments: Sequence[Tournament]
    leaders: Sequence[tuple[str, int]]
    """Names and ratings."""

    @property
    def id(self) -> int:
        return self.week.guild_id

    guild_id = id

    @property
    def now(self) -> int:
        return self.clock.now

    @property
    def is_wanted(self) -> bool:
        current = self.clock.unix(self.now) < self.week.end
        playable = self.challenge is not None and self.challenge.game_id in GAMES
        return current and playable and bool(self.venue.channel_id)

    def within(self, may_show: Callable[[Venue], bool]) -> "Bulletin":
        return replace(
            self,
            results=[each for each in self.results if may_show(each.venue)],
            lobbies=[each for each in self.lobbies if may_show(each.venue)],
            tournaments=[each for each in self.tournaments if may_show(each.venue)],
        )


class GameFigures(NamedTuple):
    game_id: str
    finished: int
    usual_days: float | None
    """Of those that two or more people played to the end."""


class Drifter(NamedTuple):
    name: str
    last_move: int
    """In Unix time."""


class Report(NamedTuple):
    weeks: Sequence[Week]
    """Oldest first. The last is still running."""
    active: Mapping[int, int]
    """By the week's number, like `finished`."""
    finished: Mapping[int, int]
    games: Sequence[GameFigures]
    drifters: Sequence[Drifter]
