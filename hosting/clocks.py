"""Pace, deadlines, and when a table next needs attention."""

from hosting.table import Table
from rules.engine import Menu

HOUR = 3600
DAY = 24 * HOUR

PACE = Menu(
    "pace",
    "Pace",
    {
        "3d": "Three days a turn",
        "12h": "12 hours a turn",
        "1d": "One day a turn",
        "7d": "A week a turn",
        "none": "No deadline",
    },
    "When time runs out, the computer plays that turn.",
)
_ALLOWANCE = {"12h": 12 * HOUR, "1d": DAY, "3d": 3 * DAY, "7d": 7 * DAY}


def new_deadline(table: Table) -> int | None:
    return table.now + _ALLOWANCE[table.pace] if table.pace in _ALLOWANCE else None


def schedule(table: Table) -> None:
    """Set the times that the timer reads. Messages wait to fold in the computer's moves."""
    if table.computer_to_move:
        table.due_at = table.now
        return
    deadlines = (sitter.deadline for sitter in table.seats if sitter.deadline is not None)
    table.due_at = min(deadlines, default=None)
    for delivery in table.outbox.values():
        if delivery.owed > delivery.settled and delivery.due_at is None:
            delivery.due_at = table.now
