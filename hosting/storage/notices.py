"""Notices that are waiting to be sent, and the troubles that the operator has been told of."""

from collections.abc import Iterable

from hosting.model.messages import Audience, Notice, Recipient, Topic, Trouble
from hosting.model.players import DAY
from hosting.storage import rows
from hosting.storage.database import Connection


async def add(db: Connection, notice: Notice, now: int) -> None:
    notice.owed_since = notice.due_at = max(notice.due_at, now)
    notice.id = await rows.insert(db, "notices", rows.columns(notice))


async def owed_to(db: Connection, recipient: Recipient) -> list[Notice]:
    query = "SELECT * FROM notices WHERE audience = ? AND recipient_id = ? ORDER BY id"
    return await rows.select(db, Notice, query, *recipient)


async def put_off(db: Connection, notices: Iterable[Notice]) -> None:
    query = "UPDATE notices SET due_at = ?, owed_since = ?, failures = ? WHERE id = ?"
    for each in notices:
        await rows.values(db, query, each.due_at, each.owed_since, each.failures, each.id)


async def remove(db: Connection, notices: Iterable[Notice]) -> None:
    for notice in notices:
        await rows.values(db, "DELETE FROM notices WHERE id = ?", notice.id)


async def report_trouble(db: Connection, trouble: Trouble, sentence: str, now: int) -> None:
    """Owe the operator a DM, unless they have had one on this in the last day."""
    recent = "SELECT 1 FROM troubles WHERE name = ? AND told_at > ?"
    if not await rows.values(db, recent, trouble, now - DAY):
        await rows.put(db, "troubles", [{"name": trouble, "told_at": now, "sentence": sentence}])
        await add(db, Notice(Audience.OPERATOR, 0, Topic.ALERT, detail=sentence), now)
