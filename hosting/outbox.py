"""Who is owed a message, who is buzzed by it, and what follows from sending it.

Only the debt is stored. The message is written when it is sent, so a late one is current.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hosting.table import CHANNEL, Entry, Table
from rules.engine import Seat

FIRST_RETRY = 15
LONGEST_RETRY = 15 * 60


class Undeliverable(Exception):
    """Discord refused the message, and asking again would not help."""


class TryLater(Exception):
    """The message did not get through, or it is not known whether it did."""


class Letter(NamedTuple):
    """All that is needed to write and send one owed message."""

    table: Table
    destination: int
    entries: Sequence[Entry]

    @property
    def buzzes(self) -> list[Seat]:
        """The seats whose turn this message announces with a sound."""
        return [
            seat
            for seat in self.table.people
            if _may_buzz(self.table, seat) and buzz_route(self.table, seat) == self.destination
        ]

    @property
    def nonce(self) -> str:
        """The same for a retry of the same message, so that Discord can drop the duplicate."""
        owed = self.table.delivery(self.destination).owed
        return f"{self.table.id:x}.{self.destination + 1}.{owed:x}.{self.table.log_length:x}"


def buzz_route(table: Table, seat: Seat) -> int:
    """The player's choice of channel or DM, unless only the other works."""
    player = table.people[seat]
    no_channel = table.practice or table.delivery(CHANNEL).refused
    return seat if no_channel or (player.buzz_by_dm and not player.dms_closed) else CHANNEL


def in_quiet_hours(table: Table, seat: Seat) -> bool:
    return table.after_quiet(table.people[seat], table.now) > table.now


def follows_in_panel(table: Table, seat: Seat) -> bool:
    """In practice the computer answers at once, in the panel that the player has open."""
    return table.practice and bool(table.seats[seat].reply_times)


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


def chase_buzz(table: Table, seat: Seat) -> None:
    """Send a buzz that quiet hours held back, or whose usual way has closed."""
    if _may_buzz(table, seat):
        route = buzz_route(table, seat)
        under_way = any(
            table.delivery(to).owed > table.delivery(to).settled for to in (CHANNEL, seat)
        )
        if not under_way and not table.delivery(route).refused:
            table.owe(route)


def sent(table: Table, letter: Letter) -> None:
    _settle(table, letter, refused=False)
    table.delivery(letter.destination).told_through = letter.table.log_length
    for seat in letter.buzzes:
        sitter = table.seats[seat]
        sitter.buzzed = max(sitter.buzzed, letter.table.seats[seat].calls)


def refused(table: Table, letter: Letter) -> None:
    """Give up until there is more news. If it was the channel, tell the host."""
    if letter.destination == CHANNEL and letter.table.channel_id != table.channel_id:
        return  # the table has moved, and its new channel is still owed the post
    host = table.seat_of(table.host_id)
    if letter.destination == CHANNEL and not table.delivery(CHANNEL).refused and host is not None:
        table.owe(host)
    _settle(table, letter, refused=True)


def failed(table: Table, letter: Letter) -> None:
    delivery = table.delivery(letter.destination)
    delivery.due_at = table.now + min(FIRST_RETRY * 2**delivery.failures, LONGEST_RETRY)
    delivery.failures += 1


def _may_buzz(table: Table, seat: Seat) -> bool:
    sitter = table.seats[seat]
    owed = sitter.person_to_move and sitter.buzzed < sitter.calls
    return owed and table.running and sitter.away is None and not in_quiet_hours(table, seat)


def _settle(table: Table, letter: Letter, *, refused: bool) -> None:
    delivery = table.delivery(letter.destination)
    delivery.settled = letter.table.delivery(letter.destination).owed
    delivery.refused, delivery.failures, delivery.due_at = refused, 0, None
