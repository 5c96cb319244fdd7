"""Dataclasses to and from rows. A field is the column of that name, as JSON unless it is plain.

Each statement is a trip to SQLite's thread, so a batch of rows is one statement.
"""

import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache, partial
from types import UnionType
from typing import Any, TypeVar, get_args

import msgspec
from aiosqlite import Connection

T = TypeVar("T")

_PLAIN = (int, float, str, bytes, type(None))
_ROWS_A_STATEMENT = 100


def from_row(kind: type[T], row: sqlite3.Row | Mapping[str, Any], **given: object) -> T:
    """`given` are the fields that are not columns."""
    present = set(row.keys()) - given.keys()
    readers = _readers(kind.__mro__[0])
    return kind(**{name: read(row[name]) for name, read in readers if name in present}, **given)


def columns(record: Any, leave_out: Iterable[str] = ()) -> dict[str, Any]:
    return {
        name: encoded(getattr(record, name))
        for name, _ in _readers(record.__class__)
        if name not in leave_out
    }


def encoded(value: object) -> object:
    return value if isinstance(value, _PLAIN) else msgspec.json.encode(value).decode()


async def select(db: Connection, kind: type[T], query: str, *values: object) -> list[T]:
    return [from_row(kind, row) for row in await db.execute_fetchall(query, values)]


async def values(db: Connection, query: str, *parameters: object) -> list[Any]:
    """The first column of each row."""
    return [row[0] for row in await db.execute_fetchall(query, parameters)]


async def insert(db: Connection, into: str, row: Mapping[str, Any]) -> int:
    """Returns the new row's id."""
    query, parameters = insertion(into, [row])
    return int(*await values(db, f"{query} RETURNING id", *parameters))


async def put(
    db: Connection, into: str, rows: Iterable[Mapping[str, Any]], on_conflict: str = ""
) -> None:
    """Insert the rows, or change those that are there. No row is deleted, so nothing cascades."""
    batch = list(rows)
    for at in range(0, len(batch), _ROWS_A_STATEMENT):
        query, parameters = insertion(into, batch[at : at + _ROWS_A_STATEMENT])
        changes = on_conflict or ", ".join(f"{column} = excluded.{column}" for column in batch[0])
        await db.execute_fetchall(f"{query} ON CONFLICT DO UPDATE SET {changes}", parameters)


def insertion(into: str, rows: Sequence[Mapping[str, Any]]) -> tuple[str, list[Any]]:
    blanks = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
    query = f"INSERT INTO {into} ({', '.join(rows[0])}) VALUES {blanks}"
    return query, [value for row in rows for value in row.values()]


@cache
def _readers(kind: type) -> list[tuple[str, Callable[[Any], Any]]]:
    return [(field.name, _reader(field.type)) for field in fields(kind)]


def _reader(annotation: Any) -> Callable[[Any], Any]:
    parts = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    if all(part in _PLAIN for part in parts):
        return lambda value: value
    if all(isinstance(part, type) and issubclass(part, _PLAIN) for part in parts):
        return partial(msgspec.convert, type=annotation, strict=False)
    decode = msgspec.json.Decoder(annotation, strict=False).decode
    return lambda value: value and decode(value)
