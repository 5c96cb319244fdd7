"""A league, Swiss or knockout. Players know it as an event, a word that the engine has taken.

Times are seconds on the service clock.
"""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from hosting.formats.draw import Draw
from hosting.formats.fixtures import Fixture, Format, Number, Shape
from hosting.model.players import DAY, HOUR
from rules import GAMES
from rules.engine import AnyGame

DECATHLON = "decathlon"
ENTRANT_LIMIT = 256
USUAL_TABLE = 4
HOURS_A_WAIT = {"1d": 12, "12h": 6, "3d": 36}
"""By pace, the first being the default: a table is given half a deadline for each usual wait."""
SHORTEST_TABLE = 7 * DAY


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
    last_day: int | None = None
    ended_at: int | None = None
    entrants: list[Entrant] = field(default_factory=list)
    """From the start on, in the order of the draw."""
    fixtures: list[Fixture] = field(default_factory=list)
    champion_id: int | None = None

    post_id: int | None = None
    """The opening post. Its id is mixed into the draw."""
    post_is_stale: bool = False
    news: list[str] = field(default_factory=list)
    """Sentences that the channel is owed, with marks in place of entrants."""
    news_due_at: int | None = None
    posts: int = 0
    posted_at: int = 0
    stuck: bool = False
    """The channel has been told that a table could not be given a thread."""
    restored: bool = False
    due_at: int | None = None

    now: int = 0
    downtime: int = 0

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

    @property
    def length(self) -> int:
        waits = max(game.usual_waits for game in self.games) * max(1, self.seats / USUAL_TABLE)
        a_table = math.ceil(waits * HOURS_A_WAIT[self.pace] * HOUR / DAY) * DAY
        return self.draw.stages * max(a_table, SHORTEST_TABLE)

    def last_day_of(self, fixture: Fixture) -> int:
        """The event's time is shared evenly among its stages."""
        assert self.starts_at is not None
        assert self.last_day is not None
        stages = max(self.draw.stages, self.fixtures[-1].stage + 1)
        return self.starts_at + (self.last_day - self.starts_at) * (fixture.stage + 1) // stages

    def number_of(self, player_id: int) -> Number | None:
        return next((at for at, e in enumerate(self.entrants, 1) if e.player_id == player_id), None)

    def is_in(self, player_id: int) -> bool:
        return any(each.player_id == player_id and not each.out for each in self.entrants)

    def entrant(self, number: Number) -> Entrant:
        return self.entrants[number - 1]

    def announce(self, sentence: str, *, wait: int = 0) -> None:
        """`wait` is how long after the last post this may hold back, to gather more news."""
        self.news.append(sentence)
        due_at = max(self.now, self.posted_at + wait)
        self.news_due_at = min(due_at, self.news_due_at or due_at)


def mark(number: Number) -> str:
    """Stands for an entrant until a sentence is shown."""
    return f"<entrant {number}>"


def fill_entrants(sentence: str, name: Callable[[Number], str]) -> str:
    return re.sub(r"(?<!\\)<entrant (\d+)>", lambda found: name(int(found[1])), sentence)
