import pytest

from hosting.actions import clocks, seating, votes
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Player
from hosting.model.table import Ending, Status
from hosting.model.table_parts import Motion
from rules import GAMES
from tests.hosting.steps import after_one_round, berlin, hourly, living_in_berlin


@pytest.mark.parametrize(
    ("pace", "hours", "reminders"),
    [("12h", 12, [10]), ("1d", 24, [20]), ("3d", 72, [36, 60]), ("7d", 168, [84, 140])],
)
async def test_reminders_and_then_the_computer_plays_one_turn(club, pace, hours, reminders):
    table = await after_one_round(club, pace=pace)
    start, player = club.now, table.people[0].id
    await club.live_through(hours * HOUR - 1)
    assert (await club.settled()).match.state.turns == 0
    await club.live_through(HOUR)
    assert [(each.lead.table.now - start) / HOUR for each in club.buzzes(player)] == reminders
    table = await club.settled()
    holder = table.seats[0].holder
    assert (table.match.state.turns, holder.lapsed, holder.reply_times[-1]) == (
        1,
        False,
        hours * HOUR,
    )


async def test_with_no_deadline_reminders_stop_and_the_host_can_open_the_seat(club):
    table = await after_one_round(club, pace="none")
    assert not seating.may_open(table, 0, 99, moderator=True)
    for _ in range(40):
        table = await club.wait(DAY)
    assert (len(club.buzzes(table.people[0].id)), table.due_at) == (2, None)
    assert seating.may_open(table, 0, 99, moderator=True)
    assert seating.may_open(table, 0, table.people[1].id, moderator=False), "whoever is host"


async def test_two_timeouts_in_a_row_lapse_a_seat_until_it_is_taken_back(club):
    table = await after_one_round(club)
    for lapsed in (False, True):
        await club.wait(2 * DAY)
        table = await club.wait(DAY)
        assert table.seats[0].holder.lapsed is lapsed
        table = await club.move(table, 1)
    assert table.match.state.turns == 5, "the computer no longer waits for the deadline"
    await club.act_in(0, seating.take_back)
    table = await club.move(table, 1)
    assert clocks.deadline(table, 0) == club.now + 3 * DAY


async def test_a_move_between_two_timeouts_keeps_the_seat(club):
    await after_one_round(club)
    table = await club.move(await club.wait(3 * DAY), 1)
    await club.move(await club.move(table, 0), 1)
    assert not (await club.wait(3 * DAY)).seats[0].holder.lapsed


async def test_a_table_with_nobody_left_sleeps_frees_its_channel_and_can_wake(club):
    await club.start("leaves", 2)
    await club.wait(3 * DAY)
    table = await club.wait(3 * DAY)
    assert (table.asleep_since, table.match.state.turns) == (club.now, 0)
    assert (await club.wait(30 * DAY - 1)).status is Status.PLAYING
    assert (await club.wait(1)).status is Status.SHELVED
    assert await club.hosting.find.live_in(1) is None
    table = await club.act_in(1, seating.take_back)
    assert (table.status, clocks.deadline(table, 1)) == (Status.PLAYING, club.now + 3 * DAY)


async def test_lapsed_seats_have_no_vote(club):
    await club.start("leaves", 3)
    for seat in (1, 2):
        table = await club.act_in(seat, votes.vote, Motion.END)
    assert table.status is Status.PLAYING
    assert (await club.wait(3 * DAY)).ending is Ending.AGREEMENT


async def test_a_player_who_played_on_is_not_outvoted_by_lapsing_later(club):
    table = await after_one_round(club)
    await club.act_in(0, votes.vote, Motion.END)
    for seat in (0, 1):
        table = await club.move(table, seat)
    for _ in range(2):
        await club.move(table, 0)
        table = await club.wait(3 * DAY)
    assert (table.seats[1].holder.lapsed, table.status) == (True, Status.PLAYING)
    assert (await club.act_in(0, votes.vote, Motion.END)).ending is Ending.AGREEMENT


async def test_an_outage_does_not_delay_a_buzz_that_quiet_hours_held_back(club):
    await living_in_berlin(club, "2027-02-01 23:30")
    table = await club.start("leaves", 2)
    await club.close()
    club.wall_clock += 6 * HOUR
    await club.open()
    await club.idle()
    await club.wait(berlin("2027-02-02 08:00") - club.now)
    assert len(club.buzzes(table.people[0].id)) == 1


async def test_in_quiet_hours_a_turn_arrives_in_silence_and_buzzes_in_the_morning(club):
    await living_in_berlin(club, "2027-02-01 23:30")
    table = await club.start("leaves", 2)
    first = table.people[0].id
    assert club.sent
    assert not club.buzzes(first)
    await club.wait(berlin("2027-02-02 08:00") - club.now)
    assert len(club.buzzes(first)) == 1


