"""Players' requests to be kept in games."""

import json
from collections.abc import Collection

from hosting.model.wishes import Keep
from hosting.storage import rows
from hosting.storage.database import Connection


async def of(db: Connection, player_id: int, guild_id: int | None) -> list[Keep]:
    """With no server, in all."""
    query = "SELECT * FROM keeps WHERE player_id = ? AND guild_id = coalesce(?, guild_id)"
    return await rows.select(db, Keep, query, player_id, guild_id)


async def save(db: Connection, keep: Keep) -> None:
    await rows.put(db, "keeps", [rows.columns(keep)])


async def stop(db: Connection, guild_id: int, player_id: int, game_id: str | None = None) -> bool:
    """With no game, all of them. Returns whether there were any."""
    query = (
        "DELETE FROM keeps WHERE player_id = ? AND guild_id = ?"
        " AND game_id = coalesce(?, game_id) RETURNING 1"
    )
    return bool(await rows.values(db, query, player_id, guild_id, game_id))


async def claim_next(db: Connection, guild_id: int, now: int, again_at: int) -> Keep | None:
    """One that is due. Whatever comes of it, it is not due again until then."""
    query = "SELECT * FROM keeps WHERE due_at <= ? AND guild_id = ? ORDER BY due_at LIMIT 1"
    for keep in await rows.select(db, Keep, query, now, guild_id):
        keep.due_at = again_at
        await save(db, keep)
        return keep
    return None


async def look_again(db: Connection, guild_id: int, players: Collection[int], at: int) -> None:
    query = (
        "UPDATE keeps SET due_at = ? WHERE guild_id = ?"
        " AND player_id IN (SELECT value FROM json_each(?))"
    )
    await rows.values(db, query, at, guild_id, json.dumps([*players]))
