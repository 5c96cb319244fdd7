"""Finding and counting tables."""

import json

from hosting.storage import rows
from hosting.storage.database import Connection, Database

_LIVE = "status IN ('lobby', 'playing')"
_PLAYED_BY = "seats JOIN tables ON id = table_id WHERE player_id = ? AND NOT resigned"
_UNFINISHED_OF = f"{_PLAYED_BY} AND status != 'over'"
_TO_MOVE = "waiting AND NOT lapsed AND NOT timed_out AND pause IS NULL AND away IS NOT 'covered'"


class Directory:
    """Each answer is table numbers, which the caller must still be allowed to see."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def live_in(self, channel_id: int) -> int | None:
        return await self._first(
            f"tables WHERE channel_id = ? AND {_LIVE} AND guild_id != 0", channel_id
        )

    async def latest_in(self, channel_id: int) -> int | None:
        newest = "tables WHERE channel_id = ? AND guild_id != 0 ORDER BY id DESC"
        return await self.live_in(channel_id) or await self._first(newest, channel_id)

    async def practice_of(self, player_id: int) -> int | None:
        return await self._first(
            f"tables WHERE host_id = ? AND {_LIVE} AND guild_id = 0", player_id
        )

    async def live_rematch_of(self, table_id: int) -> int | None:
        return await self._first(f"tables WHERE rematch_of = ? AND {_LIVE}", table_id)

    async def lobbies_in(self, guild_id: int) -> list[int]:
        return await self._all(
            "tables WHERE guild_id = ? AND status = 'lobby' ORDER BY id", guild_id
        )

    async def on_offer_in(self, guild_id: int) -> list[int]:
        """Lobbies, then games with an open seat, then the other games in progress."""
        open_seat = "EXISTS (SELECT 1 FROM seats WHERE table_id = id AND opened_by IS NOT NULL)"
        order = f"status != 'lobby', NOT {open_seat}, id"
        return await self._all(f"tables WHERE guild_id = ? AND {_LIVE} ORDER BY {order}", guild_id)

    async def in_server(self, guild_id: int) -> list[int]:
        """The live tables, longest idle first."""
        return await self._all(
            f"tables WHERE guild_id = ? AND {_LIVE} ORDER BY active_at", guild_id
        )

    async def played_by(self, player_id: int) -> list[int]:
        """The player's unfinished tables: those waiting for them first, by deadline."""
        urgency = f"({_TO_MOVE}) DESC, deadline NULLS LAST, status != 'playing', id"
        return await self._all(f"{_UNFINISHED_OF} ORDER BY {urgency}", player_id)

    async def played_in(self, guild_id: int, player_id: int) -> list[int]:
        return await self._all(f"{_UNFINISHED_OF} AND +guild_id = ?", player_id, guild_id)

    async def waiting_for(self, player_id: int) -> list[int]:
        order = "deadline NULLS LAST, clock_from"
        return await self._all(f"{_UNFINISHED_OF} AND {_TO_MOVE} ORDER BY {order}", player_id)

    async def lapsed_by(self, player_id: int) -> list[int]:
        return await self._all(f"{_UNFINISHED_OF} AND lapsed", player_id)

    async def finished_by(self, player_id: int, since: int) -> list[int]:
        """The latest first."""
        return await self._all(
            "seats JOIN tables ON id = table_id WHERE player_id = ? AND +status = 'over'"
            " AND state IS NOT NULL AND +guild_id AND active_at >= ? ORDER BY active_at DESC",
            player_id,
            since,
        )

    async def inviting(self, player_id: int) -> list[int]:
        return await self._all(
            "tables WHERE status = 'lobby' AND ?1 IN (SELECT value FROM json_each(invited))"
            " AND id NOT IN (SELECT table_id FROM seats WHERE player_id = ?1)",
            player_id,
        )

    async def titles(self, player_id: int, guild_id: int | None) -> list[tuple[int, str, str]]:
        """Number, game and name: of the player's own tables, and then of the server's others."""
        own = await self.played_by(player_id)
        async with self._database.reading() as db:
            found = await db.execute_fetchall(
                "SELECT id, game_id, name FROM tables WHERE id IN (SELECT value FROM json_each(?))"
                " OR (guild_id = ? AND status IN ('lobby', 'playing', 'shelved'))",
                (json.dumps(own), guild_id),
            )
        urgency = {table_id: place for place, table_id in enumerate(own)}
        return sorted(map(tuple, found), key=lambda row: urgency.get(row[0], len(own)))

    async def games_known_to(self, player_id: int) -> set[str]:
        async with self._database.reading() as db:
            query = f"SELECT DISTINCT game_id FROM {_PLAYED_BY} AND +guild_id AND state IS NOT NULL"
            return set(await rows.values(db, query, player_id))

    async def _first(self, source: str, *keys: int) -> int | None:
        return next(iter(await self._all(f"{source} LIMIT 1", *keys)), None)

    async def _all(self, source: str, *keys: int) -> list[int]:
        async with self._database.reading() as db:
            return await rows.values(db, f"SELECT id FROM {source}", *keys)


async def count_played(db: Connection, player_id: int) -> int:
    return await _count(db, f"{_PLAYED_BY} AND {_LIVE}", player_id)


async def count_hosted_lobbies(db: Connection, player_id: int) -> int:
    return await _count(
        db,
        f"{_PLAYED_BY} AND host_id = player_id AND tournament_id IS NULL AND +status = 'lobby'",
        player_id,
    )


async def count_in_server(db: Connection, guild_id: int) -> int:
    return await _count(db, f"tables WHERE guild_id = ? AND {_LIVE}", guild_id)


async def _count(db: Connection, source: str, key: int) -> int:
    (number,) = await rows.values(db, f"SELECT count(*) FROM {source}", key)
    return int(number)
