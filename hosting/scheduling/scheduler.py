"""Gives each timed job to whatever does it, within that kind of work's own capacity."""

import asyncio
import logging
from contextlib import suppress

from hosting.actions import moderation
from hosting.fair_share import FairShare
from hosting.model import routes
from hosting.model.errors import NoSuchTable, TryLater, Undeliverable, is_full_disk, trace
from hosting.model.jobs import Chore, Deliver, DoChore, Job, Reseat, RunTournament, Tend, TurnWeek
from hosting.model.outbox import OPERATOR, Item, Letter, Recipient, To
from hosting.model.players import DAY, Player
from hosting.model.reasons import Alert, Trouble
from hosting.model.service_clock import Outage
from hosting.model.table import Pause, Table
from hosting.model.table_parts import NOBODY
from hosting.scheduling import computer
from hosting.scheduling.chores import Chores
from hosting.scheduling.deliveries import Deliveries
from hosting.scheduling.keeper import Keeper
from hosting.scheduling.messenger import Messenger
from hosting.scheduling.organiser import Organiser
from hosting.scheduling.timer import Timer
from hosting.storage import schedule
from hosting.storage.database import StorageError
from hosting.store import Store
from hosting.use_cases import bulletins

log = logging.getLogger(__name__)

SENDS_AT_ONCE = 32
SENDS_OF_ONE_SORT = 8
"""For one reason in one server."""
TABLES_TENDED_AT_ONCE = 2
TOURNAMENTS_RUN_AT_ONCE = 8
TOURNAMENTS_RUN_FOR_ONE_SERVER = 3
SECONDS_FOR_A_THREAD = 3
FULL_DISK = Alert(
    Trouble.FULL_DISK,
    "The disk is full. No move can be saved, and all clocks are stopped until there is room.",
)


class Scheduler:
    def __init__(self, store: Store, thinker: computer.Thinker, messenger: Messenger) -> None:
        self._store = store
        self._thinker = thinker
        self._messenger = messenger
        self._timer = Timer(store.database, store.clock, self._work)
        self._chores = Chores(store)
        self._deliveries = Deliveries(store, messenger)
        self._organiser = Organiser(store, thinker)
        self._keeper = Keeper(store, messenger)
        self._turning_weeks = asyncio.Lock()
        self._sending = FairShare(SENDS_AT_ONCE, each=SENDS_OF_ONE_SORT)
        self._tending = FairShare(TABLES_TENDED_AT_ONCE)
        self._organising = FairShare(TOURNAMENTS_RUN_AT_ONCE, each=TOURNAMENTS_RUN_FOR_ONE_SERVER)
        self._downtime_allowed_for: int | None = None
        self._full_disk_told_at = 0

    async def start(self) -> None:
        """Take up whatever was owed or due. No clock runs until `connected` is called."""
        self._store.clock.stop(Outage.DISCONNECTED)
        await self._chores.start_up()
        self._store.after_commit = self._timer.wake
        self._store.after_failed_write = self._after_failed_write
        self._timer.wake()

    async def connected(self) -> None:
        self._store.clock.restart(Outage.DISCONNECTED)
        await self._beat()

    async def disconnected(self) -> None:
        """While players cannot reach the bot, their clocks stand still."""
        self._store.clock.stop(Outage.DISCONNECTED)
        if not self._timer.closed:
            await self._beat()

    async def close(self) -> None:
        if await self._timer.close():
            await self._thinker.close()
            self._store.clock.stop(Outage.DISCONNECTED)
            try:
                await self._chores.beat(in_ledger=True)
            except StorageError as error:
                log.warning("The time of stopping could not be stored: %s", error)
            finally:
                await self._store.database.close()

    async def after_computers(self, table: Table) -> Table:
        """The table once the computer has made any moves that are due."""
        await asyncio.shield(self._timer.run(Tend(table.id, table.host_id)))
        return await self._store.table(table.id)

    async def after_thread(self, table: Table) -> Table:
        """The table with the thread that it awaits, if Discord is quick about that."""
        if not table.venue.awaits_thread:
            return table
        making = self._timer.run(Deliver(Recipient(To.SERVER, table.guild_id), table.guild_id))
        await asyncio.wait([making], timeout=SECONDS_FOR_A_THREAD)
        return await self._store.table(table.id)

    async def _work(self, job: Job) -> None:
        await self._allow_for_downtime()
        match job:
            case DoChore(Chore.REPORT_FULL_DISK):
                await self._report_full_disk()
            case DoChore(chore):
                await self._chores.do(chore)
            case Deliver(via, owner, urgent):
                async with self._sending.turn(owner, urgent=urgent):
                    await self._deliveries.deliver(via)
            case RunTournament(tournament_id, owner):
                async with self._organising.turn(owner):
                    await self._organiser.run(tournament_id)
            case Reseat(guild_id):
                async with self._organising.turn(guild_id):
                    await self._keeper.run(guild_id)
            case TurnWeek(guild_id):
                async with self._turning_weeks:
                    await bulletins.turn_week(self._store, guild_id)
            case Tend():
                with suppress(NoSuchTable):  # it was erased meanwhile
                    await self._tend_or_pause(job)

    async def _tend_or_pause(self, job: Tend) -> None:
        try:
            await self._tend(job)
        except (NoSuchTable, StorageError):
            raise
        except Exception as error:
            async with self._store.change(job.table_id) as change:
                known = change.table.pause is Pause.FAULT
                moderation.report_fault(change)
            if known or change.table.pause is not Pause.FAULT:
                raise
            log.error("Table %d failed, so it is paused\n%s", job.table_id, trace(error))

    async def _tend(self, job: Tend) -> None:
        async with self._tending.turn(job.owner):
            table = await self._store.table(job.table_id)
            if (
                table.due_at is not None
                and table.due_at <= table.now
                and not table.computer_to_move
            ):
                table = await self._store.tend(table.id)
        while table.computer_to_move:
            plan = await self._thinker.plan(table)
            async with self._store.change(table.id) as change:
                computer.carry_out(change, plan)
            table = change.table

    async def _beat(self) -> None:
        await self._allow_for_downtime()
        await self._chores.beat()

    async def _allow_for_downtime(self) -> None:
        now, downtime = self._store.clock.read()
        if not self._store.clock.outages and downtime != self._downtime_allowed_for:
            async with self._store.transaction() as db:
                await schedule.after_downtime(db, now)
            self._downtime_allowed_for = downtime

    def _after_failed_write(self, error: StorageError) -> None:
        """Only a heartbeat restarts the clock."""
        self._timer.run_later(DoChore(Chore.HEARTBEAT))
        unix = self._store.clock.unix()
        if is_full_disk(error) and abs(unix - self._full_disk_told_at) >= DAY:
            self._full_disk_told_at = unix
            self._timer.run(DoChore(Chore.REPORT_FULL_DISK))

    async def _report_full_disk(self) -> None:
        """The one message that cannot go through the outbox."""
        log.warning(FULL_DISK.report)
        row = routes.owed(OPERATOR, FULL_DISK, 0)
        row.version = self._full_disk_told_at
        with suppress(TryLater, Undeliverable):
            await self._messenger.send(Letter(OPERATOR, [Item(row, None, Player(NOBODY))]))
