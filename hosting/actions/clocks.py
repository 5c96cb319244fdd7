"""Each seat's clock: its pace, its deadline and its reminders.

A deadline is `clock_from`, the pace and `lent` added together. Within a wait the first only grows,
by time in which the player could not play or be told, and the last is set at most once. So no
deadline moves earlier, but for that of someone who has gone missing from all their tables.
"""

from hosting.actions import outbox
from hosting.model.players import DAY, HOUR
from hosting.model.seats import Occupant
from hosting.model.table import Table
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
"""Quiet hours lend this much beyond their end, so that a held-back warning comes first."""
WAIT_FOR_AN_ABSENTEE = DAY


def begin_wait(table: Table, seat: Seat) -> None:
    occupant = table.seats[seat]
    occupant.waits += 1
    occupant.calls += 1
    occupant.clock_from, occupant.lent, occupant.reminders = table.now, 0, 0
    occupant.stopped_at = occupant.untold_since = None
    occupant.timed_out = occupant.answered = False
    if outbox.follows_in_panel(table, seat):
        occupant.buzzed = occupant.calls
    outbox.owe_panel(table, seat)


def time_used(table: Table, occupant: Occupant) -> int:
    """With the wait that is running."""
    return occupant.time_used + table.now - (occupant.waiting_since or table.now)


def count_time_used(table: Table, occupant: Occupant) -> None:
    occupant.time_used = time_used(table, occupant)
    occupant.waiting_since = table.now if occupant.waiting else None


def note_answer(table: Table, seat: Seat) -> None:
    """The player has made a choice, so they know that it is their turn."""
    occupant = table.seats[seat]
    if occupant.waiting and not occupant.answered:
        occupant.reply_times.append(waited(table, occupant))
    occupant.answered = occupant.moved = True
    occupant.buzzed, occupant.missed, occupant.covered_from = occupant.calls, 0, None
    table.active_at = table.now


def waited(table: Table, occupant: Occupant) -> int:
    until = (occupant.stopped_at, occupant.untold_since, table.now)
    return next(moment for moment in until if moment is not None) - occupant.clock_from


def keep_time(table: Table, seat: Seat) -> None:
    """Stop or restart the clock, and set the deadline. A restart calls the player again."""
    occupant = table.seats[seat]
    restarting = occupant.stopped_at is not None
    occupant.clock_from = table.now - waited(table, occupant)
    occupant.stopped_at = occupant.untold_since = occupant.deadline = None
    if not (table.running and occupant.person_to_move and occupant.away is None):
        occupant.stopped_at = table.now
        return
    if restarting:
        occupant.restarted_at, occupant.calls = table.now, occupant.buzzed + 1
        outbox.owe_panel(table, seat)
    if table.cut_off or outbox.is_failing_to_call(table, seat):
        occupant.untold_since = occupant.restarted_at = table.now
    if allowance := ALLOWANCE.get(table.pace):
        due = occupant.clock_from + allowance
        occupant.lent = occupant.lent or _clear_of_quiet(table, occupant, due) - due
        occupant.deadline = due + occupant.lent


def is_ticking(occupant: Occupant) -> bool:
    return occupant.stopped_at is None and occupant.untold_since is None


def end_of_absence(occupant: Occupant) -> int | None:
    """When a table stops waiting for someone who has gone quiet everywhere."""
    player = occupant.holder
    if player is None or player.absent_since is None or not is_ticking(occupant):
        return None
    return max(player.absent_since, occupant.restarted_at) + WAIT_FOR_AN_ABSENTEE


def due_by(table: Table, seat: Seat) -> int | None:
    """The deadline to show."""
    occupant = table.seats[seat]
    if occupant.deadline is not None and occupant.untold_since is not None:
        return occupant.deadline + table.now - occupant.untold_since
    return min(filter(None, (occupant.deadline, end_of_absence(occupant))), default=None)


def reminder_times(table: Table, occupant: Occupant) -> list[int]:
    """When this wait's two reminders fall, if its clock is running."""
    if not is_ticking(occupant):
        return []
    allowance = ALLOWANCE.get(table.pace)
    delays = (allowance // 2, allowance * 5 // 6) if allowance else REMINDERS_WITH_NO_DEADLINE
    return [occupant.clock_from + delay for delay in delays]


def remind(table: Table, seat: Seat) -> None:
    """Call the player again if a reminder is due. Two that fall together make one."""
    occupant = table.seats[seat]
    due = sum(moment <= table.now for moment in reminder_times(table, occupant))
    if due > occupant.reminders:
        occupant.reminders = due
        occupant.calls += 1


def _clear_of_quiet(table: Table, occupant: Occupant, moment: int) -> int:
    assert occupant.holder is not None
    for probe in (moment, moment - WAKING_GRACE):
        if (waking := table.after_quiet(occupant.holder, probe)) > probe:
            return waking + WAKING_GRACE
    return moment
