"""Coming to a seat in a game under way: as a substitute, or back to one's own."""

from contextlib import suppress

from hosting.actions import seating, turns
from hosting.model.errors import Refusal
from hosting.model.players import Person
from hosting.model.table import Table
from hosting.service import Hosting
from hosting.storage import members
from hosting.use_cases.lobbies import check_newcomer
from rules.engine import Seat


async def substitute(hosting: Hosting, table_id: int, seat: Seat, person: Person) -> Table:
    async with hosting.transaction() as db, hosting.changing(db, table_id, person.id) as table:
        await check_newcomer(db, table.guild_id, person.id)
        seating.substitute(table, seat, await members.load_player(db, person.id), person.name)
    return table


async def take_back(hosting: Hosting, table_id: int, player_id: int) -> tuple[Table, int]:
    """This seat, and all others that have lapsed. Returns the table and how many others."""
    others = 0
    for other in set(await hosting.find.lapsed_by(player_id)) - {table_id}:
        with suppress(Refusal):  # a sleeping table's channel may have another game by now
            await _take_back(hosting, other, player_id)
            others += 1
    try:
        return await _take_back(hosting, table_id, player_id), others
    except Refusal:
        if not others:
            raise
        return await hosting.table(table_id), others


async def _take_back(hosting: Hosting, table_id: int, player_id: int) -> Table:
    async with hosting.change(table_id, by=player_id) as table:
        seating.take_back(table, turns.seat_in_play(table, player_id))
    return table
