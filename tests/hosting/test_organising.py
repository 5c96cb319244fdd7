"""An organiser's tools, and entrants who do not turn up."""

import asyncio

import pytest

from hosting.actions import organising
from hosting.formats.fixtures import Format
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Person
from hosting.model.table import Venue
from hosting.model.tournaments import Progress
from hosting.use_cases import players, tournaments


async def opened(club, entrants, *plan):
    club.think_here()
    await tournaments.open_event(club.hosting, Venue(1, 9, 9), tournaments.Plan(*plan))
    await club.idle()
    for number in range(1, entrants + 1):
        await tournaments.enter(club.hosting, 1, Person(number, f"P{number}"))


async def started(club, entrants, *plan):
    await opened(club, entrants, *plan)
    async with tournaments.change(club.hosting, 1) as event:
        organising.start(event)
    await club.idle()


async def test_a_draw_set_in_a_knockout_goes_to_whoever_used_less_time(club):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    table = await club.hosting.table(1)
    while not any(seat.waiting and seat.entrant == 1 for seat in table.seats):
        table = await club.move(table, next(iter(table.match.waiting)))
    table = await club.wait(3 * HOUR)
    await tournaments.set_result(club.hosting, table, None, "Because.")
    await club.idle()
    event = await tournaments.read(club.hosting, 1)
    assert event.number_of(event.champion_id) == 2


async def test_nobody_is_given_the_place_of_one_whose_league_games_are_gone(club):
    await started(club, 5, "fruitflies")
    async with tournaments.change(club.hosting, 1) as event:
        organising.withdraw_by_order(event, 1)
    with pytest.raises(Refusal, match="no games left"):
        await tournaments.replace(club.hosting, 1, 1, Person(99, "New"))


async def test_an_event_in_which_nobody_moved_gives_no_title(club):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    for _ in range(4):
        await club.wait(DAY)
    event = await tournaments.read(club.hosting, 1)
    assert (event.progress, event.champion_id) == (Progress.OVER, None)


async def test_an_entrant_gets_their_new_name_from_their_next_tap(club):
    await opened(club, 2, "fruitflies")
    await players.note_touch(club.hosting, Person(2, "Robert"), 1)
    await players.note_touch(club.hosting, Person(1, "Elsewhere"), 2)
    event = await tournaments.read(club.hosting, 1)
    assert [each.name for each in event.entrants] == ["P1", "Robert"]


async def test_one_servers_events_leave_room_for_anothers(club):
    post, hanging, posted = club.post_event, asyncio.Event(), asyncio.Event()

    async def hang_for_one(event):
        await hanging.wait() if event.guild_id == 1 else posted.set()
        return await post(event)

    club.post_event = hang_for_one
    for server in [1] * tournaments.EVENTS_PER_SERVER + [2]:
        await tournaments.open_event(club.hosting, Venue(server, 9, 9), tournaments.Plan("blobs"))
    try:
        assert await asyncio.wait_for(posted.wait(), 20)
    finally:
        hanging.set()
