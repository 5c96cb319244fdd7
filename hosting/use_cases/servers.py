"""What moderators do to a whole server, and what the bot learns of its servers."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from hosting.actions import moderation, organising
from hosting.model.errors import Refusal
from hosting.model.outbox import Recipient, To
from hosting.model.reasons import Leaving, Removal, SeatLost
from hosting.model.servers import ALLOWED_CHANNELS, Server
from hosting.storage import directory, members, tournaments
from hosting.store import Store


class SetUp(NamedTuple):
    """What to change. None leaves a thing as it is."""

    allow: int | None = None
    disallow: Collection[int] = ()
    threads: bool | None = None
    forum_id: int | None = None
    pace: str | None = None
    results_id: int | None = None
    """Naming the present channel turns results off."""


class Servers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.get = store.server

    async def set_up(self, guild_id: int, wanted: SetUp) -> Server:
        async with self._store.change_server(guild_id) as server:
            channels = dict.fromkeys([*server.channels, *filter(None, [wanted.allow])])
            server.channels = [each for each in channels if each not in wanted.disallow]
            if len(server.channels) > ALLOWED_CHANNELS:
                raise Refusal(f"At most {ALLOWED_CHANNELS} channels can be on the list.")
            if wanted.threads is not None:
                server.threads, server.forum_id = wanted.threads, None
            server.forum_id = wanted.forum_id or server.forum_id
            server.pace = wanted.pace or server.pace
            if wanted.results_id:
                same = wanted.results_id == server.results_id
                server.results_id = None if same else wanted.results_id
        return server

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

    async def _remove(self, guild_id: int, player_id: int, *, barred: bool) -> None:
        """Take a person out of their tournaments and tables in one server."""
        store = self._store
        why = "A moderator barred a player." if barred else "A player has left the server."
        seated = await store.find.played_in(guild_id, player_id)
        invited = await store.find.inviting(player_id)
        async with store.transaction() as db:
            await members.subscribe(db, guild_id, player_id, ())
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


def _presence(server: Server) -> tuple[bool, bool]:
    return server.left_at is None, not server.unavailable
