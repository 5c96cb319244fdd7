"""Gives each timed job to whatever does it, within that kind of work's own capacity."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from hosting.actions import moderation
from hosting.model.errors import TryLater, Undeliverable, is_full_disk, trace
from hosting.model.jobs import Chore, Deliver, DoChore, Job, RunEvent, SendNotices, Tend
from hosting.model.players import DAY
from hosting.model.service_clock import Outage
from hosting.model.table import Pause, Table
from hosting.scheduling import computer
from hosting.scheduling.bulletins import Bulletins
from hosting.scheduling.chores import Chores
from hosting.scheduling.deliveries import Deliveries
from hosting.scheduling.fair_share import FairShare
from hosting.scheduling.messenger import Messenger
from hosting.scheduling.organiser import Organiser
from hosting.scheduling.timer import Timer
from hosting.service import Hosting
from hosting.storage import schedule
from hosting.storage.database import StorageError
from hosting.storage.store import NoSuchTable
from hosting.use_cases import tournaments

log = logging.getLogger(__name__)

SENDS_AT_ONCE = 32
SENDS_FOR_ONE_PLAYER = 4
TABLES_TENDED_AT_ONCE = 2
EVENTS_RUN_AT_ONCE = 8
EVENTS_RUN_FOR_ONE_SERVER = 3
FULL_DISK = (
    "The disk is full. No move can be saved, and all clocks are stopped until there is room."
)


class Scheduler:
    def __init__(self, hosting: Hosting, messenger: Messenger) -> None:
        self.thinker = computer.Thinker()
        self._hosting = hosting
        self._messenger = messenger
        self._timer = Timer(hosting.database, hosting.clock, self._work)
        self._chores = Chores(hosting)
        self._deliveries = Deliveries(hosting, messenger)
        self._bulletins = Bulletins(hosting, messenger)
        self._organiser = Organiser(hosting, messenger, self.thinker)
        for hooks in (hosting.when_a_table_ends, hosting.when_a_seat_lapses):
            hooks.append(partial(tournaments.note_table, hosting))
        self._sending = FairShare(SENDS_AT_ONCE, each=SENDS_FOR_ONE_PLAYER)
        self._tending = FairShare(TABLES_TENDED_AT_ONCE)
        self._organising = FairShare(EVENTS_RUN_AT_ONCE, each=EVENTS_RUN_FOR_ONE_SERVER)
        self._downtime_allowed_for: int | None = None
        self._full_disk_told_at = 0

    async def start(self) -> None:
        """Take up whatever was owed or due. No clock runs until `connected` is called."""
        self._hosting.clock.stop(Outage.DISCONNECTED)
        await self._chores.start_up()
        self._hosting.after_commit = self._timer.wake
        self._hosting.after_failed_write = self._after_failed_write
        self._timer.wake()

    async def connected(self) -> None:
        self._hosting.clock.restart(Outage.DISCONNECTED)
        await self._beat()

    async def disconnected(self) -> None:
        """While players cannot reach the bot, their clocks stand still."""
        self._hosting.clock.stop(Outage.DISCONNECTED)
        if not self._timer.closed:
            await self._beat()

    async def close(self) -> None:
        if await self._timer.close():
            await self.thinker.close()
            self._hosting.clock.stop(Outage.DISCONNECTED)
            try:
                await self._chores.beat(in_ledger=True)
            except StorageError as error:
                log.warning("The time of stopping could not be stored: %s", error)
            finally:
                await self._hosting.close()

    async def after_computers(self, table: Table) -> Table:
        """The table once the computer has made any moves that are due."""
        await asyncio.shield(self._timer.run(Tend(table.id, table.host_id)))
        return await self._hosting.table(table.id)

    async def _work(self, job: Job) -> None:
        await self._allow_for_downtime()
        match job:
            case DoChore(chore):
                await self._chores.do(chore)
            case SendNotices(recipient):
                async with self._sending.turn(recipient):
                    await self._bulletins.send(recipient)
            case RunEvent(event_id):
                event = await tournaments.read(self._hosting, event_id)
                async with self._organising.turn(event.guild_id):
                    await self._organiser.run(event_id)
            case Tend() | Deliver():
                await self._work_at_table(job)

    async def _work_at_table(self, job: Tend | Deliver) -> None:
        try:
            if isinstance(job, Tend):
                await self._tend(job)
            else:
                async with self._sending.turn((job.owner, job.destination < 0)):
                    await self._deliveries.deliver(job)
        except NoSuchTable:
            pass  # it was erased meanwhile
        except StorageError:
            raise
        except Exception as error:
            async with self._hosting.change(job.table_id) as table:
                known = table.pause is Pause.FAULT
                moderation.report_fault(table)
            if known or table.pause is not Pause.FAULT:
                raise
            log.error("Table %d failed, so it is paused\n%s", job.table_id, trace(error))

    async def _tend(self, job: Tend) -> None:
        async with self._tending.turn(job.owner):
            table = await self._hosting.table(job.table_id)
            if table.due_at is not None and table.due_at <= table.now:
                async with self._hosting.change(table.id) as table:
                    pass  # every change ends by tending the table
        while table.computer_to_move:
            plan = await self.thinker.plan(table)
            async with self._hosting.change(table.id) as table:
                computer.carry_out(table, plan)

    async def _beat(self) -> None:
        await self._allow_for_downtime()
        await self._chores.beat()

    async def _allow_for_downtime(self) -> None:
        clock = self._hosting.clock
        if not clock.outages and (downtime := clock.downtime()) != self._downtime_allowed_for:
            async with self._hosting.transaction() as db:
                await schedule.after_downtime(db, clock.now())
            self._downtime_allowed_for = downtime

    def _after_failed_write(self, error: StorageError) -> None:
        """Only a heartbeat restarts the clock. A full disk can store no notice, so this is sent."""
        self._timer.run_later(DoChore(Chore.HEARTBEAT))
        unix = self._hosting.clock.unix()
        if is_full_disk(error) and abs(unix - self._full_disk_told_at) >= DAY:
            self._full_disk_told_at = unix
            self._hosting.in_background(self._tell_of_full_disk())

    async def _tell_of_full_disk(self) -> None:
        log.warning(FULL_DISK)
        with suppress(TryLater, Undeliverable):
            await self._messenger.tell_operator(FULL_DISK)
