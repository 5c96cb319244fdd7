"""All that time and absence do to a table. `tend` runs at the end of every change."""

from collections.abc import Iterator

from hosting.actions import clocks, endings, lobby, moderation, outbox, posted, seating, votes
from hosting.model.players import DAY, Away
from hosting.model.table import NOBODY, Ending, Pause, Status, Table
from rules.engine import Seat, who

SLEEP_BEFORE_SHELVING = 30 * DAY


def tend(table: Table) -> None:
    if table.status is not Status.OVER and table.seat_of(table.host_id) is None:
        table.host_id = next((player.id for player in table.people.values()), NOBODY)
    if table.last_day is not None and table.now >= table.last_day:
        _call_time(table)
    if table.status is Status.LOBBY:
        lobby.age(table)
    elif table.status is Status.PLAYING:
        _tend_game(table)
    elif table.status is Status.SHELVED:
        votes.expire(table)
    for seat in table.people:
        outbox.chase_buzz(table, seat)
    posted.keep_true(table)
    _schedule(table)


def _call_time(table: Table) -> None:
    """An event's table has reached its last day, which nothing may put off."""
    if table.status is Status.LOBBY or table.pause is Pause.FAULT:
        moderation.end(table)
    if table.status is not Status.PLAYING:
        return
    if not table.overtime:
        for occupant in table.seats:
            clocks.count_time_used(table, occupant)
        slowest = max(range(len(table.seats)), key=lambda seat: table.seats[seat].time_used)
        table.seats[slowest].slowest = True
        table.announce(
            f"This was the table's last day, so the computer finishes the game. {who(slowest)} "
            "has used the most time, and will place last."
        )
    table.pause, table.resealing = None, False
    for occupant in table.seats:
        occupant.timed_out = occupant.waiting


def _tend_game(table: Table) -> None:
    for seat in table.people:
        _note_absence(table, seat)
    for seat, occupant in enumerate(table.seats):
        clocks.keep_time(table, seat)
        if (due := clocks.due_by(table, seat)) and due <= table.now and clocks.is_ticking(occupant):
            seating.time_out(table, seat)
    votes.count(table)
    if table.status is Status.PLAYING:
        _sleep_or_wake(table)
    for seat in range(len(table.seats)):
        clocks.keep_time(table, seat)
        clocks.remind(table, seat)


def _note_absence(table: Table, seat: Seat) -> None:
    occupant = table.seats[seat]
    away = table.people[seat].away(table.unix(table.now))
    if away == occupant.away:
        return
    occupant.away = away
    played_for = any(table.seats[each].attended for each in table.contenders)
    news = {
        Away.CLOCK_STOPPED: "is away, so their clock is stopped.",
        Away.COVERED: "is away, and the computer plays for them meanwhile."
        if played_for
        else "is away. With nobody else playing, the game waits until someone is back.",
        None: "is back.",
    }
    table.announce(f"{who(seat)} {news[away]}")


def _sleep_or_wake(table: Table) -> None:
    if not all(table.seats[seat].lapsed for seat in table.contenders):
        table.asleep_since = None
    elif table.tournament_id is not None:
        if not table.overtime:
            endings.finish(table, Ending.ABANDONED)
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
    for delivery in table.outbox.values():
        if delivery.owed > delivery.settled and delivery.due_at is None:
            delivery.due_at = delivery.owed_since = table.now
    table.due_at = min((at for at in _moments(table) if at and at > table.now), default=None)


def _moments(table: Table) -> Iterator[int | None]:
    if table.status is not Status.OVER:
        yield table.last_day
        yield table.votes_expire_at if table.votes else None
    for delivery in table.outbox.values():
        if delivery.failures and delivery.owed_since is not None:
            yield delivery.owed_since + outbox.PATIENCE_WITH_A_ROUTE
    if table.status is Status.LOBBY:
        yield from (lobby.starts_at(table), lobby.warned_at(table), lobby.expires_at(table))
    if table.status is not Status.PLAYING:
        return
    if table.asleep_since is not None:
        yield table.asleep_since + SLEEP_BEFORE_SHELVING
    for seat, player in table.people.items():
        yield player.away_until - table.downtime
        if clocks.is_ticking(table.seats[seat]):
            yield from (
                *clocks.reminder_times(table, table.seats[seat]),
                clocks.due_by(table, seat),
            )
