"""How each seat finished each game, for records and ratings."""

from hosting.results.ratings import Finish
from hosting.storage.database import Connection

# A seat that a finished game never waited for had no move to make.
_FINISHES = """
    SELECT id, game_id, seat, coalesce(player_id, -alias), seats.name, place,
        resigned OR lapsed OR slowest, changed_hands, reply_times,
        moved OR (waits = 0 AND ending = 'played out'), missed_in_all
    FROM tables JOIN seats ON table_id = id
    WHERE {} AND status = 'over' AND place IS NOT NULL AND guild_id
    ORDER BY active_at, id, seat
"""


async def finishes(db: Connection, guild_id: int | None, player_id: int) -> list[Finish]:
    """Of every game in the server or, with no server, of every game that the player was in."""
    own = "id IN (SELECT table_id FROM seats WHERE player_id = ?)"
    where, key = ("guild_id = ?", guild_id) if guild_id else (own, player_id)
    return [Finish(*row) for row in await db.execute_fetchall(_FINISHES.format(where), (key,))]
