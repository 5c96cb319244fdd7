"""A league, Swiss or knockout, which players know as an event.

Times are seconds on the service clock.
"""

import math
import statistics
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from hosting.formats import knockout
from hosting.formats.draw import Draw
from hosting.formats.fixtures import Fixture, Format, Number, Shape
from hosting.formats.league import GAMES_AT_ONCE
from hosting.model import lengths
from hosting.model.players import DAY
from hosting.model.service_clock import Reading
from hosting.model.table_parts import Venue
from rules import GAMES, THE_TEN
from rules.engine import AnyGame

DECATHLON = "decathlon"
ENTRANT_LIMIT = 256
TIME_TO_CORRECT = 7 * DAY
PACES = ("3d", "12h", "1d")
"""The first is the default."""


class Progress(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    OVER = "over"
    CANCELLED = "cancelled"


class FormerEntrant(NamedTuple):
    player_id: int | None
    name: str
    last_table: int
    """The tournament's latest when they were replaced."""


@dataclass
class Entrant:
    player_id: int | None
    """None once erased."""
    name: str
    out: bool = False
    """They have withdrawn."""
    sitting_out_since: int | None = None
    """A Swiss leaves them out of its draws until they come back."""
    former: list[FormerEntrant] = field(default_factory=list)

    def name_at(self, table_id: int | None) -> str:
        """A game that was begun stays with whoever played it."""
        earlier = (each.name for each in self.former if table_id and table_id <= each.last_table)
        return next(earlier, self.name)


class LiveTable(NamedTuple):
    channel_id: int
    awaits_thread: bool
    paused: bool
    waiting_for: list[tuple[Number, int | None]]
    """With the Unix time until which each is away, if they are."""


@dataclass
class Tournament:
    id: int
    guild_id: int
    channel_id: int
    name: str
    game_id: str
    format: Format
    seats: int
    """At a table. In a decathlon, at most."""
    pace: str
    seed: bytes = field(repr=False)
    starts_at: int | None
    """None while it waits for enough entrants."""
    time_to_enter: int
    season: int | None = None
    """Of a monthly one."""
    reopens_at: int | None = None
    """The next season's day, in Unix time, so that no outage moves it."""
    measured_days: dict[str, float] = field(default_factory=dict)
    """By pace, how long its server's games of this kind had taken when it opened."""
    progress: Progress = Progress.OPEN
    ended_at: int | None = None
    entrants: list[Entrant] = field(default_factory=list)
    """From the start on, in the order of the draw."""
    fixtures: list[Fixture] = field(default_factory=list)
    champion_id: int | None = None
    post_id: int | None = None
    """The opening post. Its id is mixed into the draw."""
    stuck_since: int | None = None
    """Set while its server has no room for its next table."""
    restored: bool = False
    due_at: int | None = None

    clock: Reading = field(default_factory=Reading)
    """As it stood when the tournament was read."""
    tables: dict[int, LiveTable] = field(default_factory=dict)
    """Its unfinished ones then, if it was read to be shown."""

    @property
    def now(self) -> int:
        return self.clock.now

    @property
    def venue(self) -> Venue:
        return Venue(self.guild_id, self.channel_id, self.channel_id)

    @property
    def is_live(self) -> bool:
        return self.progress in (Progress.OPEN, Progress.PLAYING)

    @property
    def takes_results(self) -> bool:
        lately = self.ended_at is not None and self.now < self.ended_at + TIME_TO_CORRECT
        return self.progress is Progress.PLAYING or (self.progress is Progress.OVER and lately)

    @property
    def title(self) -> str:
        if self.game_id == DECATHLON:
            return "Decathlon"
        kind = "Swiss" if self.format is Format.SWISS else self.format
        return f"{GAMES.or_absent(self.game_id).title} {kind}"

    @property
    def games(self) -> list[AnyGame]:
        return list(map(GAMES.or_absent, THE_TEN if self.game_id == DECATHLON else [self.game_id]))

    @property
    def fewest_entrants(self) -> int:
        return max(game.seats[0] for game in self.games)

    @property
    def draw(self) -> Draw:
        shapes = [
            Shape(game.id, min(max(self.seats, game.seats[0]), game.seats[-1]), game.seats[0])
            for game in self.games
        ]
        numbered = enumerate(self.entrants, 1)
        absent = frozenset(at for at, each in numbered if each.out or each.sitting_out_since)
        entrants = max(len(self.entrants), self.fewest_entrants)
        key = self.seed + str(self.post_id or 0).encode()
        return Draw(self.format, shapes, entrants, absent, self.fixtures, key)

    @property
    def runs(self) -> dict[Number, knockout.Run]:
        return knockout.runs(self.fixtures, self.draw.shapes[0], self.draw.absent)

    @property
    def usual_days(self) -> float:
        a_game = statistics.fmean(
            lengths.usual_days(game, self.seats, self.pace, self.measured_days)
            for game in self.games
        )
        at_once = GAMES_AT_ONCE if self.format is Format.LEAGUE else 1
        return a_game * math.ceil(self.draw.games_each / at_once)

    def number_of(self, player_id: int) -> Number | None:
        return next((at for at, e in enumerate(self.entrants, 1) if e.player_id == player_id), None)

    def is_in(self, number: Number) -> bool:
        if not self.is_live or self.entrant(number).out:
            return False
        if self.format is not Format.KNOCKOUT or not self.fixtures:
            return True
        return self.runs.get(number, knockout.NO_RUN).fate is not knockout.Fate.OUT

    def entrant(self, number: Number) -> Entrant:
        return self.entrants[number - 1]

    def fixture_at(self, table_id: int) -> int | None:
        """Its place in the list, which never changes."""
        return next((at for at, f in enumerate(self.fixtures) if f.table_id == table_id), None)
