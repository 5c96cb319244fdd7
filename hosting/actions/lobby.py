"""A table before its game starts."""

import secrets

from hosting.actions import endings, outbox, progress
from hosting.actions.clocks import PACE
from hosting.model.errors import Refusal
from hosting.model.messages import CHANNEL, Topic
from hosting.model.players import DAY, Player
from hosting.model.seats import News, Occupant
from hosting.model.table import NOBODY, Ending, Status, Table, Venue
from rules.engine import AnyGame, Menu, Seat, listed

NAME_LIMIT = 60
LOBBY_LIFE = 7 * DAY
WAIT_FOR_MORE_PLAYERS = DAY
RULES, AS_DESIGNED, RECOMMENDED = "rules", "designed", "recommended"
AS_SET = "set"
"""Only some of the house rules, as a lobby or a rematch may have them from version 0.1.0."""


def new_table(
    game: AnyGame, venue: Venue, host: Player | None, host_name: str, name: str = "", seats: int = 0
) -> Table:
    """A lobby with its host seated, if it has one. It gets its number when it is stored."""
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
        host_id=host.id if host else NOBODY,
        capacity=seats or game.seats[-1],
        starts_itself=not seats,
        pace=PACE.default,
        seats=[Occupant(host_name, host)] if host else [],
    )


def admits(table: Table, player_id: int) -> bool:
    return not table.excludes(player_id) and (not table.closed or player_id in table.invited)


def join(table: Table, player: Player, name: str) -> None:
    check_open(table)
    if table.seat_of(player.id) is not None:
        raise Refusal("You already have a seat here. I will call you when it is your turn.")
    if not admits(table, player.id):
        raise Refusal("This table is for the host's guests. `/find` seats you at another.")
    _seat(table, Occupant(name, player))
    if len(table.seats) == table.game.seats[0]:
        outbox.tell(table, table.seat_of(table.host_id), News.LOBBY_READY)


def leave(table: Table, player_id: int) -> None:
    """Give up a seat, or turn down an invitation."""
    check_open(table)
    seat = table.seat_of(player_id)
    if seat is not None:
        unseat(table, seat)
    elif player_id in table.invited:
        table.invited.remove(player_id)
    else:
        raise Refusal("You have no seat here. Tap Join to take one.")


def unseat(table: Table, seat: Seat) -> None:
    """The last person out closes the lobby."""
    leaver = table.people[seat].id
    del table.seats[seat]
    table.seed = None
    table.invited = [each for each in table.invited if each != leaver]
    if not table.people and not table.awaited_guests:
        endings.finish(table, Ending.LOBBY_CLOSED)


def expel(table: Table, host_id: int, player_id: int) -> bool:
    """Remove a player for good, or only withdraw their invitation. Returns whether they sat."""
    check_host(table, host_id, "remove a player")
    seat = table.seat_of(player_id)
    if seat is None and player_id in table.invited:
        table.invited.remove(player_id)
        return False
    if seat is None or player_id == host_id:
        raise Refusal("Name another player who is seated or invited. To go yourself, tap Leave.")
    table.exclude(player_id)
    unseat(table, seat)
    table.notify(player_id, Topic.SEAT_LOST, "The host removed you from")
    return True


def computers(table: Table) -> list[Seat]:
    return [seat for seat, occupant in enumerate(table.seats) if occupant.player is None]


def set_computers(table: Table, player_id: int, number: int, *, strong: bool = False) -> None:
    """Add or remove one. Naming the new total makes a double tap harmless."""
    check_host(table, player_id, "add or remove computer players")
    present = computers(table)
    if number == len(present) + 1:
        _seat(table, Occupant("Strong computer" if strong else "Computer", strong=strong))
    elif present and number == len(present) - 1:
        del table.seats[present[-1]]
    else:
        raise Refusal("The lobby had changed, so that tap did nothing. It is up to date now.")


