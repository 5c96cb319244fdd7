"""One play of a game. Times are seconds on the service clock."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from hosting.model.errors import Fault, Refusal
from hosting.model.kinds import TRAITS, Kind, Traits
from hosting.model.players import Player
from hosting.model.seats import Holder, TableSeat
from hosting.model.service_clock import Reading
from hosting.model.table_parts import Dice, Lobby, Posts, Proposals, Venue
from hosting.model.weeks import Week
from rules import GAMES
from rules.engine import AnyGame, Seat
from rules.engine.match import Match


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
    RULING = "ruling"
    """A tournament's organiser set its result, whether or not it was played out."""
    FAULT = "fault"
    ABANDONED = "abandoned"
    LOBBY_CLOSED = "lobby closed"
    LOBBY_DECLINED = "lobby declined"
    LOBBY_EXPIRED = "lobby expired"


class Pause(StrEnum):
    AGREEMENT = "agreement"
    MODERATOR = "moderator"
    FAULT = "fault"
    NO_GAME = "no game"
    """Its game is not installed. It lifts by itself when the game is."""


@dataclass
class Table:
    id: int
    kind: Kind
    game_id: str
    name: str
    venue: Venue
    host_id: int
    pace: str
    options: dict[str, str] = field(default_factory=dict)
    rematch_of: int | None = None
    tournament_id: int | None = None
    challenge: Week | None = None

    status: Status = Status.LOBBY
    lobby: Lobby | None = None
    seats: list[TableSeat] = field(default_factory=list, repr=False)
    excluded: list[int] = field(default_factory=list)
    """Marks of the people who were removed, or who have held a seat here."""
    proposals: Proposals = field(default_factory=Proposals)
    pause: Pause | None = None
    ending: Ending | None = None
    began_at: int | None = None
    active_at: int = 0
    """When the lobby opened, a person last moved, a fault struck, or the game ended."""
    asleep_since: int | None = None
    due_at: int | None = None
    """When the table next needs attention."""

    dice: Dice | None = None
    spent_dice: list[Dice] = field(default_factory=list)
    restored: bool = False
    """The table has come back from a backup, and has yet to get new dice."""
    state: bytes | None = field(default=None, repr=False)
    state_version: int | None = None
    first_version: int | None = None
    """The version of the game with which the table began."""
    log_length: int = 0
    move_count: int = 0
    posts: Posts = field(default_factory=Posts)

    clock: Reading = field(default_factory=Reading)
    """As it stood when the table was read."""
    cut_off: bool = False
    """Its server was then unavailable, or had removed the bot."""

    @property
    def game(self) -> AnyGame:
        return GAMES.or_absent(self.game_id)

    @property
    def is_playable(self) -> bool:
        return self.game_id in GAMES

    @property
    def is_stuck(self) -> bool:
        """Whether it is paused because its game cannot be run."""
        return self.pause in (Pause.FAULT, Pause.NO_GAME)

    @property
    def traits(self) -> Traits:
        return TRAITS[self.kind]

    @property
    def now(self) -> int:
        return self.clock.now

    @property
    def guild_id(self) -> int:
        return self.venue.guild_id

    @property
    def club_id(self) -> int:
        """The server in whose life it has a part, although a challenge is played outside it."""
        return self.challenge.guild_id if self.challenge else self.guild_id

    @property
    def is_this_weeks_challenge(self) -> bool:
        return self.challenge is not None and self.clock.unix(self.now) < self.challenge.end

    @property
    def channel_id(self) -> int:
        return self.venue.channel_id

    @cached_property
    def match(self) -> Match:
        assert self.state is not None, "a lobby has no match"
        assert self.dice is not None
        with self.blamed_for_errors():
            state = GAMES[self.game_id].load(self.state, self.state_version or 0)
        drafts = [list(holder.draft) for holder in self.holders]
        orders = [
            dict(holder.orders if holder.person else self.game.computer_orders)
            for holder in self.holders
        ]
        return Match(self.game, state, self.dice.chance(), drafts, orders)

    @contextmanager
    def blamed_for_errors(self) -> Iterator[None]:
        """Around a call of the game's own code."""
        try:
            yield
        except (Fault, Refusal):
            raise
        except Exception as error:
            raise Fault(self.id) from error

    @property
    def under_way(self) -> bool:
        return self.status in (Status.PLAYING, Status.SHELVED)

    @property
    def outdated(self) -> bool:
        """Whether a new version, a removal or a restore must be allowed for before anyone plays."""
        older = self.under_way and (self.state_version or 0) < self.game.version
        return self.restored or (older and not self.is_stuck) or self.misjudges_its_game

    @property
    def misjudges_its_game(self) -> bool:
        """Whether its game has been removed, or put back, since it was last tended."""
        expected = Pause.NO_GAME if self.is_playable else None
        return self.status is Status.PLAYING and self.pause is expected

    @property
    def open_lobby(self) -> Lobby | None:
        """None once its doors have closed, though the game waits for its dice to be sealed."""
        return self.lobby if self.dice is None else None

    @property
    def sealing(self) -> bool:
        return self.dice is not None and not self.dice.sealed and self.status is not Status.OVER

    @property
    def running(self) -> bool:
        """Whether clocks tick and computers move. Few tables play on with nobody there."""
        stopped = self.status is not Status.PLAYING or self.pause is not None or self.sealing
        attended = any(self.seats[seat].holder.attends for seat in self.contenders)
        return not stopped and (attended or self.traits.must_end)

    @property
    def can_be_stopped(self) -> bool:
        """Whether a fault in its game would pause it."""
        return self.status is Status.PLAYING and self.pause in (None, Pause.AGREEMENT)

    @property
    def computer_to_move(self) -> list[Seat]:
        """The seats that it must play now."""
        return [
            seat
            for seat, each in enumerate(self.seats)
            if each.wait and each.computer_to_move and self.running
            if each.wait.timed_out or not self.awaits_return(seat)
        ]

    @property
    def holders(self) -> list[Holder]:
        return [each.holder for each in self.seats]

    @property
    def people(self) -> dict[Seat, Player]:
        return {seat: each.person for seat, each in enumerate(self.holders) if each.person}

    @property
    def contenders(self) -> list[Seat]:
        """The people still in the game or, if only computers are, those who watch it end."""
        return [seat for seat in self.people if not self.seats[seat].knocked_out] or [*self.people]

    @property
    def occupied(self) -> dict[int, str]:
        """The names, by id, of the people who still have something to play for here."""
        playing = (each for each in self.seats if not (each.knocked_out or self.ending))
        return {e.holder.person.id: e.holder.name for e in playing if e.holder.person}

    @property
    def waiting_seats(self) -> list[Seat]:
        return [seat for seat, each in enumerate(self.seats) if each.wait]

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, each in enumerate(self.seats) if each.opened_by is not None]

    @property
    def invited(self) -> list[int]:
        return self.lobby.invited if self.lobby else []

    @property
    def awaited_guests(self) -> list[int]:
        return [each for each in self.invited if self.seat_of(each) is None]

    @property
    def winners(self) -> list[Seat]:
        return [at for at, each in enumerate(self.seats) if each.place == 1 and not each.forfeit]

    @property
    def result(self) -> list[tuple[int | None, bool]]:
        return [(each.place, each.forfeit) for each in self.seats]

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat, player in self.people.items() if player.id == player_id), None)

    def seat_in_play(self, player_id: int) -> Seat:
        if self.status is Status.LOBBY:
            raise Refusal("This game has not started yet. The host starts it from the lobby.")
        if self.status is Status.OVER:
            onward = "" if self.challenge else " `/game new` opens another."
            raise Refusal(f"This game is over.{onward}")
        if (seat := self.seat_of(player_id)) is None:
            raise Refusal("You have no seat at this table. `/game list` shows open lobbies.")
        return seat

    def is_learning(self, seat: Seat) -> bool:
        """Whether the seat's player is in practice, or has yet to finish this game once."""
        return self.traits.coached or self.game_id not in self.people[seat].games_finished

    def awaits_return(self, seat: Seat) -> bool:
        holder = self.seats[seat].holder
        return holder.lapsed and self.now < holder.awaited_until

    def is_to_move(self, seat: Seat) -> bool:
        """Whether the seat's player is waited for, and could move now."""
        return self.seats[seat].person_to_move and self.running

    def is_on_call(self, seat: Seat) -> bool:
        """Whether they are also expected to, which they are not while away."""
        return self.is_to_move(seat) and self.seats[seat].holder.away is None

    def admits(self, player_id: int) -> bool:
        lobby = self.open_lobby
        welcome = lobby is not None and (not lobby.closed or player_id in lobby.invited)
        return welcome and not self.excludes(player_id)

    def exclude(self, player_id: int) -> None:
        self.excluded.append(self._mark(player_id))

    def excludes(self, player_id: int) -> bool:
        return self._mark(player_id) in self.excluded

    def seat_held_by(self, player_id: int) -> Seat | None:
        """Resigned or not."""
        players = enumerate(each.player for each in self.holders)
        return next((seat for seat, each in players if each and each.id == player_id), None)

    def has_seated(self, player_id: int) -> bool:
        return self.seat_held_by(player_id) is not None

    def has_had(self, player_id: int) -> bool:
        return self.has_seated(player_id) or self.excludes(player_id)

    def _mark(self, player_id: int) -> int:
        """Stands for an id, so that erasing a player's data does not let them back in."""
        return int(hashlib.sha256(f"{self.id} {player_id}".encode()).hexdigest()[:12], 16)
