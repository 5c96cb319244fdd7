"""The outbox's one policy: retries, quiet hours, gathering and falling back."""

import pytest

from hosting.actions import clocks, endings, lobby, moderation
from hosting.model import reasons, routes
from hosting.model.errors import Cause, TryLater, Undeliverable
from hosting.model.outbox import To
from hosting.model.players import DAY, HOUR
from hosting.model.table_parts import Venue
from hosting.scheduling import deliveries
from hosting.use_cases.opening import Opening
from rules import GAMES
from tests.hosting.club import here, person
from tests.hosting.steps import after_one_round, berlin, living_in_berlin, waiting_for


def refusing(*ways):
    causes = {To.PLAYER: Cause.DMS_CLOSED}
    return lambda letter: (
        letter.via.to in ways and Undeliverable(causes.get(letter.via.to, Cause.CHANNEL_CLOSED))
    )


def failing(*ways):
    return lambda letter: letter.via.to in ways and TryLater("503")


async def in_a_thread(club):
    opening = Opening(Venue(1, 5, 5), lambda *_: Venue.new_thread(1, 5))
    await club.hosting.lobbies.open_new(GAMES["leaves"], person(1), opening, seats=2)
    await club.hosting.lobbies.join(1, person(2))
    return await club.settled()


@pytest.mark.parametrize("game_id", ["ballo", "kites", "valley"])
async def test_a_card_that_can_wait_comes_only_with_its_holders_turn(club, game_id):
    table = await club.play_out(await club.start(game_id, min(5, GAMES[game_id].seats[-1])))
    dms = [each.lead for each in club.sent if each.via.to is To.PLAYER]
    assert len(dms) > 2
    assert all(each.table.seat_of(each.player.id) in each.table.match.waiting for each in dms)
    assert len(dms) <= sum(seat.waits for seat in table.seats)


async def test_a_server_that_is_unavailable_holds_up_no_others_invitation(club):
    async def may_see(venue, player_id, *, invited):
        if venue.guild_id == 1:
            raise TryLater("its server is unavailable")
        return True

    club.may_see = may_see
    await club.hosting.players.change(7, buzz_by_dm=True)
    for venue in (Venue(1, 1, 1), Venue(2, 2, 2)):
        await club.hosting.lobbies.open_for(GAMES["leaves"], [7, 8], here(venue))
    await club.wait(60)
    assert [item.table.guild_id for each in club.buzzes(7) for item in each.items] == [2]


@pytest.mark.parametrize("dms_work", [True, False])
async def test_a_call_that_keeps_failing_takes_the_other_route_and_stops_the_clock(club, dms_work):
    table = await after_one_round(club)
    club.trouble = failing(To.TABLE) if dms_work else failing(To.TABLE, To.PLAYER)
    player = (await club.move(table, 0)).people[1].id
    await club.live_through(HOUR - 1)
    assert club.buzzes(player) == []
    await club.live_through(1 if dms_work else 4 * DAY)
    club.trouble = failing()
    await club.live_through(HOUR)
    (call,) = club.buzzes(player)
    assert call.via.to is To.PLAYER or not dms_work
    assert clocks.deadline(await club.settled(), 1) == call.lead.table.now + 3 * DAY


async def test_with_the_thread_gone_and_dms_closed_the_call_is_made_in_its_parent(club):
    table = await in_a_thread(club)
    club.trouble = refusing(To.TABLE, To.PLAYER)
    table = await club.move(table, 0)
    assert club.buzzes(table.people[1].id)[-1].via == (To.CHANNEL, 5)
    assert table.seats[1].wait.stopped_at is None


@pytest.mark.parametrize("mended", [True, False])
async def test_while_nothing_reaches_a_player_their_clock_stops_for_fourteen_days(club, mended):
    await living_in_berlin(club, "2027-02-01 12:00")
    table = await in_a_thread(club)
    club.trouble = refusing(To.TABLE, To.PLAYER, To.CHANNEL)
    await club.move(table, 0)
    await club.live_through(13 * DAY)
    table = await club.settled()
    assert (table.seats[1].wait.used(table.now), table.seats[1].holder.lapsed) == (0, False)
    if mended:
        club.trouble = refusing()
    await club.live_through(DAY)
    holder = (await club.settled()).seats[1].holder
    assert (holder.lapsed, holder.missed_in_all) == (not mended, 0)


async def test_a_last_call_that_reaches_nobody_stops_the_clock_again(club):
    await after_one_round(club, pace="1d")
    club.trouble = refusing(To.TABLE, To.PLAYER)
    await club.live_through(5 * DAY)
    table = await club.settled()
    assert (table.seats[0].wait.used(table.now), table.seats[0].holder.missed) == (20 * HOUR, 0)


async def test_a_call_is_dropped_once_its_player_has_answered(club, toy_game):
    club.trouble = lambda letter: letter.buzzes and TryLater("503")
    table = await club.start("toy", 2)
    seat = 0
    table = await club.move(table, seat)
    club.trouble = failing()
    await club.live_through(HOUR)
    assert club.buzzes(table.people[seat].id) == []
    assert table.seats[seat].wait.stopped_at is None


