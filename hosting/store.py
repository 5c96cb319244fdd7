"""Tables, players, servers and logs to and from their rows."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec
from aiosqlite import Connection

from hosting.errors import Refusal
from hosting.players import Player
from hosting.servers import Server
from hosting.table import Delivery, Entry, RecordedMove, Sitter, Table
from hosting.uptime import Uptime
from rules.engine import Seat

T = TypeVar("T")

_JSON_COLUMNS = {
    *("options", "invited", "excluded", "votes"),
    *("draft", "orders", "reply_times", "channels", "barred"),
}
_NOT_COLUMNS = {"seats", "outbox", "now", "downtime", "new_entries", "new_moves", "match", "player"}


class ChannelTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "Another game is using that channel. Pick a free channel or thread; "
            "for a sleeping table, use `/game resume` there."
        )


async def load_table(db: Connection, table_id: int, uptime: Uptime) -> Table:
    rows = list(await db.execute_fetchall("SELECT * FROM tables WHERE id = ?", (table_id,)))
    if not rows:
        raise Refusal(f"There is no table #{table_id} that you can see.")
    table = _from_row(Table, rows[0])
    table.now, table.downtime = uptime.now(), uptime.downtime()
    for row in await db.execute_fetchall(
        "SELECT * FROM seats LEFT JOIN players ON id = player_id WHERE table_id = ? ORDER BY seat",
        (table_id,),
    ):
        sitter = _from_row(Sitter, row)
        if row["player_id"] is not None:
            sitter.player = _from_row(Player, row) if row["id"] else Player(row["player_id"])
        table.seats.append(sitter)
    for row in await db.execute_fetchall("SELECT * FROM outbox WHERE table_id = ?", (table_id,)):
        table.outbox[row["destination"]] = _from_row(Delivery, row)
    return table


async def insert_table(db: Connection, table: Table) -> None:
    """Give a new table its number."""
    row = _columns(table) | {"id": None}
    try:
        (inserted,) = await db.execute_fetchall(f"{_insert('tables', row)} RETURNING id", row)
    except sqlite3.IntegrityError:
        raise ChannelTaken from None
    table.id = inserted["id"]


async def save_table(db: Connection, table: Table) -> None:
    row, key = _columns(table), {"table_id": table.id}
    changes = ", ".join(f"{column} = :{column}" for column in row if column != "id")
    try:
        await db.execute(f"UPDATE tables SET {changes} WHERE id = :id", row)
    except sqlite3.IntegrityError:
        raise ChannelTaken from None
    await db.execute("DELETE FROM seats WHERE table_id = :table_id", key)
    seats = (
        key | {"seat": seat, "player_id": sitter.player and sitter.player.id} | _columns(sitter)
        for seat, sitter in enumerate(table.seats)
    )
    await _put(db, "seats", seats)
    deliveries = table.outbox.items()
    await _put(db, "outbox", (key | {"destination": to} | _columns(d) for to, d in deliveries))
    entries = enumerate(table.new_entries, table.log_length - len(table.new_entries))
    await _put(db, "log", (key | {"position": at} | _columns(entry) for at, entry in entries))
    moves = enumerate(table.new_moves, table.move_count - len(table.new_moves))
    await _put(db, "moves", (key | {"number": at} | _columns(move) for at, move in moves))


async def load_player(db: Connection, player_id: int) -> Player:
    rows = list(await db.execute_fetchall("SELECT * FROM players WHERE id = ?", (player_id,)))
    return _from_row(Player, rows[0]) if rows else Player(player_id)


async def save_player(db: Connection, player: Player) -> None:
    await _put(db, "players", [_columns(player)])


async def load_server(db: Connection, guild_id: int) -> Server:
    rows = list(await db.execute_fetchall("SELECT * FROM servers WHERE id = ?", (guild_id,)))
    return _from_row(Server, rows[0]) if rows else Server(guild_id)


async def save_server(db: Connection, server: Server) -> None:
    await _put(db, "servers", [_columns(server)])


async def load_log(db: Connection, table: Table, reader: Seat | None, since: int) -> list[Entry]:
    """The entries that a seat, or with None anyone, may read."""
    rows = await db.execute_fetchall(
        "SELECT * FROM log WHERE table_id = ? AND position >= ? AND position < ?"
        " AND (audience IS NULL OR audience = ?) ORDER BY position",
        (table.id, since, table.log_length, reader),
    )
    return [_from_row(Entry, row) for row in rows]


async def load_history(db: Connection, table: Table) -> tuple[list[RecordedMove], list[Entry]]:
    """Every move and every entry, secret or not."""
    key = (table.id,)
    moves = await db.execute_fetchall("SELECT * FROM moves WHERE table_id = ? ORDER BY number", key)
    log = await db.execute_fetchall("SELECT * FROM log WHERE table_id = ? ORDER BY position", key)
    return (
        [msgspec.convert(dict(row, rolls=json.loads(row["rolls"])), RecordedMove) for row in moves],
        [_from_row(Entry, row) for row in log],
    )


def _from_row(kind: type[T], row: sqlite3.Row) -> T:
    values = {
        column: msgspec.json.decode(value) if column in _JSON_COLUMNS else value
        for column, value in zip(row.keys(), row, strict=True)
    }
    return msgspec.convert(values, kind, strict=False)


def _columns(record: object) -> dict[str, Any]:
    return {
        name: json.dumps(value) if isinstance(value, list | dict) else value
        for name, value in vars(record).items()
        if name not in _NOT_COLUMNS
    }


def _insert(into: str, row: Mapping[str, Any], verb: str = "INSERT") -> str:
    return f"{verb} INTO {into} ({', '.join(row)}) VALUES ({', '.join(f':{c}' for c in row)})"


async def _put(db: Connection, into: str, rows: Iterable[Mapping[str, Any]]) -> None:
    if batch := list(rows):
        cursor = await db.executemany(_insert(into, batch[0], "REPLACE"), batch)
        # Left open, it would reset its cached statement when collected, even in mid-use.
        await cursor.close()
