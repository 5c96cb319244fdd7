"""An organiser's tools, and entrants who are late or do not turn up."""

import asyncio
from datetime import UTC, datetime

import pytest

from hosting.actions import endings, moderation, organising, seating, votes
from hosting.formats.fixtures import Format
from hosting.model import reasons
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Person
from hosting.model.reasons import Leaving
from hosting.model.table import Status
from hosting.model.table_parts import Venue
from hosting.model.tournaments import Progress
from hosting.results.ratings import ALL_GAMES
from hosting.scheduling import organiser
from hosting.use_cases.tournaments import TOURNAMENTS_PER_SERVER, Plan
from tests.hosting.club import person
from tests.hosting.events import now, opened, points, resigns, started


@pytest.mark.parametrize("kind", [Format.SWISS, Format.KNOCKOUT])
async def test_half_an_hour_late_for_the_first_move_costs_a_winner_nothing(club, kind):
    await started(club, 2, "fruitflies", kind)
    late = (await club.wait(3 * DAY + HOUR // 2)).people[0].id
    assert (await club.settled()).seats[0].holder.lapsed
    await club.act(late, seating.take_back)
    await resigns(club, 1, 1)
    assert ((await now(club)).champion_id, (await points(club))[late]) == (late, 12)


@pytest.mark.parametrize("rival", ["keen", "absent"])
async def test_no_game_of_an_event_ends_within_a_day_of_a_lapse(club, rival):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    table = await club.wait(3 * DAY)
    if rival == "keen":
        late, table = 0, await club.move(table, 1)
        while table.is_to_move(1):
            table = await club.move(table, 1)
    else:
        await club.live_through(3 * DAY)
        late = 1
    table = await club.wait(DAY - HOUR)
    assert table.seats[late].holder.lapsed
    await club.act_in(late, seating.take_back)
    table = await club.settled()
    assert table.is_on_call(late)
    if rival == "absent":
        while table.waiting_seats:
            table = await club.move(table, late)
        assert (await now(club)).champion_id == table.people[late].id


async def test_those_whose_part_the_organiser_changes_are_told(club):
    await started(club, 4, "fruitflies")
    events = club.hosting.tournaments
    await events.act(1, organising.withdraw, 1, Leaving.BY_ORDER)
    await events.act(1, organising.withdraw, 2, Leaving.WITHDREW)
    await events.act(1, organising.replace, 3, person(5))
    await events.act(1, organising.cancel)
    await club.live_through(HOUR)
    told = {
        reason: {
            item.player.id for each in club.sent for item in each.items if item.reason == reason
        }
        for reason in (reasons.TakenOut(1), reasons.CalledOff(1))
    }
    assert list(told.values()) == [{1, 3}, {4, 5}]


async def test_a_finalist_who_goes_away_when_losing_gains_nothing(club):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    table = await club.settled()
    await club.hosting.players.go_away(table.people[0].id, 30, covered=False)
    await club.live_through(31 * DAY)
    table = await club.play_quickly(await club.settled())
    assert table.winners == table.match.outcome.winners
    assert (await now(club)).champion_id == table.people[table.winners[0]].id


async def test_a_lapse_and_a_resignation_score_nothing_and_neither_goes_on(club):
    await started(club, 4, "fruitflies", Format.KNOCKOUT)
    _, survivor = await resigns(club, 2)
    table = await club.wait(3 * DAY)
    await club.act_in(1, endings.resign)
    scored = await points(club)
    assert [scored[each.id] for each in table.people.values()] == [0, 0]
    assert ((await now(club)).champion_id, len((await now(club)).fixtures)) == (survivor, 2)


@pytest.mark.parametrize("covered", [0, 1, 2])
async def test_nobody_who_never_moved_takes_the_title(club, covered):
    await opened(club, 3, "fruitflies", Format.SWISS)
    for number in range(1, covered + 1):
        await club.hosting.players.go_away(number, 90, covered=True)
    await club.live_through(40 * DAY)
    tournament = await now(club)
    assert (tournament.progress, tournament.champion_id) == (Progress.OVER, None)


async def test_a_finalist_who_lapses_ranks_above_those_who_went_out_before(club):
    await started(club, 4, "fruitflies", Format.KNOCKOUT)
    for number in (1, 2):
        await resigns(club, number)
    await club.idle()
    await club.live_through(4 * DAY)
    while (final := await club.settled(3)).waiting_seats:
        await club.move(final, 1)
    assert list(await points(club))[:2] == [final.people[seat].id for seat in (1, 0)]


@pytest.mark.parametrize("comes_back", [True, False])
async def test_a_swiss_leaves_out_whoever_lapsed_until_they_tap(club, comes_back):
    await started(club, 4, "fruitflies", Format.SWISS)
    await resigns(club, 2)
    await club.live_through(4 * DAY)
    table = await club.settled()
    while table.waiting_seats:
        table = await club.move(table, 1)
    lapsed = table.people[0].id
    assert [each.lead.player.id for each in club.letters(reasons.SittingOut)] == [lapsed]
    if comes_back:
        await club.wait(20 * HOUR)
        await club.hosting.tournaments.act(1, organising.come_back, lapsed)
    await club.wait(0 if comes_back else DAY)
    tournament = await now(club)
    drawn = [n for each in tournament.fixtures if each.stage == 1 for n in each.entrants]
    assert (len(drawn), tournament.number_of(lapsed) in drawn) == (3 + comes_back, comes_back)


async def test_someone_who_has_withdrawn_keeps_their_place_and_can_win(club):
    await started(club, 2, "fruitflies", Format.SWISS)
    winner = (await club.settled()).people[1].id
    await club.hosting.tournaments.act(1, organising.withdraw, winner, Leaving.WITHDREW)
    await resigns(club, 1)
    assert (await now(club)).champion_id == winner


async def test_a_tie_in_a_knockout_goes_to_whoever_used_less_time(club):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    table = await club.settled()
    while table.seats[table.waiting_seats[0]].entrant != 1:
        table = await club.move(table, table.waiting_seats[0])
    table = await club.wait(3 * HOUR)
    while table.seats[table.waiting_seats[0]].entrant == 1:
        table = await club.move(table, table.waiting_seats[0])
    await club.hosting.tournaments.set_result(1, 0, None, "Because.")
    tournament = await now(club)
    assert tournament.number_of(tournament.champion_id) == 2


async def test_a_correction_moves_the_record_and_the_title_for_a_week_but_no_rating(club):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    table = await club.play_quickly(await club.settled())
    winner, loser = (table.people[seat].id for seat in (table.winners[0], 1 - table.winners[0]))
    before = await club.hosting.players.careers(1, ALL_GAMES, [1, 2])
    await club.wait(6 * DAY)
    await club.hosting.tournaments.set_result(1, 0, loser, "Because.")
    after = await club.hosting.players.careers(1, ALL_GAMES, [1, 2])
    assert [(after[n].played, after[n].won, after[n].rating) for n in (winner, loser)] == [
        (1, 0, before[winner].rating),
        (1, 1, before[loser].rating),
    ]
    assert ((await now(club)).champion_id, await points(club)) == (loser, {loser: 12, winner: 0})
    assert [len(club.letters(each)) for each in (reasons.Ended, reasons.Finished)] == [2, 2]
    await club.wait(DAY)
    with pytest.raises(Refusal, match="until a week after"):
        await club.hosting.tournaments.set_result(1, 0, winner, "Because.")


@pytest.mark.parametrize(
    ("index", "winner", "complaint"),
    [(0, None, "already been drawn"), (2, 99, "one of that game's"), (7, None, "no such game")],
)
async def test_an_organisers_mistake_changes_nothing(club, index, winner, complaint):
    await started(club, 4, "fruitflies", Format.KNOCKOUT)
    for number in (1, 2):
        await resigns(club, number)
    before = await now(club), await club.settled(1), await club.settled(3)
    with pytest.raises(Refusal, match=complaint):
        await club.hosting.tournaments.set_result(1, index, winner, "Because.")
    assert (await now(club), await club.settled(1), await club.settled(3)) == before


async def test_a_game_with_no_table_can_be_settled_and_gets_none(club):
    tournament = await started(club, 2, "fruitflies")
    assert tournament.fixtures[3].table_id is None
    await club.hosting.tournaments.set_result(1, 3, 2, "Because.")
    for number in (1, 2, 3):
        await club.act(1, endings.resign, table=number)
    assert (await points(club), (await now(club)).fixtures[3].table_id) == ({2: 48, 1: 0}, None)


@pytest.mark.parametrize("stuck", ["faulted", "unmade"])
async def test_a_game_that_cannot_be_played_for_fourteen_days_is_a_draw(club, monkeypatch, stuck):
    if stuck == "unmade":
        monkeypatch.setattr(organiser, "TABLES_PER_SERVER", 0)
    await started(club, 2, "fruitflies", Format.SWISS)
    if stuck == "faulted":
        await club.do(moderation.report_fault)
        host = (await club.settled()).host_id
        for by_moderator, complaint in ((False, "Only"), (True, "/event result")):
            with pytest.raises(Refusal, match=complaint):
                await club.act(host, votes.overrule, moderator=by_moderator)
    await club.live_through(14 * DAY - 1)
    assert (await now(club)).progress is Progress.PLAYING
    await club.live_through(1)
    assert await points(club) == {1: 6, 2: 6}


async def test_nobody_is_given_the_place_of_one_whose_league_games_are_gone(club):
    await started(club, 5, "fruitflies")
    tournament = await club.hosting.tournaments.act(1, organising.withdraw, 1, Leaving.BY_ORDER)
    with pytest.raises(Refusal, match="no games to come"):
        await club.hosting.tournaments.replace(tournament, 1, Person(99, "New"))


async def test_erasing_reaches_someone_who_was_replaced(club):
    tournament = await started(club, 4, "fruitflies")
    await club.hosting.tournaments.replace(tournament, 2, Person(99, "New"))
    await club.hosting.players.erase(2)
    assert "P2" not in str(club.query("SELECT entrants FROM tournaments"))


def utc(written):
    return int(datetime.fromisoformat(written).replace(tzinfo=UTC).timestamp())


async def test_seasons_are_numbered_come_one_at_a_time_and_keep_their_day(club):
    async def finish(number):
        for entrant in (1, 2):
            await club.hosting.tournaments.act(number, organising.enter, person(entrant))
        await club.hosting.tournaments.act(number, organising.start)
        await club.idle()
        await club.do(moderation.pause, table=number)

    club.now = utc("2027-01-28 12:00")
    await opened(club, 0, "fruitflies", Format.KNOCKOUT, monthly=True)
    await finish(1)
    await resigns(club, 1)
    await club.close()
    club.wall_clock += 2 * DAY
    await club.open()
    club.think_here()
    await club.live_through(utc("2027-02-28 12:00") - club.now)
    assert (await now(club, 2)).season == 2
    assert {item.player.id for e in club.letters(reasons.EntriesOpen) for item in e.items} == {1, 2}
    await finish(2)
    await club.live_through(38 * DAY)
    assert [each.season for each in await club.hosting.tournaments.live_in(1)] == [2]
    await resigns(club, 2)
    third = await now(club, 3)
    assert (third.season, third.reopens_at) == (3, utc("2027-04-28 12:00"))


async def test_cancelling_tells_its_tables_which_go_on_as_ordinary_ones(club):
    await started(club, 20, "fruitflies", Format.SWISS)
    await club.hosting.tournaments.act(1, organising.cancel)
    table = await club.settled(10)
    assert (table.status, table.traits.must_end) == (Status.PLAYING, False)
    told = {each.via.id for each in club.posts if any("cancelled" in e.text for e in each.entries)}
    assert told == set(range(1, 11))


async def test_an_entrant_gets_their_new_name_from_their_next_tap(club):
    await opened(club, 2, "fruitflies")
    await club.hosting.players.note_name(Person(2, "Robert"), 1)
    await club.hosting.players.note_name(Person(1, "Elsewhere"), 2)
    assert [each.name for each in (await now(club)).entrants] == ["P1", "Robert"]


async def test_one_servers_events_leave_room_for_anothers(club):
    send, hanging, posted = club.send, asyncio.Event(), asyncio.Event()

    async def hang_for_one(letter):
        await hanging.wait() if letter.lead.tournament.guild_id == 1 else posted.set()
        return await send(letter)

    club.send = hang_for_one
    for server in [1] * TOURNAMENTS_PER_SERVER + [2]:
        await club.hosting.tournaments.open(Venue(server, 9, 9), Plan("blobs"))
    try:
        assert await asyncio.wait_for(posted.wait(), 20)
    finally:
        hanging.set()


async def test_a_vacated_seat_forfeits_whatever_the_computer_does_with_it(club):
    await started(club, 2, "fruitflies", Format.SWISS)
    leaver, stayer = (each.id for each in (await club.settled()).people.values())
    await club.do(moderation.remove, leaver, "They left.")
    table = await club.play_out(await club.settled())
    assert [(each.place, each.forfeit) for each in table.seats] == [(2, True), (1, False)]
    assert await points(club) == {leaver: 0, stayer: 12}


async def test_a_correction_does_not_leave_out_again_someone_who_came_back(club):
    await started(club, 4, "fruitflies", Format.SWISS)
    await club.do(seating.lapse, 0, "went quiet")
    _, lapsed = await resigns(club, 1, 1)
    events = club.hosting.tournaments
    tournament = await events.act(1, organising.come_back, lapsed)
    await events.set_result(1, tournament.fixture_at(1), None, "Because.")
    assert not (await now(club)).draw.absent


async def test_whoever_has_withdrawn_is_not_buzzed_at_the_end(club):
    await started(club, 3, "fruitflies", Format.KNOCKOUT)
    (resting,) = {1, 2, 3} - {each.id for each in (await club.settled()).people.values()}
    await club.hosting.tournaments.act(1, organising.withdraw, resting, Leaving.WITHDREW)
    await resigns(club, 1)
    await club.live_through(HOUR)
    told = {item.player.id for each in club.letters(reasons.Crowned) for item in each.buzzes}
    assert told == {1, 2, 3} - {resting}
