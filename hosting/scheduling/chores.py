"""Timed work that belongs to no table, and what a start-up must put right."""

import asyncio
import logging
import secrets
from contextlib import suppress
from datetime import UTC, datetime

from hosting import VERSION
from hosting.model.jobs import Chore
from hosting.model.messages import Trouble
from hosting.model.players import DAY, HOUR
from hosting.model.service_clock import Outage
from hosting.service import Hosting
from hosting.storage import backups, erasure, health, ledger, schedule
from hosting.storage.database import StorageError
from hosting.use_cases import players

log = logging.getLogger(__name__)

SERVER_GRACE = 30 * DAY
NUMBERS_SKIPPED = 10_000
"""After a restore: more tables than can have been opened since the ledger was last written."""


class Chores:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._path = hosting.database.path
        self._beats = self._last_table = 0

    async def start_up(self) -> None:
        hosting, clock = self._hosting, self._hosting.clock
        entries = await asyncio.to_thread(ledger.read, self._path)
        async with hosting.database.reading() as db:
            service = await schedule.load_service(db)
        if service.last_seen is not None:
            stopped_at = service.last_seen - service.downtime
            # The first release's clock never ran ahead of Unix time.
            clock.resume_from(stopped_at if service.version else min(stopped_at, clock.unix()))
        self._beats = max(service.beats, entries.beats)
        async with hosting.transaction() as db:
            await schedule.note_start(db, VERSION)
            await schedule.ensure_chore(
                db, Chore.DAILY, clock.now() + (0 if service.last_seen else DAY)
            )
            if service.restored or (service.last_seen and service.beats < entries.beats):
                log.warning("The database is a restored backup. Each live table gets new dice.")
                jump = 1_000_000 + secrets.randbelow(1_000_000_000)
                await schedule.mark_restored(
                    db, entries.last_table, NUMBERS_SKIPPED, jump, clock.now()
                )
                await schedule.beat(db, self._beats)
        await players.finish_erasures(hosting, entries.erased, service.erasures)
        await self.beat(in_ledger=True)

    async def do(self, chore: Chore) -> None:
        match chore:
            case Chore.HEARTBEAT:
                await self.beat()
            case Chore.DAILY:
                await self._daily()
            case Chore.DROP_OLD_PAGES:
                await self._drop_old_pages()

    async def beat(self, *, in_ledger: bool = False) -> None:
        """Note that the bot is up and can write. After a crash, the time since is downtime."""
        hosting = self._hosting
        async with hosting.one_at_a_time("ledger"):
            self._beats += 1
            async with hosting.transaction() as db:
                if Outage.CANNOT_WRITE in hosting.clock.outages:
                    await schedule.check_room(db)
                last_table = await schedule.beat(db, self._beats)
                await schedule.set_chore(db, Chore.HEARTBEAT, hosting.clock.now() + HOUR)
            hosting.clock.restart(Outage.CANNOT_WRITE)
            if in_ledger or last_table != self._last_table:
                with suppress(OSError):  # the daily backup goes to the same folder, and reports it
                    await asyncio.to_thread(self._write_ledger, last_table)
                    self._last_table = last_table

    def _write_ledger(self, last_table: int) -> None:
        entries = ledger.read(self._path)
        entries.beats, entries.last_table = self._beats, max(entries.last_table, last_table)
        ledger.write(self._path, entries)

    async def _daily(self) -> None:
        hosting, clock = self._hosting, self._hosting.clock
        if await self._is_due(Chore.DAILY):
            more = True
            while more:
                async with hosting.transaction() as db:
                    more = await erasure.drop_some_of_gone_servers(db, clock.now() - SERVER_GRACE)
            backed_up = await self._back_up()
            async with hosting.transaction() as db:
                await erasure.drop_past_years(
                    db, datetime.fromtimestamp(clock.unix(), UTC).year - 1
                )
                await schedule.set_chore(
                    db, Chore.DAILY, clock.now() + (DAY if backed_up else HOUR)
                )
            await self.beat(in_ledger=True)
            if backed_up:
                found = await asyncio.to_thread(health.examine, self._path, clock.unix())
                log.info("Daily summary: %s", found.summary)

    async def _is_due(self, chore: Chore) -> bool:
        """The timer may have read the schedule just before the last run changed it."""
        async with self._hosting.database.reading() as db:
            return await schedule.is_due(db, chore, self._hosting.clock.now())

    async def _back_up(self) -> bool:
        try:
            made = await asyncio.to_thread(backups.daily, self._path, self._hosting.clock.unix())
        except (OSError, StorageError) as error:
            await self._hosting.report_trouble(Trouble.BACKUP, f"The daily backup failed: {error}.")
            return False
        log.info("Backed up to %s", made)
        return True

    async def _drop_old_pages(self) -> None:
        done = await self._hosting.database.drop_old_pages()
        async with self._hosting.transaction() as db:
            retry = None if done else self._hosting.clock.now() + 60
            await schedule.set_chore(db, Chore.DROP_OLD_PAGES, retry)
