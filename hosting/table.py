"""A table and all that is stored with it. Times are Unix seconds."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from rules import GAMES
from rules.engine import AnyGame, Seat
from rules.engine.chance import KeyedChance
from rules.engine.match import Match

CHANNEL = -1
"""The outbox destination of public posts. Every other destination is a seat."""


class Refusal(Exception):
    """An action that changes nothing. Its message tells the player what to do instead."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Ending(StrEnum):
    PLAYED_OUT = "played out"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    MODERATOR = "moderator"
    LOBBY_CLOSED = "lobby closed"


@dataclass
class Player:
    """A person's settings, shared by all their tables."""

    id: int
    buzz_by_dm: bool = False
    confirms: bool = True
    text_only: bool = False
    dm_channel_id: int | None = None
    dms_closed: bool = False
    told_about_dms: bool = False


@dataclass
class Sitter:
    """Who is in a seat, and how their turn stands."""

    name: str
    player: Player | None = None
    """None for a computer."""
    counter: int = 0
    """Rises whenever the seat's question changes, which makes older buttons stale."""
    draft: list[str] = field(default_factory=list)
    orders: dict[str, str] = field(default_factory=dict)
    recap_from: int = 0
    """The length of the log after the player's last move."""
    waiting: bool = False
    waits: int = 0
    buzzed: int = 0
    """The last of the seat's waits that the player knows about."""
    deadline: int | None = None
    timed_out: bool = False
    resigned: bool = False
    wants_end: bool = False
    place: int | None = None

    @property
    def holder(self) -> Player | None:
        """The person who may see this seat's secrets and play it."""
        return None if self.resigned else self.player

    @property
    def computer_to_move(self) -> bool:
        return self.waiting and (self.holder is None or self.timed_out)

    @property
    def owed_a_buzz(self) -> bool:
        return self.waiting and not self.computer_to_move and self.buzzed < self.waits


@dataclass
class Delivery:
    """How far one destination has been told."""

    owed: int = 0
    settled: int = 0
    told_through: int = 0
    failures: int = 0
    refused: bool = False
    """Discord turned the last message down for good."""
    due_at: int | None = None


@dataclass(frozen=True)
class Entry:
    """A line of the log. It is stored as a sentence, so it outlives any change of rules."""

    text: str
    muted_text: str | None = None
    audience: Seat | None = None
    minor: bool = False


@dataclass(frozen=True)
class RecordedMove:
    seat: Seat | None
    choice: str | None
    rolls: list[tuple[int, int]]


@dataclass
class Table:
    id: int
    game_id: str
    name: str
    guild_id: int
    channel_id: int
    access_channel_id: int | None
    """Whoever reads this channel may watch: a thread's parent, or None for a private thread."""
    host_id: int
    capacity: int
    pace: str
    options: dict[str, str] = field(default_factory=dict)
    rematch_of: int | None = None
    status: Status = Status.LOBBY
    ending: Ending | None = None
    seed: bytes | None = field(default=None, repr=False)
    rolls: int = 0
    state: bytes | None = field(default=None, repr=False)
    state_version: int | None = None
    log_length: int = 0
    move_count: int = 0
    due_at: int | None = None
    """When a computer must move or a deadline falls."""

    seats: list[Sitter] = field(default_factory=list, repr=False)
    outbox: dict[int, Delivery] = field(default_factory=dict)
    now: int = 0
    """The time at which the table was read."""
    new_entries: list[Entry] = field(default_factory=list, repr=False)
    new_moves: list[RecordedMove] = field(default_factory=list, repr=False)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @cached_property
    def match(self) -> Match:
        assert self.state is not None, "a lobby has no match"
        assert self.seed is not None
        if self.state_version != self.game.version:
            raise ValueError(f"table {self.id} is stored in format {self.state_version}")
        return Match(
            self.game,
            self.game.load(self.state),
            KeyedChance(self.seed, self.rolls),
            [list(sitter.draft) for sitter in self.seats],
            [dict(sitter.orders) for sitter in self.seats],
        )

    @property
    def people(self) -> dict[Seat, Player]:
        return {seat: sitter.holder for seat, sitter in enumerate(self.seats) if sitter.holder}

    @property
    def computer_to_move(self) -> bool:
        return any(sitter.computer_to_move for sitter in self.seats)

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat, player in self.people.items() if player.id == player_id), None)

    def delivery(self, destination: int) -> Delivery:
        return self.outbox.setdefault(destination, Delivery())

    def owe(self, destination: int) -> None:
        self.delivery(destination).owed += 1

    def write(self, entry: Entry) -> None:
        self.new_entries.append(entry)
        self.log_length += 1
