"""A table before its game starts."""

import secrets
from typing import NamedTuple

from hosting import endings, progress
from hosting.clocks import PACE
from hosting.table import Ending, Player, Refusal, Sitter, Status, Table
from rules.engine import AnyGame, Menu, Seat, listed
from rules.engine.chance import KeyedChance
from rules.engine.match import Match

NAME_LIMIT = 60


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    access_channel_id: int | None


def new_table(
    game: AnyGame, venue: Venue, host: Player, host_name: str, name: str = "", seats: int = 0
) -> Table:
    """A lobby with its host seated. It gets its number when it is stored."""
    if seats and seats not in game.seats:
        raise Refusal(f"{game.title} seats {listed(game.seats, 'or')}, not {seats}.")
    name = " ".join(name.split())
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A table's name can be {NAME_LIMIT} characters at most.")
    return Table(
        0,
        game.id,
        name,
        *venue,
        host_id=host.id,
        capacity=seats or game.seats[-1],
        pace=PACE.default,
        seats=[Sitter(host_name, host)],
    )


def join(table: Table, player: Player, name: str) -> None:
    _check_open(table)
    if table.seat_of(player.id) is not None:
        raise Refusal("You already have a seat here. You will be called when the game starts.")
    _seat(table, Sitter(name, player))


def leave(table: Table, player_id: int) -> None:
    """The next to have joined takes over from a host. The last person out closes the lobby."""
    _check_open(table)
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal("You have no seat here. Tap Join to take one.")
    del table.seats[seat]
    if not table.people:
        endings.finish(table, Ending.LOBBY_CLOSED)
    elif table.host_id == player_id:
        table.host_id = next(iter(table.people.values())).id


def computers(table: Table) -> list[Seat]:
    return [seat for seat, sitter in enumerate(table.seats) if sitter.player is None]


def set_computers(table: Table, player_id: int, number: int) -> None:
    """Add or remove one. Naming the new total makes a double tap harmless."""
    _check_host(table, player_id, "add or remove computer players")
    present = computers(table)
    if number == len(present) + 1:
        _seat(table, Sitter("Computer"))
    elif present and number == len(present) - 1:
        del table.seats[present[-1]]
    else:
        raise Refusal("The lobby had changed, so that tap did nothing. It is up to date now.")


def menus(table: Table) -> list[tuple[Menu, str]]:
    """What the host may set, each with its present value."""
    return [(PACE, table.pace), *((m, m.value_in(table.options)) for m in table.game.options)]


def set_option(table: Table, player_id: int, menu_id: str, value: str) -> None:
    _check_host(table, player_id, "change the options")
    if not any(menu.id == menu_id and value in menu.values for menu, _ in menus(table)):
        raise Refusal("That option is no longer offered. Pick one from the lobby's list.")
    if menu_id == PACE.id:
        table.pace = value
    else:
        table.options[menu_id] = value


def start(table: Table, player_id: int) -> None:
    _check_host(table, player_id, "start the game")
    if len(table.seats) < table.game.seats[0]:
        raise Refusal(
            f"{table.game.title} needs {table.game.seats[0]} players. "
            "Wait for others to join, or add a computer player."
        )
    _begin(table)


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def _seat(table: Table, sitter: Sitter) -> None:
    table.seats.append(sitter)
    if len(table.seats) == table.capacity:
        _begin(table)


def _begin(table: Table) -> None:
    table.status = Status.PLAYING
    table.seed = new_seed()
    chance = KeyedChance(table.seed)
    progress.shuffle_seats(table, chance)
    progress.begin(table, Match.start(table.game, len(table.seats), table.options, chance))


def _check_open(table: Table) -> None:
    if table.status is Status.PLAYING:
        raise Refusal("This game has started. `/game list` shows the lobbies that are open.")
    if table.status is Status.OVER:
        raise Refusal("This table is closed. `/game new` opens another.")


def _check_host(table: Table, player_id: int, action: str) -> None:
    _check_open(table)
    if player_id != table.host_id:
        raise Refusal(f"Only the host can {action}. Ask them, or open a table with `/game new`.")
