"""What an event sees to with no organiser: ties, stuck games, seasons, names and posting."""

import asyncio
from datetime import UTC, datetime

import pytest

from hosting.actions import moderation, organising, votes
from hosting.formats.fixtures import Format
from hosting.model import reasons
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Person
from hosting.model.table_parts import Venue
from hosting.model.tournaments import Progress
from hosting.scheduling import organiser
from hosting.use_cases.tournaments import TOURNAMENTS_PER_SERVER, Plan
from tests.hosting.club import person
from tests.hosting.events import now, opened, points, resigns, started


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
