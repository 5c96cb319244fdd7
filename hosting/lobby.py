"""A table before its game starts."""

import secrets

from hosting import endings, progress
from hosting.clocks import PACE
from hosting.errors import Refusal
from hosting.players import Player
from hosting.table import CHANNEL, NOBODY, Ending, Sitter, Status, Table, Venue
from rules.engine import AnyGame, Menu, Seat, listed
from rules.engine.menus import with_defaults

NAME_LIMIT = 60
INVITATION_LIMIT = 25


def new_table(
    game: AnyGame, venue: Venue, host: Player, host_name: str, name: str = "", seats: int = 0
) -> Table:
    """A lobby with its host seated. It gets its number when it is stored."""
    if seats and seats not in game.seats:
        raise Refusal(f"{game.title} seats {listed(game.seats, 'or')}, not {seats}.")
    name = " ".join(name.split())
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A table's name can be {NAME_LIMIT} characters at most.")
    guild_id, channel_id, parent_id, private = venue
    return Table(
        id=0,
        game_id=game.id,
        name=name,
        guild_id=guild_id,
        channel_id=channel_id,
        parent_id=parent_id,
        private=private,
        host_id=host.id,
        capacity=seats or game.seats[-1],
        pace=PACE.default,
        seats=[Sitter(host_name, host)],
    )


def practice_table(game: AnyGame, player: Player, name: str) -> Table:
    """It has no channel. The player's negated id stands in, which allows them one at a time."""
    table = new_table(game, Venue(NOBODY, -player.id, NOBODY), player, name, seats=game.seats[0])
    table.pace = "none"
    settings = ({menu.id: value} for menu in game.options for value in menu.values)
    table.options = next(
        (each for each in settings if game.computer_sits_first(with_defaults(game.options, each))),
        {},
    )
    return table


def join(table: Table, player: Player, name: str) -> None:
    _check_open(table)
    if table.seat_of(player.id) is not None:
        raise Refusal("You already have a seat here. I will call you when it is your turn.")
    if table.excludes(player.id) or (table.invited and player.id not in table.invited):
        raise Refusal("This table is for the host's guests. `/game new` opens one of your own.")
    _seat(table, Sitter(name, player))


def leave(table: Table, player_id: int) -> None:
    _check_open(table)
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal("You have no seat here. Tap Join to take one.")
    unseat(table, seat)


def unseat(table: Table, seat: Seat) -> None:
    """The last person out closes the lobby."""
    del table.seats[seat]
    table.seed = None
    if not table.people:
        endings.finish(table, Ending.LOBBY_CLOSED)


def invite(table: Table, host_id: int, guest_id: int) -> None:
    """From the first invitation on, only those seated or invited may join."""
    _check_host(table, host_id, "invite players")
    if table.excludes(guest_id):
        raise Refusal("They were removed from this lobby for good.")
    guests = dict.fromkeys([*table.invited, *(p.id for p in table.people.values()), guest_id])
    if len(guests) > INVITATION_LIMIT:
        raise Refusal(f"A lobby can have {INVITATION_LIMIT} invitations at most.")
    table.invited = list(guests)


def expel(table: Table, host_id: int, player_id: int) -> None:
    _check_host(table, host_id, "remove a player")
    seat = table.seat_of(player_id)
    if seat is None or player_id == host_id:
        raise Refusal("Name another player who is in the lobby. To go yourself, tap Leave.")
    table.exclude(player_id)
    unseat(table, seat)
    table.announce("The host removed a player.")


def computers(table: Table) -> list[Seat]:
    return [seat for seat, sitter in enumerate(table.seats) if sitter.player is None]


def set_computers(table: Table, player_id: int, number: int, *, strong: bool = False) -> None:
    """Add or remove one. Naming the new total makes a double tap harmless."""
    _check_host(table, player_id, "add or remove computer players")
    present = computers(table)
    if number == len(present) + 1:
        _seat(table, Sitter("Strong computer" if strong else "Computer", strong=strong))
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
    _close_doors(table)


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def _seat(table: Table, sitter: Sitter) -> None:
    if len(table.seats) == table.capacity:
        raise Refusal("This table is full. `/game list` shows the lobbies that have room.")
    table.seats.append(sitter)
    if len(table.seats) == table.capacity:
        _close_doors(table)


def _close_doors(table: Table) -> None:
    """Nothing is rolled until the outbox has posted the new seed's hash."""
    table.seed = new_seed()
    table.owe(CHANNEL)
    if table.practice:
        progress.begin(table)


def _check_open(table: Table) -> None:
    if table.status is Status.OVER:
        raise Refusal("This table is closed. `/game new` opens another.")
    if table.seed is not None:
        raise Refusal("This game has started. `/game list` shows the lobbies that are open.")


def _check_host(table: Table, player_id: int, action: str) -> None:
    _check_open(table)
    if player_id != table.host_id:
        raise Refusal(f"Only the host can {action}. Ask them, or open a table with `/game new`.")
