"""All that concerns one player, for `/mygames`."""

from typing import NamedTuple

from hosting.model.log import Entry
from hosting.model.players import DAY
from hosting.model.table import Table
from hosting.service import Hosting
from rules.engine import who

RESULTS_KEPT_FOR = 7 * DAY


class HomeRow(NamedTuple):
    table: Table
    played_for_me: list[Entry]
    """What the computer has done in the player's seat since they last moved."""


async def tables_of(hosting: Hosting, player_id: int) -> list[int]:
    """Invitations, then their own tables by urgency, then the last week's results."""
    find, since = hosting.find, hosting.clock.now() - RESULTS_KEPT_FOR
    waiting, own = await find.waiting_for(player_id), await find.played_by(player_id)
    ordered = *waiting, *await find.inviting(player_id), *own
    return list(dict.fromkeys([*ordered, *await find.finished_by(player_id, since)]))


async def row(hosting: Hosting, table_id: int, player_id: int) -> HomeRow:
    table = await hosting.table(table_id)
    seat = table.seat_of(player_id)
    if seat is None or (since := table.seats[seat].covered_from) is None or not table.under_way:
        return HomeRow(table, [])
    entries = await hosting.log(table, seat, since)
    return HomeRow(table, [e for e in entries if e.text.startswith(who(seat)) and not e.minor])
