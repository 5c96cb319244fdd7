"""Copies of the database, in a folder beside it. They are safe to make while the bot runs."""

import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from hosting.model.players import DAY, HOUR

DAILY_COPIES = 7
UPGRADE_COPY_LIFE = 30 * DAY


def folder(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def copies(database: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder(database).glob("*.sqlite3"), key=lambda copy: copy.stat().st_mtime)


def make(database: Path, kind: str, moment: float) -> Path:
    stamp = datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%d-%H%M%S")
    folder(database).mkdir(mode=0o700, exist_ok=True)
    return copy(database, folder(database) / f"{kind}-{stamp}.sqlite3")


def copy(database: Path, target: Path) -> Path:
    """The copy takes its name only once it is whole."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(
            sqlite3.connect(f"{database.absolute().as_uri()}?mode=rw", uri=True)
        ) as source:
            source.execute("VACUUM INTO ?", (str(partial),))
        with closing(sqlite3.connect(partial)) as made, made:
            # With fewer beats than any ledger, it is known for a copy. Older ones are marked later.
            if made.execute("PRAGMA user_version").fetchone() >= (3,):
                made.execute("UPDATE service SET beats = -1")
        return partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def daily(database: Path, moment: float) -> Path:
    """Make today's copy, and only then drop the oldest. Copies made by hand are left alone."""
    made = make(database, "daily", moment)
    # A copy that a wrong clock dated in the future counts as the oldest.
    dailies = sorted(folder(database).glob("daily-*.sqlite3"), key=lambda c: (c <= made, c))
    for old in dailies[:-DAILY_COPIES]:
        old.unlink()
    for pattern, life in (("before-upgrade-*.sqlite3", UPGRADE_COPY_LIFE), ("*.partial*", HOUR)):
        for old in folder(database).glob(pattern):
            if old.stat().st_mtime < time.time() - life:
                old.unlink()
    return made
