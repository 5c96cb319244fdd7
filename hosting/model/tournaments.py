"""A league, Swiss or knockout, which players know as an event.

Times are seconds on the service clock.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from hosting.formats.draw import Draw
from hosting.formats.fixtures import Fixture, Format, Number, Shape
from hosting.model.service_clock import Reading
from rules import GAMES
from rules.engine import AnyGame

DECATHLON = "decathlon"
ENTRANT_LIMIT = 256
USUAL_TABLE = 4
PACES = ("3d", "12h", "1d")
"""The first is the default."""


class Progress(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    OVER = "over"
    CANCELLED = "cancelled"


@dataclass
class Entrant:
    player_id: int | None
    """None once erased."""
    name: str
    out: bool = False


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
    reopens_at: int | None = None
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

    @property
    def now(self) -> int:
        return self.clock.now

    @property
    def title(self) -> str:
        if self.game_id == DECATHLON:
            return "Decathlon"
        kind = "Swiss" if self.format is Format.SWISS else self.format
        return f"{GAMES[self.game_id].title} {kind}"

    @property
    def games(self) -> list[AnyGame]:
        return list(GAMES.values()) if self.game_id == DECATHLON else [GAMES[self.game_id]]

    @property
    def fewest_entrants(self) -> int:
        return max(game.seats[0] for game in self.games)

    @property
    def draw(self) -> Draw:
        shapes = [
            Shape(game.id, min(max(self.seats, game.seats[0]), game.seats[-1]), game.seats[0])
            for game in self.games
        ]
        out = frozenset(at for at, each in enumerate(self.entrants, 1) if each.out)
        entrants = max(len(self.entrants), self.fewest_entrants)
        key = self.seed + str(self.post_id or 0).encode()
        return Draw(self.format, shapes, entrants, out, self.fixtures, key)

    def number_of(self, player_id: int) -> Number | None:
        return next((at for at, e in enumerate(self.entrants, 1) if e.player_id == player_id), None)

    def is_in(self, player_id: int) -> bool:
        return any(each.player_id == player_id and not each.out for each in self.entrants)

    def entrant(self, number: Number) -> Entrant:
        return self.entrants[number - 1]

    def fixture_at(self, table_id: int) -> Fixture | None:
        return next((each for each in self.fixtures if each.table_id == table_id), None)
