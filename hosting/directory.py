"""Finding tables."""

from hosting.database import Database


class Directory:
    """Each answer is table numbers, which the caller must still be allowed to see."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def live_in(self, channel_id: int) -> int | None:
        return await self._first("tables WHERE channel_id = ? AND status != 'over'", channel_id)

    async def latest_in(self, channel_id: int) -> int | None:
        return await self._first("tables WHERE channel_id = ? ORDER BY id DESC", channel_id)

    async def live_rematch_of(self, table_id: int) -> int | None:
        return await self._first("tables WHERE rematch_of = ? AND status != 'over'", table_id)

    async def lobbies_in(self, guild_id: int) -> list[int]:
        return await self._all(
            "tables WHERE guild_id = ? AND status = 'lobby' ORDER BY id", guild_id
        )

    async def played_by(self, player_id: int) -> list[int]:
        """The player's live tables, the most urgent first."""
        return await self._all(
            "seats JOIN tables ON id = table_id"
            " WHERE player_id = ? AND NOT resigned AND status != 'over'"
            " ORDER BY waiting DESC, deadline NULLS LAST, status DESC, id",
            player_id,
        )

    async def _first(self, source: str, key: int) -> int | None:
        return next(iter(await self._all(f"{source} LIMIT 1", key)), None)

    async def _all(self, source: str, key: int) -> list[int]:
        async with self._database.reading() as db:
            return [row[0] for row in await db.execute_fetchall(f"SELECT id FROM {source}", (key,))]
