"""What every way of opening or joining a lobby shares."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple, Self

from hosting.actions import invitations, lobby
from hosting.model import servers
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.outbox import Recipient, To
from hosting.model.players import Person
from hosting.model.reasons import Advert, NewLobby
from hosting.model.seats import Holder
from hosting.model.servers import Server
from hosting.model.table import Table
from hosting.model.table_parts import NOBODY, Venue
from hosting.storage import activity, directory, members
from hosting.storage.database import Connection
from hosting.store import Store
from rules.engine import AnyGame

REPLY_GRACE = 30
"""How long a command has to show a lobby in its reply, before the outbox posts it instead."""


class Opening(NamedTuple):
    """Where someone asks for a lobby."""

    here: Venue
    place: Callable[[Server, int | None], Venue]
    """Given any table that is using this channel, where the new one goes."""
    in_reply: bool = True
    """Whether the caller will show the lobby here, or its advert, and then call `note_shown`."""

    @classmethod
    def near(cls, venue: Venue) -> Self:
        """For someone who is not there to ask. One thread leads to another beside it."""
        in_thread = venue.channel_id != venue.parent_id

        def place(server: Server, busy: int | None) -> Venue:
            if venue.private and busy:
                raise Refusal(f"Table #{busy} is being played in that private thread now.")
            if not venue.private and (busy or in_thread or server.threads or server.forum_id):
                return Venue.new_thread(server.id, server.forum_id or venue.parent_id)
            return venue

        parent = Venue(venue.guild_id, venue.parent_id, venue.parent_id)
        return cls(venue if venue.private else parent, place, in_reply=False)


async def new_table(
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
    lobby.still_open(table).measured_days = await activity.measured_days(
        db, table.guild_id, game.id
    )
    return table


async def open_lobby(
    store: Store, db: Connection, table: Table, opening: Opening, guests: Sequence[int] = ()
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
    async with store.adding(db, table, here.channel_id) as change:
        room.joined_at, is_here = table.now, table.channel_id == here.channel_id
        change.post(after=REPLY_GRACE if is_here and opening.in_reply else 0)
        invitations.call(change, [await members.load_player(db, each) for each in guests])
        lobby.start_if_full(change)
        if table.open_lobby and not room.closed:
            if not (is_here or opening.in_reply or here.channel_id == server.forum_id):
                change.owe(Recipient(To.CHANNEL, here.channel_id), Advert(table.id))
            for each in await members.wanting_news_of(db, table):
                change.owe(Recipient(To.PLAYER, each), NewLobby(table.id))
    return table


@asynccontextmanager
async def joining(
    store: Store, db: Connection, table_id: int, person: Person
) -> AsyncIterator[Change]:
    async with store.changing(db, table_id, person.id) as change:
        await check_newcomer(db, change.table.guild_id, person.id)
        lobby.join(change, await members.load_player(db, person.id), person.name)
        yield change


async def check_newcomer(db: Connection, guild_id: int, player_id: int) -> None:
    """Refuse someone who is barred, or who is at too many tables."""
    server = await members.load_server(db, guild_id)
    servers.check_newcomer(server, player_id, await directory.count_played(db, player_id))
