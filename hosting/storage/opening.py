"""Before the database is used: claiming it, checking that it is ours and whole, and migrating."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from hosting.storage import backups, first_careers, rows

LEAST_SQLITE = (3, 35, 0)
_OUR_TABLES = {"service", "servers", "players", "tables", "seats", "outbox", "log", "moves"}


class CannotOpen(Exception):
    """Its message is one sentence for the operator."""


def migrations() -> list[str]:
    folder = files("hosting.storage").joinpath("migrations")
    scripts = sorted(folder.iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def check(path: Path) -> None:
    """Read every page, and change nothing. It takes time in proportion to the file's size."""
    with _explained(path), _claim(path):
        if _version(path):
            _check_pages(path)


def claim_and_migrate(path: Path, unix: float) -> BaseFileLock:
    with _explained(path):
        claim = _claim(path)
        claim.acquire()
        try:
            _migrate(path.resolve(), unix)
        except BaseException:
            claim.release()
            raise
        return claim


def in_use(path: Path) -> bool:
    try:
        with _claim(path) as claim:
            return claim.lock_counter > 1
    except Timeout:
        return True


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        yield connection


@contextmanager
def current(path: Path) -> Iterator[sqlite3.Connection]:
    """To read one that is in today's format, whether or not the bot is running."""
    with read_only(path) as connection:
        if connection.execute("PRAGMA user_version").fetchone() != (len(migrations()),):
            raise CannotOpen(f"This version of Slowplay has not run on {path} yet.")
        yield connection


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        least = ".".join(map(str, LEAST_SQLITE))
        raise CannotOpen(
            f"Slowplay needs SQLite {least} or later, and this Python has {sqlite3.sqlite_version}."
        )
    try:
        yield
    except Timeout:
        raise CannotOpen(f"The database at {path} is in use by another Slowplay.") from None
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_CORRUPT":
            raise _damaged(path) from error
        reason = error.strerror if isinstance(error, OSError) else error
        raise CannotOpen(f"The database at {path} cannot be opened: {reason}.") from error


def _claim(path: Path) -> BaseFileLock:
    path = path.resolve()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(f"{path}.lock", timeout=0, mode=0o600, thread_local=False, is_singleton=True)


def _version(path: Path) -> int:
    """0 for a database that has yet to be made."""
    version, names = 0, set[str]()
    if path.exists():
        with read_only(path) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}
    if names and not (version > 0 and names >= _OUR_TABLES):
        raise CannotOpen(f"The database at {path} belongs to another program.")
    if version > len(migrations()):
        raise CannotOpen(f"The database at {path} is from a newer Slowplay; upgrade to use it.")
    if version and not names:
        raise CannotOpen(f"The database at {path} belongs to another program.")
    if not version and (copies := backups.copies(path)):
        raise CannotOpen(
            f"The database at {path} is missing or empty, but it has backups: to restore, move "
            f"away any -wal and -shm files beside it and copy {copies[-1]} over it, or to start "
            f"afresh, move {backups.folder(path)} away."
        )
    return version


def _check_pages(path: Path) -> None:
    with read_only(path) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise _damaged(path)


def _damaged(path: Path) -> CannotOpen:
    return CannotOpen(
        f"The database at {path} is damaged: move it aside, with its -wal and -shm files, "
        f"and put a backup from {backups.folder(path)} in its place."
    )


def _migrate(path: Path, unix: float) -> None:
    scripts, version = migrations(), _version(path)
    if 0 < version < len(scripts):
        _check_pages(path)
        backups.make(path, "before-upgrade", time.time())
    path.touch(mode=0o600)
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):  # a restored copy may have come back readable by all
            Path(f"{path}{suffix}").chmod(0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.create_function("unix_time", 0, lambda: int(unix))
        if not version:
            connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], version + 1):
            careers = first_careers.worked_out(connection) if number == 3 else []
            connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}")
            for row in careers:
                connection.execute(*rows.insertion("careers", [row]))
            connection.commit()
        connection.execute("PRAGMA journal_mode = WAL")
