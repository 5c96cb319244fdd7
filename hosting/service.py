"""The way in to hosting: read a table, or change it in one transaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from datetime import datetime
from typing import NamedTuple
from weakref import WeakValueDictionary

from hosting.actions import catching_up, upkeep
from hosting.model.log import Entry, RecordedMove
from hosting.model.messages import Audience, Notice, Topic, Trouble
from hosting.model.players import Player
from hosting.model.servers import Server
from hosting.model.service_clock import Outage, ServiceClock
from hosting.model.table import NOBODY, Pause, Status, Table
from hosting.storage import members, notices, schedule, store
from hosting.storage.database import Connection, Database, StorageError
from hosting.storage.directory import Directory
from rules.engine import Seat

log = logging.getLogger(__name__)

TableHook = Callable[[Connection, Table], Awaitable[None]]


class _Before(NamedTuple):
    """How a table stood before a change."""

    status: Status = Status.LOBBY
    pause: Pause | None = None
    lapsed: int = 0

    @classmethod
    def of(cls, table: Table) -> "_Before":
        return cls(table.status, table.pause, sum(each.lapsed for each in table.seats))


class Hosting:
    def __init__(self, database: Database, wall_clock: Callable[[], datetime]) -> None:
        self.database = database
        self.clock = ServiceClock(wall_clock)
        self.find = Directory(database)
        self.when_a_table_ends: list[TableHook] = [_report_result]
        self.when_a_seat_lapses: list[TableHook] = []
        """Each of these runs in the transaction that makes it so."""
        self.after_commit: Callable[[], None] = lambda: None
        self.after_failed_write: Callable[[StorageError], None] = lambda error: None
        self.erasures = 0
        """How many players this process has erased."""
        self._locks = WeakValueDictionary[object, asyncio.Lock]()
        self._background: set[asyncio.Task[None]] = set()

    async def table(self, table_id: int) -> Table:
        async with self.database.reading() as db:
            table = await store.load_table(db, table_id, self.clock)
        if table.outdated:
            async with self.change(table_id) as table:
                pass
        return table

    async def player(self, player_id: int) -> Player:
        async with self.database.reading() as db:
            return await members.load_player(db, player_id)

    async def server(self, guild_id: int) -> Server:
        async with self.database.reading() as db:
            return await members.load_server(db, guild_id)

    async def log(self, table: Table, reader: Seat | None, since: int = 0) -> list[Entry]:
        async with self.database.reading() as db:
            return await store.load_log(db, table, reader, since)

    async def history(self, table: Table) -> tuple[list[RecordedMove], list[Entry]]:
        async with self.database.reading() as db:
            return await store.load_history(db, table)

    def in_background(self, work: Coroutine[object, object, None]) -> None:
        """For work that no reply should wait for."""
        self._background.add(task := asyncio.create_task(work))
        task.add_done_callback(self._background.discard)

    async def close(self) -> None:
        await asyncio.gather(*self._background, return_exceptions=True)
        await self.database.close()

    def one_at_a_time(self, *subject: object) -> asyncio.Lock:
        """For work that spans several transactions, and must not overlap with its like."""
        return self._locks.setdefault(subject, asyncio.Lock())

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """While nothing can be stored nobody can move, so a failure stops the clock."""
        try:
            async with self.database.transaction() as db:
                yield db
                await schedule.save_clock(db, self.clock)
        except StorageError as error:
            self.clock.stop(Outage.CANNOT_WRITE)
            self.after_failed_write(error)
            raise
        self.after_commit()

    @asynccontextmanager
    async def change(self, table_id: int, by: int = NOBODY) -> AsyncIterator[Table]:
        """Whatever the block does to the table is stored whole, or on any error not at all."""
        async with self.transaction() as db, self.changing(db, table_id, by) as table:
            yield table

    @asynccontextmanager
    async def changing(
        self, db: Connection, table_id: int, by: int = NOBODY
    ) -> AsyncIterator[Table]:
        """As `change`, within a transaction that does more."""
        table = await store.load_table(db, table_id, self.clock)
        table.actor, before = by, _Before.of(table)
        catching_up.catch_up(table)
        yield table
        await self._save(db, table, before)

    @asynccontextmanager
    async def adding(self, db: Connection, table: Table) -> AsyncIterator[None]:
        """Store a new table. In the block it has its number."""
        table.now = table.active_at = table.joined_at = self.clock.now()
        table.downtime = self.clock.downtime()
        await store.insert_table(db, table)
        yield
        await self._save(db, table, _Before())

    @asynccontextmanager
    async def change_player_unless_erased(
        self, player_id: int, erasures: int
    ) -> AsyncIterator[Player]:
        """For what a slow request has shown. It is dropped if anyone was erased meanwhile."""
        async with self.transaction() as db:
            yield (player := await members.load_player(db, player_id))
            if erasures == self.erasures:
                await members.save_player(db, player)

    @asynccontextmanager
    async def change_player(self, player_id: int) -> AsyncIterator[Player]:
        async with self.transaction() as db, self.changing_player(db, player_id) as player:
            yield player

    @asynccontextmanager
    async def changing_player(self, db: Connection, player_id: int) -> AsyncIterator[Player]:
        """New quiet hours or an absence reach the player's tables through the timer."""
        player = await members.load_player(db, player_id)
        before = _timekeeping(player)
        yield player
        await members.save_player(db, player)
        if _timekeeping(player) != before:
            await schedule.tend_tables_of(db, player_id, self.clock.now())

    @asynccontextmanager
    async def change_server(self, guild_id: int) -> AsyncIterator[Server]:
        async with self.transaction() as db:
            server = await members.load_server(db, guild_id)
            before = server.cut_off
            yield server
            await members.save_server(db, server)
            if server.cut_off != before:
                await schedule.tend_tables_in(db, guild_id, self.clock.now())

    async def report_trouble(self, trouble: Trouble, sentence: str) -> None:
        async with self.transaction() as db:
            await notices.report_trouble(db, trouble, sentence, self.clock.now())

    async def _save(self, db: Connection, table: Table, before: _Before) -> None:
        upkeep.tend(table)
        await store.save_table(db, table)
        for player_id in table.absentees:
            async with self.changing_player(db, player_id) as player:
                player.absent_since = table.now
        if table.pause is Pause.FAULT and before.pause is not Pause.FAULT:
            sentence = f"A fault has paused table {table.id}. The log has the details."
            await notices.report_trouble(db, Trouble.FAULT, sentence, table.now)
        if before.status is Status.LOBBY and table.state is not None:
            log.info("Table %d started: %s, %d seats", table.id, table.game_id, len(table.seats))
        if _Before.of(table).lapsed > before.lapsed:
            for hook in self.when_a_seat_lapses:
                await hook(db, table)
        if before.status is not Status.OVER and table.status is Status.OVER:
            log.info("Table %d finished: %s", table.id, table.ending)
            for hook in self.when_a_table_ends:
                await hook(db, table)


def _timekeeping(player: Player) -> tuple[object, ...]:
    quiet = player.time_zone, player.quiet_from, player.quiet_to
    return *quiet, player.away_until, player.away_covered, player.absent_since


async def _report_result(db: Connection, table: Table) -> None:
    results_id = (await members.load_server(db, table.guild_id)).results_id
    if results_id and table.state is not None and not table.private:
        await notices.add(
            db, Notice(Audience.CHANNEL, results_id, Topic.RESULT, table.id), table.now
        )
