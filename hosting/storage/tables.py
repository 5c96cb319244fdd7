"""Tables and their logs, to and from their rows."""

import sqlite3
from typing import Any

import msgspec

from hosting.actions import clocks
from hosting.model.changes import Change
from hosting.model.errors import NoSuchTable, Refusal
from hosting.model.log import Entry, RecordedMove
from hosting.model.players import Player
from hosting.model.seats import Holder, TableSeat
from hosting.model.service_clock import Reading
from hosting.model.table import Status, Table
from hosting.model.table_parts import Venue
from hosting.storage import rows
from hosting.storage.database import Connection
from rules.engine import Seat

_WHOLE = """
    SELECT tables.*, seats.*, players.*,
        coalesce(unavailable OR left_at IS NOT NULL, 0) AS cut_off,
        players.id AS known_player
    FROM tables LEFT JOIN seats ON table_id = tables.id LEFT JOIN players ON players.id = player_id
        LEFT JOIN servers ON servers.id = guild_id
    WHERE tables.id = ? ORDER BY seat
"""


class ChannelTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "Another game is using that channel. Pick a free channel or thread; "
            "for a sleeping table, use `/game resume` there."
        )


async def load(db: Connection, table_id: int, clock: Reading) -> Table:
    # A row finds a column by searching its names. Where two share one, the first is meant.
    found = [
        dict(zip(row.keys()[::-1], row[::-1], strict=True))
        for row in await db.execute_fetchall(_WHOLE, (table_id,))
    ]
    if not found:
        raise NoSuchTable(table_id)
    venue = msgspec.convert([found[0][column] for column in Venue._fields], Venue, strict=False)
    table = rows.from_row(Table, found[0], venue=venue, clock=clock)
    table.seats = [_seat(row) for row in found if row["seat"] is not None]
    return table


def _seat(row: dict[str, Any]) -> TableSeat:
    player = None
    if row["known_player"]:
        player = rows.from_row(Player, row, id=row["player_id"])
    elif row["player_id"]:
        player = Player(row["player_id"])
    holder = rows.from_row(Holder, row, name=row["holder_name"], player=player)
    return rows.from_row(TableSeat, row, holder=holder)


async def insert(db: Connection, table: Table) -> None:
    """Give a new table its number."""
    try:
        table.id = await rows.insert(db, "tables", _columns(table) | {"id": None})
    except sqlite3.IntegrityError:
        raise ChannelTaken from None


async def save(db: Connection, change: Change, seats_before: int) -> None:
    table = change.table
    row, key = _columns(table), {"table_id": table.id}
    changes = ", ".join(f"{column} = :{column}" for column in row if column != "id")
    try:
        await db.execute_fetchall(f"UPDATE tables SET {changes} WHERE id = :id", row)
    except sqlite3.IntegrityError:
        raise ChannelTaken from None
    if len(table.seats) < seats_before:
        gone = "DELETE FROM seats WHERE table_id = ? AND seat >= ?"
        await rows.values(db, gone, table.id, len(table.seats))
    await rows.put(db, "seats", (_seat_columns(table, seat) for seat in range(len(table.seats))))
    await rows.put(db, "log", (key | rows.columns(entry) for entry in change.entries))
    moves = enumerate(change.moves, table.move_count - len(change.moves))
    await rows.put(db, "moves", (key | {"number": at} | rows.columns(move) for at, move in moves))


def _columns(table: Table) -> dict[str, Any]:
    return rows.columns(table, {"venue", "seats", "clock", "cut_off"}) | table.venue._asdict()


def _seat_columns(table: Table, seat: Seat) -> dict[str, Any]:
    holder = table.seats[seat].holder
    for_lists = {
        "live": table.status is not Status.OVER and holder.person is not None,
        "to_move": table.is_to_move(seat),
        "deadline": clocks.deadline(table, seat),
    }
    return (
        {"table_id": table.id, "seat": seat}
        | {"player_id": holder.player and holder.player.id, "holder_name": holder.name}
        | rows.columns(table.seats[seat], {"holder"})
        | rows.columns(holder, {"player", "name"})
        | for_lists
    )


async def load_log(db: Connection, table: Table, reader: Seat | None, since: int) -> list[Entry]:
    """The entries that a seat, or with None anyone, may read."""
    query = (
        "SELECT * FROM log WHERE table_id = ? AND position >= ? AND position < ?"
        " AND (audience IS NULL OR audience = ?) ORDER BY position"
    )
    if since >= table.log_length:
        return []
    return await rows.select(db, Entry, query, table.id, since, table.log_length, reader)


async def load_last_move(db: Connection, table: Table, seat: Seat, since: int) -> Entry | None:
    """The first line that the seat may read of its latest move that has one."""
    query = """
        SELECT log.* FROM moves JOIN log ON log.table_id = ?1 AND position >= log_from
            AND position < coalesce((
                SELECT log_from FROM moves AS next WHERE table_id = ?1 AND number = moves.number + 1
            ), ?4)
        WHERE moves.table_id = ?1 AND seat = ?2 AND log_from >= ?3
            AND NOT minor AND (audience IS NULL OR audience = ?2)
        ORDER BY number DESC, position LIMIT 1
    """
    found = await rows.select(db, Entry, query, table.id, seat, since, table.log_length)
    return found[0] if found else None


async def load_history(db: Connection, table: Table) -> tuple[list[RecordedMove], list[Entry]]:
    """Every move and every entry, secret or not."""
    moves = "SELECT * FROM moves WHERE table_id = ? ORDER BY number"
    log = "SELECT * FROM log WHERE table_id = ? ORDER BY position"
    return (
        await rows.select(db, RecordedMove, moves, table.id),
        await rows.select(db, Entry, log, table.id),
    )
