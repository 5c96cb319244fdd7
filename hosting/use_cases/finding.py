"""`/find`, and hearing of new tables. Lobbies are the only queue."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from hosting.actions import lobby
from hosting.model.errors import Refusal
from hosting.model.players import DAY, Person
from hosting.model.table import Table
from hosting.service import Hosting
from hosting.storage import members
from hosting.use_cases import lobbies
from hosting.use_cases.lobbies import Opening
from rules import GAMES
from rules.engine import AnyGame

LONGEST_WAIT = 2 * DAY - 60
"""So that the game is under way within two days."""


class Wish(NamedTuple):
    game_id: str | None = None
    pace: str | None = None

    def fits(self, table: Table) -> bool:
        return self.game_id in (None, table.game_id) and self.pace in (None, table.pace)


class Found(NamedTuple):
    table: Table
    seated_before: bool = False


async def find_game(
    hosting: Hosting, person: Person, wish: Wish, opening: Opening, visible: Callable[[Table], bool]
) -> Found:
    """Seat the person in the fullest lobby that fits, or open one."""
    guild_id, known = opening.here.guild_id, await hosting.find.games_known_to(person.id)

    def appeal(game: AnyGame) -> tuple[bool, int]:
        return game.id not in known, -game.usual_waits

    async with hosting.one_at_a_time("find", guild_id):
        tables = [await hosting.table(each) for each in await hosting.find.lobbies_in(guild_id)]
        fitting = [each for each in tables if wish.fits(each) and not each.starting]
        if own := next((each for each in fitting if each.seat_of(person.id) is not None), None):
            return Found(own, seated_before=True)
        fitting.sort(key=lambda each: (len(each.people), appeal(each.game)), reverse=True)
        for table in fitting:
            if visible(table) and _has_room_for(table, person.id):
                with suppress(Refusal):  # it has just filled; opening one names any other cause
                    return Found(await _sit_down(hosting, table.id, person))
        game = GAMES[wish.game_id] if wish.game_id else max(GAMES.values(), key=appeal)
        table = lobby.new_table(game, opening.here, await hosting.player(person.id), person.name)
        table.pace = wish.pace or (await hosting.server(guild_id)).pace or table.pace
        table.options, table.found = dict(game.recommended), True
        table.start_by = hosting.clock.now() + LONGEST_WAIT
        return Found(await lobbies.open_lobby(hosting, table, opening))


async def subscriptions(hosting: Hosting, guild_id: int, player_id: int) -> list[str]:
    async with hosting.database.reading() as db:
        return await members.subscriptions(db, guild_id, player_id)


async def subscribe(
    hosting: Hosting, guild_id: int, player_id: int, games: Collection[str]
) -> None:
    async with hosting.transaction() as db:
        await members.save_server(db, await members.load_server(db, guild_id))
        await members.subscribe(db, guild_id, player_id, [each for each in games if each in GAMES])


def _has_room_for(table: Table, player_id: int) -> bool:
    """A stranger takes no seat that is being kept for a guest."""
    kept = set(table.awaited_guests) - {player_id}
    return lobby.admits(table, player_id) and len(table.seats) + len(kept) < table.capacity


async def _sit_down(hosting: Hosting, table_id: int, person: Person) -> Table:
    async with hosting.transaction() as db, hosting.changing(db, table_id, person.id) as table:
        await lobbies.check_newcomer(db, table.guild_id, person.id)
        lobby.join(table, await members.load_player(db, person.id), person.name)
        table.start_by = table.start_by or table.now + LONGEST_WAIT
    return table