def menus(table: Table) -> list[tuple[Menu, str]]:
    """What the host may set, each with its present value. Recommended options are one choice."""
    game = table.game
    own = [(m, m.value_in(table.options)) for m in game.options if m.id not in game.recommended]
    if not game.recommended:
        return [(PACE, table.pace), *own]
    house_rules = [m for m in game.options if m.id in game.recommended]
    changed = [m.title for m in house_rules if m.value_in(table.options) != m.default]
    in_full = all(m.value_in(table.options) == game.recommended[m.id] for m in house_rules)
    picked = RECOMMENDED if in_full else AS_SET if changed else AS_DESIGNED
    values = {AS_DESIGNED: "As designed", RECOMMENDED: "Recommended"}
    if picked == AS_SET:
        values[AS_SET] = f"Only {listed(each.removeprefix('House rule, ') for each in changed)}"
    reasons = " ".join(f"{m.title}: {m.note_on(game.recommended[m.id])}" for m in house_rules)
    rules = Menu(
        RULES,
        "Rules",
        values,
        f"Recommended adds house rules. {reasons}",
    )
    return [(PACE, table.pace), (rules, picked), *own]


def set_option(table: Table, player_id: int, menu_id: str, value: str) -> None:
    check_host(table, player_id, "change the options")
    offered = (*(menu for menu, _ in menus(table)), *table.game.options)
    if not any(menu.id == menu_id and value in menu.values for menu in offered):
        raise Refusal("That option is no longer offered. Pick one from the lobby's list.")
    if menu_id == PACE.id:
        table.pace = value
    elif menu_id == RULES and (recommended := table.game.recommended):
        if value == AS_SET:
            return
        others = {key: picked for key, picked in table.options.items() if key not in recommended}
        table.options = others | (dict(recommended) if value == RECOMMENDED else {})
    else:
        table.options[menu_id] = value


def set_starts_itself(table: Table, player_id: int, *, on: bool) -> None:
    check_host(table, player_id, "say when the game starts")
    table.starts_itself, table.joined_at = on, table.now


def start(table: Table, player_id: int) -> None:
    check_host(table, player_id, "start the game")
    if len(table.seats) < table.game.seats[0]:
        raise Refusal(
            f"{table.game.title} needs {table.game.seats[0]} players. "
            "Wait for others to join, or add a computer player."
        )
    close_doors(table)


def starts_at(table: Table) -> int | None:
    """When the lobby will start by itself, if nobody else comes or goes."""
    if not table.starts_itself or table.awaited_guests or not table.people:
        return None
    if len(table.seats) < table.game.seats[0]:
        return table.start_by if table.found else None
    usual = table.joined_at + WAIT_FOR_MORE_PLAYERS
    return table.start_by if table.start_by and table.joined_at < table.start_by < usual else usual


def expires_at(table: Table) -> int:
    return max(table.active_at + LOBBY_LIFE, starts_at(table) or 0)


def warned_at(table: Table) -> int:
    return expires_at(table) - DAY


def age(table: Table) -> None:
    """Start, warn or expire, if it is time."""
    if (start := table.now if table.tournament_id else starts_at(table)) is not None:
        if table.now >= start and not table.starting:
            table.seats += [
                Occupant("Computer") for _ in range(len(table.seats), table.game.seats[0])
            ]
            close_doors(table)
    elif table.now >= expires_at(table):
        endings.finish(table, Ending.LOBBY_EXPIRED)
    elif not table.warned and table.now >= warned_at(table):
        table.warned = True
        outbox.tell(table, table.seat_of(table.host_id), News.LOBBY_EXPIRING)


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def close_doors(table: Table) -> None:
    """Nothing is rolled until the outbox has posted the new seed's hash."""
    table.seed = new_seed()
    table.owe(CHANNEL)
    if table.practice:
        progress.begin(table)


def check_open(table: Table) -> None:
    if table.status is Status.OVER:
        raise Refusal("This table is closed. `/find` seats you at another.")
    if table.seed is not None:
        raise Refusal("This game has started. `/find` seats you at another.")


def check_host(table: Table, player_id: int, action: str) -> None:
    check_open(table)
    if player_id != table.host_id:
        raise Refusal(f"Only the host can {action}. Ask them, or open a table with `/game new`.")


def _seat(table: Table, occupant: Occupant) -> None:
    if len(table.seats) == table.capacity:
        raise Refusal("This table is full. `/find` seats you at another.")
    table.seats.append(occupant)
    table.joined_at = table.now
    if len(table.seats) == table.capacity:
        close_doors(table)
