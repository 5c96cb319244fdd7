"""Finding tables."""

from hosting.database import Database

LIVE = "status IN ('lobby', 'playing')"
PLAYED_BY = "seats JOIN tables ON id = table_id WHERE player_id = ? AND NOT resigned"
UNFINISHED_OF = f"{PLAYED_BY} AND status != 'over'"
_TO_MOVE = "waiting AND NOT lapsed AND pause IS NULL"


class Directory:
    """Each answer is table numbers, which the caller must still be allowed to see."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def live_in(self, channel_id: int) -> int | None:
        return await self._first(f"tables WHERE channel_id = ? AND {LIVE}", channel_id)

    async def latest_in(self, channel_id: int) -> int | None:
        newest = "tables WHERE channel_id = ? ORDER BY id DESC"
        return await self.live_in(channel_id) or await self._first(newest, channel_id)

    async def live_rematch_of(self, table_id: int) -> int | None:
        return await self._first(f"tables WHERE rematch_of = ? AND {LIVE}", table_id)

    async def wanting_players(self, guild_id: int) -> list[int]:
        """Lobbies, and games with an open seat."""
        return await self._all(
            f"tables WHERE guild_id = ? AND {LIVE} AND (status = 'lobby' OR EXISTS"
            " (SELECT 1 FROM seats WHERE table_id = id AND opened_by IS NOT NULL)) ORDER BY id",
            guild_id,
        )

    async def in_server(self, guild_id: int) -> list[int]:
        """The live tables, longest idle first."""
        return await self._all(f"tables WHERE guild_id = ? AND {LIVE} ORDER BY active_at", guild_id)

    async def played_by(self, player_id: int) -> list[int]:
        """The player's unfinished tables: those waiting for them first, by deadline."""
        urgency = f"({_TO_MOVE}) DESC, deadline NULLS LAST, status != 'playing', id"
        return await self._all(f"{UNFINISHED_OF} ORDER BY {urgency}", player_id)

    async def waiting_for(self, player_id: int) -> int | None:
        return await self._first(
            f"{UNFINISHED_OF} AND {_TO_MOVE} ORDER BY deadline NULLS LAST", player_id
        )

    async def _first(self, source: str, key: int) -> int | None:
        return next(iter(await self._all(f"{source} LIMIT 1", key)), None)

    async def _all(self, source: str, key: int) -> list[int]:
        async with self._database.reading() as db:
            return [row[0] for row in await db.execute_fetchall(f"SELECT id FROM {source}", (key,))]
