"""An organiser's tools, and entrants who do not turn up."""

import asyncio

import pytest

from hosting.actions import organising
from hosting.formats.fixtures import Format
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Person
from hosting.model.reasons import Leaving
from hosting.model.table_parts import Venue
from hosting.model.tournaments import Progress
from hosting.use_cases.tournaments import TOURNAMENTS_PER_SERVER, Plan


async def opened(club, entrants, *plan):
    club.think_here()
    await club.hosting.tournaments.open(Venue(1, 9, 9), Plan(*plan))
    await club.idle()
    for number in range(1, entrants + 1):
        await club.hosting.tournaments.act(1, organising.enter, Person(number, f"P{number}"))


async def started(club, entrants, *plan):
    await opened(club, entrants, *plan)
    await club.hosting.tournaments.act(1, organising.start)
    await club.idle()


async def test_a_draw_set_in_a_knockout_goes_to_whoever_used_less_time(club):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    table = await club.hosting.tables.get(1)
    while not any(seat.wait and seat.entrant == 1 for seat in table.seats):
        table = await club.move(table, next(iter(table.match.waiting)))
    table = await club.wait(3 * HOUR)
    while table.seats[table.waiting_seats[0]].entrant == 1:
        table = await club.move(table, table.waiting_seats[0])
    await club.hosting.tournaments.set_result(table, None, "Because.")
    await club.idle()
    event = await club.hosting.tournaments.get(1)
    assert event.number_of(event.champion_id) == 2


async def test_nobody_is_given_the_place_of_one_whose_league_games_are_gone(club):
    await started(club, 5, "fruitflies")
    event = await club.hosting.tournaments.act(1, organising.withdraw, 1, Leaving.BY_ORDER)
    with pytest.raises(Refusal, match="no games left"):
        await club.hosting.tournaments.replace(event, 1, Person(99, "New"))


async def test_an_event_in_which_nobody_moved_gives_no_title(club):
    await started(club, 2, "fruitflies", Format.KNOCKOUT)
    for _ in range(7):
        await club.wait(DAY)
    event = await club.hosting.tournaments.get(1)
    assert (event.progress, event.champion_id) == (Progress.OVER, None)


async def test_an_entrant_gets_their_new_name_from_their_next_tap(club):
    await opened(club, 2, "fruitflies")
    await club.hosting.players.note_name(Person(2, "Robert"), 1)
    await club.hosting.players.note_name(Person(1, "Elsewhere"), 2)
    event = await club.hosting.tournaments.get(1)
    assert [each.name for each in event.entrants] == ["P1", "Robert"]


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
