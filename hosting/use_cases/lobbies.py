"""Opening a lobby, in each of its ways, and getting into one."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from hosting.actions import invitations, lobby, outbox, posted
from hosting.model import servers
from hosting.model.errors import Refusal
from hosting.model.messages import CHANNEL, Showing, Topic
from hosting.model.players import Person
from hosting.model.servers import Server
from hosting.model.table import NOBODY, Status, Table, Venue
from hosting.service import Hosting
from hosting.storage import directory, members
from hosting.storage.database import Connection
from rules.engine import AnyGame, listed

REPLY_GRACE = 30
"""How long a command has to show a lobby in its reply, before the outbox posts it instead."""


class Opening(NamedTuple):
    """Where someone asks for a lobby."""

    here: Venue
    make_room: Callable[[Table, Server], Awaitable[Venue]]
    """Gives the table a channel: this one, or a new thread."""
    in_reply: bool = True
    """Whether the caller will show the lobby here, or its advert, and then call `note_shown`."""


class RematchIsOpen(Refusal):
    def __init__(self, table: Table) -> None:
        super().__init__(
            f"The rematch is already open as table #{table.id} in <#{table.channel_id}>."
        )
        self.table = table


async def open_new(
    hosting: Hosting,
    game: AnyGame,
    host: Person,
    opening: Opening,
    *,
    name: str = "",
    seats: int = 0,
    invite_only: bool = False,
) -> Table:
    table = lobby.new_table(
        game, opening.here, await hosting.player(host.id), host.name, name, seats
    )
    table.closed = invite_only
    table.pace = (await hosting.server(table.guild_id)).pace or table.pace
    return await open_lobby(hosting, table, opening)


async def open_for(
    hosting: Hosting, game: AnyGame, guests: Sequence[int], opening: Opening, name: str = ""
) -> Table:
    """A moderator's table for named players. The first to accept becomes its host."""
    guests, server = list(dict.fromkeys(guests)), await hosting.server(opening.here.guild_id)
    if barred := [f"<@{each}>" for each in guests if each in server.barred]:
        raise Refusal(f"{listed(barred)} cannot be invited while barred from games here.")
    table = lobby.new_table(game, opening.here, None, "", name, len(guests))
    table.closed, table.pace = True, server.pace or table.pace
    return await open_lobby(hosting, table, opening, guests)


async def rematch(hosting: Hosting, old: Table, host: Person, opening: Opening) -> Table:
    """The same game and options, with the same people invited."""
    players = [each.player.id for each in old.seats if each.player]
    if host.id not in players:
        raise Refusal("Only its players can call a rematch. `/find` gets you a game of your own.")
    async with hosting.one_at_a_time("rematch", old.id):
        if existing := await hosting.find.live_rematch_of(old.id):
            raise RematchIsOpen(await hosting.table(existing))
        player = await hosting.player(host.id)
        table = lobby.new_table(old.game, opening.here, player, host.name, old.name, len(old.seats))
        table.pace, table.options = old.pace, old.options
        table.rematch_of, table.starts_itself = old.id, True
        barred = (await hosting.server(table.guild_id)).barred
        guests = [each for each in players if each != host.id and each not in barred]
        table.closed = old.closed or bool(guests)
        return await open_lobby(hosting, table, opening, guests)


async def open_lobby(
    hosting: Hosting, table: Table, opening: Opening, guests: Sequence[int] = ()
) -> Table:
    async with hosting.database.reading() as db:
        server = await _check_new_lobby(db, table)
    table.move_to(await opening.make_room(table, server))
    async with hosting.transaction() as db:
        await members.save_server(db, await _check_new_lobby(db, table))
        async with hosting.adding(db, table):
            table.owe(CHANNEL)
            if table.channel_id != opening.here.channel_id and not opening.in_reply:
                table.notify_channel(opening.here.channel_id, Topic.ADVERT)
            elif table.channel_id == opening.here.channel_id and opening.in_reply:
                delivery = table.delivery(CHANNEL)
                delivery.due_at = delivery.owed_since = table.now + REPLY_GRACE
            invitations.call(table, [await members.load_player(db, each) for each in guests])
            for each in await members.subscribers(db, table.guild_id, table.game_id):
                if not table.closed and each not in (table.host_id, *guests):
                    table.notify(each, Topic.NEW_LOBBY)
    return table


async def note_shown(
    hosting: Hosting, shown: Table, channel_id: int, message_id: int, showing: Showing
) -> None:
    """A reply has put the lobby or its advert in a channel, where it must now be kept true."""
    if posted.is_noted(shown, message_id):
        return
    async with hosting.change(shown.id) as table:
        posted.note(table, channel_id, message_id, showing, shown)
        if showing is Showing.LOBBY and not table.delivery(CHANNEL).settled:
            outbox.sent(table, outbox.OwedMessage(shown, CHANNEL, ()))


async def join(hosting: Hosting, table_id: int, person: Person, redrawing: int = 0) -> Table:
    async with hosting.transaction() as db, hosting.changing(db, table_id, person.id) as table:
        table.redrawing = redrawing
        await check_newcomer(db, table.guild_id, person.id)
        lobby.join(table, await members.load_player(db, person.id), person.name)
    return table


async def invite(hosting: Hosting, table_id: int, host_id: int, guest_id: int) -> Table:
    async with hosting.transaction() as db, hosting.changing(db, table_id, host_id) as table:
        if guest_id in (await members.load_server(db, table.guild_id)).barred:
            raise Refusal("A moderator has barred them from games in this server.")
        invitations.invite(table, host_id, await members.load_player(db, guest_id))
    return table


async def hosted_by(hosting: Hosting, guild_id: int, host_id: int) -> list[Table]:
    tables = [await hosting.table(each) for each in await hosting.find.played_in(guild_id, host_id)]
    return [each for each in tables if each.status is Status.LOBBY and each.host_id == host_id]


async def check_newcomer(db: Connection, guild_id: int, player_id: int) -> None:
    """Refuse someone who is barred, or who is at too many tables."""
    server = await members.load_server(db, guild_id)
    servers.check_newcomer(server, player_id, await directory.count_played(db, player_id))


async def _check_new_lobby(db: Connection, table: Table) -> Server:
    if table.host_id != NOBODY:
        await check_newcomer(db, table.guild_id, table.host_id)
    hosted = await directory.count_hosted_lobbies(db, table.host_id)
    servers.check_new_lobby(hosted, await directory.count_in_server(db, table.guild_id))
    server = await members.load_server(db, table.guild_id)
    servers.check_channel(server, table.parent_id)
    return server
