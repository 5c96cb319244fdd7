"""What moderators do to a whole server, and what the bot learns of its servers."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from hosting.actions import moderation, organising
from hosting.model.bulletins import Report
from hosting.model.errors import Refusal
from hosting.model.outbox import Recipient, To
from hosting.model.reasons import Leaving, Removal, SeatLost
from hosting.model.servers import ALLOWED_CHANNELS, Server
from hosting.model.table_parts import Venue
from hosting.storage import directory, keeps, members, tournaments
from hosting.store import Store
from hosting.use_cases import bulletins


class SetUp(NamedTuple):
    """What to change. None leaves a thing as it is."""

    allow: int | None = None
    disallow: int | None = None
    anywhere: bool | None = None
    deleted: Collection[int] = ()
    """Channels that are no more."""
    threads: bool | None = None
    forum_id: int | None = None
    pace: str | None = None
    results_id: int | None = None
    """Naming the present channel turns results off."""
    weekly_post: bool | None = None
    weekly_venue: Venue | None = None


class Servers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.get = store.server

    async def set_up(self, guild_id: int, wanted: SetUp) -> Server:
        async with self._store.change_server(guild_id) as server:
            server.channels = _channels(server, wanted)
            if wanted.threads is not None:
                server.threads, server.forum_id = wanted.threads, None
            server.forum_id = wanted.forum_id or server.forum_id
            server.pace = wanted.pace or server.pace
            if wanted.results_id:
                same = wanted.results_id == server.results_id
                server.results_id = None if same else wanted.results_id
            if wanted.weekly_venue or wanted.weekly_post is not None:
                server.weekly_moved_to = wanted.weekly_venue or server.weekly_moved_to
                server.weekly_off = wanted.weekly_post is False
                self._start_weekly_posts(server)
        return server

    async def note_welcome(self, venue: Venue) -> None:
        async with self._store.change_server(venue.guild_id) as server:
            server.welcome = venue
            self._start_weekly_posts(server)

    async def report(self, guild_id: int) -> Report:
        return await bulletins.report(self._store, guild_id)

    async def bar(self, guild_id: int, player_id: int) -> None:
        async with self._store.change_ledger():
            await self.bar_again(guild_id, player_id)

    async def bar_again(self, guild_id: int, player_id: int) -> None:
        """For a bar that the ledger already has."""
        async with self._store.change_server(guild_id) as server:
            server.barred = list(dict.fromkeys([*server.barred, player_id]))
        await self._remove(guild_id, player_id, barred=True)

    async def unbar(self, guild_id: int, player_id: int) -> None:
        async with self._store.change_ledger(), self._store.change_server(guild_id) as server:
            if player_id not in server.barred:
                raise Refusal(f"<@{player_id}> is not barred.")
            server.barred.remove(player_id)

    async def note_departure(self, guild_id: int, player_id: int) -> None:
        await self._remove(guild_id, player_id, barred=False)

    async def note_presence(self, guild_id: int, *, member: bool, available: bool) -> None:
        """Clocks stand still in a server that is unavailable, or that has removed the bot."""
        if _presence(await self.get(guild_id)) != (member, available):
            async with self._store.change_server(guild_id) as server:
                server.left_at = None if member else server.left_at or self._store.clock.now()
                server.unavailable = not available

    async def note_all_present(self, available: dict[int, bool]) -> None:
        """Given every server that the bot is in, note what changed while it was not looking."""
        async with self._store.reading() as db:
            known = await members.all_servers(db)
        for server in known:
            member, up = server.id in available, available.get(server.id, True)
            if _presence(server) != (member, up):
                await self.note_presence(server.id, member=member, available=up)

    def _start_weekly_posts(self, server: Server) -> None:
        server.welcomed_at = self._store.clock.now()
        server.plan_weekly_post(self._store.clock.read())

    async def _remove(self, guild_id: int, player_id: int, *, barred: bool) -> None:
        """Take a person out of their tournaments and tables in one server."""
        store = self._store
        why = "A moderator barred a player." if barred else "A player has left the server."
        seated = await store.find.played_in(guild_id, player_id)
        invited = await store.find.inviting(player_id)
        async with store.transaction() as db:
            await members.subscribe(db, guild_id, player_id, ())
            await keeps.stop(db, guild_id, player_id)
            for each in await tournaments.live_in(db, store.clock.read(), guild_id):
                with suppress(Refusal):  # they are not in it
                    async with store.changing_tournament(db, each.id) as tournament:
                        organising.withdraw(tournament, player_id, Leaving.GONE)
            for table_id in {
                *seated,
                *(set(invited) & {*await directory.lobbies_in(db, guild_id)}),
            }:
                async with store.changing(db, table_id) as change:
                    moderation.remove(change, player_id, why)
                    if barred and table_id in seated:
                        told = SeatLost(table_id, Removal.BARRED)
                        change.owe(Recipient(To.PLAYER, player_id), told)


def _channels(server: Server, wanted: SetUp) -> list[int]:
    """An empty list means anywhere, so taking a channel off never empties it."""
    if wanted.anywhere:
        if wanted.allow or wanted.disallow:
            raise Refusal("`anywhere:` drops the list of channels, so give it alone.")
        return []
    named = dict.fromkeys([*server.channels, *filter(None, [wanted.allow])])
    channels = [each for each in named if each not in wanted.deleted]
    if len(channels) > ALLOWED_CHANNELS + bool(wanted.disallow):
        raise Refusal(f"At most {ALLOWED_CHANNELS} channels can be on the list.")
    if wanted.disallow is None:
        return channels
    unwanted = f"<#{wanted.disallow}>"
    if not server.channels and not wanted.allow:
        raise Refusal(
            f"Nothing changed: games may start anywhere, so there is no list to take {unwanted} "
            "off. Name each channel where they may start with `allow:`, and all others are shut."
        )
    if channels == [wanted.disallow]:
        raise Refusal(
            f"Nothing changed: {unwanted} is the only channel where games may start. Name another "
            "with `allow:`, or give `anywhere:True` to open every channel."
        )
    if server.channels and wanted.disallow not in channels:
        raise Refusal(f"Nothing changed: games already cannot start in {unwanted}.")
    return [each for each in channels if each != wanted.disallow]


def _presence(server: Server) -> tuple[bool, bool]:
    return server.left_at is None, not server.unavailable
