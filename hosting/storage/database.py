"""The open SQLite file: one writer at a time, and readers that never wait for it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

import aiosqlite
from filelock import BaseFileLock

from hosting.storage import opening

# At its debug level aiosqlite logs the values in every query, seeds and hands among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)

READERS = 3

Connection = aiosqlite.Connection
StorageError = sqlite3.Error


class Database:
    def __init__(
        self, path: Path, claim: BaseFileLock, writer: Connection, readers: list[Connection]
    ) -> None:
        self.path = path
        self._claim = claim
        self._writer = writer
        self._writing = asyncio.Lock()
        self._idle_readers = readers
        self._reading = asyncio.Semaphore(len(readers))

    @classmethod
    async def open(cls, path: Path, unix: float | None = None) -> Self:
        claim = await asyncio.to_thread(opening.claim_and_migrate, path, unix or time.time())
        writer = await _connect(
            path, "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"
        )
        readers = [
            await _connect(path, "query_only = ON", "cache_size = 100") for _ in range(READERS)
        ]
        return cls(path, claim, writer, readers)

    async def close(self) -> None:
        async with self._writing:
            for _ in range(READERS):
                await self._reading.acquire()
            for connection in (*self._idle_readers, self._writer):
                await connection.close()
            for _ in range(READERS):
                self._reading.release()  # whoever comes now is told that it is closed
            self._claim.release()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        """Each statement sees what had been committed when it began."""
        async with self._reading:
            reader = self._idle_readers.pop()
            try:
                yield reader
            finally:
                self._idle_readers.append(reader)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def drop_old_pages(self) -> bool:
        """Empty the write-ahead log, where erased data lingers. Fails at once during a backup."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA busy_timeout = 100")
            try:
                (row,) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._writer.execute_fetchall("PRAGMA busy_timeout = 5000")
            return not row["busy"]


async def _connect(path: Path, *pragmas: str) -> Connection:
    connection = await aiosqlite.connect(path, isolation_level=None)
    connection.row_factory = sqlite3.Row
    await connection.executescript("".join(f"PRAGMA {pragma};" for pragma in pragmas))
    return connection
