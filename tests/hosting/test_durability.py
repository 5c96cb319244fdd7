"""What is stored outlasts crashes, backups and migrations, and goes when it is erased."""

import asyncio
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from hosting.actions import invitations, lobby, seating
from hosting.model import servers
from hosting.model.errors import Refusal
from hosting.model.players import DAY, Player
from hosting.model.table import Ending
from hosting.model.table_parts import Venue
from hosting.storage import backups, opening, outbox
from hosting.storage.database import Database
from hosting.storage.opening import CannotOpen
from rules import GAMES
from tests.hosting import crashing
from tests.hosting.club import Club

STORED = sorted(Path(__file__).with_name("stored").glob("???.db"))

RELEASED_GAMES = "altania ballo blobs camp duchies fruitflies kites leaves magic valley"


async def test_a_killed_process_loses_nothing(tmp_path):
    assert await crashing.crash(tmp_path / "slowplay.sqlite3", 3) > 0


async def test_a_second_process_is_refused(club):
    script = "import asyncio, sys, pathlib, hosting.storage.database as d\n"
    script += "asyncio.run(d.Database.open(pathlib.Path(sys.argv[1])))"
    command = [sys.executable, "-c", script, club.path]
    second = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert "in use by another Slowplay" in second.stderr


async def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs")) as db:
        db.execute("CREATE TABLE recipes (name)")
    with pytest.raises(CannotOpen, match="another program"):
        await Database.open(tmp_path / "theirs")


async def test_daily_backups_rotate_are_private_and_can_be_played_on(club, tmp_path):
    table = await club.move(await club.start("leaves", 2, pace="none"), 0)
    for _ in range(10):
        await club.wait(DAY)
    copies = sorted(backups.folder(club.path).glob("daily-*"))
    assert len(copies) == 7
    assert {stat.S_IMODE(each.stat().st_mode) for each in copies} == {0o600}
    restored = Club(Path(shutil.copyfile(copies[-1], tmp_path / "restored")), club.now)
    await restored.open()
    try:
        assert stat.S_IMODE(restored.path.stat().st_mode) == 0o600
        assert (await restored.settled()).state == table.state
        assert (await restored.play_out(await restored.settled())).ending is Ending.PLAYED_OUT
    finally:
        await restored.close()


@pytest.mark.parametrize("script", ["CREATE TABLE extra (id)", "CREATE TABLE extra (id); nonsense"])
async def test_a_migration_follows_a_backup_and_happens_whole_or_not_at_all(
    club, monkeypatch, script
):
    await club.start("leaves", 2)
    await club.close()
    scripts = opening.migrations()
    monkeypatch.setattr(opening, "migrations", lambda: [*scripts, script])
    if broken := "nonsense" in script:
        with pytest.raises(CannotOpen):
            await club.open()
    else:
        await club.open()
    (copy,) = backups.folder(club.path).glob("before-upgrade-*")
    for path, migrated in ((copy, False), (club.path, not broken)):
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (len(scripts) + migrated,)
            assert bool(db.execute("PRAGMA table_info(extra)").fetchall()) is migrated


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.stem)
async def test_games_stored_by_a_release_can_be_finished(stored, game, tmp_path):
    club = Club(Path(shutil.copyfile(stored, tmp_path / "slowplay.sqlite3")))
    await club.open()
    try:
        async with club.store.database.reading() as db:
            numbers = await db.execute_fetchall("SELECT id FROM tables WHERE game_id = ?", (game,))
        for (number,) in numbers:
            table = await club.settled(number)
            assert table.move_count > 2
            assert (await club.play_quickly(table)).ending is Ending.PLAYED_OUT
        assert numbers or game not in RELEASED_GAMES
    finally:
        await club.close()


