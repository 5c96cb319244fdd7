"""Whom each player avoids. The other is known by a mark, which outlives their erasure."""

import json
from collections.abc import Collection

from hosting.storage import rows
from hosting.storage.database import Connection
from hosting.storage.ledger import mark


async def names(db: Connection, player_id: int) -> dict[str, str | None]:
    """By mark. None is for someone who was erased."""
    query = "SELECT mark, name FROM avoidances WHERE player_id = ? ORDER BY name"
    return {row[0]: row[1] for row in await db.execute_fetchall(query, (player_id,))}


async def add(db: Connection, player_id: int, other_id: int, name: str) -> None:
    row = {"player_id": player_id, "mark": mark(other_id), "name": name}
    await rows.put(db, "avoidances", [row])


async def remove(db: Connection, player_id: int, marked: str) -> None:
    query = "DELETE FROM avoidances WHERE player_id = ? AND mark = ?"
    await rows.values(db, query, player_id, marked)


async def avoids(db: Connection, player_id: int, other_id: int) -> bool:
    return mark(other_id) in await names(db, player_id)


async def keep_apart(db: Connection, player_id: int, others: Collection[int]) -> bool:
    """Whether the player avoids any of the others, or is avoided by one."""
    query = (
        "SELECT 1 FROM avoidances WHERE mark = ? AND player_id IN (SELECT value FROM json_each(?))"
    )
    avoided = await rows.values(db, query, mark(player_id), json.dumps([*others]))
    return bool(avoided or {*map(mark, others)} & {*await names(db, player_id)})
