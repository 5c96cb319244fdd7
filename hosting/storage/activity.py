"""Who played when, and what was finished. Reading it costs no more as games pile up."""

from hosting.model.bulletins import Drifter, GameFigures
from hosting.model.lengths import ENOUGH_TO_TELL
from hosting.model.players import DAY
from hosting.model.service_clock import Reading
from hosting.model.table import Ending, Table
from hosting.model.weeks import Week
from hosting.storage import rows
from hosting.storage.database import Connection

_ADDED_UP = ", ".join(
    f"{each} = {each} + excluded.{each}" for each in ("finished", "timed", "seconds")
)


async def note_move(db: Connection, guild_id: int, player_id: int, clock: Reading) -> None:
    week = Week.of(guild_id, clock.unix(clock.now))
    moved = "UPDATE members SET moved_at = ? WHERE player_id = ? AND guild_id = ?"
    await rows.values(db, moved, clock.now, player_id, guild_id)
    await rows.values(db, "INSERT OR IGNORE INTO active_weeks VALUES (?, ?, ?)", *week, player_id)


async def note_ending(db: Connection, table: Table) -> None:
    players = [each.player.id for each in table.holders if each.player]
    unix = table.clock.unix(table.now)
    ended = {"guild_id": table.guild_id, "table_id": table.id, "ended_at": unix}
    await rows.put(db, "history", [ended | {"player_id": each} for each in players])
    if table.seats[0].place:
        timed = (
            table.ending is Ending.PLAYED_OUT and len(players) > 1 and table.began_at is not None
        )
        week = Week.of(table.guild_id, unix)
        key = {"guild_id": table.guild_id, "week": week.number, "game_id": table.game_id}
        seconds = table.now - (table.began_at or 0) if timed else 0
        figures = {"pace": table.pace, "finished": 1, "timed": timed, "seconds": seconds}
        await rows.put(db, "weekly_games", [key | figures], _ADDED_UP)


async def measured_days(db: Connection, guild_id: int, game_id: str) -> dict[str, float]:
    """The mean length of a server's games, at each pace at which it has enough."""
    query = (
        "SELECT pace, 1.0 * sum(seconds) / sum(timed) FROM weekly_games"
        " WHERE guild_id = ? AND game_id = ? GROUP BY pace HAVING sum(timed) >= ?"
    )
    found = await db.execute_fetchall(query, (guild_id, game_id, ENOUGH_TO_TELL))
    return {pace: seconds / DAY for pace, seconds in found}


async def history(
    db: Connection, player_id: int, guild_id: int | None, skip: int, most: int, since: int = 0
) -> dict[int, int]:
    """When each of a player's tables ended, the latest first: in one server, or in all."""
    where = "guild_id = :guild AND " if guild_id else ""
    query = (
        f"SELECT table_id, ended_at FROM history WHERE {where}player_id = :player"
        " AND ended_at >= :since ORDER BY ended_at DESC, table_id DESC LIMIT :most OFFSET :skip"
    )
    named = {"guild": guild_id, "player": player_id, "since": since, "most": most, "skip": skip}
    return {row[0]: row[1] for row in await db.execute_fetchall(query, named)}


async def ended_in(db: Connection, week: Week, most: int) -> list[int]:
    query = (
        "SELECT table_id FROM history WHERE guild_id = ? AND ended_at >= ? AND ended_at < ?"
        " GROUP BY ended_at, table_id ORDER BY ended_at DESC, table_id DESC LIMIT ?"
    )
    return await rows.values(db, query, week.guild_id, week.start, week.end, most)


async def last_move_in(db: Connection, guild_id: int) -> int:
    query = "SELECT coalesce(max(moved_at), 0) FROM members WHERE guild_id = ?"
    return int(*await rows.values(db, query, guild_id))


async def active_by_week(db: Connection, first: Week) -> dict[int, int]:
    return await _by_week(db, "count(*) FROM active_weeks", first)


async def finished_by_week(db: Connection, first: Week) -> dict[int, int]:
    return await _by_week(db, "sum(finished) FROM weekly_games", first)


async def games_since(db: Connection, first: Week) -> list[GameFigures]:
    query = (
        f"SELECT game_id, sum(finished), sum(seconds) / {DAY}.0 / sum(timed) FROM weekly_games"
        " WHERE guild_id = ? AND week >= ? GROUP BY game_id ORDER BY 2 DESC, game_id"
    )
    return [GameFigures(*row) for row in await db.execute_fetchall(query, first)]


async def drifters(db: Connection, first: Week, before: int, clock: Reading) -> list[Drifter]:
    """Those whose last move is that old, unless they are away. The latest first."""
    query = """
        SELECT name, moved_at + ?4 FROM members LEFT JOIN players ON id = player_id
        WHERE guild_id = ?1 AND moved_at + ?4 >= ?2 AND moved_at < ?3
            AND coalesce(away_until, 0) <= ?5
        ORDER BY moved_at DESC
    """
    keys = first.guild_id, first.start, before, clock.downtime, clock.unix(clock.now)
    return [Drifter(*row) for row in await db.execute_fetchall(query, keys)]


async def _by_week(db: Connection, figure: str, first: Week) -> dict[int, int]:
    query = f"SELECT week, {figure} WHERE guild_id = ? AND week >= ? GROUP BY week"
    return {row[0]: row[1] for row in await db.execute_fetchall(query, first)}