async def test_an_erased_player_leaves_no_trace_and_the_others_play_on(club):
    leaver = 987_654_321_012_345_678
    finished = await club.play_out(await club.start("leaves", 2, 1, people=[leaver, 2]))
    live = await club.start("leaves", 3, 2, people=[leaver, 2, 3])
    await club.act(
        4, invitations.invite, Player(leaver), table=await club.lobby("leaves", 4, 3, host=4)
    )
    await club.hosting.players.change(leaver, time_zone="Pacific/Chatham")
    await club.hosting.players.erase(leaver)
    await club.idle()
    stored = b"".join(path.read_bytes() for path in club.path.parent.glob("slowplay.sqlite3*"))
    for trace in (str(leaver).encode(), leaver.to_bytes(8, "big"), b"Chatham"):
        assert trace not in stored
    with pytest.raises(Refusal, match="nobody may hold two"):
        await club.do(seating.substitute, live.seat_of(leaver), Player(leaver), "P", table=live.id)
    assert "Former player" in [each.name for each in (await club.settled(finished.id)).holders]
    assert (await club.play_out(await club.settled(live.id))).ending is Ending.PLAYED_OUT


@pytest.mark.parametrize("returns", [False, True])
async def test_a_server_is_erased_30_days_after_removing_the_bot(club, returns):
    await club.start("leaves", 2, pace="none")
    await club.hosting.servers.note_all_present({})
    for _ in range(29):
        await club.wait(DAY)
    await club.hosting.servers.note_all_present({1: True} if returns else {})
    club.now += DAY
    await club.idle()
    async with club.store.database.reading() as db:
        for name in ("tables", "seats", "log", "moves", "servers"):
            assert bool(await db.execute_fetchall(f"SELECT 1 FROM {name}")) is returns


@pytest.mark.parametrize(
    ("limit", "host", "complaint"),
    [("TABLES_PER_SERVER", 9, "server has 2 live"), ("TABLES_PER_PLAYER", 1, "You are at 2")],
)
async def test_limits_refuse_clearly(club, monkeypatch, limit, host, complaint):
    monkeypatch.setattr(servers, limit, 2)
    for channel in (1, 2):
        await club.start("leaves", 2, channel)
    with pytest.raises(Refusal, match=complaint):
        await club.lobby("leaves", 2, 3, host)


def test_a_long_name_is_refused():
    with pytest.raises(Refusal, match="60 characters"):
        lobby.new_table(GAMES["leaves"], Venue(1, 1, 1), None, "x" * 61)


async def test_a_message_whose_sending_cannot_be_stored_is_not_sent_again(club, monkeypatch):
    table = await club.start("leaves", 2)
    send, save = club.send, outbox.remove

    async def full(db, table):
        raise sqlite3.OperationalError("database or disk is full")

    async def send_and_fill_the_disk(owed):
        monkeypatch.setattr(outbox, "remove", full)
        return await send(owed)

    monkeypatch.setattr(club, "send", send_and_fill_the_disk)
    await club.move(table, 0)
    sent = len(club.sent)
    monkeypatch.setattr(outbox, "remove", save)
    for job in list(club.scheduler._timer._resting):
        club.scheduler._timer._end_rest(job)
    await club.idle()
    assert len(club.sent) == sent
    assert club.owed() == []


async def test_the_database_is_private_durable_and_migrated_once(tmp_path):
    path = tmp_path / "new" / "slowplay.sqlite3"
    for _ in range(2):
        database = await Database.open(path)
        async with database.reading() as db:
            (mode,), (sync,) = [
                next(iter(await db.execute_fetchall(f"PRAGMA {name}")))
                for name in ("journal_mode", "synchronous")
            ]
        await database.close()
    assert (mode, sync, stat.S_IMODE(path.stat().st_mode)) == ("wal", 2, 0o600)


async def test_a_newer_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "newer")) as db:
        db.execute("PRAGMA user_version = 999")
    with pytest.raises(CannotOpen, match="newer Slowplay"):
        await Database.open(tmp_path / "newer")
