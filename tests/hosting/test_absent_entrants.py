"""Entrants who are late, leave or do not turn up."""

import pytest

from hosting.actions import endings, moderation, organising, seating
from hosting.formats.fixtures import Format
from hosting.model import reasons
from hosting.model.players import DAY, HOUR
from hosting.model.reasons import Leaving
from hosting.model.tournaments import Progress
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


async def test_a_vacated_seat_forfeits_whatever_the_computer_does_with_it(club):
    await started(club, 2, "fruitflies", Format.SWISS)
    leaver, stayer = (each.id for each in (await club.settled()).people.values())
    await club.do(moderation.remove, leaver, "They left.")
    table = await club.play_out(await club.settled())
    assert [(each.place, each.forfeit) for each in table.seats] == [(2, True), (1, False)]
    assert await points(club) == {leaver: 0, stayer: 12}


async def test_whoever_has_withdrawn_is_not_buzzed_at_the_end(club):
    await started(club, 3, "fruitflies", Format.KNOCKOUT)
    (resting,) = {1, 2, 3} - {each.id for each in (await club.settled()).people.values()}
    await club.hosting.tournaments.act(1, organising.withdraw, resting, Leaving.WITHDREW)
    await resigns(club, 1)
    await club.live_through(HOUR)
    told = {item.player.id for each in club.letters(reasons.Crowned) for item in each.buzzes}
    assert told == {1, 2, 3} - {resting}
