"""Events opened, started and scored in a club, with no Discord."""

from hosting.actions import endings, organising
from hosting.formats import draw
from hosting.model.table_parts import Venue
from hosting.use_cases.tournaments import Plan
from tests.hosting.club import person


async def opened(club, entrants, *plan, **more):
    club.think_here()
    await club.hosting.tournaments.open(Venue(1, 9, 9), Plan(*plan, **more))
    await club.idle()
    for number in range(1, entrants + 1):
        await club.hosting.tournaments.act(1, organising.enter, person(number))


async def started(club, entrants, *plan, **more):
    await opened(club, entrants, *plan, **more)
    await club.hosting.tournaments.act(1, organising.start)
    return await now(club)


async def now(club, number=1):
    await club.idle()
    return await club.hosting.tournaments.get(number)


async def points(club):
    tournament = await now(club)
    ranked = draw.standings(tournament.draw)
    return {tournament.entrant(each.number).player_id: each.points for each in ranked}


async def resigns(club, number, seat=0):
    """Returns the ids of the loser and the winner."""
    table = await club.settled(number)
    await club.act_in(seat, endings.resign, table=number)
    return table.people[seat].id, table.people[1 - seat].id
