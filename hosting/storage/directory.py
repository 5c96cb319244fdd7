"""Finding and counting tables."""

import json
from collections import Counter

from hosting.model.kinds import TRAITS
from hosting.storage import rows
from hosting.storage.database import Connection, Database

_LIVE = "status IN ('lobby', 'playing')"
_SEATS_OF = "seats JOIN tables ON id = table_id WHERE player_id = ?"
_UNFINISHED_OF = f"{_SEATS_OF} AND live = 1"
_COUNTS = f"kind IN ({', '.join(repr(kind.value) for kind in TRAITS if TRAITS[kind].counts)})"


class Directory:
    """Each answer is table numbers, which the caller must still be allowed to see."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def live_in(self, channel_id: int) -> int | None:
        async with self._database.reading() as db:
            return await live_in(db, channel_id)

    async def latest_in(self, channel_id: int) -> int | None:
        newest = "tables WHERE channel_id = ?1 AND ?1 != 0 ORDER BY id DESC LIMIT 1"
        found = await self._all(newest, channel_id)
        return await self.live_in(channel_id) or next(iter(found), None)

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
        urgency = "to_move DESC, deadline NULLS LAST, status != 'playing', id"
        return await self._all(f"{_UNFINISHED_OF} ORDER BY {urgency}", player_id)

    async def played_in(self, guild_id: int, player_id: int) -> list[int]:
        return await self._all(f"{_UNFINISHED_OF} AND +guild_id = ?", player_id, guild_id)

    async def waiting_for(self, player_id: int) -> list[int]:
        order = "deadline NULLS LAST, active_at"
        return await self._all(f"{_UNFINISHED_OF} AND to_move ORDER BY {order}", player_id)

    async def lapsed_by(self, player_id: int) -> list[int]:
        return await self._all(f"{_UNFINISHED_OF} AND lapsed", player_id)

    async def inviting(self, player_id: int) -> list[int]:
        return await self._all(
            "tables WHERE status = 'lobby'"
            " AND ?1 IN (SELECT value FROM json_each(lobby, '$.invited'))"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = id AND player_id = ?1)",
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

    async def _all(self, source: str, *keys: int) -> list[int]:
        async with self._database.reading() as db:
            return await rows.values(db, f"SELECT id FROM {source}", *keys)


async def live_in(db: Connection, channel_id: int) -> int | None:
    return await _first(db, f"channel_id = ? AND {_LIVE} AND channel_id != 0", channel_id)


async def practice_of(db: Connection, player_id: int) -> int | None:
    return await _first(db, f"host_id = ? AND {_LIVE} AND kind = 'practice'", player_id)


async def live_rematch_of(db: Connection, table_id: int) -> int | None:
    return await _first(db, f"rematch_of = ? AND {_LIVE}", table_id)


async def lobbies_in(db: Connection, guild_id: int) -> list[int]:
    query = "SELECT id FROM tables WHERE guild_id = ? AND status = 'lobby' ORDER BY id"
    return await rows.values(db, query, guild_id)


async def games_played_by(db: Connection, player_id: int) -> Counter[str]:
    """Those that they are in now count too."""
    query = (
        f"SELECT game_id, sum(played) FROM (SELECT game_id, 1 AS played FROM {_UNFINISHED_OF}"
        f" AND {_COUNTS} UNION ALL SELECT game_id, played FROM careers WHERE player_id = ?)"
        " GROUP BY game_id"
    )
    return Counter({row[0]: row[1] for row in await db.execute_fetchall(query, [player_id] * 2)})


async def count_played(db: Connection, player_id: int) -> int:
    return await _count(db, f"{_UNFINISHED_OF} AND {_LIVE}", player_id)


async def count_hosted_lobbies(db: Connection, player_id: int) -> int:
    hosted = "host_id = player_id AND +status = 'lobby' AND dice IS NULL"
    return await _count(db, f"{_UNFINISHED_OF} AND {hosted}", player_id)


async def count_in_server(db: Connection, guild_id: int) -> int:
    return await _count(db, f"tables WHERE guild_id = ? AND {_LIVE}", guild_id)


async def _first(db: Connection, condition: str, key: int) -> int | None:
    return next(iter(await rows.values(db, f"SELECT id FROM tables WHERE {condition}", key)), None)


async def _count(db: Connection, source: str, key: int) -> int:
    return int(*await rows.values(db, f"SELECT count(*) FROM {source}", key))
