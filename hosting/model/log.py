"""What has happened at a table: the sentences that told it, and the moves that made it."""

from dataclasses import dataclass

from rules.engine import Seat


@dataclass(frozen=True)
class Entry:
    """A line of the log. It is stored as a sentence, so it outlives any change of rules."""

    text: str
    muted_text: str | None = None
    audience: Seat | None = None
    minor: bool = False
    position: int = 0


@dataclass(frozen=True)
class RecordedMove:
    seat: Seat | None
    choice: str | None
    rolls: list[tuple[int, int]]
    log_from: int
