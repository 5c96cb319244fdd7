"""The work that nobody clicks for: computer moves, deadlines, messages and daily chores."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Collection
from functools import partial
from typing import Protocol

from aiosqlite import Connection

from hosting import backups, computer, erasure, moderation, outbox, progress
from hosting.errors import Refusal, trace
from hosting.outbox import Letter, TryLater, Undeliverable
from hosting.players import DAY
from hosting.service import Hosting
from hosting.table import CHANNEL, Pause, Table
from hosting.timer import CHORES, HEARTBEAT, Job, Timer

log = logging.getLogger(__name__)


class Outside(Protocol):
    """What hosting needs of Discord."""

    async def send(self, letter: Letter) -> int:
        """Returns the message's id, or raises `Undeliverable` or `TryLater`."""

    def servers(self) -> Collection[int] | None:
        """The servers that the bot is in, or None while that is not known."""


class Steward:
    def __init__(self, hosting: Hosting, outside: Outside) -> None:
        self._hosting = hosting
        self._outside = outside
        self._timer = Timer(hosting.database, hosting.uptime, self._work)
        self._unrecorded: dict[Job, Callable[[Table], None]] = {}
        self.thinker = computer.Thinker()

    async def start(self) -> None:
        """Take up whatever was owed or due when the last process stopped."""
        self._hosting.on_change = self._timer.wake
        async with self._hosting.transaction() as db:
            await self._hosting.uptime.load(db)
            first_chores = self._hosting.uptime.unix() + DAY
            await db.execute(
                "UPDATE service SET chores_at = ? WHERE NOT chores_at", (first_chores,)
            )
            await self._after_downtime(db)

    async def reconnected(self) -> None:
        self._hosting.uptime.came_up()
        async with self._hosting.transaction() as db:
            await self._after_downtime(db)

    async def _after_downtime(self, db: Connection) -> None:
        """Quiet hours and absences end on Unix time, which has moved against the service clock."""
        waking = "SELECT table_id FROM seats WHERE (waiting AND buzzed < calls) OR away IS NOT NULL"
        due = f"UPDATE tables SET due_at = ? WHERE id IN ({waking}) AND due_at IS NOT NULL"
        await db.execute(due, (self._hosting.uptime.now(),))

    async def close(self) -> None:
        if await self._timer.close():
            await self.thinker.close()
            try:
                await self._beat()
            finally:
                await self._hosting.database.close()

    async def after_computers(self, table_id: int) -> Table:
        """The table once the computer has made any moves that are due."""
        await asyncio.shield(self._timer.run(Job(table_id)))
        return await self._hosting.table(table_id)

    async def _work(self, job: Job) -> None:
        if job in (HEARTBEAT, CHORES):
            await (self._beat() if job == HEARTBEAT else self._do_chores())
            return
        try:
            await (self._play(job.table_id) if job.destination is None else self._deliver(job))
        except Refusal:
            self._unrecorded.pop(job, None)  # the table was erased meanwhile
        except sqlite3.Error:
            raise
        except Exception as error:
            async with self._hosting.change(job.table_id) as table:
                known = table.pause is Pause.FAULT
                moderation.report_fault(table)
            if known or table.pause is not Pause.FAULT:
                raise
            log.error("Table %d failed, so it is paused\n%s", job.table_id, trace(error))

    async def _play(self, table_id: int) -> None:
        table = await self._hosting.table(table_id)
        if table.due_at is not None and table.due_at <= table.now:
            async with self._hosting.change(table_id) as table:
                pass  # every change ends by tending the table
        while table.computer_to_move:
            plan = await self.thinker.plan(table)
            async with self._hosting.change(table_id) as table:
                computer.carry_out(table, plan)

    async def _deliver(self, job: Job) -> None:
        """What came of a send is kept until it is stored, so a full disk repeats no message."""
        assert job.destination is not None
        if job not in self._unrecorded:
            table = await self._hosting.table(job.table_id)
            due_at = table.delivery(job.destination).due_at
            if due_at is None or due_at > table.now:
                return
            self._unrecorded[job] = await self._send(table, job.destination)
        async with self._hosting.change(job.table_id) as table:
            self._unrecorded[job](table)
        del self._unrecorded[job]

    async def _send(self, table: Table, destination: int) -> Callable[[Table], None]:
        if destination == CHANNEL:
            entries = await self._hosting.log(table, None, table.delivery(CHANNEL).told_through)
        elif destination in table.people:
            since = table.seats[destination].recap_from
            entries = await self._hosting.log(table, destination, since)
        else:
            return partial(outbox.sent, letter=Letter(table, destination, ()))
        letter = Letter(table, destination, entries)
        try:
            return partial(_sent, letter=letter, message_id=await self._outside.send(letter))
        except Undeliverable as reason:
            log.info("A message for table %d was refused: %s", table.id, reason)
            return partial(_refused, letter=letter)
        except TryLater as reason:
            log.warning("A message for table %d will be sent later: %s", table.id, reason)
            return partial(outbox.failed, letter=letter)

    async def _beat(self) -> None:
        async with self._hosting.transaction():
            pass  # every transaction records that the bot was up

    async def _do_chores(self) -> None:
        now = self._hosting.uptime.unix()
        if (present := self._outside.servers()) is not None:
            async with self._hosting.transaction() as db:
                await erasure.sweep_servers(db, present, now)
        await asyncio.to_thread(backups.daily, self._hosting.database.path, now)
        async with self._hosting.transaction() as db:
            await db.execute("UPDATE service SET chores_at = ?", (now + DAY,))


def _is_pledge(table: Table, letter: Letter) -> bool:
    """Whether the letter gave the hash of the seed with which the table is about to start."""
    return letter.destination == CHANNEL and table.starting and letter.table.seed == table.seed


def _sent(table: Table, letter: Letter, message_id: int) -> None:
    outbox.sent(table, letter)
    if _is_pledge(table, letter):
        table.pledge_id, table.pledge_channel_id = message_id, letter.table.channel_id
        progress.begin(table)


def _refused(table: Table, letter: Letter) -> None:
    outbox.refused(table, letter)
    if _is_pledge(table, letter):
        table.seed = None
