"""A table and all that is stored with it. Times are seconds on the service clock."""

import hashlib
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from hosting.model.errors import Fault
from hosting.model.log import Entry, RecordedMove
from hosting.model.messages import CHANNEL, Audience, Delivery, Notice, Posted, Topic
from hosting.model.players import Player
from hosting.model.seats import Occupant
from rules import GAMES
from rules.engine import AnyGame, Seat
from rules.engine.chance import KeyedChance
from rules.engine.match import Match
from rules.engine.storage import Unreadable

NOBODY = 0
"""In place of the id of a player, a channel or a server."""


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
    ABANDONED = "abandoned"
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


NOWHERE = Venue(NOBODY, NOBODY, NOBODY)


class SpentSeed(NamedTuple):
    """A seed that was replaced when a backup was restored."""

    seed: str
    message_id: int
    channel_id: int
    rolls: int
    """How many rolls the table had made by then."""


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
    tournament_id: int | None = None
    last_day: int | None = None
    """When the computer finishes an event's table."""
    invited: list[int] = field(default_factory=list)
    closed: bool = False
    """Only those invited may join the lobby."""
    starts_itself: bool = True
    """The lobby starts a day after its last join, once it has enough players."""
    joined_at: int = 0
    start_by: int | None = None
    """The latest that a lobby waits for more players, once `/find` has seated someone in it."""
    found: bool = False
    """`/find` opened the lobby, so computers make up its numbers."""
    excluded: list[int] = field(default_factory=list)
    """Marks of the people who were removed, or who have held a seat here."""

    status: Status = Status.LOBBY
    ending: Ending | None = None
    pause: Pause | None = None
    votes: dict[Motion, list[Seat]] = field(default_factory=dict)
    voted_at: int = 0
    """The length of the log at the latest vote."""
    votes_expire_at: int = 0
    active_at: int = 0
    """When the lobby opened, a person last moved, or the game ended."""
    asleep_since: int | None = None
    warned: bool = False
    """The lobby has been told that it will expire."""

    seed: bytes | None = field(default=None, repr=False)
    hash_message_id: int | None = None
    """The message that gave the seed's hash. Its id is mixed into every roll."""
    hash_channel_id: int | None = None
    spent_seeds: list[SpentSeed] = field(default_factory=list, repr=False)
    restored: bool = False
    """The table has come back from a backup, and has yet to get a new seed."""
    resealing: bool = False
    """Play waits until the new seed's hash has been posted."""
    rolls: int = 0
    state: bytes | None = field(default=None, repr=False)
    state_version: int | None = None
    first_version: int | None = None
    """The version of the game with which the table began."""
    log_length: int = 0
    posted: list[Posted] = field(default_factory=list)
    move_count: int = 0
    due_at: int | None = None
    """When the table next needs attention."""

    seats: list[Occupant] = field(default_factory=list, repr=False)
    outbox: dict[int, Delivery] = field(default_factory=dict)
    now: int = 0
    """The time at which the table was read."""
    downtime: int = 0
    cut_off: bool = False
    """The table's server is unavailable, or has removed the bot."""
    actor: int = field(default=NOBODY, compare=False)
    """Whose tap is changing the table."""
    redrawing: int = field(default=0, compare=False)
    """The message that they tapped, if the reply will bring it up to date."""
    new_notices: list[Notice] = field(default_factory=list, repr=False)
    absentees: list[int] = field(default_factory=list, repr=False)
    """Players whom this change has found to be gone from every table."""
    new_entries: list[Entry] = field(default_factory=list, repr=False)
    new_moves: list[RecordedMove] = field(default_factory=list, repr=False)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @cached_property
    def match(self) -> Match:
        assert self.state is not None, "a lobby has no match"
        try:
            state = self.game.load(self.state, self.state_version or 0)
        except Unreadable as error:
            raise Fault(self.id) from error
        drafts = [list(occupant.draft) for occupant in self.seats]
        orders = [
            dict(occupant.orders if occupant.holder else self.game.computer_orders)
            for occupant in self.seats
        ]
        return Match(self.game, state, self.chance(), drafts, orders)

    def chance(self) -> KeyedChance:
        assert self.seed is not None
        return KeyedChance.of_table(self.seed, self.hash_message_id or 0, self.rolls)

    @property
    def venue(self) -> Venue:
        return Venue(self.guild_id, self.channel_id, self.parent_id, self.private)

    @property
    def under_way(self) -> bool:
        return self.status in (Status.PLAYING, Status.SHELVED)

    @property
    def outdated(self) -> bool:
        """Whether a new version or a restore must be taken account of before anyone plays."""
        older = self.under_way and (self.state_version or 0) < self.game.version
        return self.restored or (older and self.pause is not Pause.FAULT)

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
        attended = self.overtime or any(self.seats[seat].attended for seat in self.contenders)
        stopped = self.pause is not None or self.resealing
        return self.status is Status.PLAYING and not stopped and attended

    @property
    def overtime(self) -> bool:
        return any(each.slowest for each in self.seats)

    @property
    def contenders(self) -> list[Seat]:
        """The people still in the game or, if only computers are, those who watch it end."""
        return [seat for seat in self.people if not self.seats[seat].knocked_out] or [*self.people]

    @property
    def can_be_stopped(self) -> bool:
        """Whether a fault in its game would pause it."""
        return self.status is Status.PLAYING and self.pause in (None, Pause.AGREEMENT)

    @property
    def computer_to_move(self) -> bool:
        return self.running and any(occupant.computer_to_move for occupant in self.seats)

    @property
    def people(self) -> dict[Seat, Player]:
        return {
            seat: occupant.holder for seat, occupant in enumerate(self.seats) if occupant.holder
        }

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, occupant in enumerate(self.seats) if occupant.opened_by is not None]

    @property
    def awaited_guests(self) -> list[int]:
        return [each for each in self.invited if each != NOBODY and self.seat_of(each) is None]

    @property
    def winners(self) -> list[Seat]:
        return [at for at, each in enumerate(self.seats) if each.place == 1 and not each.gave_up]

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
        if destination >= 0 or not self.practice:
            self.delivery(destination).owed += 1

    def notify(self, player_id: int, topic: Topic, detail: str = "") -> None:
        self.new_notices.append(Notice(Audience.PLAYER, player_id, topic, self.id, detail))

    def notify_channel(self, channel_id: int, topic: Topic, detail: str = "") -> None:
        self.new_notices.append(Notice(Audience.CHANNEL, channel_id, topic, self.id, detail))

    def write(self, entry: Entry) -> None:
        self.new_entries.append(replace(entry, position=self.log_length))
        self.log_length += 1

    def announce(self, sentence: str) -> None:
        self.write(Entry(sentence))
        self.owe(CHANNEL)
