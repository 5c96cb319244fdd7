"""The one rule for time.

A deadline is the start of the wait plus the pace. It moves later for quiet hours, and for any time
in which the player could not play or had not been told. It never moves earlier.
"""

from collections.abc import Iterator

from hosting.model import routes
from hosting.model.changes import Change
from hosting.model.outbox import Recipient, To
from hosting.model.players import DAY, HOUR, is_quicker
from hosting.model.reasons import Panel, Turn
from hosting.model.seats import Wait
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
    {"none": "The game waits for as long as it takes."},
)
ALLOWANCE = {"12h": 12 * HOUR, "1d": DAY, "3d": 3 * DAY, "7d": 7 * DAY}
SLOWER = {"12h": "1d", "1d": "3d", "3d": "7d"}
REMINDERS = {
    "12h": [10 * HOUR],
    "1d": [20 * HOUR],
    "3d": [36 * HOUR, 60 * HOUR],
    "7d": [84 * HOUR, 140 * HOUR],
    "none": [3 * DAY, 10 * DAY],
}
"""By the time that a wait has used. Before a deadline, the last is the last call."""
WAKING_GRACE = HOUR
"""Quiet hours lend this much beyond their end, so that a held-back warning comes first."""


def begin_wait(change: Change, seat: Seat) -> None:
    table = change.table
    end_wait(table, seat)
    table.seats[seat].wait = Wait(began_at=table.now, stopped_at=table.now)
    table.seats[seat].waits += 1
    if _follows_in_panel(table, seat):
        note_told(table, seat)


def end_wait(table: Table, seat: Seat) -> None:
    wait, holder = table.seats[seat].wait, table.seats[seat].holder
    if wait and wait.answered and table.seats[seat].person_to_move:
        holder.reply_times.append(wait.used(table.now))
    table.seats[seat].wait = None


def note_answer(change: Change, seat: Seat) -> None:
    """The player has made a choice, so they know that it is their turn."""
    table, holder = change.table, change.table.seats[seat].holder
    holder.moved, holder.missed, holder.covered_from = True, 0, None
    table.active_at = table.now
    if wait := table.seats[seat].wait:
        wait.answered = True
        note_told(table, seat)
        _drop_call(change, seat)


def note_told(table: Table, seat: Seat) -> None:
    if wait := table.seats[seat].wait:
        wait.called_at, wait.told = table.now, True


def note_unreached(table: Table, seat: Seat) -> None:
    if (wait := table.seats[seat].wait) and wait.told:
        wait.called_at, wait.told = table.now, False


def keep_time(change: Change, seat: Seat) -> None:
    """Call or remind the player, and run their clock only while they know and can move."""
    table = change.table
    if (wait := table.seats[seat].wait) is None or not table.traits.calls:
        return
    if not table.is_on_call(seat) or (table.cut_off and not wait.told):
        wait.called_at, wait.told = None, False
    elif wait.called_at is None:
        # A buzz that quiet hours hold back counts as having reached them.
        wait.called_at, wait.told = table.now, table.clock.is_quiet_for(table.people[seat])
        _drop_call(change, seat)
        change.call(table.people[seat], Turn(table.id))
        owe_panel(change, seat)
    used, ticking = wait.used(table.now), wait.told and not table.cut_off
    wait.began_at, wait.stopped_at = table.now - used, None if ticking else table.now
    if not ticking:
        return
    if (due := deadline(table, seat)) and (loan := due - _unlent_deadline(table, wait)):
        wait.lent, wait.lent_until = wait.lent + loan, table.clock.unix(due)
    if (reminders := sum(each <= used for each in REMINDERS[table.pace])) > wait.reminders:
        wait.reminders = reminders
        change.call(table.people[seat], Turn(table.id))


def deadline(table: Table, seat: Seat) -> int | None:
    """If the clock runs from now on."""
    wait = table.seats[seat].wait
    if wait is None or table.pace not in ALLOWANCE or not table.is_on_call(seat):
        return None
    due = _unlent_deadline(table, wait)
    if wait.lent_until is not None:
        # They lend again if a stop has moved the deadline, but not for being changed.
        lent_until = wait.lent_until - table.clock.downtime
        if due - lent_until < HOUR and _clear_of_quiet(table, seat, lent_until) > lent_until:
            return due
    return _clear_of_quiet(table, seat, due)


def is_out_of_time(table: Table, seat: Seat) -> bool:
    wait, due = table.seats[seat].wait, deadline(table, seat)
    return wait is not None and wait.stopped_at is None and due is not None and due <= table.now


def is_unreachable(table: Table, seat: Seat) -> bool:
    wait = table.seats[seat].wait
    if wait is None or wait.told or wait.called_at is None:
        return False
    return table.now - wait.called_at >= routes.PATIENCE


def is_last_call(table: Table, wait: Wait) -> bool:
    return table.pace in ALLOWANCE and wait.reminders == len(REMINDERS[table.pace])


def moments(table: Table, seat: Seat) -> Iterator[int | None]:
    """When the seat's clock will next need attention."""
    if (wait := table.seats[seat].wait) is None or wait.called_at is None:
        return
    if not wait.told:
        yield wait.called_at + routes.PATIENCE
    elif wait.stopped_at is None:
        yield from (wait.began_at + each for each in REMINDERS[table.pace])
        yield deadline(table, seat)


def slower_pace(table: Table, seat: Seat) -> str | None:
    """For someone who has just missed a turn, unless `/find` already gives them one as slow."""
    holder, slower = table.seats[seat].holder, SLOWER.get(table.pace)
    if not (slower and holder.missed and holder.person):
        return None
    usual = holder.person.usual_pace
    return slower if not usual or is_quicker(usual, slower) else None


def owe_panel(change: Change, seat: Seat) -> None:
    """A seat gets its panel by DM if it holds secrets or takes its turns there."""
    table = change.table
    if table.seats[seat].holder.attends and not _follows_in_panel(table, seat):
        player = table.people[seat]
        if table.game.secrets or table.posts.refused or routes.takes_turns_by_dm(player, table):
            change.call(player, Panel(table.id))


def _drop_call(change: Change, seat: Seat) -> None:
    change.settle(Recipient(To.PLAYER, change.table.people[seat].id), Turn(change.table.id))


def _follows_in_panel(table: Table, seat: Seat) -> bool:
    """With nobody else there, the computer answers at once in the panel that is open."""
    traits = table.traits
    return not traits.public and (table.seats[seat].holder.moved or not traits.calls)


def _unlent_deadline(table: Table, wait: Wait) -> int:
    """Before anything more that quiet hours may lend."""
    return table.now - wait.used(table.now) + ALLOWANCE[table.pace] + wait.lent


def _clear_of_quiet(table: Table, seat: Seat, moment: int) -> int:
    for probe in (moment, moment - WAKING_GRACE):
        if (waking := table.clock.after_quiet(table.people[seat], probe)) > probe:
            return waking + WAKING_GRACE
    return moment
