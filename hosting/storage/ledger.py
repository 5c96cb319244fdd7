"""What a restore must not undo, in a small file among the backups.

It lies outside the database, so putting an older database back leaves it as it was.
"""

import hashlib
import os
from pathlib import Path

import msgspec

from hosting.storage import backups
from hosting.storage.opening import CannotOpen


class Ledger(msgspec.Struct):
    beats: int = 0
    """The database's count of heartbeats, as last noted. A database with fewer is an old copy."""
    last_table: int = 0
    erased: list[str] = []
    """The mark of each player who was erased, in order."""
    barred: dict[int, list[int]] = {}
    """By server."""


def mark(player_id: int) -> str:
    return hashlib.sha256(f"erased {player_id}".encode()).hexdigest()[:24]


def read(database: Path) -> Ledger:
    try:
        return msgspec.json.decode(_path(database).read_bytes(), type=Ledger)
    except (FileNotFoundError, NotADirectoryError):
        return Ledger()
    except (OSError, msgspec.DecodeError) as error:
        raise CannotOpen(
            f"{_path(database)} cannot be read ({error}): mend or delete it."
        ) from None


def write(database: Path, ledger: Ledger) -> None:
    backups.folder(database).mkdir(mode=0o700, exist_ok=True)
    partial = _path(database).with_suffix(".partial")
    partial.touch(mode=0o600)
    with partial.open("wb") as file:
        file.write(msgspec.json.encode(ledger))
        file.flush()
        os.fsync(file.fileno())
    partial.replace(_path(database))


def _path(database: Path) -> Path:
    return backups.folder(database) / "ledger.json"
