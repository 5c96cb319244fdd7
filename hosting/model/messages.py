"""Messages that are owed, and posted ones that must be kept true.

Only the debt is stored. A message is written when it is sent, so a late one is current.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

CHANNEL = -1
"""The destination of a table's public posts. Destinations from 0 up are its seats."""
EDITS = -2
"""The destination of edits to what a table has already posted."""

FIRST_RETRY = 15
LONGEST_RETRY = 15 * 60


def retry_delay(failures: int) -> int:
    return int(min(FIRST_RETRY * 2**failures, LONGEST_RETRY))


@dataclass
class Delivery:
    """How far one of a table's destinations has been told."""

    owed: int = 0
    settled: int = 0
    told_through: int = 0
    owed_since: int | None = None
    failures: int = 0
    refused: bool = False
    """Discord turned the last message down for good."""
    due_at: int | None = None


class Showing(StrEnum):
    LOBBY = "lobby"
    ADVERT = "advert"
    """A lobby in brief, away from its own channel."""
    INVITATION = "invitation"
    CONDITIONS = "conditions"
    """A post with buttons for a proposal, a pause or a seat."""


class Posted(NamedTuple):
    channel_id: int
    message_id: int
    showing: Showing
    facts: int
    """A checksum of what the message said. It is edited when that stops being so."""


class Audience(StrEnum):
    PLAYER = "player"
    CHANNEL = "channel"
    OPERATOR = "operator"


class Topic(StrEnum):
    HELD = "held"
    """A table's buzz that quiet hours held back."""
    INVITATION = "invitation"
    NEW_LOBBY = "new lobby"
    SEAT_LOST = "seat lost"
    RESULT = "result"
    TITLE = "title"
    ADVERT = "advert"
    MOVED = "moved"
    ALERT = "alert"


class Recipient(NamedTuple):
    audience: Audience
    id: int = 0


@dataclass
class Notice:
    """A message owed to a player, a channel or the operator, outside any table's own posts."""

    audience: Audience
    recipient_id: int
    topic: Topic
    table_id: int | None = None
    detail: str = ""
    id: int | None = None
    owed_since: int = 0
    due_at: int = 0
    failures: int = 0

    @property
    def recipient(self) -> Recipient:
        return Recipient(self.audience, self.recipient_id)


class Trouble(StrEnum):
    """What the operator is told of, at most once a day each."""

    FAULT = "fault"
    BACKUP = "backup"
    QUARANTINE = "quarantine"
    UPLOADS = "uploads"
