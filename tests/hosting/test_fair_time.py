"""A deadline never moves earlier, and a clock runs only while its player can move."""

import sqlite3

import pytest

from hosting.actions import clocks, seating, turns
from hosting.model.errors import Fault, TryLater
from hosting.model.players import DAY, HOUR, Player
from hosting.model.table import Status
from hosting.storage import backups, schedule
from tests.hosting.test_clocks import after_one_round, berlin, hourly, living_in_berlin

YEAR = 365 * DAY


def shown(table, seat=0):
    return table.clock.unix(clocks.deadline(table, seat))


async def restart(club, jump=0, **how):
    await club.close()
    club.wall_clock += jump
    await club.open(**how)
    return await club.settled()


async def test_an_outage_takes_back_no_time_that_quiet_hours_lent(club):
    await living_in_berlin(club, "2027-02-01 11:30")
    table = await after_one_round(club, pace="12h")
    assert shown(table) == berlin("2027-02-02 09:00")
    await club.wait(berlin("2027-02-02 07:00") - club.now)
    await restart(club, 3 * HOUR)
    table = await club.wait(300)
    assert (shown(table), table.seats[0].holder.missed) == (berlin("2027-02-02 12:00"), 0)
    assert (await club.move(table, 0)).seats[0].holder.missed_in_all == 0


async def test_correcting_a_time_zone_moves_no_deadline_earlier(club):
    await living_in_berlin(club, "2027-02-01 11:30")
    table = await after_one_round(club, pace="12h")
    await club.wait(berlin("2027-02-02 01:00") - club.now)
    async with club.hosting.change_player(table.people[0].id) as player:
        player.time_zone = "Asia/Tokyo"
    table = await club.settled()
    assert (shown(table), table.seats[0].holder.missed) == (club.now + 8 * HOUR, 0)


async def test_quiet_hours_lend_time_once_a_wait(club):
    await living_in_berlin(club, "2027-02-01 11:30")
    table = await after_one_round(club, pace="12h")
    for half in range(3):
        await club.wait(11 * HOUR)
        async with club.hosting.change_player(table.people[0].id) as player:
            player.set_quiet_hours(*[(1200, 480), (480, 1200)][half % 2])
    assert (await club.settled()).seats[0].holder.missed == 1


async def test_a_suspended_machine_costs_no_time(club):
    await after_one_round(club)
    club.wall_clock += 4 * DAY
    table = await club.settled()
    assert (shown(table), table.seats[0].holder.missed) == (club.now + 3 * DAY, 0)
    assert (await club.wait(3 * DAY)).seats[0].holder.missed == 1


