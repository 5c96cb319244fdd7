"""Seats that change hands during a game: timeouts, stand-ins and substitutes."""

from hosting.actions import clocks, endings, outbox
from hosting.model.errors import Refusal
from hosting.model.messages import CHANNEL, Topic
from hosting.model.players import DAY, TOUCH_PRECISION, Player
from hosting.model.seats import EarlierHolder, News, Occupant
from hosting.model.table import NOBODY, Status, Table
from rules.engine import Seat, who

MISSES_TO_LAPSE = 2
SILENCE_WITH_NO_DEADLINE = 14 * DAY


def would_lapse(occupant: Occupant) -> bool:
    """Whether missing the present deadline would give the seat to the computer."""
    absent = occupant.holder is not None and occupant.holder.absent_since is not None
    return absent or not occupant.moved or occupant.missed + 1 >= MISSES_TO_LAPSE


def time_out(table: Table, seat: Seat) -> None:
    """Someone who has gone quiet everywhere hears of it once, and not from every table."""
    occupant, player = table.seats[seat], table.people[seat]
    occupant.timed_out, occupant.lapsed = True, would_lapse(occupant)
    occupant.missed += 1
    occupant.missed_in_all += 1
    if occupant.lapsed:
        table.announce(f"{who(seat)} ran out of time. The computer has the seat until they return.")
    else:
        table.announce(f"{who(seat)} ran out of time, so the computer plays this turn.")
    if player.absent_since is not None:
        return
    if occupant.lapsed:
        occupant.news = News.LAPSED
        table.owe(seat)
    if player.touched_at <= occupant.clock_from + TOUCH_PRECISION:
        occupant.news, player.absent_since = News.ABSENT, table.now
        table.absentees.append(player.id)


def take_back(table: Table, seat: Seat) -> None:
    occupant = table.seats[seat]
    if not occupant.lapsed and occupant.opened_by is None:
        raise Refusal("The seat is already yours. `/play` shows how the game stands.")
    if occupant.lapsed and occupant.waiting:
        clocks.begin_wait(table, seat)
        occupant.buzzed = occupant.calls
    occupant.lapsed, occupant.missed, occupant.opened_by = False, 0, None
    _wake(table)
    table.announce(f"{who(seat)} took their seat back.")


def has_gone_quiet(table: Table, occupant: Occupant) -> bool:
    """Whether someone else may open the seat. With no deadline, nobody ever lapses."""
    long_silence = (
        occupant.person_to_move and clocks.waited(table, occupant) >= SILENCE_WITH_NO_DEADLINE
    )
    return occupant.holder is not None and (occupant.lapsed or long_silence)


def may_open(table: Table, seat: Seat, player_id: int, *, moderator: bool) -> bool:
    occupant = table.seats[seat]
    if occupant.opened_by is not None or table.practice or table.tournament_id:
        return False
    own, host = table.seat_of(player_id), table.seat_of(table.host_id)
    deputy = own is not None and host is not None and has_gone_quiet(table, table.seats[host])
    in_charge = moderator or player_id == table.host_id or deputy
    return seat == own or (in_charge and has_gone_quiet(table, occupant))


def open_seat(table: Table, seat: Seat, player_id: int, *, moderator: bool) -> None:
    """The holder keeps the seat until a substitute takes it."""
    _check_under_way(table)
    if not may_open(table, seat, player_id, moderator=moderator):
        raise Refusal("You cannot open that seat now. `/game substitute` shows those that you can.")
    occupant = table.seats[seat]
    occupant.opened_by = player_id
    if seat != table.seat_of(player_id):
        occupant.lapsed = True
        outbox.tell(table, seat, News.LAPSED)
        table.owe(seat)
    table.announce(f"{who(seat)}'s seat is open for a substitute.")


def substitute(table: Table, seat: Seat, player: Player, name: str) -> None:
    _check_under_way(table)
    occupant = table.seats[seat]
    if occupant.opened_by is None:
        raise Refusal("That seat is no longer open. `/game list` shows those that are.")
    if table.has_had(player.id):
        raise Refusal("You have had your place at this table, and nobody may hold two.")
    if occupant.opened_by == player.id:
        raise Refusal("You opened this seat, so someone else must take it.")
    if occupant.holder:
        table.notify(occupant.holder.id, Topic.SEAT_LOST, "A substitute has taken your seat at")
    _hand_over(table, seat, player, name)
    _wake(table)
    table.announce(f"{who(seat)} took over the seat.")
    if occupant.waiting:
        clocks.begin_wait(table, seat)
    outbox.owe_panel(table, seat)


def vacate(table: Table, seat: Seat, why: str) -> None:
    """The holder has gone. The computer plays, and anyone may take the seat."""
    _hand_over(table, seat, None, "Computer")
    if table.tournament_id is not None:
        table.announce(f"{why} {who(seat)} plays on in their seat.")
        return
    table.seats[seat].opened_by = NOBODY
    table.announce(f"{why} {who(seat)} has their seat until a substitute takes it.")


def _hand_over(table: Table, seat: Seat, player: Player | None, name: str) -> None:
    occupant = table.seats[seat]
    if occupant.player:
        table.exclude(occupant.player.id)
    last_id = occupant.player.id if occupant.player else None
    occupant.earlier.append(EarlierHolder(occupant.name, last_id, table.log_length))
    if occupant.holder:
        endings.drop_unanswered_proposals(table, seat)
    occupant.player, occupant.name, occupant.changed_hands = player, name, True
    occupant.counter += 1
    occupant.recap_from = table.log_length
    occupant.draft, occupant.orders, occupant.reply_times = [], {}, []
    occupant.lapsed, occupant.missed, occupant.away, occupant.opened_by = False, 0, None, None
    table.delivery(seat).refused = False
    occupant.note, occupant.news, occupant.held, occupant.covered_from = "", None, False, None
    occupant.moved, occupant.missed_in_all = False, 0


def _wake(table: Table) -> None:
    table.status, table.active_at = Status.PLAYING, table.now
    table.owe(CHANNEL)


def _check_under_way(table: Table) -> None:
    if not table.under_way:
        raise Refusal("This game is not under way. `/game list` shows the seats that are open.")
