"""An organiser's tools: correcting, withdrawing, replacing and cancelling."""

import pytest

from hosting.actions import endings, organising, seating
from hosting.formats.fixtures import Format
from hosting.model import reasons
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Person
from hosting.model.reasons import Leaving
from hosting.model.table import Status
from hosting.results.ratings import ALL_GAMES
from tests.hosting.club import person
from tests.hosting.events import now, points, resigns, started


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


async def test_nobody_is_given_the_place_of_one_whose_league_games_are_gone(club):
    await started(club, 5, "fruitflies")
    tournament = await club.hosting.tournaments.act(1, organising.withdraw, 1, Leaving.BY_ORDER)
    with pytest.raises(Refusal, match="no games to come"):
        await club.hosting.tournaments.replace(tournament, 1, Person(99, "New"))


async def test_cancelling_tells_its_tables_which_go_on_as_ordinary_ones(club):
    await started(club, 20, "fruitflies", Format.SWISS)
    await club.hosting.tournaments.act(1, organising.cancel)
    table = await club.settled(10)
    assert (table.status, table.traits.must_end) == (Status.PLAYING, False)
    told = {each.via.id for each in club.posts if any("cancelled" in e.text for e in each.entries)}
    assert told == set(range(1, 11))


async def test_a_correction_does_not_leave_out_again_someone_who_came_back(club):
    await started(club, 4, "fruitflies", Format.SWISS)
    await club.do(seating.lapse, 0, "went quiet")
    _, lapsed = await resigns(club, 1, 1)
    events = club.hosting.tournaments
    tournament = await events.act(1, organising.come_back, lapsed)
    await events.set_result(1, tournament.fixture_at(1), None, "Because.")
    assert not (await now(club)).draw.absent
