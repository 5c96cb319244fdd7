"""A table and all that is stored with it. Times are seconds on the service clock."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from hosting.errors import Fault
from hosting.players import Away, Player
from rules import GAMES
from rules.engine import AnyGame, Seat
from rules.engine.chance import KeyedChance
from rules.engine.match import Match
from rules.engine.storage import Unreadable

CHANNEL = -1
"""The outbox destination of public posts. Every other destination is a seat."""
NOBODY = 0
"""In place of the id of a player or a server."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    SHELVED = "shelved"
    """Asleep for so long that its channel is free again."""
    OVER = "over"


class Ending(StrEnum):
    PLAYED_OUT = "played out"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    MODERATOR = "moderator"
    FAULT = "fault"
    LOBBY_CLOSED = "lobby closed"
    LOBBY_EXPIRED = "lobby expired"


class Pause(StrEnum):
    AGREEMENT = "agreement"
    MODERATOR = "moderator"
    FAULT = "fault"


class Motion(StrEnum):
    END = "end"
    PAUSE = "pause"


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    parent_id: int
    """The channel whose permissions apply: a thread's parent, or else the channel itself."""
    private: bool = False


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
    strong: bool = False
    """Which computer player takes this seat's turns when a person does not."""

    waiting: bool = False
    waits: int = 0
    calls: int = 0
    """Buzzes owed so far: one for each wait and each reminder."""
    buzzed: int = 0
    reminders: int = 0
    clock_from: int = 0
    """When the wait began, moved on by any time for which its clock has stood still."""
    stopped_at: int | None = None
    deadline: int | None = None
    answered: bool = False
    reply_times: list[int] = field(default_factory=list)

    timed_out: bool = False
    missed: int = 0
    """Deadlines missed in a row."""
    lapsed: bool = False
    away: Away | None = None
    """The player's absence, as far as this table has been told."""
    opened_by: int | None = None
    """Set while a substitute may take the seat."""
    changed_hands: bool = False
    resigned: bool = False
    place: int | None = None

    @property
    def holder(self) -> Player | None:
        """The person who may see this seat's secrets and play it."""
        return None if self.resigned else self.player

    @property
    def attended(self) -> bool:
        """Whether a person is expected to take the seat's turns."""
        return self.holder is not None and not self.lapsed and self.away is not Away.COVERED

    @property
    def computer_to_move(self) -> bool:
        return self.waiting and (self.timed_out or not self.attended)

    @property
    def person_to_move(self) -> bool:
        return self.waiting and not self.computer_to_move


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
    log_from: int


@dataclass
class Table:
    id: int
    game_id: str
    name: str
    guild_id: int
    channel_id: int
    parent_id: int
    host_id: int
    capacity: int
    pace: str
    private: bool = False
    options: dict[str, str] = field(default_factory=dict)
    rematch_of: int | None = None
    invited: list[int] = field(default_factory=list)
    """If it names anyone, only they may join the lobby."""
    excluded: list[int] = field(default_factory=list)
    """Marks of the people who were removed, or who have held a seat here."""

    status: Status = Status.LOBBY
    ending: Ending | None = None
    pause: Pause | None = None
    votes: dict[Motion, list[Seat]] = field(default_factory=dict)
    voted_at: int = 0
    """The length of the log at the latest vote."""
    active_at: int = 0
    """When the lobby opened, a person last moved, or the game ended."""
    asleep_since: int | None = None
    warned: bool = False
    """The lobby has been told that it will expire."""

    seed: bytes | None = field(default=None, repr=False)
    pledge_id: int | None = None
    """The message that gave the seed's hash. Its id is mixed into every roll."""
    pledge_channel_id: int | None = None
    rolls: int = 0
    state: bytes | None = field(default=None, repr=False)
    state_version: int | None = None
    log_length: int = 0
    move_count: int = 0
    due_at: int | None = None
    """When the table next needs attention."""

    seats: list[Sitter] = field(default_factory=list, repr=False)
    outbox: dict[int, Delivery] = field(default_factory=dict)
    now: int = 0
    """The time at which the table was read."""
    downtime: int = 0
    new_entries: list[Entry] = field(default_factory=list, repr=False)
    new_moves: list[RecordedMove] = field(default_factory=list, repr=False)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @cached_property
    def match(self) -> Match:
        assert self.state is not None, "a lobby has no match"
        try:
            state = self.game.load(self.state, self.state_version)
        except Unreadable as error:
            raise Fault(self.id) from error
        drafts = [list(sitter.draft) for sitter in self.seats]
        orders = [
            dict(sitter.orders if sitter.holder else self.game.computer_orders)
            for sitter in self.seats
        ]
        return Match(self.game, state, self.chance(self.rolls), drafts, orders)

    def chance(self, rolls: int = 0) -> KeyedChance:
        assert self.seed is not None
        return KeyedChance.of_table(self.seed, self.pledge_id or 0, rolls)

    @property
    def practice(self) -> bool:
        """One person against the computer, in no server and with no posts."""
        return self.guild_id == NOBODY

    @property
    def starting(self) -> bool:
        """The lobby is closed, and the game begins once the seed's hash has been posted."""
        return self.status is Status.LOBBY and self.seed is not None

    @property
    def running(self) -> bool:
        """Whether clocks tick and computers move. A table never plays on with nobody there."""
        attended = any(sitter.attended for sitter in self.seats)
        return self.status is Status.PLAYING and self.pause is None and attended

    @property
    def can_be_stopped(self) -> bool:
        """Whether a fault in its game would pause it."""
        return self.status is Status.PLAYING and self.pause in (None, Pause.AGREEMENT)

    @property
    def computer_to_move(self) -> bool:
        return self.running and any(sitter.computer_to_move for sitter in self.seats)

    @property
    def people(self) -> dict[Seat, Player]:
        return {seat: sitter.holder for seat, sitter in enumerate(self.seats) if sitter.holder}

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.seats) if sitter.opened_by is not None]

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat, player in self.people.items() if player.id == player_id), None)

    def exclude(self, player_id: int) -> None:
        self.excluded.append(self._mark(player_id))

    def excludes(self, player_id: int) -> bool:
        return self._mark(player_id) in self.excluded

    def has_had(self, player_id: int) -> bool:
        """Whether the person sits here, resigned or not, or has gone for good."""
        seated = any(each.player and each.player.id == player_id for each in self.seats)
        return seated or self.excludes(player_id)

    def _mark(self, player_id: int) -> int:
        """Stands for an id, so that erasing a player's data does not let them back in."""
        return int(hashlib.sha256(f"{self.id} {player_id}".encode()).hexdigest()[:12], 16)

    def move_to(self, venue: Venue) -> None:
        self.guild_id, self.channel_id, self.parent_id, self.private = venue

    def unix(self, moment: int) -> int:
        return moment + self.downtime

    def after_quiet(self, player: Player, moment: int) -> int:
        return player.after_quiet(self.unix(moment)) - self.downtime

    def delivery(self, destination: int) -> Delivery:
        return self.outbox.setdefault(destination, Delivery())

    def owe(self, destination: int) -> None:
        if not (self.practice and destination == CHANNEL):
            self.delivery(destination).owed += 1

    def write(self, entry: Entry) -> None:
        self.new_entries.append(entry)
        self.log_length += 1

    def announce(self, sentence: str) -> None:
        self.write(Entry(sentence))
        self.owe(CHANNEL)
