"""What moderators do to a whole server, and what the bot learns of its servers."""

from collections.abc import Collection
from typing import NamedTuple

from hosting.actions import moderation
from hosting.model.errors import Refusal
from hosting.model.messages import Topic
from hosting.model.servers import ALLOWED_CHANNELS, Server
from hosting.service import Hosting
from hosting.storage import members
from hosting.use_cases import tournaments


class SetUp(NamedTuple):
    """What to change. None leaves a thing as it is."""

    allow: int | None = None
    disallow: Collection[int] = ()
    threads: bool | None = None
    forum_id: int | None = None
    pace: str | None = None
    results_id: int | None = None
    """Naming the present channel turns results off."""


async def set_up(hosting: Hosting, guild_id: int, wanted: SetUp) -> Server:
    async with hosting.change_server(guild_id) as server:
        channels = dict.fromkeys([*server.channels, *filter(None, [wanted.allow])])
        server.channels = [each for each in channels if each not in wanted.disallow]
        if len(server.channels) > ALLOWED_CHANNELS:
            raise Refusal(f"At most {ALLOWED_CHANNELS} channels can be on the list.")
        if wanted.threads is not None:
            server.threads, server.forum_id = wanted.threads, None
        server.forum_id = wanted.forum_id or server.forum_id
        server.pace = wanted.pace or server.pace
        if wanted.results_id:
            server.results_id = (
                None if wanted.results_id == server.results_id else wanted.results_id
            )
    return server


async def bar(hosting: Hosting, guild_id: int, player_id: int) -> None:
    async with hosting.change_server(guild_id) as server:
        server.barred = list(dict.fromkeys([*server.barred, player_id]))
    told = "A moderator has barred you from this server's games, and freed your seat at"
    await remove_member(hosting, guild_id, player_id, "A moderator barred a player.", told)


async def unbar(hosting: Hosting, guild_id: int, player_id: int) -> None:
    async with hosting.change_server(guild_id) as server:
        if player_id not in server.barred:
            raise Refusal(f"<@{player_id}> is not barred.")
        server.barred.remove(player_id)


async def remove_member(
    hosting: Hosting, guild_id: int, player_id: int, why: str, told: str = ""
) -> None:
    """Take a person out of their tables in one server. The others hear `why`, and they `told`."""
    await tournaments.withdraw_from_server(hosting, guild_id, player_id)
    seated = await hosting.find.played_in(guild_id, player_id)
    invited = {*await hosting.find.inviting(player_id)} & {*await hosting.find.lobbies_in(guild_id)}
    async with hosting.transaction() as db:
        await members.subscribe(db, guild_id, player_id, ())
        for table_id in {*seated, *invited}:
            async with hosting.changing(db, table_id) as table:
                moderation.remove(table, player_id, why)
                if told and table_id in seated:
                    table.notify(player_id, Topic.SEAT_LOST, told)


async def note_presence(hosting: Hosting, guild_id: int, *, member: bool, available: bool) -> None:
    """Clocks stand still in a server that is unavailable, or that has removed the bot."""
    if _presence(await hosting.server(guild_id)) != (member, available):
        async with hosting.change_server(guild_id) as server:
            server.left_at = None if member else server.left_at or hosting.clock.now()
            server.unavailable = not available


async def note_all_present(hosting: Hosting, available: dict[int, bool]) -> None:
    """Given every server that the bot is in, note what changed while it was not looking."""
    async with hosting.database.reading() as db:
        known = await members.all_servers(db)
    for server in known:
        member, up = server.id in available, available.get(server.id, True)
        if _presence(server) != (member, up):
            await note_presence(hosting, server.id, member=member, available=up)


def _presence(server: Server) -> tuple[bool, bool]:
    return server.left_at is None, not server.unavailable
