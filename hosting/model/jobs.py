"""The kinds of timed work. `owner` says whose share of the bot's capacity it uses."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import StrEnum

from hosting.model.outbox import Recipient


class Chore(StrEnum):
    """Timed work that belongs to no table."""

    HEARTBEAT = "heartbeat"
    DAILY = "daily"
    REPORT_FULL_DISK = "report full disk"
    DROP_OLD_PAGES = "drop old pages"


@dataclass(frozen=True)
class Tend:
    """A table's deadlines, and its computer's moves."""

    table_id: int
    owner: int = field(default=0, compare=False, repr=False)


@dataclass(frozen=True)
class Deliver:
    """The next message of those that are due at one place."""

    via: Recipient = field(repr=False)
    owner: Hashable = field(default=0, compare=False, repr=False)
    urgent: bool = field(default=False, compare=False, repr=False)


@dataclass(frozen=True)
class RunTournament:
    tournament_id: int
    owner: int = field(default=0, compare=False, repr=False)


@dataclass(frozen=True)
class Reseat:
    """One of a server's requests to be kept in games."""

    guild_id: int


@dataclass(frozen=True)
class TurnWeek:
    guild_id: int


@dataclass(frozen=True)
class DoChore:
    chore: Chore


Job = Tend | Deliver | RunTournament | Reseat | TurnWeek | DoChore
