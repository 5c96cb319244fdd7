"""How the bot is doing, read from its database without disturbing it."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path

from hosting.model.players import DAY, HOUR
from hosting.storage import backups, opening
from rules import GAMES
from rules.engine import count

LEAST_FREE_DISK = 100_000_000


@dataclass
class Health:
    """Times are Unix time."""

    version: str | None
    running: bool
    connected: bool
    last_connected: int | None
    tables: dict[str, int]
    messages_owed: int
    oldest_message: int | None
    faulted_tables: list[int]
    last_backup: int | None
    free_disk: int
    problems: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        tables = ", ".join(f"{number} {status}" for status, number in self.tables.items())
        owed = count(self.messages_owed, "message")
        facts = f"tables {tables}; {owed} owed; {self.free_disk / 1e9:.1f} GB free."
        return " ".join([facts, *self.problems])


def examine(path: Path, unix: int) -> Health:
    with opening.current(path) as db:
        version, connected, connected_at, downtime, last_seen = db.execute(
            "SELECT version, connected, connected_at, downtime, last_seen FROM service"
        ).fetchone()
        now = (last_seen or unix) - downtime
        owed, oldest = db.execute(
            "SELECT count(*), min(owed_since) FROM outbox"
            " WHERE owed_since <= ? AND via != json_array('operator', 0) AND refused = '[]'",
            (now,),
        ).fetchone()
        tables = dict(db.execute("SELECT status, count(*) FROM tables GROUP BY status"))
        faulted = [each for (each,) in db.execute("SELECT id FROM tables WHERE pause = 'fault'")]
        gone = db.execute(
            "SELECT game_id, count(*) FROM tables WHERE pause = 'no game' GROUP BY game_id"
        ).fetchall()
        troubles = db.execute(
            "SELECT sentence FROM troubles WHERE told_at > ? AND name != 'fault' UNION"
            " SELECT json_extract(reason, '$.report') FROM outbox"
            " WHERE via = json_array('operator', 0) AND failures",
            (now - DAY,),
        ).fetchall()
        overdue = db.execute(
            "SELECT 1 FROM chores WHERE name = 'daily' AND due_at < ?", (now - HOUR,)
        )
        backup_overdue = bool(overdue.fetchall())
    copies, running = backups.copies(path), opening.in_use(path)
    health = Health(
        version=version,
        running=running,
        connected=running and bool(connected),
        last_connected=connected_at,
        tables={each: tables.get(each, 0) for each in ("lobby", "playing", "shelved", "over")},
        messages_owed=owed,
        oldest_message=oldest and oldest + downtime,
        faulted_tables=faulted,
        last_backup=int(copies[-1].stat().st_mtime) if copies else None,
        free_disk=shutil.disk_usage(path).free,
    )
    room_needed = LEAST_FREE_DISK + path.stat().st_size
    checks = {
        "The bot is not running.": not running,
        "The bot is not connected to Discord.": running and not connected,
        "The bot has stored nothing for over two hours.": health.connected
        and unix - last_seen > 2 * HOUR,
        "A message has been owed for over an hour.": oldest and oldest + downtime < unix - HOUR,
        f"A fault has paused {count(len(faulted), 'table')}.": faulted,
        "The daily backup is overdue.": backup_overdue,
        "The disk has too little room for another backup.": health.free_disk < room_needed,
    }
    health.problems = [each for each, fails in checks.items() if fails] + [s for (s,) in troubles]
    health.problems += GAMES.left_out.values()
    health.problems += [
        f"The game {game_id} is not installed, which pauses {count(number, 'table')}."
        for game_id, number in gone
    ]
    return health