async def test_no_deadline_or_reminder_falls_in_quiet_hours(club):
    await living_in_berlin(club, "2027-02-01 15:00")
    table = await club.start("leaves", 2, pace="12h")
    assert clocks.deadline(table, 0) == berlin("2027-02-02 09:00")
    await hourly(club, 17)
    expected = ["2027-02-01 15:00", "2027-02-02 08:00"]
    assert [each.lead.table.now for each in club.buzzes(table.people[0].id)] == list(
        map(berlin, expected)
    )
    assert (await club.wait(HOUR)).seats[0].holder.lapsed


@pytest.mark.parametrize(
    ("end", "moment", "expected"),
    [
        (480, berlin("2027-03-27 23:00"), berlin("2027-03-28 08:00")),
        (480, berlin("2027-10-31 02:30", 1), berlin("2027-10-31 08:00")),
        (480, berlin("2027-10-31 08:00"), berlin("2027-10-31 08:00")),
        (150, berlin("2027-10-31 02:10", 1), berlin("2027-10-31 02:30", 1)),
    ],
)
def test_quiet_hours_follow_daylight_saving(end, moment, expected):
    assert Player(1, time_zone="Europe/Berlin", quiet_to=end).after_quiet(moment) == expected


async def test_pauses_daylight_saving_and_an_outage_neither_add_nor_cost_time(club):
    await living_in_berlin(club, "2027-03-26 12:00")
    await after_one_round(club)
    for _ in range(3):
        await club.wait(HOUR)
        for seat in (0, 1):
            await club.act_in(seat, votes.vote, Motion.PAUSE)
        await club.wait(DAY)
        await club.act(1, votes.resume)
    await club.close()
    club.now += 2 * DAY
    await club.open()
    table = await club.wait(3 * DAY - 3 * HOUR - 1)
    assert (table.clock.unix(clocks.deadline(table, 0)), table.seats[0].holder.missed) == (
        club.now + 1,
        0,
    )
    table = await club.wait(1)
    log = await club.hosting.tables.log(table, None)
    assert sum("ran out of time" in entry.text for entry in log) == 1


async def test_time_cut_off_from_discord_is_not_charged(club):
    table = await after_one_round(club)
    await club.scheduler.disconnected()
    await club.wait(5 * DAY)
    await club.scheduler.connected()
    table = await club.settled()
    assert table.clock.unix(clocks.deadline(table, 0)) == club.now + 3 * DAY


async def test_away_stops_the_clock_and_tells_the_table(club):
    table = await after_one_round(club)
    await club.wait(DAY)
    player, _ = await club.hosting.players.go_away(table.people[0].id, 10, covered=False)
    await club.idle()
    assert "is away" in club.sent[-1].entries[-1].text
    assert clocks.deadline(await club.wait(10 * DAY - 1), 0) is None
    assert not club.buzzes(player.id)
    assert clocks.deadline(await club.wait(1), 0) == club.now + 2 * DAY


async def test_the_computer_can_cover_an_absence_but_never_plays_alone(club):
    table = await after_one_round(club)
    for seat, turns in ((0, 1), (1, 1)):
        await club.hosting.players.go_away(table.people[seat].id, 40, covered=True)
        assert (await club.settled()).match.state.turns == turns
    table = await club.wait(40 * DAY)
    assert (table.status, table.seats[1].person_to_move) == (Status.PLAYING, True)


def test_the_away_allowance():
    player, now = Player(1), berlin("2027-06-01 12:00")
    player.go_away(now, 20, covered=False)
    player.go_away(now + 4 * DAY + HOUR, 0, covered=False)
    assert player.away_days_left(now) == 25
    with pytest.raises(Refusal, match="25 away days left"):
        player.go_away(now + 5 * DAY, 26, covered=False)
    assert player.away_days_left(now + 365 * DAY) == 30


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_game_ends_although_one_player_never_answers(club, game):
    table = await club.start(game.id, game.seats[0])
    while table.status is not Status.OVER:
        awake = [s for s, p in table.people.items() if p.id != 1 and table.seats[s].wait]
        table = await (club.move(table, awake[0]) if awake else club.wait(3 * DAY))
    assert table.ending is Ending.PLAYED_OUT
    assert len(club.buzzes(1)) <= 4, "a call, a reminder, the lapse and the result"


async def test_a_proposal_expires_at_a_shelved_table_too(club):
    await club.start("leaves", 2)
    for days in (3, 3, 31):
        await club.wait(days * DAY)
    assert (await club.act_in(0, votes.vote, Motion.END)).proposals.votes
    table = await club.wait(8 * DAY)
    assert (table.status, table.proposals.votes) == (Status.SHELVED, {})


async def test_a_seat_taken_back_starts_its_count_of_missed_turns_afresh(club):
    await after_one_round(club, pace="12h")
    await club.move(await club.wait(12 * HOUR), 1)
    assert (await club.wait(12 * HOUR)).seats[0].holder.lapsed
    table = await club.act_in(0, seating.take_back)
    assert not seating.would_lapse(table.seats[0].holder)
