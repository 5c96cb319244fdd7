"""Deleting a player's rows, and those of servers which have removed the bot."""

from hosting.model.players import Player
from hosting.storage import ledger, rows
from hosting.storage.database import Connection

_OF_A_MEMBER = "careers", "keeps", "members", "active_weeks"
_OF_A_PLAYER = *_OF_A_MEMBER, "subscriptions", "avoidances", "history"
_OF_A_SERVER = *_OF_A_MEMBER, "challenges", "scores", "weekly_games"


async def tables_naming(db: Connection, player_id: int) -> list[int]:
    return await rows.values(
        db,
        "SELECT table_id FROM seats WHERE ?1 IN (player_id, opened_by) OR instr(earlier, ?1) UNION"
        " SELECT id FROM tables WHERE host_id = ?1 OR instr(lobby, ?1)",
        player_id,
    )


async def everyone_known(db: Connection) -> list[int]:
    return await rows.values(
        db,
        "SELECT id FROM players UNION SELECT player_id FROM seats WHERE player_id"
        " UNION SELECT player_id FROM subscriptions UNION SELECT host_id FROM tables"
        " UNION SELECT opened_by FROM seats WHERE opened_by"
        " UNION SELECT json_extract(value, '$[1]') FROM seats, json_each(earlier)"
        " UNION SELECT value FROM tables, json_each(lobby, '$.invited')"
        " UNION SELECT player_id FROM careers UNION SELECT player_id FROM members"
        " UNION SELECT player_id FROM avoidances"
        " UNION SELECT json_extract(recipient, '$[1]') FROM outbox"
        " UNION SELECT json_extract(value, '$.player_id') FROM tournaments, json_each(entrants)"
        " UNION SELECT json_extract(former.value, '$[0]')"
        " FROM tournaments, json_each(entrants) AS one, json_each(one.value, '$.former') AS former",
    )


async def drop_player(db: Connection, player: Player) -> None:
    """All but the away days that they have spent, which erasing must not refill."""
    if player.away_days:
        spent = {"away_year": player.away_year, "away_days": player.away_days}
        await rows.put(db, "spent_away_days", [{"mark": ledger.mark(player.id)} | spent])
    for query in (
        "DELETE FROM players WHERE id = ?",
        *(f"DELETE FROM {each} WHERE player_id = ?" for each in _OF_A_PLAYER),
        "UPDATE scores SET player_id = NULL WHERE player_id = ?",
        "DELETE FROM outbox WHERE recipient = json_array('player', ?1)"
        " OR ?1 IN (json_extract(reason, '$.newcomer'), json_extract(reason, '$.guest'))",
    ):
        await rows.values(db, query, player.id)
    await unname_avoided(db, ledger.mark(player.id))


async def unname_avoided(db: Connection, mark: str) -> None:
    await rows.values(db, "UPDATE avoidances SET name = NULL WHERE mark = ?", mark)


async def drop_table(db: Connection, table_id: int) -> None:
    await rows.values(db, "DELETE FROM tables WHERE id = ?", table_id)


async def note_erasures(db: Connection, done: int) -> None:
    await rows.values(db, "UPDATE service SET erasures = ?", done)


async def drop_some_of_gone_servers(db: Connection, left_before: int) -> bool:
    """A few tables at a time, so that nobody waits. Returns whether any are left."""
    gone = "SELECT id FROM servers WHERE left_at <= ?1"
    some = (
        f"SELECT id FROM tables WHERE guild_id IN ({gone}) UNION ALL"
        f" SELECT table_id FROM scores WHERE guild_id IN ({gone}) AND table_id LIMIT 20"
    )
    if await rows.values(db, f"DELETE FROM tables WHERE id IN ({some}) RETURNING id", left_before):
        return True
    for each in _OF_A_SERVER:
        await rows.values(db, f"DELETE FROM {each} WHERE guild_id IN ({gone})", left_before)
    await rows.values(db, f"DELETE FROM servers WHERE id IN ({gone})", left_before)
    return False


async def drop_past_years(db: Connection, year: int) -> None:
    await rows.values(db, "DELETE FROM spent_away_days WHERE away_year < ?", year)
