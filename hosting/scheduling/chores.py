"""Timed work that belongs to no table, and what a start-up must put right."""

import asyncio
import logging
import secrets
from contextlib import suppress
from datetime import UTC, datetime

from hosting import VERSION
from hosting.model.jobs import Chore
from hosting.model.players import DAY, HOUR
from hosting.model.reasons import Trouble
from hosting.model.service_clock import Outage
from hosting.storage import backups, erasure, health, ledger, schedule
from hosting.storage.database import StorageError
from hosting.store import Store
from hosting.use_cases import erasing
from hosting.use_cases.servers import Servers
from rules import GAMES

log = logging.getLogger(__name__)

SERVER_GRACE = 30 * DAY
NUMBERS_SKIPPED = 10_000
"""After a restore: more tables than can have been opened since the ledger was last written."""


class Chores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._path = store.database.path
        self._beats = self._last_table = 0

    async def start_up(self) -> None:
        store, clock = self._store, self._store.clock
        for sentence in GAMES.left_out.values():
            log.warning("%s", sentence)
        entries = await asyncio.to_thread(ledger.read, self._path)
        async with store.reading() as db:
            service = await schedule.load_service(db)
        if service.last_seen is not None:
            clock.resume_from(service.last_seen - service.downtime)
        restored = service.last_seen is not None and service.beats < entries.beats
        self._beats = max(service.beats, entries.beats)
        for guild_id, barred in entries.barred.items() if restored else ():
            for player_id in barred:
                await Servers(store).bar_again(guild_id, player_id)
        async with store.transaction() as db:
            await schedule.note_start(db, VERSION)
            await schedule.note_games(db, sorted(GAMES), clock.now())
            await schedule.ensure_chore(
                db, Chore.DAILY, clock.now() + (0 if service.last_seen else DAY)
            )
            if restored:
                log.warning("The database is a restored backup. Each live table gets new dice.")
                jump = 1_000_000 + secrets.randbelow(1_000_000_000)
                await schedule.mark_restored(
                    db, entries.last_table, NUMBERS_SKIPPED, jump, clock.now()
                )
                await schedule.beat(db, self._beats)
        await erasing.finish_erasures(store, entries.erased, service.erasures)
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
        store = self._store
        async with store.transaction() as db:
            self._beats = beats = self._beats + 1
            if Outage.CANNOT_WRITE in store.clock.outages:
                await schedule.check_room(db)
            last_table = await schedule.beat(db, beats)
            await schedule.set_chore(db, Chore.HEARTBEAT, store.clock.now() + HOUR)
        store.clock.restart(Outage.CANNOT_WRITE)
        if in_ledger or last_table != self._last_table:
            with suppress(OSError):  # the daily backup goes to the same folder, and reports it
                async with store.change_ledger() as entries:
                    entries.beats = max(entries.beats, beats)
                    entries.last_table = max(entries.last_table, last_table)
                self._last_table = last_table

    async def _daily(self) -> None:
        store, clock = self._store, self._store.clock
        if await self._is_due(Chore.DAILY):
            more = True
            while more:
                async with store.transaction() as db:
                    more = await erasure.drop_some_of_gone_servers(db, clock.now() - SERVER_GRACE)
            backed_up = await self._back_up()
            async with store.transaction() as db:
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
        async with self._store.reading() as db:
            return await schedule.is_due(db, chore, self._store.clock.now())

    async def _back_up(self) -> bool:
        try:
            made = await asyncio.to_thread(backups.daily, self._path, self._store.clock.unix())
        except (OSError, StorageError) as error:
            await self._store.report_trouble(Trouble.BACKUP, f"The daily backup failed: {error}.")
            return False
        log.info("Backed up to %s", made)
        return True

    async def _drop_old_pages(self) -> None:
        done = await self._store.database.drop_old_pages()
        async with self._store.transaction() as db:
            retry = None if done else self._store.clock.now() + 60
            await schedule.set_chore(db, Chore.DROP_OLD_PAGES, retry)
