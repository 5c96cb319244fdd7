"""Erasing a player's data, and that of servers which have removed the bot."""

import json
from collections.abc import Collection

from aiosqlite import Connection

from hosting import moderation
from hosting.players import DAY
from hosting.table import NOBODY, Status, Table

SERVER_GRACE = 30 * DAY


async def tables_naming(db: Connection, player_id: int) -> list[int]:
    rows = await db.execute_fetchall(
        "SELECT table_id FROM seats WHERE :id IN (player_id, opened_by) UNION"
        " SELECT id FROM tables WHERE host_id = :id OR instr(invited, :id)",
        {"id": player_id},
    )
    return [row[0] for row in rows]


def forget(table: Table, player_id: int) -> None:
    """Leave the game whole for the others, with nothing in it that names this person."""
    if table.host_id == player_id:
        table.host_id, table.name = NOBODY, ""
    moderation.remove(table, player_id, "A player had their data erased.")
    for sitter in table.seats:
        if sitter.player and sitter.player.id == player_id:
            if table.status is not Status.OVER:
                table.exclude(player_id)
            sitter.player, sitter.name, sitter.reply_times = None, "Former player", []
            sitter.changed_hands = True
        if sitter.opened_by == player_id:
            sitter.opened_by = NOBODY
    table.invited = [NOBODY if each == player_id else each for each in table.invited]


async def drop_player(db: Connection, player_id: int) -> None:
    await db.execute("DELETE FROM tables WHERE channel_id = ?", (-player_id,))
    await db.execute("DELETE FROM players WHERE id = ?", (player_id,))


async def sweep_servers(db: Connection, present: Collection[int], now: int) -> None:
    """Note which servers have gone or come back, and erase those gone for 30 days."""
    await db.execute(
        "UPDATE servers SET left_at ="
        " iif(id IN (SELECT value FROM json_each(?)), NULL, coalesce(left_at, ?))",
        (json.dumps(list(present)), now),
    )
    gone, limit = "SELECT id FROM servers WHERE left_at <= ?", (now - SERVER_GRACE,)
    await db.execute(f"DELETE FROM tables WHERE guild_id IN ({gone})", limit)
    await db.execute(f"DELETE FROM servers WHERE id IN ({gone})", limit)
