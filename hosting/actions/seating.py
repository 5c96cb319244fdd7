"""Seats that change hands during a game: timeouts, stand-ins and substitutes."""

from hosting.actions import clocks, endings
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.players import DAY, Player
from hosting.model.reasons import Lapsed, Removal, SeatLost
from hosting.model.seats import EarlierHolder, Holder
from hosting.model.table import Status, Table
from hosting.model.table_parts import NOBODY
from rules.engine import Seat, who

MISSES_TO_LAPSE = 2
SILENCE_WITH_NO_DEADLINE = 14 * DAY


def would_lapse(holder: Holder) -> bool:
    """Whether missing the present deadline would give the seat to the computer."""
    return not holder.moved or holder.missed + 1 >= MISSES_TO_LAPSE


def time_out(change: Change, seat: Seat) -> None:
    table = change.table
    wait, holder = table.seats[seat].wait, table.seats[seat].holder
    assert wait is not None
    if would_lapse(holder):
        lapse(change, seat, "ran out of time")
    else:
        change.announce(f"{who(seat)} ran out of time, so the computer plays this turn.")
    wait.timed_out = True
    holder.missed += 1
    holder.missed_in_all += 1
    holder.reply_times.append(clocks.ALLOWANCE[table.pace])


def lapse(change: Change, seat: Seat, why: str) -> None:
    table, holder = change.table, change.table.seats[seat].holder
    holder.lapsed, holder.awaited_until = True, table.now + table.traits.waits_after_lapse
    waits = ", but it waits a day before any later turn" if table.awaits_return(seat) else ""
    change.announce(f"{who(seat)} {why}. The computer has the seat until they return{waits}.")
    change.call(table.people[seat], Lapsed(table.id))


def take_back(change: Change) -> None:
    table = change.table
    seat = table.seat_in_play(change.actor)
    own = table.seats[seat]
    if not own.holder.lapsed and own.opened_by is None:
        raise Refusal("The seat is already yours. `/play` shows how the game stands.")
    if own.holder.lapsed and own.wait:
        clocks.begin_wait(change, seat)
        clocks.note_told(table, seat)
    own.holder.lapsed, own.holder.missed, own.opened_by = False, 0, None
    _wake(table)
    change.announce(f"{who(seat)} took their seat back.")


def has_gone_quiet(table: Table, seat: Seat) -> bool:
    """Whether someone else may open the seat. With no deadline, nobody runs out of time."""
    wait, holder = table.seats[seat].wait, table.seats[seat].holder
    silent = wait is not None and wait.used(table.now) >= SILENCE_WITH_NO_DEADLINE
    return holder.person is not None and (holder.lapsed or (silent and holder.attends))


def may_open(table: Table, seat: Seat, player_id: int, *, moderator: bool) -> bool:
    if table.seats[seat].opened_by is not None or not table.traits.takes_substitutes:
        return False
    own, host = table.seat_of(player_id), table.seat_of(table.host_id)
    deputy = own is not None and host is not None and has_gone_quiet(table, host)
    in_charge = moderator or player_id == table.host_id or deputy
    return seat == own or (in_charge and has_gone_quiet(table, seat))


def open_seat(change: Change, seat: Seat, *, moderator: bool) -> None:
    """The holder keeps the seat until a substitute takes it."""
    table = change.table
    _check_under_way(table)
    if not may_open(table, seat, change.actor, moderator=moderator):
        raise Refusal("You cannot open that seat now. `/game substitute` shows those that you can.")
    table.seats[seat].opened_by = change.actor
    if seat != table.seat_of(change.actor):
        table.seats[seat].holder.lapsed = True
        change.call(table.people[seat], Lapsed(table.id))
    change.announce(f"{who(seat)}'s seat is open for a substitute.")


def substitute(change: Change, seat: Seat, player: Player, name: str) -> None:
    table = change.table
    _check_under_way(table)
    if (opener := table.seats[seat].opened_by) is None:
        raise Refusal("That seat is no longer open. `/game list` shows those that are.")
    if table.has_had(player.id):
        raise Refusal("You have had your place at this table, and nobody may hold two.")
    if opener == player.id:
        raise Refusal("You opened this seat, so someone else must take it.")
    change.tell(table.seats[seat].holder.person, SeatLost(table.id, Removal.SUBSTITUTED))
    _hand_over(change, seat, Holder(name, player))
    _wake(table)
    change.announce(f"{who(seat)} took over the seat.")
    clocks.owe_panel(change, seat)


def vacate(change: Change, seat: Seat, why: str) -> None:
    """The holder has gone. The computer plays, and anyone may take the seat."""
    _hand_over(change, seat, Holder("Computer"))
    if change.table.traits.takes_substitutes:
        change.table.seats[seat].opened_by = NOBODY
        change.announce(f"{why} {who(seat)} has their seat until a substitute takes it.")
    else:
        change.announce(f"{why} {who(seat)} plays on in their seat.")


def _hand_over(change: Change, seat: Seat, newcomer: Holder) -> None:
    table = change.table
    passing, leaver = table.seats[seat], table.seats[seat].holder
    if leaver.player:
        table.exclude(leaver.player.id)
    if leaver.person:
        endings.drop_unanswered_proposals(change, seat)
    if passing.wait:
        clocks.begin_wait(change, seat)
    leaver_id = leaver.player.id if leaver.player else None
    passing.earlier.append(EarlierHolder(leaver.name, leaver_id, table.log_length))
    newcomer.recap_from = table.log_length
    passing.holder, passing.opened_by = newcomer, None
    passing.counter += 1


def _wake(table: Table) -> None:
    table.status, table.active_at = Status.PLAYING, table.now


def _check_under_way(table: Table) -> None:
    if not table.under_way:
        raise Refusal("This game is not under way. `/game list` shows the seats that are open.")
