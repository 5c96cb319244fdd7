"""The messages that are owed."""

import functools
import logging
import operator
import sqlite3
from collections.abc import Iterable, Sequence

import msgspec

from hosting.model import reasons, routes
from hosting.model.outbox import OPERATOR, Owed, Recipient
from hosting.model.players import DAY
from hosting.model.reasons import AboutTable, AboutTournament, Alert, Reason
from hosting.storage import rows
from hosting.storage.database import Connection

log = logging.getLogger(__name__)

_REASONS = msgspec.json.Decoder(functools.reduce(operator.or_, reasons.every_kind()))
_OWED_AGAIN = "version = version + 1, due_at = iif(failures, due_at, min(due_at, excluded.due_at))"


async def add(db: Connection, owed: Iterable[Owed], guild_id: int) -> None:
    def row(each: Owed) -> dict[str, object]:
        reason = each.reason
        return rows.columns(each, {"awaits_others"}) | {
            "urgent": reason.urgent,
            "guild_id": guild_id,
            "table_id": reason.table if isinstance(reason, AboutTable) else None,
            "tournament_id": reason.tournament if isinstance(reason, AboutTournament) else None,
        }

    await rows.put(db, "outbox", map(row, owed), _OWED_AGAIN)


async def cancel(db: Connection, debts: Sequence[tuple[Recipient, Reason]]) -> None:
    if keys := [rows.encoded(part) for debt in set(debts) for part in debt]:
        any_of = " OR ".join(["recipient = ? AND reason = ?"] * (len(keys) // 2))
        await rows.values(db, f"DELETE FROM outbox WHERE {any_of}", *keys)


async def release(db: Connection, table_id: int, now: int) -> None:
    query = "UPDATE outbox SET due_at = max(owed_since, ?) WHERE table_id = ? AND due_at IS NULL"
    await rows.values(db, query, now, table_id)


async def at(db: Connection, via: Recipient, now: int) -> list[Owed]:
    """Those whom a DM could not reach are pinged together, so they wait for the last such DM."""
    query = """
        SELECT *, refused != '[]' AND via != recipient AND EXISTS (
            SELECT 1 FROM outbox AS other WHERE reason = outbox.reason AND via = recipient
            AND owed_since <= ?2 AND NOT failures AND NOT urgent
        ) AS awaits_others
        FROM outbox WHERE via = ?1 AND due_at IS NOT NULL
    """
    return list(map(_owed, await db.execute_fetchall(query, (rows.encoded(via), now))))


async def remove(db: Connection, owed: Sequence[Owed]) -> set[int]:
    """Returns the ids of those that went: one that has been owed again stays."""
    query = (
        "DELETE FROM outbox WHERE (id, version) IN (SELECT CAST(key AS INTEGER), value"
        " FROM json_each(?)) RETURNING id"
    )
    versions = {each.id: each.version for each in owed}
    return set(await rows.values(db, query, rows.encoded(versions))) if owed else set()


async def put_off(db: Connection, owed: Iterable[Owed]) -> set[int]:
    """Returns the ids of those that are still owed."""
    query = (
        "UPDATE outbox SET via = :via, owed_since = :owed_since, due_at = :due_at,"
        " refused = :refused, failures = :failures WHERE id = :id RETURNING id"
    )
    return {row[0] for e in owed for row in await db.execute_fetchall(query, rows.columns(e))}


async def report_trouble(db: Connection, alert: Alert, now: int) -> None:
    """Owe it to the operator, unless they have been owed its like in the last day."""
    recent = "SELECT 1 FROM troubles WHERE name = ? AND told_at > ?"
    if not await rows.values(db, recent, alert.trouble, now - DAY):
        log.warning("%s", alert.report)
        noted = {"name": alert.trouble, "told_at": now, "sentence": alert.report}
        await rows.put(db, "troubles", [noted])
        await add(db, [routes.owed(OPERATOR, alert, now)], 0)


def _owed(row: sqlite3.Row) -> Owed:
    return rows.from_row(Owed, row, reason=_REASONS.decode(row["reason"]))
