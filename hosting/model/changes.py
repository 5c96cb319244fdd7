"""One transaction's work on a table or a tournament, with all that it adds beside it."""

from dataclasses import dataclass, field, replace

from hosting.model import routes
from hosting.model.log import Entry, RecordedMove
from hosting.model.outbox import Owed, Recipient, home_of
from hosting.model.players import Player
from hosting.model.reasons import Post, Reason
from hosting.model.table import Table
from hosting.model.table_parts import NOBODY
from hosting.model.tournaments import Tournament


@dataclass
class Change:
    table: Table
    actor: int = NOBODY
    """Whose tap is making it."""
    redrawing: int = NOBODY
    """The message that they tapped, if the reply will bring it up to date."""
    entries: list[Entry] = field(default_factory=list)
    moves: list[RecordedMove] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)
    settled: list[tuple[Recipient, Reason]] = field(default_factory=list)
    """Debts that need no message after all."""

    @property
    def log_from(self) -> int:
        return self.table.log_length - len(self.entries)

    def write(self, entry: Entry) -> None:
        self.entries.append(replace(entry, position=self.table.log_length))
        self.table.log_length += 1

    def record(self, move: RecordedMove) -> None:
        self.moves.append(move)
        self.table.move_count += 1

    def announce(self, sentence: str) -> None:
        self.write(Entry(sentence))
        self.post()

    def post(self, *, after: int = 0) -> None:
        if self.table.traits.public:
            self.owe(home_of(self.table), Post(self.table.id), after=after)

    def owe(self, recipient: Recipient, reason: Reason, *, after: int = 0) -> None:
        self.owed.append(routes.owed(recipient, reason, self.table.now, after=after))

    def call(self, player: Player, reason: Reason) -> None:
        self.owed.append(routes.owed_to_player(player, reason, self.table))

    def tell(self, player: Player | None, reason: Reason) -> None:
        """Nobody is told of what their own tap did."""
        if player and player.id != self.actor:
            self.call(player, reason)

    def tell_host(self, reason: Reason) -> None:
        seat = self.table.seat_of(self.table.host_id)
        self.tell(None if seat is None else self.table.people[seat], reason)

    def settle(self, recipient: Recipient, reason: Reason) -> None:
        self.owed = [o for o in self.owed if (o.recipient, o.reason) != (recipient, reason)]
        self.settled.append((recipient, reason))


@dataclass
class TournamentChange:
    tournament: Tournament
    owed: list[Owed] = field(default_factory=list)
    calls: list[tuple[int, Reason]] = field(default_factory=list)
    """Owed to players, whose routes are looked up as the change is stored."""

    def announce(self, reason: Reason, *, after: int = 0) -> None:
        tournament = self.tournament
        self.owed.append(routes.owed(home_of(tournament), reason, tournament.now, after=after))

    def call(self, player_id: int | None, reason: Reason) -> None:
        if player_id is not None:
            self.calls.append((player_id, reason))