async def test_news_that_comes_while_a_post_is_on_its_way_gets_a_post_of_its_own(club):
    await after_one_round(club)
    send = club.send

    async def meanwhile(letter):
        club.send = send
        await club.do(lambda change: change.announce("Second."))
        return await send(letter)

    club.send = meanwhile
    await club.do(lambda change: change.announce("First."))
    await club.idle()
    assert [[e.text for e in each.entries] for each in club.posts] == [["First."], ["Second."]]


async def test_what_has_stopped_being_true_is_not_sent(club):
    await club.hosting.players.change(1, buzz_by_dm=True)
    await club.lobby("leaves", 0)
    club.trouble = failing(To.PLAYER)
    await club.hosting.lobbies.join(1, person(2))
    await club.idle()
    await club.act(2, lobby.leave)
    club.trouble = failing()
    await club.live_through(HOUR)
    assert ([each for each in club.sent if each.via.to is To.PLAYER], club.owed()) == ([], [])


async def test_a_result_and_a_call_held_overnight_both_come(club):
    await living_in_berlin(club, "2027-02-01 12:00")
    await club.start("leaves", 3, people=[1, 2, 3])
    await club.act(1, endings.resign)
    await club.wait(12 * HOUR)
    await club.act(2, endings.resign)
    await waiting_for(club, 1, 2)
    club.sent.clear()
    await club.live_through(12 * HOUR)
    (digest,) = club.buzzes(1)
    assert digest.lead.table.now == berlin("2027-02-02 08:00")
    assert [each.reason for each in digest.buzzes] == [
        reasons.Turn(2),
        reasons.EndedAfterResigning(1),
    ]


@pytest.mark.parametrize("trouble", [failing, refusing])
async def test_turns_held_overnight_are_called_in_a_channel_if_the_morning_dm_fails(club, trouble):
    await living_in_berlin(club, "2027-02-01 23:30")
    for channel in (1, 2):
        await waiting_for(club, 1, channel)
    club.trouble = trouble(To.PLAYER)
    await club.live_through(10 * HOUR)
    (call,) = club.buzzes(1)
    assert (call.via.to, {each.table.id for each in call.buzzes}) == (To.TABLE, {1, 2})


async def test_several_lapses_come_as_one_message_and_share_no_post(club):
    for channel in (1, 2, 3):
        await waiting_for(club, 1, channel, "12h")
        await club.wait(60)
    await club.live_through(13 * HOUR)
    (lapses,) = club.letters(reasons.Lapsed)
    assert [each.reason for each in lapses.items] == [reasons.Lapsed(n) for n in (1, 2, 3)]
    assert lapses.via == (To.PLAYER, 1)


@pytest.mark.parametrize("dms_open", [True, False])
async def test_sixty_subscribers_get_new_dms_slowly_or_else_one_post(club, dms_open):
    subscribers = range(100, 160)
    for each in subscribers:
        await club.hosting.players.subscribe(1, each, ["leaves"])
    club.trouble = refusing() if dms_open else refusing(To.PLAYER)
    await club.lobby("leaves", 0)
    await club.idle()
    assert len(club.letters(reasons.NewLobby)) == (deliveries.NEW_DMS if dms_open else 0)
    await club.hosting.players.change(8, buzz_by_dm=True)
    await waiting_for(club, 8, 2)
    assert club.buzzes(8), "a call to move waits for none of them"
    await club.live_through(HOUR)
    told = club.letters(reasons.NewLobby)
    assert sorted(item.player.id for each in told for item in each.items) == list(subscribers)
    assert len(told) == (60 if dms_open else 1)


async def test_an_alert_that_no_dm_can_bring_waits_for_the_operator(club):
    await club.start("leaves", 2)
    club.trouble = refusing(To.OPERATOR)
    await club.do(moderation.report_fault)
    await club.live_through(3 * DAY)
    assert [each.trouble for each in await club.hosting.take_unsent_alerts()] == ["fault"]
    assert await club.hosting.take_unsent_alerts() == []


async def test_a_message_pings_no_more_people_than_fit(club, monkeypatch):
    monkeypatch.setattr(routes, "MOST_PINGS", 2)
    await club.start("duchies", 3)
    assert [len(each.buzzes) for each in club.letters(reasons.Turn)] == [2, 1]


async def test_a_message_that_keeps_failing_is_given_up_after_fourteen_days(club):
    await after_one_round(club)
    club.trouble = failing(To.TABLE, To.PLAYER)
    await club.act(1, endings.resign)
    await club.live_through(HOUR)
    assert club.owed()
    await club.wait(14 * DAY)
    await club.live_through(2 * HOUR)
    assert club.owed() == []


async def test_someone_barred_overnight_hears_of_no_new_table(club):
    await living_in_berlin(club, "2027-02-01 23:30")
    for each in (1, 2):
        await club.hosting.players.subscribe(1, each, ["leaves"])
    await club.lobby("leaves", 0, host=3)
    await club.hosting.servers.bar(1, 2)
    await club.live_through(10 * HOUR)
    assert [each.lead.player.id for each in club.letters(reasons.NewLobby)] == [1]
