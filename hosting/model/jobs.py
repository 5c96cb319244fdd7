"""The kinds of timed work. `owner` is the player whose share of the bot's capacity it uses."""

from dataclasses import dataclass, field
from enum import StrEnum

from hosting.model.messages import Recipient


class Chore(StrEnum):
    """Timed work that belongs to no table."""

    HEARTBEAT = "heartbeat"
    DAILY = "daily"
    DROP_OLD_PAGES = "drop old pages"


@dataclass(frozen=True)
class Tend:
    """A table's deadlines, and its computer's moves."""

    table_id: int
    owner: int = field(default=0, compare=False, repr=False)


@dataclass(frozen=True)
class Deliver:
    table_id: int
    destination: int
    owner: int = field(default=0, compare=False, repr=False)


@dataclass(frozen=True)
class SendNotices:
    recipient: Recipient = field(repr=False)


@dataclass(frozen=True)
class RunEvent:
    event_id: int


@dataclass(frozen=True)
class DoChore:
    chore: Chore


Job = Tend | Deliver | SendNotices | RunEvent | DoChore
