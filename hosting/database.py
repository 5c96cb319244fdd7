"""The SQLite file: opening it, migrating it, and taking turns with it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Self

import aiosqlite


class CannotOpen(Exception):
    """Its message is one sentence for the operator."""


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            await asyncio.to_thread(_prepare, path)
            connection = await aiosqlite.connect(path, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise CannotOpen(f"The database at {path} cannot be opened: {reason}.") from error
        connection.row_factory = sqlite3.Row
        await connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        return cls(connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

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


def _prepare(path: Path) -> None:
    """Create the file for its owner's eyes only, and run the migrations that it lacks."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    scripts = sorted(files("hosting").joinpath("migrations").iterdir(), key=lambda file: file.name)
    connection = sqlite3.connect(path, isolation_level=None)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise CannotOpen(f"The database at {path} is from a newer Slowplay; upgrade to use it.")
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], version + 1):
            sql = script.read_text(encoding="utf-8")
            connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
    finally:
        connection.close()
