"""Tournaments, to and from their rows."""

from hosting.model.errors import NoSuchTournament
from hosting.model.service_clock import Reading
from hosting.model.tournaments import Tournament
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
    row = rows.columns(tournament, {"clock"})
    if tournament.id:
        await rows.put(db, "tournaments", [row])
    else:
        tournament.id = await rows.insert(db, "tournaments", row | {"id": None})


async def channel_of(db: Connection, tournament_id: int) -> int:
    query = "SELECT channel_id FROM tournaments WHERE id = ?"
    return int(*await rows.values(db, query, tournament_id))


async def live_in(db: Connection, clock: Reading, guild_id: int) -> list[Tournament]:
    """With those that are over but will open again."""
    where = f"guild_id = ? AND ({_LIVE} OR reopens_at IS NOT NULL) ORDER BY id"
    return await _select(db, clock, where, guild_id)


async def entered_by(
    db: Connection, clock: Reading, player_id: int, *, live: bool
) -> list[Tournament]:
    return await _select(db, clock, f"{_LIVE} AND {_ENTERED}" if live else _ENTERED, player_id)


async def won_by(
    db: Connection, clock: Reading, player_id: int, guild_id: int | None
) -> list[Tournament]:
    """The latest first. With no server, in any."""
    where = "champion_id = ?1 AND (?2 IS NULL OR guild_id = ?2) ORDER BY id DESC"
    return await _select(db, clock, where, player_id, guild_id)


async def _select(db: Connection, clock: Reading, where: str, *keys: object) -> list[Tournament]:
    found = await db.execute_fetchall(f"SELECT * FROM tournaments WHERE {where}", keys)
    return [rows.from_row(Tournament, row, clock=clock) for row in found]
