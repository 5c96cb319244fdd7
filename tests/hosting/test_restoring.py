"""Backups, restores, damaged files and erasure."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hosting.actions import invitations, moderation, turns
from hosting.model import reasons
from hosting.model.errors import Cause, Refusal, TryLater, Undeliverable
from hosting.model.outbox import To
from hosting.model.players import DAY, Player
from hosting.results import record, replay, verifying
from hosting.results.ratings import ALL_GAMES
from hosting.storage import backups, health, opening
from hosting.storage.database import Database
from hosting.storage.opening import CannotOpen
from tests.hosting.club import Club

RELEASED = Path(__file__).with_name("stored") / "001.db"


async def restore(club, copy):
    """By the steps in docs/operating.md."""
    await club.close()
    for each in club.path.parent.glob("slowplay.sqlite3*"):
        each.unlink()
    shutil.copyfile(copy, club.path)
    club.sent.clear()
    await club.open()
    await club.idle()


@pytest.mark.parametrize("empty", [True, False])
async def test_a_lost_database_beside_its_backups_is_not_started_afresh(club, empty):
    await club.start("leaves", 2)
    await club.wait(DAY)
    await club.close()
    club.path.write_bytes(b"") if empty else club.path.unlink()
    with pytest.raises(CannotOpen, match=r"-wal .* copy .*daily.* to start afresh, move"):
        await club.open()
    assert club.path.exists() is empty
    backups.folder(club.path).rename(club.path.with_name("kept"))
    await club.open()
    assert await club.lobby("leaves", 2) == 1


@pytest.mark.parametrize("copied_by", ["slowplay backup", "cp"])
async def test_a_restore_is_noticed_and_nothing_since_comes_back(club, tmp_path, copied_by):
    before = await club.move(await club.start("leaves", 2), 0)
    await club.start("blobs", 2, 2, people=[3, 4])
    await club.close()
    copy = (shutil.copyfile if copied_by == "cp" else backups.copy)(club.path, tmp_path / "copy")
    await club.open()
    await club.play_quickly(before)
    later = await club.lobby("kites", 2, 3)
    await club.hosting.players.erase(3)
    await restore(club, copy)

    table = await club.settled()
    assert (table.state, table.running) == (before.state, True)
    assert table.dice.seed != before.dice.seed
    sealed, told = (each for each in club.sent if each.via == (To.TABLE, 1))
    assert (sealed.lead.reason, sealed.lead.table.dice.seed) == (reasons.Seal(1), table.dice.seed)
    assert "restored from a backup" in told.entries[-1].text
    assert await club.lobby("kites", 2, 3) > later
    with pytest.raises(Refusal, match="earlier question"):
        await club.act(table.people[1].id, turns.choose, before.seats[1].counter, "PlaceChild.None")
    assert [each.id for each in (await club.settled(2)).people.values()] == [4]

    table = await club.play_quickly(table)
    history = await club.hosting.tables.moves_and_log(table)
    verdict = verifying.verify(record.record_of(table, *history))
    assert ([each.seed for each in verdict.seals], verdict.unchecked) == (
        [before.dice.seed, table.dice.seed],
        "",
    )
    assert replay.frames(table, *history)


async def test_a_backup_made_by_the_first_release_is_noticed_once(tmp_path):
    club = Club(Path(shutil.copyfile(RELEASED, tmp_path / "slowplay.sqlite3")))
    for _ in range(2):
        await club.open()
        tables = [await club.settled(number) for number in range(1, 11)]
        await club.close()
    assert [len(table.spent_dice) for table in tables] == [1] * 10
    await club.open()
    assert await club.lobby("leaves", 2, 99) > 10_000
    await club.close()


async def test_restoring_the_same_copy_twice_reuses_no_number(club, tmp_path):
    await club.start("leaves", 2)
    copy, numbers = backups.copy(club.path, tmp_path / "copy"), []
    for _ in range(2):
        await restore(club, copy)
        numbers.append(await club.lobby("leaves", 2, 5))
    assert numbers[0] < numbers[1]


async def test_a_damaged_database_is_refused_untouched(club):
    await club.play_quickly(await club.start("leaves", 2))
    await club.close()
    with closing(sqlite3.connect(club.path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'log'").fetchone()
    with club.path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    damaged = club.path.read_bytes()
    with pytest.raises(CannotOpen, match="is damaged"):
        opening.check(club.path)
    assert club.path.read_bytes() == damaged


@pytest.mark.parametrize("version", [1, 2])
async def test_another_programs_database_is_refused_untouched(tmp_path, version):
    path = tmp_path / "theirs"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"CREATE TABLE recipes (name); PRAGMA user_version = {version}")
    theirs = path.read_bytes(), path.stat().st_mode
    with pytest.raises(CannotOpen, match="another program"):
        await Database.open(path)
    assert (path.read_bytes(), path.stat().st_mode) == theirs


async def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CannotOpen, match=r"needs SQLite 3\.35"):
        await Database.open(tmp_path / "new")


async def test_a_read_does_not_wait_for_a_write_and_sees_nothing_of_it(club):
    await club.start("leaves", 2)
    async with club.store.transaction() as db:
        async with club.store.changing(db, 1) as change:
            change.table.name = "Not yet"
        assert (await asyncio.wait_for(club.hosting.tables.get(1), 30)).name == ""


async def test_erasing_lets_others_in_between_its_tables_even_during_a_backup(club):
    for channel in range(1, 9):
        await club.play_quickly(await club.start("fruitflies", 2, channel))
    with opening.read_only(club.path) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM seats").fetchall()
        erasing, names = asyncio.create_task(club.hosting.players.erase(1)), set()
        while not erasing.done():
            async with club.store.transaction() as db:
                names |= set(
                    await db.execute_fetchall("SELECT count(*) FROM seats WHERE holder_name = 'P1'")
                )
        assert {count for (count,) in names} >= set(range(1, 8))
        await club.idle()
    await club.wait(60)
    assert b"P1" not in club.path.with_name("slowplay.sqlite3-wal").read_bytes()


async def test_erasing_changes_no_other_rating_and_refills_no_away_days(club):
    for channel, people in enumerate([[1, 2], [1, 2], [1, 3], [2, 3]], 1):
        await club.play_quickly(await club.start("fruitflies", 2, channel, people=people))
    await club.hosting.players.go_away(1, 20, covered=False)
    before = await club.hosting.players.careers(1, ALL_GAMES, [1, 2, 3])
    await club.hosting.players.erase(1)
    after = await club.hosting.players.careers(1, ALL_GAMES, [1, 2, 3])
    assert {n: (c.rating, c.rated) for n, c in after.items()} == {
        n: (before[n].rating, before[n].rated) for n in (2, 3)
    }
    assert (await club.hosting.players.get(1)).away_days_left(club.now) == 10


async def test_a_failed_backup_and_a_faulted_table_reach_the_operator_once_a_day(club, monkeypatch):
    await club.start("leaves", 2, pace="none")

    def fail(*_):
        raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(backups, "daily", fail)
        for _ in range(30):
            await club.wait(3600)
    await club.do(lambda change: setattr(change.table, "state", b"\xc1"))
    await club.do(moderation.report_fault)
    await club.idle()
    assert [each.split(":")[0][:25] for each in club.alerts] == [
        "The daily backup failed",
        "A fault has paused table ",
    ]
    found = health.examine(club.path, club.now)
    assert (found.faulted_tables, len(found.problems)) == ([1], 2)
    await club.wait(3600)
    assert backups.copies(club.path)


async def test_the_log_has_each_backup_and_a_daily_summary(club, caplog):
    caplog.set_level("INFO")
    await club.start("leaves", 2)
    for _ in range(2):
        await club.wait(DAY)
    assert caplog.text.count("Backed up to") == caplog.text.count("tables 0 lobby, 1 playing") == 2


ERASED = 111222333444555666


def traces(club):
    with closing(sqlite3.connect(club.path)) as db:
        return [line for line in db.iterdump() if str(ERASED) in line]


async def test_an_erasure_outlasts_a_restore_though_an_earlier_ledger_was_lost(club, tmp_path):
    await club.start("leaves", 2, people=[1, ERASED])
    await club.hosting.players.erase(9)
    copy = backups.copy(club.path, tmp_path / "copy")
    await club.close()
    (backups.folder(club.path) / "ledger.json").unlink()
    await club.open()
    await club.hosting.players.erase(ERASED)
    await restore(club, copy)
    assert traces(club) == []


async def test_a_restore_erases_again_someone_who_only_once_held_a_seat(club, tmp_path):
    await club.start("leaves", 2, people=[1, ERASED])
    await club.hosting.servers.note_departure(1, ERASED)
    await club.idle()
    copy = backups.copy(club.path, tmp_path / "copy")
    await club.hosting.players.erase(ERASED)
    await restore(club, copy)
    assert traces(club) == []


@pytest.mark.parametrize("others", [[], [5]])
async def test_erasing_takes_a_guest_out_of_an_invitation_that_is_still_owed(club, others):
    await club.lobby("leaves", 3)
    await club.idle()
    club.trouble = lambda letter: TryLater("503")
    await club.do(invitations.call, [Player(each) for each in (*others, ERASED)])
    await club.idle()
    await club.hosting.players.erase(ERASED)
    club.trouble = lambda letter: None
    await club.wait(60)
    called = [item.player.id for each in club.letters(reasons.Invited) for item in each.items]
    assert (called, traces(club)) == (others, [])


async def test_a_dm_that_is_refused_after_an_erasure_stores_nothing(club):
    send = club.send

    async def erase_meanwhile(letter):
        if letter.via != (To.PLAYER, ERASED):
            return await send(letter)
        await club.hosting.players.erase(ERASED)
        raise Undeliverable(Cause.DMS_CLOSED)

    club.send = erase_meanwhile
    await club.start("leaves", 2, people=[1, ERASED])
    await club.do(lambda change: change.call(Player(ERASED), reasons.EndedAfterResigning(1)))
    assert ERASED not in [each.id for each in (await club.settled()).people.values()]
    assert traces(club) == []


@pytest.mark.parametrize("ledger_kept", [True, False])
async def test_a_copy_made_just_before_a_crash_is_known_for_one(club, tmp_path, ledger_kept):
    before, ledger = await club.start("leaves", 2), backups.folder(club.path) / "ledger.json"
    copy, as_it_was = backups.copy(club.path, tmp_path / "copy"), ledger.read_bytes()
    await club.close()
    ledger.write_bytes(as_it_was) if ledger_kept else ledger.unlink()
    await restore(club, copy)
    assert (await club.settled()).spent_dice == [before.dice]


async def test_a_bar_made_since_the_copy_holds_and_a_lifted_one_leaves_the_ledger(club, tmp_path):
    await club.start("leaves", 3, people=[1, 2, ERASED])
    copy = backups.copy(club.path, tmp_path / "copy")
    await club.hosting.servers.bar(1, ERASED)
    await restore(club, copy)
    assert (await club.hosting.servers.get(1)).barred == [ERASED]
    assert (await club.settled()).seat_of(ERASED) is None
    await club.hosting.servers.unbar(1, ERASED)
    assert str(ERASED) not in (backups.folder(club.path) / "ledger.json").read_text()


async def test_a_backup_that_was_cut_short_is_deleted(club):
    backups.folder(club.path).mkdir(exist_ok=True)
    left = backups.folder(club.path) / "daily-2020-01-01-000000.sqlite3.partial"
    left.touch()
    os.utime(left, (0, 0))
    backups.daily(club.path, club.now)
    assert not left.exists()
