"""Seats that change hands during a game: timeouts, stand-ins and substitutes."""

from hosting import clocks, outbox
from hosting.errors import Refusal
from hosting.players import DAY, Player
from hosting.table import CHANNEL, NOBODY, Sitter, Status, Table
from rules.engine import Seat, who

MISSES_TO_LAPSE = 2
SILENCE_WITH_NO_DEADLINE = 14 * DAY


def time_out(table: Table, seat: Seat) -> None:
    sitter = table.seats[seat]
    sitter.timed_out = True
    sitter.missed += 1
    if sitter.missed < MISSES_TO_LAPSE and sitter.reply_times:
        table.announce(f"{who(seat)} ran out of time, so the computer plays this turn.")
    else:
        sitter.lapsed = True
        table.announce(f"{who(seat)} ran out of time. The computer has the seat until they return.")
        table.owe(seat)


def take_back(table: Table, seat: Seat) -> None:
    sitter = table.seats[seat]
    if not sitter.lapsed and sitter.opened_by is None:
        raise Refusal("The seat is already yours. `/play` shows how the game stands.")
    if sitter.lapsed and sitter.waiting:
        clocks.begin_wait(table, seat)
        sitter.buzzed = sitter.calls
    sitter.lapsed, sitter.missed, sitter.opened_by = False, 0, None
    _wake(table)
    table.announce(f"{who(seat)} took their seat back.")


def has_gone_quiet(table: Table, sitter: Sitter) -> bool:
    """Whether someone else may open the seat. With no deadline, nobody ever lapses."""
    long_silence = (
        sitter.person_to_move and clocks.waited(table, sitter) >= SILENCE_WITH_NO_DEADLINE
    )
    return sitter.holder is not None and (sitter.lapsed or long_silence)


def may_open(table: Table, seat: Seat, player_id: int, *, moderator: bool) -> bool:
    sitter = table.seats[seat]
    if sitter.opened_by is not None or table.practice:
        return False
    own, host = table.seat_of(player_id), table.seat_of(table.host_id)
    deputy = own is not None and host is not None and has_gone_quiet(table, table.seats[host])
    in_charge = moderator or player_id == table.host_id or deputy
    return seat == own or (in_charge and has_gone_quiet(table, sitter))


def open_seat(table: Table, seat: Seat, player_id: int, *, moderator: bool) -> None:
    """The holder keeps the seat until a substitute takes it."""
    _check_under_way(table)
    if not may_open(table, seat, player_id, moderator=moderator):
        raise Refusal("You cannot open that seat now. `/game substitute` shows those that you can.")
    sitter = table.seats[seat]
    sitter.opened_by = player_id
    if seat != table.seat_of(player_id):
        sitter.lapsed = True
        table.owe(seat)
    table.announce(f"{who(seat)}'s seat is open for a substitute.")


def substitute(table: Table, seat: Seat, player: Player, name: str) -> None:
    _check_under_way(table)
    sitter = table.seats[seat]
    if sitter.opened_by is None:
        raise Refusal("That seat is no longer open. `/game list` shows those that are.")
    if table.has_had(player.id):
        raise Refusal("You have had your place at this table, and nobody may hold two.")
    if sitter.opened_by == player.id:
        raise Refusal("You opened this seat, so someone else must take it.")
    _hand_over(table, seat, player, name)
    _wake(table)
    table.announce(f"{who(seat)} took over the seat. Earlier lines tell of its last holder.")
    if sitter.waiting:
        clocks.begin_wait(table, seat)
    outbox.owe_panel(table, seat)


def vacate(table: Table, seat: Seat, why: str) -> None:
    """The holder has gone. The computer plays, and anyone may take the seat."""
    _hand_over(table, seat, None, "Computer")
    table.seats[seat].opened_by = NOBODY
    table.announce(f"{why} {who(seat)} has their seat until a substitute takes it.")


def _hand_over(table: Table, seat: Seat, player: Player | None, name: str) -> None:
    sitter = table.seats[seat]
    if sitter.player:
        table.exclude(sitter.player.id)
    sitter.player, sitter.name, sitter.changed_hands = player, name, True
    sitter.counter += 1
    sitter.recap_from = table.log_length
    sitter.draft, sitter.orders, sitter.reply_times = [], {}, []
    sitter.lapsed, sitter.missed, sitter.away, sitter.opened_by = False, 0, None, None
    table.delivery(seat).refused = False
    for voters in table.votes.values():
        if seat in voters:
            voters.remove(seat)


def _wake(table: Table) -> None:
    table.status, table.active_at = Status.PLAYING, table.now
    table.owe(CHANNEL)


def _check_under_way(table: Table) -> None:
    if table.status in (Status.LOBBY, Status.OVER):
        raise Refusal("This game is not under way. `/game list` shows the seats that are open.")
