"""Tournaments, to and from their rows."""

import json

from hosting.model.errors import NoSuchTournament
from hosting.model.service_clock import Reading
from hosting.model.tournaments import TIME_TO_CORRECT, LiveTable, Tournament
from hosting.storage import rows
from hosting.storage.database import Connection

_LIVE = "progress IN ('open', 'playing')"
_ENTERED = "EXISTS (SELECT 1 FROM json_each(entrants) WHERE json_extract(value, '$.player_id') = ?)"


async def load(db: Connection, tournament_id: int, clock: Reading) -> Tournament:
    if found := await _select(db, clock, "id = ?", tournament_id):
        return found[0]
    raise NoSuchTournament


async def save(db: Connection, tournament: Tournament) -> None:
    """A new one gets its number."""
    row = rows.columns(tournament, {"clock", "tables"})
    if tournament.id:
        await rows.put(db, "tournaments", [row])
    else:
        tournament.id = await rows.insert(db, "tournaments", row | {"id": None})


async def channel_of(db: Connection, tournament_id: int) -> int:
    query = "SELECT channel_id FROM tournaments WHERE id = ?"
    return int(*await rows.values(db, query, tournament_id))


async def live_tables(db: Connection, tournament_id: int) -> dict[int, LiveTable]:
    query = """
        SELECT id, channel_id, awaits_thread, pause IS NOT NULL, (
            SELECT json_group_array(json_array(entrant, iif(away IS NULL, NULL, away_until)))
            FROM seats JOIN players ON players.id = player_id WHERE table_id = tables.id AND to_move
        )
        FROM tables WHERE tournament_id = ? AND status != 'over'
    """
    return {
        table_id: LiveTable(channel_id, bool(awaits), bool(paused), json.loads(waiting))
        for table_id, channel_id, awaits, paused, waiting in await db.execute_fetchall(
            query, (tournament_id,)
        )
    }


async def awaits_threads(db: Connection, tournament_id: int) -> bool:
    query = "SELECT 1 FROM tables WHERE tournament_id = ? AND status != 'over' AND awaits_thread"
    return bool(await rows.values(db, f"{query} LIMIT 1", tournament_id))


async def live_in(db: Connection, clock: Reading, guild_id: int) -> list[Tournament]:
    """With those that are over but will open again."""
    where = f"guild_id = ? AND ({_LIVE} OR reopens_at IS NOT NULL) ORDER BY id"
    return await _select(db, clock, where, guild_id)


async def taking_results(db: Connection, clock: Reading, guild_id: int) -> list[Tournament]:
    where = "guild_id = ? AND (progress = 'playing' OR progress = 'over' AND ended_at > ?)"
    return await _select(db, clock, where, guild_id, clock.now - TIME_TO_CORRECT)


async def naming(db: Connection, clock: Reading, player_id: int) -> list[Tournament]:
    """As an entrant, or as one who was replaced."""
    return await _select(db, clock, "instr(entrants, ?)", player_id)


async def entered_by(db: Connection, player_id: int) -> list[int]:
    query = f"SELECT id FROM tournaments WHERE {_LIVE} AND {_ENTERED}"
    return await rows.values(db, query, player_id)


async def won_by(
    db: Connection, clock: Reading, player_id: int, guild_id: int | None
) -> list[Tournament]:
    """The latest first. With no server, in any."""
    where = "champion_id = ?1 AND (?2 IS NULL OR guild_id = ?2) ORDER BY id DESC"
    return await _select(db, clock, where, player_id, guild_id)


async def _select(db: Connection, clock: Reading, where: str, *keys: object) -> list[Tournament]:
    found = await db.execute_fetchall(f"SELECT * FROM tournaments WHERE {where}", keys)
    return [rows.from_row(Tournament, row, clock=clock) for row in found]
