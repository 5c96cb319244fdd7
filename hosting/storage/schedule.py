"""What is due and when, and the service's own row: its clock and its signs of life."""

from dataclasses import dataclass

import msgspec

from hosting.model.jobs import Chore, Deliver, DoChore, Job, Reseat, RunTournament, Tend, TurnWeek
from hosting.model.outbox import Recipient
from hosting.model.service_clock import Outage, ServiceClock
from hosting.storage import rows
from hosting.storage.database import Connection

_LIVE = "status IN ('lobby', 'playing')"
_NEXT = " UNION ALL ".join(
    f"SELECT min(due_at) AS at FROM {each} WHERE due_at > :now"
    for each in ("tables", "outbox", "tournaments", "keeps", "servers", "chores")
)
_DUE = f"""
    SELECT 'next', min(at), NULL, 0 AS urgent, 0 AS due_at FROM ({_NEXT})
    UNION ALL
    SELECT 'tend', id, host_id, 0, due_at FROM tables WHERE due_at <= :now
    UNION ALL
    SELECT 'deliver', via, guild_id || json_extract(reason, '$.type'), urgent, due_at
    FROM outbox WHERE due_at <= :now
    UNION ALL
    SELECT 'tournament', id, guild_id, 0, due_at FROM tournaments WHERE due_at <= :now
    UNION ALL
    SELECT 'keep', guild_id, NULL, 0, due_at FROM keeps WHERE due_at <= :now
    UNION ALL
    SELECT 'week', id, NULL, 0, due_at FROM servers WHERE due_at <= :now
    UNION ALL
    SELECT 'chore', name, NULL, 0, due_at FROM chores WHERE due_at <= :now
    ORDER BY urgent DESC, due_at
"""
_ROOM_TO_PLAY = 64_000


@dataclass
class Service:
    downtime: int
    last_seen: int | None
    beats: int
    erasures: int


async def due(db: Connection, now: int) -> tuple[list[Job], int | None]:
    """The jobs that are due, the urgent and then the oldest first, and when the next will be."""
    jobs, next_due = list[Job](), None
    for kind, subject, owner, urgent, _ in await db.execute_fetchall(_DUE, {"now": now}):
        match kind:
            case "next":
                next_due = subject
            case "tend":
                jobs.append(Tend(subject, owner))
            case "deliver":
                jobs.append(Deliver(msgspec.json.decode(subject, type=Recipient), owner, urgent))
            case "tournament":
                jobs.append(RunTournament(subject, owner))
            case "keep":
                jobs.append(Reseat(subject))
            case "week":
                jobs.append(TurnWeek(subject))
            case _:
                jobs.append(DoChore(Chore(subject)))
    return jobs, next_due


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
    own = "SELECT table_id FROM seats WHERE player_id = ?2 AND live = 1"
    await rows.values(
        db, f"UPDATE tables SET due_at = ?1 WHERE id IN ({own}) AND {_LIVE}", now, player_id
    )
    await rows.values(db, "UPDATE keeps SET due_at = ? WHERE player_id = ?", now, player_id)
    held = "via = json_array('player', ?2) AND due_at > ?1 AND NOT failures"
    await rows.values(db, f"UPDATE outbox SET due_at = ?1 WHERE {held}", now, player_id)


async def tend_tables_in(db: Connection, guild_id: int, now: int) -> None:
    query = f"UPDATE tables SET due_at = ? WHERE guild_id = ? AND {_LIVE}"
    await rows.values(db, query, now, guild_id)


async def after_downtime(db: Connection, now: int) -> None:
    """Quiet hours, absences and seasons are on Unix time, which has moved against the clock."""
    away = "SELECT table_id FROM seats WHERE away IS NOT NULL"
    await rows.values(db, f"UPDATE tables SET due_at = ? WHERE id IN ({away}) AND {_LIVE}", now)
    held = "via = recipient AND json_extract(via, '$[0]') = 'player' AND NOT failures"
    await rows.values(db, f"UPDATE outbox SET due_at = ?1 WHERE due_at > ?1 AND {held}", now)
    await rows.values(db, "UPDATE tournaments SET due_at = ? WHERE reopens_at", now)


async def load_service(db: Connection) -> Service:
    (service,) = await rows.select(db, Service, "SELECT * FROM service")
    return service


async def save_clock(db: Connection, clock: ServiceClock) -> None:
    now, downtime = clock.read()
    await rows.values(
        db,
        "UPDATE service SET downtime = ?1, last_seen = ?2, connected = ?3,"
        " connected_at = iif(?3 OR connected, ?2, connected_at)",
        downtime,
        now + downtime,
        Outage.DISCONNECTED not in clock.outages,
    )


async def note_start(db: Connection, version: str) -> None:
    await rows.values(db, "UPDATE service SET version = ?, connected = 0", version)


async def note_games(db: Connection, installed: list[str], now: int) -> None:
    """If a game has come or gone since the last start, its tables and all tournaments are due."""
    (known,) = await rows.values(db, "SELECT coalesce(games, '[]') FROM service")
    if known != (games := rows.encoded(installed)):
        throughout = "SELECT value FROM json_each(?2) INTERSECT SELECT value FROM json_each(?3)"
        changed = f"UPDATE tables SET due_at = ?1 WHERE {_LIVE} AND game_id NOT IN ({throughout})"
        await rows.values(db, changed, now, known, games)
        running = "progress IN ('open', 'playing') OR reopens_at"
        await rows.values(db, f"UPDATE tournaments SET due_at = ? WHERE {running}", now)
        await rows.values(db, "UPDATE service SET games = ?", games)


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
    for name in ("tables", "outbox", "tournaments"):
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
