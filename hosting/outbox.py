"""Who is owed a message, who is buzzed by it, and what follows from sending it.

Only the debt is stored. The message is written when it is sent, so a late one is current.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hosting.table import CHANNEL, Entry, Player, Table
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
        table = self.table
        return [
            seat
            for seat, player in table.people.items()
            if table.seats[seat].owed_a_buzz
            and self.destination == (seat if buzzes_by_dm(table, player) else CHANNEL)
        ]

    @property
    def nonce(self) -> str:
        """The same for a retry of the same message, so that Discord can drop the duplicate."""
        owed = self.table.delivery(self.destination).owed
        return f"{self.table.id:x}.{self.destination + 1}.{owed:x}.{self.table.log_length:x}"


def buzzes_by_dm(table: Table, player: Player) -> bool:
    return table.delivery(CHANNEL).refused or (player.buzz_by_dm and not player.dms_closed)


def owe_panel(table: Table, seat: Seat) -> None:
    """A seat gets its panel by DM if it holds secrets or takes its turns there."""
    player = table.seats[seat].holder
    if player and (table.game.secrets or player.buzz_by_dm or table.delivery(CHANNEL).refused):
        table.owe(seat)


def owe_everyone(table: Table) -> None:
    table.owe(CHANNEL)
    for seat in table.people:
        owe_panel(table, seat)


def sent(table: Table, letter: Letter) -> None:
    _settle(table, letter, refused=False)
    table.delivery(letter.destination).told_through = letter.table.log_length
    for seat in letter.buzzes:
        sitter = table.seats[seat]
        sitter.buzzed = max(sitter.buzzed, letter.table.seats[seat].waits)


def refused(table: Table, letter: Letter) -> None:
    """Give up until there is more news, and take any buzz the other way round."""
    first_refusal = not table.delivery(letter.destination).refused
    _settle(table, letter, refused=True)
    if letter.destination != CHANNEL:
        if letter.buzzes and not table.delivery(CHANNEL).refused:
            table.owe(CHANNEL)
    elif first_refusal:
        for seat, player in table.people.items():
            if table.seats[seat].owed_a_buzz or player.id == table.host_id:
                table.owe(seat)


def failed(table: Table, letter: Letter) -> None:
    delivery = table.delivery(letter.destination)
    delivery.due_at = table.now + min(FIRST_RETRY * 2**delivery.failures, LONGEST_RETRY)
    delivery.failures += 1


def _settle(table: Table, letter: Letter, *, refused: bool) -> None:
    delivery = table.delivery(letter.destination)
    delivery.settled = letter.table.delivery(letter.destination).owed
    delivery.refused, delivery.failures, delivery.due_at = refused, 0, None
