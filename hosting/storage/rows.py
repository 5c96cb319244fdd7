"""Dataclasses to and from rows. A field is the column of that name; lists and dicts are JSON."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, get_origin

import msgspec

from hosting.storage.database import Connection

T = TypeVar("T")


def from_row(kind: type[T], row: sqlite3.Row) -> T:
    as_json = _json_columns(kind.__mro__[0])
    values = {
        column: msgspec.json.decode(value) if column in as_json else value
        for column, value in zip(row.keys(), row, strict=True)
    }
    return msgspec.convert(values, kind, strict=False)


def columns(record: object, leave_out: Iterable[str] = ()) -> dict[str, Any]:
    return {
        name: msgspec.json.encode(value).decode() if isinstance(value, list | dict) else value
        for name, value in vars(record).items()
        if name not in leave_out
    }


async def select(db: Connection, kind: type[T], query: str, *values: object) -> list[T]:
    return [from_row(kind, row) for row in await db.execute_fetchall(query, values)]


async def values(db: Connection, query: str, *parameters: object) -> list[Any]:
    """The first column of each row."""
    return [row[0] for row in await db.execute_fetchall(query, parameters)]


async def insert(db: Connection, into: str, row: Mapping[str, Any]) -> int:
    """Returns the new row's id."""
    (inserted,) = await db.execute_fetchall(f"{_insert(into, row)} RETURNING id", row)
    return int(inserted["id"])


async def put(db: Connection, into: str, rows: Iterable[Mapping[str, Any]]) -> None:
    """Insert the rows, or change those that are there. No row is deleted, so nothing cascades."""
    if batch := list(rows):
        changes = ", ".join(f"{column} = excluded.{column}" for column in batch[0])
        upsert = f"{_insert(into, batch[0])} ON CONFLICT DO UPDATE SET {changes}"
        cursor = await db.executemany(upsert, batch)
        # Left open, it would reset its cached statement when collected, even in mid-use.
        await cursor.close()


def _insert(into: str, row: Mapping[str, Any]) -> str:
    return f"INSERT INTO {into} ({', '.join(row)}) VALUES ({', '.join(f':{c}' for c in row)})"


@cache
def _json_columns(kind: type) -> set[str]:
    return {field.name for field in fields(kind) if get_origin(field.type) in (list, dict)}
