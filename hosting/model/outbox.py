"""The outbox's rows, and the letters that are made of them.

Only the debt is stored. A message is worded when it is sent, so a late one is current.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from hosting.model.bulletins import Bulletin
from hosting.model.log import Entry
from hosting.model.players import Player
from hosting.model.reasons import AboutTable, AboutTournament, AboutWeek, Reason
from hosting.model.table import Table
from hosting.model.table_parts import NOBODY, NOWHERE, Venue
from hosting.model.tournaments import Tournament


class To(StrEnum):
    PLAYER = "player"
    TABLE = "table"
    """Its channel, wherever that then is."""
    TOURNAMENT = "tournament"
    CLUB = "club"
    """A server's channel for its weekly post."""
    CHANNEL = "channel"
    SERVER = "server"
    """It is owed threads, which Discord makes slowly."""
    OPERATOR = "operator"


class Recipient(NamedTuple):
    to: To
    id: int = NOBODY


OPERATOR = Recipient(To.OPERATOR)


Subject = Table | Tournament | Bulletin
_HOMES = {Table: To.TABLE, Tournament: To.TOURNAMENT, Bulletin: To.CLUB}


def home_of(subject: Subject) -> Recipient:
    return Recipient(_HOMES[type(subject)], subject.id)


@dataclass
class Owed:
    """Owing a recipient the same reason twice makes one row."""

    recipient: Recipient
    reason: Reason
    via: Recipient
    """Where it is being tried. As a route, a player means their DM."""
    owed_since: int
    due_at: int | None
    """None while its table is busy with the computer's moves, or awaits its thread."""
    refused: list[Recipient] = field(default_factory=list)
    failures: int = 0
    """On this route."""
    id: int | None = None
    version: int = 0
    """Rises when it is owed again, so that a message already on its way does not settle it."""
    awaits_others: bool = False
    """As it was read, the same news was still being tried by DM for someone else."""

    @property
    def buzzes(self) -> bool:
        return self.recipient.to is To.PLAYER and not self.reason.silent


class Item(NamedTuple):
    """A row, with what it is about and whom it is for as they now stand."""

    owed: Owed
    subject: Subject | None
    player: Player
    muted: bool = False
    """It is posted without its ping, because its absence would tell of being avoided."""

    @property
    def reason(self) -> Reason:
        return self.owed.reason

    @property
    def table(self) -> Table:
        assert isinstance(self.subject, Table)
        return self.subject

    @property
    def tournament(self) -> Tournament:
        assert isinstance(self.subject, Tournament)
        return self.subject

    @property
    def bulletin(self) -> Bulletin:
        assert isinstance(self.subject, Bulletin)
        return self.subject

    @property
    def holds(self) -> bool:
        if self.reason.unprompted and not self.player.heeds_calls:
            return False
        if isinstance(self.reason, AboutWeek):
            return self.reason.holds(self.bulletin, self.player)
        if isinstance(self.reason, AboutTable):
            return self.reason.holds(self.table, self.player)
        if isinstance(self.reason, AboutTournament):
            return self.reason.holds(self.tournament, self.player)
        return True

    @property
    def home(self) -> Recipient:
        return home_of(self.subject) if self.subject else OPERATOR


class Letter(NamedTuple):
    """All that is needed to write and send one message."""

    via: Recipient
    items: Sequence[Item]
    """The most urgent first."""
    where: Venue = NOWHERE
    entries: Sequence[Entry] = ()
    """If it is a table's post or panel, what its reader has yet to be told."""
    tournament: Tournament | None = None
    """If it is about a finished table of one, to say what comes next."""

    @property
    def lead(self) -> Item:
        return self.items[0]

    @property
    def buzzes(self) -> list[Item]:
        return [each for each in self.items if each.owed.buzzes]

    @property
    def is_post(self) -> bool:
        """Whether it is the post of one table, tournament or week or, by DM, one table's panel."""
        home = self.lead.home
        fits = self.via == home or (self.via.to, home.to) == (To.PLAYER, To.TABLE)
        return fits and all(each.reason.in_post and each.home == home for each in self.items)

    @property
    def nonce(self) -> str:
        """The same for a retry of the same message, so that Discord can drop the duplicate."""
        rows = [(each.owed.id, each.owed.version) for each in self.items]
        return hashlib.sha256(repr((self.via, rows, len(self.entries))).encode()).hexdigest()[:24]


class Sent(NamedTuple):
    channel_id: int
    message_id: int = NOBODY
    parent_id: int = NOBODY
    """Of a thread that was made."""
