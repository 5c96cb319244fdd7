"""A deadline never moves earlier, and a clock runs only while its player can move."""

import sqlite3

import pytest

from hosting.actions import clocks, moderation, seating, turns
from hosting.model.players import DAY, HOUR, Player
from hosting.storage import backups, schedule
from tests.hosting.steps import after_one_round, berlin, hourly, living_in_berlin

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
    await club.hosting.players.change(table.people[0].id, time_zone="Asia/Tokyo")
    table = await club.settled()
    assert (shown(table), table.seats[0].holder.missed) == (club.now + 8 * HOUR, 0)


async def test_quiet_hours_lend_no_more_for_being_changed(club):
    await living_in_berlin(club, "2027-02-01 11:30")
    table = await after_one_round(club, pace="12h")
    for half in range(3):
        await club.wait(11 * HOUR)
        start, end = [(1200, 480), (480, 1200)][half % 2]
        await club.hosting.players.change(table.people[0].id, quiet_from=start, quiet_to=end)
        await restart(club, 5)
    assert (await club.settled()).seats[0].holder.missed == 1


@pytest.mark.parametrize(("started", "pace"), [("11:30", "12h"), ("09:00", "1d")])
@pytest.mark.parametrize("stop", ["outage", "pause"])
async def test_a_stop_leaves_no_deadline_in_quiet_hours(club, stop, started, pace):
    await living_in_berlin(club, f"2027-02-01 {started}")
    table = await after_one_round(club, pace=pace)
    assert shown(table) == berlin("2027-02-02 09:00")
    if stop == "outage":
        await restart(club, 18 * HOUR)
    else:
        await club.do(moderation.pause)
        await club.wait(18 * HOUR)
        await club.do(moderation.resume)
    assert shown(await club.settled()) == berlin("2027-02-03 09:00")
    await club.hosting.players.change(table.people[0].id, quiet_from=0, quiet_to=0)
    await club.live_through(berlin("2027-02-03 09:00") - club.now - 1)
    assert (await club.settled()).seats[0].holder.missed == 0
    assert (await club.wait(1)).seats[0].holder.missed == 1


async def test_lent_time_belongs_to_one_wait(club):
    await living_in_berlin(club, "2027-02-01 11:30")
    table = await after_one_round(club, pace="12h")
    await club.wait(berlin("2027-02-02 08:30") - club.now)
    table = await club.move(await club.move(table, 0), 1)
    assert shown(table) == club.now + 12 * HOUR


async def test_a_reply_time_is_the_whole_turn_and_runs_only_with_the_clock(club, toy_game):
    table = await club.start("toy", 2)
    seat = 0
    await club.wait(HOUR)
    await club.do(moderation.pause)
    await club.wait(DAY)
    await club.do(moderation.resume)
    table = await club.move(await club.settled(), seat)
    await club.wait(2 * HOUR)
    table = await club.move(table, seat)
    assert table.seats[seat].holder.reply_times == [3 * HOUR]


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
    assert (len(club.buzzes(player)), len(backups.copies(club.path))) == (2, copies + 2)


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
    assert "the game waits" in club.posts[-1].entries[-1].text


async def test_missing_a_turn_at_one_table_costs_nothing_at_another(club):
    absentee = (await club.start("leaves", 2, pace="12h")).people[0].id
    table = await club.start("leaves", 2, 2, "7d", people=[absentee, 9])
    if table.seat_of(absentee):
        table = await club.move(table, 0)
    seat, due = table.seat_of(absentee), club.now + 7 * DAY
    await club.live_through(7 * DAY - 1)
    assert (await club.settled(1)).seats[0].holder.lapsed
    table = await club.settled(2)
    assert (shown(table, seat), table.seats[seat].holder.missed) == (due, 0)


async def test_a_deadline_in_the_hour_after_quiet_hours_moves_to_its_end(club):
    await living_in_berlin(club, "2027-02-01 08:20")
    table = await after_one_round(club, pace="1d")
    assert clocks.deadline(table, 0) == berlin("2027-02-02 09:00")


async def test_an_absence_ends_on_its_date_though_the_bot_has_been_down(club):
    table = await after_one_round(club)
    await restart(club, DAY)
    await club.hosting.players.go_away(table.people[0].id, 2, covered=False)
    await club.live_through(2 * DAY + HOUR)
    assert shown(await club.settled()) == club.now + 3 * DAY - HOUR
    assert club.buzzes(table.people[0].id)
