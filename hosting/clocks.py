"""Each seat's clock: its pace, its deadline and its reminders."""

from hosting import outbox
from hosting.players import DAY, HOUR
from hosting.table import Sitter, Table
from rules.engine import Menu, Seat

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
    "The computer plays for anyone who misses a deadline.",
)
ALLOWANCE = {"12h": 12 * HOUR, "1d": DAY, "3d": 3 * DAY, "7d": 7 * DAY}
REMINDERS_WITH_NO_DEADLINE = (3 * DAY, 10 * DAY)
WAKING_GRACE = HOUR
"""No deadline falls this soon after quiet hours, so that a held-back warning comes first."""


def begin_wait(table: Table, seat: Seat) -> None:
    sitter = table.seats[seat]
    sitter.waits += 1
    sitter.calls += 1
    sitter.clock_from, sitter.stopped_at, sitter.reminders = table.now, None, 0
    sitter.timed_out = sitter.answered = False
    if outbox.follows_in_panel(table, seat):
        sitter.buzzed = sitter.calls
    outbox.owe_panel(table, seat)


def note_answer(table: Table, seat: Seat) -> None:
    """The player has made a choice, so they know that it is their turn."""
    sitter = table.seats[seat]
    if sitter.waiting and not sitter.answered:
        sitter.reply_times.append(waited(table, sitter))
    sitter.answered, sitter.buzzed, sitter.missed = True, sitter.calls, 0
    table.active_at = table.now


def waited(table: Table, sitter: Sitter) -> int:
    return (table.now if sitter.stopped_at is None else sitter.stopped_at) - sitter.clock_from


def keep_time(table: Table, seat: Seat) -> None:
    """Stop or restart the clock, and set the deadline. A restart calls the player again."""
    sitter = table.seats[seat]
    if not (table.running and sitter.person_to_move and sitter.away is None):
        sitter.deadline = None
        if sitter.stopped_at is None:
            sitter.stopped_at = table.now
        return
    allowance = ALLOWANCE.get(table.pace)
    if sitter.stopped_at is not None:
        used = waited(table, sitter)
        if allowance and used >= allowance:  # it was stopped on time lent by quiet hours
            used = allowance - WAKING_GRACE
        sitter.clock_from, sitter.stopped_at = table.now - used, None
        sitter.calls = sitter.buzzed + 1
        outbox.owe_panel(table, seat)
    if allowance:
        sitter.deadline = _clear_of_quiet(table, sitter, sitter.clock_from + allowance)
        if sitter.deadline <= table.now:
            sitter.deadline = _clear_of_quiet(table, sitter, table.now)


def reminder_times(table: Table, sitter: Sitter) -> list[int]:
    """When this wait's two reminders fall, if its clock is running."""
    if sitter.stopped_at is not None or sitter.holder is None:
        return []
    allowance = ALLOWANCE.get(table.pace)
    delays = (allowance // 2, allowance * 5 // 6) if allowance else REMINDERS_WITH_NO_DEADLINE
    return [table.after_quiet(sitter.holder, sitter.clock_from + delay) for delay in delays]


def remind(table: Table, seat: Seat) -> None:
    """Call the player again if a reminder is due. Two that fall together make one."""
    sitter = table.seats[seat]
    due = sum(moment <= table.now for moment in reminder_times(table, sitter))
    if due > sitter.reminders:
        sitter.reminders = due
        sitter.calls += 1
        table.owe(outbox.buzz_route(table, seat))


def _clear_of_quiet(table: Table, sitter: Sitter, moment: int) -> int:
    assert sitter.holder is not None
    for probe in (moment, moment - WAKING_GRACE):
        if (waking := table.after_quiet(sitter.holder, probe)) > probe:
            return waking + WAKING_GRACE
    return moment
