"""Loading tables, tournaments, players and servers, and changing them in one transaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from hosting.actions import catching_up, posted, results, upkeep
from hosting.model import routes
from hosting.model.changes import Change, TournamentChange
from hosting.model.outbox import Recipient, To
from hosting.model.players import Person, Player
from hosting.model.reasons import Alert, Thread, Trouble
from hosting.model.servers import Server
from hosting.model.service_clock import Outage, ServiceClock
from hosting.model.table import Pause, Status, Table
from hosting.model.table_parts import NOBODY
from hosting.model.tournaments import Tournament
from hosting.storage import (
    aftermath,
    ledger,
    members,
    outbox,
    schedule,
    tables,
    tournaments,
)
from hosting.storage.database import Connection, Database, StorageError
from hosting.storage.directory import Directory

log = logging.getLogger(__name__)


class Store:
    def __init__(self, database: Database, wall_clock: Callable[[], datetime]) -> None:
        self.database = database
        self.reading = database.reading
        self.clock = ServiceClock(wall_clock)
        self.find = Directory(database)
        self.after_commit: Callable[[], None] = lambda: None
        self.after_failed_write: Callable[[StorageError], None] = lambda error: None
        self._locks = WeakValueDictionary[object, asyncio.Lock]()

    async def table(self, table_id: int) -> Table:
        async with self.reading() as db:
            table = await tables.load(db, table_id, self.clock.read())
        return await self.tend(table_id) if table.outdated else table

    async def tournament(self, tournament_id: int) -> Tournament:
        async with self.reading() as db:
            tournament = await tournaments.load(db, tournament_id, self.clock.read())
            tournament.tables = await tournaments.live_tables(db, tournament_id)
        return tournament

    async def player(self, player_id: int) -> Player:
        async with self.reading() as db:
            return await members.load_player(db, player_id)

    async def server(self, guild_id: int) -> Server:
        async with self.reading() as db:
            return await members.load_server(db, guild_id)

    def one_at_a_time(self, *subject: object) -> asyncio.Lock:
        """For work that spans several transactions. It must make no request of Discord."""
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

    async def tend(self, table_id: int) -> Table:
        """Every change ends by tending the table, so this one does nothing else."""
        async with self.change(table_id) as change:
            return change.table

    @asynccontextmanager
    async def change(self, table_id: int, by: int = NOBODY) -> AsyncIterator[Change]:
        """Whatever the block does to the table is stored whole, or on any error not at all."""
        async with self.transaction() as db, self.changing(db, table_id, by) as change:
            yield change

    @asynccontextmanager
    async def changing(
        self, db: Connection, table_id: int, by: int = NOBODY
    ) -> AsyncIterator[Change]:
        """As `change`, within a transaction that does more."""
        change = Change(await tables.load(db, table_id, self.clock.read()), by)
        async with self._saving(db, change):
            catching_up.catch_up(change)
            yield change

    @asynccontextmanager
    async def adding(self, db: Connection, table: Table, home: int) -> AsyncIterator[Change]:
        """Store a new table, asked for in the channel `home`. In the block it has its number."""
        table.clock = self.clock.read()
        table.active_at = table.now
        await tables.insert(db, table)
        await members.enrol(db, table.club_id, map(Person._make, table.occupied.items()))
        async with self._saving(db, change := Change(table)):
            if table.venue.awaits_thread:
                change.owe(Recipient(To.SERVER, table.guild_id), Thread(table.id, home))
            yield change

    @asynccontextmanager
    async def change_tournament(self, tournament_id: int) -> AsyncIterator[TournamentChange]:
        async with self.transaction() as db, self.changing_tournament(db, tournament_id) as change:
            yield change

    @asynccontextmanager
    async def changing_tournament(
        self, db: Connection, tournament_id: int
    ) -> AsyncIterator[TournamentChange]:
        """Every change brings it to the timer's attention."""
        tournament = await tournaments.load(db, tournament_id, self.clock.read())
        tournament.due_at = tournament.now
        yield (change := TournamentChange(tournament))
        await tournaments.save(db, tournament)
        for player_id, reason in change.calls:
            player = await members.load_player(db, player_id)
            change.owed.append(routes.owed_to_player(player, reason, tournament))
        await outbox.add(db, change.owed, tournament.guild_id)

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

    @asynccontextmanager
    async def change_ledger(self) -> AsyncIterator[ledger.Ledger]:
        """Every change also notes who is barred."""
        async with self.one_at_a_time("ledger"):
            yield (entries := await asyncio.to_thread(ledger.read, self.database.path))
            async with self.reading() as db:
                entries.barred = await members.all_bars(db)
            await asyncio.to_thread(ledger.write, self.database.path, entries)

    async def report_trouble(self, trouble: Trouble, report: str) -> None:
        async with self.transaction() as db:
            await outbox.report_trouble(db, Alert(trouble, report), self.clock.now())

    @asynccontextmanager
    async def _saving(self, db: Connection, change: Change) -> AsyncIterator[None]:
        table = change.table
        status, pause, seats = table.status, table.pause, len(table.seats)
        before = aftermath.Before.of(table)
        said, was_busy = posted.said(table), _is_busy(table)
        yield
        upkeep.tend(change)
        posted.keep_true(change, said)
        await tables.save(db, change, seats)
        if table.pause is Pause.FAULT and pause is not Pause.FAULT:
            report = f"A fault has paused table {table.id}. The log has the details."
            await outbox.report_trouble(db, Alert(Trouble.FAULT, report), table.now)
        if status is Status.LOBBY and table.state is not None:
            log.info("Table %d started: %s, %d seats", table.id, table.game_id, len(table.seats))
        if status is not Status.OVER and table.status is Status.OVER:
            log.info("Table %d finished: %s", table.id, table.ending)
        await aftermath.note(db, change, before)
        if before.lacks_the_result_of(table) and table.tournament_id is not None:
            async with self.changing_tournament(db, table.tournament_id) as in_tournament:
                results.note_table(in_tournament, table)
        for row in change.owed if _is_busy(table) else ():
            if not isinstance(row.reason, Thread):
                row.due_at = None
        await outbox.cancel(db, change.settled)
        await outbox.add(db, change.owed, table.guild_id)
        if was_busy and not _is_busy(table):
            await outbox.release(db, table.id, table.now)


def _is_busy(table: Table) -> bool:
    """Its messages wait, to fold in the computer's moves or for a thread to go in."""
    return bool(table.computer_to_move) or (table.venue.awaits_thread and table.ending is None)


def _timekeeping(player: Player) -> tuple[object, ...]:
    quiet = player.time_zone, player.quiet_from, player.quiet_to
    return *quiet, player.away_until, player.away_covered
