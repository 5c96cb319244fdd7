"""Who is owed a table's messages, who is buzzed by them, and what follows from sending one."""

from collections.abc import Sequence
from typing import NamedTuple

from hosting.model.log import Entry
from hosting.model.messages import CHANNEL, Topic, retry_delay
from hosting.model.players import HOUR
from hosting.model.seats import News, Occupant
from hosting.model.table import Pause, Status, Table
from rules.engine import Seat

PATIENCE_WITH_A_ROUTE = HOUR


class OwedMessage(NamedTuple):
    """All that is needed to write and send one of a table's messages."""

    table: Table
    destination: int
    entries: Sequence[Entry]

    @property
    def gives_seed_hash(self) -> bool:
        return self.destination == CHANNEL and (self.table.starting or self.table.resealing)

    @property
    def buzzes(self) -> list[Seat]:
        """The seats for which this message makes a sound."""
        table = self.table
        return [
            seat
            for seat in ([] if self.gives_seed_hash else table.people)
            if has_buzz(table, seat)
            and not (table.seats[seat].held or in_quiet_hours(table, seat))
            and buzz_route(table, seat) == self.destination
        ]

    @property
    def nonce(self) -> str:
        """The same for a retry of the same message, so that Discord can drop the duplicate."""
        owed = self.table.delivery(self.destination).owed
        return f"{self.table.id:x}.{self.destination + 1}.{owed:x}.{self.table.log_length:x}"


def is_called(table: Table, seat: Seat) -> bool:
    """Whether the player has yet to be told, or reminded, that it is their turn."""
    occupant = table.seats[seat]
    owed = occupant.person_to_move and occupant.buzzed < occupant.calls
    return owed and table.running and occupant.away is None


def has_buzz(table: Table, seat: Seat) -> bool:
    return is_called(table, seat) or table.seats[seat].news is not None


def buzz_route(table: Table, seat: Seat) -> int:
    """The player's choice of channel or DM, unless only the other works."""
    if table.practice or table.delivery(CHANNEL).refused:
        return seat
    player = table.people[seat]
    by_dm = player.buzz_by_dm or _has_long_failed(table, CHANNEL)
    dms_work = not (player.dms_closed or table.delivery(seat).refused)
    return seat if by_dm and dms_work and not _has_long_failed(table, seat) else CHANNEL


def is_failing_to_call(table: Table, seat: Seat) -> bool:
    return is_called(table, seat) and table.delivery(buzz_route(table, seat)).failures > 0


def in_quiet_hours(table: Table, seat: Seat) -> bool:
    return table.after_quiet(table.people[seat], table.now) > table.now


def follows_in_panel(table: Table, seat: Seat) -> bool:
    """In practice the computer answers at once, in the panel that the player has open."""
    return table.practice and table.seats[seat].moved


def owe_panel(table: Table, seat: Seat) -> None:
    """A seat gets its panel by DM if it holds secrets or takes its turns there."""
    if not table.seats[seat].attended or follows_in_panel(table, seat):
        return
    if table.game.secrets or table.people[seat].buzz_by_dm or buzz_route(table, seat) == seat:
        table.owe(seat)


def owe_everyone(table: Table) -> None:
    table.owe(CHANNEL)
    for seat in table.people:
        owe_panel(table, seat)


def tell(table: Table, seat: Seat | None, news: News) -> None:
    """Buzz the seat's player, unless it was their own tap that made the news."""
    if seat is not None and (player := table.people.get(seat)) and player.id != table.actor:
        table.seats[seat].news = news


def chase_buzz(table: Table, seat: Seat) -> None:
    """See that a message carries the seat's buzz: now, or when the player wakes."""
    occupant, player = table.seats[seat], table.people[seat]
    if player.absent_since is not None:
        occupant.buzzed = occupant.calls
    if occupant.news and not _is_still_news(table, seat, occupant.news):
        occupant.news = None
    if occupant.held or not has_buzz(table, seat):
        return
    if in_quiet_hours(table, seat):
        occupant.held = True
        table.notify(player.id, Topic.HELD)
        return
    route = buzz_route(table, seat)
    delivery, other = table.delivery(route), table.delivery(seat if route == CHANNEL else CHANNEL)
    other_is_backing_off = other.failures and (other.due_at or 0) > table.now
    may_carry_it = delivery.owed > delivery.settled or (
        other.owed > other.settled and not other_is_backing_off
    )
    if not may_carry_it and not delivery.refused:
        table.owe(route)


def note_buzzed(occupant: Occupant, as_told: Occupant) -> None:
    occupant.buzzed = max(occupant.buzzed, as_told.calls)
    if occupant.news is as_told.news:
        occupant.news = None


def sent(table: Table, owed: OwedMessage) -> None:
    settle(table, owed)
    table.delivery(owed.destination).told_through = owed.table.log_length
    for told in owed.buzzes:
        if (seat := table.seat_of(owed.table.people[told].id)) is not None:
            note_buzzed(table.seats[seat], owed.table.seats[told])


def refused(table: Table, owed: OwedMessage) -> None:
    """Give up until there is more news. If it was the channel, tell the host."""
    if owed.destination == CHANNEL and owed.table.channel_id != table.channel_id:
        return  # the table has moved, and its new channel is still owed the post
    host = table.seat_of(table.host_id)
    if owed.destination == CHANNEL and not table.delivery(CHANNEL).refused and host is not None:
        table.owe(host)
    settle(table, owed)
    table.delivery(owed.destination).refused = True


def failed(table: Table, owed: OwedMessage) -> None:
    delivery = table.delivery(owed.destination)
    delivery.due_at = table.now + retry_delay(delivery.failures)
    delivery.failures += 1


def settle(table: Table, owed: OwedMessage) -> None:
    delivery = table.delivery(owed.destination)
    delivery.settled = owed.table.delivery(owed.destination).owed
    delivery.refused, delivery.failures = False, 0
    delivery.due_at = delivery.owed_since = None


def _has_long_failed(table: Table, destination: int) -> bool:
    delivery = table.delivery(destination)
    since = table.now if delivery.owed_since is None else delivery.owed_since
    return delivery.failures > 0 and table.now - since >= PATIENCE_WITH_A_ROUTE


def _is_still_news(table: Table, seat: Seat, news: News) -> bool:
    player = table.people[seat]
    match news:
        case News.LOBBY_READY:
            ready = len(table.seats) >= table.game.seats[0]
            return table.status is Status.LOBBY and not table.starting and ready
        case News.LOBBY_EXPIRING:
            return table.status is Status.LOBBY and not table.starting
        case News.PROPOSAL:
            unanswered = any(seat not in voters for voters in table.votes.values())
            return unanswered and player.absent_since is None
        case News.LAPSED:
            return table.seats[seat].lapsed
        case News.ABSENT:
            return player.absent_since is not None
        case News.FAULT:
            return table.pause is Pause.FAULT
    return True
