"""Opening a lobby, in each of its ways, and getting into one. Lobbies are the only queue."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hosting.actions import endings, invitations, lobby
from hosting.model import servers
from hosting.model.errors import Refusal
from hosting.model.kinds import Kind
from hosting.model.outbox import Recipient, To
from hosting.model.players import DAY, Person
from hosting.model.reasons import Advert, NewLobby
from hosting.model.seats import Holder
from hosting.model.servers import Server
from hosting.model.table import Ending, Table
from hosting.model.table_parts import NOBODY, NOWHERE, Venue
from hosting.storage import directory, members, tables
from hosting.storage.database import Connection
from hosting.store import Store
from rules import GAMES
from rules.engine import AnyGame, Picks, listed
from rules.engine.menus import with_defaults

REPLY_GRACE = 30
"""How long a command has to show a lobby in its reply, before the outbox posts it instead."""
LONGEST_WAIT = 2 * DAY - 60
"""So that a game that was found is under way within two days."""


class Opening(NamedTuple):
    """Where someone asks for a lobby."""

    here: Venue
    place: Callable[[Server, int | None], Venue]
    """Given any table that is using this channel, where the new one goes."""
    in_reply: bool = True
    """Whether the caller will show the lobby here, or its advert, and then call `note_shown`."""


class Wish(NamedTuple):
    game_id: str | None = None
    pace: str | None = None

    def fits(self, table: Table) -> bool:
        return self.game_id in (None, table.game_id) and self.pace in (None, table.pace)


class Found(NamedTuple):
    table: Table
    seated_before: bool = False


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
            table = await _new_table(db, game, opening, host, name, seats)
            lobby.still_open(table).closed = invite_only
            return await self._open(db, table, opening)

    async def open_for(
        self, game: AnyGame, guests: Sequence[int], opening: Opening, name: str = ""
    ) -> Table:
        """A moderator's table for named players. The first to accept becomes its host."""
        guests = list(dict.fromkeys(guests))
        async with self._store.transaction() as db:
            server = await members.load_server(db, opening.here.guild_id)
            if barred := [f"<@{each}>" for each in guests if each in server.barred]:
                raise Refusal(f"{listed(barred)} cannot be invited while barred from games here.")
            table = await _new_table(db, game, opening, None, name, len(guests))
            lobby.still_open(table).closed = True
            return await self._open(db, table, opening, guests)

    async def rematch(self, old: Table, host: Person, opening: Opening) -> Table:
        """The same game and options, with the same people invited."""
        if not old.has_seated(host.id):
            raise Refusal("Only its players can call a rematch. `/find` gets you a game.")
        async with self._store.transaction() as db:
            if existing := await directory.live_rematch_of(db, old.id):
                raise OneIsOpen(await tables.load(db, existing, self._store.clock.read()))
            table = await _new_table(db, old.game, opening, host, old.name, len(old.seats))
            table.pace, table.options, table.rematch_of = old.pace, old.options, old.id
            unwanted = host.id, *(await members.load_server(db, table.guild_id)).barred
            guests = [e.player.id for e in old.holders if e.player and e.player.id not in unwanted]
            room = lobby.still_open(table)
            room.closed, room.starts_itself = bool(guests), True
            return await self._open(db, table, opening, guests)

    async def find(
        self, person: Person, wish: Wish, opening: Opening, visible: Callable[[Table], bool]
    ) -> Found:
        """Seat the person in the fullest lobby that fits, or open one."""
        store = self._store
        async with store.transaction() as db:
            known = await directory.games_known_to(db, person.id)

            def appeal(game: AnyGame) -> tuple[bool, int]:
                return game.id not in known, -game.usual_waits

            numbers = await directory.lobbies_in(db, opening.here.guild_id)
            waiting = [await tables.load(db, each, store.clock.read()) for each in numbers]
            fitting = [each for each in waiting if wish.fits(each) and each.open_lobby]
            if own := [each for each in fitting if each.seat_of(person.id) is not None]:
                return Found(own[0], seated_before=True)
            if roomy := [e for e in fitting if visible(e) and _has_room_for(e, person.id)]:
                best = max(roomy, key=lambda each: (len(each.people), appeal(each.game)))
                return Found(await self._join(db, best.id, person, found=True))
            game = GAMES[wish.game_id] if wish.game_id else max(GAMES.values(), key=appeal)
            table = await _new_table(db, game, opening, person)
            table.pace, table.options = wish.pace or table.pace, dict(game.recommended)
            room = lobby.still_open(table)
            room.found, room.start_by = True, store.clock.now() + LONGEST_WAIT
            return Found(await self._open(db, table, opening))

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
            table.pace, table.options = "none", dict(_practice_options(game))
            async with store.adding(db, table, NOBODY) as change:
                lobby.start_with_computers(change)
        return table

    async def join(self, table_id: int, person: Person, redrawing: int = NOBODY) -> Table:
        async with self._store.transaction() as db:
            return await self._join(db, table_id, person, redrawing)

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

    async def _join(
        self,
        db: Connection,
        table_id: int,
        person: Person,
        redrawing: int = NOBODY,
        *,
        found: bool = False,
    ) -> Table:
        async with self._store.changing(db, table_id, person.id) as change:
            table, change.redrawing = change.table, redrawing
            await check_newcomer(db, table.guild_id, person.id)
            room = lobby.still_open(table)
            lobby.join(change, await members.load_player(db, person.id), person.name)
            if found and room.start_by is None:
                room.start_by = table.now + LONGEST_WAIT
        return table

    async def _open(
        self, db: Connection, table: Table, opening: Opening, guests: Sequence[int] = ()
    ) -> Table:
        here, room = opening.here, lobby.still_open(table)
        if table.host_id != NOBODY:
            await check_newcomer(db, here.guild_id, table.host_id)
        hosted = await directory.count_hosted_lobbies(db, table.host_id)
        servers.check_new_lobby(hosted, await directory.count_in_server(db, here.guild_id))
        server = await members.load_server(db, here.guild_id)
        servers.check_channel(server, here.parent_id)
        await members.save_server(db, server)
        table.venue = opening.place(server, await directory.live_in(db, here.channel_id))
        async with self._store.adding(db, table, here.channel_id) as change:
            room.joined_at, is_here = table.now, table.channel_id == here.channel_id
            change.post(after=REPLY_GRACE if is_here and opening.in_reply else 0)
            if not is_here and not opening.in_reply:
                change.owe(Recipient(To.CHANNEL, here.channel_id), Advert(table.id))
            invitations.call(change, [await members.load_player(db, each) for each in guests])
            if not room.closed:
                for each in await members.subscribers(db, here.guild_id, table.game_id):
                    change.owe(Recipient(To.PLAYER, each), NewLobby(table.id))
        return table


