"""All that time and absence do to a table. `tend` runs at the end of every change."""

from collections.abc import Iterator

from hosting.actions import catching_up, clocks, endings, lobby, seating, votes
from hosting.model.changes import Change
from hosting.model.players import DAY, Away
from hosting.model.table import Ending, Pause, Status, Table
from hosting.model.table_parts import NOBODY
from rules.engine import Seat, who

SLEEP_BEFORE_SHELVING = 30 * DAY
LONGEST_STANDSTILL = 14 * DAY
"""After this, a tournament's game that is faulted or has no table counts as a draw."""


def tend(change: Change) -> None:
    table = change.table
    if table.status is not Status.OVER and table.seat_of(table.host_id) is None:
        table.host_id = next((player.id for player in table.people.values()), NOBODY)
    catching_up.note_whether_installed(change)
    if table.open_lobby:
        lobby.age(change, table.open_lobby)
    if (end := _last_look(table)) and table.now >= end:
        endings.finish(change, Ending.ABANDONED)
    if table.status is Status.PLAYING:
        _tend_game(change)
    elif table.status is Status.SHELVED:
        votes.expire(change)
    future = (at for at in _moments(table) if at and at > table.now)
    table.due_at = table.now if table.computer_to_move else min(future, default=None)


def _tend_game(change: Change) -> None:
    table = change.table
    for seat in table.people:
        _note_absence(change, seat)
    for seat in table.waiting_seats:
        clocks.keep_time(change, seat)
        if clocks.is_out_of_time(table, seat):
            seating.time_out(change, seat)
        elif clocks.is_unreachable(table, seat):
            seating.lapse(change, seat, "could not be reached for 14 days")
    votes.count(change)
    if table.status is Status.PLAYING:
        _sleep_or_wake(change)
    for seat in table.waiting_seats:
        clocks.keep_time(change, seat)


def _note_absence(change: Change, seat: Seat) -> None:
    table = change.table
    holder, away = table.seats[seat].holder, table.people[seat].away(table.clock.unix(table.now))
    if away == holder.away:
        return
    holder.away = away
    others = any(table.seats[each].holder.attends for each in table.contenders)
    played_for = others or table.traits.must_end
    news = {
        Away.CLOCK_STOPPED: "is away, so their clock is stopped.",
        Away.COVERED: "is away, and the computer plays for them meanwhile."
        if played_for
        else "is away. With nobody else playing, the game waits until someone is back.",
        None: "is back.",
    }
    change.announce(f"{who(seat)} {news[away]}")


def _sleep_or_wake(change: Change) -> None:
    table = change.table
    deserted = all(table.seats[seat].holder.lapsed for seat in table.contenders)
    if table.traits.must_end:
        if deserted and not any(map(table.awaits_return, table.contenders)):
            endings.finish(change, Ending.ABANDONED)
        elif table.pause is Pause.FAULT and table.now >= table.active_at + LONGEST_STANDSTILL:
            endings.finish(change, Ending.FAULT)
    elif not deserted:
        table.asleep_since = None
    elif table.asleep_since is None:
        table.asleep_since = table.now
        change.announce("Everyone has gone quiet, so the table sleeps until someone comes back.")
    elif table.now >= table.asleep_since + SLEEP_BEFORE_SHELVING:
        table.status = Status.SHELVED
        change.announce("After 30 days asleep, the table has left this channel free.")


def _last_look(table: Table) -> int | None:
    """A challenge that was only looked at goes with its week."""
    if table.challenge and table.under_way and not any(each.moved for each in table.holders):
        return table.challenge.end - table.clock.downtime
    return None


def _moments(table: Table) -> Iterator[int | None]:
    yield _last_look(table)
    if table.proposals.votes:
        yield table.proposals.expire_at
    if table.lobby:
        yield from (lobby.starts_at(table), lobby.warned_at(table), lobby.expires_at(table))
    if table.status is not Status.PLAYING:
        return
    if table.pause is Pause.FAULT:
        yield table.active_at + LONGEST_STANDSTILL
    if table.asleep_since is not None:
        yield table.asleep_since + SLEEP_BEFORE_SHELVING
    for seat, player in table.people.items():
        yield table.seats[seat].holder.awaited_until
        yield player.away_until - table.clock.downtime
        yield from clocks.moments(table, seat)
