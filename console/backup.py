"""`slowplay backup`: copy the database, whether or not the bot is running."""

import sqlite3
import time
from pathlib import Path

from console import settings
from hosting import backups


def main(target: Path | None) -> None:
    database = settings.database()
    if not database.is_file():
        raise SystemExit(f"There is no database at {database}; SLOWPLAY_DATABASE says where it is.")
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