async def test_a_full_disk_costs_no_time_and_the_operator_hears_once_a_day(club, monkeypatch):
    await after_one_round(club)

    async def full(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorname = "SQLITE_FULL"
        raise error

    async def retry():
        for job in list(club.scheduler._timer._resting):
            club.scheduler._timer._end_rest(job)
        return await club.settled()

    with monkeypatch.context() as patch:
        patch.setattr(schedule, "save_clock", full)
        await club.wait(HOUR)
        for _ in range(8):
            await club.wait(12 * HOUR)
            await retry()
    table = await retry()
    assert (shown(table), table.seats[0].holder.missed) == (club.now + 3 * DAY - HOUR, 0)
    assert ["disk is full" in each for each in club.alerts] == [True] * 5
    assert (await club.wait(3 * DAY)).seats[0].holder.missed == 1


async def test_no_clock_runs_until_the_gateway_has_connected(club):
    await after_one_round(club)
    await restart(club, connected=False)
    await club.wait(4 * DAY)
    await club.scheduler.connected()
    assert shown(await club.settled()) == club.now + 3 * DAY


@pytest.mark.parametrize("absent", [{1: False}, {}], ids=["unavailable", "removed"])
async def test_no_clock_runs_in_a_server_that_is_cut_off(club, absent):
    table = await after_one_round(club)
    await club.hosting.servers.note_all_present(absent)
    await club.idle()
    await club.wait(4 * DAY)
    await club.hosting.servers.note_all_present({1: True})
    table = await club.settled()
    assert (shown(table), club.buzzes(table.people[0].id)) == (club.now + 3 * DAY, [])


@pytest.mark.parametrize("error", [YEAR, -YEAR])
@pytest.mark.parametrize("corrected_by_restart", [True, False])
async def test_all_resumes_after_a_boot_with_a_wrong_clock(club, error, corrected_by_restart):
    player = (await after_one_round(club)).people[0].id
    await restart(club, error)
    await club.wait(DAY)
    if corrected_by_restart:
        await restart(club, -error)
    else:
        club.wall_clock -= error
    copies = len(backups.copies(club.path))
    assert shown(await club.settled()) == club.now + 2 * DAY
    assert (await hourly(club, 48)).seats[0].holder.missed == 1
    assert (len(club.buzzes(player)), len(backups.copies(club.path))) == (3, copies + 2)


@pytest.mark.parametrize("dms_work", [True, False])
async def test_a_buzz_that_keeps_failing_takes_the_other_route_and_stops_the_clock(club, dms_work):
    table = await after_one_round(club)
    send = club.send

    async def failing(owed):
        if owed.destination == CHANNEL or not dms_work:
            raise TryLater("503")
        return await send(owed)

    club.send = failing
    table, start = await club.move(table, 0), club.now
    player = table.people[1].id
    await club.wait(HOUR - 1)
    assert club.buzzes(player) == []
    await club.wait(1)
    if not dms_work:
        for _ in range(4):
            await club.wait(DAY)
        club.send = send
        await club.wait(HOUR)
    (buzz,) = club.buzzes(player)
    assert buzz.destination == 1 or not dms_work
    assert shown(await club.settled(), 1) == club.now + 3 * DAY > start + 3 * DAY


def test_quiet_hours_that_end_in_a_skipped_hour_end_just_after_it():
    player = Player(1, time_zone="Europe/Berlin", quiet_to=150)
    assert player.after_quiet(berlin("2027-03-28 00:00")) == berlin("2027-03-28 03:00")


async def test_a_player_who_is_knocked_out_keeps_no_table_awake(club, toy_game, monkeypatch):
    monkeypatch.setitem(vars(toy_game), "knocked_out", lambda state: [2])
    table = await club.start("toy", 3)
    for key in ("Pick.1", "Seal.1"):
        table = await club.act(table.people[2].id, turns.choose, table.seats[2].counter, key)
    table = await club.wait(3 * DAY)
    assert (table.asleep_since, table.match.state.round) == (club.now, 1)


def test_correcting_an_absence_costs_only_the_corrected_days():
    player, now = Player(1), berlin("2027-06-01 12:00")
    player.go_away(now, 15, covered=False)
    player.go_away(now + 60, 5, covered=False)
    assert (player.away_days_left(now), player.away_until) == (25, now + 5 * DAY)


async def test_the_computer_is_not_said_to_play_where_nobody_else_does(club):
    table = await club.start("leaves", 2)
    await club.do(seating.vacate, 1, "A player left.")
    absence = await club.hosting.players.go_away(table.people[0].id, 9, covered=True)
    await club.idle()
    assert absence.tables_alone == 1
    assert "the game waits" in club.sent[-1].entries[-1].text


async def test_one_absence_is_one_absence(club):
    await club.start("leaves", 2, 1, pace="1d", people=[1, 2])
    absentee = (await club.settled()).people[0].id
    for channel, pace in ((2, "7d"), (3, "none"), (4, "7d")):
        table = await club.start("leaves", 2, channel, pace, people=[absentee, 10 + channel])
        if table.seat_of(absentee):
            await club.move(table, 0)
    await club.do(lambda table: setattr(table, "pause", "agreement"), table=4)
    club.sent.clear()
    await club.wait(DAY)
    table = await club.settled(2)
    assert shown(table, table.seat_of(absentee)) == club.now + DAY
    await club.wait(DAY)
    tables = [await club.settled(number) for number in (1, 2, 3, 4)]
    assert [t.seats[t.seat_of(absentee)].holder.lapsed for t in tables] == [True, True, True, False]
    assert len(club.buzzes(absentee)) == 1
    assert all(table.status is Status.PLAYING for table in tables)


async def test_a_tap_anywhere_ends_an_absence(club):
    table = await after_one_round(club)
    table = await club.move(await club.wait(3 * DAY), 1)
    assert shown(table) == club.now + DAY
    await club.touch(table.people[0].id)
    assert shown(await club.settled()) == club.now + 3 * DAY


@pytest.mark.parametrize("error", [TryLater("503"), Fault(1)])
async def test_turns_held_overnight_are_called_in_the_channel_if_the_morning_dm_fails(club, error):
    async def fail(bulletin):
        raise error

    await living_in_berlin(club, "2027-02-01 23:30")
    for channel in (1, 2):
        table = await club.start("leaves", 2, channel, pace="1d", people=[1, 10 + channel])
        if table.seat_of(1):
            await club.move(table, 0)
    club.send_bulletin = fail
    await hourly(club, 14)
    assert {each.table.id for each in club.buzzes(1)} == {1, 2}
