"""Whether a person is in a table's server. No privileged intent tells the bot, so it asks."""

import aiohttp
import discord

from cogs.delivery import requests
from cogs.delivery.refusals import UNKNOWN_MEMBER
from hosting.model.errors import TryLater
from hosting.model.table_parts import Venue

PATIENCE = 5
_OBFUSCATED = 1 << 17
"""Flags a channel that the bot cannot view, whose true permissions it is not told."""


async def is_member(client: discord.AutoShardedClient, guild_id: int, player_id: int) -> bool:
    """In doubt, they are."""
    try:
        return await member(client, guild_id, player_id) is not None
    except TryLater:
        return True


def available_guild(client: discord.Client, guild_id: int) -> discord.Guild:
    guild = client.get_guild(guild_id)
    if guild is None or guild.unavailable:
        raise TryLater("its server is unavailable")
    return guild


async def member(
    client: discord.AutoShardedClient, guild_id: int, player_id: int
) -> discord.Member | None:
    """The gateway answers without spending a request, but its silence proves nothing."""
    guild = available_guild(client, guild_id)
    shard = client.get_shard(guild.shard_id)
    try:
        if not (shard is None or shard.is_closed() or shard.is_ws_ratelimited()):
            query = guild.query_members(user_ids=[player_id], limit=1, cache=False)
            if found := await requests.answer_to(requests.begin(query), PATIENCE):
                return found[0]
        return await requests.answer_to(requests.begin(guild.fetch_member(player_id)), PATIENCE)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        if getattr(error, "code", None) == UNKNOWN_MEMBER:
            return None
        raise TryLater(repr(error)) from error


def is_hidden_from_the_bot(guild: discord.Guild, channel_id: int) -> bool:
    """Or gone. discord.py keeps only forums' flags, so others are told by their overwrite."""
    if (channel := guild.get_channel(channel_id)) is None:
        return True
    if isinstance(channel, discord.ForumChannel) and channel.flags.value & _OBFUSCATED:
        return True
    rules = [(target.id, rule.view_channel) for target, rule in channel.overwrites.items()]
    return rules == [(guild.id, False)] and not channel.permissions_for(guild.me).view_channel


async def reader(
    client: discord.AutoShardedClient, venue: Venue, player_id: int, *, invited: bool
) -> discord.Member | None:
    """The person as a member of its server, if they can read it."""
    who = await member(client, venue.guild_id, player_id)
    return who if who and reads(who, venue, invited=invited) else None


def reads(who: discord.Member, venue: Venue, *, invited: bool = False) -> bool:
    return lets_read(permissions_at(venue, who), venue, invited=invited)


def permissions_at(venue: Venue, who: discord.Member) -> discord.Permissions:
    channel = who.guild.get_channel(venue.parent_id)
    return channel.permissions_for(who) if channel else discord.Permissions.none()


def lets_read(allowed: discord.Permissions, venue: Venue, *, invited: bool) -> bool:
    admitted = allowed.manage_threads or not venue.private or invited
    return allowed.view_channel and allowed.read_message_history and admitted


def may_be_shown_in(guild: discord.Guild | None, channel_id: int, venue: Venue) -> bool:
    """Whether everyone who reads the channel could see a table or an event at the venue anyway."""
    if guild is None or guild.id != venue.guild_id or venue.private:
        return channel_id == venue.channel_id
    here, home = guild.get_channel_or_thread(channel_id), guild.get_channel(venue.parent_id)
    if home is None:
        return channel_id in (venue.channel_id, venue.parent_id)
    here = here.parent if isinstance(here, discord.Thread) else here
    hidden = any(
        rule.view_channel is False or rule.read_message_history is False
        for rule in home.overwrites.values()
    )
    open_to_all = guild.default_role.permissions.view_channel and not hidden
    return open_to_all or (here is not None and here.overwrites == home.overwrites)
