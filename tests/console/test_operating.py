"""`slowplay backup` and `slowplay status`, on a bot's database."""

import sqlite3
from contextlib import closing

import pytest

from tests.hosting.club import Club


async def test_backup_copies_a_database_that_is_in_use(slowplay, tmp_path, monkeypatch):
    with pytest.raises(SystemExit, match="no database"):
        slowplay("backup")
    club = Club(tmp_path / "live.sqlite3")
    monkeypatch.setenv("SLOWPLAY_DATABASE", str(club.path))
    await club.open()
    try:
        table = await club.start("leaves", 2)
        for line in ("backup", "backup copy.db"):
            with closing(sqlite3.connect(slowplay(line).strip())) as copy:
                assert copy.execute("SELECT state FROM tables").fetchall() == [(table.state,)]
        with pytest.raises(SystemExit, match="already exists"):
            slowplay("backup copy.db")
    finally:
        await club.close()


async def test_status_counts_tables_and_fails_for_a_bot_that_has_stopped(
    slowplay, tmp_path, monkeypatch, capsys
):
    club = Club(tmp_path / "live.sqlite3")
    monkeypatch.setenv("SLOWPLAY_DATABASE", str(club.path))
    await club.open()
    await club.start("leaves", 2)
    await club.close()
    with pytest.raises(SystemExit) as stopped:
        slowplay("status")
    printed = capsys.readouterr().out
    assert stopped.value.code == 1
    assert "0 lobby, 1 playing, 0 shelved, 0 over" in printed
    assert "\nThe bot is not running.\n" in printed
