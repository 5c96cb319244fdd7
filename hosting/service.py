"""The way in to hosting: read a table, or change it in one transaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime

from hosting import clocks, computer, outbox, store, turns
from hosting.database import Database
from hosting.directory import Directory
from hosting.outbox import Letter, TryLater, Undeliverable
from hosting.table import CHANNEL, Entry, Player, Refusal, Table
from hosting.timer import Job, Timer
from rules.engine import Seat

log = logging.getLogger(__name__)

Courier = Callable[[Letter], Awaitable[None]]


class Hosting:
    def __init__(self, database: Database, clock: Callable[[], datetime], courier: Courier) -> None:
        self._database = database
        self._clock = clock
        self._courier = courier
        self._timer = Timer(database, self.now, self._work)
        self.find = Directory(database)

    def start(self) -> None:
        """Take up whatever was owed or due when the last process stopped."""
        self._timer.wake()

    async def close(self) -> None:
        await self._timer.close()
        await self._database.close()

    def now(self) -> int:
        return int(self._clock().timestamp())

    async def table(self, table_id: int) -> Table:
        async with self._database.reading() as db:
            return await store.load_table(db, table_id, self.now())

    async def player(self, player_id: int) -> Player:
        async with self._database.reading() as db:
            return await store.load_player(db, player_id)

    async def log(self, table: Table, reader: Seat | None, since: int = 0) -> list[Entry]:
        async with self._database.reading() as db:
            return await store.load_log(db, table, reader, since)

    async def open(self, table: Table, *, post_after: int = 0) -> None:
        """Store a new lobby. It is posted after `post_after` seconds unless marked as shown."""
        async with self._database.transaction() as db:
            if not await store.insert_table(db, table):
                raise Refusal("This channel has just got a game. Try again for one in a thread.")
            table.owe(CHANNEL)
            table.delivery(CHANNEL).due_at = self.now() + post_after
            await store.save_table(db, table)
        self._timer.wake()

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Table]:
        """Whatever the block does to the table is stored whole, or on any error not at all."""
        async with self._database.transaction() as db:
            table = await store.load_table(db, table_id, self.now())
            yield table
            clocks.schedule(table)
            await store.save_table(db, table)
        self._timer.wake()

    @asynccontextmanager
    async def change_player(self, player_id: int) -> AsyncIterator[Player]:
        async with self._database.transaction() as db:
            player = await store.load_player(db, player_id)
            yield player
            await store.save_player(db, player)

    async def after_computers(self, table_id: int) -> Table:
        """The table once the computer has made any moves that are due."""
        await asyncio.shield(self._timer.run(Job(table_id)))
        return await self.table(table_id)

    async def _work(self, job: Job) -> None:
        table = await self.table(job.table_id)
        if job.destination is None:
            await self._play_for_absent(table)
        elif (due_at := table.delivery(job.destination).due_at) and due_at <= table.now:
            await self._deliver(table, job.destination)

    async def _play_for_absent(self, table: Table) -> None:
        if table.due_at is not None and table.due_at <= table.now and not table.computer_to_move:
            async with self.change(table.id) as table:
                turns.time_out(table)
        while table.computer_to_move:
            plan = await asyncio.to_thread(computer.think, table)
            async with self.change(table.id) as table:
                computer.carry_out(table, plan)

    async def _deliver(self, table: Table, destination: int) -> None:
        if destination == CHANNEL:
            entries = await self.log(table, None, table.delivery(CHANNEL).told_through)
        else:
            entries = await self.log(table, destination, table.seats[destination].recap_from)
        letter, record = Letter(table, destination, entries), outbox.sent
        try:
            if destination == CHANNEL or destination in table.people:
                await self._courier(letter)
        except Undeliverable as reason:
            log.info("A message for table %d was refused: %s", table.id, reason)
            record = outbox.refused
        except TryLater as reason:
            log.warning("A message for table %d will be sent later: %s", table.id, reason)
            record = outbox.failed
        async with self.change(table.id) as table:
            record(table, letter)
