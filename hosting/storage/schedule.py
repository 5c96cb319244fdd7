"""What is due and when, and the service's own row: its clock and its signs of life."""

from dataclasses import dataclass

from hosting.model.jobs import Chore, Deliver, DoChore, Job, RunEvent, SendNotices, Tend
from hosting.model.messages import Audience, Recipient
from hosting.model.service_clock import Outage, ServiceClock
from hosting.storage import rows
from hosting.storage.database import Connection

_LIVE = "status IN ('lobby', 'playing')"
_TIMED = ("tables", "outbox", "notices", "tournaments", "chores")
_DUE = """
    SELECT due_at, 'tend', id, NULL, host_id FROM tables WHERE due_at <= :now
    UNION ALL
    SELECT due_at, 'deliver', table_id, destination, iif(
        destination < 0,
        (SELECT host_id FROM tables WHERE id = table_id),
        (SELECT player_id FROM seats WHERE table_id = outbox.table_id AND seat = destination)
    ) FROM outbox WHERE due_at <= :now
    UNION ALL
    SELECT due_at, 'notices', recipient_id, audience, NULL FROM notices WHERE due_at <= :now
    UNION ALL
    SELECT due_at, 'event', id, NULL, NULL FROM tournaments WHERE due_at <= :now
    UNION ALL
    SELECT due_at, 'chore', name, NULL, NULL FROM chores WHERE due_at <= :now
    ORDER BY due_at
"""
_NEXT = " UNION ALL ".join(f"SELECT min(due_at) FROM {each} WHERE due_at > ?1" for each in _TIMED)
_ROOM_TO_PLAY = 64_000


@dataclass
class Service:
    downtime: int
    last_seen: int | None
    version: str | None
    beats: int
    erasures: int
    restored: bool


async def due(db: Connection, now: int) -> tuple[list[Job], int | None]:
    """The jobs that are due, oldest first, and when the next will be."""
    jobs = [_job(*row[1:]) for row in map(tuple, await db.execute_fetchall(_DUE, {"now": now}))]
    return jobs, min(filter(None, await rows.values(db, _NEXT, now)), default=None)


def _job(kind: str, subject: int, part: int, owner: int | None) -> Job:
    match kind:
        case "tend":
            return Tend(subject, owner or 0)
        case "deliver":
            return Deliver(subject, part, owner or 0)
        case "event":
            return RunEvent(subject)
        case "notices":
            return SendNotices(Recipient(Audience(str(part)), subject))
    return DoChore(Chore(str(subject)))


async def set_chore(db: Connection, chore: Chore, due_at: int | None) -> None:
    if due_at is None:
        await rows.values(db, "DELETE FROM chores WHERE name = ?", chore)
    else:
        await rows.put(db, "chores", [{"name": chore, "due_at": due_at}])


async def is_due(db: Connection, chore: Chore, now: int) -> bool:
    query = "SELECT 1 FROM chores WHERE name = ? AND due_at <= ?"
    return bool(await rows.values(db, query, chore, now))


async def ensure_chore(db: Connection, chore: Chore, due_at: int) -> None:
    await rows.values(db, "INSERT OR IGNORE INTO chores VALUES (?, ?)", chore, due_at)


async def tend_tables_of(db: Connection, player_id: int, now: int) -> None:
    """Their quiet hours or their absence have changed."""
    own = "SELECT table_id FROM seats WHERE player_id = ?2 AND NOT resigned"
    await rows.values(
        db, f"UPDATE tables SET due_at = ?1 WHERE id IN ({own}) AND {_LIVE}", now, player_id
    )
    waiting = "audience = 'player' AND recipient_id = ?2 AND NOT failures"
    await rows.values(db, f"UPDATE notices SET due_at = ?1 WHERE {waiting}", now, player_id)


async def tend_tables_in(db: Connection, guild_id: int, now: int) -> None:
    query = f"UPDATE tables SET due_at = ? WHERE guild_id = ? AND {_LIVE}"
    await rows.values(db, query, now, guild_id)


async def after_downtime(db: Connection, now: int) -> None:
    """Quiet hours and absences end on Unix time, which has moved against the service clock."""
    away = "SELECT table_id FROM seats WHERE away IS NOT NULL"
    await rows.values(db, f"UPDATE tables SET due_at = ? WHERE id IN ({away}) AND {_LIVE}", now)
    await rows.values(db, "UPDATE notices SET due_at = ?1 WHERE due_at > ?1", now)


async def load_service(db: Connection) -> Service:
    (service,) = await rows.select(db, Service, "SELECT * FROM service")
    return service


async def save_clock(db: Connection, clock: ServiceClock) -> None:
    await rows.values(
        db,
        "UPDATE service SET downtime = ?1, last_seen = ?2, connected = ?3,"
        " connected_at = iif(?3 OR connected, ?2, connected_at)",
        clock.downtime(),
        clock.unix(),
        Outage.DISCONNECTED not in clock.outages,
    )


async def note_start(db: Connection, version: str) -> None:
    await rows.values(db, "UPDATE service SET version = ?, connected = 0", version)


async def check_room(db: Connection) -> None:
    """Fails unless there is room on the disk for a move."""
    await rows.values(db, "UPDATE service SET padding = zeroblob(?)", _ROOM_TO_PLAY)
    await rows.values(db, "UPDATE service SET padding = NULL")


async def beat(db: Connection, beats: int) -> int:
    """Returns the last table's number."""
    await rows.values(db, "UPDATE service SET beats = ?", beats)
    last = await rows.values(db, "SELECT seq FROM sqlite_sequence WHERE name = 'tables'")
    return int(max(last, default=0))


async def mark_restored(db: Connection, last_table: int, skip: int, jump: int, now: int) -> None:
    """Skip the numbers that may have been used since the copy, and flag every live table."""
    for name in ("tables", "notices", "tournaments"):
        used = await rows.values(
            db, "DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq", name
        )
        highest = max([*used, last_table]) + skip
        await rows.values(db, "INSERT INTO sqlite_sequence VALUES (?, ?)", name, highest)
    unfinished = "SELECT id FROM tables WHERE status != 'over'"
    await rows.values(
        db, f"UPDATE seats SET counter = counter + ? WHERE table_id IN ({unfinished})", jump
    )
    await rows.values(db, "UPDATE tables SET restored = 1, due_at = ? WHERE status != 'over'", now)
    live = "progress IN ('open', 'playing')"
    await rows.values(db, f"UPDATE tournaments SET restored = 1, due_at = ? WHERE {live}", now)
    await rows.values(db, "UPDATE service SET restored = 0")
