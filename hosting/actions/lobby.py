"""A table before its game starts."""

from hosting.actions import dice, endings
from hosting.actions.clocks import ALLOWANCE, PACE
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.kinds import Kind
from hosting.model.players import DAY, Player
from hosting.model.reasons import Declined, LobbyExpiring, LobbyReady, Removal, SeatLost
from hosting.model.seats import Holder, TableSeat
from hosting.model.table import Ending, Status, Table
from hosting.model.table_parts import NOBODY, Dice, Lobby, Venue
from rules.engine import AnyGame, Seat, listed

NAME_LIMIT = 60
LOBBY_LIFE = 7 * DAY
WAIT_FOR_MORE_PLAYERS = DAY


def new_table(
    game: AnyGame,
    venue: Venue,
    host: Holder | None,
    name: str = "",
    seats: int = 0,
    kind: Kind = Kind.ORDINARY,
) -> Table:
    """A lobby with its host seated, if it has one. It gets its number when it is stored."""
    if seats and seats not in game.seats:
        raise Refusal(f"{game.title} seats {listed(game.seats, 'or')}, not {seats}.")
    name = " ".join(name.split())
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A table's name can be {NAME_LIMIT} characters at most.")
    table = Table(0, kind, game.id, name, venue, NOBODY, PACE.default, {**game.recommended})
    table.lobby = Lobby(seats or game.seats[-1], starts_itself=not seats)
    if host and host.player:
        table.host_id, table.seats = host.player.id, [TableSeat(host)]
    return table


def computer(*, strong: bool = False) -> Holder:
    return Holder("Strong computer" if strong else "Computer", strong=strong)


def join(change: Change, player: Player, name: str) -> None:
    table = change.table
    lobby = still_open(table)
    if table.seat_of(player.id) is not None:
        raise Refusal("You already have a seat here. I will call you when it is your turn.")
    if not table.admits(player.id):
        raise Refusal("This table is for the host's guests. `/find` seats you at another.")
    seat_down(change, Holder(name, player))
    if len(table.seats) == table.game.seats[0] and table.host_id not in lobby.promises:
        change.tell_host(LobbyReady(table.id))


def seat_down(change: Change, holder: Holder) -> None:
    table, lobby = change.table, still_open(change.table)
    _check_installed(table)
    if len(table.seats) == lobby.capacity:
        raise Refusal("This table is full. `/find` seats you at another.")
    table.seats.append(TableSeat(holder))
    lobby.joined_at = table.now
    start_if_full(change)


def start_if_full(change: Change) -> None:
    if len(change.table.seats) == still_open(change.table).capacity:
        dice.seal(change)


def promise(change: Change, start_by: int) -> None:
    """What `/find` tells a player. An earlier promise to them stands."""
    if change.table.lobby:
        change.table.lobby.promises.setdefault(change.actor, start_by)


def is_promised_to_others(table: Table, player_id: int) -> bool:
    return table.open_lobby is not None and bool(table.open_lobby.promises.keys() - {player_id})


def leave(change: Change) -> None:
    """Give up a seat, or turn down an invitation."""
    table, lobby = change.table, still_open(change.table)
    was_guest = change.actor in lobby.invited
    if (seat := table.seat_of(change.actor)) is not None:
        unseat(change, seat)
    elif was_guest:
        lobby.invited.remove(change.actor)
    else:
        raise Refusal("You have no seat here. Tap Join to take one.")
    close_if_too_few(change)
    if was_guest and table.lobby:
        change.tell_host(Declined(table.id, change.actor))


def close_if_too_few(change: Change) -> None:
    """Nobody else can come to a lobby that is for guests alone."""
    table, lobby = change.table, change.table.lobby
    too_few = len(table.seats) + len(table.awaited_guests) < table.game.seats[0]
    if lobby and lobby.closed and too_few and not lobby.promises:
        endings.finish(change, Ending.LOBBY_DECLINED)


def unseat(change: Change, seat: Seat) -> None:
    """The last person out closes the lobby."""
    table = change.table
    if (leaver := table.people[seat].id) in table.invited:
        table.invited.remove(leaver)
    if table.lobby:
        table.lobby.promises.pop(leaver, None)
    del table.seats[seat]
    table.dice = None
    if not table.people and not table.awaited_guests:
        endings.finish(change, Ending.LOBBY_CLOSED)


