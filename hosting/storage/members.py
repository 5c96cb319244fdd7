"""Players and servers, and what ties the two together."""

import json
from collections.abc import Collection, Iterable

from hosting.model.players import DAY, Person, Player
from hosting.model.servers import Server
from hosting.model.table import Table
from hosting.storage import ledger, rows
from hosting.storage.database import Connection

_IN_SERVER = "player_id = ?1 AND (SELECT guild_id FROM tables WHERE id = table_id) = ?3"
_IDLE = """NOT EXISTS (
    SELECT 1 FROM seats JOIN tables ON tables.id = table_id
    WHERE player_id = asked.player_id AND live = 1 AND NOT lapsed AND +guild_id = ?1
)"""
"""At no table in the server, or only where the computer has their seat."""


async def load_player(db: Connection, player_id: int) -> Player:
    if found := await rows.select(db, Player, "SELECT * FROM players WHERE id = ?", player_id):
        return found[0]
    erased = "SELECT ? AS id, away_year, away_days FROM spent_away_days WHERE mark = ?"
    found = await rows.select(db, Player, erased, player_id, ledger.mark(player_id))
    return found[0] if found else Player(player_id)


async def save_player(db: Connection, player: Player) -> None:
    await rows.put(db, "players", [rows.columns(player)])


async def note_dm(db: Connection, player: Player, retry_at: int | None) -> None:
    """Only what a DM has shown is written, so that no setting made meanwhile is undone."""
    closed = {"dms_closed": retry_at is not None, "dms_retry_at": retry_at or 0}
    shown = ", ".join(f"{each} = excluded.{each}" for each in ("dm_channel_id", *closed))
    await rows.put(db, "players", [rows.columns(player) | closed], shown)


async def load_server(db: Connection, guild_id: int) -> Server:
    found = await rows.select(db, Server, "SELECT * FROM servers WHERE id = ?", guild_id)
    return found[0] if found else Server(guild_id)


async def save_server(db: Connection, server: Server) -> None:
    await rows.put(db, "servers", [rows.columns(server)])


async def all_servers(db: Connection) -> list[Server]:
    return await rows.select(db, Server, "SELECT * FROM servers")


async def all_bars(db: Connection) -> dict[int, list[int]]:
    found = await rows.select(db, Server, "SELECT * FROM servers WHERE barred != '[]'")
    return {server.id: server.barred for server in found}


async def enrol(db: Connection, guild_id: int, people: Iterable[Person]) -> None:
    if guild_id:
        named = ({"guild_id": guild_id, "player_id": id, "name": name} for id, name in people)
        await rows.put(db, "members", named)


async def name_in(db: Connection, guild_id: int, player_id: int) -> str:
    query = "SELECT name FROM members WHERE player_id = ? AND guild_id = ?"
    return "".join(await rows.values(db, query, player_id, guild_id))


async def has_namesake(db: Connection, person: Person, guild_id: int) -> bool:
    query = "SELECT 1 FROM members WHERE player_id != ? AND name = ? AND guild_id = ?"
    return bool(await rows.values(db, query, *person, guild_id))


async def has_ignored_calls(db: Connection, player_id: int) -> bool:
    return any(await rows.values(db, "SELECT calls_ignored FROM players WHERE id = ?", player_id))


async def is_named_otherwise(db: Connection, person: Person, guild_id: int) -> bool:
    """It is asked at every tap, so it looks at nothing that grows with the games played."""
    query = f"""
        SELECT 1 FROM seats WHERE {_IN_SERVER} AND live = 1 AND holder_name != ?2
        UNION ALL
        SELECT 1 FROM members WHERE player_id = ?1 AND guild_id = ?3 AND name != ?2
        UNION ALL
        SELECT 1 FROM careers WHERE player_id = ?1 AND guild_id = ?3 AND name != ?2
        UNION ALL
        SELECT 1 FROM tournaments, json_each(entrants)
        WHERE guild_id = ?3 AND progress IN ('open', 'playing')
        AND json_extract(value, '$.player_id') = ?1 AND json_extract(value, '$.name') != ?2
    """
    return bool(await rows.values(db, query, *person, guild_id))


async def rename(db: Connection, person: Person, guild_id: int) -> None:
    for query in (
        f"UPDATE seats SET holder_name = ?2 WHERE {_IN_SERVER}",
        "UPDATE members SET name = ?2 WHERE player_id = ?1 AND guild_id = ?3",
        "UPDATE careers SET name = ?2 WHERE player_id = ?1 AND guild_id = ?3",
    ):
        await rows.values(db, query, *person, guild_id)


async def subscriptions(db: Connection, guild_id: int, player_id: int) -> list[str]:
    query = "SELECT game_id FROM subscriptions WHERE player_id = ? AND guild_id = ?"
    return await rows.values(db, query, player_id, guild_id)


async def subscribe(db: Connection, guild_id: int, player_id: int, games: Collection[str]) -> None:
    key = player_id, guild_id
    await rows.values(db, "DELETE FROM subscriptions WHERE player_id = ? AND guild_id = ?", *key)
    await rows.values(
        db,
        "INSERT INTO subscriptions (player_id, guild_id, game_id) SELECT ?, ?, value"
        " FROM json_each(?)",
        *key,
        json.dumps(sorted(set(games))),
    )


async def subscribers(db: Connection, guild_id: int, game_id: str) -> list[int]:
    query = "SELECT player_id FROM subscriptions WHERE guild_id = ? AND game_id = ?"
    return await rows.values(db, query, guild_id, game_id)


async def idle_subscribers(db: Connection, guild_id: int) -> list[int]:
    query = f"SELECT DISTINCT player_id FROM subscriptions AS asked WHERE guild_id = ?1 AND {_IDLE}"
    return await rows.values(db, query, guild_id)


async def wanting_news_of(db: Connection, table: Table) -> list[int]:
    """Subscribers whose pace it has. Those who are in a game hear of one table a week."""
    query = f"""
        SELECT player_id FROM subscriptions AS asked LEFT JOIN players ON players.id = player_id
        WHERE guild_id = ?1 AND game_id = ?2 AND coalesce(usual_pace, ?3) = ?3
        AND (coalesce(told_of_lobby_at <= ?4, TRUE) OR {_IDLE})
    """
    a_week_ago = table.now - 7 * DAY
    return await rows.values(db, query, table.guild_id, table.game_id, table.pace, a_week_ago)
