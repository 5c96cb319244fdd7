"""The way in to hosting: read a table, or change it in one transaction."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime

from aiosqlite import Connection

from hosting import erasure, moderation, servers, store, upkeep
from hosting.database import Database
from hosting.directory import LIVE, PLAYED_BY, UNFINISHED_OF, Directory
from hosting.players import Player
from hosting.servers import Server
from hosting.table import CHANNEL, Entry, RecordedMove, Table
from hosting.uptime import Uptime
from rules.engine import Seat

_HOSTED_BY = "seats JOIN tables ON id = table_id WHERE player_id = ? AND host_id = player_id"


class Hosting:
    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self.database = database
        self.uptime = Uptime(clock)
        self.find = Directory(database)
        self.on_change: Callable[[], None] = lambda: None
        """Called after each commit, when something new may be due."""

    async def table(self, table_id: int) -> Table:
        async with self.database.reading() as db:
            return await store.load_table(db, table_id, self.uptime)

    async def player(self, player_id: int) -> Player:
        async with self.database.reading() as db:
            return await store.load_player(db, player_id)

    async def server(self, guild_id: int) -> Server:
        async with self.database.reading() as db:
            return await store.load_server(db, guild_id)

    async def log(self, table: Table, reader: Seat | None, since: int = 0) -> list[Entry]:
        async with self.database.reading() as db:
            return await store.load_log(db, table, reader, since)

    async def history(self, table: Table) -> tuple[list[RecordedMove], list[Entry]]:
        async with self.database.reading() as db:
            return await store.load_history(db, table)

    async def check_newcomer(self, guild_id: int, player_id: int, *, hosting: bool = False) -> None:
        """Refuse someone who is barred, or a table that would pass a limit."""
        async with self.database.reading() as db:
            await _check_newcomer(db, guild_id, player_id, hosting=hosting)

    async def open(self, table: Table, *, post_after: int = 0) -> None:
        """Store a new lobby. It is posted after `post_after` seconds unless marked as shown."""
        async with self.transaction() as db:
            if not table.practice:
                await _check_newcomer(db, table.guild_id, table.host_id, hosting=True)
                await store.save_server(db, await store.load_server(db, table.guild_id))
            table.now = table.active_at = self.uptime.now()
            table.downtime = self.uptime.downtime()
            await store.insert_table(db, table)
            if not table.practice:
                table.owe(CHANNEL)
                table.delivery(CHANNEL).due_at = table.now + post_after
            upkeep.tend(table)
            await store.save_table(db, table)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self.database.transaction() as db:
            yield db
            await self.uptime.save(db)
        self.on_change()

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Table]:
        """Whatever the block does to the table is stored whole, or on any error not at all."""
        async with self.transaction() as db, self._changing(db, table_id) as table:
            yield table

    @asynccontextmanager
    async def change_player(self, player_id: int) -> AsyncIterator[Player]:
        """New quiet hours or an absence reach the player's tables through the timer."""
        async with self.transaction() as db:
            player = await store.load_player(db, player_id)
            before = _timekeeping(player)
            yield player
            await store.save_player(db, player)
            if _timekeeping(player) != before:
                own = f"SELECT id FROM {PLAYED_BY} AND {LIVE}"
                due = f"UPDATE tables SET due_at = ? WHERE id IN ({own})"
                await db.execute(due, (self.uptime.now(), player_id))

    @asynccontextmanager
    async def change_server(self, guild_id: int) -> AsyncIterator[Server]:
        async with self.transaction() as db:
            server = await store.load_server(db, guild_id)
            yield server
            await store.save_server(db, server)

    async def remove_from_server(self, guild_id: int, player_id: int, why: str) -> None:
        """Take a person out of all their tables in one server."""
        async with self.transaction() as db:
            own = f"SELECT id FROM {UNFINISHED_OF} AND +guild_id = ?"
            for (table_id,) in await db.execute_fetchall(own, (player_id, guild_id)):
                async with self._changing(db, table_id) as table:
                    moderation.remove(table, player_id, why)

    async def erase_player(self, player_id: int) -> None:
        async with self.transaction() as db:
            await erasure.drop_player(db, player_id)
            for table_id in await erasure.tables_naming(db, player_id):
                async with self._changing(db, table_id) as table:
                    erasure.forget(table, player_id)
        async with self.database.reading() as db:
            await db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")  # old pages linger there

    @asynccontextmanager
    async def _changing(self, db: Connection, table_id: int) -> AsyncIterator[Table]:
        table = await store.load_table(db, table_id, self.uptime)
        yield table
        upkeep.tend(table)
        await store.save_table(db, table)


def _timekeeping(player: Player) -> tuple[object, ...]:
    quiet = player.time_zone, player.quiet_from, player.quiet_to
    return *quiet, player.away_until, player.away_covered


async def _check_newcomer(db: Connection, guild_id: int, player_id: int, *, hosting: bool) -> None:
    async def count(source: str, key: int) -> int:
        ((number,),) = await db.execute_fetchall(f"SELECT count(*) FROM {source}", (key,))
        return int(number)

    played = await count(f"{PLAYED_BY} AND {LIVE}", player_id)
    servers.check_newcomer(await store.load_server(db, guild_id), player_id, played)
    if hosting:
        servers.check_new_lobby(
            await count(f"{_HOSTED_BY} AND +status = 'lobby'", player_id),
            await count(f"tables WHERE guild_id = ? AND {LIVE}", guild_id),
        )