def expel(change: Change, player_id: int) -> None:
    """Remove a player for good, or only withdraw their invitation."""
    table, lobby = change.table, hosted(change, "remove a player")
    seat = table.seat_of(player_id)
    if seat is None and player_id in lobby.invited:
        lobby.invited.remove(player_id)
        return
    if seat is None or player_id == change.actor:
        raise Refusal("Name another player who is seated or invited. To go yourself, tap Leave.")
    table.exclude(player_id)
    change.tell(table.people[seat], SeatLost(table.id, Removal.BY_HOST))
    unseat(change, seat)


def computers(table: Table) -> list[Seat]:
    return [seat for seat, holder in enumerate(table.holders) if holder.player is None]


def set_computers(change: Change, number: int, *, strong: bool = False) -> None:
    """Add or remove one. Naming the new total makes a double tap harmless."""
    hosted(change, "add or remove computer players")
    present = computers(change.table)
    if number == len(present) + 1:
        seat_down(change, computer(strong=strong))
    elif present and number == len(present) - 1:
        del change.table.seats[present[-1]]
    else:
        raise Refusal("The lobby had changed, so that tap did nothing. It is up to date now.")


def set_starts_itself(change: Change, *, on: bool) -> None:
    """A host can waive what `/find` promised them, but not what it promised others."""
    lobby = hosted(change, "say when the game starts")
    lobby.starts_itself, lobby.joined_at = on, change.table.now
    if not on:
        lobby.promises.pop(change.actor, None)


def start(change: Change) -> None:
    hosted(change, "start the game")
    _check_installed(change.table)
    game = change.table.game
    if len(change.table.seats) < game.seats[0]:
        raise Refusal(
            f"{game.title} needs {game.seats[0]} players. "
            "Wait for others to join, or add a computer player."
        )
    dice.seal(change)


def start_with_computers(change: Change, given: Dice | None = None) -> None:
    """As many as the game needs."""
    table = change.table
    table.seats += [TableSeat(computer()) for _ in range(len(table.seats), table.game.seats[0])]
    dice.seal(change, given)


def starts_at(table: Table) -> int | None:
    """When the lobby will start by itself, if nobody else comes or goes.

    It waits for every guest, but for a rematch's only as long as for a turn, once one has come.
    """
    if (lobby := table.open_lobby) is None or not (table.people and table.is_playable):
        return None
    if table.traits.prearranged:
        return table.now
    moments = [*lobby.promises.values()]
    unanswered = table.rematch_of and len(table.people) == 1
    if lobby.starts_itself and not unanswered:
        if table.awaited_guests and table.rematch_of:
            a_turn = ALLOWANCE.get(table.pace, LOBBY_LIFE)
            moments.append(lobby.joined_at + max(a_turn, WAIT_FOR_MORE_PLAYERS))
        elif not table.awaited_guests and len(table.seats) >= table.game.seats[0]:
            moments.append(lobby.joined_at + WAIT_FOR_MORE_PLAYERS)
    return min(moments, default=None)


def expires_at(table: Table) -> int:
    return max(table.active_at + LOBBY_LIFE, starts_at(table) or 0)


def warned_at(table: Table) -> int:
    return expires_at(table) - DAY


def age(change: Change, lobby: Lobby) -> None:
    """Start, warn or expire, if it is time."""
    table = change.table
    if (start := starts_at(table)) is not None:
        if table.now >= start:
            start_with_computers(change)
    elif table.now >= expires_at(table):
        endings.finish(change, Ending.LOBBY_EXPIRED)
    elif not lobby.warned and table.now >= warned_at(table):
        lobby.warned = True
        change.tell_host(LobbyExpiring(table.id))


def still_open(table: Table) -> Lobby:
    if table.status is Status.OVER:
        raise Refusal("This table is closed. `/find` seats you at another.")
    if table.open_lobby is None:
        raise Refusal("This game has started. `/find` seats you at another.")
    return table.open_lobby


def hosted(change: Change, action: str) -> Lobby:
    """The lobby, provided that it is open and that its host is acting."""
    lobby = still_open(change.table)
    if change.actor != change.table.host_id:
        raise Refusal(f"Only the host can {action}. Ask them, or open a table with `/game new`.")
    return lobby


def _check_installed(table: Table) -> None:
    if not table.is_playable:
        raise Refusal("This lobby's game is not installed now. `/find` seats you at another.")
