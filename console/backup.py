"""`slowplay backup`: copy the database, whether or not the bot is running."""

import sqlite3
import time
from pathlib import Path

from console import settings
from hosting.storage import backups


def main(target: Path | None) -> None:
    database = settings.existing_database()
    if target and target.exists():
        raise SystemExit(f"{target} already exists: name a new file.")
    try:
        made = (
            backups.copy(database, target)
            if target
            else backups.make(database, "manual", time.time())
        )
    except (OSError, sqlite3.Error) as error:
        raise SystemExit(f"The backup failed: {error}.") from None
    print(made)
