"""Opening a lobby, in each way but `/find`'s, and getting into one."""

from collections.abc import Sequence

from hosting.actions import endings, invitations, lobby
from hosting.model.errors import Refusal
from hosting.model.kinds import Kind
from hosting.model.players import Person
from hosting.model.seats import Holder, TableSeat
from hosting.model.table import Ending, Table
from hosting.model.table_parts import NOBODY, NOWHERE
from hosting.storage import directory, members, tables
from hosting.store import Store
from hosting.use_cases.opening import Opening, joining, new_table, open_lobby
from rules import GAMES
from rules.engine import AnyGame, listed


class OneIsOpen(Refusal):
    """There is already such a table, and there can be only one."""

    def __init__(self, table: Table) -> None:
        self.table = table


class Lobbies:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def open_new(
        self,
        game: AnyGame,
        host: Person,
        opening: Opening,
        *,
        name: str = "",
        seats: int = 0,
        invite_only: bool = False,
    ) -> Table:
        async with self._store.transaction() as db:
            table = await new_table(db, game, opening, host, name, seats)
            lobby.still_open(table).closed = invite_only
            return await open_lobby(self._store, db, table, opening)

    async def open_for(
        self, game: AnyGame, guests: Sequence[int], opening: Opening, name: str = ""
    ) -> Table:
        """A moderator's table for named players. The first to accept becomes its host."""
        guests = list(dict.fromkeys(guests))
        async with self._store.transaction() as db:
            server = await members.load_server(db, opening.here.guild_id)
            if barred := [f"<@{each}>" for each in guests if each in server.barred]:
                raise Refusal(f"{listed(barred)} cannot be invited while barred from games here.")
            table = await new_table(db, game, opening, None, name, len(guests))
            lobby.still_open(table).closed = True
            return await open_lobby(self._store, db, table, opening, guests)

    async def rematch(self, old: Table, host: Person, opening: Opening) -> Table:
        """The same game, options and opponents. A computer stands in for anyone who is gone."""
        if not old.has_seated(host.id):
            raise Refusal("Only its players can call a rematch. `/find` gets you a game.")
        async with self._store.transaction() as db:
            if existing := await directory.live_rematch_of(db, old.id):
                raise OneIsOpen(await tables.load(db, existing, self._store.clock.read()))
            table = await new_table(db, GAMES[old.game_id], opening, host, old.name, len(old.seats))
            table.pace, table.options, table.rematch_of = old.pace, old.options, old.id
            barred, guests = (await members.load_server(db, table.guild_id)).barred, []
            for holder in old.holders:
                if holder.player is None or holder.player.id in barred:
                    table.seats.append(TableSeat(lobby.computer(strong=holder.strong)))
                elif holder.player.id != host.id:
                    guests.append(holder.player.id)
            room = lobby.still_open(table)
            room.closed = room.starts_itself = True
            return await open_lobby(self._store, db, table, opening, guests)

    async def practise(self, game: AnyGame, person: Person, replacing: int | None = None) -> Table:
        """A player has one practice game at a time, and must name the one that this replaces."""
        store = self._store
        async with store.transaction() as db:
            if old_id := await directory.practice_of(db, person.id):
                async with store.changing(db, old_id, person.id) as old:
                    if old_id != replacing:
                        raise OneIsOpen(old.table)
                    endings.finish(old, Ending.AGREEMENT)
            async with store.changing_player(db, person.id) as player:
                player.dms_retry_at = 0
            table = lobby.new_table(game, NOWHERE, Holder(person.name, player), kind=Kind.PRACTICE)
            table.pace = "none"
            async with store.adding(db, table, NOBODY) as change:
                lobby.start_with_computers(change)
        return table

    async def join(self, table_id: int, person: Person, redrawing: int = NOBODY) -> Table:
        store = self._store
        async with store.transaction() as db, joining(store, db, table_id, person) as change:
            change.redrawing = redrawing
        return change.table

    async def invite(self, table_id: int, host_id: int, guest_id: int) -> Table:
        store = self._store
        async with store.transaction() as db, store.changing(db, table_id, host_id) as change:
            if guest_id in (await members.load_server(db, change.table.guild_id)).barred:
                raise Refusal("A moderator has barred them from games in this server.")
            invitations.invite(change, await members.load_player(db, guest_id))
        return change.table

    async def hosted_by(self, guild_id: int, host_id: int) -> list[Table]:
        numbers = await self._store.find.played_in(guild_id, host_id)
        own = [await self._store.table(each) for each in numbers]
        return [each for each in own if each.lobby and each.host_id == host_id]

    async def shared_by(self, player_id: int, other_id: int) -> list[Table]:
        own = [await self._store.table(n) for n in await self._store.find.played_by(player_id)]
        return [each for each in own if each.open_lobby and each.seat_of(other_id) is not None]