async def check_newcomer(db: Connection, guild_id: int, player_id: int) -> None:
    """Refuse someone who is barred, or who is at too many tables."""
    server = await members.load_server(db, guild_id)
    servers.check_newcomer(server, player_id, await directory.count_played(db, player_id))


async def _new_table(
    db: Connection,
    game: AnyGame,
    opening: Opening,
    host: Person | None,
    name: str = "",
    seats: int = 0,
) -> Table:
    holder = Holder(host.name, await members.load_player(db, host.id)) if host else None
    table = lobby.new_table(game, opening.here, holder, name, seats)
    table.pace = (await members.load_server(db, table.guild_id)).pace or table.pace
    return table


def _has_room_for(table: Table, player_id: int) -> bool:
    """A stranger takes no seat that is being kept for a guest."""
    kept = set(table.awaited_guests) - {player_id}
    free = lobby.still_open(table).capacity - len(table.seats)
    return table.admits(player_id) and len(kept) < free


def _practice_options(game: AnyGame) -> Picks:
    """The recommended ones, with the computer in the odd seat out if the game has one."""
    changes = [{}, *({menu.id: value} for menu in game.options for value in menu.values)]
    tried = ({**game.recommended, **change} for change in changes)
    suitable = (
        each for each in tried if game.computer_sits_first(with_defaults(game.options, each))
    )
    return next(suitable, game.recommended)
