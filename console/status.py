"""`slowplay status`: how the bot is doing. It exits with 1 if something needs attention."""

import dataclasses
import json
import time
from datetime import UTC, datetime

from console import settings
from hosting.storage import health
from hosting.storage.database import StorageError
from hosting.storage.opening import CannotOpen
from rules.engine import listed


def main(*, as_json: bool) -> None:
    database = settings.existing_database()
    try:
        found = health.examine(database, int(time.time()))
    except CannotOpen as error:
        raise SystemExit(str(error)) from None
    except (OSError, StorageError) as error:
        raise SystemExit(f"The database at {database} cannot be read: {error}.") from None
    print(json.dumps(dataclasses.asdict(found)) if as_json else _prose(found))
    if found.problems:
        raise SystemExit(1)


def _prose(found: health.Health) -> str:
    oldest = f", the oldest since {_when(found.oldest_message)}" if found.messages_owed else ""
    rows = {
        "Version": found.version,
        "Last connected": "now" if found.connected else _when(found.last_connected),
        "Tables": ", ".join(f"{number} {status}" for status, number in found.tables.items()),
        "Messages owed": f"{found.messages_owed}{oldest}",
        "Paused by a fault": listed(found.faulted_tables) if found.faulted_tables else "none",
        "Last backup": _when(found.last_backup),
        "Free disk": f"{found.free_disk / 1e9:.1f} GB",
    }
    lines = [f"{heading:19}{value}" for heading, value in rows.items()]
    return "\n".join([*lines, "", *(found.problems or ["Nothing needs attention."])])


def _when(moment: int | None) -> str:
    return (
        "never" if moment is None else f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"
    )
