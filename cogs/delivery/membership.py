"""Whether a person is in a table's server. No privileged intent tells the bot, so it asks."""

import aiohttp
import discord

from cogs.delivery import requests
from cogs.delivery.refusals import UNKNOWN_MEMBER
from hosting.model.errors import TryLater
from hosting.model.table import Table
from hosting.service import Hosting
from hosting.use_cases import servers

PATIENCE = 5


async def unseat_if_gone(
    client: discord.AutoShardedClient, hosting: Hosting, table: Table, player_id: int
) -> bool:
    """Someone who left or was banned loses their seats in that server. In doubt, they stay."""
    try:
        if await member(client, table.guild_id, player_id):
            return False
    except TryLater:
        return False
    await servers.remove_member(hosting, table.guild_id, player_id, "A player has left the server.")
    return True


def available_guild(client: discord.Client, guild_id: int) -> discord.Guild:
    guild = client.get_guild(guild_id)
    if guild is None or guild.unavailable:
        raise TryLater("its server is unavailable")
    return guild


async def member(
    client: discord.AutoShardedClient, guild_id: int, player_id: int
) -> discord.Member | None:
    """The gateway answers without spending one of the bot's 50 requests a second."""
    guild = available_guild(client, guild_id)
    shard = client.get_shard(guild.shard_id)
    try:
        if shard is None or shard.is_closed() or shard.is_ws_ratelimited():
            return await requests.answer_to(requests.begin(guild.fetch_member(player_id)), PATIENCE)
        query = guild.query_members(user_ids=[player_id], limit=1, cache=False)
        return next(iter(await requests.answer_to(requests.begin(query), PATIENCE)), None)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        if getattr(error, "code", None) == UNKNOWN_MEMBER:
            return None
        raise TryLater(repr(error)) from error


def permissions_at(table: Table, who: discord.Member) -> discord.Permissions:
    channel = who.guild.get_channel(table.parent_id)
    return channel.permissions_for(who) if channel else discord.Permissions.none()


def lets_read(allowed: discord.Permissions, table: Table, player_id: int) -> bool:
    admitted = allowed.manage_threads or not table.private or player_id in table.invited
    return allowed.view_channel and allowed.read_message_history and admitted


def may_be_shown_in(guild: discord.Guild | None, channel_id: int, table: Table) -> bool:
    """Whether everyone who reads the channel could see the table anyway."""
    if guild is None or guild.id != table.guild_id or table.private:
        return channel_id == table.channel_id
    here, home = guild.get_channel_or_thread(channel_id), guild.get_channel(table.parent_id)
    if home is None:
        return channel_id in (table.channel_id, table.parent_id)
    here = here.parent if isinstance(here, discord.Thread) else here
    hidden = any(
        rule.view_channel is False or rule.read_message_history is False
        for rule in home.overwrites.values()
    )
    open_to_all = guild.default_role.permissions.view_channel and not hidden
    return open_to_all or (here is not None and here.overwrites == home.overwrites)
