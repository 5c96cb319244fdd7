"""The SQLite file: opening it, migrating it, and taking turns with it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Self

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from hosting import backups

# At its debug level aiosqlite logs the values in every query, seeds and hands among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class CannotOpen(Exception):
    """Its message is one sentence for the operator."""


class Database:
    def __init__(self, path: Path, connection: aiosqlite.Connection, claim: BaseFileLock) -> None:
        self.path = path
        self._claim = claim
        self._connection = connection
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            claim = await asyncio.to_thread(_claim_and_migrate, path)
            connection = await aiosqlite.connect(path, isolation_level=None)
        except Timeout:
            raise CannotOpen(f"The database at {path} is in use by another Slowplay.") from None
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise CannotOpen(f"The database at {path} cannot be opened: {reason}.") from error
        connection.row_factory = sqlite3.Row
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        return cls(path, connection, claim)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()
            self._claim.release()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[aiosqlite.Connection]:
        """Readers wait their turn too, so that nothing uncommitted is ever seen."""
        async with self._lock:
            yield self._connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise


def migrations() -> list[str]:
    scripts = sorted(files("hosting").joinpath("migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def _claim_and_migrate(path: Path) -> BaseFileLock:
    path = path.resolve()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    claim = FileLock(f"{path}.lock", timeout=0, mode=0o600, thread_local=False, is_singleton=True)
    claim.acquire()
    try:
        path.touch(mode=0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            _migrate(path, connection)
    except BaseException:
        claim.release()
        raise
    return claim


def _migrate(path: Path, connection: sqlite3.Connection) -> None:
    scripts = migrations()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(scripts):
        raise CannotOpen(f"The database at {path} is from a newer Slowplay; upgrade to use it.")
    if version == 0 and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise CannotOpen(f"The database at {path} belongs to another program.")
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):  # a restored copy may have come back readable by all
            Path(f"{path}{suffix}").chmod(0o600)
    connection.execute("PRAGMA journal_mode = WAL")
    if 0 < version < len(scripts):
        backups.make(path, "before-upgrade", time.time())
    for number, script in enumerate(scripts[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
