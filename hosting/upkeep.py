"""All that time and absence do to a table. `tend` runs at the end of every change."""

from collections.abc import Iterator

from hosting import clocks, endings, outbox, seating, votes
from hosting.players import DAY, Away
from hosting.table import CHANNEL, NOBODY, Ending, Status, Table
from rules.engine import Seat, who

LOBBY_LIFE = 7 * DAY
LOBBY_WARNING = DAY
SLEEP_BEFORE_SHELVING = 30 * DAY


def tend(table: Table) -> None:
    if table.status is Status.LOBBY:
        _age_lobby(table)
    elif table.status is Status.PLAYING:
        _tend_game(table)
    if table.status is not Status.OVER and table.seat_of(table.host_id) is None:
        table.host_id = next((player.id for player in table.people.values()), NOBODY)
    _schedule(table)


def lobby_expiry(table: Table) -> int:
    return table.active_at + LOBBY_LIFE


def _lobby_warning(table: Table) -> int:
    moment, host = lobby_expiry(table) - LOBBY_WARNING, table.seat_of(table.host_id)
    return moment if host is None else table.after_quiet(table.people[host], moment)


def _age_lobby(table: Table) -> None:
    if table.now >= lobby_expiry(table):
        endings.finish(table, Ending.LOBBY_EXPIRED)
        table.owe(CHANNEL)
    elif not table.warned and table.now >= _lobby_warning(table):
        table.warned = True
        table.owe(CHANNEL)


def _tend_game(table: Table) -> None:
    for seat in table.people:
        _note_absence(table, seat)
    for seat, sitter in enumerate(table.seats):
        clocks.keep_time(table, seat)
        if sitter.deadline is not None and sitter.deadline <= table.now:
            seating.time_out(table, seat)
    votes.count(table)
    if table.status is Status.PLAYING:
        _sleep_or_wake(table)
    for seat in range(len(table.seats)):
        clocks.keep_time(table, seat)
        clocks.remind(table, seat)
        outbox.chase_buzz(table, seat)


def _note_absence(table: Table, seat: Seat) -> None:
    sitter = table.seats[seat]
    away = table.people[seat].away(table.unix(table.now))
    if away == sitter.away:
        return
    news = {
        Away.CLOCK_STOPPED: "is away, so their clock is stopped.",
        Away.COVERED: "is away, and the computer plays for them meanwhile.",
        None: "is back.",
    }
    sitter.away = away
    table.announce(f"{who(seat)} {news[away]}")


def _sleep_or_wake(table: Table) -> None:
    if not all(table.seats[seat].lapsed for seat in table.people):
        table.asleep_since = None
    elif table.asleep_since is None:
        table.asleep_since = table.now
        table.announce("Everyone has gone quiet, so the table sleeps until someone comes back.")
    elif table.now >= table.asleep_since + SLEEP_BEFORE_SHELVING:
        table.status = Status.SHELVED
        table.announce("After 30 days asleep, the table has left this channel free.")


def _schedule(table: Table) -> None:
    """Set the times that the timer reads. Messages wait to fold in the computer's moves."""
    if table.computer_to_move:
        table.due_at = table.now
        return
    table.due_at = min((moment for moment in _moments(table) if moment > table.now), default=None)
    for delivery in table.outbox.values():
        if delivery.owed > delivery.settled and delivery.due_at is None:
            delivery.due_at = table.now


def _moments(table: Table) -> Iterator[int]:
    if table.status is Status.LOBBY:
        yield from (_lobby_warning(table), lobby_expiry(table))
    if table.status is not Status.PLAYING:
        return
    if table.asleep_since is not None:
        yield table.asleep_since + SLEEP_BEFORE_SHELVING
    for seat, player in table.people.items():
        sitter = table.seats[seat]
        yield player.away_until - table.downtime
        yield from clocks.reminder_times(table, sitter)
        if sitter.deadline is not None:
            yield sitter.deadline
        if sitter.person_to_move and sitter.buzzed < sitter.calls:
            yield table.after_quiet(player, table.now)
