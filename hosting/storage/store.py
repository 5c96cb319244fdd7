"""Tables and their logs, to and from their rows."""

import sqlite3

from hosting.model.errors import Refusal
from hosting.model.log import Entry, RecordedMove
from hosting.model.messages import Delivery
from hosting.model.players import Player
from hosting.model.seats import Occupant
from hosting.model.service_clock import ServiceClock
from hosting.model.table import Table
from hosting.storage import notices, rows
from hosting.storage.database import Connection
from rules.engine import Seat

_NOT_COLUMNS = {
    *("seats", "outbox", "match", "now", "downtime", "cut_off", "actor", "redrawing"),
    *("new_entries", "new_moves", "new_notices", "absentees"),
}


class ChannelTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "Another game is using that channel. Pick a free channel or thread; "
            "for a sleeping table, use `/game resume` there."
        )


class NoSuchTable(Refusal):
    def __init__(self, table_id: int) -> None:
        super().__init__(f"There is no table #{table_id} that you can see.")


async def load_table(db: Connection, table_id: int, clock: ServiceClock) -> Table:
    found = await rows.select(
        db,
        Table,
        "SELECT *, EXISTS (SELECT 1 FROM servers WHERE id = guild_id"
        " AND (unavailable OR left_at IS NOT NULL)) AS cut_off FROM tables WHERE id = ?",
        table_id,
    )
    if not found:
        raise NoSuchTable(table_id)
    (table,) = found
    table.now, table.downtime = clock.now(), clock.downtime()
    for row in await db.execute_fetchall(
        "SELECT * FROM seats LEFT JOIN players ON id = player_id WHERE table_id = ? ORDER BY seat",
        (table_id,),
    ):
        occupant = rows.from_row(Occupant, row)
        if row["player_id"] is not None:
            occupant.player = rows.from_row(Player, row) if row["id"] else Player(row["player_id"])
        table.seats.append(occupant)
    for row in await db.execute_fetchall("SELECT * FROM outbox WHERE table_id = ?", (table_id,)):
        table.outbox[row["destination"]] = rows.from_row(Delivery, row)
    return table


async def insert_table(db: Connection, table: Table) -> None:
    """Give a new table its number."""
    try:
        table.id = await rows.insert(db, "tables", rows.columns(table, _NOT_COLUMNS) | {"id": None})
    except sqlite3.IntegrityError:
        raise ChannelTaken from None


async def save_table(db: Connection, table: Table) -> None:
    row, key = rows.columns(table, _NOT_COLUMNS), {"table_id": table.id}
    changes = ", ".join(f"{column} = :{column}" for column in row if column != "id")
    try:
        await db.execute_fetchall(f"UPDATE tables SET {changes} WHERE id = :id", row)
    except sqlite3.IntegrityError:
        raise ChannelTaken from None
    await db.execute_fetchall("DELETE FROM seats WHERE table_id = :table_id", key)
    seats = (
        key
        | {"seat": seat, "player_id": occupant.player and occupant.player.id}
        | rows.columns(occupant, {"player"})
        for seat, occupant in enumerate(table.seats)
    )
    await rows.put(db, "seats", seats)
    outbox = (key | {"destination": to} | rows.columns(each) for to, each in table.outbox.items())
    await rows.put(db, "outbox", outbox)
    await rows.put(db, "log", (key | rows.columns(entry) for entry in table.new_entries))
    moves = enumerate(table.new_moves, table.move_count - len(table.new_moves))
    await rows.put(db, "moves", (key | {"number": at} | rows.columns(move) for at, move in moves))
    for notice in table.new_notices:
        await notices.add(db, notice, table.now)


async def load_log(db: Connection, table: Table, reader: Seat | None, since: int) -> list[Entry]:
    """The entries that a seat, or with None anyone, may read."""
    query = (
        "SELECT * FROM log WHERE table_id = ? AND position >= ? AND position < ?"
        " AND (audience IS NULL OR audience = ?) ORDER BY position"
    )
    return await rows.select(db, Entry, query, table.id, since, table.log_length, reader)


async def load_history(db: Connection, table: Table) -> tuple[list[RecordedMove], list[Entry]]:
    """Every move and every entry, secret or not."""
    moves = "SELECT * FROM moves WHERE table_id = ? ORDER BY number"
    log = "SELECT * FROM log WHERE table_id = ? ORDER BY position"
    return (
        await rows.select(db, RecordedMove, moves, table.id),
        await rows.select(db, Entry, log, table.id),
    )
